//! The settings and the unfinished games, as files.

use std::fs::File;

use tictactoe::Mark;

use super::fields::Fields;
use super::format::{Document, Fault, Format};
use crate::play::{GameKind, GameRecord, PlayAs, Player, Seat, Settings};
use crate::text::notation::{list_items, replay};
use crate::text::words::{joined, lower};

pub fn read_settings(file: File) -> Result<Document<Settings>, Fault> {
    Format::SETTINGS.read(file, |fields| {
        let play_as = |text: &str| text.parse::<PlayAs>().or(Err("it is x, o or alternate"));
        Ok(Settings {
            level: fields.optional("level")?,
            play_as: fields.take("play-as", play_as)?.unwrap_or_default(),
            rules: fields.optional("board")?,
        })
    })
}

pub fn settings_text(settings: &Document<Settings>) -> String {
    let Settings { level, play_as, rules } = settings.content;
    let body = lower(format!("level {level}\nplay-as {play_as}\nboard {rules}\n"));
    Format::SETTINGS.text(&settings.comments, &body)
}

/// The fields that a saved game and a line of the record have in common, but for the moves.
pub fn take_game(fields: &mut Fields) -> Result<GameRecord, Fault> {
    let mark = |text: &str| {
        [Mark::X, Mark::O].into_iter().find(|mark| lower(mark) == text).ok_or("it is x or o")
    };
    let rules = fields.required("board", str::parse)?;
    let players = [Player::LOCAL, fields.required("opponent", str::parse)?];
    Ok(GameRecord::new(rules, players, fields.required("you", mark)?))
}

pub fn take_kind(fields: &mut Fields) -> Result<GameKind, Fault> {
    let is_counted = fields.optional("counted")?;
    Ok(if is_counted { GameKind::Settled } else { GameKind::Contest })
}

pub fn read_games(file: File) -> Result<Document<Vec<GameRecord>>, Fault> {
    Format::GAME
        .read(file, |fields| fields.sections("board").into_iter().map(unfinished_game).collect())
}

/// The games of a damaged file that are sound, if there are any, as a new file.
pub fn salvage_games(file: File) -> Option<String> {
    let games = Format::GAME.read(file, |fields| {
        Ok(fields.sections("board").into_iter().flat_map(unfinished_game).collect::<Vec<_>>())
    });
    games.ok().filter(|games| !games.content.is_empty()).map(|games| games_text(&games))
}

fn unfinished_game(mut fields: Fields) -> Result<GameRecord, Fault> {
    let record = take_game(&mut fields)?;
    let is_local = record.player(Seat::Second) != Player::GUEST;
    fields.take("opponent", |_| is_local.then_some(()).ok_or("a friend's game is not kept"))?;
    let rules = record.game.rules();
    let game = fields.required("moves", |moves| match replay(rules, moves)? {
        game if game.outcome().is_some() => Err("the game is over".to_owned()),
        game => Ok(game),
    })?;
    let undone = fields.take("redo", |redo| {
        replay(rules, &format!("{} {redo}", joined(game.moves(), " ")))?;
        Ok::<_, String>(list_items(redo).rev().filter_map(|text| text.parse().ok()).collect())
    })?;
    let assisted = fields.optional("assisted")?;
    let kind = take_kind(&mut fields)?;
    fields.finish()?;
    Ok(GameRecord { game, undone: undone.unwrap_or_default(), assisted, kind, ..record })
}

pub fn games_text(games: &Document<Vec<GameRecord>>) -> String {
    let section = |record: &GameRecord| {
        let fields = [
            ("board", lower(record.game.rules())),
            ("opponent", lower(record.player(Seat::Second))),
            ("you", lower(record.first_mark)),
            ("moves", lower(joined(record.game.moves(), " "))),
            ("redo", lower(joined(record.undone.iter().rev(), " "))),
            ("assisted", lower(record.assisted)),
            ("counted", lower(record.kind == GameKind::Settled)),
        ];
        String::from_iter(
            fields.map(|(name, value)| format!("{name} {value}").trim_end().to_owned() + "\n"),
        )
    };
    Format::GAME.text(&games.comments, &joined(games.content.iter().map(section), "\n"))
}
