//! The reasons that can be seen on the board in gomoku and Ultimate, against referees that read the
//! board as text.

use std::collections::BTreeSet;

use tictactoe::{Game, Level, Mark, Outcome, Rules, Square, analyze, cpu_move};

use super::assert_fits_a_narrow_window;
use crate::coach::Tip;
use crate::coach::explain::explain;
use crate::coach::reason::Reason;
use crate::coach::testing::{ample, nodes};
use crate::text::import::share_line;

/// Shapes as [`lines_through`] spells them.
const FIVES: &[&str] = &["mmmmm"];
const FOURS: &[&str] = &[".mmmm", "m.mmm", "mm.mm", "mmm.m", "mmmm."];
const OPEN_THREES: &[&str] = &["..mmm.", ".m.mm.", ".mm.m.", ".mmm.."];

/// Returns every unfinished position of so many careless games.
fn positions(rules: Rules, games: u64) -> Vec<Game> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(rules);
        while let Some(square) = cpu_move(&game, Level::Easy, seed, &ample()) {
            positions.push(game.clone());
            game.play(square).unwrap();
        }
    }
    positions
}

/// Returns the column and row of the small board that a square is on. Other grids are one board.
fn board_of(rules: Rules, square: Square) -> (u8, u8) {
    match rules.small_board_side() {
        Some(side) => (square.column() / side, square.row() / side),
        None => (0, 0),
    }
}

/// Spells the four lines through `centre`, to `reach` squares on each side: `*` for the centre, `m`
/// for `mark`, `.` for a free square, and `x` for the opponent or a square on another board or none.
fn lines_through(game: &Game, mark: Mark, centre: Square, reach: i8) -> [String; 4] {
    let rules = game.rules();
    let is_on_the_board = |square: &Square| {
        rules.contains(*square) && board_of(rules, *square) == board_of(rules, centre)
    };
    let sign_at = |right: i8, down: i8| {
        let column = centre.column().wrapping_add_signed(right);
        let row = centre.row().wrapping_add_signed(down);
        match Square::new(column, row).filter(is_on_the_board) {
            Some(square) if square == centre => '*',
            Some(square) if game.mark_at(square) == Some(mark) => 'm',
            Some(square) if game.mark_at(square).is_none() => '.',
            _ => 'x',
        }
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down)| {
        (-reach..=reach).map(|step| sign_at(right * step, down * step)).collect()
    })
}

/// Whether a line holds one of `shapes` once `centre` is put in place of its `*`.
fn holds(line: &str, centre: &str, shapes: &[&str]) -> bool {
    let line = line.replace('*', centre);
    shapes.iter().any(|shape| line.contains(shape))
}

/// Whether `mark` would have one of `shapes` after playing on `square`.
fn would_make(game: &Game, mark: Mark, square: Square, shapes: &[&str]) -> bool {
    let reach = game.rules().line_length() as i8 - 1;
    lines_through(game, mark, square, reach).iter().any(|line| holds(line, "m", shapes))
}

/// Whether a block on `square` leaves a line, in which `mark` had an open three, without one.
fn closes_an_open_three(game: &Game, mark: Mark, square: Square) -> bool {
    let near = lines_through(game, mark, square, 5);
    let far = lines_through(game, mark, square, 6);
    let mut lines = near.iter().zip(&far);
    lines.any(|(near, far)| holds(near, ".", OPEN_THREES) && !holds(far, "x", OPEN_THREES))
}

fn is_true_in_gomoku(game: &Game, tip: &Tip) -> bool {
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    let after = game.after(tip.square).unwrap();
    let makes = |mark, shapes| would_make(game, mark, tip.square, shapes);
    let marked = |mark| tip.about.iter().filter(|&&at| after.mark_at(at) == Some(mark)).count();

    match tip.reason {
        Reason::Wins => makes(mover, FIVES) && marked(mover) >= 5,
        Reason::Blocks { length: Some(4) } => makes(opponent, FIVES) && marked(opponent) >= 4,
        Reason::MakesAThreat { length: 4 } => makes(mover, FOURS) && marked(mover) >= 4,
        Reason::MakesOpenRun { length: 3 } => makes(mover, OPEN_THREES) && marked(mover) >= 3,
        Reason::BlocksOpenRun { length: 3 } => {
            closes_an_open_three(game, opponent, tip.square) && marked(opponent) == 3
        }
        Reason::BestGuess => !makes(mover, FOURS) && !makes(opponent, FIVES),
        _ => false,
    }
}

/// Whether `mark` would win a small board on `square`, were it allowed to play there.
fn could_take(game: &Game, mark: Mark, square: Square) -> bool {
    game.mark_at(square).is_none() && would_make(game, mark, square, &["mmm"])
}

/// Whether `mark` has won the other two small boards of a line through the one around `square`.
fn lacks_only_this_board(game: &Game, mark: Mark, square: Square) -> bool {
    let here @ (column, row) = board_of(game.rules(), square);
    let is_won = |(column, row): (u8, u8)| {
        let corner = Square::new(3 * column, 3 * row).unwrap();
        game.small_board_outcome(corner) == Some(Outcome::Win(mark))
    };
    let lines = [
        [(0, row), (1, row), (2, row)],
        [(column, 0), (column, 1), (column, 2)],
        [(0, 0), (1, 1), (2, 2)],
        [(0, 2), (1, 1), (2, 0)],
    ];
    let mut lines_here = lines.iter().filter(|line| line.contains(&here));
    lines_here.any(|line| line.iter().all(|&board| board == here || is_won(board)))
}

/// Whether the move on `square` wins its small board.
fn takes_a_board(game: &Game, square: Square) -> bool {
    let won = Outcome::Win(game.to_move().unwrap());
    game.after(square).unwrap().small_board_outcome(square) == Some(won)
}

fn offers_a_board(game: &Game) -> bool {
    game.legal_moves().any(|square| takes_a_board(game, square))
}

fn offers_a_choice(game: &Game) -> bool {
    let boards = game.legal_moves().map(|square| board_of(game.rules(), square));
    BTreeSet::from_iter(boards).len() > 1
}

fn is_true_in_ultimate(game: &Game, tip: &Tip) -> bool {
    let rules = game.rules();
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    let after = game.after(tip.square).unwrap();
    let was_threatened = could_take(game, opponent, tip.square);
    let avoids = |offers: fn(&Game) -> bool| {
        let marks_the_next_board =
            tip.about.len() == 9 && after.legal_moves().all(|reply| tip.about.contains(&reply));
        let another_offers = game.legal_moves().any(|other| offers(&game.after(other).unwrap()));
        !offers(&after) && another_offers && marks_the_next_board
    };

    match tip.reason {
        Reason::Wins => after.outcome() == Some(Outcome::Win(mover)),
        Reason::Blocks { length: None } => {
            was_threatened && lacks_only_this_board(game, opponent, tip.square)
        }
        Reason::TakesABoard => takes_a_board(game, tip.square),
        Reason::SavesABoard => {
            let board = board_of(rules, tip.square);
            let mut squares = rules.squares().filter(|&square| board_of(rules, square) == board);
            was_threatened && !squares.any(|square| could_take(&after, opponent, square))
        }
        Reason::SendsWhereNothingIsTaken => avoids(offers_a_board),
        Reason::KeepsAFreeChoice => avoids(offers_a_choice),
        Reason::BestGuess => !takes_a_board(game, tip.square),
        _ => false,
    }
}

/// Explains every legal move with no search, so that every reason is one that can be seen. Returns
/// the reasons that were given.
fn check_every_move(positions: &[Game], is_true: fn(&Game, &Tip) -> bool) -> BTreeSet<String> {
    let mut reasons = BTreeSet::new();
    for game in positions {
        let analysis = analyze(game, &nodes(0));
        for square in game.legal_moves() {
            let tip = explain(game, &analysis, square);
            assert!(is_true(game, &tip), "{tip} in {}", share_line(game));
            assert_fits_a_narrow_window(&tip);
            reasons.insert(tip.reason.to_string());
        }
    }
    reasons
}

#[test]
fn the_reason_given_for_any_move_in_gomoku_is_true() {
    let reasons = check_every_move(&positions(Rules::GOMOKU, 4), is_true_in_gomoku);
    assert_eq!(reasons.len(), 6, "some kind of reason never came up: {reasons:?}");
}

#[test]
fn the_reason_given_for_any_move_in_ultimate_is_true() {
    let reasons = check_every_move(&positions(Rules::ULTIMATE, 20), is_true_in_ultimate);
    assert_eq!(reasons.len(), 7, "some kind of reason never came up: {reasons:?}");
}
