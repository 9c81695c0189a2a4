//! Seeded positions are drawn in random styles. Each has to be parsed correctly, or else rejected.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::{Game, Mark, Rules, Square};

use crate::formats::import::parse_position;
use crate::text::words::{column_letter, joined};

const DRAWINGS: usize = 20_000;
/// A parser that rejected everything would never be wrong, so this percentage has to be accepted.
const LEAST_PERCENT_READ: usize = 70;
const BOARDS: &str = "classic classic classic classic 4x4 5x5k5 7x7k5 4x3k3 3x5k3 7x6k5 gomoku";

/// What stands at a row's left, between its squares, and at its right.
const ROW_STYLES: [[&str; 3]; 16] = [
    ["", "", ""],
    ["", " ", ""],
    [" ", "  ", " "],
    ["", "\t", ""],
    ["", ",", ""],
    ["", "|", ""],
    ["", " | ", ""],
    [" ", " | ", " "],
    [" ", " │ ", " "],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["|", "", "|"],
    ["| ", " ", " |"],
    ["_", "_|_", "_"],
    ["|_", "_|_", "_|"],
    ["[", "][", "]"],
];

/// A ruled line has the first sign under each bar of a row, and the second everywhere else.
const RULED_LINES: [[char; 2]; 5] = [['-', '-'], ['+', '-'], ['|', '-'], ['=', '='], ['┼', '─']];

struct Style {
    marks: [char; 2],
    empty: char,
    row: [&'static str; 3],
    ruled_line: [char; 2],
    has_frame: bool,
    has_lines_between_rows: bool,
    has_row_labels: bool,
    has_column_labels: bool,
    keeps_trailing_spaces: bool,
}

impl Style {
    fn random(rng: &mut StdRng) -> Self {
        let row = *ROW_STYLES.choose(rng).unwrap();
        let is_underlined = row[1].contains('_');
        Self {
            marks: *[['X', 'O'], ['x', 'o'], ['×', '○']].choose(rng).unwrap(),
            empty: if is_underlined {
                '_'
            } else {
                *[' ', ' ', '.', '_', '-'].choose(rng).unwrap()
            },
            row,
            ruled_line: *RULED_LINES.choose(rng).unwrap(),
            has_frame: rng.random_bool(0.3),
            has_lines_between_rows: rng.random_bool(0.4),
            has_row_labels: rng.random_bool(0.2),
            has_column_labels: rng.random_bool(0.2),
            keeps_trailing_spaces: rng.random_bool(0.5),
        }
    }

    /// Whether nothing marks the edges of the empty squares, so that a drawing may show too few.
    fn hides_the_size(&self) -> bool {
        self.empty == ' ' && self.row[1].trim().is_empty()
    }

    fn draw(&self, game: &Game) -> String {
        let rules = game.rules();
        let margin = if self.has_row_labels { "   " } else { "" };
        let ruled_line = format!("{margin}{}", self.ruled_line(rules));

        let mut lines = Vec::new();
        if self.has_column_labels {
            lines.push(format!("{margin} {}", joined((0..rules.width()).map(column_letter), " ")));
        }
        lines.extend(self.has_frame.then(|| ruled_line.clone()));
        for row in 0..rules.height() {
            if row > 0 && self.has_lines_between_rows {
                lines.push(ruled_line.clone());
            }
            let label = if self.has_row_labels { format!("{:2} ", row + 1) } else { String::new() };
            lines.push(label + &self.row(game, row));
        }
        lines.extend(self.has_frame.then_some(ruled_line));

        if self.keeps_trailing_spaces {
            return lines.join("\n");
        }
        joined(lines.iter().map(|line| line.trim_end()), "\n")
    }

    fn row(&self, game: &Game, row: u8) -> String {
        let sign_at = |column| match game.mark_at(Square::new(column, row).unwrap()) {
            Some(Mark::X) => self.marks[0],
            Some(Mark::O) => self.marks[1],
            None => self.empty,
        };
        let [left, between, right] = self.row;
        format!("{left}{}{right}", joined((0..game.rules().width()).map(sign_at), between))
    }

    fn ruled_line(&self, rules: Rules) -> String {
        let [junction, line] = self.ruled_line;
        let empty_row = self.row(&Game::new(rules), 0);
        empty_row.chars().map(|sign| if "|│".contains(sign) { junction } else { line }).collect()
    }
}

fn random_position(rng: &mut StdRng) -> Game {
    let rules: Rules = BOARDS.split(' ').choose(rng).unwrap().parse().unwrap();
    let mut game = Game::new(rules);
    for _ in 0..rng.random_range(1..=rules.squares().count().min(30)) {
        if let Some(square) = game.legal_moves().choose(rng) {
            game.play(square).unwrap();
        }
    }
    game
}

/// Returns a board's width, and the mark on each of its squares.
fn position_of(game: &Game) -> (u8, Vec<Option<Mark>>) {
    let rules = game.rules();
    (rules.width(), rules.squares().map(|square| game.mark_at(square)).collect())
}

#[test]
fn a_drawing_in_any_style_is_read_rightly_or_refused() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut read_rightly = 0;
    let mut misread = Vec::new();
    for _ in 0..DRAWINGS {
        let game = random_position(&mut rng);
        let style = Style::random(&mut rng);
        let drawing = style.draw(&game);

        let rules = game.rules();
        let needs_board = style.hides_the_size() && rules.width() != rules.height();
        let board = (needs_board || rng.random_bool(0.2)).then_some(rules);
        match parse_position(&drawing, board) {
            Ok(read) if position_of(&read) == position_of(&game) => read_rightly += 1,
            Ok(read) => misread.push(format!("{rules} as {}:\n{drawing}", read.rules())),
            Err(_) => {}
        }
    }
    println!("{read_rightly} of {DRAWINGS} drawings were read");
    assert!(
        misread.is_empty(),
        "{} were misread:\n{}",
        misread.len(),
        joined(misread.iter().take(20), "\n\n")
    );
    assert!(100 * read_rightly >= LEAST_PERCENT_READ * DRAWINGS, "only {read_rightly} were read");
}
