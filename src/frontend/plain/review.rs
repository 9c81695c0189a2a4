//! A review as lines of text.

use crate::coach::{JudgedMove, Review, commentary, mover_after};
use crate::text::import::share_line;
use crate::text::words::{counted, joined};

/// Writes a line for each move, and a few more under each move that could have been better.
pub fn report(review: &Review) -> String {
    let game = &review.game;
    let length = game.moves().len();
    let reviewed = counted((length - review.first) as u64, "move");
    let mut lines = vec![format!("Review of {}: {reviewed}", game.rules())];

    for (index, played) in game.moves().iter().enumerate().skip(review.first) {
        let number = index + 1;
        let Some(judged) = review.judged(index) else {
            lines.push(format!("{number}. {} at {played}", mover_after(index)));
            continue;
        };
        lines.push(format!("{number}. {}", headline(review, index, &judged)));
        for sentence in advice(review, index, &judged) {
            lines.push(format!("   {sentence}"));
        }
    }

    // Only an unfinished game has a rating for the position after its last move.
    if let Some(tip) = review.rating(length).and_then(|rating| rating.best.as_ref()) {
        lines.push(format!("{} to move. {tip}", mover_after(length)));
    }
    lines.push(commentary::summary(review).long);
    lines.push(share_line(game));
    lines.join("\n") + "\n"
}

fn headline(review: &Review, index: usize, judged: &JudgedMove) -> String {
    let judgement = commentary::judgement(review, index, judged).long;
    match commentary::chances(judged) {
        Some(chances) => format!("{judgement}. {}", chances.long),
        None => judgement,
    }
}

/// Says what was wrong with a move, and what was better. A sound move needs no advice.
fn advice(review: &Review, index: usize, judged: &JudgedMove) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(punishment) = commentary::punishment(review, index, judged) {
        sentences.push(punishment.words.long);
    }
    if let Some(better) = commentary::better(judged) {
        sentences.push(better.long);
    }
    if let Some(better) = judged.better {
        sentences.push(format!("The line: {}", joined(&better.line, " ")));
    }
    sentences
}
