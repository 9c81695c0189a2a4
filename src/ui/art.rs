//! Parses the pictures in `assets/`.
//!
//! In those files a colon ends each part of a row. A sheet of marks has X and O side by side, from
//! the smallest pair to the largest, with a blank line between pairs. The logo's parts are its
//! three words.

use tictactoe::Mark;

use super::theme::Charset;

const MARKS: &str = include_str!("../../assets/marks.txt");
const MARKS_ASCII: &str = include_str!("../../assets/marks-ascii.txt");
const LOGO: &str = include_str!("../../assets/logo.txt");
const LOGO_ASCII: &str = include_str!("../../assets/logo-ascii.txt");

/// Returns the rows of the largest picture of a mark that is no taller than `height`. Where no
/// picture fits, that is the mark's letter.
pub fn mark(mark: Mark, height: u16, charset: Charset) -> Vec<&'static str> {
    let sheet = if charset == Charset::Unicode { MARKS } else { MARKS_ASCII };
    let (part, letter) = match mark {
        Mark::X => (0, "X"),
        Mark::O => (1, "O"),
    };

    let lines: Vec<&str> = sheet.lines().collect();
    let mut pairs = lines.split(|line| line.is_empty());
    match pairs.rfind(|pair| pair.len() <= usize::from(height)) {
        Some(pair) => pair.iter().filter_map(|row| row.split(':').nth(part)).collect(),
        None => vec![letter],
    }
}

/// Returns the rows of the logo, each as its three words.
pub fn logo(charset: Charset) -> Vec<Vec<&'static str>> {
    let sheet = if charset == Charset::Unicode { LOGO } else { LOGO_ASCII };
    sheet.lines().map(|row| row.split_terminator(':').collect()).collect()
}
