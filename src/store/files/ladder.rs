//! `ladder.txt`: the player's rung on each board.

use tictactoe::Rules;

use crate::play::{Ladder, LadderProgress, parse_rung};
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError};
use crate::text::words::{joined, lower};

impl Content for Ladder {
    const FORMAT: Format = Format::LADDER;

    fn from_fields(fields: &mut Fields) -> Result<Self, StoreError> {
        let mut boards = Vec::new();
        for section in fields.split_before("board") {
            boards.push(read_progress(section)?);
        }
        Ok(Self { boards })
    }

    fn to_lines(&self) -> String {
        joined(self.boards.iter().map(|&(rules, progress)| progress_lines(rules, progress)), "\n")
    }

    /// Damage to one board's rung must not cost the other boards theirs.
    fn salvage(fields: &mut Fields) -> Option<Self> {
        let sections = fields.split_before("board").into_iter();
        let boards: Vec<_> = sections.filter_map(|section| read_progress(section).ok()).collect();
        if boards.is_empty() { None } else { Some(Self { boards }) }
    }
}

fn progress_lines(rules: Rules, progress: LadderProgress) -> String {
    let lines = [
        field_line("board", lower(rules)),
        field_line("rung", progress.rung.number()),
        field_line("best", progress.best.number()),
        field_line("wins-in-a-row", progress.wins_in_a_row),
    ];
    lines.concat()
}

fn read_progress(mut fields: Fields) -> Result<(Rules, LadderProgress), StoreError> {
    let rules = fields.required("board", str::parse)?;
    let rung = fields.required("rung", parse_rung)?;
    let best = fields.optional("best", parse_rung)?.unwrap_or(rung).max(rung);
    let wins_in_a_row = fields.parsed_or_default("wins-in-a-row")?;
    fields.reject_unused()?;
    Ok((rules, LadderProgress { rung, best, wins_in_a_row }))
}
