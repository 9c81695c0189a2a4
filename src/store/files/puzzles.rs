//! `puzzles.txt`: how far the player has come with the puzzles on each board.

use std::num::ParseIntError;

use tictactoe::Rules;

use crate::play::{Fingerprint, Practice, PuzzleProgress, Recall};
use crate::store::Store;
use crate::store::operations::history::GameHistory;
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Fault, Format};
use crate::text::words::{joined, lower};

/// The progress on each board that has had a puzzle solved, in the order of the file.
#[derive(Default)]
pub struct PuzzleBoards(Vec<(Rules, PuzzleProgress)>);

impl PuzzleBoards {
    fn progress_on(&self, rules: Rules) -> PuzzleProgress {
        match self.0.iter().find(|(board, _)| *board == rules) {
            Some((_, progress)) => progress.clone(),
            None => PuzzleProgress::default(),
        }
    }

    fn count(&mut self, rules: Rules, missed: Option<Fingerprint>) {
        let mut progress = self.progress_on(rules);
        progress.count(missed);
        match self.0.iter_mut().find(|(board, _)| *board == rules) {
            Some((_, stored)) => *stored = progress,
            None => self.0.push((rules, progress)),
        }
    }
}

impl Store {
    /// Returns a function that gathers the player's practice on a board. The function reads the
    /// record, which may be long, so it can be called on another thread.
    pub fn practice(&mut self, rules: Rules, recall: Recall) -> impl FnOnce() -> Practice + use<> {
        let this_run = self.puzzles_this_run.progress_on(rules);
        let progress = match recall {
            Recall::Everything => match self.load_document::<PuzzleBoards>() {
                Some(stored) => stored.progress_on(rules),
                None => this_run,
            },
            Recall::ThisRun => {
                let mut progress = Practice::typical(rules).progress;
                progress.solved += this_run.solved;
                progress
            }
        };
        let past_games = match recall {
            Recall::Everything => self.past_games(),
            Recall::ThisRun => GameHistory::InMemory(Vec::new()),
        };
        move || Practice { rules, progress, games: past_games.latest_on(rules, Practice::GAMES) }
    }

    /// Counts a solved puzzle. `missed` is its position, if it came from the player's own game.
    pub fn count_puzzle(&mut self, rules: Rules, missed: Option<Fingerprint>) {
        self.puzzles_this_run.count(rules, missed);
        self.change_document(move |stored: &mut PuzzleBoards| stored.count(rules, missed));
    }
}

impl Content for PuzzleBoards {
    const FORMAT: Format = Format::PUZZLES;

    fn from_fields(fields: &mut Fields) -> Result<Self, Fault> {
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
