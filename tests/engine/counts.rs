//! Known counts, computed from the rules of DeepMind's OpenSpiel 2.0.2.

use std::collections::HashSet;

use tictactoe::{Game, Mark, Outcome, Rules};

use crate::{after, game, picture, positions};

/// Counts are kept as X wins, O wins, draws.
fn slot(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(Mark::X) => 0,
        Outcome::Win(Mark::O) => 1,
        Outcome::Draw => 2,
    }
}

#[derive(Default)]
struct Tree {
    games: [u32; 3],
    by_length: [u32; 10],
    /// How often random play ends each way, out of 9!.
    random: [u32; 3],
}

impl Tree {
    fn of(rules: Rules) -> Self {
        let mut tree = Self::default();
        tree.walk(&Game::new(rules), 362_880);
        tree
    }

    fn walk(&mut self, game: &Game, weight: u32) {
        if let Some(outcome) = game.outcome() {
            self.games[slot(outcome)] += 1;
            self.by_length[game.moves().len()] += 1;
            self.random[slot(outcome)] += weight;
        }
        let choices = game.legal_moves().count() as u32;
        for square in game.legal_moves() {
            self.walk(&after(game, square), weight / choices);
        }
    }
}

fn final_positions(rules: Rules) -> [u32; 3] {
    let mut counts = [0; 3];
    for outcome in positions(rules).iter().filter_map(Game::outcome) {
        counts[slot(outcome)] += 1;
    }
    counts
}

#[test]
fn the_classic_game_tree() {
    let tree = Tree::of(Rules::CLASSIC);
    assert_eq!(tree.games, [131_184, 77_904, 46_080]);
    assert_eq!(tree.games.iter().sum::<u32>(), 255_168);
    assert_eq!(tree.by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
    assert_eq!(tree.random, [362_880 / 1260 * 737, 362_880 / 420 * 121, 362_880 / 63 * 8]);
    assert_eq!(final_positions(Rules::CLASSIC), [626, 316, 16]);
}

#[test]
fn classic_positions_with_and_without_symmetry() {
    const TURN: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
    const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
    let least_image = |game: &Game| {
        let mut cells: [u8; 9] = picture(game).into_bytes().try_into().unwrap();
        let images = [TURN, TURN, TURN, MIRROR, TURN, TURN, TURN, MIRROR].map(|map| {
            cells = map.map(|from| cells[from]);
            cells
        });
        images.into_iter().min()
    };
    let all = positions(Rules::CLASSIC);
    assert_eq!(all.len(), 5_478);
    assert_eq!(all.iter().map(least_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn misere_exchanges_the_winners() {
    assert_eq!(Tree::of(Rules::MISERE).games, [77_904, 131_184, 46_080]);
    assert_eq!(final_positions(Rules::MISERE), [316, 626, 16]);
}

fn sequences(game: &Game, length: u32) -> usize {
    match length {
        1 => game.legal_moves().count(),
        _ => game.legal_moves().map(|square| sequences(&after(game, square), length - 1)).sum(),
    }
}

#[test]
fn ultimate_move_sequences() {
    for (moves, length, count) in [
        ("", 5, 473_256),
        (
            "f6 i8 h6 e8 d4 a3 c9 i7 i3 i9 b4 d3 a7 c3 f7 i2 g5 b6 f8 i6 a4 a2 b5 e4 f2 h5 d6 b7 \
             f3 i1 h3 e7 e2 e6 d8 c4 g3 b8 f4 c2 g4 a1",
            4,
            20_727,
        ),
        (
            "b7 d2 c5 g6 c7 g2 c6 i7 g3 b9 f8 h4 f3 h9 e9 f9 g8 a4 b3 d8 b6 e7 f1 h3 d7 c2 h5 d5 \
             a5 a6 b8 f6 g9 a7 b1 e3 f7 i3 g7 c1 i1 h2 e4 d3 c8 i5 g5 c4 i2 g4 a2 b5 d6 a9 c9 i6 \
             d9 f5 h6 e8 e6",
            4,
            1_453,
        ),
    ] {
        assert_eq!(sequences(&game(Rules::ULTIMATE, moves), length), count);
    }
}
