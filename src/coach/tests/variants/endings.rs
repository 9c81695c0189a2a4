//! Tips, values, reviews and puzzles near the end of a game, where the referees can try every
//! continuation.

use std::collections::{BTreeMap, HashMap};

use tictactoe::{Engine, FiveRule, Game, Mark, Outcome, Rules, Square};

use super::five_referee::{Referee, Truth};
use super::most_boards::Boards;
use super::{RULES, crowded_game, has_a_spoilt_five, visible_reasons};
use crate::coach::testing::{Solved, ample, nodes, random_position, review_from};
use crate::coach::tests::claims::{assert_review_is_true, is_true_of, is_true_or_unproven};
use crate::coach::tests::referee::{self, assert_is_sound, kind_of};
use crate::coach::tests::{advice, ultimate};
use crate::coach::tips::explain::explain;
use crate::coach::tips::reason::{Plan, Reason};
use crate::coach::{Finish, Puzzle, Ruling, Tip};
use crate::formats::import::moves_line;

/// Budgets that prove nothing, a part, and all of an ending.
const NODE_COUNTS: [u64; 3] = [1, 30, 100_000];

/// Each rule is checked on this many unfiltered endings, and as many more with a spoilt five.
const ENDINGS: usize = 20;

/// Returns every legal move with what it leads to, by the naive referee of the game's rules.
fn truths(game: &Game) -> BTreeMap<Square, Truth> {
    if game.rules() == Rules::ULTIMATE_MOST {
        let boards = Boards::of(game);
        return boards.legal_moves().into_iter().map(|at| (at, boards.truth_of(at))).collect();
    }
    let referee = Referee::of(game);
    let mut known = HashMap::new();
    referee.legal_moves().into_iter().map(|at| (at, referee.truth_of(at, &mut known))).collect()
}

/// Solves a position, and has the referee confirm every value that the coach is then checked by.
fn confirmed(game: &Game, truths: &BTreeMap<Square, Truth>) -> Solved {
    let solved = Solved::new(game.clone());
    assert!(solved.truth.moves().map(|(square, _)| square).eq(truths.keys().copied()));
    for (&square, truth) in truths {
        let value = solved.truth.value_of(square).unwrap();
        let has_its_length = truth.outcome == Outcome::Draw || value.plies() == truth.plies;
        assert!(value.outcome() == truth.outcome && has_its_length, "{}", moves_line(game));
    }
    solved
}

fn assert_puzzle_is_true(solved: &Solved, truths: &BTreeMap<Square, Truth>) {
    let game = &solved.game;
    let win = Outcome::Win(game.to_move().unwrap());
    let own_moves = |truth: &Truth| (truth.outcome == win).then_some(truth.plies.div_ceil(2));
    let fewest = truths.values().filter_map(own_moves).min();
    let puzzle = Puzzle::from_proofs(game.clone(), &solved.truth);
    assert_eq!(puzzle.as_ref().map(|puzzle| puzzle.wins_in), fewest, "{}", moves_line(game));

    let Some(puzzle) = puzzle else {
        return;
    };
    for (&square, truth) in truths {
        let is_right = own_moves(truth) == fewest;
        let ruling = puzzle.judge(&game.after(square).unwrap(), &mut Engine::default(), &ample());
        assert_eq!(puzzle.solutions.contains(&square), is_right, "{square} in {puzzle:?}");
        assert_eq!(matches!(ruling, Ruling::Right { .. }), is_right, "{square} in {puzzle:?}");
    }
}

/// Checks all that the coach says of an ending that is played out, well on odd seeds and carelessly
/// on even ones. The kind of each move's reason is counted in `kinds`.
fn check_ending(start: &Game, seed: u64, visible_referee: referee::Referee, kinds: &mut Kinds) {
    let mut game = start.clone();
    let mut positions = Vec::new();
    while game.outcome().is_none() {
        let case = moves_line(&game);
        let truths = truths(&game);
        let solved = confirmed(&game, &truths);
        assert_puzzle_is_true(&solved, &truths);
        for &square in truths.keys() {
            let tip = explain(&game, &solved.truth, square);
            assert!(is_true_of(&solved, &tip), "{tip} in {case}");
            assert_is_sound(&game, &tip, solved.truth.line(), visible_referee);
            *kinds.entry(kind_with_finish(&tip)).or_default() += 1;
        }
        for count in NODE_COUNTS {
            let advice = advice(&game, &nodes(count));
            assert!(is_true_of(&solved, &advice.tip.unwrap()), "{case} with {count} nodes");
            for (square, worth) in advice.values.moves {
                assert!(is_true_or_unproven(&solved, square, worth), "{square} in {case}");
            }
        }

        let careless = *truths.keys().next().unwrap();
        game.play(if seed.is_multiple_of(2) { careless } else { solved.truth.line()[0] }).unwrap();
        positions.push(solved);
    }
    for count in NODE_COUNTS {
        let review = review_from(&game, start.moves().len(), &nodes(count));
        assert_review_is_true(&review, &positions, &moves_line(&game));
    }
}

/// How often each kind of reason was given.
type Kinds = BTreeMap<String, usize>;

fn kind_with_finish(tip: &Tip) -> String {
    match tip.reason {
        Reason::ForcesAWin { plan: Some(Plan::Finish(_)), .. } => "heads for a finish".into(),
        Reason::HeadsForALostCount => "heads for a lost count".into(),
        _ => kind_of(tip).trim().into(),
    }
}

#[track_caller]
fn assert_met(kinds: &Kinds, expected: &[&str]) {
    for &kind in expected {
        assert!(kinds.get(kind).is_some_and(|&count| count >= 3), "{kind} in {kinds:?}");
    }
}

fn ending(rule: FiveRule, seed: u64) -> Game {
    crowded_game(Rules::five_in_a_row(5 + seed as u8 % 3, rule).unwrap(), 6, seed)
}

#[test]
fn all_that_is_said_of_an_ending_of_five_in_a_row_is_true() {
    for rule in RULES {
        let endings = || (0..1_000).map(|seed| ending(rule, seed));
        let spoilt: Vec<Game> = endings().filter(has_a_spoilt_five).take(ENDINGS).collect();
        assert_eq!(spoilt.len(), ENDINGS, "{rule:?}");

        let mut kinds = Kinds::new();
        for (seed, game) in (0..).zip(endings().take(ENDINGS).chain(spoilt)) {
            check_ending(&game, seed, visible_reasons::is_true, &mut kinds);
        }
        assert_met(&kinds, &["wins", "blocks a four", "holds the draw"]);
    }
}

/// Whether O has a move that leaves a five on a point that is forbidden to X.
fn offers_a_forced_foul(game: &Game) -> bool {
    let mut positions = game.legal_moves().map(|square| game.after(square).unwrap());
    positions.any(|next| {
        let is_forced = |at| next.completes_a_line(Mark::O, at) && next.foul_at(at).is_some();
        next.to_move() == Some(Mark::X) && game.rules().squares().any(is_forced)
    })
}

#[test]
fn all_that_is_said_of_an_ending_with_a_forced_foul_is_true() {
    let rules = Rules::five_in_a_row(7, FiveRule::Renju).unwrap();
    let endings = (0..2_000).map(|seed| crowded_game(rules, 6, seed));
    let mut kinds = Kinds::new();
    for game in endings.filter(offers_a_forced_foul).take(20) {
        check_ending(&game, 1, visible_reasons::is_true, &mut kinds);
    }
    assert_met(&kinds, &["forces a foul", "is lost to a foul"]);
}

/// Judges what a tip says of the count of boards. `is_true_of` checks the proofs.
fn is_true_of_most_boards(game: &Game, tip: &Tip, line: &[Square]) -> bool {
    let is_counted = |moves: &[Square], winner: Mark, counts: [u8; 2]| {
        let end = moves.iter().fold(Boards::of(game), |boards, &square| boards.after(square));
        end.line_winner().is_none()
            && end.outcome() == Some(Outcome::Win(winner))
            && [end.won_by(winner), end.won_by(winner.opponent())] == counts
    };
    let after = Boards::of(game).after(tip.square);
    match tip.reason {
        Reason::EndsInACount(count) => {
            is_counted(&[tip.square], count.winner, [count.winners_boards, count.losers_boards])
        }
        Reason::ForcesAWin { plan: Some(Plan::Finish(Finish::MostBoards(count))), .. } => {
            is_counted(line, tip.mover, [count.winners_boards, count.losers_boards])
        }
        Reason::HeadsForALostCount => {
            let end = line.iter().fold(Boards::of(game), |boards, &square| boards.after(square));
            end.line_winner().is_none() && end.outcome() == Some(Outcome::Win(tip.mover.opponent()))
        }
        Reason::Wins => after.line_winner() == Some(tip.mover),
        _ if matches!(after.outcome(), Some(Outcome::Win(_))) => false,
        _ => ultimate::is_true(game, tip, line),
    }
}

#[test]
fn all_that_is_said_of_an_ending_of_ultimate_by_most_boards_is_true() {
    let mut kinds = Kinds::new();
    for seed in 0..400 {
        let game = random_position("ultimate-most", 7, seed);
        check_ending(&game, seed, is_true_of_most_boards, &mut kinds);
    }
    assert_met(&kinds, &["wins", "wins  to", "loses  to"]);
    assert_met(&kinds, &["heads for a finish", "heads for a lost count"]);
}
