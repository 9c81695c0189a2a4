//! The reasons for a move on a board with long lines, such as gomoku's, and their wording.

use tictactoe::{Mark, Square};

use crate::coach::tactics::shape::{Pattern, Shape};
use crate::coach::{Listener, Term};
use crate::text::words::{Wording, any_of, number_word};

/// What a move can be seen to do on a board with long lines. Here a *fork* is a move that makes a
/// four or an open three in each of two directions, or a four that can be completed in two ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineReason {
    /// The move opens the game, so far from the edges that none cuts a line through it short.
    HasRoom,
    /// The move is next to the opponent's mark on this square, on a line that the mark could use.
    HemsIn(Square),
    MakesAFork,
    /// The move makes a four, and the opponent loses at once unless they play on `block`. In caro
    /// there may be one other square that would do.
    ForcesABlock {
        four: Shape,
        block: Square,
        other_block: Option<Square>,
    },
    /// The move makes `count` open shapes, each in its own direction.
    Makes {
        shape: Shape,
        count: u8,
    },
    /// The move closes `count` of the opponent's open shapes, each in its own direction.
    Blocks {
        shape: Shape,
        count: u8,
    },
    /// The move closes an open shape of the opponent's, and makes the same shape for the mover.
    BlocksAndMakes(Shape),
    /// The opponent had a fork on this square, and has none there after the move.
    PreventsAFork(Square),
    /// The mover had no fork on this square, and has one there after the move.
    PreparesAFork(Square),
}

impl LineReason {
    pub(super) fn term(self) -> Option<Term> {
        match self {
            Self::HasRoom | Self::HemsIn(_) => None,
            Self::MakesAFork | Self::PreventsAFork(_) | Self::PreparesAFork(_) => Some(Term::Fork),
            Self::ForcesABlock { four: shape, .. }
            | Self::Makes { shape, .. }
            | Self::Blocks { shape, .. }
            | Self::BlocksAndMakes(shape) => Some(Term::Shape(shape)),
        }
    }

    pub(super) fn wording(self, mark: Mark, listener: Listener) -> Wording {
        let mover = listener.name_for(mark);
        let opponent = listener.name_for(mark.opponent());
        let [movers, opponents] = [mover.possessive(), opponent.possessive()];
        match self {
            Self::HasRoom => Wording::new(
                format!("starts away from the edges, so {movers} lines have room to grow"),
                "has room to grow",
            ),
            Self::HemsIn(neighbour) => Wording::new(
                format!("crowds {opponents} mark at {neighbour}, leaving it less room to grow"),
                format!("hinders {neighbour}"),
            ),
            Self::MakesAFork => Wording::new(
                format!("makes a fork, and {opponent} cannot block both threats"),
                "makes a fork",
            ),
            Self::ForcesABlock { four, block, other_block } => {
                let blocks: Vec<Square> = std::iter::once(block).chain(other_block).collect();
                let block = any_of(&blocks);
                let makes = format!("makes {}", four.with_article());
                Wording::new(format!("{makes}, so {opponent} must block at {block}"), makes)
            }
            Self::Makes { shape, count } => {
                let shapes = some_of(shape, count);
                let long = match shape.pattern {
                    Pattern::OpenTwo => format!("gives {mover} {shapes} to build on"),
                    _ => format!("makes {shapes}, which {opponent} must answer"),
                };
                Wording::new(long, format!("makes {shape}"))
            }
            Self::Blocks { shape, count } => {
                let long = match (shape.pattern, count) {
                    (Pattern::OpenTwo, 1) => {
                        format!("blocks {opponents} {shape} before it becomes a threat")
                    }
                    (_, 1) => format!("blocks {opponents} {shape}, which would soon win"),
                    _ => format!("blocks {opponents} {} at once", some_of(shape, count)),
                };
                Wording::new(long, format!("blocks {shape}"))
            }
            Self::BlocksAndMakes(shape) => Wording::new(
                format!("blocks {opponents} {shape}, and makes one of {movers} own"),
                format!("blocks {shape}"),
            ),
            Self::PreventsAFork(square) => Wording::new(
                format!("stops {opponent} from making a fork at {square}"),
                "stops a fork",
            ),
            Self::PreparesAFork(square) => {
                Wording::new(format!("prepares a fork at {square}"), "prepares a fork")
            }
        }
    }
}

/// Counts shapes in words: `an open two`, `three open twos`.
fn some_of(shape: Shape, count: u8) -> String {
    if count == 1 {
        return shape.with_article();
    }
    let ending = if shape.to_string().ends_with('x') { "es" } else { "s" };
    format!("{} {shape}{ending}", number_word(count))
}
