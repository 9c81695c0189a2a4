//! `puzzles.txt`: how far the player has come with the puzzles and the lessons on each board.

use std::num::ParseIntError;

use tictactoe::Rules;

use crate::play::{Achievement, DailyRun, Fingerprint, PuzzleProgress};
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError};
use crate::text::words::{joined, lower};

/// The progress on each board that has any, in the order of the file.
#[derive(Default)]
pub struct PuzzleBoards(pub Vec<(Rules, PuzzleProgress)>);

impl PuzzleBoards {
    pub fn progress_on(&self, rules: Rules) -> PuzzleProgress {
        match self.0.iter().find(|(board, _)| *board == rules) {
            Some((_, progress)) => progress.clone(),
            None => PuzzleProgress::default(),
        }
    }

    pub fn count(&mut self, rules: Rules, achievement: Achievement) {
        let mut progress = self.progress_on(rules);
        progress.count(achievement);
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
        for section in fields.split_before("board") {
            boards.push(read_progress(section)?);
        }
        Ok(Self(boards))
    }

    fn to_lines(&self) -> String {
        joined(self.0.iter().map(|(rules, progress)| progress_lines(*rules, progress)), "\n")
    }

    /// Damage to one board's progress must not cost the other boards theirs.
    fn salvage(fields: &mut Fields) -> Option<Self> {
        let sections = fields.split_before("board").into_iter();
        let boards: Vec<_> = sections.filter_map(|section| read_progress(section).ok()).collect();
        if boards.is_empty() { None } else { Some(Self(boards)) }
    }
}

fn progress_lines(rules: Rules, progress: &PuzzleProgress) -> String {
    let mut lines = vec![
        field_line("board", lower(rules)),
        field_line("solved", progress.solved),
        field_line("revisited", joined(&progress.revisited, " ")),
    ];
    if !progress.lessons.is_empty() {
        lines.push(field_line("lessons", progress.lessons.join(" ")));
    }
    if progress.was_offered_lessons {
        lines.push(field_line("lessons-offered", true));
    }
    if let Some(run) = progress.daily_run {
        lines.push(field_line("last-daily", run.last_day));
        lines.push(field_line("days-in-a-row", run.days));
    }
    lines.concat()
}

fn read_progress(mut fields: Fields) -> Result<(Rules, PuzzleProgress), StoreError> {
    let rules = fields.required("board", str::parse)?;
    let lessons: String = fields.parsed_or_default("lessons")?;
    let last_daily = fields.optional("last-daily", str::parse)?;
    let days = fields.optional("days-in-a-row", str::parse)?.unwrap_or(1);
    let progress = PuzzleProgress {
        solved: fields.parsed_or_default("solved")?,
        revisited: fields.optional("revisited", parse_fingerprints)?.unwrap_or_default(),
        lessons: lessons.split_whitespace().map(str::to_owned).collect(),
        was_offered_lessons: fields.parsed_or_default("lessons-offered")?,
        daily_run: last_daily.map(|last_day| DailyRun { last_day, days }),
    };
    fields.reject_unused()?;
    Ok((rules, progress))
}

fn parse_fingerprints(list: &str) -> Result<Vec<Fingerprint>, ParseIntError> {
    list.split_whitespace().map(str::parse).collect()
}
