//! Puzzles.

use std::time::Duration;

use tictactoe::{Budget, Rules, analyze};

use crate::app::{Action, Context, Effect};
use crate::play::Achievement;
use crate::testing::Driver;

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
    assert_eq!(driver.selected_row(), "Next puzzle");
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
