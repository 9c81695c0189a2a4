//! Seeded studies on every kind of board come back the same from SGF.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::{Game, Mark, Rules, StartPosition};

use super::*;
use crate::formats::import::Imported;
use crate::formats::import::tests::round_trip::{random_game, random_text};
use crate::formats::study::SavedStudy;
use crate::play::GameId;

const STUDIES: usize = 400;

/// Returns a game from random stones, unless the rules refuse them.
fn random_start(rules: Rules, rng: &mut StdRng) -> Option<Game> {
    let marks = [Mark::X, Mark::O];
    let mut start = StartPosition::default();
    for _ in 0..rng.random_range(1..12) {
        start.marks.insert(rules.squares().choose(rng)?, *marks.choose(rng)?);
    }
    start.to_move = *marks.choose(rng)?;
    start.next_board = rules.squares().choose(rng).filter(|_| rng.random());
    let mut game = Game::from_start(rules, start).ok()?;
    for _ in 0..rng.random_range(0..5) {
        game.play(game.legal_moves().choose(rng)?).unwrap();
    }
    Some(game)
}

fn random_study(rng: &mut StdRng) -> Study {
    let mut imported = random_game(rng);
    let rules = imported.game.rules();
    match rng.random_range(0..3) {
        0 => imported.set_up = rng.random_range(0..6).min(imported.game.moves().len()),
        1 => imported = random_start(rules, rng).map_or(imported, Imported::from),
        _ => {}
    }
    let mut study = Study::from(imported);
    if rng.random_ratio(1, 4) {
        study = study.without_game();
    }

    for _ in 0..rng.random_range(0..40) {
        let id = study.tree.subtree(NodeId::ROOT).choose(rng).unwrap();
        match rng.random_range(0..8) {
            0 => study.promote(id),
            1 if study.tree.parent(id) != Some(NodeId::ROOT) => _ = study.delete(id),
            2 => study.tree.annotation_mut(id).add_comment(&random_text(rng)),
            3 => study.tree.annotation_mut(id).add_property("GC", &[random_text(rng)]),
            _ => _ = study.play(id, rules.squares().choose(rng).unwrap()),
        }
    }
    study
}

#[test]
fn a_study_comes_back_the_same_and_a_strict_parser_takes_it() {
    let mut rng = StdRng::seed_from_u64(4);
    let studies: Vec<Study> = (0..STUDIES).map(|_| random_study(&mut rng)).collect();
    assert!(studies.iter().any(|study| study.imported.foul.is_some()));
    assert!(studies.iter().any(|study| study.sgf().contains("XS[start:")));

    for study in studies {
        let sgf = study.sgf();
        let mut read = Collection::read_file(sgf.as_bytes(), None).unwrap().study(0).expect(&sgf);
        read.imported.notes.retain(|note| !note.is_about_the_result());
        assert!(read == study, "{sgf}");
        assert_eq!(read.sgf(), sgf);

        let strict = sgf_parse::parse(&sgf).expect(&sgf);
        assert_eq!(strict.len(), 1);

        let shown = study.tree.subtree(NodeId::ROOT).choose(&mut rng).unwrap();
        let saved = SavedStudy::new(GameId(1), &study, shown, None, true);
        let (opened, current) = saved.open().expect(&sgf);
        assert_eq!(opened.sgf(), sgf);
        assert_eq!(opened.position(current), study.position(shown), "{sgf}");
    }
}
