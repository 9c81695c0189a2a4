//! A review as lines of text. The moves are numbered one by one, as X's and O's each have a line.

use tictactoe::{Mark, StartPosition};

use crate::coach::{Glossary, JudgedMove, Listener, Review, TurningPoint, commentary};
use crate::formats::import::share_line;
use crate::formats::study::{NodeId, Study};
use crate::text::words::{capitalized, counted, joined};

/// A written review may be saved or passed on, so it calls both players by their marks.
const READER: Listener = Listener::Onlooker;

/// Writes a line for each move, and a few more under each move that could have been better. Terms
/// that are new to the `glossary` are explained where they first come up.
pub fn report(review: &Review, glossary: &mut Glossary) -> String {
    let length = review.moves.len();
    let reviewed = counted((length - review.first) as u64, "move");
    let mut lines = vec![format!("Review of {}: {reviewed}", review.game.rules())];
    lines.extend(commentary::players(review));
    lines.extend(review.notes.iter().map(|note| note.wording().long));
    lines.extend(review.game.start().map(start_position));
    if review.first > 0 {
        lines.push(format!(
            "Set up, and not judged: {}",
            joined(&review.moves[..review.first], " ")
        ));
    }

    for (index, played) in review.moves.iter().enumerate().skip(review.first) {
        let number = index + 1;
        let Some(judged) = review.judged(index) else {
            lines.push(format!("{number}. {} at {played}", review.game.mover_after(index)));
            continue;
        };
        lines.push(format!("{number}. {}", headline(review, index, &judged)));

        let mut sentences = advice(review, index, &judged);
        sentences.extend(definitions(review, index, glossary));
        for sentence in sentences {
            lines.push(format!("   {sentence}"));
        }
    }

    if let Some(tip) = review.final_tip() {
        lines.push(match review.ending {
            Some(_) => commentary::unplayed(tip, READER).long,
            None => format!("{} to move. {}", tip.mover, tip.told_to(READER)),
        });
        lines.extend(definitions(review, length, glossary));
    }
    lines.extend(conclusions(review));
    lines.push(share_line(&review.to_imported()));
    lines.join("\n") + "\n"
}

/// Lists the stones that a game began with.
fn start_position(start: &StartPosition) -> String {
    let stones_of = |mark| {
        let stones = start.marks.iter().filter(|&(_, &owner)| owner == mark);
        let squares = joined(stones.map(|(square, _)| square), " ");
        if squares.is_empty() { format!("no {mark}") } else { format!("{mark} on {squares}") }
    };
    format!("Set up: {}; {}; {} to move", stones_of(Mark::X), stones_of(Mark::O), start.to_move)
}

/// Writes a study in SGF, with the review of its reviewed line after the study's own comments.
pub fn report_in_sgf(review: &Review, mut study: Study) -> String {
    let mut on_game: Vec<String> = review.notes.iter().map(|note| note.wording().long).collect();
    on_game.extend(conclusions(review));
    add_new_lines(&mut study, NodeId::ROOT, &on_game);

    for (index, id) in (review.first..).zip(study.reviewed_line()) {
        let Some(judged) = review.judged(index) else {
            continue;
        };
        let mut lines = Vec::new();
        lines.extend(judged.verdict.map(capitalized));
        lines.push(headline(review, index, &judged));
        lines.extend(advice(review, index, &judged));
        add_new_lines(&mut study, id, &lines);
    }
    study.sgf()
}

/// Adds the lines that a node's comment lacks, as the file may have been reviewed before.
fn add_new_lines(study: &mut Study, id: NodeId, lines: &[String]) {
    for line in lines {
        if !study.tree.comment(id).lines().any(|present| present == line) {
            study.tree.annotation_mut(id).add_comment(line);
        }
    }
}

/// Says how the game ended, where it was lost, and how many mistakes it had.
fn conclusions(review: &Review) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(commentary::ending(review).map(|ending| ending.long));
    if let Some(point) = TurningPoint::of(review) {
        let name_move = |index: usize| format!("move {}, {}", index + 1, review.moves[index]);
        lines.push(commentary::turning_point(point, name_move).long);
    }
    lines.push(commentary::summary(review).long);
    lines
}

fn headline(review: &Review, index: usize, judged: &JudgedMove) -> String {
    let judgement = commentary::judgement(review, index, judged, READER).long;
    let sentence = format!("{} at {} {judgement}", judged.mover, judged.played);
    match commentary::chances(judged) {
        Some(chances) => format!("{sentence}. {chances}"),
        None => sentence,
    }
}

/// Says what was wrong with a move, and what was better. A sound move needs no advice.
fn advice(review: &Review, index: usize, judged: &JudgedMove) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(punishment) = commentary::punishment(review, index, judged, READER) {
        sentences.push(punishment.words.long);
    }
    if let Some(better) = commentary::better(judged, READER) {
        sentences.push(better.words.long);
    }
    if let Some(better) = judged.better {
        sentences.push(format!("The line: {}", joined(&better.line, " ")));
    }
    sentences
}

fn definitions(review: &Review, index: usize, glossary: &mut Glossary) -> Vec<String> {
    let terms = commentary::terms(review, index);
    terms.into_iter().filter_map(|term| glossary.introduce(term)).collect()
}
