//! `puzzles.txt`: how far the player has come with the puzzles on each board.

use std::num::ParseIntError;

use tictactoe::Rules;

use crate::play::{Fingerprint, PuzzleProgress};
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError};
use crate::text::words::{joined, lower};

/// The progress on each board that has had a puzzle solved, in the order of the file.
#[derive(Default)]
pub struct PuzzleBoards(Vec<(Rules, PuzzleProgress)>);

impl PuzzleBoards {
    pub fn progress_on(&self, rules: Rules) -> PuzzleProgress {
        match self.0.iter().find(|(board, _)| *board == rules) {
            Some((_, progress)) => progress.clone(),
            None => PuzzleProgress::default(),
        }
    }

    pub fn count(&mut self, rules: Rules, missed: Option<Fingerprint>) {
        let mut progress = self.progress_on(rules);
        progress.count(missed);
        match self.0.iter_mut().find(|(board, _)| *board == rules) {
            Some((_, stored)) => *stored = progress,
            None => self.0.push((rules, progress)),
        }
    }
}

impl Content for PuzzleBoards {
    const FORMAT: Format = Format::PUZZLES;

    fn from_fields(fields: &mut Fields) -> Result<Self, StoreError> {
        let mut boards = Vec::new();
        for mut section in fields.split_before("board") {
            let rules = section.required("board", str::parse)?;
            let solved = section.parsed_or_default("solved")?;
            let revisited = section.optional("revisited", parse_fingerprints)?.unwrap_or_default();
            section.reject_unused()?;
            boards.push((rules, PuzzleProgress { solved, revisited }));
        }
        Ok(Self(boards))
    }

    fn to_lines(&self) -> String {
        let mut sections = Vec::new();
        for (rules, progress) in &self.0 {
            let lines = [
                field_line("board", lower(rules)),
                field_line("solved", progress.solved),
                field_line("revisited", joined(&progress.revisited, " ")),
            ];
            sections.push(lines.concat());
        }
        sections.join("\n")
    }
}

fn parse_fingerprints(list: &str) -> Result<Vec<Fingerprint>, ParseIntError> {
    list.split_whitespace().map(str::parse).collect()
}
