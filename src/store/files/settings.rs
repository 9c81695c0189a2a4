//! `settings.txt`: what the player has chosen in the menu.

use crate::play::{Bell, Opening, PlayAs, Settings, TimeControl};
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError};
use crate::text::words::lower;

const NO_CLOCK: &str = "none";

impl Content for Settings {
    const FORMAT: Format = Format::SETTINGS;

    fn from_fields(fields: &mut Fields) -> Result<Self, StoreError> {
        Ok(Self {
            level: fields.parsed_or_default("level")?,
            play_as: fields.optional("play-as", parse_play_as)?.unwrap_or_default(),
            rules: fields.parsed_or_default("board")?,
            opening: fields.optional("opening", parse_opening)?.unwrap_or_default(),
            clock: fields.optional("clock", parse_clock)?.flatten(),
            bell: fields.optional("bell", parse_bell)?.unwrap_or_default(),
        })
    }

    fn to_lines(&self) -> String {
        let mut lines = vec![
            field_line("level", lower(self.level)),
            field_line("play-as", lower(self.play_as)),
            field_line("board", lower(self.rules)),
            field_line("clock", self.clock.map_or(NO_CLOCK.to_owned(), lower)),
            field_line("bell", lower(self.bell)),
        ];
        if self.opening != Opening::Free {
            lines.push(field_line("opening", lower(self.opening)));
        }
        lines.concat()
    }
}

fn parse_play_as(text: &str) -> Result<PlayAs, &'static str> {
    text.parse().map_err(|_| "it is x, o or alternate")
}

fn parse_opening(text: &str) -> Result<Opening, &'static str> {
    text.parse().map_err(|_| "it is free or swap2")
}

fn parse_clock(text: &str) -> Result<Option<TimeControl>, &'static str> {
    if text == NO_CLOCK { Ok(None) } else { text.parse().map(Some) }
}

fn parse_bell(text: &str) -> Result<Bell, &'static str> {
    text.parse().map_err(|_| "it is on or off")
}
