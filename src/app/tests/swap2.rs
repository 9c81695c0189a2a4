//! The Swap2 opening, at one keyboard, against the CPU and between two people.

use std::time::Duration;

use tictactoe::{Level, Mark, Rung};

use crate::app::screens::dialogs::options::Options;
use crate::app::{Action, Context};
use crate::formats::import::Imported;
use crate::play::{Cpu, Opening, PlayAs, Player, Seat};
use crate::testing::{Driver, Setup, catch_up};
use crate::text::words::state_of_play;

/// Three stones after which X is far ahead.
const GOOD_FOR_X: &str = "h8 a1 i8";
/// The moves with which X then wins.
const X_THEN_WINS: &str = "c1 j8 e1 k8 g1 l8";

fn two_players() -> Driver {
    Setup::swap2("gomoku").between([Player::OWNER; 2]).launch()
}

fn against(cpu: Cpu, play_as: PlayAs) -> Driver {
    let mut setup = Setup::swap2("gomoku").between([Player::OWNER, Player::Cpu(cpu)]);
    setup.settings.play_as = play_as;
    setup.launch()
}

fn turn(driver: &Driver) -> String {
    state_of_play(&driver.app.model.table.series.record, driver.app.model.table.person())
}

#[test]
fn the_row_is_offered_only_where_swap2_applies() {
    for board in ["classic", "ultimate", "renju"] {
        let mut driver = Setup::swap2(board).launch();
        let title = Options::title(board.parse().unwrap());
        assert!(!driver.choose(title).rows().contains(&"Swap2"), "{board}");
        driver.act(Action::Back).choose("Start: two players");
        assert_eq!(turn(&driver), "Player 1's turn (X)");
    }

    let mut driver = Setup::on_board("standard").launch();
    driver.choose("Rules and clock").choose("Swap2");
    assert_eq!(driver.app.model.settings.opening, Opening::Swap2);
    assert!(!driver.choose("Rule").rows().contains(&"Swap2"), "renju follows standard");
}

#[test]
fn undo_and_redo_pass_through_every_step_of_the_longest_opening() {
    let turns = [
        "Player 1: place X (1 of 3)",
        "Player 1: place O (2 of 3)",
        "Player 1: place X (3 of 3)",
        "Player 2: choose a side",
        "Player 2: place O (4 of 5)",
        "Player 2: place X (5 of 5)",
        "Player 1: choose a side",
        "Player 1's turn (O)",
    ];
    let mut driver = two_players();
    driver.play(GOOD_FOR_X).choose("Add two stones").play("b2 c3");
    assert_eq!(driver.rows(), ["Take X", "Take O"]);
    assert_eq!(turn(driver.choose("Take O").play("d4")), "Player 2's turn (X)");

    for expected in turns.iter().rev() {
        assert_eq!(turn(driver.act(Action::Undo)), *expected);
    }
    for expected in turns {
        assert_eq!(turn(&driver), expected);
        driver.act(Action::Redo);
    }
    assert_eq!(driver.moves(), "h8 a1 i8 b2 c3 d4");
    assert_eq!(turn(&driver), "Player 2's turn (X)");
}

#[test]
fn the_record_has_the_final_marks_and_the_same_player_opens_again() {
    let mut driver = two_players();
    driver.play(GOOD_FOR_X).choose("Take X").play(X_THEN_WINS);
    let record = driver.recorded_games()[0];
    assert_eq!((record.first_mark, record.winner()), (Mark::O, Some(Seat::Second)));
    assert_eq!(Imported::from(record).set_up, 3);
    assert_eq!(turn(driver.choose("Play again")), "Player 1: place X (1 of 3)");
}

#[test]
fn hard_takes_the_better_side_and_undo_returns_to_your_last_stone() {
    let mut driver = against(Level::Hard.into(), PlayAs::X);
    driver.play(GOOD_FOR_X);
    assert_eq!(turn(&driver), "CPU is choosing a side");
    assert_eq!(turn(driver.think()), "Your turn (O)");
    assert_eq!(turn(driver.act(Action::Undo)), "Your turn: place X (3 of 3)");
}

#[test]
fn the_cpu_opens_for_a_player_of_o_and_a_choice_begins_the_game() {
    let mut driver = against(Cpu::Ladder(Rung::LOWEST), PlayAs::O);
    assert_eq!(driver.think_until_done().context(), Context::Choosing);
    assert_eq!(driver.act(Action::Undo).input_error().as_deref(), Some("Nothing to undo"));
    assert!(driver.changes_to_files().is_empty());

    assert_eq!(turn(driver.choose("Take X").think()), "Your turn (X)");
    assert!(driver.app.model.table.series.record.has_a_rung_at_stake());
    assert_eq!(turn(driver.act(Action::Undo)), "Your turn: choose a side");
    driver.act(Action::Back).choose("Continue");
    assert_eq!(turn(driver.act(Action::Redo)), "Your turn (X)");
}

#[test]
fn the_coach_names_no_square_in_the_opening() {
    let mut driver = two_players();
    for action in [Action::Tip, Action::Values] {
        assert_eq!(driver.act(action).input_error().as_deref(), Some("no advice"));
        assert!(driver.job.is_none() && !driver.app.model.table.series.record.assisted);
    }
}

#[test]
fn the_clocks_wait_for_the_sides_and_time_stays_with_its_player() {
    let minute = Duration::from_secs(60);
    let mut driver = Setup::swap2("gomoku").with_clock("1+0").between([Player::OWNER; 2]).launch();
    driver.play(GOOD_FOR_X).idle(2 * minute).choose("Take X");
    assert_eq!(driver.app.model.table.series.mark_on_the_clock(), Some(Mark::O));

    driver.idle(minute / 2).act(Action::Undo).choose("Take O");
    let left = [Mark::X, Mark::O].map(|mark| driver.app.model.time_left(mark).unwrap().as_secs());
    assert_eq!(left, [29, 60]);
}

#[test]
fn a_friend_chooses_only_in_turn_and_a_game_resigned_in_the_opening_does_not_count() {
    let mut host = Setup::swap2("gomoku").launch();
    let mut friend = host.invite().admit_friend();
    assert_eq!(friend.play("h8").input_error().as_deref(), Some("Not your turn"));
    host.play(GOOD_FOR_X);
    catch_up([&mut host, &mut friend]);
    assert_eq!(host.play("b2").input_error().as_deref(), Some("Not your turn"));
    assert!(!friend.app.model.table.would_resign_by_leaving());

    friend.act(Action::Pause).choose("Resign");
    catch_up([&mut host, &mut friend]);
    assert_eq!(host.context(), Context::Result);
    assert!(host.recorded_games().is_empty() && friend.recorded_games().is_empty());
}
