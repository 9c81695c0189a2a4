//! Early in a game on the large boards, where nothing is proven, most tips still give a true
//! reason.

use tictactoe::{Engine, Level, Rules};

use super::referee::{Referee, assert_is_sound, positions_of};
use super::{long_lines, ultimate};
use crate::coach::testing::{cpu_game, nodes};
use crate::coach::tips::advice::best_tip;
use crate::coach::tips::reason::{BoardReason, Reason};
use crate::coach::{BEST_SHOWN, Term};
use crate::text::rules::NAMED;

const EARLY_MOVES: usize = 20;
const GAMES_PER_PAIRING: u64 = 3;
const NODES_PER_TIP: u64 = 20_000;

/// The players of X and of O.
const PAIRINGS: [[Level; 2]; 4] = [
    [Level::Medium, Level::Random],
    [Level::Easy, Level::Medium],
    [Level::Medium, Level::Hard],
    [Level::Hard, Level::Hard],
];

/// Returns the reason of the tip before each early move of some games, once the referee has passed
/// it.
fn early_reasons(rules: Rules, referee: Referee) -> Vec<Reason> {
    let mut reasons = Vec::new();
    for levels in PAIRINGS {
        for seed in 0..GAMES_PER_PAIRING {
            let mut engine = Engine::default();
            for game in positions_of(&cpu_game(rules, levels, seed, EARLY_MOVES)) {
                let analysis = engine.analyze(&game, BEST_SHOWN, &nodes(NODES_PER_TIP), |_| {});
                let tip = best_tip(&game, &analysis).unwrap();
                assert_is_sound(&game, &tip, analysis.line(), referee);
                reasons.push(tip.reason);
            }
        }
    }
    reasons
}

#[track_caller]
fn assert_four_in_five_teach(reasons: &[Reason]) {
    let teaches = |reason: &&Reason| {
        !reason.is_only_a_guess() && !matches!(reason, Reason::LosesLatest | Reason::Hopeless)
    };
    let count = reasons.iter().filter(teaches).count();
    assert!(5 * count >= 4 * reasons.len(), "{count} of {}", reasons.len());
}

#[test]
fn four_early_tips_in_five_give_a_true_reason_in_gomoku() {
    assert_four_in_five_teach(&early_reasons(Rules::GOMOKU, long_lines::is_true));
}

#[test]
fn four_early_tips_in_five_give_a_true_reason_in_ultimate() {
    let reasons = early_reasons(Rules::ULTIMATE, ultimate::is_true);
    assert_four_in_five_teach(&reasons);

    // Only here does the referee meet the two reasons that need a search.
    let expects_a_board =
        |reason| matches!(reason, &Reason::InUltimate(BoardReason::ExpectsABoard(_)));
    let expects_a_threat =
        |reason| matches!(reason, &Reason::InUltimate(BoardReason::ExpectsAThreat { .. }));
    assert!(reasons.iter().any(expects_a_board));
    assert!(reasons.iter().any(expects_a_threat));
}

#[test]
fn every_definition_fits_one_line() {
    for term in NAMED.into_iter().chain([Rules::RENJU]).flat_map(Term::all_on) {
        let definition = term.definition();
        assert!(definition.long.len() <= 80 && definition.short.len() <= 20, "{definition:?}");
    }
}
