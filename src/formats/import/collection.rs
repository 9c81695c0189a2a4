//! A text that holds one game or many. Only the offset of each game is found at first, so that a
//! long file can be listed at once. Each game is parsed lazily, when it is asked for.

use std::io::Read;

use tictactoe::Rules;

use super::input::cleanup::normalize;
use super::input::encoding;
use super::lists::splitter::Splitter;
use super::sgf::syntax;
use super::{Imported, parse_game, parse_study, psq, sgf};
use crate::formats::study::Study;

const LARGEST_FILE: usize = 32 * 1024 * 1024;
const FILE_TOO_LARGE: &str = "it is over 32 MiB; split it into smaller files";
const MOST_GAMES: usize = 100_000;
const TOO_MANY_GAMES: &str = "it holds over 100,000 games; split it into smaller files";

/// The games of one text, of which there is at least one.
#[derive(Debug)]
pub struct Collection {
    text: String,
    /// The offset in `text` at which each game begins.
    starts: Vec<usize>,
    /// The board for a game that names none.
    board: Option<Rules>,
}

impl Collection {
    /// Reads a file, but no more of it than the limit allows.
    pub fn read_file(file: impl Read, board: Option<Rules>) -> Result<Self, String> {
        let mut bytes = Vec::new();
        let mut file = file.take(LARGEST_FILE as u64 + 1);
        file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        if bytes.len() > LARGEST_FILE {
            return Err(FILE_TOO_LARGE.into());
        }
        Self::new(&encoding::decode(&bytes), board)
    }

    pub fn new(text: &str, board: Option<Rules>) -> Result<Self, String> {
        let text = normalize(text);
        let mut starts = vec![0];
        starts.extend(later_starts(&text).take(MOST_GAMES));
        if starts.len() > MOST_GAMES {
            return Err(TOO_MANY_GAMES.into());
        }
        Ok(Self { text, starts, board })
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// Parses the game with this index, which must be less than the [count](Self::count).
    pub fn game(&self, index: usize) -> Result<Imported, String> {
        parse_game(self.text_of(index), self.board)
    }

    /// Parses the same as [`game`](Self::game) does, with any variations and comments.
    pub fn study(&self, index: usize) -> Result<Study, String> {
        parse_study(self.text_of(index), self.board)
    }

    fn text_of(&self, index: usize) -> &str {
        let end = self.starts.get(index + 1).copied().unwrap_or(self.text.len());
        &self.text[self.starts[index]..end]
    }
}

/// Returns the offset of each game but the first.
fn later_starts(text: &str) -> Box<dyn Iterator<Item = usize> + '_> {
    if sgf::is_sgf(text) {
        Box::new(syntax::tree_starts(text).skip(1))
    } else if psq::is_psq(text) {
        let headers = lines_with_offsets(text).filter(|(_, line)| psq::is_psq(line));
        Box::new(headers.map(|(offset, _)| offset).skip(1))
    } else {
        let mut splitter = Splitter::default();
        let firsts = lines_with_offsets(text).filter(move |(_, line)| splitter.begins_a_game(line));
        Box::new(firsts.map(|(offset, _)| offset))
    }
}

fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        let start = end;
        end += line.len();
        (start, line.trim())
    })
}
