//! Tests of studies. This file has what they share.

mod editing;
mod reading;
mod round_trip;
mod set_ups;

use tictactoe::Square;

use super::{NodeId, Study};
use crate::formats::import::Collection;

fn try_study(text: &str) -> Result<Study, String> {
    Collection::new(text, None)?.study(0)
}

#[track_caller]
fn study(text: &str) -> Study {
    try_study(text).unwrap()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Plays some moves from the root, and returns the last.
fn play(study: &mut Study, moves: &str) -> NodeId {
    moves.split(' ').fold(NodeId::ROOT, |id, name| study.play(id, square(name)).unwrap())
}

/// Returns a study's SGF from its first move on, as one line.
fn moves_in_sgf(study: &Study) -> String {
    let sgf = study.sgf();
    let (_root, moves) = sgf.split_once('\n').unwrap();
    let moves = moves.replace("\n;", ";").replace("\n(", "(");
    moves.trim_end().strip_suffix(')').unwrap_or_default().to_owned()
}

fn notes(study: &Study) -> Vec<String> {
    study.imported.notes.iter().map(|note| note.wording().long).collect()
}
