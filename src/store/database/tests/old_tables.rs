//! The tables that a server kept in `tables.txt`.

use std::fs;

use super::{TestClub, names_in};
use crate::play::Person;
use crate::store::read_old_tables;
use crate::testing::TestVisitor;

/// This file is as a release wrote it. It must never be edited, and must always load.
const TABLES_1: &str = include_str!("../../../../tests/fixtures/version-1/tables.txt");
const ANNS_KEY: &str = "SHA256:0Oll57I7bkXgHBmsAkleIOG/chE+wPVpcadCJANZrMc";

#[test]
fn tables_of_version_1_are_taken_in_whole_and_only_once() {
    let mut server = TestClub::new();
    fs::write(server.folder.path_of("tables.txt"), TABLES_1).unwrap();
    for _ in 0..2 {
        for table in read_old_tables(&server.folder).unwrap().unwrap() {
            server.club.import_table(table.unwrap());
        }
        server = server.restarted();
    }
    assert_eq!(server.club.table_count(), 2);

    let ann = TestVisitor::arriving(&server.club, "ann", Some(ANNS_KEY));
    assert!(ann.visitor.profile.member.is_some());
    assert_eq!(names_in(&ann.series().record), [Some("Ann".into()), Some("Jos\u{e9} (2)".into())]);
    assert_eq!(ann.series().game().moves().len(), 3);
    assert_eq!(ann.series().score.draws(), 2);
    assert!(ann.is_to_move());
    assert_eq!(TestVisitor::guest(&server.club, "efgh-jkmn-pq23").name(), "Jos\u{e9} (2)");
    let friend = TestVisitor::guest(&server.club, "rstu-vwxy-z234");
    assert_eq!(friend.seating.unwrap().person, Person::Joiner);
}

#[test]
fn one_unreadable_table_does_not_cost_the_others() {
    let server = TestClub::new();
    fs::write(server.folder.path_of("tables.txt"), TABLES_1.replace("h8 h9", "h8 h8")).unwrap();
    let tables = read_old_tables(&server.folder).unwrap().unwrap();
    assert!(tables[0].as_ref().unwrap_err().to_string().contains("line 5"));
    assert!(tables[1].is_ok());
}
