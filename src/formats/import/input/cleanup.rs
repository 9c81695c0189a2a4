//! Strips what may surround a game in a text: quotes, comments and a heading that names the board.

use tictactoe::Rules;

use crate::text::notation::parse_size;

/// Converts line endings to LF, and strips byte-order marks, leading comments and surrounding
/// quotes.
pub fn normalize(text: &str) -> String {
    let text = with_plain_lines(text);
    // A game that was copied from a chat or a shell may still have its quotes.
    without_opening_comments(&text).trim_matches(['`', '"', '\'']).trim().to_owned()
}

/// Converts line endings to LF, and strips byte-order marks. Every line keeps its number.
pub fn with_plain_lines(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// Splits off the first word if it names a board, as `gomoku:` and `15x15` do.
pub fn split_heading(text: &str) -> (Option<Rules>, &str) {
    let (word, rest) = text.split_once([':', ' ', '\t', '\n']).unwrap_or((text, ""));
    let word = word.to_ascii_lowercase();
    let board = match word.parse() {
        Ok(rules) => Some(rules),
        Err(_) if word.contains('x') => parse_size(&word),
        Err(_) => None,
    };
    if board.is_none() {
        return (None, text);
    }
    (board, rest.trim_start().trim_start_matches(':').trim_start())
}

pub fn without_opening_comments(text: &str) -> &str {
    let mut text = text.trim();
    while text.starts_with('#') {
        let (_comment, rest) = text.split_once('\n').unwrap_or((text, ""));
        text = rest.trim_start();
    }
    text
}

/// Returns a line without the comment that a `#` begins.
pub fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}
