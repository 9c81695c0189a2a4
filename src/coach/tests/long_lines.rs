//! The reasons that are given in gomoku, against a referee that reads the board as text.

use tictactoe::{Game, Mark, Rules, Square};

use super::referee::{before_own_move, check_every_move, directions_with, is_in, lines_through};
use crate::coach::Tip;
use crate::coach::tactics::shape::Shape;
use crate::coach::tips::reason::{LineReason, Plan, Reason, Threat};

/// Shapes as [`lines_through`] spells them.
const FIVES: &[&str] = &["mmmmm"];
const FOURS: &[&str] = &[".mmmm", "m.mmm", "mm.mm", "mmm.m", "mmmm."];
const OPEN_THREES: &[&str] = &["..mmm.", ".m.mm.", ".mm.m.", ".mmm.."];
const OPEN_TWOS: &[&str] = &[".mm...", ".m.m..", ".m..m.", "..mm..", "..m.m.", "...mm."];

/// Returns the spellings of a shape, going by the name that the player reads.
fn spellings(shape: Shape) -> &'static [&'static str] {
    match shape.to_string().as_str() {
        "four" => FOURS,
        "open three" => OPEN_THREES,
        "open two" => OPEN_TWOS,
        other => panic!("gomoku has no {other}"),
    }
}

fn marks_of(game: &Game, mark: Mark) -> impl Iterator<Item = Square> {
    game.rules().squares().filter(move |&square| game.mark_at(square) == Some(mark))
}

fn has(game: &Game, mark: Mark, shapes: &[&str]) -> bool {
    marks_of(game, mark).any(|square| is_in(game, mark, square, shapes))
}

fn count(directions: [bool; 4]) -> u8 {
    directions.into_iter().filter(|&is_so| is_so).count() as u8
}

fn winning_squares(game: &Game, mark: Mark) -> Vec<Square> {
    game.legal_moves().filter(|&square| is_in(game, mark, square, FIVES)).collect()
}

fn is_fork(game: &Game, mark: Mark, square: Square) -> bool {
    let threats = directions_with(game, mark, square, &[FOURS, OPEN_THREES].concat());
    game.mark_at(square).is_none() && count(threats) >= 2
}

/// Counts the directions in which some mark was in one of `shapes` before a move, and is not after.
fn directions_lost(before: &Game, after: &Game, mark: Mark, shapes: &[&str]) -> u8 {
    let mut lost = [false; 4];
    for square in marks_of(before, mark) {
        let had = directions_with(before, mark, square, shapes);
        let has = directions_with(after, mark, square, shapes);
        for direction in 0..lost.len() {
            lost[direction] |= had[direction] && !has[direction];
        }
    }
    count(lost)
}

pub fn is_true(game: &Game, tip: &Tip, line: &[Square]) -> bool {
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    let after = game.after(tip.square).unwrap();
    let makes = |mark, shapes| is_in(game, mark, tip.square, shapes);

    match tip.reason {
        Reason::Wins => makes(mover, FIVES) && marked(&after, tip, mover) >= 5,
        Reason::Blocks(Some(shape)) => {
            spellings(shape) == FOURS
                && makes(opponent, FIVES)
                && marked(&after, tip, opponent) >= 4
                && winning_squares(&after, opponent).is_empty()
        }
        Reason::BlocksOneOfTwo => {
            makes(opponent, FIVES) && !winning_squares(&after, opponent).is_empty()
        }
        Reason::MakesTwoThreats => winning_squares(&after, mover).len() >= 2,
        // `claims` checks the proofs, which leaves the idea.
        Reason::ForcesAWin { plan, .. } => {
            plan.is_none_or(|plan| is_the_plan(game, tip, line, plan))
        }
        Reason::IsTheOnlyMove | Reason::LosesLatest | Reason::Hopeless => true,
        Reason::OnLongLines(reason) => {
            !has(&after, opponent, FOURS) && is_visibly_true(game, &after, tip, reason)
        }
        Reason::Scores(_) | Reason::BestGuess => {
            !makes(opponent, FIVES) && (!makes(mover, FOURS) || has(&after, opponent, FOURS))
        }
        _ => false,
    }
}

fn is_the_plan(game: &Game, tip: &Tip, line: &[Square], plan: Plan) -> bool {
    let starts_with = |threat| match threat {
        Some(Threat::Shape(shape)) => is_in(game, tip.mover, tip.square, spellings(shape)),
        Some(Threat::Unnamed) => false,
        None => !is_in(game, tip.mover, tip.square, &[FOURS, OPEN_THREES].concat()),
    };
    let forks = |position: &Game, square| {
        let wins = winning_squares(&position.after(square).unwrap(), tip.mover);
        wins.len() >= 2 || is_fork(position, tip.mover, square)
    };
    match plan {
        Plan::Fork => forks(game, tip.square),
        Plan::StartsWith(threat) => starts_with(Some(threat)),
        Plan::BuildsAFork { first, fork } => {
            starts_with(first) && forks(&before_own_move(game, tip, line, fork), fork)
        }
        _ => false,
    }
}

/// Counts the marks of one player among the squares that a tip points out.
fn marked(after: &Game, tip: &Tip, mark: Mark) -> usize {
    tip.about.iter().filter(|&&square| after.mark_at(square) == Some(mark)).count()
}

fn is_visibly_true(game: &Game, after: &Game, tip: &Tip, reason: LineReason) -> bool {
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    let made = |shape| count(directions_with(game, mover, tip.square, spellings(shape)));
    let blocked = |shape| directions_lost(game, after, opponent, spellings(shape));
    let points_out = |mark, shape: Shape| marked(after, tip, mark) >= usize::from(shape.marks);
    // An open three of the opponent's would win sooner than anything but a four.
    let has_time = !has(after, opponent, OPEN_THREES);

    match reason {
        LineReason::HasRoom => {
            game.rules().squares().all(|square| game.mark_at(square).is_none())
                && !lines_through(game, mover, tip.square).concat().contains('x')
        }
        LineReason::HemsIn(neighbour) => {
            let columns = neighbour.column().abs_diff(tip.square.column());
            let rows = neighbour.row().abs_diff(tip.square.row());
            let is_adjacent = columns.max(rows) == 1;
            let is_opponents = game.mark_at(neighbour) == Some(opponent);
            is_adjacent && is_opponents
        }
        LineReason::MakesAFork => {
            let has_two_wins = winning_squares(after, mover).len() >= 2;
            has_two_wins || (has_time && is_fork(game, mover, tip.square))
        }
        LineReason::ForcesABlock { other_block: Some(_), .. } => false,
        LineReason::ForcesABlock { four, block, other_block: None } => {
            made(four) > 0 && points_out(mover, four) && winning_squares(after, mover) == [block]
        }
        LineReason::Makes { shape, count } => {
            has_time && made(shape) == count && points_out(mover, shape)
        }
        LineReason::Blocks { shape, count } => {
            has_time && blocked(shape) >= count && points_out(opponent, shape)
        }
        LineReason::BlocksAndMakes(shape) => has_time && blocked(shape) > 0 && made(shape) > 0,
        LineReason::PreventsAFork(square) => {
            is_fork(game, opponent, square) && !is_fork(after, opponent, square)
        }
        LineReason::PreparesAFork(square) => {
            has_time && is_fork(after, mover, square) && !is_fork(game, mover, square)
        }
    }
}

#[test]
fn the_reason_given_for_any_move_is_true() {
    let expected = [
        "blocks a four",
        "blocks only one",
        "blocks open three",
        "blocks open two",
        "has room to grow",
        "hinders ",
        "is only a guess",
        "makes a fork",
        "makes a four",
        "makes open three",
        "makes open two",
        "prepares a fork",
        "stops a fork",
        "wins",
    ];
    assert_eq!(Vec::from_iter(check_every_move(Rules::GOMOKU, 4, is_true)), expected);
}
