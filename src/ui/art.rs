//! The pictures in `assets/`. In those files a colon ends each part of a row.

use tictactoe::Mark;

use super::Charset;

const MARKS: &str = include_str!("../../assets/marks.txt");
const MARKS_ASCII: &str = include_str!("../../assets/marks-ascii.txt");
const LOGO: &str = include_str!("../../assets/logo.txt");
const LOGO_ASCII: &str = include_str!("../../assets/logo-ascii.txt");

/// The rows of the largest picture of a mark that is no taller than `height`.
pub fn mark(mark: Mark, height: u16, charset: Charset) -> Vec<&'static str> {
    let sheet = if charset == Charset::Unicode { MARKS } else { MARKS_ASCII };
    let (column, letter) = if mark == Mark::X { (0, "X") } else { (1, "O") };
    let mut largest = vec![letter];
    let mut rows = sheet.lines().map(|row| row.split(':').nth(column));
    loop {
        let picture: Vec<_> =
            rows.by_ref().map_while(|row| row.filter(|row| !row.is_empty())).collect();
        if picture.is_empty() || picture.len() > height.into() {
            return largest;
        }
        largest = picture;
    }
}

/// The rows of the logo, each as its three words.
pub fn logo(charset: Charset) -> impl Iterator<Item = impl Iterator<Item = &'static str>> {
    let sheet = if charset == Charset::Unicode { LOGO } else { LOGO_ASCII };
    sheet.lines().map(|row| row.split_terminator(':'))
}
