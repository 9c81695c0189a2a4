//! The library's public API as it was released in commit 35b677a, which programs may rely on.
//!
//! The compiler is the test: this file names every released item with its signature, its traits and
//! whether it is `const`, so it stops compiling when a change would break someone's program. A new
//! release adds its items here. Nothing here is ever changed or removed.

#![allow(dead_code, reason = "the functions are here to be compiled, and not to be called")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::{Duration, Instant};

use tictactoe::{
    Analysis, Budget, Engine, FiveRule, Forced, Foul, Game, Level, Mark, MoveError, Outcome,
    ParseLevelError, ParseSquareError, Rules, RulesError, Rung, Square, Stones, Swap2, Swap2Choice,
    Swap2Move, Swap2Stage, Value, analyze, cpu_move, solve,
};

/// Checks that a type has each of the traits, and also those that the compiler gives by itself.
macro_rules! assert_traits {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)+,
            {
            }
            check::<$type>();
        };
    };
}

assert_traits!(Mark: Debug + Display + Copy + Ord + Hash);
assert_traits!(Outcome: Debug + Display + Copy + Eq + Hash);
assert_traits!(Square: Debug + Display + Copy + Ord + Hash + FromStr<Err = ParseSquareError>);
assert_traits!(Rules: Debug + Display + Copy + Eq + Hash + Default + FromStr<Err = RulesError>);
assert_traits!(Level: Debug + Display + Copy + Ord + Hash + Default + FromStr<Err = ParseLevelError>);
assert_traits!(Game: Debug + Clone + Eq);
assert_traits!(Budget: Debug + Clone + Default);
assert_traits!(Engine: Debug + Default);
assert_traits!(Analysis: Debug + Clone + Eq + Default);
assert_traits!(Value: Debug + Copy + Eq);
assert_traits!(Forced: Debug + Copy + Eq);
assert_traits!(Rung: Debug + Copy + Ord + Hash);
assert_traits!(FiveRule: Debug + Copy + Eq + Hash);
assert_traits!(Foul: Debug + Display + Copy + Eq + Hash);
assert_traits!(Stones: Debug + Clone + Eq);
assert_traits!(Swap2: Debug + Copy + Eq + Default);
assert_traits!(Swap2Stage: Debug + Copy + Eq);
assert_traits!(Swap2Choice: Debug + Copy + Eq);
assert_traits!(Swap2Move: Debug + Copy + Eq);
assert_traits!(MoveError: Error + Clone + Eq);
assert_traits!(RulesError: Error + Clone + Eq);
assert_traits!(ParseSquareError: Error + Clone + Eq);
assert_traits!(ParseLevelError: Error + Clone + Eq);

// Each function has to fit the type of pointer that it is assigned to.

const _: fn(&Game, &Budget) -> Analysis = analyze;
const _: fn(&Game, u16, &Budget) -> Analysis = solve;
const _: fn(&Game, Level, u64, &Budget) -> Option<Square> = cpu_move;
const _: fn(&mut Engine, &Game, Level, u64, &Budget) -> Option<Square> = Engine::cpu_move;

const _: fn(Mark) -> Mark = Mark::opponent;

const _: fn(u8, u8) -> Option<Square> = Square::new;
const _: fn(Square) -> u8 = Square::column;
const _: fn(Square) -> u8 = Square::row;

const _: fn(u8, u8, u8) -> Result<Rules, RulesError> = Rules::in_a_row;
const _: fn(Rules) -> u8 = Rules::width;
const _: fn(Rules) -> u8 = Rules::height;
const _: fn(Rules) -> u8 = Rules::line_length;
const _: fn(Rules) -> Option<u8> = Rules::small_board_side;
const _: fn(Rules, Square) -> bool = Rules::contains;
const _: fn(Rules) -> Square = Rules::centre;
const _: fn(u8, FiveRule) -> Result<Rules, RulesError> = Rules::five_in_a_row;
const _: fn(Rules) -> Option<FiveRule> = Rules::five_rule;

const _: fn(Rules) -> Game = Game::new;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> &[Square] = Game::moves;
const _: fn(&Game) -> Option<Mark> = Game::to_move;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;
const _: fn(&Game, Square) -> Option<Mark> = Game::mark_at;
const _: fn(&Game, Square) -> Option<Outcome> = Game::small_board_outcome;
const _: fn(&Game) -> Vec<Square> = Game::deciding_squares;
const _: fn(&mut Game, Square) -> Result<(), MoveError> = Game::play;
const _: fn(&Game, Square) -> Result<Game, MoveError> = Game::after;
const _: fn(&mut Game) -> Option<Square> = Game::undo;
const _: fn(&Game, Mark, Square) -> bool = Game::completes_a_line;
const _: fn(&Game, Square) -> Option<Foul> = Game::foul_at;
const _: fn(&Game) -> Option<Stones> = Game::stones;

const _: fn(&Stones) -> Rules = Stones::rules;
const _: fn(&Stones, Square) -> Option<Mark> = Stones::mark_at;
const _: fn(&Stones, Mark, Square) -> Option<Stones> = Stones::with;
const _: fn(&Stones, Mark, Square) -> Vec<Square> = Stones::lines_completed;

const _: fn(u8) -> Option<Rung> = Rung::new;
const _: fn(Rung) -> u8 = Rung::number;
const _: fn(Rung, &Game, u64, &Budget) -> Option<Square> = Rung::choose_move;

const _: fn(Rules) -> bool = Swap2::opens;
const _: fn(Swap2, &Game) -> Option<Swap2Stage> = Swap2::stage;
const _: fn(Swap2) -> usize = Swap2::stones;
const _: fn(Swap2) -> Option<Mark> = Swap2::openers_mark;
const _: fn(Swap2, &Game, Swap2Choice) -> Option<Swap2> = Swap2::after;
const _: fn(&mut Swap2, &Game) -> Option<Swap2Choice> = Swap2::undo;
const _: fn(Swap2, &Game, Level, u64, &Budget) -> Option<Swap2Move> = Swap2::cpu_move;
const _: fn(Swap2, &Game, Rung, u64, &Budget) -> Option<Swap2Move> = Swap2::rung_move;
const _: fn(Swap2Stage) -> bool = Swap2Stage::is_openers;
const _: fn(Swap2Stage) -> &'static [Swap2Choice] = Swap2Stage::choices;

const _: fn(Duration) -> Budget = Budget::new;
const _: fn(&Budget, Duration) -> Budget = Budget::with_time;
const _: fn(&Budget, u64) -> Budget = Budget::with_nodes;
const _: fn(&Budget, usize) -> Budget = Budget::with_memory;
const _: fn(&Budget, Instant) -> Budget = Budget::with_deadline;
const _: fn(&Budget) -> Duration = Budget::time;
const _: fn(&Budget) = Budget::cancel;

const _: fn(&Analysis) -> bool = Analysis::is_exact;
const _: fn(&Analysis) -> Option<Value> = Analysis::value;
const _: fn(&Analysis) -> &[Square] = Analysis::best;
const _: fn(&Analysis, Square) -> Option<Value> = Analysis::value_of;
const _: fn(&Analysis) -> Option<f64> = Analysis::chance;
const _: fn(&Analysis, Square) -> Option<f64> = Analysis::chance_of;
const _: fn(&Analysis) -> &[Square] = Analysis::line;
const _: fn(&Analysis) -> u16 = Analysis::depth;
const _: fn(&Analysis) -> Option<Forced> = Analysis::forced;

const _: fn(Value) -> Outcome = Value::outcome;
const _: fn(Value) -> u16 = Value::plies;
const _: fn(Forced) -> Mark = Forced::winner;
const _: fn(Forced) -> u16 = Forced::within;

// A signature with `impl Trait` fits no pointer, so these functions are called instead.

fn squares(rules: Rules) -> impl Iterator<Item = Square> + Send + Sync + 'static {
    Rules::squares(rules)
}

fn legal_moves(game: &Game) -> impl Iterator<Item = Square> + Send + Sync {
    Game::legal_moves(game)
}

fn valued_moves(
    analysis: &Analysis,
) -> impl Iterator<Item = (Square, Option<Value>)> + Send + Sync {
    Analysis::moves(analysis)
}

fn swap2_choices(swap2: Swap2) -> impl Iterator<Item = Swap2Choice> + Send + Sync + 'static {
    Swap2::choices(swap2)
}

fn analyze_with_reports(
    engine: &mut Engine,
    game: &Game,
    lines: usize,
    budget: &Budget,
    report: impl FnMut(&Analysis),
) -> Analysis {
    Engine::analyze(engine, game, lines, budget, report)
}

// The constants.

const _: &[Level] = Level::ALL;
const _: [Rules; 5] =
    [Rules::CLASSIC, Rules::MISERE, Rules::FOUR_BY_FOUR, Rules::ULTIMATE, Rules::GOMOKU];
const _: [Rules; 5] =
    [Rules::ULTIMATE_MOST, Rules::STANDARD, Rules::RENJU, Rules::CARO, Rules::CARO_FREE];
const _: &[FiveRule] = FiveRule::ALL;
const _: [Rung; 2] = [Rung::LOWEST, Rung::HIGHEST];

// The functions that can be called in a constant.

const _: Mark = Mark::X.opponent();
const CORNER: Square = Square::new(0, 0).unwrap();
const _: u8 = CORNER.column();
const _: u8 = CORNER.row();
const _: u8 = Rules::CLASSIC.width();
const _: u8 = Rules::CLASSIC.height();
const _: u8 = Rules::CLASSIC.line_length();
const _: Option<u8> = Rules::CLASSIC.small_board_side();
const _: bool = Rules::CLASSIC.contains(CORNER);
const _: Square = Rules::CLASSIC.centre();
const _: Option<FiveRule> = Rules::RENJU.five_rule();
const _: u8 = Rung::LOWEST.number();

// These enums can be matched with no wildcard, so they can gain no variant.

fn mark_is_exhaustive(mark: Mark) {
    let (Mark::X | Mark::O) = mark;
}

fn outcome_is_exhaustive(outcome: Outcome) {
    let (Outcome::Win(Mark::X | Mark::O) | Outcome::Draw) = outcome;
}

fn swap2_stage_is_exhaustive(stage: Swap2Stage) {
    let (Swap2Stage::ThreeStones
    | Swap2Stage::FirstChoice
    | Swap2Stage::TwoStones
    | Swap2Stage::LastChoice) = stage;
}

fn swap2_move_is_exhaustive(step: Swap2Move) -> Option<Square> {
    match step {
        Swap2Move::Place(square) => Some(square),
        Swap2Move::Choose(Swap2Choice::Take(Mark::X | Mark::O) | Swap2Choice::AddTwo) => None,
    }
}

const _: fn(Square) -> Swap2Move = Swap2Move::Place;
const _: fn(Swap2Choice) -> Swap2Move = Swap2Move::Choose;
const _: [Swap2Choice; 2] = [Swap2Choice::Take(Mark::X), Swap2Choice::AddTwo];
const _: [Outcome; 2] = [Outcome::Win(Mark::X), Outcome::Draw];

// A cast shows the order of the variants, and so does a comparison.

const _: () = assert!(Mark::X as u8 == 0);
const _: () = assert!(Mark::O as u8 == 1);
const _: () = assert!(Level::Random as u8 == 0);
const _: () = assert!(Level::Easy as u8 == 1);
const _: () = assert!(Level::Medium as u8 == 2);
const _: () = assert!(Level::Hard as u8 == 3);
const _: () = assert!(FiveRule::Freestyle as u8 == 0);
const _: () = assert!(FiveRule::Standard as u8 == 1);
const _: () = assert!(FiveRule::Renju as u8 == 2);
const _: () = assert!(FiveRule::Caro as u8 == 3);
const _: () = assert!(FiveRule::CaroFree as u8 == 4);
const _: () = assert!(Foul::Overline as u8 == 0);
const _: () = assert!(Foul::DoubleFour as u8 == 1);
const _: () = assert!(Foul::DoubleThree as u8 == 2);
const _: () = assert!(Swap2Stage::ThreeStones as u8 == 0);
const _: () = assert!(Swap2Stage::FirstChoice as u8 == 1);
const _: () = assert!(Swap2Stage::TwoStones as u8 == 2);
const _: () = assert!(Swap2Stage::LastChoice as u8 == 3);

// `MoveError` may gain variants, and `WrongBoard` may gain fields.

const _: MoveError = MoveError::GameOver;
const _: fn(Square) -> MoveError = MoveError::OffBoard;
const _: fn(Square) -> MoveError = MoveError::Taken;
const _: fn(Square) -> MoveError = MoveError::ClosedBoard;
const _: fn(Square, Foul) -> MoveError = MoveError::Forbidden;

fn fields_of_wrong_board(error: MoveError) -> Option<[Square; 3]> {
    match error {
        MoveError::WrongBoard { square, first, last, .. } => Some([square, first, last]),
        _ => None,
    }
}
