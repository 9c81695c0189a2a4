//! A review in words, for the full screen and for plain mode.

use super::reason::Reason;
use super::review::JudgedMove;
use super::{Chance, Review, Tip};
use crate::text::words::{any_of, counted, joined};

/// More than this many alternatives are not named.
const MOST_NAMED: usize = 4;

/// A sentence, and the same for 20 columns.
pub type Remark = (String, String);

/// What a move was: `O at F6 is a blunder`.
pub fn judgement(review: &Review, index: usize, judged: &JudgedMove) -> Remark {
    let JudgedMove { mover, played, before, after, verdict, better } = *judged;
    let is_last = index + 1 == review.game.moves().len() && review.game.outcome().is_some();
    let (long, short) = match (verdict, before, after) {
        (Some(_), Chance::WIN, Chance::DRAW | Chance::LOSS) => {
            ("threw away the win", "lost the win")
        }
        (Some(_), Chance::DRAW, Chance::LOSS) => ("threw away the draw", "lost the draw"),
        (Some(verdict), ..) => (&*format!("is a {verdict}"), &*format!("is a {verdict}")),
        (_, _, Chance::WIN) if is_last => ("wins", "wins"),
        (_, _, Chance::WIN) => ("keeps the win", "keeps the win"),
        (_, _, Chance::DRAW) if better.is_none() => ("holds the draw", "holds the draw"),
        (_, Chance::LOSS, _) => ("comes too late: every move loses", "comes too late"),
        _ if better.is_some() => ("is a little weak", "is a bit weak"),
        _ if before.percent() <= 5 => ("comes when the game looks lost", "looks too late"),
        _ => ("is sound", "is sound"),
    };
    (format!("{mover} at {played} {long}"), format!("{played} {short}"))
}

/// The mover's chance around a move, unless the judgement has said it all.
pub fn chances(&JudgedMove { mover, before, after, better, .. }: &JudgedMove) -> Option<Remark> {
    match better {
        _ if before.is_proven() && after.is_proven() => None,
        Some(_) => Some((
            format!("{mover} falls from {before} to {after}"),
            format!("{before:#} to {after:#}"),
        )),
        None => Some((format!("{mover}'s chance: {after}"), format!("{mover}: {after:#}"))),
    }
}

fn because(tip: &Tip) -> String {
    match tip.reason {
        Reason::Estimate(_) => String::new(),
        reason => format!(": it {reason}"),
    }
}

/// What should have been played.
pub fn better(judged: &JudgedMove) -> Option<Remark> {
    let better = judged.better?;
    let squares = Vec::from_iter(better.equals.iter().map(|&(square, _)| square).take(MOST_NAMED));
    Some(match squares[..] {
        [_, _, ..] if judged.after.is_proven() && better.chance == judged.before => (
            format!("{} would have kept it", any_of(&squares)),
            format!("Better: {}", joined(squares.iter().take(3), " ")),
        ),
        _ => {
            let square = better.tip.square;
            (format!("{square} was better{}", because(&better.tip)), format!("Better: {square}"))
        }
    })
}

/// The reply that punishes a move, where that has a reason to give.
pub fn punishment<'a>(
    review: &'a Review,
    index: usize,
    judged: &JudgedMove,
) -> Option<(&'a Tip, Remark)> {
    let tip = judged.better.and(review.rating(index + 1)?.best.as_ref())?;
    let start = format!("Now {} has {}", judged.mover.opponent(), tip.square);
    let is_telling = !matches!(tip.reason, Reason::HoldsTheDraw | Reason::Estimate(_));
    is_telling.then(|| (tip, (format!("{start}{}", because(tip)), start)))
}

/// Only a review in which everything is proven may say that there are no more mistakes.
pub fn summary(review: &Review) -> Remark {
    let gist = match review.blamed().count() {
        0 => "No mistakes".into(),
        count => counted(count as u64, "mistake"),
    };
    match review.is_all_proven() {
        _ if review.chance(review.first).is_none() => ("Not rated".into(), "Not rated".into()),
        true => (format!("{gist} in this game"), gist),
        false => (format!("{gist} found"), format!("{gist} found")),
    }
}
