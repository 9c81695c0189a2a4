//! The reasons for a move in Ultimate, and their wording.

use tictactoe::Mark;

use crate::coach::tactics::large_board::Stake;
use crate::coach::{Listener, Term};
use crate::play::SmallBoard;
use crate::text::small_boards::name_of_board;
use crate::text::words::Wording;

/// What a move does in Ultimate. A *threat* is a line on a small board that lacks one mark. Each
/// [`Stake`] is that of the board beside it, before the move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardReason {
    /// The move wins this small board.
    Takes(SmallBoard, Option<Stake>),
    /// The move blocks a threat of the opponent's on this small board.
    Saves(SmallBoard, Option<Stake>),
    /// The move makes a new threat on this small board.
    Threatens(SmallBoard, Option<Stake>),
    /// In the line that the search expects, the mover soon wins this small board, and the opponent
    /// wins none. That is no proof.
    ExpectsABoard(SmallBoard, Option<Stake>),
    /// The move sends the reply to this board, where many moves let the mover win a small board.
    SetsATrap(SmallBoard, BadReplies),
    /// The reply cannot be on this board, as it could after another move.
    KeepsOut(SmallBoard, Stake),
    /// The reply cannot win a small board. After another move, it could win this one.
    GivesNoBoard(SmallBoard),
    /// The reply cannot block a threat. After another move, it could block one on this board.
    GuardsAThreat(SmallBoard, Option<Stake>),
    /// The move sends the reply to this board, which is on no line that anyone can complete.
    WastesTheReply(SmallBoard),
    /// The move sends the reply to this board, and another move would give a free choice.
    GivesNoFreeChoice(SmallBoard),
    /// The move sends the reply to this board. No threat can be made there, as one could elsewhere.
    GivesNoThreat(SmallBoard),
    /// The move is the mover's first on this board, which is worth something to them.
    GetsAFoothold(SmallBoard, Stake),
}

/// How many of the replies walk into a trap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadReplies {
    All,
    Most,
}

impl BoardReason {
    /// Whether the move blocks a threat that would win the game.
    pub fn saves_the_game(self, mover: Mark) -> bool {
        matches!(self, Self::Saves(_, Some(Stake::Game(mark))) if mark != mover)
    }

    /// Returns what the board that the reason names is worth, if the reason says.
    pub fn stake(self) -> Option<Stake> {
        match self {
            Self::Takes(_, stake)
            | Self::Saves(_, stake)
            | Self::Threatens(_, stake)
            | Self::ExpectsABoard(_, stake)
            | Self::GuardsAThreat(_, stake) => stake,
            Self::KeepsOut(_, stake) | Self::GetsAFoothold(_, stake) => Some(stake),
            _ => None,
        }
    }

    pub(super) fn term(self) -> Option<Term> {
        match self {
            Self::Saves(..) | Self::Threatens(..) | Self::GuardsAThreat(..) => Some(Term::Threat),
            Self::GivesNoFreeChoice(_) => Some(Term::FreeChoice),
            _ => None,
        }
    }

    pub(super) fn wording(self, mark: Mark, listener: Listener) -> Wording {
        let mover = listener.name_for(mark);
        let opponent = listener.name_for(mark.opponent());
        let described = |board, stake| board_with_stake(board, stake, listener);
        let sends = |board| format!("sends {opponent} to {}", name_of_board(board));
        match self {
            Self::Takes(board, stake) => {
                Wording::new(taking(board, stake, mark, listener), "wins this board")
            }
            Self::Saves(board, stake) => Wording::new(
                format!("blocks {} threat in {}", opponent.possessive(), described(board, stake)),
                "blocks a threat",
            ),
            Self::Threatens(board, stake) => Wording::new(
                format!("threatens to win {}", described(board, stake)),
                "makes a threat",
            ),
            Self::ExpectsABoard(board, stake) => Wording::new(
                format!("is likely to get {mover} {}", described(board, stake)),
                "may win a board",
            ),
            Self::SetsATrap(board, bad_replies) => {
                let replies_let = match bad_replies {
                    BadReplies::All => "every reply lets",
                    BadReplies::Most => "most replies let",
                };
                let long = format!("{}, where {replies_let} {mover} win a board", sends(board));
                Wording::new(long, "sets a trap")
            }
            Self::KeepsOut(board, stake) => Wording::new(
                format!("keeps {opponent} out of {}", described(board, Some(stake))),
                format!("keeps {opponent} out"),
            ),
            Self::GivesNoBoard(board) => Wording::new(
                format!(
                    "keeps {opponent} out of {}, which {opponent} could win with one move",
                    name_of_board(board)
                ),
                "gives no board",
            ),
            Self::GuardsAThreat(board, stake) => Wording::new(
                format!(
                    "keeps {opponent} away from {} threat in {}",
                    mover.possessive(),
                    described(board, stake)
                ),
                "guards a threat",
            ),
            Self::WastesTheReply(board) => Wording::new(
                format!("{}, which no longer matters to either side", sends(board)),
                format!("wastes {} move", opponent.possessive()),
            ),
            Self::GivesNoFreeChoice(board) => Wording::new(
                format!("{}, instead of giving {opponent} a free choice", sends(board)),
                "gives no choice",
            ),
            Self::GivesNoThreat(board) => Wording::new(
                format!("{}, where {opponent} cannot get two in a row yet", sends(board)),
                "allows no threat",
            ),
            Self::GetsAFoothold(board, stake) => Wording::new(
                format!("gives {mover} a start in {}", described(board, Some(stake))),
                "starts a board",
            ),
        }
    }
}

/// Names a board, and says why it matters: `the centre board, which O needs for a diagonal`.
fn board_with_stake(board: SmallBoard, stake: Option<Stake>, listener: Listener) -> String {
    let board = name_of_board(board);
    let needs = |mark| listener.name_for(mark).with_verb("need");
    match stake {
        Some(Stake::Game(mark)) => format!("{board}, which {} to win the game", needs(mark)),
        Some(Stake::Line { mark, line, .. }) => {
            format!("{board}, which {} for {line}", needs(mark))
        }
        Some(Stake::Centre) => format!("{board}, which is on the most lines of boards"),
        None => board,
    }
}

/// Says that `mover` wins a board, and what that changes on the large board.
fn taking(board: SmallBoard, stake: Option<Stake>, mover: Mark, listener: Listener) -> String {
    let name = name_of_board(board);
    let opponent = listener.name_for(mover.opponent());
    match stake {
        Some(Stake::Line { mark, line, third }) if mark == mover => {
            let needs = listener.name_for(mover).with_verb("need");
            format!("wins {name}, so {needs} only {} for {line}", name_of_board(third))
        }
        Some(Stake::Line { line, .. }) => {
            format!("wins {name}, which {opponent} needed for {line}")
        }
        // With the game at stake for the mover, the move would have been explained as a win.
        Some(Stake::Game(_)) => format!("wins {name}, which {opponent} needed to win the game"),
        Some(Stake::Centre) | None => format!("wins {}", board_with_stake(board, stake, listener)),
    }
}
