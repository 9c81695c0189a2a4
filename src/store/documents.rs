//! The settings and a game, as fields.

use std::fs::File;

use tictactoe::Mark;

use super::format::{Fault, Fields, Format};
use crate::play::{GameRecord, Player, Seat, Settings};
use crate::text::notation::{list_items, replay};
use crate::text::words::{joined, lower};

pub fn read_settings(file: File) -> Result<Settings, Fault> {
    Format::SETTINGS.read(file, |fields| {
        Some(Settings {
            level: fields.optional("level")?,
            play_as: fields.optional("play-as")?,
            rules: fields.optional("board")?,
        })
    })
}

pub fn settings_text(Settings { level, play_as, rules }: Settings) -> String {
    let fields = Fields::default().with("level", level).with("play-as", play_as);
    Format::SETTINGS.text(fields.with("board", rules))
}

/// The fields that a saved game and a line of the record have in common, but for the moves.
pub fn take_game(fields: &mut Fields) -> Option<GameRecord> {
    let you = fields.take("you")?;
    let mark = [Mark::X, Mark::O].into_iter().find(|mark| lower(mark) == you)?;
    let players = [Player::LOCAL, fields.required("opponent")?];
    Some(GameRecord::new(fields.required("board")?, players, mark))
}

pub fn read_game(file: File) -> Result<GameRecord, Fault> {
    Format::GAME.read(file, |fields| {
        let record = take_game(fields).filter(|record| record.players[1] != Player::GUEST)?;
        let (moves, redo): (String, String) = (fields.required("moves")?, fields.optional("redo")?);
        let rules = record.game.rules();
        replay(rules, &format!("{moves} {redo}")).ok()?;
        Some(GameRecord {
            game: replay(rules, &moves).ok().filter(|game| game.outcome().is_none())?,
            undone: list_items(&redo).rev().filter_map(|text| text.parse().ok()).collect(),
            assisted: fields.optional("assisted")?,
            counted: fields.optional("counted")?,
            ..record
        })
    })
}

pub fn game_text(record: &GameRecord) -> String {
    let fields = Fields::default()
        .with("board", record.game.rules())
        .with("opponent", record.player(Seat::Second))
        .with("you", record.first_mark)
        .with("moves", joined(record.game.moves(), " "))
        .with("redo", joined(record.undone.iter().rev(), " "))
        .with("assisted", record.assisted)
        .with("counted", record.counted);
    Format::GAME.text(fields)
}
