//! Reads the file of `--openings`.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use tictactoe::{Game, Rules};

use crate::formats::import::parse_position;
use crate::frontend::failure::Failure;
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
