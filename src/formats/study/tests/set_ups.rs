//! Positions that no order of moves leads to.

use tictactoe::Mark;

use super::*;
use crate::formats::import::{Note, parse_game, share_line};

#[test]
fn any_stones_load_with_either_side_to_move_and_paste_back() {
    for (text, stones, mover, is_assumed) in [
        ("(;AB[hh]PL[B])", 1, Mark::X, false),
        ("(;AB[hh][ii]AW[aa];B[jj])", 3, Mark::X, false),
        ("(;AB[hh]AW[aa];W[jj])", 2, Mark::O, false),
        ("(;AW[aa:ca]PL[W])", 3, Mark::O, false),
        ("(;AB[aa:ca])", 3, Mark::X, true),
        ("(;AB[aa:da];AE[ba:ca]PL[W])", 2, Mark::O, false),
        ("(;RU[ultimate]AB[ee]AW[aa])", 2, Mark::X, false),
        ("xx./.x./...\nO to move", 3, Mark::O, false),
        ("X: A1.\nX to move", 1, Mark::X, false),
        ("Black: H8, H9, H10. White: A1.\nWhite to move.", 4, Mark::O, false),
        ("X: E5, E4. O: A1.\nX to move\nPlay in G7-I9", 3, Mark::X, false),
    ] {
        let imported = parse_game(text, None).expect(text);
        let start = imported.game.start().expect(text);
        assert_eq!((start.marks.len(), start.to_move), (stones, mover), "{text}");
        assert_eq!(imported.notes.contains(&Note::XAssumedToMove), is_assumed, "{text}");

        let line = share_line(&imported);
        assert_eq!(line.lines().count(), 1);
        assert_eq!(parse_game(&line, None).unwrap().game, imported.game, "{line}");
    }
}

#[test]
fn stones_that_moves_can_lead_to_are_still_moves() {
    for text in ["(;AB[hh]PL[W])", "(;PL[B];AB[hh];W[aa])", "(;AB[hh][ii];AE[ii])"] {
        let imported = parse_game(text, None).expect(text);
        assert_eq!((imported.set_up, imported.game.start()), (1, None), "{text}");
    }
}

#[test]
fn a_position_that_cannot_be_played_is_refused_with_its_cause() {
    for (text, cause) in [
        ("(;RU[Renju]AW[aa:ea])", "already over: O has a line"),
        ("(;RU[Renju]AB[aa:fa])", "X has an overline"),
        ("(;AB[aa]PL[B];W[bb])", "move 1, \"W[bb]\": it is the other side's turn"),
        ("(;AB[aa:ca];W[bb];B[bb])", "move 2, \"b2\": B2 is taken"),
        ("xx./.x./...", "add a line that says whose turn it is"),
    ] {
        let error = try_study(text).unwrap_err();
        assert!(error.contains(cause), "{error} for {text}");
    }
}

#[test]
fn a_game_with_a_set_opening_is_not_a_problem() {
    for (text, is_a_problem) in [
        ("(;AB[hh][ih][jh]PL[B];B[kh])", true),
        ("(;AB[hh][ih][jh]AW[aa][ca][ea];B[kh])", true),
        ("xo./.x./..o", true),
        ("(;AB[hh][ih]AW[aa];W[kh])", false),
        ("(;B[hh]C[opening move];W[aa])", false),
        ("(;PB[al]AB[hh][ih][jh];B[kh])", false),
        ("(;RE[B+R]AB[hh][ih][jh];B[kh])", false),
        ("h8 h9", false),
    ] {
        assert_eq!(study(text).is_a_problem(), is_a_problem, "{text}");
    }
}
