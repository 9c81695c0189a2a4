//! The engine of the `tictactoe` terminal game: rules, CPU opponents and analysis.
//!
//! Play a game. A refused move says why and changes nothing:
//!
//! ```
//! use tictactoe::{Game, Mark, Outcome, Rules};
//!
//! let mut game = Game::new(Rules::CLASSIC);
//! for square in ["a1", "a2", "b1", "b2"] {
//!     game.play(square.parse()?)?;
//! }
//! assert_eq!(game.play("b2".parse()?).unwrap_err().to_string(), "B2 is taken");
//!
//! game.play("c1".parse()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Let the CPU play both sides:
//!
//! ```
//! use tictactoe::{Budget, Game, Level, Outcome, Rules, cpu_move};
//!
//! let mut game = Game::new(Rules::CLASSIC);
//! let seed = 7;
//! while let Some(square) = cpu_move(&game, Level::Hard, seed, &Budget::default()) {
//!     game.play(square)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Ask what a position is worth, on any board:
//!
//! ```
//! use tictactoe::{Budget, Game, Mark, Outcome, analyze};
//!
//! let game = Game::new("4x3k3".parse()?);
//! let analysis = analyze(&game, &Budget::default());
//! assert_eq!(analysis.value().map(|value| value.outcome()), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;

pub use engine::analysis::{Analysis, Forced, Value, analyze, solve};
pub use engine::cpu::{Level, ParseLevelError, Rung, Swap2Move, cpu_move};
pub use engine::game::{
    FiveRule, Foul, Game, Mark, MoveError, Outcome, ParseSquareError, Rules, RulesError, Square,
    StartError, StartPosition, Stones, Swap2, Swap2Choice, Swap2Stage,
};
// Only the `train` binary uses this module, so it is no part of the stable API.
#[cfg(feature = "train")]
#[doc(hidden)]
pub use engine::train;
pub use engine::{Budget, Engine};
