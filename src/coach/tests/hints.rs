//! A hint leads to the move, and does not give it away.

use std::collections::BTreeSet;

use tictactoe::{Game, Square};

use super::advice;
use super::puzzles::puzzle_on;
use crate::coach::testing::{game, nodes};
use crate::coach::{Hint, Tip};
use crate::formats::import::moves_line;

/// Each board, with the length of its puzzles and how many of them are tried.
const PUZZLES: [(&str, u16, u64); 9] = [
    ("classic", 3, 12),
    ("misere", 3, 8),
    ("5x5k4", 3, 6),
    ("ultimate", 2, 10),
    ("ultimate", 4, 8),
    ("ultimate-most", 3, 6),
    ("gomoku", 3, 5),
    ("renju", 3, 5),
    ("caro", 2, 3),
];

/// With no search a tip has only a visible reason, or none. The larger budget proves the win.
const NODE_COUNTS: [u64; 2] = [0, 30_000];

#[track_caller]
fn assert_is_fair(hint: &Hint, tip: &Tip, position: &Game) {
    let Hint { idea, region } = hint;
    let case = format!("{idea:?} for {tip} in {}", moves_line(position));
    assert!(idea.short.len() <= 20 && idea.long.len() <= 90, "{case}");
    assert!(!idea.long.ends_with('.'), "{case}");
    for text in [&idea.long, &idea.short] {
        assert!(!text.contains(|sign: char| sign.is_ascii_digit()), "a square or a row: {case}");
    }

    let choices: Vec<Square> = position.legal_moves().filter(|at| region.contains(at)).collect();
    assert_ne!(choices, [tip.square], "{case}");
    if idea.long.starts_with("Look in") {
        assert!(choices.contains(&tip.square), "{case}");
        assert!(choices.len() < position.legal_moves().count(), "{case}");
    }
}

#[test]
fn no_hint_in_a_puzzle_gives_the_move_away() {
    let mut ideas = BTreeSet::new();
    for (board, wins_in, count) in PUZZLES {
        for seed in 0..count {
            // Help is offered at every step, so the win is played out.
            let mut position = puzzle_on(board, wins_in, seed).unwrap().game;
            let solver = position.to_move();
            while position.outcome().is_none() {
                let tips = NODE_COUNTS.map(|count| advice(&position, &nodes(count)).tip.unwrap());
                for tip in tips.iter().filter(|_| position.to_move() == solver) {
                    let hint = Hint::towards(tip, &position);
                    assert_is_fair(&hint, tip, &position);
                    ideas.insert(hint.idea.long);
                }
                let [_, searched] = tips;
                position.play(searched.square).unwrap();
            }
        }
    }

    for start in [
        "Look for a fork",
        "Look for a move that wins",
        "Look in the",
        "Start with a threat",
        "Start with a",
        "Count the safe squares",
        "Aim for",
        "Send ",
        "Work out where each move sends",
    ] {
        assert!(ideas.iter().any(|idea| idea.starts_with(start)), "{start} in {ideas:#?}");
    }
}

#[test]
fn a_hint_gives_the_idea_of_the_move() {
    for (moves, idea) in [
        ("a1 b1 b2 c3", "Look for a fork: one move that makes two threats"),
        ("b2 b1", "Start with a threat, and then work towards a fork"),
        ("renju: c8 d8 h6 e8 h7 f8 i9 a1 j10", "Make a four that X may not block"),
    ] {
        let position = game(moves);
        let tip = advice(&position, &nodes(20_000)).tip.unwrap();
        assert_eq!(Hint::towards(&tip, &position).idea.long, idea);
    }
}
