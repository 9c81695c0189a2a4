//! The rules of the table: turns, undo, the score, and who may ask for what.

mod endings;
mod settling;

use std::task::Waker;
use std::time::Instant;

use tictactoe::{Level, Mark, Rules};

use super::*;

const CPU: Player = Player::Cpu(super::Cpu::Level(Level::Random));
const UNDO: Request = Request::Propose(Proposal::Undo);
const X_WINS: &str = "a1 a2 b1 b2 c1";

/// Plays each move for whoever's turn it is.
fn play(series: &mut Series, moves: &str) {
    for name in moves.split_whitespace() {
        let square = name.parse().unwrap();
        let request = match series.cpu_to_move() {
            Some(level) => Request::PlaceForCpu(level, square),
            None => Request::Place(square),
        };
        series.request(Person::Owner, request, Instant::now()).unwrap();
    }
}

/// Makes a request, and returns how many marks are on the board afterwards.
fn marks_after(series: &mut Series, request: Request) -> Result<usize, Refusal> {
    series.request(Person::Owner, request, Instant::now())?;
    Ok(series.game().moves().len())
}

fn place(name: &str) -> Request {
    Request::Place(name.parse().unwrap())
}

fn join(table: &Table, person: Person) -> Viewer {
    table.join(person, Waker::noop().clone())
}

#[test]
fn against_the_cpu_undo_and_redo_stop_at_your_own_turn() {
    let mut series = Series::new(Rules::CLASSIC, [Player::OWNER, CPU], PlayAs::O);
    play(&mut series, "a1 b1 c1 a2 b2 c2");
    for expected in [Ok(5), Ok(3), Ok(1), Err(Refusal::NothingToUndo)] {
        assert_eq!(marks_after(&mut series, UNDO), expected);
    }
    for expected in [Ok(3), Ok(5), Ok(6), Err(Refusal::NothingToRedo)] {
        assert_eq!(marks_after(&mut series, Request::Redo), expected);
    }
}

#[test]
fn two_players_undo_one_mark_at_a_time_and_a_new_move_ends_redo() {
    let mut series = Series::new(Rules::CLASSIC, [Player::OWNER; 2], PlayAs::X);
    play(&mut series, "a1 b1");
    for expected in [Ok(1), Ok(0), Err(Refusal::NothingToUndo)] {
        assert_eq!(marks_after(&mut series, UNDO), expected);
    }
    play(&mut series, "c3");
    assert_eq!(marks_after(&mut series, Request::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn alternating_swaps_the_marks_and_the_score_follows_the_seats() {
    let mut series = Series::new(Rules::CLASSIC, [Player::OWNER, CPU], PlayAs::Alternate);
    for own_mark in [Mark::X, Mark::O, Mark::X] {
        assert_eq!(series.record.first_mark, own_mark);
        play(&mut series, X_WINS);
        assert_eq!(marks_after(&mut series, Request::Propose(Proposal::AnotherGame)), Ok(0));
    }
    assert_eq!(series.score, Scoreline::new(2, 1, 0));
}

#[test]
fn the_score_runs_until_the_opponent_or_the_board_changes() {
    let mut series = Series::new(Rules::CLASSIC, [Player::OWNER, CPU], PlayAs::X);
    play(&mut series, X_WINS);
    let games_carried_over =
        |rules, opponent| series.next(rules, [Player::OWNER, opponent], PlayAs::O).score.games();

    assert_eq!(games_carried_over(Rules::CLASSIC, CPU), 1);
    assert_eq!(games_carried_over(Rules::MISERE, CPU), 0);
    assert_eq!(games_carried_over(Rules::CLASSIC, Player::from(Level::Easy)), 0);
}

#[test]
fn a_watcher_is_notified_of_every_move_and_can_make_none() {
    let table = Table::new(Series::new(Rules::CLASSIC, [Player::OWNER, CPU], PlayAs::X));
    let player = join(&table, Person::Owner);
    let watcher = join(&table, Person::Watcher);

    assert_eq!(watcher.request(0, place("b2"), Instant::now()), Err(Refusal::OutOfTurn));
    assert_eq!(player.request(0, place("b2"), Instant::now()), Ok(TableChange::Moved));
    let for_the_cpu = Request::PlaceForCpu(Level::Random.into(), "a1".parse().unwrap());
    for request in [UNDO, Request::Redo, for_the_cpu] {
        assert_eq!(watcher.request(1, request, Instant::now()), Err(Refusal::NotYourGame));
    }

    for viewer in [player, watcher] {
        let latest = viewer.news().last().unwrap();
        assert_eq!(latest.series.game().moves().len(), 1);
    }
}

#[test]
fn a_request_made_before_the_latest_move_is_too_late() {
    let table = Table::new(Series::new(Rules::CLASSIC, [Player::OWNER; 2], PlayAs::X));
    let viewer = join(&table, Person::Owner);
    assert_eq!(viewer.request(0, place("b2"), Instant::now()), Ok(TableChange::Moved));
    assert_eq!(viewer.request(0, UNDO, Instant::now()), Err(Refusal::TooLate));
}

#[test]
fn an_evicted_viewer_can_no_longer_play() {
    let table = Table::new(Series::new(Rules::CLASSIC, [Player::OWNER, CPU], PlayAs::X));
    let earlier = join(&table, Person::Owner);
    let later = join(&table, Person::Owner);

    assert!(earlier.is_evicted());
    assert_eq!(earlier.request(0, place("b2"), Instant::now()), Err(Refusal::NotYourGame));
    assert!(!later.is_evicted());
    assert_eq!(later.request(0, place("b2"), Instant::now()), Ok(TableChange::Moved));
}

#[test]
fn a_name_is_short_visible_and_its_own() {
    let others = [Name::new("ann")];
    let shown = |given: &str| Name::new(given).numbered_among(others.iter()).to_string();
    let double_width = "\u{674e}";

    assert_eq!(shown("  Mary  Jo "), "Mary Jo");
    assert_eq!(shown(&double_width.repeat(7)), double_width.repeat(6));
    assert_eq!(shown("a\u{301}\u{200d}\u{feff}\u{2066}\u{9b}\u{7f}\u{ffa0}\u{5b0}b"), "ab");
    assert_eq!(shown("\u{202e}"), "Guest");
    assert_eq!(shown("ANN"), "ANN (2)");
    assert_eq!(shown("ann (3)"), "ann 3");
    assert_eq!(shown("you"), "you (2)");
}
