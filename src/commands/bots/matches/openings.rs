//! The two files of a match: the openings that it reads, and the record that it writes.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use tictactoe::{Game, Mark, Rules};

use super::letter;
use crate::bots::contests::matches::MatchGame;
use crate::formats::import::{Imported, WrittenName, full_line, parse_position};
use crate::frontend::failure::Failure;
use crate::play::{BySeat, Seat};
use crate::text::line_reader::{Line, LineReader, MAX_LINE};

const MAX_OPENINGS: usize = 10_000;

/// Reads a file that has an opening on each line. Blank lines and comments are skipped.
pub fn read_openings(path: &Path, rules: Rules) -> Result<Vec<Game>, Failure> {
    let unusable = |cause: &dyn Display| {
        Failure::Failed(format!("cannot use the openings in {}: {cause}", path.display()))
    };
    let mut lines = LineReader::new(File::open(path).map_err(|error| unusable(&error))?);
    let mut openings = Vec::new();
    while let Some(line) = lines.read().map_err(|error| unusable(&error))? {
        let opening = match line {
            Line::Text(text) if text.is_empty() || text.starts_with('#') => continue,
            Line::Text(text) => read_opening(&text, rules),
            Line::TooLong => Err(format!("it is over {MAX_LINE} bytes long")),
        };
        let number = lines.number;
        openings.push(opening.map_err(|cause| unusable(&format!("line {number}: {cause}")))?);
        if openings.len() > MAX_OPENINGS {
            return Err(unusable(&"there are over 10,000"));
        }
    }
    if openings.is_empty() {
        return Err(unusable(&"there are none"));
    }
    Ok(openings)
}

fn read_opening(line: &str, rules: Rules) -> Result<Game, String> {
    let game = parse_position(line, Some(rules))?;
    if game.rules() != rules {
        return Err(format!("it is for {}, and --board is {rules}", game.rules()));
    }
    if game.outcome().is_some() {
        return Err("that game is over".into());
    }
    if game.start().is_some() {
        return Err("no game reaches that position".into());
    }
    // A title such as `gomoku`, or a line of nine dashes, would parse as the empty board.
    let is_share_line_or_diagram = line.ends_with(':') || line.contains('/');
    if game.moves().is_empty() && !is_share_line_or_diagram {
        return Err(format!(
            "it holds no moves; to start from the empty board, write \"{rules}:\""
        ));
    }
    Ok(game)
}

/// The games of a match, a line each, in the order in which they ended.
pub struct MatchRecordFile {
    path: PathBuf,
    file: File,
    /// The players' names.
    names: BySeat<String>,
}

impl MatchRecordFile {
    pub fn create(path: &Path, names: &BySeat<String>) -> Result<Self, Failure> {
        let file = File::create(path).map_err(|error| cannot_write(path, error))?;
        let name_for = |seat| format!("{} {}", letter(seat), names[seat]);
        Ok(Self { path: path.to_owned(), file, names: Seat::BOTH.map(name_for) })
    }

    pub fn add(&mut self, played: &MatchGame) -> Result<(), Failure> {
        let record = &played.record;
        let name_of = |mark| WrittenName::new(&self.names[record.seat_of(mark)]);
        let mut game = Imported::from(record.game.clone());
        game.names.x = name_of(Mark::X);
        game.names.o = name_of(Mark::O);
        if let Some(decision) = record.decision {
            game.ending = Some(decision.into());
        }
        let line = full_line(&game) + "\n";
        self.file.write_all(line.as_bytes()).map_err(|error| cannot_write(&self.path, error))
    }
}

fn cannot_write(path: &Path, error: impl Display) -> Failure {
    Failure::Failed(format!("cannot write the games to {}: {error}", path.display()))
}
