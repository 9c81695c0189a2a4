//! The format of `analysis.txt`, and which of the latest analysis boards it keeps.

use tictactoe::{ParseSquareError, Square};

use super::games::parse_mark;
use crate::formats::study::SavedStudy;
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError};
use crate::text::words::{joined, lower};

const MOST_BOARDS: usize = 10;
/// One place is left for an unchanged board, so that opening a review drops nobody's variations.
const MOST_CHANGED_BOARDS: usize = MOST_BOARDS - 1;
/// A board's SGF is cut into lines of at most this many bytes, as a line's length is limited.
const BYTES_PER_LINE: usize = 2000;

/// The analysis boards, the latest first.
#[derive(Default, Clone)]
pub struct AnalysisBoards(pub Vec<SavedStudy>);

impl AnalysisBoards {
    /// This leaves room for comments within the size of a small file.
    pub const LARGEST_IN_A_FOLDER: usize = 3 * 1024 * 1024;

    /// Whether a board alone makes a file of at most `limit` bytes.
    pub fn has_room_for(board: &SavedStudy, limit: usize) -> bool {
        Self::FORMAT.header().len() + size_of(board) <= limit
    }

    /// Puts a board first, and drops others until the file has at most `limit` bytes.
    ///
    /// The oldest unchanged board goes first, as it can be opened again from its game. That may be
    /// the new board itself.
    pub fn add(&mut self, latest: SavedStudy, limit: usize) {
        let is_replaced = |board: &SavedStudy| {
            board.id == latest.id || (board.rules == latest.rules && !board.is_changed)
        };
        self.0.retain(|board| !is_replaced(board));
        self.0.insert(0, latest);

        if self.0[0].is_changed {
            let mut changed_boards = 0;
            self.0.retain(|board| {
                changed_boards += usize::from(board.is_changed);
                !board.is_changed || changed_boards <= MOST_CHANGED_BOARDS
            });
        }

        let mut size = Self::FORMAT.header().len() + self.0.iter().map(size_of).sum::<usize>();
        while self.0.len() > MOST_BOARDS || size > limit {
            let oldest_unchanged = self.0.iter().rposition(|board| !board.is_changed);
            let dropped = self.0.remove(oldest_unchanged.unwrap_or(self.0.len() - 1));
            size -= size_of(&dropped);
        }
    }
}

impl Content for AnalysisBoards {
    const FORMAT: Format = Format::ANALYSIS;
    const LARGEST_AT_A_CLUB: usize = 128 * 1024;

    fn from_fields(fields: &mut Fields) -> Result<Self, StoreError> {
        let mut boards = Vec::new();
        for section in fields.split_before("board") {
            boards.push(read_board(section)?);
        }
        Ok(Self(boards))
    }

    fn to_lines(&self) -> String {
        joined(self.0.iter().map(board_lines), "\n")
    }

    /// Damage to one board must not cost the others.
    fn salvage(fields: &mut Fields) -> Option<Self> {
        let sections = fields.split_before("board").into_iter();
        let sound: Vec<_> = sections.filter_map(|board| read_board(board).ok()).collect();
        if sound.is_empty() { None } else { Some(Self(sound)) }
    }
}

/// Returns the bytes that a board takes in the file, with the blank line that follows it.
fn size_of(board: &SavedStudy) -> usize {
    board_lines(board).len() + 1
}

fn board_lines(board: &SavedStudy) -> String {
    let mut lines = vec![field_line("board", lower(board.rules)), field_line("id", board.id)];
    lines.extend(board.player.map(|mark| field_line("you", lower(mark))));
    lines.push(field_line("changed", board.is_changed));
    lines.push(field_line("shown", lower(joined(&board.path, " "))));

    let sgf = percent_encoded(&board.sgf);
    let mut rest = sgf.as_str();
    while !rest.is_empty() {
        let mut length = rest.len().min(BYTES_PER_LINE);
        while !rest.is_char_boundary(length) {
            length -= 1;
        }
        let (part, after) = rest.split_at(length);
        // The quotes keep any spaces at the ends of a part from being trimmed.
        lines.push(format!("sgf \"{part}\"\n"));
        rest = after;
    }
    lines.concat()
}

fn read_board(mut fields: Fields) -> Result<SavedStudy, StoreError> {
    let board = SavedStudy {
        rules: fields.required("board", str::parse)?,
        id: fields.required("id", str::parse)?,
        player: fields.optional("you", parse_mark)?,
        is_changed: fields.required("changed", str::parse)?,
        path: fields.optional("shown", parse_squares)?.unwrap_or_default(),
        sgf: percent_decoded(&fields.repeated("sgf", unquoted)?.concat()),
    };
    if board.sgf.is_empty() {
        return Err(fields.missing("sgf"));
    }
    fields.reject_unused()?;
    Ok(board)
}

fn parse_squares(text: &str) -> Result<Vec<Square>, ParseSquareError> {
    text.split_whitespace().map(str::parse).collect()
}

fn unquoted(value: &str) -> Result<String, &'static str> {
    let inside = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map(str::to_owned).ok_or("it should be in quotes")
}

/// Encodes the characters that would begin a comment or end a line.
fn percent_encoded(text: &str) -> String {
    text.replace('%', "%25").replace('#', "%23").replace('\n', "%0A")
}

fn percent_decoded(text: &str) -> String {
    if !text.contains('%') {
        return text.to_owned();
    }
    text.replace("%0A", "\n").replace("%0a", "\n").replace("%23", "#").replace("%25", "%")
}
