//! A review in words, for the full screen and for plain mode. This file comments on single
//! moves.

mod whole_game;

use tictactoe::{Game, Square};

use crate::coach::tactics::defence::ForbiddenBlock;
use crate::coach::tips::reason::{BoardReason, LineReason, Reason};
use crate::coach::{Chance, Finish, JudgedMove, Listener, Review, Term, Tip};
use crate::play::SmallBoard;
use crate::text::small_boards::name_of_board;
use crate::text::words::{Wording, any_of, capitalized, joined};
pub use whole_game::{ending, players, summary, turning_point};

/// The most alternatives to a move that are named in the long wording, and in the short one.
const MOST_NAMED: usize = 4;
const MOST_NAMED_IN_SHORT: usize = 3;

/// A comment on a move other than the one played.
pub struct Remark<'a> {
    pub words: Wording,
    /// The tip whose reason the words give, if they give one.
    pub tip: Option<&'a Tip>,
}

impl Remark<'_> {
    pub fn term(&self) -> Option<Term> {
        self.tip?.reason.term()
    }
}

/// Describes the move with this index. The words follow the move's name, or "It": `is a blunder`.
pub fn judgement(
    review: &Review,
    index: usize,
    judged: &JudgedMove,
    listener: Listener,
) -> Wording {
    if let Some(foul) = review.foul_at(index) {
        return Wording::new(format!("is forbidden ({}), and loses", foul.kind), "is a foul");
    }
    let game = &review.game;
    if let Some(reason) = special_rule_at_work(game, index, judged) {
        return reason.wording(judged.mover, listener);
    }
    let ends_the_game = index + 1 == game.moves().len() && game.outcome().is_some();
    if ends_the_game && judged.after == Chance::Win {
        return Wording::same("wins");
    }
    if judged.after == Chance::Loss && judged.better.is_some() {
        return losing_effect(&game.rewound_to(index + 1), judged, listener);
    }
    proven_effect(judged).unwrap_or_else(|| estimated_effect(judged))
}

/// Describes a move that is proven to lose where another was better, with what it leads to. `after`
/// is the position that the move leaves.
fn losing_effect(after: &Game, judged: &JudgedMove, listener: Listener) -> Wording {
    let effect = proven_effect(judged).unwrap_or_else(|| Wording::same("loses"));
    let Some(opponent) = after.to_move() else {
        return effect;
    };
    let opponent = listener.name_for(opponent);
    let consequence = match SmallBoard::open(after)[..] {
        [] => format!("lets {opponent} force a win"),
        [board] => {
            let forces = opponent.with_verb("force");
            format!("sends {opponent} to {}, where {forces} a win", name_of_board(board))
        }
        _ => format!("lets {opponent} choose any board, and force a win"),
    };
    Wording::new(format!("{}: it {consequence}", effect.long), effect.short)
}

/// Explains a move that decides the game by a foul or by a count of boards, neither of which can be
/// seen as a line. A move that threw a result away returns `None`, so that it is reported as the
/// mistake.
fn special_rule_at_work(game: &Game, index: usize, judged: &JudgedMove) -> Option<Reason> {
    if judged.better.is_some() || !judged.after.is_proven() {
        return None;
    }
    let after = game.rewound_to(index + 1);
    let reason = if let Some(Finish::MostBoards(count)) = Finish::of(&after) {
        Reason::EndsInACount(count)
    } else if let Some(block) = ForbiddenBlock::faced_in(&after) {
        Reason::ForcesAFoul(block)
    } else {
        Reason::MayNotBlock(ForbiddenBlock::faced_in(&game.rewound_to(index))?)
    };
    Some(reason)
}

/// Says what a move did to the result, if the results before and after it are both proven.
fn proven_effect(judged: &JudgedMove) -> Option<Wording> {
    let effect = match (judged.before, judged.after) {
        (Chance::Win, Chance::Win) => Wording::same("keeps the win"),
        (Chance::Win, Chance::Draw | Chance::Loss) => {
            Wording::new("threw away the win", "lost the win")
        }
        (Chance::Draw, Chance::Draw) => Wording::same("holds the draw"),
        (Chance::Draw, Chance::Loss) => Wording::new("threw away the draw", "lost the draw"),
        (Chance::Loss, Chance::Loss) => {
            Wording::new("comes too late: every move loses", "comes too late")
        }
        _ => return None,
    };
    Some(effect)
}

/// Says how good a move seems, in words that claim no result.
fn estimated_effect(judged: &JudgedMove) -> Wording {
    if let Some(verdict) = judged.verdict {
        Wording::same(format!("is a {verdict}"))
    } else if judged.better.is_some() {
        Wording::new("is a little weak", "is a bit weak")
    } else if judged.before.is_hopeless() {
        Wording::new("probably comes too late", "looks too late")
    } else {
        Wording::same("looks fine")
    }
}

/// Gives the mover's chance around a move, unless the [`judgement`] has already said it all.
pub fn chances(judged: &JudgedMove) -> Option<String> {
    let JudgedMove { mover, before, after, .. } = *judged;
    if before.is_proven() && after.is_proven() {
        None
    } else if judged.better.is_some() {
        Some(format!("{mover} falls from {before} to {after}"))
    } else {
        Some(format!("{mover}'s chance: {after}"))
    }
}

/// Says what should have been played, if a better move was found.
pub fn better<'a>(judged: &JudgedMove<'a>, listener: Listener) -> Option<Remark<'a>> {
    let better = judged.better?;
    let keeps_the_result = judged.after.is_proven() && better.chance == judged.before;
    if keeps_the_result && better.equals.len() > 1 {
        let squares: Vec<Square> =
            better.equals.iter().map(|&(square, _)| square).take(MOST_NAMED).collect();
        let words = Wording::new(
            format!("{} would have kept the {:#}", any_of(&squares), judged.before),
            format!("Better: {}", joined(squares.iter().take(MOST_NAMED_IN_SHORT), " ")),
        );
        return Some(Remark { words, tip: None });
    }

    let tip = &better.tip;
    let was_better = format!("{} was better", tip.square);
    let short = format!("Better: {}", tip.square);
    if tip.is_minor()
        && let Some(stake) = what_was_at_stake(judged)
    {
        let long = format!("{was_better}: {stake}");
        return Some(Remark { words: Wording::new(long, short), tip: None });
    }
    if tip.reason.is_only_a_guess() {
        return Some(Remark { words: Wording::new(was_better, short), tip: None });
    }
    let long = format!("{was_better}: it {}", tip.why(listener).long);
    Some(Remark { words: Wording::new(long, short), tip: Some(tip) })
}

/// Says why a move of which nothing is proven was better, if the move played lost the game or gave
/// up a proven win.
fn what_was_at_stake(judged: &JudgedMove) -> Option<&'static str> {
    if judged.before == Chance::Win {
        Some("it had the best chance of keeping the win")
    } else if judged.after == Chance::Loss {
        Some("it might have saved the game")
    } else {
        None
    }
}

/// Names the reply that punishes a weak move, where that reply has a reason worth giving.
pub fn punishment<'a>(
    review: &'a Review,
    index: usize,
    judged: &JudgedMove,
    listener: Listener,
) -> Option<Remark<'a>> {
    let was_weak = judged.better.is_some();
    let reply = review.evaluation(index + 1)?.best.as_ref()?;
    if !was_weak || !is_a_gain(reply) {
        return None;
    }

    let short =
        format!("{} can play {}", capitalized(listener.name_for(reply.mover)), reply.square);
    if judged.after == Chance::Loss && reply.is_minor() {
        return Some(Remark { words: Wording::same(short), tip: None });
    }
    let long = format!("{short}: it {}", reply.why(listener).long);
    Some(Remark { words: Wording::new(long, short), tip: Some(reply) })
}

/// Whether a tip's move gains something, as opposed to keeping or avoiding something.
fn is_a_gain(tip: &Tip) -> bool {
    match tip.reason {
        Reason::EndsInACount(count) => count.winner == tip.mover,
        Reason::Wins
        | Reason::ForcesAFoul(_)
        | Reason::MakesTwoThreats
        | Reason::ForcesAWin { .. } => true,
        Reason::OnLongLines(reason) => matches!(
            reason,
            LineReason::MakesAFork
                | LineReason::ForcesABlock { .. }
                | LineReason::Makes { .. }
                | LineReason::BlocksAndMakes(_)
                | LineReason::PreparesAFork(_)
        ),
        Reason::InUltimate(reason) => matches!(
            reason,
            BoardReason::Takes(..)
                | BoardReason::Threatens(..)
                | BoardReason::ExpectsABoard(..)
                | BoardReason::SetsATrap(..)
        ),
        _ => false,
    }
}

/// Returns the terms that the remarks on a move use or, past the last move, that the tip uses.
pub fn terms(review: &Review, index: usize) -> Vec<Term> {
    let mut terms = Vec::new();
    if let Some(judged) = review.judged(index) {
        // The terms are the same whoever is listening.
        let listener = Listener::Onlooker;
        let remarks = [punishment(review, index, &judged, listener), better(&judged, listener)];
        terms.extend(remarks.iter().flatten().filter_map(Remark::term));
    } else if index == review.game.moves().len() {
        terms.extend(review.final_tip().and_then(|tip| tip.reason.term()));
    }
    terms.dedup();
    terms
}

/// Gives the best move in the position in which a game was ended off the board.
pub fn unplayed(tip: &Tip, listener: Listener) -> Wording {
    let short = format!("{} could play {}", capitalized(listener.name_for(tip.mover)), tip.square);
    if tip.reason.is_only_a_guess() {
        return Wording::same(short);
    }
    Wording::new(format!("{short}: it {}", tip.why(listener).long), short)
}
