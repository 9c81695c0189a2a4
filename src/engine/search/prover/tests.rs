//! The prover's wins, checked by the exact solver and by playing them out against every defence.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::{Attacks, Prover};
use crate::engine::search::eval::win_at;
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::{GridPosition, Position, SearchLimits, Solver, Until};
use crate::{Game, Mark, Outcome, Rules};

/// Returns a game of the given number of random moves, unless it has ended or either side could win
/// at once.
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
            let limits = SearchLimits::of_nodes(5_000);
            let by_threats = position.prove_by_threats(attacker, &SearchLimits::unlimited());
            let Some(win) =
                by_threats.or_else(|| position.prove_with_quiet_moves(attacker, &limits))
            else {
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

/// Plays a proof against every legal defence, with [`Game`] as the only judge.
struct PlayOut<'a, 'position> {
    prover: &'a mut Prover<'position, 'static>,
    attacker: Mark,
    final_marks: u16,
    /// The keys of the positions that have been played out already.
    seen: HashSet<u64>,
}

impl PlayOut<'_, '_> {
    fn assert_wins(&mut self, game: &Game) {
        assert!(game.moves().len() <= self.final_marks.into(), "too slow: {game:?}");
        let Some(mover) = game.to_move() else {
            assert_eq!(game.outcome(), Some(Outcome::Win(self.attacker)), "{game:?}");
            return;
        };
        if !self.seen.insert(self.prover.position.key()) {
            return;
        }
        let moves = if mover == self.attacker {
            vec![self.prover.next_move().unwrap()]
        } else {
            self.prover.position.legal_moves()
        };
        for mv in moves {
            let next = game.after(self.prover.position.square(mv)).unwrap();
            self.prover.position.play(mv);
            self.assert_wins(&next);
            self.prover.position.undo(mv);
        }
    }
}

/// Plays out the mover's win of up to `plies`, if the prover finds one. Returns whether it did.
fn has_a_sound_proof(game: &Game, attacks: Attacks, plies: u16) -> bool {
    const MOST_NODES: u64 = 10_000;
    let attacker = game.to_move().unwrap();
    let mut position = GomokuPosition::new(game, GomokuNet::learned());
    let horizon = position.marks() + plies;
    let limits = SearchLimits::of_nodes(MOST_NODES);
    let mut prover = Prover::new(&mut position, attacker, attacks, horizon, limits);
    let Ok(Some(win)) = prover.find_win() else {
        return false;
    };
    let final_marks = win.final_marks;
    PlayOut { prover: &mut prover, attacker, final_marks, seen: HashSet::new() }.assert_wins(game);
    true
}

/// How many proofs were played out, by the attacks that each needed.
#[derive(Debug, Default)]
struct Checked {
    by_fours: u32,
    with_a_three: u32,
    with_a_quiet_move: u32,
}

fn check_proofs(games: impl Iterator<Item = Game>, plies: u16) -> Checked {
    let mut checked = Checked::default();
    for game in games {
        if has_a_sound_proof(&game, Attacks::Fours, plies) {
            checked.by_fours += 1;
        } else if has_a_sound_proof(&game, Attacks::Threats, plies) {
            checked.with_a_three += 1;
        } else if has_a_sound_proof(&game, Attacks::ThreatsAndQuietMoves, plies) {
            checked.with_a_quiet_move += 1;
        }
    }
    checked
}

#[test]
fn a_proof_holds_against_every_defence() {
    let checked = check_proofs(quiet_games("9x9k5", 24).take(400), 17);
    assert!(checked.with_a_three >= 20 && checked.with_a_quiet_move >= 3, "{checked:?}");
}

/// The fuller a board is, the more often a line is spoilt, blocked or forbidden. An odd number of
/// stones makes O the attacker.
fn assert_proofs_hold_on(board: &str) {
    let games = [18, 19, 26, 27, 40, 41].map(|stones| quiet_games(board, stones).take(80));
    let checked = check_proofs(games.into_iter().flatten(), 19);
    let has_every_kind =
        checked.by_fours >= 30 && checked.with_a_three >= 2 && checked.with_a_quiet_move >= 1;
    assert!(has_every_kind, "{board}: {checked:?}");
}

#[test]
fn a_proof_holds_in_standard_gomoku() {
    assert_proofs_hold_on("standard9");
}

#[test]
fn a_proof_holds_in_renju() {
    assert_proofs_hold_on("renju9");
}

#[test]
fn a_proof_holds_in_caro() {
    assert_proofs_hold_on("caro9");
}

#[test]
fn a_proof_holds_in_free_caro() {
    assert_proofs_hold_on("caro-free9");
}
