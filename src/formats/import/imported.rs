//! The result of an import: a legal game, with its players' names and its ending.

use tictactoe::{Game, Mark, Square};

use super::names::{Names, WrittenName};
use super::note::Note;
use crate::play::GameRecord;
use crate::text::conclusion::{Conclusion, ForbiddenMove};

/// A legal game that was parsed from text. It may have begun from a position, and not from an empty
/// board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    pub game: Game,
    /// This many of the first moves were given as a position or a set opening, and are not judged.
    pub set_up: usize,
    pub names: Names,
    /// How the game ended, on the board or off it, or `None` if it is unfinished.
    pub ending: Option<Conclusion>,
    /// The forbidden move that follows those of `game`, if X lost by one.
    pub foul: Option<ForbiddenMove>,
    pub notes: Vec<Note>,
}

impl Imported {
    /// Returns every move that was played, even a forbidden one.
    pub fn moves(&self) -> Vec<Square> {
        let legal_moves = self.game.moves().iter().copied();
        legal_moves.chain(self.foul.map(|foul| foul.square)).collect()
    }

    /// Returns the ending, unless the board shows it.
    pub fn ending_off_the_board(&self) -> Option<Conclusion> {
        self.ending.filter(|_| self.game.outcome().is_none())
    }
}

impl From<Game> for Imported {
    fn from(game: Game) -> Self {
        Self {
            ending: Conclusion::on_board(&game),
            game,
            set_up: 0,
            names: Names::default(),
            foul: None,
            notes: Vec::new(),
        }
    }
}

impl From<&GameRecord> for Imported {
    fn from(record: &GameRecord) -> Self {
        let name_of = |mark| {
            let name = record.names[record.seat_of(mark)].as_ref()?;
            WrittenName::new(&name.to_string())
        };
        Self {
            game: record.game.clone(),
            set_up: record.opening_stones(),
            names: Names { x: name_of(Mark::X), o: name_of(Mark::O) },
            ending: record.decision.map(Conclusion::from).or(Conclusion::on_board(&record.game)),
            foul: None,
            notes: Vec::new(),
        }
    }
}
