//! Early in a game on the large boards, where nothing is proven, most tips still give a true
//! reason.

use tictactoe::{Engine, Game, Level, Rules};

use super::referee::{Referee, assert_is_sound, positions_of};
use super::{long_lines, ultimate};
use crate::coach::testing::{cpu_game, nodes};
use crate::coach::tips::advice::best_tip;
use crate::coach::tips::reason::{BoardReason, Plan, Reason};
use crate::coach::{BEST_SHOWN, Term, Tip};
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
    assert_four_in_five_teach(&early_reasons(Rules::ULTIMATE, ultimate::is_true));
}

#[test]
fn once_a_small_board_is_won_most_tips_speak_truly_of_the_large_board() {
    const ABOUT_THE_LARGE_BOARD: [&str; 7] = [
        " row",
        " column",
        "diagonal",
        "win the game",
        "lines of boards",
        "matters",
        "three boards",
    ];

    let has_a_closed_board =
        |game: &Game| game.moves().iter().any(|&at| game.small_board_outcome(at).is_some());
    let mut tips = Vec::new();
    for (seed, levels) in (0..).zip(PAIRINGS) {
        let mut engine = Engine::default();
        let whole_game = cpu_game(Rules::ULTIMATE, levels, seed, usize::MAX);
        for game in positions_of(&whole_game).filter(has_a_closed_board) {
            let analysis = engine.analyze(&game, BEST_SHOWN, &nodes(NODES_PER_TIP), |_| {});
            let tip = best_tip(&game, &analysis).unwrap();
            assert_is_sound(&game, &tip, analysis.line(), ultimate::is_true);
            tips.push(tip);
        }
    }

    // Only here does the referee meet the reasons that need a search.
    let is_given = |is_of_kind: fn(Reason) -> bool| tips.iter().any(|tip| is_of_kind(tip.reason));
    assert!(is_given(|reason| matches!(
        reason,
        Reason::InUltimate(BoardReason::ExpectsABoard(..))
    )));
    assert!(is_given(|reason| matches!(reason, Reason::HeadsForALostLine(_))));
    assert!(is_given(|reason| {
        matches!(reason, Reason::ForcesAWin { plan: Some(Plan::CompletesALine { .. }), .. })
    }));
    assert!(is_given(|reason| {
        matches!(reason, Reason::ForcesAWin { plan: Some(Plan::TakesTheLastBoard(_)), .. })
    }));
    assert!(!is_given(|reason| matches!(reason, Reason::ForcesAWin { plan: None, .. })));

    let speaks_of_it = |tip: &&Tip| {
        let words = tip.to_string().replace("two in a row", "");
        ABOUT_THE_LARGE_BOARD.iter().any(|phrase| words.contains(phrase))
    };
    let count = tips.iter().filter(speaks_of_it).count();
    assert!(2 * count > tips.len(), "{count} of {}", tips.len());
}

#[test]
fn every_definition_fits_one_line() {
    for term in NAMED.into_iter().chain([Rules::RENJU]).flat_map(Term::all_on) {
        let definition = term.definition();
        assert!(definition.long.len() <= 80 && definition.short.len() <= 20, "{definition:?}");
    }
}
