//! Puzzles, against a search that knows only the rules.

use std::time::Instant;

use tictactoe::{Engine, Game, Level, Mark, Outcome, Rules, Square};

use crate::coach::puzzle::search::{SearchLimit, earned_length, missed_win, new_puzzle};
use crate::coach::testing::{ample, game, nodes, square};
use crate::coach::{Chance, Puzzle, Ruling, TimeShare};
use crate::play::{GameRecord, Player, Practice};

/// Each board, with the longest win that the naive search can check quickly.
const LENGTHS: [(&str, u16); 11] = [
    ("classic", 3),
    ("misere", 3),
    ("4x4", 2),
    ("ultimate", 3),
    ("5x5k4", 3),
    ("gomoku", 2),
    ("standard", 2),
    ("renju", 2),
    ("caro", 2),
    ("caro-free", 2),
    ("ultimate-most", 3),
];

/// Whether `solver`, who has just moved, wins with at most `more` further moves.
fn wins_after_moving(game: &Game, solver: Mark, more: u16) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome == Outcome::Win(solver);
    }
    game.legal_moves().all(|reply| wins_on_turn(&game.after(reply).unwrap(), solver, more))
}

/// Whether `solver`, whose opponent has just moved, wins in at most `moves`.
fn wins_on_turn(game: &Game, solver: Mark, moves: u16) -> bool {
    match game.outcome() {
        Some(outcome) => outcome == Outcome::Win(solver),
        None => moves > 0 && solutions(game, moves).next().is_some(),
    }
}

/// Returns the first moves of every win in at most `moves`.
fn solutions(game: &Game, moves: u16) -> impl Iterator<Item = Square> {
    let solver = game.to_move().unwrap();
    game.legal_moves()
        .filter(move |&square| wins_after_moving(&game.after(square).unwrap(), solver, moves - 1))
}

fn distant_deadline() -> SearchLimit {
    SearchLimit::of_time(ample(), Instant::now())
}

pub fn puzzle_on(board: &str, wins_in: u16, seed: u64) -> Option<Puzzle> {
    new_puzzle(board.parse().unwrap(), wins_in, seed, &distant_deadline())
}

/// Returns three puzzles for each of [`LENGTHS`].
fn sample_puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for (board, wins_in) in LENGTHS {
        for seed in 0..3 {
            let puzzle = puzzle_on(board, wins_in, seed).unwrap();
            assert_eq!(puzzle.wins_in, wins_in, "{board} with seed {seed}");
            puzzles.push(puzzle);
        }
    }
    puzzles
}

#[test]
fn a_seed_repeats_a_puzzle() {
    assert_eq!(sample_puzzles(), sample_puzzles());
}

#[test]
fn a_puzzle_lists_every_quickest_win() {
    for puzzle in sample_puzzles() {
        let expected: Vec<Square> = solutions(&puzzle.game, puzzle.wins_in).collect();
        assert_eq!(puzzle.solutions, expected, "{puzzle:?}");
        assert!(!wins_on_turn(&puzzle.game, puzzle.solver(), puzzle.wins_in - 1), "{puzzle:?}");
    }
}

fn assert_is_ruled_rightly(puzzle: &Puzzle, played: Square) {
    let position = puzzle.game.after(played).unwrap();
    let moves_left = puzzle.wins_in - 1;
    let wins_after =
        |reply, moves| wins_on_turn(&position.after(reply).unwrap(), puzzle.solver(), moves);

    match puzzle.judge(&position, &mut Engine::default(), &nodes(20_000)) {
        Ruling::Right { reply } => {
            assert!(puzzle.solutions.contains(&played));
            assert!(!wins_after(reply.unwrap(), moves_left - 1), "the defence gives in early");
        }
        Ruling::Wrong { reply: Some(reply), .. } => assert!(!wins_after(reply, moves_left)),
        Ruling::Wrong { reply: None, .. } => {
            assert!(position.outcome().is_some() && !puzzle.solutions.contains(&played));
        }
    }
}

#[test]
fn a_right_move_meets_the_longest_defence_and_a_wrong_one_an_escape() {
    for puzzle in sample_puzzles() {
        let some_moves = puzzle.game.legal_moves().take(12);
        for played in some_moves.chain(puzzle.solutions.clone()) {
            assert_is_ruled_rightly(&puzzle, played);
        }
    }
}

#[test]
fn a_wrong_move_at_the_last_step_is_refuted() {
    let position = game("a1 a2 b1 b2");
    let after_a3 = position.after(square("a3")).unwrap();
    let puzzle =
        Puzzle { game: position, wins_in: 1, solutions: vec![square("c1")], was_missed: true };

    let ruling = puzzle.judge(&after_a3, &mut Engine::default(), &ample());
    assert_eq!(ruling, Ruling::Wrong { reply: Some(square("c2")), chance: Some(Chance::Loss) });
}

#[test]
fn a_board_without_forks_has_no_puzzle() {
    assert_eq!(puzzle_on("3x4k4", 2, 1), None);
}

#[test]
fn with_no_share_of_the_time_there_is_still_an_easy_puzzle() {
    let practice = Practice::typical(Rules::CLASSIC);
    assert_eq!(earned_length(&practice), 3);

    let puzzle = Puzzle::find(&practice, 1, &ample(), TimeShare::one_in(u32::MAX));
    assert_eq!(puzzle.unwrap().wins_in, 2);
}

#[test]
fn puzzles_grow_harder_up_to_what_the_board_has() {
    for (rules, solved, expected) in [
        (Rules::ULTIMATE, 0, 2),
        (Rules::ULTIMATE, 1, 2),
        (Rules::ULTIMATE, 2, 3),
        (Rules::ULTIMATE, 4, 4),
        (Rules::ULTIMATE, u32::MAX, 6),
        (Rules::CLASSIC, 50, 3),
        (Rules::GOMOKU, 50, 5),
        (Rules::RENJU, 50, 3),
        (Rules::ULTIMATE_MOST, 50, 6),
    ] {
        let mut practice = Practice::typical(rules);
        practice.progress.solved = solved;
        assert_eq!(earned_length(&practice), expected, "{solved} solved on {rules}");
    }
}

/// Returns the practice of someone who played `mark` in a game where X missed a fork on A3 and
/// lost.
fn practice_after_a_missed_fork(mark: Mark) -> Practice {
    let mut record =
        GameRecord::new(Rules::CLASSIC, [Player::OWNER, Player::from(Level::Easy)], mark);
    record.game = game("a1 b2 c3 c1 b1 a3");
    Practice { games: vec![record], ..Practice::typical(Rules::CLASSIC) }
}

#[test]
fn a_missed_win_comes_back_until_it_is_found() {
    let mut practice = practice_after_a_missed_fork(Mark::X);

    let puzzle = missed_win(&practice, &distant_deadline()).unwrap();
    assert_eq!(puzzle.game, game("a1 b2 c3 c1"));
    assert_eq!(puzzle.solutions, [square("a3")]);

    practice.progress.count(puzzle.achievement());
    assert_eq!(missed_win(&practice, &distant_deadline()), None);
}

#[test]
fn a_win_that_the_opponent_missed_does_not_come_back() {
    assert_eq!(missed_win(&practice_after_a_missed_fork(Mark::O), &distant_deadline()), None);
}
