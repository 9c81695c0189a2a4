//! The endings that the board does not show, and the clock.

use std::task::Waker;
use std::time::{Duration, Instant};

use tictactoe::{Level, Mark, Rules};

use crate::play::{
    Cause, Ending, Name, Person, PlayAs, Player, Presence, Proposal, Refusal, Request, Scoreline,
    Seat, Series, Table, TableChange, Viewer, WAIT_TO_CLAIM,
};

const SECOND: Duration = Duration::from_secs(1);

/// A table at which X and O play from two keyboards, with a clock that the test advances.
struct Match {
    table: Table,
    x: Viewer,
    o: Option<Viewer>,
    now: Instant,
}

fn series_with(opponent: Player, clock: Option<&str>) -> Series {
    let control = clock.map(|text| text.parse().unwrap());
    Series::new(Rules::CLASSIC, [Player::OWNER, opponent], PlayAs::X).with_clock(control)
}

impl Match {
    fn at(series: Series) -> Self {
        let table = Table::new(series);
        let x = table.join(Person::Owner, Waker::noop().clone());
        let mut game = Self { table, x, o: None, now: Instant::now() };
        if game.table.series().record.seats(Person::Joiner) {
            game.seat_o();
        }
        game
    }

    fn after(moves: &str, clock: Option<&str>) -> Self {
        let game = Self::at(series_with(Player::JOINER, clock));
        game.play(moves);
        game
    }

    fn seat_o(&mut self) {
        self.o = Some(self.table.join(Person::Joiner, Waker::noop().clone()));
    }

    /// A request for O is made at X's keyboard if O has none.
    fn ask(&self, mark: Mark, request: Request) -> Result<TableChange, Refusal> {
        let viewer = match (mark, &self.o) {
            (Mark::O, Some(viewer)) => viewer,
            _ => &self.x,
        };
        viewer.request(self.table.series().revision, request, self.now)
    }

    fn play(&self, moves: &str) {
        for name in moves.split_whitespace() {
            let mark = self.table.series().record.mark_to_move().unwrap();
            self.ask(mark, Request::Place(name.parse().unwrap())).unwrap();
        }
    }

    fn wait(&mut self, time: Duration) {
        self.table.tick(self.now);
        self.now += time;
        self.table.tick(self.now);
    }

    fn seconds_left(&self) -> [u64; 2] {
        let series = self.table.series();
        [Mark::X, Mark::O].map(|mark| series.time_left(mark, self.now).unwrap().as_secs())
    }

    fn ending(&self) -> Option<Ending> {
        self.table.series().record.ending()
    }

    fn score(&self) -> Scoreline {
        self.table.series().score
    }
}

fn won_by(seat: Seat, cause: Cause) -> Option<Ending> {
    Some(Ending { winner: Some(seat), cause })
}

#[test]
fn a_resignation_is_scored_once_and_cannot_be_undone() {
    let game = Match::after("a1 b2", None);
    assert_eq!(game.ask(Mark::O, Request::Resign), Ok(TableChange::Finished));
    assert_eq!(game.ending(), won_by(Seat::First, Cause::Resignation));

    assert_eq!(game.ask(Mark::X, Request::Resign), Err(Refusal::GameIsOver));
    assert_eq!(game.ask(Mark::X, Request::Propose(Proposal::Undo)), Err(Refusal::GameIsOver));
    assert_eq!(game.ask(Mark::X, Request::Place("c3".parse().unwrap())), Err(Refusal::OutOfTurn));
    assert_eq!(game.score(), Scoreline::new(1, 0, 0));
}

#[test]
fn a_game_that_ends_before_both_have_moved_counts_for_nothing() {
    let game = Match::after("a1", None);
    assert_eq!(game.ask(Mark::O, Request::Resign), Ok(TableChange::Moved));
    assert_eq!(game.ending(), won_by(Seat::First, Cause::Resignation));
    assert_eq!(game.score().games(), 0);
}

#[test]
fn at_one_keyboard_the_player_to_move_resigns() {
    let game = Match::at(series_with(Player::OWNER, None));
    game.play("a1 b2 c3");
    game.ask(Mark::O, Request::Resign).unwrap();
    assert_eq!(game.ending(), won_by(Seat::First, Cause::Resignation));
}

#[test]
fn an_offer_outlasts_its_makers_move_and_is_declined_by_the_others() {
    let game = Match::after("a1 b2", None);
    game.ask(Mark::X, Request::OfferDraw).unwrap();
    assert_eq!(game.ask(Mark::X, Request::AcceptDraw), Err(Refusal::NoDrawOffered));
    game.play("c3");
    assert!(game.table.series().is_draw_offered_to(Person::Joiner));
    game.play("b1");
    assert_eq!(game.ask(Mark::O, Request::AcceptDraw), Err(Refusal::NoDrawOffered));

    game.ask(Mark::X, Request::OfferDraw).unwrap();
    assert_eq!(game.ask(Mark::O, Request::AcceptDraw), Ok(TableChange::Finished));
    assert_eq!(game.ending(), Some(Ending { winner: None, cause: Cause::Agreed }));
}

#[test]
fn a_cpu_is_offered_no_draw_and_a_watcher_ends_nothing() {
    let against_cpu = Match::at(series_with(Player::from(Level::Hard), None));
    assert_eq!(against_cpu.ask(Mark::X, Request::OfferDraw), Err(Refusal::NotYourGame));

    let game = Match::after("a1 b2", None);
    game.ask(Mark::X, Request::OfferDraw).unwrap();
    let watcher = game.table.join(Person::Watcher, Waker::noop().clone());
    for request in [Request::Resign, Request::OfferDraw, Request::AcceptDraw, Request::ClaimWin] {
        assert!(watcher.request(2, request, game.now).is_err(), "{request:?}");
    }
    assert_eq!(game.ending(), None);
}

#[test]
fn clocks_run_once_both_have_moved_and_each_later_move_adds_the_increment() {
    let mut game = Match::after("a1", Some("1+2"));
    game.wait(100 * SECOND);
    game.play("b2");
    assert_eq!(game.seconds_left(), [60, 60]);

    game.wait(10 * SECOND);
    assert_eq!(game.seconds_left(), [50, 60]);
    game.play("c3");
    game.wait(5 * SECOND);
    assert_eq!(game.seconds_left(), [52, 55]);
}

#[test]
fn a_flag_falls_at_the_deadline_with_no_request() {
    let mut game = Match::after("a1 b2", Some("1+0"));
    assert_eq!(game.table.series().deadline(), Some(game.now + 60 * SECOND));
    game.wait(60 * SECOND);
    assert_eq!(game.ending(), won_by(Seat::Second, Cause::Time));
    assert_eq!(game.x.news().last().unwrap().change, TableChange::Finished);
    assert_eq!(game.seconds_left(), [0, 60]);
    assert_eq!(game.table.series().deadline(), None);
}

#[test]
fn a_move_that_comes_after_the_flag_is_too_late() {
    let mut game = Match::after("a1 a2 b1 b2", Some("1+0"));
    game.now += 61 * SECOND;
    assert_eq!(game.ask(Mark::X, Request::Place("c1".parse().unwrap())), Err(Refusal::TooLate));
    assert_eq!(game.ending(), won_by(Seat::Second, Cause::Time));
}

#[test]
fn a_game_with_no_clock_has_no_deadline() {
    assert_eq!(Match::after("a1 b2", None).table.series().deadline(), None);
}

#[test]
fn pause_stops_the_clocks_only_where_nobody_is_remote() {
    let remote = Match::after("a1 b2", Some("1+0"));
    assert_eq!(remote.ask(Mark::X, Request::StopClock), Err(Refusal::NotYourGame));

    let mut local = Match::at(series_with(Player::OWNER, Some("1+0")));
    local.play("a1 b2");
    local.wait(10 * SECOND);
    local.ask(Mark::X, Request::StopClock).unwrap();
    local.wait(100 * SECOND);
    local.ask(Mark::X, Request::StartClock).unwrap();
    local.wait(10 * SECOND);
    assert_eq!(local.seconds_left(), [40, 60]);
}

#[test]
fn time_in_which_the_program_stood_still_is_charged_to_nobody() {
    let mut game = Match::after("a1 b2", Some("1+0"));
    game.now += 100 * SECOND;
    game.x.exclude_downtime(|| 95 * SECOND);
    game.wait(SECOND);
    assert_eq!(game.seconds_left(), [54, 60]);
}

#[test]
fn a_restored_clock_waits_until_both_players_are_back() {
    let saved = Match::after("a1 b2", Some("1+0")).table.series();
    let mut game = Match::at(Series::restored(saved.record.clone(), saved.score));
    game.o = None;
    game.wait(30 * SECOND);
    assert_eq!(game.seconds_left(), [60, 60]);
    game.seat_o();
    game.wait(10 * SECOND);
    assert_eq!(game.seconds_left(), [50, 60]);
}

#[test]
fn a_player_on_the_clock_may_move_while_the_opponent_is_away() {
    let mut game = Match::after("a1 b2", Some("1+0"));
    game.o = None;
    game.play("c3");
    game.wait(60 * SECOND);
    assert_eq!(game.ending(), won_by(Seat::First, Cause::Time));
}

#[test]
fn the_win_can_be_claimed_after_a_minute_of_unbroken_absence() {
    let mut game = Match::after("a1 b2", None);
    for _ in 0..2 {
        game.seat_o();
        game.o = None;
        game.wait(WAIT_TO_CLAIM - SECOND);
        assert_eq!(game.ask(Mark::X, Request::ClaimWin), Err(Refusal::NothingToClaim));
    }
    game.wait(SECOND);
    assert_eq!(game.ask(Mark::X, Request::ClaimWin), Ok(TableChange::Finished));
    assert_eq!(game.ending(), won_by(Seat::First, Cause::Abandoned));
}

#[test]
fn the_next_game_has_a_fresh_clock() {
    let mut game = Match::after("a1 b2", Some("1+0"));
    game.wait(60 * SECOND);
    for mark in [Mark::X, Mark::O] {
        game.ask(mark, Request::Propose(Proposal::AnotherGame)).unwrap();
    }
    assert_eq!(game.ending(), None);
    assert_eq!(game.seconds_left(), [60, 60]);
}

#[test]
fn after_a_restart_nothing_can_be_claimed_until_both_have_been_back() {
    let saved = Match::after("a1 b2", None).table.series();
    let table = Table::new(Series::restored(saved.record.clone(), saved.score));
    table.set_name_and_presence(Seat::Second, Name::new("bo"), Presence::Gone);
    let x = table.join(Person::Owner, Waker::noop().clone());
    let mut game = Match { table, x, o: None, now: Instant::now() };

    game.wait(9 * WAIT_TO_CLAIM);
    assert_eq!(game.ask(Mark::X, Request::ClaimWin), Err(Refusal::NothingToClaim));

    game.seat_o();
    game.o = None;
    game.wait(WAIT_TO_CLAIM);
    assert_eq!(game.ask(Mark::X, Request::ClaimWin), Ok(TableChange::Finished));
}

#[test]
fn when_both_have_gone_neither_the_clock_nor_the_first_one_back_wins() {
    let Match { table, x, o, now } = Match::after("a1 b2 c3", Some("1+0"));
    drop((x, o));
    let now = now + 120 * SECOND;
    table.tick(now);

    let x = table.join(Person::Owner, Waker::noop().clone());
    let mut game = Match { table, x, o: None, now };
    game.wait(2 * WAIT_TO_CLAIM);
    assert_eq!(game.ask(Mark::X, Request::ClaimWin), Err(Refusal::NothingToClaim));
    assert_eq!(game.ending(), None);

    game.seat_o();
    game.wait(10 * SECOND);
    assert_eq!(game.seconds_left(), [60, 50]);
}
