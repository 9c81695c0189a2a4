//! The review of a game on the analysis board, and the questions that it asks.

use tictactoe::{Level, Mark};

use super::analysis::shown;
use crate::app::screens::learn::analysis::game_review::Topic;
use crate::app::{Action, Context, Effect};
use crate::play::{PlayAs, Player};
use crate::testing::{Driver, X_WINS};

/// Opens the review of a game in which O's first move, A2, lost. Only B2 would have drawn.
fn review_of_a_loss() -> Driver {
    let mut driver = Driver::two_players("classic");
    driver.play(X_WINS).choose("Review").think_until_done();
    driver
}

#[test]
fn a_review_opens_before_the_mistake_and_hides_the_answer() {
    let driver = review_of_a_loss();
    let board = driver.analysis_board();
    assert_eq!((shown(&driver).as_str(), board.topic()), ("a1", Topic::Question(1)));
    assert_eq!((board.visible_lines(), board.tip_in_focus()), (None, None));
}

#[test]
fn a_wrong_try_leaves_the_question_open_and_a_right_one_closes_it() {
    let mut driver = review_of_a_loss();
    assert_eq!(driver.play("c3").think().analysis_board().is_good_try(1), Some(false));
    assert_eq!(driver.act(Action::StepBack).analysis_board().topic(), Topic::Question(1));

    assert_eq!(driver.play("b2").think().analysis_board().is_good_try(1), Some(true));
    assert_eq!(driver.act(Action::StepBack).analysis_board().topic(), Topic::Game(1));
}

#[test]
fn a_try_is_judged_with_the_lines_switched_off() {
    let mut driver = review_of_a_loss();
    driver.act(Action::First).act(Action::Values).act(Action::Mistake).play("b2").think();
    assert_eq!(driver.analysis_board().is_good_try(1), Some(true));
    assert_eq!(driver.analysis_board().visible_lines(), None);
}

#[test]
fn the_tip_key_gives_the_answer_even_from_a_wrong_try() {
    let mut driver = review_of_a_loss();
    driver.play("c3").think().act(Action::Tip);
    let board = driver.analysis_board();
    assert_eq!((board.topic(), board.cursor.to_string().as_str()), (Topic::Game(1), "B2"));
}

#[test]
fn the_next_mistake_is_that_of_the_player_whose_review_it_is() {
    // O loses the draw with move 2, X the win with move 3, and X the draw with move 5.
    let mut driver = Driver::at_menu();
    driver.paste("a1 a2 c3 b2 a3 c2").think_until_done().act(Action::First);
    assert_eq!(shown(driver.act(Action::Mistake)), "a1");

    driver.act(Action::Edit).choose("Your side").act(Action::Back).act(Action::First);
    assert_eq!(driver.analysis_board().player(), Some(Mark::X));
    assert_eq!(shown(driver.act(Action::Mistake)), "a1 a2");
}

#[test]
fn the_opponents_mistake_is_told_and_not_asked() {
    let mut driver = Driver::at_menu();
    driver.paste(X_WINS).think_until_done().act(Action::Edit).choose("Your side").act(Action::Back);
    assert_eq!(driver.analysis_board().topic(), Topic::Game(1));
}

#[test]
fn a_game_against_the_cpu_is_reviewed_for_the_players_side() {
    let mut driver = Driver::against_hard(PlayAs::O);
    driver.think().act(Action::Pause).choose("Resign").choose("Review");
    assert_eq!(driver.analysis_board().player(), Some(Mark::O));
}

#[test]
fn trying_moves_keeps_the_game_and_its_review() {
    let mut driver = review_of_a_loss();
    driver.play("b2 c3").act(Action::Edit).choose("Promote variation");
    assert_eq!(shown(driver.act(Action::First).act(Action::Last)), "a1 b2 c3");

    driver.act(Action::Mistake).play("a2").act(Action::Last).act(Action::Edit);
    assert_eq!(shown(&driver), X_WINS);
    assert!(!driver.rows().iter().any(|row| row.starts_with("Delete")), "{:?}", driver.rows());
}

#[test]
fn playing_on_comes_back_to_the_same_place_with_the_moves_as_a_variation() {
    let mut driver = review_of_a_loss();
    assert_eq!(driver.act(Action::PlayOn).moves(), "a1");
    assert_eq!(driver.app.model.table.series.record.players[1], Player::from(Level::Hard));
    let played = driver.play("b2").think().moves();

    assert_eq!(shown(driver.act(Action::Back)), "a1");
    assert_eq!(shown(driver.play("b2").act(Action::Last)), played);
    assert!(driver.act(Action::Back).rows().contains(&"Start: you vs CPU"));
    assert_eq!(driver.recorded_games().len(), 1);
}

#[test]
fn a_game_that_is_played_on_to_its_end_leads_back_too() {
    let mut driver = Driver::at_menu();
    driver.paste("a1 a2 b1 b2").act(Action::PlayOn).play("c1");
    assert_eq!(shown(driver.choose("Analysis board")), "a1 a2 b1 b2");
    assert!(driver.changes_to_files().is_empty());
}

#[test]
fn a_paste_opens_a_review_only_from_the_menu() {
    assert_eq!(Driver::at_menu().paste("a1").context(), Context::Analysis);
    assert_eq!(Driver::two_players("classic").paste("a1").context(), Context::Board);
}

#[test]
fn a_paste_that_is_no_game_says_why() {
    let mut driver = Driver::at_menu();
    assert!(driver.paste("a1 a1").app.model.notices[0].contains("move 2"));
}

#[test]
fn a_game_is_copied_as_a_line_and_with_variations_as_sgf() {
    let mut driver = Driver::at_menu();
    driver.paste("H8 I9").act(Action::Share).act(Action::Back);
    assert!(driver.effects.contains(&Effect::Copy("gomoku: h8 i9".into())));

    driver.act(Action::StepBack).play("j9").act(Action::Share).act(Action::Back);
    let is_sgf = |effect: &Effect| matches!(effect, Effect::Copy(text) if text.contains("W[ji]"));
    assert!(driver.effects.iter().any(is_sgf));
}
