//! Reads the pictures in `assets/`.
//!
//! In those files a colon ends each part of a row, and a blank line ends a picture. A sheet of
//! marks has X and O side by side, from the smallest pair to the largest. The logo's parts are its
//! three words.

use tictactoe::Mark;

use super::theme::Charset;

const MARKS: &str = include_str!("../../assets/marks.txt");
const MARKS_ASCII: &str = include_str!("../../assets/marks-ascii.txt");
const LOGO: &str = include_str!("../../assets/logo.txt");
const LOGO_ASCII: &str = include_str!("../../assets/logo-ascii.txt");
const OUTCOMES: &str = include_str!("../../assets/outcomes.txt");

const SMALLEST_PICTURE_HEIGHT: u16 = 2;

/// Returns the rows of the largest picture of a mark that is no taller than `height`. Where no
/// picture fits, that is the mark's letter.
pub fn mark(mark: Mark, height: u16, charset: Charset) -> Vec<&'static str> {
    let sheet = if charset == Charset::Unicode { MARKS } else { MARKS_ASCII };
    let (part, letter) = match mark {
        Mark::X => (0, "X"),
        Mark::O => (1, "O"),
    };

    // Most frames of a large board have cells of one row, and need not search the sheet.
    if height < SMALLEST_PICTURE_HEIGHT {
        return vec![letter];
    }

    let lines: Vec<&str> = sheet.lines().collect();
    let mut pairs = lines.split(|line| line.is_empty());
    match pairs.rfind(|pair| pair.len() <= usize::from(height)) {
        Some(pair) => pair.iter().filter_map(|row| row.split(':').nth(part)).collect(),
        None => vec![letter],
    }
}

/// Returns the rows of a stone that fills a cell of this height. It needs Unicode.
pub fn stone(height: u16) -> &'static [&'static str] {
    match height {
        1 => &["●"],
        2 => &["███", "▀▀▀"],
        _ => &["▄███▄", "█████", " ▀▀▀ "],
    }
}

/// Returns the rows of the logo, each as its three words.
pub fn logo(charset: Charset) -> Vec<Vec<String>> {
    let sheet = if charset == Charset::Unicode { LOGO } else { LOGO_ASCII };
    sheet.lines().map(words_of).collect()
}

/// Returns the logo at twice the size. It needs Unicode.
pub fn large_logo() -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for row in LOGO.lines() {
        rows.push(words_of(&doubled_half(row, '▀')));
        rows.push(words_of(&doubled_half(row, '▄')));
    }
    rows
}

fn words_of(row: &str) -> Vec<String> {
    row.split_terminator(':').map(String::from).collect()
}

/// Enlarges the upper or the lower half of a row of blocks into a whole row.
fn doubled_half(row: &str, half_block: char) -> String {
    let enlarge = |glyph| match glyph {
        ':' => ":",
        _ if glyph == '█' || glyph == half_block => "██",
        _ => "  ",
    };
    row.chars().map(enlarge).collect()
}

/// An outcome that can be written in large letters.
#[derive(Clone, Copy)]
pub enum LargeOutcome {
    OwnWin,
    Win(Mark),
    Draw,
}

impl LargeOutcome {
    /// Returns the rows of the letters. They need Unicode.
    pub fn rows(self) -> Vec<&'static str> {
        let place_in_sheet = match self {
            Self::OwnWin => 0,
            Self::Win(Mark::X) => 1,
            Self::Win(Mark::O) => 2,
            Self::Draw => 3,
        };
        let lines: Vec<&str> = OUTCOMES.lines().collect();
        let picture = lines.split(|line| line.is_empty()).nth(place_in_sheet).unwrap_or_default();
        picture.iter().map(|row| row.trim_end_matches(':')).collect()
    }
}
