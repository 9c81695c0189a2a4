//! The analysis boards: what is kept of each, and which are dropped.

use tictactoe::Game;

use super::*;
use crate::formats::import::Imported;
use crate::formats::study::{NodeId, SavedStudy, Study};
use crate::play::GameId;
use crate::store::files::analysis::AnalysisBoards;
use crate::store::syntax::document::{Content, Document};
use crate::text::line_reader::tests::SavedAs;

const ANALYSIS_1: &str = include_str!("../../../tests/fixtures/version-1/analysis.txt");

fn board(id: u64, rules: Rules, is_changed: bool, comment: &str) -> SavedStudy {
    let mut study = Study::from(Imported::from(Game::new(rules)));
    let shown = study.play(NodeId::ROOT, "b2".parse().unwrap()).unwrap();
    study.tree.annotation_mut(shown).add_comment(comment);
    SavedStudy::new(GameId(id), &study, shown, Some(Mark::O), is_changed)
}

fn ids(boards: &[SavedStudy]) -> Vec<u64> {
    boards.iter().map(|board| board.id.0).collect()
}

#[test]
fn boards_of_version_1_open_from_any_editor() {
    for saved_as in SavedAs::ALL {
        let bytes = saved_as.bytes_of(&ANALYSIS_1.replace('\n', " # note\r\n"));
        let boards = Scratch::with([("analysis.txt", bytes)]).store().studies();
        assert_eq!(ids(&boards), [0x5d1c_0f3a_9be2_4477, 0x08a7_e61f_42c9_3db5]);
        assert_eq!((boards[0].player, boards[0].is_changed), (Some(Mark::O), true));

        let (study, shown) = boards[0].open().unwrap();
        assert_eq!(study.tree.comment(shown), "Idea #1:\na corner holds, 100%");
        assert_eq!(study.imported.game, classic_game("b2 b1 a1").game);
        let (study, shown) = boards[1].open().unwrap();
        assert_eq!(study.position(shown).0.legal_moves().count(), 8);
    }
}

#[test]
fn any_comment_comes_back_with_or_without_a_folder() {
    let comment = "# 100%0A \"\u{3000}\u{674e}\n \\ ]".repeat(1000);
    let saved = board(1, Rules::RENJU, true, &comment);
    let scratch = Scratch::empty();
    for mut store in [scratch.store(), Store::off()] {
        store.save_study(saved.clone());
        assert_eq!(store.studies(), std::slice::from_ref(&saved));
    }
    let (study, shown) = scratch.store().studies()[0].open().unwrap();
    assert_eq!(study.tree.comment(shown), comment);
}

#[test]
fn a_damaged_board_does_not_cost_the_others() {
    let scratch = Scratch::with([("analysis.txt", ANALYSIS_1.replace("[last]))\"", ""))]);
    let mut store = scratch.store();
    assert_eq!(ids(&store.studies()), [0x08a7_e61f_42c9_3db5]);
    assert!(store.take_notices()[0].contains("kept as analysis.txt.kept-1 (line 8: sgf"));
}

#[test]
fn opening_a_review_drops_no_changed_board() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    store.save_study(board(20, Rules::RENJU, false, ""));
    store.save_study(board(21, Rules::CLASSIC, false, ""));
    store.save_study(board(22, Rules::RENJU, false, ""));
    assert_eq!(ids(&store.studies()), [22, 21]);

    for id in [1, 2, 3, 4, 5, 6, 7, 8, 9, 2, 10] {
        store.save_study(board(id, Rules::GOMOKU, true, ""));
    }
    assert_eq!(ids(&store.studies()), [10, 2, 9, 8, 7, 6, 5, 4, 3, 22]);
    store.save_study(board(23, Rules::GOMOKU, false, ""));
    assert_eq!(ids(&store.studies()), [23, 10, 2, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn the_boards_keep_within_a_size() {
    let limit = AnalysisBoards::LARGEST_AT_A_CLUB;
    let long = "#".repeat(limit / 8);
    let mut boards = AnalysisBoards::default();
    for id in 1..=3 {
        boards.add(board(id, Rules::GOMOKU, true, &long), limit);
    }
    boards.add(board(4, Rules::GOMOKU, false, &long), limit);
    assert_eq!(ids(&boards.0), [3, 2]);
    assert!(Document { content: boards, comments: Vec::new() }.text().len() <= limit);
}

#[test]
fn boards_that_could_not_be_written_are_saved_once_they_can() {
    let scratch = Scratch::empty();
    fs::create_dir(scratch.path_of("analysis.txt")).unwrap();
    let mut store = scratch.store();
    for id in [1, 2, 2, 3] {
        store.save_study(board(id, Rules::GOMOKU, true, ""));
    }
    assert_eq!(store.queued_writes["analysis.txt"].len(), 1);
    assert_eq!(ids(&store.studies()), [3, 2, 1]);

    fs::remove_dir(scratch.path_of("analysis.txt")).unwrap();
    drop(store);
    assert_eq!(ids(&scratch.store().studies()), [3, 2, 1]);
}
