//! The reasons that the coach can give for a move, and their wording. `explain` picks among them.

use tictactoe::{Mark, Square};

use crate::coach::Term;
use crate::coach::chance::{Chance, Estimate};
use crate::coach::tactics::defence::ForbiddenBlock;
use crate::coach::tactics::finish::{BoardCount, Finish};
use crate::coach::tactics::shape::{Pattern, Shape};
use crate::text::words::{Wording, any_of, number_word};

/// Why a move is good, in the game's own terms. Each reason reads as what follows "It".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The move ends the game with a win.
    Wins,
    /// The move ends a game of Ultimate that the count of small boards decides, for either player.
    EndsInACount(BoardCount),
    /// The move leaves a four that X may not block, and so wins.
    ForcesAFoul(ForbiddenBlock),
    /// The move is proven to win, in so many of the mover's own moves if that is known. The line that
    /// the search expects has this finish, though another defence may lose in another way.
    HeadsFor { finish: Finish, moves: Option<u16> },
    /// The move is proven to win, and leaves two ways to complete a line.
    MakesTwoThreats,
    /// The move is proven to win in so many of the mover's own moves. It makes the shape `opener`.
    WinsIn { moves: u16, opener: Option<Shape> },
    /// The move is proven to win, though not how soon. It makes the shape `opener`.
    StartsAForcedWin { opener: Option<Shape> },
    /// The opponent could win on this square. On the smallest boards their shape has no name.
    Blocks(Option<Shape>),
    /// The opponent's four could now only become a five that is blocked at both ends.
    BlocksTheFarEnd(Shape),
    /// Every move loses, because the one block of the opponent's four is forbidden.
    MayNotBlock(ForbiddenBlock),
    /// The move is proven to draw, and another would let the opponent make two threats.
    StopsAFork,
    /// The move is proven to draw, and no move does better.
    HoldsTheDraw,
    /// The move is proven to draw, but the position is not: another move may win.
    DrawsButMayMissAWin,
    /// Every move is proven to lose, and none lasts longer than this one.
    LosesLatest,
    /// Every move is proven to lose, and equally soon.
    Hopeless,
    /// Every move is proven to lose, none later than this one, and the line that the search expects
    /// ends in a count of small boards.
    HeadsForALostCount,
    /// The move does something on a board with long lines, such as gomoku's.
    OnLongLines(LineReason),
    /// The move does something in Ultimate.
    InUltimate(BoardReason),
    /// There is nothing to name but the search's estimate.
    Scores(Estimate),
    /// There is not even an estimate.
    BestGuess,
}

/// What a move can be seen to do on a board with long lines. Here a *fork* is a move that makes a
/// four or an open three in each of two directions, or a four that can be completed in two ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineReason {
    /// The move opens the game, so far from the edges that none cuts a line through it short.
    HasRoom,
    /// The move is next to the opponent's mark on `neighbour`, which can then be in no open three
    /// along the line through both.
    HemsIn {
        neighbour: Square,
        open_three: Shape,
    },
    MakesAFork,
    /// The move makes a four, and the opponent loses at once unless they play on `block`. In caro
    /// there may be one other square that would do.
    ForcesABlock {
        four: Shape,
        block: Square,
        other_block: Option<Square>,
    },
    /// The move makes so many open shapes, each in its own direction.
    Makes {
        shape: Shape,
        count: u8,
    },
    /// The move closes so many of the opponent's open shapes, each in its own direction.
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
    /// So many of the opponent's replies would let the mover win a small board.
    LeavesBadReplies { bad: u8, replies: u8 },
    /// The reply cannot win a small board, as it could after other moves.
    GivesNoBoard(Careless),
    /// The reply is bound to one small board, as it would not be after other moves.
    GivesNoFreeChoice(Careless),
    /// The reply cannot block one of the mover's threats, as it could after other moves.
    GivesNoBlock(Careless),
    /// The reply cannot make a threat or win a small board, as it could after other moves.
    GivesNoThreat(Careless),
    /// The square is on so many lines that the mover can still complete. No legal move is on more,
    /// and at least half are on fewer.
    IsOnMostLines(u8),
    /// The move blocks a line that the opponent has begun, with their mark on this square.
    SpoilsALine(Square),
}

/// The other moves that would give the opponent something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Careless {
    /// One of those moves.
    pub example: Square,
    pub count: u8,
}

impl Reason {
    /// Whether the reason names no proof, no expected gain and nothing that the board shows.
    pub fn is_only_a_guess(self) -> bool {
        matches!(self, Self::Scores(_) | Self::BestGuess)
    }

    /// Returns the term that the wording uses. None uses two, so one line can explain it.
    pub fn term(self) -> Option<Term> {
        match self {
            Self::WinsIn { opener, .. } | Self::StartsAForcedWin { opener } => {
                opener.map(Term::Shape)
            }
            Self::Blocks(shape) => shape.map(Term::Shape),
            Self::BlocksTheFarEnd(four) => Some(Term::Shape(four)),
            Self::ForcesAFoul(_)
            | Self::MayNotBlock(_)
            | Self::HeadsFor { finish: Finish::ForcedFoul(_), .. } => Some(Term::Foul),
            Self::StopsAFork => Some(Term::Fork),
            Self::OnLongLines(reason) => reason.term(),
            Self::InUltimate(reason) => reason.term(),
            _ => None,
        }
    }

    /// Words the reason for a move of `mover`'s. With "It" before it, the short wording fits 20
    /// columns.
    pub fn wording(self, mover: Mark) -> Wording {
        let opponent = mover.opponent();
        match self {
            Self::Wins => Wording::same("wins"),
            Self::EndsInACount(count) => {
                let result = if count.winner == mover { "wins" } else { "loses" };
                Wording::new(
                    format!("{result} on the count of small boards, {count}"),
                    format!("{result} {count}"),
                )
            }
            Self::ForcesAFoul(block) => Wording::new(
                format!(
                    "forces a foul: {opponent}'s only block, {}, would be {}",
                    block.square,
                    block.foul_with_article()
                ),
                "forces a foul",
            ),
            Self::HeadsFor { finish, moves } => heading_for(finish, moves),
            Self::MakesTwoThreats => Wording::new(
                format!("makes two threats, and {opponent} can block only one"),
                "makes two threats",
            ),
            Self::WinsIn { moves, opener } => starting_with(format!("wins in {moves}"), opener),
            Self::StartsAForcedWin { opener } => starting_with("forces a win".into(), opener),
            Self::Blocks(None) => {
                Wording::new(format!("blocks the square where {opponent} could win"), "blocks")
            }
            Self::Blocks(Some(four)) => {
                let blocks = format!("blocks {}", four.with_article());
                Wording::new(format!("{blocks} before {opponent} can complete it"), blocks)
            }
            Self::BlocksTheFarEnd(four) => Wording::new(
                format!("blocks the far end of {}, so it cannot win", four.with_article()),
                "blocks a far end",
            ),
            Self::MayNotBlock(block) => Wording::new(
                format!(
                    "loses, as the block at {} would be a foul: {}",
                    block.square,
                    block.foul_with_article()
                ),
                "is lost to a foul",
            ),
            Self::StopsAFork => Wording::same("stops a fork"),
            Self::HoldsTheDraw => Wording::same("holds the draw"),
            Self::DrawsButMayMissAWin => {
                Wording::new("draws, though another move may win", "may miss a win")
            }
            Self::LosesLatest => {
                Wording::new("holds out longest, though every move loses", "holds out longest")
            }
            Self::Hopeless => Wording::new("loses, but so does every move", "is lost anyway"),
            Self::HeadsForALostCount => Wording::new(
                "loses like every move, likely on the count of small boards",
                "is lost anyway",
            ),
            Self::OnLongLines(reason) => reason.wording(mover),
            Self::InUltimate(reason) => reason.wording(mover),
            Self::Scores(estimate) => {
                let chance = Chance::Estimated(estimate);
                Wording::new(format!("looks best; {mover}'s chance is {chance}"), "looks best")
            }
            Self::BestGuess => Wording::same("is only a guess"),
        }
    }
}

/// Words a win together with the shape that begins it: `wins in 4, starting with an open three`.
fn starting_with(wins: String, opener: Option<Shape>) -> Wording {
    match opener {
        Some(shape) => {
            Wording::new(format!("{wins}, starting with {}", shape.with_article()), wins)
        }
        None => Wording::same(wins),
    }
}

/// Words a win together with the way that it is expected to end.
fn heading_for(finish: Finish, moves: Option<u16>) -> Wording {
    let wins = match moves {
        Some(moves) => format!("wins in {moves}"),
        None => "forces a win".to_owned(),
    };
    let how = match finish {
        Finish::MostBoards(_) => "on the count of small boards".to_owned(),
        Finish::ForcedFoul(block) => format!("by forcing a foul at {}", block.square),
    };
    Wording::new(format!("{wins}, likely {how}"), wins)
}

impl LineReason {
    fn term(self) -> Option<Term> {
        match self {
            Self::HasRoom => None,
            Self::MakesAFork | Self::PreventsAFork(_) | Self::PreparesAFork(_) => Some(Term::Fork),
            Self::ForcesABlock { four: shape, .. }
            | Self::HemsIn { open_three: shape, .. }
            | Self::Makes { shape, .. }
            | Self::Blocks { shape, .. }
            | Self::BlocksAndMakes(shape) => Some(Term::Shape(shape)),
        }
    }

    fn wording(self, mover: Mark) -> Wording {
        let opponent = mover.opponent();
        match self {
            Self::HasRoom => Wording::new(
                "stays clear of the edges, so lines have room on every side",
                "has room to grow",
            ),
            Self::HemsIn { neighbour, open_three } => Wording::new(
                format!(
                    "sits next to {neighbour}, so {opponent} cannot build {} on that line",
                    open_three.with_article()
                ),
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
                let prospect = match (shape.pattern, count) {
                    (Pattern::OpenTwo, 1) => "one move short of a threat".into(),
                    (Pattern::OpenTwo, _) => "each one move short of a threat".into(),
                    _ => format!("which wins if {opponent} ignores it"),
                };
                let long = format!("makes {}, {prospect}", some_of(shape, count));
                Wording::new(long, format!("makes {shape}"))
            }
            Self::Blocks { shape, count } => {
                let danger = match (shape.pattern, count) {
                    (Pattern::OpenTwo, 1) => "turn it into a threat",
                    (Pattern::OpenTwo, _) => "turn them into threats",
                    (_, 1) => "win with it",
                    (_, _) => "win with them",
                };
                let long =
                    format!("blocks {} before {opponent} can {danger}", some_of(shape, count));
                Wording::new(long, format!("blocks {shape}"))
            }
            Self::BlocksAndMakes(shape) => Wording::new(
                format!("blocks {opponent}'s {shape}, and makes one for {mover} too"),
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

impl BoardReason {
    fn term(self) -> Option<Term> {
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

    fn wording(self, mover: Mark) -> Wording {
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

impl Careless {
    /// Sets a move apart from the careless ones: `unlike E4 and 2 more`.
    fn contrast(self) -> String {
        let Self { example, count } = self;
        match count - 1 {
            0 => format!("unlike {example}"),
            1 => format!("unlike {example} and one more"),
            others => format!("unlike {example} and {others} more"),
        }
    }
}
