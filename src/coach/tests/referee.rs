//! What the referees of gomoku and Ultimate share. A referee judges whether a tip's reason is true.
//! It reads the board as text, or tries moves out, and shares no code with the coach.

use std::collections::BTreeSet;

use tictactoe::{Game, Level, Mark, Rules, Square, analyze};

use super::assert_reads_well;
use super::random_start::set_up_game;
use crate::coach::testing::{cpu_game, nodes};
use crate::coach::tips::explain::explain;
use crate::coach::{Listener, Term, Tip};
use crate::formats::import::moves_line;

/// Says whether a tip is true of a position. The squares are the line that the search expects.
pub type Referee = fn(&Game, &Tip, &[Square]) -> bool;

/// Returns the column and row of the small board that a square is on. Other grids are one board.
pub fn board_of(rules: Rules, square: Square) -> (u8, u8) {
    match rules.small_board_side() {
        Some(side) => (square.column() / side, square.row() / side),
        None => (0, 0),
    }
}

/// Spells the four lines through `centre` as far as a line could reach on each side: `m` for
/// `mark`, `.` for a free square, and `x` for the opponent or a square on another board or none.
/// The centre is spelled as if `mark` held it.
pub fn lines_through(game: &Game, mark: Mark, centre: Square) -> [String; 4] {
    let rules = game.rules();
    let reach = rules.line_length() as i8 - 1;
    let is_on_the_board = |square: &Square| {
        rules.contains(*square) && board_of(rules, *square) == board_of(rules, centre)
    };
    let sign_at = |right: i8, down: i8| {
        let column = centre.column().wrapping_add_signed(right);
        let row = centre.row().wrapping_add_signed(down);
        match Square::new(column, row).filter(is_on_the_board) {
            Some(square) if square == centre || game.mark_at(square) == Some(mark) => 'm',
            Some(square) if game.mark_at(square).is_none() => '.',
            _ => 'x',
        }
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down)| {
        (-reach..=reach).map(|step| sign_at(right * step, down * step)).collect()
    })
}

/// Says, for each direction, whether a `mark` on `square` is in one of `shapes`.
pub fn directions_with(game: &Game, mark: Mark, square: Square, shapes: &[&str]) -> [bool; 4] {
    lines_through(game, mark, square).map(|line| shapes.iter().any(|shape| line.contains(shape)))
}

/// Whether a `mark` on `square` is in one of `shapes`, in any direction.
pub fn is_in(game: &Game, mark: Mark, square: Square, shapes: &[&str]) -> bool {
    directions_with(game, mark, square, shapes).contains(&true)
}

/// Returns the position before each move of a game.
pub fn positions_of(game: &Game) -> impl Iterator<Item = Game> {
    (0..game.moves().len()).map(|index| game.rewound_to(index))
}

/// Plays a line that begins with the tip's move, and stops where the same player is about to play
/// on `square`.
#[track_caller]
pub fn before_own_move(game: &Game, tip: &Tip, line: &[Square], square: Square) -> Game {
    let index = line.iter().position(|&played| played == square).unwrap();
    assert!(line[0] == tip.square && index % 2 == 0, "{tip} in {line:?}");
    played_out(game, &line[..index])
}

pub fn played_out(game: &Game, line: &[Square]) -> Game {
    line.iter().fold(game.clone(), |game, &square| game.after(square).unwrap())
}

/// Checks that a tip is true, that it fits, and that its term is one that it uses and Help lists.
#[track_caller]
pub fn assert_is_sound(game: &Game, tip: &Tip, line: &[Square], referee: Referee) {
    assert!(referee(game, tip, line), "{tip} in {}", moves_line(game));
    assert_reads_well(tip);
    if let Some(term) = tip.reason.term() {
        assert!(tip.to_string().contains(&term.to_string()), "{tip}");
        assert!(Term::all_on(game.rules()).contains(&term), "{tip}");
    }
}

/// Returns the short wording of a tip's reason, without a square or a number.
pub fn kind_of(tip: &Tip) -> String {
    tip.why(Listener::Onlooker).short.replace(|sign: char| !sign.is_lowercase() && sign != ' ', "")
}

/// Explains every legal move in `games` games, and in some positions that were set up. There is no
/// search, so every reason is visible on the board. Returns the [kinds](kind_of) of reason that
/// were given.
pub fn check_every_move(rules: Rules, games: u64, referee: Referee) -> BTreeSet<String> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let level = if seed % 2 == 0 { Level::Easy } else { Level::Medium };
        positions.extend(positions_of(&cpu_game(rules, [level; 2], seed, usize::MAX)));
        for quarters_empty in [2, 3] {
            positions.push(set_up_game(rules, rules.squares().count() * quarters_empty / 4, seed));
        }
    }

    let mut kinds = BTreeSet::new();
    for game in positions {
        let analysis = analyze(&game, &nodes(0));
        for square in game.legal_moves() {
            let tip = explain(&game, &analysis, square);
            assert_is_sound(&game, &tip, analysis.line(), referee);
            kinds.insert(kind_of(&tip));
        }
    }
    kinds
}
