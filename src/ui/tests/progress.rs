//! The Progress screen, for a newcomer and for someone with a history.

use insta::assert_snapshot;
use tictactoe::{Mark, Rules};

use super::{ascii_text, both_sizes, text};
use crate::play::{Achievement, Cpu, GameRecord, Player};
use crate::testing::{Driver, FLAWLESS_DRAW, X_WINS};
use crate::text::notation::replay;
use crate::text::time::today;

/// Returns the screen of a player who has had these results on the ladder, and solved some puzzles.
fn after_results(results: &str) -> Driver {
    let mut driver = Driver::at_menu();
    let ladder = &mut driver.app.model.progress.ladder;
    let store = &mut driver.services.store;
    for result in results.chars() {
        let (moves, mark) = match result {
            'W' => (X_WINS, Mark::X),
            'L' => ("a1 b2 c3 c1 a3 a2 b3", Mark::O),
            _ => (FLAWLESS_DRAW, Mark::X),
        };
        let opponent = Player::Cpu(Cpu::Ladder(ladder.progress_on(Rules::CLASSIC).rung));
        let mut record = GameRecord::new(Rules::CLASSIC, [Player::OWNER, opponent], mark);
        record.game = replay(Rules::CLASSIC, moves).unwrap();
        ladder.count(&record);
        store.add_to_record(&record, None);
    }
    for achievement in [Achievement::NewPuzzle, Achievement::DailyPuzzle(today())] {
        store.achieve(Rules::CLASSIC, achievement);
    }
    driver.choose("Learn").choose("Progress").think();
    driver
}

#[test]
fn with_no_games() {
    assert_snapshot!(both_sizes(Driver::at_menu().choose("Learn").choose("Progress").think()));
}

#[test]
fn with_a_history() {
    let mut driver = after_results("WWLWDWWWLLWDWWLWWWDLL");
    assert_snapshot!(
        both_sizes(&mut driver) + &ascii_text(&mut driver, 64, 21) + &text(&mut driver, 40, 12)
    );
}

#[test]
fn every_window_ends_in_the_suggestion_and_cuts_no_words() {
    let mut driver = after_results(&"WWWWWLLD".repeat(6));
    for columns in [20, 21, 30, 40, 63, 64, 65, 80, 120] {
        for rows in (8..26).chain([40]) {
            let screen = text(&mut driver, columns, rows);
            assert!(screen.contains("ake lesson") && !screen.contains(".."), "{screen}");
            assert!(screen.to_lowercase().contains("allowed"), "{screen}");
        }
    }
}
