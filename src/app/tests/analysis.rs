//! The analysis board: its tree of moves, its lines, set-up positions, and coming back to it.

use std::time::Duration;

use tictactoe::Mark;

use crate::app::{Action, Context, Effect, Event, Key, Step};
use crate::coach::{Answer, Effort, Task};
use crate::testing::{Driver, Setup, X_WINS, new_club};
use crate::text::words::{joined, lower};

/// Returns the moves that lead to the position on the analysis board, such as `b2 a1`.
pub fn shown(driver: &Driver) -> String {
    lower(joined(driver.analysis_board().position().moves(), " "))
}

fn open_board(driver: &mut Driver) -> &mut Driver {
    driver.choose("Learn").choose("Analysis board")
}

/// Returns an empty analysis board. Its searches are too short to prove anything on a large board.
fn empty_board(board: &str) -> Driver {
    let mut setup = Setup::on_board(board);
    if board != "classic" {
        setup.think_options.time = Duration::from_millis(1);
    }
    let mut driver = setup.launch();
    open_board(&mut driver);
    driver
}

/// Runs the searches for lines until they stop, and returns the effort of each.
fn efforts(driver: &mut Driver) -> Vec<Effort> {
    let mut efforts = Vec::new();
    while let Some(Task::BestLines(_, effort)) = driver.job.as_ref().map(|job| &job.task) {
        efforts.push(*effort);
        driver.think();
    }
    efforts
}

#[test]
fn a_move_off_the_line_starts_a_variation_and_the_line_stays() {
    let mut driver = empty_board("classic");
    driver.play("b2 a1 c1").act(Action::Undo).act(Action::StepBack).play("b1");
    assert_eq!(shown(driver.act(Action::PageUp)), "b2 a1");
    assert_eq!(shown(driver.act(Action::PageDown)), "b2 b1");
    assert_eq!(shown(driver.act(Action::First).act(Action::Last)), "b2 a1 c1");
}

#[test]
fn a_variation_is_promoted_and_deleted() {
    let mut driver = empty_board("classic");
    driver
        .play("b2 a1 c1")
        .act(Action::First)
        .play("a3 b2")
        .act(Action::Edit)
        .choose("Promote variation");
    assert_eq!(shown(driver.act(Action::First).act(Action::Last)), "a3 b2");

    driver.act(Action::First).play("b2 a1").act(Action::Edit).choose("Delete variation");
    assert_eq!(shown(&driver), "");
    assert!(!driver.analysis_board().explorer.tree().has_variations());
}

#[test]
fn the_wheel_steps_on_the_analysis_board_and_nowhere_else() {
    let mut driver = empty_board("classic");
    assert_eq!(shown(driver.play("b2 a1").send(Event::Wheel(Step::Previous))), "b2");
    assert_eq!(shown(driver.send(Event::Wheel(Step::Next))), "b2 a1");
    assert_eq!(driver.act(Action::Help).send(Event::Wheel(Step::Next)).context(), Context::Help);
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    let mut driver = empty_board("classic");
    assert_eq!(driver.play("b2 b2").input_error().unwrap(), "B2 is taken");
    assert_eq!(shown(&driver), "b2");
}

#[test]
fn a_typed_square_undoes_whatever_its_letter_did() {
    let mut driver = empty_board("gomoku");
    // B plays a line out, C copies, E opens the list, and H and L move the cursor.
    for name in ["h8", "b2", "c3", "e5", "n7", "l12"] {
        driver.think();
        for character in name.chars() {
            driver.send(Event::Key(Key::Char(character)));
        }
        driver.enter();
    }
    assert_eq!(shown(&driver), "h8 b2 c3 e5 n7 l12");
    assert!(!driver.analysis_board().explorer.tree().has_variations());
    assert!(!driver.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))));
}

#[test]
fn on_a_wide_board_the_letter_that_quits_names_its_column() {
    let mut driver = empty_board("20x20k5");
    assert_eq!(shown(driver.type_text("q5").enter().type_text("r6").enter()), "q5 r6");
}

#[test]
fn the_lines_deepen_and_then_stop() {
    use Effort::{Instant, Long, Longest, Short, Usual};
    let mut driver = empty_board("gomoku");
    assert_eq!(efforts(driver.play("h8 h9")), [Instant, Short, Usual, Long, Longest]);
    assert_eq!(efforts(driver.play("i8").act(Action::Values)), []);
    assert_eq!(efforts(empty_board("classic").play("b2")), [Instant]);
}

#[test]
fn a_visitors_lines_stop_at_the_time_of_a_tip() {
    let mut driver = Driver::visiting(&new_club(), "ann");
    driver.paste("gomoku: h8").act(Action::Edit).choose("Empty board").play("h8").think();

    // The test answers the next search itself, as a real one would take its whole time.
    let mut lines = driver.analysis_board().lines().unwrap().clone();
    lines.effort = Effort::Usual;
    let revision = driver.job.take().unwrap().revision;
    driver.send(Event::Answer { revision, answer: Answer::BestLines(Box::new(lines)) });
    assert_eq!(driver.job, None);
}

#[test]
fn one_key_plays_out_the_line_under_the_cursor() {
    let mut driver = empty_board("classic");
    driver.play("a1").think();
    let lines = driver.analysis_board().visible_lines().unwrap().lines.clone();
    assert_eq!(lines.len(), 3);

    driver.type_text(&lower(lines[1][0])).act(Action::Line);
    assert_eq!(driver.analysis_board().position().moves()[1..], lines[1]);
}

#[test]
fn any_position_is_set_up_with_either_side_to_move_and_solved() {
    let mut driver = empty_board("classic");
    driver.act(Action::Edit).choose("Set up a position").play("a1 a1 b1 b1 c3");
    driver.act(Action::Edit).choose("To move").choose("Done");
    assert_eq!(driver.job, None, "the answer is hidden until it is asked for");
    driver.act(Action::Tip).think();

    let tip = driver.analysis_board().visible_tip().unwrap();
    assert_eq!((tip.mover, tip.to_string().as_str()), (Mark::O, "Tip: C1, it wins"));
    assert_eq!(driver.act(Action::PlayOn).play("c1").selected_row(), "Analysis board");
}

#[test]
fn a_mark_that_would_end_the_game_is_not_set_up() {
    let mut driver = empty_board("classic");
    driver.act(Action::Edit).choose("Set up a position").play("a1 b1 c1");
    assert!(driver.input_error().unwrap().contains("X"));
    assert_eq!(driver.analysis_board().position().mark_at("c1".parse().unwrap()), Some(Mark::O));
}

#[test]
fn the_board_comes_back_as_it_was_left() {
    let mut driver = empty_board("classic");
    driver.play("b2 a1").act(Action::StepBack).play("b1 a3").act(Action::StepBack);
    assert_eq!(shown(driver.act(Action::Back).choose("Analysis board")), "b2 b1");
    assert_eq!(shown(driver.act(Action::PageUp)), "b2 a1");
}

#[test]
fn neither_a_review_nor_a_set_up_position_destroys_the_players_variations() {
    let mut driver = empty_board("classic");
    driver.play("b2 a1").act(Action::Back).act(Action::Back).paste(X_WINS);
    driver.act(Action::Edit).choose("Set up a position").play("c3").act(Action::Back);

    assert_eq!(shown(driver.act(Action::Edit).choose("Earlier board")), X_WINS);
    assert_eq!(shown(driver.act(Action::Edit).choose("Earlier board")), "b2 a1");
}
