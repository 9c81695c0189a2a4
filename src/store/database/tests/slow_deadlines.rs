//! A slow game's deadline, on a clock that the test moves.

use std::time::{Duration, Instant};

use super::TestClub;
use super::slow_games::stages;
use crate::club::ClubRequest;
use crate::play::{Cause, Request, Seat, TIME_FOR_A_SLOW_MOVE};
use crate::testing::{OPEN_A_TABLE, TestVisitor};

const SECOND: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A server, and the time of its last sweep.
struct Running {
    server: TestClub,
    now: Instant,
}

impl Running {
    fn at(now: Instant, server: TestClub) -> Self {
        server.club.sweep(now);
        Self { server, now }
    }

    /// Returns a server at which al and bo have made these moves, and gone.
    fn after(moves: &str) -> Self {
        let mut running = Self::at(Instant::now(), TestClub::new());
        drop(running.server.slow_game_of_al_and_bo(moves));
        running.server.save();
        running
    }

    fn run_for(&mut self, time: Duration) {
        self.now += time;
        self.server.club.sweep(self.now);
        self.server.save();
    }

    fn after_downtime(self, time: Duration) -> Self {
        Self::at(self.now + time, self.server.restarted())
    }

    fn member(&self, name: &str) -> TestVisitor {
        TestVisitor::member(&self.server.club, name)
    }
}

#[test]
fn a_move_that_is_three_days_late_loses_and_is_rated_once() {
    let mut running = Running::after("a1 b2");
    running.run_for(TIME_FOR_A_SLOW_MOVE - SECOND);
    assert_eq!(stages(&mut running.member("bo")), ["Their turn, 1 minute left"]);
    assert!(running.server.stored_games().is_empty());

    running.run_for(SECOND);
    let mut running = running.after_downtime(DAY);
    running.run_for(10 * DAY);

    let [game] = &running.server.stored_games()[..] else {
        panic!("one game has ended");
    };
    assert_eq!((game.winner(), game.ending().unwrap().cause), (Some(Seat::Second), Cause::Time));
    assert_eq!(running.member("al").standings(), ["bo 1662?", "al 1338?"]);
    assert_eq!(stages(&mut running.member("al")), ["You lost: you ran out of time"]);
}

#[test]
fn downtime_is_charged_to_nobody_and_uptime_outlasts_a_restart() {
    let mut running = Running::after("a1 b2");
    running.run_for(2 * DAY);

    let mut running = running.after_downtime(30 * DAY);
    assert_eq!(stages(&mut running.member("bo")), ["Their turn, 1 day left"]);
    running.run_for(DAY - SECOND);
    assert!(running.server.stored_games().is_empty());
    running.run_for(SECOND);
    assert_eq!(running.server.stored_games().len(), 1);
}

#[test]
fn a_move_gives_three_days_and_neither_a_visit_nor_an_offer_gives_any() {
    let mut running = Running::after("a1 b2");
    running.run_for(2 * DAY);
    let mut al = running.member("al");
    al.ask_table(Request::OfferDraw);
    assert_eq!(stages(&mut al), ["Your turn, 1 day left"]);
    assert_eq!(al.series().slow_terms.time_left, DAY);

    al.ask_table(Request::Place("c3".parse().unwrap()));
    assert_eq!(stages(&mut al), ["Their turn, 3 days left"]);
    running.run_for(DAY + DAY / 2);
    assert_eq!(stages(&mut al), ["Their turn, 1 day 12 hours left"]);
    assert_eq!(al.series().slow_terms.time_left, DAY + DAY / 2);

    running.run_for(DAY + DAY / 2);
    assert_eq!(al.series().record.winner(), Some(Seat::First));
}

#[test]
fn a_late_game_in_which_both_have_not_moved_counts_for_nothing() {
    let mut running = Running::after("a1");
    running.run_for(TIME_FOR_A_SLOW_MOVE);

    assert!(running.server.stored_games().is_empty());
    assert!(running.member("al").standings().is_empty());
    assert_eq!(stages(&mut running.member("al")), ["No result: they ran out of time"]);
}

#[test]
fn many_games_that_fall_due_together_are_ended_over_several_sweeps() {
    let mut running = Running::at(Instant::now(), TestClub::new());
    for pair in 0..120 {
        let [mut x, mut o] = ["x", "o"].map(|mark| running.member(&format!("{mark}{pair}")));
        x.meet(&mut o, OPEN_A_TABLE);
        x.play_with(&o, "a1 b2");
    }
    running.server.save();

    running.run_for(TIME_FOR_A_SLOW_MOVE);
    assert_eq!(running.server.stored_games().len(), 100);
    let mut too_late = running.member("x119");
    assert!(too_late.series().record.is_over());
    too_late.ask(ClubRequest::Leave).unwrap();

    running.run_for(SECOND);
    assert_eq!(running.server.stored_games().len(), 120);
    assert_eq!(running.server.club.loaded_slow_games(), 0);
}

#[test]
fn an_unreadable_game_is_reported_once_and_neither_hides_another_nor_delays_its_end() {
    for (moves, due) in [("'nonsense'", "0"), ("moves", "-1")] {
        let running = Running::after("a1 b2");
        let add_a_damaged_copy = format!(
            "CREATE TEMP TABLE copy AS SELECT * FROM slow_games;
             UPDATE copy SET id = 1000, moves = {moves}, due = {due};
             INSERT INTO slow_games SELECT * FROM copy;"
        );
        running.server.database.connection.execute_batch(&add_a_damaged_copy).unwrap();
        let mut running = running.after_downtime(DAY);
        assert_eq!(stages(&mut running.member("bo")), ["Their turn, 3 days left"]);

        running.run_for(TIME_FOR_A_SLOW_MOVE);
        assert_eq!(running.server.stored_games().len(), 1);
        let reports = running.server.database.take_unreadable_games();
        assert_eq!(reports.len(), 1);
        assert!(reports[0].to_string().starts_with("slow game 1000 cannot be read"));
    }
}
