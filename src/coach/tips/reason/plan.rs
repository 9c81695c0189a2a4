//! The idea behind a forced win, and its wording.

use std::fmt;

use tictactoe::{Mark, Square};

use crate::coach::tactics::large_board::BoardLine;
use crate::coach::tactics::shape::Shape;
use crate::coach::{Finish, Listener, Term};
use crate::play::SmallBoard;
use crate::text::small_boards::{name_of_board, names_of_boards};

/// How a proven win is brought about. Whatever comes from the line that the search expects is
/// worded as likely, because another defence may lose in another way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// The move makes two threats at once.
    Fork,
    /// The move makes the threat `first`, if any, and the expected line has a fork on `fork`.
    BuildsAFork { first: Option<Threat>, fork: Square },
    /// The move makes this threat, and no more is known.
    StartsWith(Threat),
    /// The expected line ends by a count of small boards, or by a forced foul.
    Finish(Finish),
    /// In misere, the opponent will have to complete a line.
    LeavesNoSafeSquare,
    /// In Ultimate, every reply lets the mover win this board, and with it the game.
    TakesTheLastBoard(SmallBoard),
    /// In Ultimate, the expected line wins with this line of boards. `needed` holds those of its
    /// boards that the mover has yet to win.
    CompletesALine { line: BoardLine, needed: [Option<SmallBoard>; 3] },
}

/// Something that wins unless the opponent answers it. `Display` writes its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    Shape(Shape),
    /// A line that lacks one mark, on a board too small for that to have a name.
    Unnamed,
}

impl Plan {
    pub(super) fn term(self) -> Option<Term> {
        match self {
            Self::BuildsAFork { first: Some(Threat::Shape(shape)), .. }
            | Self::StartsWith(Threat::Shape(shape)) => Some(Term::Shape(shape)),
            Self::Fork | Self::BuildsAFork { .. } => Some(Term::Fork),
            Self::Finish(Finish::ForcedFoul(_)) => Some(Term::Foul),
            _ => None,
        }
    }

    /// Adds the idea to `wins`, which is `wins in 4` or `forces a win`.
    pub(super) fn describe(self, wins: &str, mark: Mark, listener: Listener) -> String {
        let mover = listener.name_for(mark);
        let opponent = listener.name_for(mark.opponent());
        match self {
            Self::Fork => format!("{wins} with a fork, as {opponent} cannot block both threats"),
            Self::BuildsAFork { first: None, fork } => {
                format!("{wins} by preparing a fork, likely at {fork}")
            }
            Self::BuildsAFork { first: Some(threat), fork } => {
                // Only one term is explained at a time, so beside a shape the fork is spelled out.
                let aim = if threat == Threat::Unnamed { "a fork" } else { "two threats at once" };
                let prepares = mover.with_verb("prepare");
                format!(
                    "{wins}, as this {threat} keeps {opponent} busy while {prepares} {aim}, \
                     likely at {fork}"
                )
            }
            Self::StartsWith(threat) => format!("{wins}, starting with {}", threat.with_article()),
            Self::Finish(Finish::MostBoards(_)) => {
                format!("{wins}, likely by ending with more small boards")
            }
            Self::Finish(Finish::ForcedFoul(block)) => {
                format!("{wins}, likely by forcing a foul at {}", block.square)
            }
            Self::LeavesNoSafeSquare => {
                format!("{wins}, as {opponent} will run out of safe squares")
            }
            Self::TakesTheLastBoard(board) => format!(
                "{wins}, as {mover} can take {} for three boards in a row, whatever {}",
                name_of_board(board),
                opponent.with_verb("play")
            ),
            Self::CompletesALine { line, needed: [Some(_), Some(_), Some(_)] } => {
                format!("{wins}, likely by taking all three boards of {line}")
            }
            Self::CompletesALine { line, needed } => {
                let boards: Vec<SmallBoard> = needed.into_iter().flatten().collect();
                format!("{wins}, likely by taking {} for {line}", names_of_boards(&boards))
            }
        }
    }
}

impl Threat {
    /// Returns the threat's name after its article: `a four`, `a threat`.
    pub fn with_article(self) -> String {
        match self {
            Self::Shape(shape) => shape.with_article(),
            Self::Unnamed => format!("a {self}"),
        }
    }
}

impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape(shape) => shape.fmt(f),
            Self::Unnamed => f.write_str("threat"),
        }
    }
}
