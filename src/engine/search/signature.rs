//! Regression tests of the searches' *signature*: the move that each finds in fixed positions, and
//! the exact number of nodes that it visits on the way.
//!
//! Almost any change to a search changes a count, so a refactoring that leaves these tests passing
//! has left the search alone. A deliberate change updates the numbers in the same commit. The
//! counts depend on neither time nor platform.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::gomoku::GomokuPosition;
use super::gomoku::net::GomokuNet;
use super::prover::{Attacks, Prover};
use super::ultimate::UltimatePosition;
use super::ultimate::net::UltimateNet;
use super::ultimate::net::evaluator::NetEvaluator;
use super::ultimate::random_fill::RandomFill;
use super::{
    Budget, GridPosition, Position, SearchLimits, SearchSettings, Solver, TimedSearch,
    TranspositionTable, Until,
};
use crate::{Game, Mark};

const ULTIMATE_OPENING: &str = "e5 d4 b2 e6 d8 a5";
const ULTIMATE_ENDING: &str = "f6 i8 h6 e8 d4 a3 c9 i7 i3 i9 b4 d3 a7 c3 f7 i2 g5 b6 f8 i6 a4 a2 \
    b5 e4 f2 h5 d6 b7 f3 i1 h3 e7 e2 e6 d8 c4 g3 b8 f4 c2 g4 a1";
const GOMOKU_OPENING: &str = "h8 i9 h10 h9 g9 i7";
/// X wins in 13 plies, with the help of open threes.
const GOMOKU_ATTACK: &str = "h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7";
/// O wins by fours alone.
const GOMOKU_FOURS: &str = "h8 k8 i7 l7 g9 j6 g7 m6 j9 k6 l6 m8 j5 l8 j8 a1 c14 o1 d14 o15 e14";
/// O wins, but only with a quiet move.
const GOMOKU_QUIET: &str = "l10 i8 e8 i5 h4 e4 i7 h6 g7 j7 k6 h5 j5";

fn game(board: &str, moves: &str) -> Game {
    let mut game = Game::new(board.parse().unwrap());
    for square in moves.split_whitespace() {
        game.play(square.parse().unwrap()).unwrap();
    }
    game
}

/// The memory is fixed because it sets the size of the tables, on which the counts depend.
fn unlimited() -> SearchLimits {
    SearchLimits::start(&Budget::new(Duration::MAX).with_memory(6 << 20))
}

fn timed_search(mut position: impl Position, depth: u16) -> String {
    let table = TranspositionTable::new(position.free_squares(), &unlimited());
    let moves = position.legal_moves();
    let mut search = TimedSearch::new(&mut position, SearchSettings::FULL, &table, unlimited());
    search.set_root_moves(&moves, 1, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..depth {
        search.deepen(1).unwrap();
    }
    let best = search.root_moves[0];
    let square = search.position.square(best.mv);
    format!("{square} scores {} in {} nodes", best.eval.unwrap(), search.limits.nodes_searched())
}

fn solver(mut position: impl Position, plies: u16) -> String {
    let horizon = position.marks() + plies;
    let mut solver = Solver::new(&mut position, unlimited());
    let proofs = solver.prove(Until::Horizon(horizon));
    let candidates = proofs.candidates();
    let first = solver.position.square(candidates[0]);
    format!("{first} of {} in {} nodes", candidates.len(), solver.limits.nodes_searched())
}

fn prover(game: &Game, attacker: Mark, attacks: Attacks, plies: u16) -> String {
    let mut position = GomokuPosition::new(game, GomokuNet::learned());
    let marks = position.marks();
    let mut prover = Prover::new(&mut position, attacker, attacks, marks + plies, unlimited());
    let win = prover.find_win().unwrap();
    let nodes = prover.limits.nodes_searched();
    let Some(win) = win else {
        return format!("no win in {nodes} nodes");
    };
    let first = position.square(win.line[0]);
    format!("{first} within {} in {nodes} nodes", win.final_marks - marks)
}

#[test]
fn the_timed_search_keeps_its_signature() {
    let ultimate = game("ultimate", ULTIMATE_OPENING);
    let with_net = |game: &Game| {
        UltimatePosition::new(game, NetEvaluator::new(UltimateNet::learned(game.rules().goal())))
    };
    let gomoku = game("gomoku", GOMOKU_OPENING);
    let found = [
        timed_search(with_net(&ultimate), 12),
        timed_search(with_net(&game("ultimate-most", ULTIMATE_OPENING)), 12),
        timed_search(UltimatePosition::new(&ultimate, RandomFill), 7),
        timed_search(GomokuPosition::new(&gomoku, GomokuNet::learned()), 12),
        timed_search(GridPosition::new(&game("9x9k6", "e5 d4 e4")), 6),
    ];
    let expected = [
        "B6 scores 108 in 8722 nodes",
        "B6 scores 160 in 16448 nodes",
        "B4 scores 178 in 14043 nodes",
        "F8 scores 439 in 5051 nodes",
        "E6 scores -30 in 13822 nodes",
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_solver_keeps_its_signature() {
    let found = [
        solver(UltimatePosition::new(&game("ultimate", ULTIMATE_ENDING), RandomFill), 8),
        solver(GridPosition::new(&game("gomoku", "g8 a1 h8 o1 i8")), 4),
        solver(GridPosition::new(&game("5x4k4", "a1 c1 c3 b1")), 16),
        solver(GridPosition::new(&game("misere", "")), 9),
    ];
    let expected = [
        "E1 of 15 in 21448 nodes",
        "F8 of 2 in 1162 nodes",
        "D3 of 2 in 4061 nodes",
        "B2 of 1 in 2976 nodes",
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_prover_keeps_its_signature() {
    let attack = game("gomoku", GOMOKU_ATTACK);
    let found = [
        prover(&attack, Mark::X, Attacks::Threats, 31),
        prover(&attack, Mark::X, Attacks::Threats, 11),
        prover(&game("gomoku", GOMOKU_FOURS), Mark::O, Attacks::Fours, 25),
        prover(&game("gomoku", GOMOKU_OPENING), Mark::X, Attacks::Threats, 15),
        prover(&game("gomoku", GOMOKU_QUIET), Mark::O, Attacks::Threats, 21),
        prover(&game("gomoku", GOMOKU_QUIET), Mark::O, Attacks::ThreatsAndQuietMoves, 21),
    ];
    let expected = [
        "G10 within 17 in 102 nodes",
        "no win in 556 nodes",
        "N5 within 15 in 13 nodes",
        "no win in 66 nodes",
        "no win in 19972 nodes",
        "I6 within 21 in 24716 nodes",
    ];
    assert_eq!(found, expected);
}
