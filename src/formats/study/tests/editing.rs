//! Trying, promoting and deleting moves.

use tictactoe::{Game, MoveError, Rules};

use super::*;
use crate::formats::import::Imported;
use crate::formats::study::{MAX_MOVES, StudyError};

#[test]
fn a_tried_move_starts_a_variation_and_the_game_stays() {
    let mut study = study("b2 a1 c3");
    let game_line = study.game_line();
    assert_eq!(play(&mut study, "b2 a1"), game_line[1]);
    assert_eq!(study.share_text(), "classic: b2 a1 c3");

    let tried = play(&mut study, "b2 b1 a1");
    assert_eq!(moves_in_sgf(&study), ";B[bb](;W[aa];B[cc])(;W[ba];B[aa])");
    assert_eq!(study.share_text(), study.sgf());
    let taken = StudyError::Illegal(MoveError::Taken(square("b2")));
    assert_eq!(study.play(tried, square("b2")), Err(taken));

    assert!(study.can_promote(tried) && !study.can_promote(game_line[2]));
    study.promote(tried);
    assert_eq!(moves_in_sgf(&study), ";B[bb](;W[ba];B[aa])(;W[aa];B[cc]XL[last])");
    assert_eq!(study.game_line(), game_line);

    assert!(!study.can_delete(game_line[1]) && !study.can_delete(NodeId::ROOT));
    study.delete(game_line[1]);
    assert_eq!(study.delete(study.tree.parent(tried).unwrap()), game_line[0]);
    assert!(!study.can_delete(tried));
    assert_eq!(moves_in_sgf(&study), ";B[bb];W[aa];B[cc]");
}

#[test]
fn a_free_analysis_shares_its_main_line() {
    let mut study = study("classic: b2 a1 1-0 resignation [X=al]").without_game();
    assert!(!study.is_of_a_game());
    let last = play(&mut study, "b2 a1 c3");
    assert_eq!(study.share_text(), "classic: b2 a1 c3");
    assert_eq!(Collection::new(&study.sgf(), None).unwrap().game(0).unwrap().moves().len(), 3);

    study.delete(study.tree.path_to(last)[0]);
    assert_eq!(study, Study::from(Imported::from(Game::new(Rules::CLASSIC))));
}

#[test]
fn no_move_follows_a_foul() {
    let mut study = study("renju: f8 a1 g8 c1 h6 e1 h7 g1 h8");
    let end = study.end_of_game();
    let (game, foul) = study.position(end);
    assert_eq!((game.moves().len(), foul), (8, study.imported.foul));
    assert_eq!(study.play(end, square("o15")), Err(StudyError::Illegal(MoveError::GameOver)));
}

#[test]
fn a_full_tree_takes_no_move_until_one_is_deleted() {
    let mut study = Study::from(Imported::from(Game::new(Rules::GOMOKU)));
    let mut added = Vec::new();
    for first in Rules::GOMOKU.squares() {
        let Ok(id) = study.play(NodeId::ROOT, first) else { break };
        added.push(id);
        added.extend(Rules::GOMOKU.squares().filter_map(|second| study.play(id, second).ok()));
    }
    assert_eq!(added.len(), MAX_MOVES);
    assert_eq!(study.play(NodeId::ROOT, square("o15")), Err(StudyError::Full));

    let sgf = study.sgf();
    assert!(try_study(&sgf).unwrap() == study);
    let one_more = format!("{}(;B[oo]))", sgf.trim_end().strip_suffix(')').unwrap());
    assert!(try_study(&one_more).unwrap_err().contains("over 20,000 moves"));
    assert!(Collection::new(&one_more, None).unwrap().game(0).is_ok());

    study.delete(added[0]);
    assert!(study.play(NodeId::ROOT, square("o15")).is_ok());
}
