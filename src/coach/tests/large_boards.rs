//! Tips, values and reviews on boards where not everything can be solved.

use std::collections::BTreeSet;

use tictactoe::Mark;

use super::{advice, review_from};
use crate::coach::review::commentary;
use crate::coach::testing::{game, nodes, square};
use crate::coach::{Chance, Listener, Review, TurningPoint};

/// X has an open three, which O must block on F8 or J8.
const OPEN_THREE: &str = "gomoku: g8 a1 h8 o1 i8";

fn reason_in(moves: &str) -> String {
    advice(&game(moves), &nodes(300_000)).tip.unwrap().why(Listener::Onlooker).long
}

#[test]
fn a_tip_names_a_shape() {
    assert_eq!(reason_in(OPEN_THREE), "blocks X's open three, which would soon win");
}

#[test]
fn a_tip_gives_the_idea_of_a_long_proof() {
    let moves = "gomoku: h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7";
    let reason = reason_in(moves);
    assert!(reason.starts_with("forces a win, as this "), "{reason}");
    assert!(reason.contains("keeps O busy while X prepares two threats at once"), "{reason}");
}

#[test]
fn a_tip_with_nothing_to_name_gives_the_chance() {
    let tip = advice(&game("7x6k4: a1"), &nodes(20_000)).tip.unwrap().to_string();
    assert!(tip.contains("it looks best, and gives you a chance of about "), "{tip}");
}

#[test]
fn values_in_an_open_position_are_the_best_three_estimates() {
    let shown = advice(&game("ultimate: e5"), &nodes(50_000)).values.shown();

    assert_eq!(shown.len(), 3);
    assert!(shown.iter().all(|(_, worth)| worth.words(Mark::O).starts_with("about")));
}

#[test]
fn values_where_nearly_everything_loses_are_the_squares_that_do_not() {
    let open_three = game("gomoku: g8 h9 h8 h7 i8");
    let shown = advice(&open_three, &nodes(300_000)).values.shown();
    let squares: BTreeSet<_> = shown.iter().map(|&(square, _)| square).collect();
    assert_eq!(squares, BTreeSet::from([square("f8"), square("j8")]));
}

/// O ignores an open three with A1, and then blocks one end of the open four with K8.
fn review_of_a_short_loss() -> Review {
    review_from(&game("gomoku: h8 h9 i8 i9 g8 a1 j8 k8 f8"), 0, &nodes(60_000))
}

#[test]
fn the_losers_worst_move_is_blamed_on_an_estimate() {
    let review = review_of_a_short_loss();
    let worst = review.judged(review.worst_move(None).unwrap()).unwrap();

    assert_eq!(worst.mover, Mark::O);
    assert!(worst.verdict.is_some());
    assert!(!worst.before.is_proven() && worst.before > worst.after);
}

#[test]
fn every_blamed_move_has_a_better_line_that_can_be_played() {
    let review = review_of_a_short_loss();
    assert_ne!(review.mistakes().count(), 0);

    for index in review.mistakes() {
        let judged = review.judged(index).unwrap();
        let better = judged.better.unwrap();
        assert_ne!(better.tip.square, judged.played);
        assert_eq!(better.line[0], better.tip.square);

        let mut position = review.game.rewound_to(index);
        for &square in &better.line {
            position.play(square).unwrap();
        }
    }
}

#[test]
fn a_turning_point_that_is_not_proven_is_worded_as_an_estimate() {
    let review = review_from(&game("gomoku: h8 a1 h9 o1 h10 a15 h11 o15 h12"), 0, &nodes(5_000));
    let point = TurningPoint::of(&review).unwrap();
    let words = commentary::turning_point(point, |index| format!("index {index}"));

    assert_eq!(words.long, "O's losing move was probably index 1");
    assert!(review.judged(1).unwrap().better.is_some());
}

#[test]
fn a_block_that_comes_too_late_is_not_blamed() {
    let review = review_of_a_short_loss();
    let block = review.judged(7).unwrap();
    assert_eq!(block.before, Chance::Loss);
    assert_eq!(block.verdict, None);
}

#[test]
fn no_move_is_blamed_in_a_lost_game_of_ultimate() {
    let lost = game(
        "e5 d6 c7 h3 e9 e7 d1 c1 i2 g5 a4 c3 i8 i5 h5 f6 i7 i3 g7 c2 h4 d2 c5 h6 f8 i6 h7 f2 g6 c8",
    );
    let index = lost.moves().len();
    for played in lost.legal_moves() {
        let review = review_from(&lost.after(played).unwrap(), index, &nodes(200_000));
        assert_eq!(review.judged(index).unwrap().verdict, None, "{played}");
    }
}
