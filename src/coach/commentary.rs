//! A review in words, for the full screen and for plain mode.

use tictactoe::Square;

use super::reason::Reason;
use super::{Chance, JudgedMove, Review, Tip};
use crate::text::words::{Wording, any_of, counted, joined};

/// The most alternatives to a move that are named in the long wording, and in the short one.
const MOST_NAMED: usize = 4;
const MOST_NAMED_IN_SHORT: usize = 3;

/// With a chance of this many percent or fewer, even the best move is not called sound.
const SLIM_PERCENT: u16 = 5;

/// The reply that makes a weak move costly.
pub struct Punishment<'a> {
    pub reply: &'a Tip,
    pub words: Wording,
}

/// Says what the move after `index` others was: `O at F6 is a blunder`.
pub fn judgement(review: &Review, index: usize, judged: &JudgedMove) -> Wording {
    let game = &review.game;
    let ends_the_game = index + 1 == game.moves().len() && game.outcome().is_some();
    let predicate = if ends_the_game && judged.after == Chance::Win {
        Wording::same("wins")
    } else {
        proven_effect(judged).unwrap_or_else(|| estimated_effect(judged))
    };

    let JudgedMove { mover, played, .. } = judged;
    Wording::new(
        format!("{mover} at {played} {}", predicate.long),
        format!("{played} {}", predicate.short),
    )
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
    } else if judged.before.percent() <= SLIM_PERCENT {
        Wording::new("comes when little hope is left", "looks too late")
    } else {
        Wording::same("is sound")
    }
}

/// Gives the mover's chance around a move, unless the [`judgement`] has already said it all.
pub fn chances(judged: &JudgedMove) -> Option<Wording> {
    let JudgedMove { mover, before, after, .. } = *judged;
    if before.is_proven() && after.is_proven() {
        return None;
    }
    let wording = if judged.better.is_some() {
        Wording::new(
            format!("{mover} falls from {before} to {after}"),
            format!("{before:#} to {after:#}"),
        )
    } else {
        Wording::new(format!("{mover}'s chance: {after}"), format!("{mover}: {after:#}"))
    };
    Some(wording)
}

/// Says what should have been played, if a better move was found.
pub fn better(judged: &JudgedMove) -> Option<Wording> {
    let better = judged.better?;
    let keeps_the_result = judged.after.is_proven() && better.chance == judged.before;
    if keeps_the_result && better.equals.len() > 1 {
        let squares: Vec<Square> =
            better.equals.iter().map(|&(square, _)| square).take(MOST_NAMED).collect();
        return Some(Wording::new(
            format!("{} would have kept it", any_of(&squares)),
            format!("Better: {}", joined(squares.iter().take(MOST_NAMED_IN_SHORT), " ")),
        ));
    }

    let Tip { square, reason, .. } = better.tip;
    let long = if reason.is_only_a_guess() {
        format!("{square} was better")
    } else {
        format!("{square} was better: it {reason}")
    };
    Some(Wording::new(long, format!("Better: {square}")))
}

/// Finds the reply that punishes a weak move, where that reply has a reason worth giving.
pub fn punishment<'a>(
    review: &'a Review,
    index: usize,
    judged: &JudgedMove,
) -> Option<Punishment<'a>> {
    let was_weak = judged.better.is_some();
    let reply = review.rating(index + 1)?.best.as_ref()?;
    let only_draws = matches!(reply.reason, Reason::HoldsTheDraw | Reason::DrawsButMayMissAWin);
    if !was_weak || only_draws || reply.reason.is_only_a_guess() {
        return None;
    }

    let short = format!("Now {} has {}", judged.mover.opponent(), reply.square);
    let long = format!("{short}: it {}", reply.reason);
    Some(Punishment { reply, words: Wording::new(long, short) })
}

/// Counts the mistakes. Only a review that can have missed none says that there are no more.
pub fn summary(review: &Review) -> Wording {
    if review.chance(review.first).is_none() {
        return Wording::same("Not rated");
    }
    let mistakes = match review.blamed().count() {
        0 => "No mistakes".to_owned(),
        count => counted(count as u64, "mistake"),
    };
    if review.has_found_every_mistake() {
        Wording::new(format!("{mistakes} in this game"), mistakes)
    } else {
        Wording::same(format!("{mistakes} found"))
    }
}
