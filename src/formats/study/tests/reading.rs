//! What is kept of other programs' SGF.

use super::*;

#[test]
fn variations_comments_and_other_properties_stay_on_their_nodes() {
    for (moves, expected) in [
        (";B[bb]LB[aa:A]TR[cc]LB[ba:B]C[why]", ";B[bb]LB[aa:A][ba:B]TR[cc]C[why]"),
        (";B[bb]C[one];C[two]N[x];W[aa]", ";B[bb]N[x]C[one\ntwo];W[aa]"),
        (";B[bb](;W[aa])(;C[or];W[ba]C[so])", ";B[bb](;W[aa])(;W[ba]C[or\nso])"),
        (";B[bb](;W[aa])(;C[nothing else])", ";B[bb]C[nothing else];W[aa]"),
        ("(;B[bb]C[a];W[aa])(;B[bb]C[a];W[ba])", ";B[bb]C[a](;W[aa])(;W[ba])"),
        (";B[bb]W[aa]C[both]", ";B[bb];W[aa]C[both]"),
        ("(;B[bb])(;B[aa]RE[W+R])", "(;B[bb])(;B[aa]C[RE\\[W+R\\]])"),
        (";B[bb]C[a\x1b[1m\u{202e}\u{9b}\tb\nc]N[\x07d]", ";B[bb]N[d]C[a\\[1m b\nc]"),
    ] {
        let study = study(&format!("(;SZ[3]RE[0]{moves})"));
        assert_eq!(moves_in_sgf(&study), expected, "{moves}");
        assert_eq!(notes(&study), [""; 0], "{moves}");
    }

    let study = study("(;EV[Cup]DT[2026]AP[other]C[In];AB[hh]C[Go];W[aa]C[opening move];B[bb])");
    assert!(study.sgf().contains("AB[hh]AW[aa]PL[B]DT[2026]EV[Cup]C[In\nGo]\n;B[bb])"));
    assert!(!study.sgf().contains("other"));
}

#[test]
fn a_variation_that_cannot_be_played_is_left_out_with_a_note() {
    let study = study(
        "(;SZ[3]RE[0];B[bb](;W[aa])(;W[bb];B[aa])(;W[zz])\
         (;W[ba];B[];W[cc])(;B[ca])(;AB[cc];W[ac]))",
    );
    assert_eq!(moves_in_sgf(&study), ";B[bb](;W[aa])(;W[ba])");
    let expected = [
        "Left out 2 variations, starting from an illegal move",
        "Left out 1 variation, starting from a move out of turn",
        "Left out 1 variation, starting from a pass",
        "Left out 1 variation, starting from stones being added or lifted",
    ];
    assert_eq!(notes(&study), expected);
}

#[test]
fn a_variation_from_before_the_set_up_is_not_played_after_it() {
    let study = study("(;SZ[3]RE[0](;AB[aa]AW[bb];B[cc])(;B[ca]))");
    assert_eq!(moves_in_sgf(&study), ";B[cc]");
    assert_eq!(notes(&study), ["Left out 1 variation, starting from a position before the set-up"]);
}

#[test]
fn a_variation_may_end_in_a_foul() {
    let mut study = study("(;RU[Renju]AB[fh][gh][hf][hg]AW[aa][ca][ea][ga](;B[oo])(;B[hh];W[ob]))");
    let foul = play(&mut study, "h8");
    assert!(study.position(foul).1.is_some());
    assert_eq!(study.tree.children(foul), []);
}

#[test]
fn a_study_with_nothing_in_it_is_refused() {
    assert_eq!(try_study("(;SZ[15]C[words])").unwrap_err(), "it holds no moves");
}
