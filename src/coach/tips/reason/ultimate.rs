//! The reasons for a move in Ultimate, and their wording.

use tictactoe::{Mark, Square};

use crate::coach::Term;
use crate::text::words::Wording;

/// What a move does in Ultimate. A *threat* is a line on a small board that lacks one mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardReason {
    /// The move wins its small board.
    Takes,
    /// The move takes away the opponent's only way to win its small board at once.
    Saves,
    /// The move makes a new threat on its small board, to be carried out on this square.
    Threatens(Square),
    /// In the line that the search expects, the mover soon wins a small board on this square, and
    /// the opponent wins none. That is no proof.
    ExpectsABoard(Square),
    /// In the line that the search expects, the opponent's `reply` gains nothing, and the mover
    /// then makes a threat on the square `follow_up`. That is no proof.
    ExpectsAThreat { reply: Square, follow_up: Square },
    /// Of the opponent's `replies`, `bad` would let the mover win a small board.
    LeavesBadReplies { bad: u8, replies: u8 },
    /// The reply cannot win a small board, as it could after other moves.
    GivesNoBoard(CarelessMoves),
    /// The reply is bound to one small board, as it would not be after other moves.
    GivesNoFreeChoice(CarelessMoves),
    /// The reply cannot block one of the mover's threats, as it could after other moves.
    GivesNoBlock(CarelessMoves),
    /// The reply cannot make a threat or win a small board, as it could after other moves.
    GivesNoThreat(CarelessMoves),
    /// The square is on this many lines that the mover can still complete. No legal move is on
    /// more, and at least half are on fewer.
    IsOnMostLines(u8),
    /// The move blocks a line that the opponent has begun, with their mark on this square.
    SpoilsALine(Square),
}

/// The other moves that would give the opponent something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CarelessMoves {
    /// One of those moves.
    pub example: Square,
    pub count: u8,
}

impl BoardReason {
    pub(super) fn term(self) -> Option<Term> {
        match self {
            Self::Saves
            | Self::Threatens(_)
            | Self::ExpectsAThreat { .. }
            | Self::GivesNoBlock(_)
            | Self::GivesNoThreat(_) => Some(Term::Threat),
            Self::GivesNoFreeChoice(_) => Some(Term::FreeChoice),
            _ => None,
        }
    }

    pub(super) fn wording(self, mover: Mark) -> Wording {
        let opponent = mover.opponent();
        match self {
            Self::Takes => Wording::new("wins this small board", "wins this board"),
            Self::Saves => Wording::new(
                format!("blocks {opponent}'s threat to win this small board"),
                "blocks a threat",
            ),
            Self::Threatens(square) => Wording::new(
                format!("makes a threat to win this small board at {square}"),
                "makes a threat",
            ),
            Self::ExpectsABoard(square) => Wording::new(
                format!("is likely to let {mover} take a small board soon, at {square}"),
                "may win a board",
            ),
            Self::ExpectsAThreat { reply, follow_up } => Wording::new(
                format!("prepares a threat at {follow_up}, after the likely reply {reply}"),
                "plans a threat",
            ),
            Self::LeavesBadReplies { bad, replies } => {
                let which = if bad == replies {
                    "any reply".into()
                } else {
                    format!("{bad} of the {replies} replies")
                };
                let long =
                    format!("sends {opponent} where {which} would give {mover} a small board");
                Wording::new(long, "sets a trap")
            }
            Self::GivesNoBoard(careless) => Wording::new(
                format!("keeps {opponent} from winning a board, {}", careless.contrast()),
                "gives no board",
            ),
            Self::GivesNoFreeChoice(careless) => Wording::new(
                format!("gives {opponent} no free choice, {}", careless.contrast()),
                "gives no choice",
            ),
            Self::GivesNoBlock(careless) => Wording::new(
                format!("keeps {opponent} from blocking {mover}'s threat, {}", careless.contrast()),
                "guards a threat",
            ),
            Self::SpoilsALine(begun_at) => Wording::new(
                format!("blocks a line that {opponent} has begun at {begun_at}"),
                "blocks a line",
            ),
            Self::GivesNoThreat(careless) => Wording::new(
                format!("keeps {opponent} from making a threat, {}", careless.contrast()),
                "allows no threat",
            ),
            Self::IsOnMostLines(lines) => Wording::new(
                format!("gives {mover} the most ways to win this small board: {lines} lines"),
                format!("is on {lines} lines"),
            ),
        }
    }
}

impl CarelessMoves {
    /// Contrasts a move with the careless ones: `unlike E4 and 2 more`.
    fn contrast(self) -> String {
        let Self { example, count } = self;
        match count - 1 {
            0 => format!("unlike {example}"),
            1 => format!("unlike {example} and one more"),
            others => format!("unlike {example} and {others} more"),
        }
    }
}
