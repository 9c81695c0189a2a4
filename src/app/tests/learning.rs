//! Puzzles and lessons.

use std::time::Duration;

use tictactoe::{Budget, Rules, analyze};

use crate::app::{Action, Context, Effect, Screen};
use crate::coach::Course;
use crate::play::Achievement;
use crate::testing::{Driver, Setup};

fn has_counted_a_puzzle(driver: &Driver) -> bool {
    driver.effects.iter().any(|effect| matches!(effect, Effect::Achieve(..)))
}

/// Plays a puzzle to its end, with moves that the test works out for itself.
fn solve_unaided(driver: &mut Driver) {
    while driver.context() == Context::Puzzle {
        let best =
            analyze(driver.app.model.table.series.game(), &Budget::new(Duration::MAX)).best()[0];
        driver.play(&best.to_string()).think();
    }
    assert!(!driver.rows().contains(&"Try again"));
}

#[test]
fn a_puzzle_is_counted_but_neither_recorded_nor_kept() {
    let mut driver = Driver::at_menu();
    solve_unaided(driver.choose("Learn").choose("Puzzles").think());
    assert!(driver.effects.contains(&Effect::Achieve(Rules::CLASSIC, Achievement::NewPuzzle)));

    assert!(!driver.choose("Main menu").rows().contains(&"Continue"));
    assert!(driver.changes_to_files().is_empty());
}

#[test]
fn a_puzzle_with_a_tip_does_not_count_and_the_next_one_does() {
    let mut driver = Driver::at_menu();
    solve_unaided(
        driver.choose("Learn").choose("Puzzles").think().act(Action::Tip).think().act(Action::Tip),
    );
    assert!(!has_counted_a_puzzle(&driver));

    solve_unaided(driver.choose("Next puzzle").think());
    assert!(has_counted_a_puzzle(&driver));
}

#[test]
fn trying_again_does_not_wipe_a_tip_out() {
    let mut driver = Driver::at_menu();
    driver.choose("Learn").choose("Puzzles").think().act(Action::Tip).think().act(Action::Tip);
    let game = driver.app.model.table.series.game();
    let analysis = analyze(game, &Budget::new(Duration::MAX));
    let wrong = game.legal_moves().find(|square| !analysis.best().contains(square)).unwrap();

    solve_unaided(driver.play(&wrong.to_string()).think().choose("Try again"));
    assert!(!has_counted_a_puzzle(&driver));
}

#[test]
fn a_hint_leaves_the_cursor_alone_and_the_puzzle_still_counts() {
    let mut driver = Driver::at_menu();
    let cursor = driver.choose("Learn").choose("Puzzles").think().cursor();
    assert_eq!(driver.act(Action::Tip).think().cursor(), cursor);
    solve_unaided(&mut driver);
    assert!(has_counted_a_puzzle(&driver));
}

#[test]
fn each_move_of_a_puzzle_gets_a_hint_before_its_tip() {
    let mut driver = Driver::at_menu();
    driver.choose("Learn").choose("Puzzles").think().act(Action::Tip).think();
    let best = analyze(driver.app.model.table.series.game(), &Budget::new(Duration::MAX)).best()[0];
    solve_unaided(driver.play(&best.to_string()).think().act(Action::Tip).think());
    assert!(has_counted_a_puzzle(&driver));
}

#[test]
fn todays_puzzle_adds_to_the_run_of_days_and_its_line_names_no_square() {
    let mut driver = Driver::at_menu();
    for day in ["2027-02-28", "2027-03-01"] {
        solve_unaided(driver.open_the_puzzle_of(day));
        driver.choose("Copy this line").choose("Main menu");
    }
    let line = "tictactoe 2027-03-01, Classic: won in 3 with no wrong move. 2 days in a row";
    assert!(driver.effects.contains(&Effect::Copy(line.into())));
}

#[test]
fn todays_puzzle_with_a_tip_has_no_line_to_share_and_does_not_count() {
    let mut driver = Driver::at_menu();
    solve_unaided(
        driver.open_the_puzzle_of("2027-03-01").act(Action::Tip).act(Action::Tip).think(),
    );
    assert_eq!(driver.rows(), ["More puzzles", "Main menu"]);
    assert!(!has_counted_a_puzzle(&driver));
}

/// Plays the moves that the second step of help shows.
fn follow_the_lesson(driver: &mut Driver) -> &mut Driver {
    while driver.context() == Context::Puzzle {
        driver.act(Action::Tip).act(Action::Tip).enter().think();
    }
    driver
}

#[test]
fn every_course_can_be_taken_to_its_end_and_leads_to_the_ladder() {
    for board in ["classic", "ultimate", "gomoku", "renju"] {
        let mut driver = Setup::on_board(board).launch();
        let course = Course::for_board(board.parse().unwrap());
        driver.choose("Learn").choose("Lessons").enter();
        for _ in 1..course.lessons.len() {
            follow_the_lesson(&mut driver).choose("Next lesson");
        }
        follow_the_lesson(&mut driver).choose("Play the CPU");

        let progress = driver.services.store.puzzle_progress(course.rules);
        assert_eq!(course.count_done(&progress), course.lessons.len(), "{board}");
        let record = &driver.app.model.table.series.record;
        assert!(record.is_on_the_ladder() && record.game.moves().is_empty(), "{board}");
        assert!(driver.recorded_games().is_empty());
    }
}

#[test]
fn the_list_of_lessons_opens_at_the_first_that_is_not_done() {
    let mut driver = Driver::at_menu();
    follow_the_lesson(driver.choose("Learn").choose("Lessons").enter()).choose("All lessons");
    assert!(matches!(&driver.app.screen, Screen::Lessons(list) if list.index == 1));
}

#[test]
fn the_last_lesson_leads_back_to_an_unfinished_game_and_does_not_replace_it() {
    let mut driver = Driver::at_menu();
    let moves = driver.enter().play("b2").think().moves();
    driver.act(Action::Back).choose("Learn").choose("Lessons").act(Action::Up).enter();
    assert_eq!(follow_the_lesson(&mut driver).choose("Finish your game").moves(), moves);
}
