//! Games as people write them down, and the one line in which we do.

mod diagram;
mod list;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use std::io::Read;

use tictactoe::{Game, Rules, Square};

use super::notation::{list_items, read_size, replay};
use super::words::{joined, lower, quoted};

const LARGEST: usize = 1024 * 1024;
const TOO_LARGE: &str = "it is over 1 MiB, which is too long for a game";
const DEEPEST: usize = 1000;
const TOO_DEEP: &str = "it is nested over 1,000 levels deep";

/// A game, of which perhaps only the end was really played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    pub game: Game,
    /// This many of the first moves were given as a position, so their order is made up.
    pub set_up: usize,
}

/// What a text says, before the rules are asked.
#[derive(Default)]
struct Written {
    board: Option<Rules>,
    /// The marks of X and of O that stand before the first move.
    set_up: [Vec<Square>; 2],
    moves: Vec<Square>,
}

/// `gomoku: h8 h9 i8`.
pub fn share_line(game: &Game) -> String {
    lower(format!("{}: {}", game.rules(), joined(game.moves(), " "))).trim_end().into()
}

/// Reads no more than a game can be.
pub fn read_file(file: impl Read, board: Option<Rules>) -> Result<Imported, String> {
    let mut bytes = Vec::new();
    file.take(LARGEST as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > LARGEST {
        return Err(TOO_LARGE.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    read_game(&text, board)
}

/// `board` counts where the text names none. The error is one printable line.
pub fn read_game(text: &str, board: Option<Rules>) -> Result<Imported, String> {
    let imported = read_position(text, board)?;
    if imported.game.moves().is_empty() { Err("it holds no moves".into()) } else { Ok(imported) }
}

/// Reads a line for `analyze`, whose callers rely on a bare list of squares meaning classic.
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
    let (named, text) =
        split_heading(without_opening_comments(&text).trim_matches(['`', '"', '\'']).trim());
    let board = named.or(board);
    let read = psq::read(text, board).or_else(|| sgf::read(text, board));
    let written =
        read.or_else(|| diagram::read(text, board)).unwrap_or_else(|| list::read(text))?;
    match written.board.or(board) {
        Some(rules) if named.is_some_and(|named| named != rules) => {
            Err(format!("it is headed {}, but its size is that of {rules}", joined(named, "")))
        }
        Some(rules) => written.play(rules).map_err(|(_, fault)| fault),
        None => written.play_on_first_board_that_fits(),
    }
}

/// The board that the first word names, if it does, and the rest.
fn split_heading(text: &str) -> (Option<Rules>, &str) {
    let (word, rest) = text.split_once([':', ' ', '\t', '\n']).unwrap_or((text, ""));
    let size = || read_size(&word.to_ascii_lowercase()).filter(|_| word.contains(['x', 'X']));
    match word.parse().ok().or_else(size) {
        Some(rules) => (Some(rules), rest.trim_start().trim_start_matches(':').trim_start()),
        None => (None, text),
    }
}

fn without_opening_comments(mut text: &str) -> &str {
    while text.trim_start().starts_with('#') {
        text = text.trim_start().split_once('\n').map_or("", |(_, rest)| rest);
    }
    text.trim()
}

/// For a text that gives only a size: `board` if that has the size, and else the usual line for it.
fn board_of_size(size: &str, board: Option<Rules>) -> Result<Rules, String> {
    let usual = read_size(size)
        .ok_or_else(|| format!("its board is {}, and a side must be 3 to 20", quoted(size)))?;
    let has_the_size = |it: &Rules| (it.width(), it.height()) == (usual.width(), usual.height());
    Ok(board.filter(has_the_size).unwrap_or(usual))
}

impl Written {
    /// The error comes with the number of moves that could be played.
    fn play(&self, rules: Rules) -> Result<Imported, (usize, String)> {
        let mut game = diagram::set_up(rules, &self.set_up).map_err(|fault| (0, fault))?;
        let set_up = game.moves().len();
        for (played, &square) in self.moves.iter().enumerate() {
            let fault = |cause| format!("move {}, \"{}\": {cause}", played + 1, lower(square));
            game.play(square).map_err(|cause| (played, fault(cause)))?;
        }
        Ok(Imported { game, set_up })
    }

    /// Failing that, the fault on the board that got furthest is the likeliest to be the real one.
    fn play_on_first_board_that_fits(&self) -> Result<Imported, String> {
        let mut furthest = None;
        for rules in
            [Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU].into_iter().chain(read_size("20x20"))
        {
            match self.play(rules) {
                Ok(imported) => return Ok(imported),
                Err((played, _)) if furthest.as_ref().is_some_and(|(most, _)| *most >= played) => {}
                Err((played, fault)) => {
                    furthest = Some((played, format!("{fault} (read as {rules})")))
                }
            }
        }
        Err(furthest.unwrap_or_default().1)
    }
}
