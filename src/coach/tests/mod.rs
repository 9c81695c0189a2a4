//! The coach's claims, checked against full solves and against naive referees that share no code
//! with it.

mod claims;
mod classic;
mod hints;
mod large_boards;
pub(super) mod lines_of_boards;
mod long_lines;
mod puzzles;
#[path = "../../../tests/engine/random_start.rs"]
mod random_start;
mod referee;
mod reviews;
mod teaching;
mod ultimate;
mod variants;
mod wording;

use tictactoe::{Budget, Engine, Game, Mark};

use super::testing::review_from;
use super::{Advice, Listener, Tip};

fn advice(game: &Game, budget: &Budget) -> Advice {
    Advice::new(&mut Engine::default(), game, budget)
}

/// The most characters in a tip, which is four lines of the coach's panel in the usual window.
const LONGEST_TIP: usize = 112;

/// Checks a tip for every listener. It fits the coach's panel and, shortened, one line of the
/// smallest window. It calls the listener "you", and never by their mark.
#[track_caller]
fn assert_reads_well(tip: &Tip) {
    for listener in [Listener::Onlooker, Listener::Player(Mark::X), Listener::Player(Mark::O)] {
        let short = format!("It {}", tip.why(listener).short);
        let long = tip.told_to(listener);
        assert!(short.len() <= 20, "{short}");
        assert!(long.len() <= LONGEST_TIP, "{long}");
        assert!(!long.contains('-'), "a board is named by its corners in {long}");

        let wrong_names = match listener {
            Listener::Player(mark) => vec![mark.to_string()],
            Listener::Onlooker => vec!["you".to_owned(), "your".to_owned()],
        };
        let mut words = long.split(|sign: char| !sign.is_alphanumeric());
        assert!(!words.any(|word| wrong_names.iter().any(|name| name == word)), "{long}");
    }
}
