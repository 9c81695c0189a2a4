//! The prover's wins, checked by the exact solver and by playing them out against every defence.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::search::Prover;
use crate::engine::search::eval::win_at;
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::gomoku::prospects::Threat;
use crate::engine::search::{GridPosition, Position, SearchLimits, Solver, Until};
use crate::{Game, Mark, Outcome, Rules};

/// Returns a game of so many random moves, unless it has ended or either side could win at once.
fn quiet_game(rules: Rules, stones: u16, seed: u64) -> Option<Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules);
    for _ in 0..stones {
        let square = game.legal_moves().choose(&mut rng)?;
        game.play(square).unwrap();
    }
    let is_urgent = |square| Mark::BOTH.into_iter().any(|mark| game.completes_a_line(mark, square));
    let is_quiet = !rules.squares().any(is_urgent);
    (game.outcome().is_none() && is_quiet).then_some(game)
}

fn quiet_games(board: &str, stones: u16) -> impl Iterator<Item = Game> {
    let rules = board.parse().unwrap();
    (0..).filter_map(move |seed| quiet_game(rules, stones, seed))
}

#[test]
fn what_the_prover_proves_the_exact_solver_confirms() {
    const STONES: u16 = 28;
    let mut long_wins = 0;
    for game in quiet_games("7x6k5", STONES).take(600) {
        let mut position = GomokuPosition::new(&game, GomokuNet::learned());
        for attacker in Mark::BOTH {
            let Some(win) = position.prove_win(attacker, &SearchLimits::unlimited()) else {
                continue;
            };
            let mut grid = GridPosition::new(&game);
            let mut solver = Solver::new(&mut grid, SearchLimits::unlimited());
            let for_mover = solver.prove(Until::BestMoveIsKnown).exact_eval().unwrap();
            let for_attacker = if position.to_move() == attacker { for_mover } else { -for_mover };
            assert!(for_attacker >= win_at(win.final_marks), "{game:?}");
            if win.final_marks >= STONES + 5 {
                long_wins += 1;
            }
        }
    }
    assert!(long_wins >= 20, "only {long_wins} wins were long enough to test anything");
}

/// Plays the proof against every legal defence, with [`Game`] as the only judge.
fn assert_proof_holds(prover: &mut Prover, game: &Game, attacker: Mark, final_marks: u16) {
    assert!(game.moves().len() <= final_marks.into(), "too slow: {game:?}");
    let Some(mover) = game.to_move() else {
        assert_eq!(game.outcome(), Some(Outcome::Win(attacker)), "{game:?}");
        return;
    };
    let moves = if mover == attacker {
        vec![prover.next_move().unwrap()]
    } else {
        prover.position.legal_moves()
    };
    for mv in moves {
        let next = game.after(prover.position.square(mv)).unwrap();
        prover.position.play(mv);
        assert_proof_holds(prover, &next, attacker, final_marks);
        prover.position.undo(mv);
    }
}

/// How many proofs were played out, and how many of them needed more than fours.
#[derive(Debug, Default)]
struct Checked {
    wins: u32,
    with_a_three: u32,
}

/// Plays out every win of up to `plies` that the prover finds for the mover in these games.
fn check_proofs(games: impl Iterator<Item = Game>, plies: u16) -> Checked {
    let unlimited = SearchLimits::unlimited;
    let mut checked = Checked::default();
    for game in games {
        let attacker = game.to_move().unwrap();
        let mut position = GomokuPosition::new(&game, GomokuNet::learned());
        let horizon = position.marks() + plies;

        let mut prover =
            Prover::new(&mut position, attacker, Threat::OpenThree, horizon, unlimited());
        let Some(win) = prover.find_win().unwrap() else {
            continue;
        };
        assert_proof_holds(&mut prover, &game, attacker, win.final_marks);
        checked.wins += 1;

        let mut by_fours =
            Prover::new(&mut position, attacker, Threat::BareFour, horizon, unlimited());
        if by_fours.find_win().unwrap().is_none() {
            checked.with_a_three += 1;
        }
    }
    checked
}

#[test]
fn a_proof_holds_against_every_defence() {
    let checked = check_proofs(quiet_games("9x9k5", 24).take(400), 17);
    assert!(checked.with_a_three >= 20, "{checked:?}");
}

/// The fuller a board is, the more often a line is spoilt, blocked or forbidden. An odd number of
/// stones makes O the attacker.
#[test]
fn a_proof_holds_under_each_rule() {
    for board in ["standard9", "renju9", "caro9", "caro-free9"] {
        let games = [26, 27, 40, 41].map(|stones| quiet_games(board, stones).take(80));
        let checked = check_proofs(games.into_iter().flatten(), 9);
        assert!(checked.wins >= 30 && checked.with_a_three >= 2, "{board}: {checked:?}");
    }
}
