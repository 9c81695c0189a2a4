//! What the coach says, word for word, in a position for each thing that a rule changes.

use tictactoe::{Engine, analyze};

use crate::coach::review::commentary;
use crate::coach::testing::{game, nodes, review_from, square};
use crate::coach::tests::advice;
use crate::coach::tips::explain::explain;
use crate::coach::{Finish, Listener, Puzzle, Ruling};

/// O can make a four on row 8 whose only block is H8, where X would make two threes.
const FORCED_FOUL: &str = "renju: c8 d8 h6 e8 h7 f8 i9 a1 j10";

fn tip_in(moves: &str) -> String {
    advice(&game(moves), &nodes(20_000)).tip.unwrap().to_string()
}

/// Returns the reason that is given for a move without any search.
fn reason_for(played: &str, moves: &str) -> String {
    let game = game(moves);
    explain(&game, &analyze(&game, &nodes(0)), square(played)).why(Listener::Onlooker).long
}

#[test]
fn a_forced_foul_is_named_to_both_players() {
    let forces = "forces a foul: X's only block, H8, would be a double three";
    let loses = "loses, as the block at H8 would be a foul: a double three";
    assert_eq!(tip_in(FORCED_FOUL), format!("Tip: G8, it {forces}"));
    assert!(tip_in(&format!("{FORCED_FOUL} g8")).ends_with(loses));

    let lost = game(&format!("{FORCED_FOUL} g8 o15 h8"));
    let review = review_from(&lost, 9, &nodes(20_000));
    let judgement = |index| {
        commentary::judgement(&review, index, &review.judged(index).unwrap(), Listener::Onlooker)
    };
    assert_eq!([9, 10, 11].map(|index| judgement(index).long), [forces, loses, "wins"]);
    assert_eq!(
        Finish::of(&lost).unwrap().wording().long,
        "X could not block at H8: a double three"
    );
}

#[test]
fn a_foul_that_is_further_off_is_named_as_likely() {
    // O's four on column F comes first, and gives row 8 its third stone.
    let moves = "renju: c8 d8 h6 e8 h7 f5 i9 f6 j10 f7 f4";
    assert_eq!(tip_in(moves), "Tip: F8, it wins in 3, likely by forcing a foul at H8");
}

#[test]
fn a_puzzle_is_solved_by_forcing_a_foul() {
    let position = game(FORCED_FOUL);
    let proofs = tictactoe::solve(&position, 3, &nodes(300_000));
    let puzzle = Puzzle::from_proofs(position.clone(), &proofs).unwrap();
    assert_eq!((puzzle.wins_in, &puzzle.solutions[..]), (2, &[square("g8")][..]));

    let other_four = position.after(square("h8")).unwrap();
    let ruling = puzzle.judge(&other_four, &mut Engine::default(), &nodes(20_000));
    assert!(matches!(ruling, Ruling::Wrong { reply, .. } if reply == Some(square("g8"))));
}

#[test]
fn a_five_that_a_sixth_stone_spoils_is_no_four_and_needs_no_block() {
    let makes = "c8 b8 d8 c1 g8 e1 h8 g1";
    let blocks = format!("{makes} e8");
    assert_eq!(
        reason_for("e8", &format!("gomoku: {makes}")),
        "makes a four, so O must block at F8"
    );
    assert!(reason_for("f8", &format!("caro-free: {blocks}")).starts_with("blocks X's four"));
    for board in ["standard", "renju", "caro"] {
        assert!(!reason_for("e8", &format!("{board}: {makes}")).contains("four"), "{board}");
        assert!(!reason_for("f8", &format!("{board}: {blocks}")).contains("four"), "{board}");
    }
}

#[test]
fn in_caro_a_four_can_be_blocked_at_its_far_end() {
    let three = "caro: c8 b8 d8 a1 e8 c1";
    assert_eq!(reason_for("f8", three), "makes a four, so O must block at G8 or H8");
    assert_eq!(
        reason_for("h8", &format!("{three} f8")),
        "blocks the far end of X's four, so it cannot win"
    );
}

#[test]
fn in_caro_two_ways_to_five_may_have_one_block() {
    let moves = "d8 b8 e8 a1 f8 c1";
    assert!(reason_for("g8", &format!("standard: {moves}")).starts_with("makes a fork"));
    assert_eq!(reason_for("g8", &format!("caro: {moves}")), "makes a four, so O must block at H8");
}

#[test]
fn in_renju_a_fork_that_is_forbidden_needs_no_stopping() {
    let moves = "f8 a1 g8 c1 h6 e1 h7 o15 o1";
    let stops_it = "stops X from making a fork at H8";
    assert_eq!(reason_for("h8", &format!("standard: {moves}")), stops_it);
    assert_ne!(reason_for("h8", &format!("renju: {moves}")), stops_it);
}
