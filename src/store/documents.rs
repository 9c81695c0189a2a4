//! The settings and the unfinished game, as files.

use clap::ValueEnum;

use super::format::{Document, Fields, Format, read_mark};
use crate::play::{GameRecord, Opponent, PlayAs, Settings};
use crate::text::notation::{list_items, replay};
use crate::text::words::{joined, lower};

impl Document for Settings {
    const FORMAT: Format = Format::SETTINGS;

    fn from_fields(fields: &mut Fields) -> Option<Self> {
        Some(Self {
            level: fields.take("level")?.parse().ok()?,
            play_as: PlayAs::from_str(&fields.take("play-as")?, true).ok()?,
            rules: fields.take("board")?.parse().ok()?,
        })
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        vec![
            ("level", lower(self.level)),
            ("play-as", lower(self.play_as)),
            ("board", lower(self.rules)),
        ]
    }
}

impl Document for GameRecord {
    const FORMAT: Format = Format::GAME;

    fn from_fields(fields: &mut Fields) -> Option<Self> {
        let rules = fields.take("board")?.parse().ok()?;
        let (moves, redo) = (fields.take("moves")?, fields.take("redo")?);
        let game = replay(rules, &moves).ok().filter(|game| game.outcome().is_none())?;
        replay(rules, &format!("{moves} {redo}")).ok()?;
        let mut undone: Vec<_> = list_items(&redo).filter_map(|text| text.parse().ok()).collect();
        undone.reverse();
        let opponent = fields.take("opponent")?.parse().ok();
        Some(Self {
            game,
            opponent: opponent.filter(|&opponent| opponent != Opponent::Friend)?,
            first_mark: read_mark(&fields.take("you")?)?,
            undone,
            assisted: fields.take("assisted")?.parse().ok()?,
            counted: fields.take("counted")?.parse().ok()?,
        })
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        vec![
            ("board", lower(self.game.rules())),
            ("opponent", lower(self.opponent)),
            ("you", lower(self.first_mark)),
            ("moves", lower(joined(self.game.moves(), " "))),
            ("redo", lower(joined(self.undone.iter().rev(), " "))),
            ("assisted", lower(self.assisted)),
            ("counted", lower(self.counted)),
        ]
    }
}
