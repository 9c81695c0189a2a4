//! What the coach says, word for word, to each listener.

use tictactoe::{Mark, analyze};

use super::{advice, review_from};
use crate::coach::review::commentary;
use crate::coach::testing::{ample, game, nodes, square};
use crate::coach::tips::explain::explain;
use crate::coach::{Listener, Tip};

const LISTENERS: [Listener; 3] =
    [Listener::Player(Mark::X), Listener::Player(Mark::O), Listener::Onlooker];

/// X has won the top left board, has two in a row in the top right one, and may play anywhere.
const TOP_ROW_BEGUN: &str =
    "X: A1, B1, C1, G1, H1. O: A4, D7, E4, G8, I5.\nX to move\nPlay in any open board";

/// Explains a move without any search.
fn tip_for(played: &str, position: &str) -> Tip {
    let game = game(position);
    explain(&game, &analyze(&game, &nodes(0)), square(played))
}

#[test]
fn whoever_is_listening_is_called_you() {
    let tip = tip_for("i1", TOP_ROW_BEGUN);
    assert_eq!(
        LISTENERS.map(|listener| tip.why(listener).long),
        [
            "wins the top right board, so you need only the top middle board for the top row",
            "wins the top right board, so X needs only the top middle board for the top row",
            "wins the top right board, so X needs only the top middle board for the top row",
        ]
    );

    let tip = tip_for("c1", "a1 a2 b1");
    assert_eq!(tip.to_string(), "Tip: C1, it blocks X's winning move");
    assert_eq!(tip.why(Listener::Player(Mark::X)).long, "blocks your winning move");
}

#[test]
fn a_review_calls_the_listener_you_when_the_opponent_errs() {
    let review = review_from(&game("b2 b1"), 0, &ample());
    let judged = review.judged(1).unwrap();
    assert_eq!(
        LISTENERS.map(|listener| commentary::judgement(&review, 1, &judged, listener).long),
        [
            "threw away the draw: it lets you force a win",
            "threw away the draw: it lets X force a win",
            "threw away the draw: it lets X force a win",
        ]
    );
    let punishment = commentary::punishment(&review, 1, &judged, LISTENERS[0]).unwrap();
    assert!(punishment.words.long.starts_with("You can play "), "{}", punishment.words.long);
}

#[test]
fn a_forced_win_comes_with_its_idea() {
    let tip_in = |moves| advice(&game(moves), &nodes(100_000)).tip.unwrap().to_string();
    for (moves, idea) in [
        ("b2 b1", "wins in 3, as this threat keeps O busy while you prepare a fork, likely at "),
        ("misere: a1", ", as X will run out of safe squares"),
        (
            "gomoku: f8 e8 g8 a1 h8 o1 i6 a15 i7 o15",
            "I8, it wins in 3 with a fork, as O cannot block both threats",
        ),
    ] {
        let tip = tip_in(moves);
        assert!(tip.contains(idea), "{tip}");
    }
}
