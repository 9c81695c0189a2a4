//! `ladder.txt`: the player's rung on each board.

use tictactoe::Rules;

use crate::play::{Ladder, Standing, parse_rung};
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Fault, Format};
use crate::text::words::{joined, lower};

impl Content for Ladder {
    const FORMAT: Format = Format::LADDER;

    fn from_fields(fields: &mut Fields) -> Result<Self, Fault> {
        let mut standings = Vec::new();
        for section in fields.split_before("board") {
            standings.push(read_standing(section)?);
        }
        Ok(Self { standings })
    }

    fn to_lines(&self) -> String {
        joined(
            self.standings.iter().map(|&(rules, standing)| standing_lines(rules, standing)),
            "\n",
        )
    }

    /// Damage to one board's rung must not cost the other boards theirs.
    fn salvage(fields: &mut Fields) -> Option<Self> {
        let sections = fields.split_before("board").into_iter();
        let standings: Vec<_> =
            sections.filter_map(|section| read_standing(section).ok()).collect();
        if standings.is_empty() { None } else { Some(Self { standings }) }
    }
}

fn standing_lines(rules: Rules, standing: Standing) -> String {
    let lines = [
        field_line("board", lower(rules)),
        field_line("rung", standing.rung.number()),
        field_line("best", standing.best.number()),
        field_line("wins-in-a-row", standing.wins_in_a_row),
    ];
    lines.concat()
}

fn read_standing(mut fields: Fields) -> Result<(Rules, Standing), Fault> {
    let rules = fields.required("board", str::parse)?;
    let rung = fields.required("rung", parse_rung)?;
    let best = fields.optional("best", parse_rung)?.unwrap_or(rung).max(rung);
    let wins_in_a_row = fields.parsed_or_default("wins-in-a-row")?;
    fields.reject_unused()?;
    Ok((rules, Standing { rung, best, wins_in_a_row }))
}
