//! What a review says of the move that decides a game, and of a try at a better one.

use tictactoe::Game;

use super::{advice, review_from};
use crate::coach::review::commentary;
use crate::coach::testing::{game, nodes, square};
use crate::coach::tips::reason::Reason;
use crate::coach::{Chance, JudgedMove, Listener, Review};

/// X must play on the top left board, where five of the six moves lose.
const ONE_MOVE_LEFT: &str = "ultimate: e5 f4 h2 e4 e2 f6 h8 d4 b2 c9 h7 f2 h5 c7 h1 f3 g8 c6 g9 a7 \
                             b1 e3 f8 g5 a5 c5 h4 d3 a8 a4 a2 c4 g3 a9 b9 d7";

/// This is about half of what a review's search of one move gets through by default.
const NODES: u64 = 200_000;

/// Reviews one move, and returns the review with that move's index.
fn review_of(position: &Game, played: &str) -> (Review, usize) {
    let index = position.moves().len();
    (review_from(&position.after(square(played)).unwrap(), index, &nodes(NODES)), index)
}

#[test]
fn a_losing_move_in_ultimate_is_explained_by_where_it_sends_the_opponent() {
    let (review, index) = review_of(&game(ONE_MOVE_LEFT), "c2");
    let judged = review.judged(index).unwrap();
    assert_eq!(
        commentary::judgement(&review, index, &judged, Listener::Onlooker).long,
        "loses: it sends O to the middle right board, where O forces a win"
    );
    assert_eq!(
        commentary::better(&judged, Listener::Onlooker).unwrap().words.long,
        "A3 was better: it is the only move, as every other one loses"
    );
}

#[test]
fn a_tip_says_when_it_is_the_only_move() {
    let tip = advice(&game(ONE_MOVE_LEFT), &nodes(NODES)).tip.unwrap();
    assert_eq!((tip.square, tip.reason), (square("a3"), Reason::IsTheOnlyMove));
}

#[test]
fn a_small_gain_is_not_given_as_the_reason_where_the_game_was_at_stake() {
    let (review, index) = review_of(&game("ultimate: e5 f4"), "h2");
    let other = review.evaluation(index).unwrap().other.as_ref().unwrap();
    assert!(other.tip.is_minor(), "{:?}", other.tip);
    let judged =
        JudgedMove { after: Chance::Loss, better: Some(other), ..review.judged(index).unwrap() };
    let words = commentary::better(&judged, Listener::Onlooker).unwrap().words.long;
    assert!(words.ends_with("was better: it might have saved the game"), "{words}");
}

#[test]
fn a_try_at_a_proven_result_has_to_keep_it() {
    // After B2 and B1 X wins, and B3 only draws.
    let (review, index) = review_of(&game("b2 b1"), "b3");
    let judged = review.judged(index).unwrap();
    let tries = [Chance::Win, Chance::Draw, Chance::Loss];
    assert_eq!(tries.map(|tried| judged.is_good_try(tried)), [true, false, false]);
}

#[test]
fn a_try_at_an_estimate_has_to_be_near_the_best_and_clear_of_the_move_played() {
    let (review, index) = review_of(&game("b2 b1"), "b3");
    let is_good = |before, after, tried| {
        let [before, after, tried] = [before, after, tried].map(Chance::estimated);
        JudgedMove { before, after, ..review.judged(index).unwrap() }.is_good_try(tried)
    };
    assert!(is_good(0.7, 0.3, 0.56));
    assert!(!is_good(0.7, 0.3, 0.55));
    assert!(!is_good(0.7, 0.6, 0.64));
    assert!(is_good(0.11, 0.09, 0.11));
}
