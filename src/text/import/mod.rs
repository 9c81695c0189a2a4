//! Reads games as people write them down, and writes the one line in which we share them.
//!
//! Each format has a module, which turns text into a [`Written`] game. Playing that on a board then
//! checks it against the rules.

mod conclusion;
mod diagram;
mod line;
mod list;
mod names;
mod psq;
mod remarks;
mod sgf;
mod sgf_syntax;
#[cfg(test)]
mod tests;
mod written;

use std::io::Read;

use tictactoe::{Game, Mark, Rules, Square};

use super::notation::{list_items, read_size, replay};
use super::words::quoted;
use crate::play::GameRecord;
pub use conclusion::{Conclusion, read_cause};
#[cfg(test)]
pub use line::moves_line;
pub use line::{full_line, share_line};
pub use names::Names;
use written::Written;

/// The most bytes in a game's text.
const LARGEST: usize = 1024 * 1024;
const TOO_LARGE: &str = "it is over 1 MiB, which is too long for a game";
/// The most variations that may stand inside one another.
const DEEPEST: usize = 1000;
const TOO_DEEP: &str = "it is nested over 1,000 levels deep";

/// A game that was read from text. It may have begun from a position, and not from an empty board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    pub game: Game,
    /// This many of the first moves were given as a position, so their order is made up.
    pub set_up: usize,
    pub names: Names,
    /// How the game ended, on the board or off it, or `None` if it is unfinished.
    pub ending: Option<Conclusion>,
}

impl Imported {
    /// Returns the ending, unless the moves show it.
    pub fn ending_off_the_board(&self) -> Option<Conclusion> {
        self.ending.filter(|_| self.game.outcome().is_none())
    }
}

impl From<Game> for Imported {
    fn from(game: Game) -> Self {
        Self { ending: Conclusion::on_board(&game), game, set_up: 0, names: Names::default() }
    }
}

impl From<&GameRecord> for Imported {
    fn from(record: &GameRecord) -> Self {
        let name_of = |mark| record.names[record.seat_of(mark) as usize].clone();
        Self {
            game: record.game.clone(),
            set_up: record.opening_stones(),
            names: Names { x: name_of(Mark::X), o: name_of(Mark::O) },
            ending: record.decision.map(Conclusion::from).or(Conclusion::on_board(&record.game)),
        }
    }
}

/// Reads a game from a file, of which no more is read than a game can need.
pub fn read_file(file: impl Read, board: Option<Rules>) -> Result<Imported, String> {
    let mut bytes = Vec::new();
    file.take(LARGEST as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > LARGEST {
        return Err(TOO_LARGE.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    read_game(&text, board)
}

/// Reads a game of at least one move. It is played on `board`, unless the text names another. An
/// error is one printable line.
pub fn read_game(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    let imported = read_position(text, board)?;
    if imported.game.moves().is_empty() {
        return Err("it holds no moves".into());
    }
    Ok(imported)
}

/// Reads a position for `analyze`, whose callers rely on a bare list of squares meaning classic.
pub fn read_line(text: &str, board: Option<Rules>) -> Result<Game, String> {
    if list_items(text).all(|item| item.parse::<Square>().is_ok()) {
        return replay(board.unwrap_or_default(), text);
    }
    Ok(read_position(text, board)?.game)
}

fn read_position(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    if text.len() > LARGEST {
        return Err(TOO_LARGE.into());
    }
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let text = without_opening_comments(&text);
    // A game that was copied from a chat or a shell may still have its quotes.
    let text = text.trim_matches(['`', '"', '\'']).trim();

    let (heading, text) = split_heading(text);
    let board = heading.or(board);
    let written = read_any_format(text, board)?;

    let Some(rules) = written.board.or(board) else {
        return written.play_on_first_board_that_fits();
    };
    if let Some(heading) = heading
        && heading != rules
    {
        return Err(format!("it is headed {heading}, but its size is that of {rules}"));
    }
    written.play(rules).map_err(|stop| stop.cause)
}

fn read_any_format(text: &str, board: Option<Rules>) -> Result<Written, String> {
    if psq::is_psq(text) {
        psq::read(text, board)
    } else if sgf::is_sgf(text) {
        sgf::read(text, board)
    } else if diagram::is_diagram(text) {
        diagram::read(text, board)
    } else {
        list::read(text)
    }
}

/// Splits off the first word if it names a board, as `gomoku:` and `15x15` do.
fn split_heading(text: &str) -> (Option<Rules>, &str) {
    let (word, rest) = text.split_once([':', ' ', '\t', '\n']).unwrap_or((text, ""));
    let word = word.to_ascii_lowercase();
    let board = match word.parse() {
        Ok(rules) => Some(rules),
        Err(_) if word.contains('x') => read_size(&word),
        Err(_) => None,
    };
    if board.is_none() {
        return (None, text);
    }
    (board, rest.trim_start().trim_start_matches(':').trim_start())
}

fn without_opening_comments(text: &str) -> &str {
    let mut text = text.trim();
    while text.starts_with('#') {
        let (_comment, rest) = text.split_once('\n').unwrap_or((text, ""));
        text = rest.trim_start();
    }
    text
}

/// Chooses the rules for a text that gives only a size, such as `15x15`. They are those of `board`
/// if it has that size, and otherwise the usual ones for the size.
fn board_of_size(size: &str, board: Option<Rules>) -> Result<Rules, String> {
    let Some(usual) = read_size(size) else {
        return Err(format!("its board is {}, and a side must be 3 to 20", quoted(size)));
    };
    match board {
        Some(board) if board.width() == usual.width() && board.height() == usual.height() => {
            Ok(board)
        }
        _ => Ok(usual),
    }
}

/// Returns a line without the comment that a `#` begins.
fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}
