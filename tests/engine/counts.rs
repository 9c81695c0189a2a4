//! The rules against counts of games and positions. Those for 3x3 and Ultimate were computed with
//! DeepMind's OpenSpiel 2.0.2.

use std::collections::HashSet;

use tictactoe::{Game, Mark, Outcome, Rules};

use crate::{after, every_position, game, marks};

/// The number of orders in which nine squares can be filled.
const ORDERS: u32 = 362_880;

/// A count for each way that a game can end.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

impl Tally {
    fn add(&mut self, outcome: Outcome, count: u32) {
        match outcome {
            Outcome::Win(Mark::X) => self.x_wins += count,
            Outcome::Win(Mark::O) => self.o_wins += count,
            Outcome::Draw => self.draws += count,
        }
    }
}

/// Counts over every game that can be played on a 3x3 board.
#[derive(Default)]
struct GameTree {
    games: Tally,
    /// The games, indexed by their number of moves.
    by_length: [u32; 10],
    /// How often random play ends each way, out of [`ORDERS`].
    random_play: Tally,
}

impl GameTree {
    fn of(rules: Rules) -> Self {
        let mut tree = Self::default();
        tree.walk(&Game::new(rules), ORDERS);
        tree
    }

    /// `orders` is how many of all the orders begin with the moves of `game`.
    fn walk(&mut self, game: &Game, orders: u32) {
        if let Some(outcome) = game.outcome() {
            self.games.add(outcome, 1);
            self.by_length[game.moves().len()] += 1;
            self.random_play.add(outcome, orders);
        }
        let choices = game.legal_moves().count() as u32;
        for square in game.legal_moves() {
            self.walk(&after(game, square), orders / choices);
        }
    }
}

fn final_positions(rules: Rules) -> Tally {
    let mut tally = Tally::default();
    for outcome in every_position(rules).iter().filter_map(Game::outcome) {
        tally.add(outcome, 1);
    }
    tally
}

#[test]
fn the_classic_game_tree_has_its_known_counts() {
    let tree = GameTree::of(Rules::CLASSIC);
    assert_eq!(tree.games, Tally { x_wins: 131_184, o_wins: 77_904, draws: 46_080 });
    assert_eq!(tree.by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
    let random_play =
        Tally { x_wins: ORDERS * 737 / 1260, o_wins: ORDERS * 121 / 420, draws: ORDERS * 8 / 63 };
    assert_eq!(tree.random_play, random_play);
    assert_eq!(final_positions(Rules::CLASSIC), Tally { x_wins: 626, o_wins: 316, draws: 16 });
}

#[test]
fn misere_exchanges_the_winners() {
    let tree = GameTree::of(Rules::MISERE);
    assert_eq!(tree.games, Tally { x_wins: 77_904, o_wins: 131_184, draws: 46_080 });
    assert_eq!(final_positions(Rules::MISERE), Tally { x_wins: 316, o_wins: 626, draws: 16 });
}

/// Returns a 3x3 position's canonical form: the least of its eight rotations and reflections.
fn canonical_form(game: &Game) -> [Option<Mark>; 9] {
    const QUARTER_TURN: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
    const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
    let mut turned: [Option<Mark>; 9] = marks(game).try_into().unwrap();
    let mut least = turned;
    for _ in 0..4 {
        turned = QUARTER_TURN.map(|from| turned[from]);
        let mirrored = MIRROR.map(|from| turned[from]);
        least = least.min(turned).min(mirrored);
    }
    least
}

#[test]
fn classic_has_its_known_positions_with_and_without_symmetry() {
    let positions = every_position(Rules::CLASSIC);
    assert_eq!(positions.len(), 5_478);
    let up_to_symmetry: HashSet<_> = positions.iter().map(canonical_form).collect();
    assert_eq!(up_to_symmetry.len(), 765);
}

/// Counts the sequences of `length` legal moves.
fn sequences(game: &Game, length: u32) -> usize {
    if length == 1 {
        return game.legal_moves().count();
    }
    game.legal_moves().map(|square| sequences(&after(game, square), length - 1)).sum()
}

#[test]
fn ultimate_has_its_known_sequences_of_moves() {
    const MIDDLE: &str = "f6 i8 h6 e8 d4 a3 c9 i7 i3 i9 b4 d3 a7 c3 f7 i2 g5 b6 f8 i6 a4 a2 b5 e4 \
        f2 h5 d6 b7 f3 i1 h3 e7 e2 e6 d8 c4 g3 b8 f4 c2 g4 a1";
    const LATE: &str = "b7 d2 c5 g6 c7 g2 c6 i7 g3 b9 f8 h4 f3 h9 e9 f9 g8 a4 b3 d8 b6 e7 f1 h3 d7 \
        c2 h5 d5 a5 a6 b8 f6 g9 a7 b1 e3 f7 i3 g7 c1 i1 h2 e4 d3 c8 i5 g5 c4 i2 g4 a2 b5 d6 a9 c9 \
        i6 d9 f5 h6 e8 e6";
    assert_eq!(sequences(&game("ultimate", ""), 5), 473_256);
    assert_eq!(sequences(&game("ultimate", MIDDLE), 4), 20_727);
    assert_eq!(sequences(&game("ultimate", LATE), 4), 1_453);
}

/// X threatens to complete the last row at T20. Of O's 393 replies one blocks, and X then has 392
/// moves. After each of the others X has 392 moves too, of which one wins.
#[test]
fn the_largest_board_has_the_sequences_that_arithmetic_gives() {
    assert_eq!(sequences(&game("20x20k5", ""), 2), 400 * 399);

    let threat = game("20x20k5", "p20 o20 q20 a1 r20 c1 s20");
    let mut tally = Tally::default();
    for reply in threat.legal_moves() {
        let replied = after(&threat, reply);
        for outcome in replied.legal_moves().filter_map(|square| after(&replied, square).outcome())
        {
            tally.add(outcome, 1);
        }
    }
    assert_eq!(sequences(&threat, 2), 393 * 392);
    assert_eq!(tally, Tally { x_wins: 392, o_wins: 0, draws: 0 });
}
