//! Reads games as people write them down, and writes the one line in which we share them.
//!
//! A [`Collection`] finds the games in a text. Each format has a module, which turns the text of one
//! into a [`Written`] game. Playing that on a board then checks it against the rules.

mod board;
mod collection;
mod input;
mod listing;
pub mod lists;
mod names;
mod note;
pub mod positions;
mod psq;
mod sgf;
pub mod share_line;
#[cfg(test)]
mod tests;
mod written;

use tictactoe::{Game, Mark, Rules, Square};

use crate::play::GameRecord;
pub use crate::text::conclusion::{Conclusion, ForbiddenMove, read_cause};
use crate::text::notation::{list_items, read_size, replay};
pub use collection::Collection;
pub use listing::listed;
use lists::{array, link, numbers};
pub use names::{Names, WrittenName};
pub use note::Note;
pub use positions::set_up::SetUp;
use positions::{diagram, stone_list};
pub use sgf::CAUSE_PROPERTY;
#[cfg(test)]
pub use share_line::moves_line;
pub use share_line::{full_line, share_line};
use written::Written;

/// The most bytes in a game's text.
const LARGEST: usize = 1024 * 1024;
const TOO_LARGE: &str = "it is over 1 MiB, which is too long for a game";
/// The most variations that may stand inside one another.
const DEEPEST: usize = 1000;
const TOO_DEEP: &str = "it is nested over 1,000 levels deep";
const NO_MOVES: &str = "it holds no moves";
const ENDED_AT_ONCE: &str = "it holds no moves, as it ended before the first";

/// A game that was read from text. It may have begun from a position, and not from an empty board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    pub game: Game,
    /// This many of the first moves were given as a position or a set opening, and are not judged.
    pub set_up: usize,
    pub names: Names,
    /// How the game ended, on the board or off it, or `None` if it is unfinished.
    pub ending: Option<Conclusion>,
    /// The forbidden move that follows those of `game`, if X lost by one.
    pub foul: Option<ForbiddenMove>,
    pub notes: Vec<Note>,
}

impl Imported {
    /// Returns every move that was played, even a forbidden one.
    pub fn moves(&self) -> Vec<Square> {
        let legal_moves = self.game.moves().iter().copied();
        legal_moves.chain(self.foul.map(|foul| foul.square)).collect()
    }

    /// Returns the ending, unless the board shows it.
    pub fn ending_off_the_board(&self) -> Option<Conclusion> {
        self.ending.filter(|_| self.game.outcome().is_none())
    }
}

impl From<Game> for Imported {
    fn from(game: Game) -> Self {
        Self {
            ending: Conclusion::on_board(&game),
            game,
            set_up: 0,
            names: Names::default(),
            foul: None,
            notes: Vec::new(),
        }
    }
}

impl From<&GameRecord> for Imported {
    fn from(record: &GameRecord) -> Self {
        let name_of = |mark| {
            let name = record.names[record.seat_of(mark)].as_ref()?;
            WrittenName::new(&name.to_string())
        };
        Self {
            game: record.game.clone(),
            set_up: record.opening_stones(),
            names: Names { x: name_of(Mark::X), o: name_of(Mark::O) },
            ending: record.decision.map(Conclusion::from).or(Conclusion::on_board(&record.game)),
            foul: None,
            notes: Vec::new(),
        }
    }
}

/// Reads a game of at least one move. It is played on `board`, unless the text names another. An
/// error is one printable line.
pub fn read_game(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    let imported = read_position(text, board)?;
    if imported.game.moves().is_empty() {
        return Err(if imported.ending.is_some() { ENDED_AT_ONCE } else { NO_MOVES }.into());
    }
    Ok(imported)
}

/// Reads a position for `analyze`, whose callers rely on a bare list of squares meaning classic, and
/// on a blank meaning the empty board.
pub fn read_line(text: &str, board: Option<Rules>) -> Result<Game, String> {
    let has_items = list_items(text).next().is_some();
    let is_bare_list = has_items && list_items(text).all(|item| item.parse::<Square>().is_ok());
    if is_bare_list || text.trim().is_empty() {
        return replay(board.unwrap_or_default(), text);
    }
    Ok(read_position(text, board)?.game)
}

fn read_position(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    if text.len() > LARGEST {
        return Err(TOO_LARGE.into());
    }
    let text = tidied(text);
    if text.is_empty() {
        return Err(NO_MOVES.into());
    }
    let (heading, text) = split_heading(&text);
    let board = heading.or(board);
    let imported = read_any_format(text, board)?.play(board)?;

    let rules = imported.game.rules();
    match heading {
        Some(heading) if heading != rules => {
            Err(format!("it is headed {heading}, but what follows is a game of {rules}"))
        }
        _ => Ok(imported),
    }
}

/// Gives a text plain line ends, and takes off what may stand around its games.
fn tidied(text: &str) -> String {
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    // A game that was copied from a chat or a shell may still have its quotes.
    without_opening_comments(&text).trim_matches(['`', '"', '\'']).trim().to_owned()
}

fn read_any_format(text: &str, board: Option<Rules>) -> Result<Written, String> {
    if psq::is_psq(text) {
        psq::read(text)
    } else if sgf::is_sgf(text) {
        sgf::read(text, board)
    } else if link::is_link(text) {
        link::read(text)
    } else if numbers::is_pairs(text) {
        Err(numbers::PAIRS.into())
    } else if diagram::is_diagram(text) {
        diagram::read(text, board)
    } else if stone_list::is_stone_list(text) {
        stone_list::read(text, board)
    } else if let Some(contents) = array::contents(text) {
        array::read(contents, board)
    } else {
        lists::read(text, board)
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

/// Returns a line without the comment that a `#` begins.
fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}
