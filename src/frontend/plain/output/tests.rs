//! Whatever plain mode prints as a position can be parsed back, for seeded games on every kind of
//! board.

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::{Game, Rules};

use super::grid::grid;
use super::spoken;
use crate::formats::import::{Collection, moves_line, parse_position};

const BOARDS: &str = "classic misere 4x4 7x6k4 3x20k3 20x20k5 gomoku standard renju renju7 caro \
    caro-free9 ultimate ultimate-most";
const GAMES_PER_BOARD: usize = 60;

fn random_game(rules: Rules, rng: &mut StdRng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..rng.random_range(1..=rules.squares().count().min(81)) {
        if let Some(square) = game.legal_moves().choose(rng) {
            game.play(square).unwrap();
        }
    }
    game
}

/// The grid shows all that matters of a position, so two positions are compared by their grids.
fn assert_reads_back(print: fn(&Game) -> String) {
    let mut rng = StdRng::seed_from_u64(1);
    for board in BOARDS.split(' ') {
        let rules: Rules = board.parse().unwrap();
        let empty = Game::new(rules);
        assert_eq!(parse_position(&print(&empty), Some(rules)), Ok(empty));

        for _ in 0..GAMES_PER_BOARD {
            let game = random_game(rules, &mut rng);
            let text = print(&game);
            // Ultimate's captions name it, and so do those of renju when a point is forbidden.
            let names_its_board = rules.small_board_side().is_some()
                || (rules == Rules::RENJU && text.contains("Forbidden"));
            let given = (!names_its_board).then_some(rules);

            let games = Collection::new(&text, given).unwrap();
            let read = games.game(0).map(|read| (read.game.rules(), grid(&read.game)));
            assert_eq!(read, Ok((rules, grid(&game))), "{}\n{text}", moves_line(&game));
            assert_eq!(games.count(), 1, "{text}");
        }
    }
}

#[test]
fn the_grid_reads_back() {
    assert_reads_back(grid);
}

#[test]
fn the_spoken_position_reads_back() {
    assert_reads_back(spoken::position);
}
