//! Slow games between members who come at different times, with the database as their home.

use tictactoe::{Mark, Rules, Swap2Choice};

use super::{TestClub, VERSION_1, VERSION_2, names_in};
use crate::club::{ClubNews, ClubRequest, Denial, MOST_SLOW_GAMES, Privacy};
use crate::play::{Name, Opening, Person, Proposal, Refusal, Request, Scoreline};
use crate::testing::{OPEN_A_TABLE, TestVisitor, X_WINS};
use crate::text::slow_games::stage;

/// Returns how each of a member's games stands, in the words of their list.
pub fn stages(member: &mut TestVisitor) -> Vec<String> {
    member.your_games().iter().map(|game| stage(game).long).collect()
}

fn open_first_game(member: &mut TestVisitor) {
    let id = member.your_games()[0].id;
    member.ask(ClubRequest::OpenSlowGame(id)).unwrap();
}

fn place(square: &str) -> Request {
    Request::Place(square.parse().unwrap())
}

impl TestClub {
    fn member(&self, name: &str) -> TestVisitor {
        TestVisitor::member(&self.club, name)
    }

    fn rows_of_slow_games(&self) -> u32 {
        let query = "SELECT count(*) FROM slow_games";
        self.database.connection.query_row(query, [], |row| row.get(0)).unwrap()
    }
}

#[test]
fn a_game_is_in_memory_only_while_somebody_is_at_it_or_it_is_unsaved() {
    let mut server = TestClub::new();
    let [mut al, mut bo] = server.slow_game_of_al_and_bo("a1 b2");
    let mut watcher = TestVisitor::guest(&server.club, "cy");
    let id = watcher.lobby().to_watch[0].id;
    watcher.ask(ClubRequest::Watch(id)).unwrap();
    al.ask(ClubRequest::Leave).unwrap();
    bo.ask(ClubRequest::Leave).unwrap();
    server.save();
    assert_eq!((server.club.table_count(), server.club.loaded_slow_games()), (0, 1));

    watcher.ask(ClubRequest::Leave).unwrap();
    assert!(watcher.lobby().to_watch.is_empty());
    server.save();
    assert_eq!(server.club.loaded_slow_games(), 0);

    open_first_game(&mut al);
    al.ask_table(place("c3"));
    drop(al);
    server.club.unload_slow_games();
    assert_eq!(server.club.loaded_slow_games(), 1);
    server.save();
    assert_eq!(server.club.loaded_slow_games(), 0);
    open_first_game(&mut bo);
    assert_eq!(bo.series().game().moves().len(), 3);
}

#[test]
fn an_offer_of_a_draw_waits_and_the_ending_stays_until_both_have_seen_it() {
    let server = TestClub::new();
    drop(server.slow_game_of_al_and_bo("a1 b2 c3"));
    let mut al = server.member("al");
    open_first_game(&mut al);
    al.ask_table(Request::OfferDraw);
    assert_eq!(al.try_table(Request::Propose(Proposal::Undo)), Err(Refusal::NeedsBothPlayers));
    drop(al);

    let server = server.restarted();
    let mut bo = server.member("bo");
    bo.ask_table(Request::AcceptDraw);
    bo.ask(ClubRequest::Leave).unwrap();
    assert!(bo.your_games().is_empty());
    drop(bo);

    let mut server = server.restarted();
    let mut al = server.member("al");
    assert_eq!(stages(&mut al), ["Drawn: both agreed"]);
    assert_eq!(al.lobby().recent_games.len(), 1);
    assert_eq!(server.store_of(&al).past_games().page(None).unwrap().games.len(), 1);
    al.ask(ClubRequest::ReadYourGames).unwrap();
    al.ask(ClubRequest::CloseYourGames).unwrap();
    server.save();
    assert!(al.your_games().is_empty());
    assert_eq!((server.rows_of_slow_games(), server.club.loaded_slow_games()), (0, 0));
}

#[test]
fn swap2_is_played_a_step_at_a_time_and_a_private_tables_code_goes_on_working() {
    let server = TestClub::new();
    let [mut al, mut bo] = ["al", "bo"].map(|name| server.member(name));
    al.meet(&mut bo, ClubRequest::Open(Rules::GOMOKU, Opening::Swap2, None, Privacy::Private));
    let code = al.seating.as_ref().unwrap().table_code.unwrap();
    drop(bo);
    for square in ["h8", "h9", "k5"] {
        al.ask_table(place(square));
    }
    drop(al);

    let server = server.restarted();
    server.member("bo").ask_table(Request::Choose(Swap2Choice::Take(Mark::X)));

    let server = server.restarted();
    assert!(server.club.knows(code));
    let al = TestVisitor::arriving(&server.club, &code.to_string(), Some("al's key"));
    al.ask_table(place("g7"));
    let mut watcher = server.member("cy");
    assert!(watcher.lobby().to_watch.is_empty());
    let id = server.member("bo").your_games()[0].id;
    assert_eq!(watcher.ask(ClubRequest::OpenSlowGame(id)), Err(Denial::NoSuchTable));
    watcher.ask(ClubRequest::Enter(code)).unwrap();
    assert_eq!(watcher.seating.unwrap().person, Person::Watcher);
}

#[test]
fn a_member_has_twenty_games_going_at_most_and_one_that_has_ended_is_not_among_them() {
    let mut server = TestClub::new();
    let [mut al, mut bo] = server.slow_game_of_al_and_bo(X_WINS);
    let ended = al.your_games()[0].id;
    let mut cy = server.member("cy");
    for _ in 0..MOST_SLOW_GAMES {
        al.meet(&mut cy, OPEN_A_TABLE);
    }
    drop(cy);
    server.save();

    let mut di = server.member("di");
    di.ask(OPEN_A_TABLE).unwrap();
    let join = ClubRequest::Join(al.lobby().to_join[0].id);
    assert_eq!(al.ask(join).unwrap_err().to_string(), "al has 20 games going already");
    assert_eq!(server.member("cy").ask(join), Err(Denial::TooManySlowGames(Name::new("cy"))));

    al.ask(ClubRequest::OpenSlowGame(ended)).unwrap();
    let play_again = Request::Propose(Proposal::AnotherGame);
    assert_eq!(bo.try_table(play_again), Err(Refusal::TooManyGames));

    let mut cy = server.member("cy");
    open_first_game(&mut cy);
    cy.ask_table(Request::Resign);
    bo.receive_news();
    bo.ask_table(play_again);
    al.ask_table(play_again);
    assert_eq!(stages(&mut bo), ["Your turn, 3 days left"]);
    assert!(bo.series().is_slow());
}

#[test]
fn removing_a_member_calls_their_games_off_and_their_opponents_are_told() {
    let mut server = TestClub::new();
    let mut troll = server.member("trollface");
    let [mut seated, mut elsewhere, mut away] = ["al", "bo", "cy"].map(|name| server.member(name));
    for opponent in [&mut seated, &mut elsewhere, &mut away] {
        troll.meet(opponent, OPEN_A_TABLE);
        troll.play_with(opponent, "a1 b2 c3");
    }
    elsewhere.ask(ClubRequest::Leave).unwrap();
    elsewhere.receive_news();
    drop((troll, away));
    server.save();

    server.for_operator().remove(&Name::new("trollface")).unwrap();
    server.save();

    assert!(matches!(elsewhere.receive_news()[0], ClubNews::SlowGame(_)));
    assert_eq!(seated.try_table(place("a2")), Err(Refusal::FriendHasLeft));
    assert!(seated.standings().is_empty() && server.stored_games().is_empty());
    assert!(!server.has_on_disk("trollface"));
    for member in [&mut seated, &mut elsewhere, &mut server.member("cy")] {
        assert_eq!(stages(member), ["Called off: they were removed"]);
        open_first_game(member);
        member.ask(ClubRequest::Leave).unwrap();
    }
    server.save();
    assert_eq!(server.rows_of_slow_games(), 0);
}

/// The sample's table, as a private one of classic with no clock, at which al is to move.
const NO_CLOCK: &str = "
    UPDATE members SET key = name || '''s key', code = NULL;
    UPDATE tables SET code = 'kx7m-4qwp-e9ta', board = 'classic', first_mark = 'x',
        moves = 'a1 a2 b1 b2', opening = NULL, clock = NULL;";

#[test]
fn an_open_table_of_an_earlier_version_with_no_clock_becomes_a_slow_game() {
    for sample in [VERSION_1, VERSION_2] {
        let mut server = TestClub::from_script(&format!("{sample}\n{NO_CLOCK}"));
        assert_eq!(server.club.table_count(), 0);
        assert_eq!(stages(&mut server.member("bo")), ["Their turn, 3 days left"]);

        let al = TestVisitor::arriving(&server.club, "kx7m-4qwp-e9ta", Some("al's key"));
        al.ask_table(place("c1"));
        server.save();

        assert_eq!(al.series().score, Scoreline::new(1, 1, 0));
        assert_eq!(names_in(&server.stored_games()[0]), [Some("al".into()), Some("bo".into())]);
        assert_eq!(server.stored_games().len(), 2);
    }
}

#[test]
fn a_move_that_a_full_disk_could_not_take_stays_in_memory_until_it_is_stored() {
    let mut server = TestClub::new();
    server.database.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
    for number in 0..300 {
        server.member(&format!("member {number}"));
    }
    drop(server.slow_game_of_al_and_bo("a1 b2"));
    assert!(server.database.save(&server.club).is_err());
    assert_eq!(server.club.loaded_slow_games(), 1);

    server.database.connection.execute_batch("PRAGMA max_page_count = 100000").unwrap();
    assert_eq!(server.restarted().member("al").series().game().moves().len(), 2);
}
