//! A review as lines.

use crate::coach::commentary::{better, chances, judgement, punishment, summary};
use crate::coach::{Review, mover_after};
use crate::text::import::share_line;
use crate::text::words::{counted, joined};

/// A line for each move, and more for one that could have been bettered.
pub fn report(review: &Review) -> String {
    let (game, count) = (&review.game, review.game.moves().len());
    let mut lines = vec![format!(
        "Review of {}: {}",
        game.rules(),
        counted((count - review.first) as u64, "move")
    )];
    for (index, played) in game.moves().iter().enumerate().skip(review.first) {
        let Some(judged) = review.judged(index) else {
            lines.push(format!("{}. {} at {played}", index + 1, mover_after(index)));
            continue;
        };
        let sentences = [Some(judgement(review, index, &judged)), chances(&judged)];
        lines.push(format!(
            "{}. {}",
            index + 1,
            joined(sentences.into_iter().flatten().map(|it| it.0), ". ")
        ));
        let line = judged.better.map(|better| format!("The line: {}", joined(&better.line, " ")));
        let advice = [
            punishment(review, index, &judged).map(|(_, it)| it.0),
            better(&judged).map(|it| it.0),
            line,
        ];
        lines.extend(advice.into_iter().flatten().map(|text| format!("   {text}")));
    }
    let best = review.rating(count).and_then(|rating| rating.best.as_ref());
    lines.extend(best.map(|tip| format!("{} to move. {tip}", mover_after(count))));
    lines.extend([summary(review).0, share_line(game)]);
    joined(lines, "\n") + "\n"
}
