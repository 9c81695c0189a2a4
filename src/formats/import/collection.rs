//! A text that holds one game or many. Only the offset of each game is found at first, so that a
//! long file can be listed at once. Each game is parsed lazily, when it is asked for.

use std::io::Read;
use std::iter;
use std::ops::Range;

use tictactoe::{Game, Rules};

use super::input::cleanup::{normalize, with_plain_lines};
use super::input::encoding;
use super::lists::splitter::Splitter;
use super::opening::parse_opening;
use super::sgf::syntax;
use super::{Imported, begins_a_longer_record, parse_game, parse_study, psq, sgf};
use crate::formats::study::Study;

const LARGEST_FILE: usize = 32 * 1024 * 1024;
const FILE_TOO_LARGE: &str = "it is over 32 MiB; split it into smaller files";
const MOST_GAMES: usize = 100_000;
const TOO_MANY_GAMES: &str = "it holds over 100,000 games; split it into smaller files";
const MOST_OPENINGS: usize = 10_000;
const TOO_MANY_OPENINGS: &str = "there are over 10,000";

/// The games of one text, of which there is at least one.
#[derive(Debug)]
pub struct Collection {
    text: String,
    /// The part of `text` that each game takes up.
    spans: Vec<Range<usize>>,
    /// The board for a game that names none.
    board: Option<Rules>,
}

impl Collection {
    pub fn read_file(file: impl Read, board: Option<Rules>) -> Result<Self, String> {
        Self::new(&read_text(file)?, board)
    }

    pub fn new(text: &str, board: Option<Rules>) -> Result<Self, String> {
        let text = normalize(text);
        let spans: Vec<_> = game_spans(&text, 0..text.len()).take(MOST_GAMES + 1).collect();
        if spans.len() > MOST_GAMES {
            return Err(TOO_MANY_GAMES.into());
        }
        Ok(Self { text, spans, board })
    }

    /// Reads every opening of a file. An error names the line on which the opening begins.
    pub fn read_openings(file: impl Read, board: Rules) -> Result<Vec<Game>, String> {
        let text = with_plain_lines(&read_text(file)?);
        let spans: Vec<_> = opening_spans(&text).take(MOST_OPENINGS + 1).collect();
        if spans.is_empty() {
            return Err("there are none".into());
        }
        if spans.len() > MOST_OPENINGS {
            return Err(TOO_MANY_OPENINGS.into());
        }

        let line_at = |offset| text[..offset].matches('\n').count() + 1;
        let parse = |Range { start, end }| {
            parse_opening(&text[start..end], board)
                .map_err(|cause| format!("line {}: {cause}", line_at(start)))
        };
        spans.into_iter().map(parse).collect()
    }

    pub fn count(&self) -> usize {
        self.spans.len()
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
        &self.text[self.spans[index].clone()]
    }
}

/// Reads and decodes a file, but no more of it than the limit allows.
fn read_text(file: impl Read) -> Result<String, String> {
    let mut bytes = Vec::new();
    let mut file = file.take(LARGEST_FILE as u64 + 1);
    file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > LARGEST_FILE {
        return Err(FILE_TOO_LARGE.into());
    }
    Ok(encoding::decode(&bytes))
}

/// Splits a file of openings. Each line is an opening of its own, where a game's moves could run
/// over several. From the first record that is longer than a line, the rest is split as games are.
fn opening_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let first_record = lines_with_offsets(text).find(|(_, line)| begins_a_longer_record(line));
    let end_of_lines = first_record.map_or(text.len(), |(offset, _)| offset);

    let lines = lines_with_offsets(&text[..end_of_lines])
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(offset, line)| offset..offset + line.len());
    let records = first_record.map(|(offset, _)| offset..text.len());
    // Even one line may hold several games of SGF.
    lines.chain(records).flat_map(|part| game_spans(text, part))
}

/// Splits this part of `text` into its games.
fn game_spans(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let Range { start: first, end: last } = part;
    let ends = later_starts(&text[first..last]).map(move |offset| first + offset);
    let mut start = first;
    ends.chain(iter::once(last)).map(move |end| {
        let span = start..end;
        start = end;
        span
    })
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

/// Returns each line without the spaces around it, and the offset of what is left.
fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.trim_start().len(), line.trim())
    })
}
