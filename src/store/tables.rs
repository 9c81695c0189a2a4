//! A server's tables, as a file.

use std::convert::Infallible;
use std::fs::File;
use std::io;

use super::Store;
use super::documents::{take_game, take_kind};
use super::fields::Fields;
use super::format::{Document, Fault, Format};
use crate::play::club::{Code, Holder, SavedTable};
use crate::play::{GameKind, GameRecord, Name, Player, Scoreline, Seat, Series};
use crate::text::notation::replay;
use crate::text::words::{joined, lower};

const SEATS: [&str; 2] = ["first", "second"];
const SERVER_LOCK: &str = "tables.lock";

impl Store {
    /// Keeps other servers from the tables for as long as the file is held. `None` if nothing
    /// is stored.
    pub fn claim_tables(&self) -> io::Result<Option<File>> {
        self.folder().map(|folder| folder.claim(SERVER_LOCK)).transpose()
    }

    pub fn tables(&mut self) -> Vec<SavedTable> {
        self.load(Format::TABLES, read_tables).unwrap_or_default().content
    }

    /// Unlike the other saves, it tells of every failure.
    pub fn save_tables(&self, tables: &[SavedTable]) -> io::Result<()> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let text = Format::TABLES.text(&[], &joined(tables.iter().map(table_text), "\n"));
        folder.lock()?.replace(&Format::TABLES.file_name(), &text)
    }
}

fn table_text(SavedTable { series, code, holders }: &SavedTable) -> String {
    let record = &series.record;
    let mut lines = vec![
        format!("board {}", record.game.rules()),
        format!("opponent {}", Player::GUEST),
        lower(format!("you {}", record.first_mark)),
        lower(format!("moves {}", joined(record.game.moves(), " "))),
        format!("counted {}", record.kind == GameKind::Settled),
        format!(
            "score {}",
            joined(
                [
                    series.score.wins(Seat::First),
                    series.score.wins(Seat::Second),
                    series.score.draws()
                ],
                " "
            )
        ),
    ];
    lines.extend(code.map(|code| format!("code {code}")));
    for (seat, holder) in SEATS.iter().zip(holders) {
        let Some(Holder { name, key, code }) = holder else { continue };
        lines.extend([
            format!("{seat}-name {}", name.text()),
            format!("{seat}-number {}", name.number),
            format!("{seat}-code {code}"),
        ]);
        lines.extend(key.iter().map(|key| format!("{seat}-key {key}")));
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn read_tables(file: File) -> Result<Document<Vec<SavedTable>>, Fault> {
    Format::TABLES
        .read(file, |fields| fields.sections("board").into_iter().map(read_table).collect())
}

fn read_code(text: &str) -> Result<Code, &'static str> {
    Code::read(text).ok_or("a code has 12 characters")
}

fn read_table(mut fields: Fields) -> Result<SavedTable, Fault> {
    let blank = take_game(&mut fields)?;
    let game = fields.required("moves", |moves| replay(blank.game.rules(), moves))?;
    let score = fields.take("score", |text| {
        let numbers =
            text.split_whitespace().map(|number| number.parse::<u32>().ok().map(u64::from));
        numbers
            .collect::<Option<Vec<_>>>()
            .and_then(|all| all.try_into().ok())
            .map(|[first, second, draws]: [u64; 3]| Scoreline::new(first, second, draws))
            .ok_or("it is three numbers")
    })?;
    let record = GameRecord {
        game,
        players: [Player::LOCAL, Player::GUEST],
        kind: take_kind(&mut fields)?,
        ..blank
    };
    let table = SavedTable {
        series: Series::restored(record, score.unwrap_or_default()).into(),
        code: fields.take("code", read_code)?,
        holders: [read_holder(&mut fields, SEATS[0])?, read_holder(&mut fields, SEATS[1])?],
    };
    // A table that nobody holds would never be cleared away.
    fields.required("first-name", |_| Ok::<_, Infallible>(()))?;
    fields.finish().map(|()| table)
}

fn read_holder(fields: &mut Fields, seat: &str) -> Result<Option<Holder>, Fault> {
    let mut text = |field| fields.take_as_written(&format!("{seat}-{field}"), str::parse::<String>);
    let (Some(name), key) = (text("name")?, text("key")?) else { return Ok(None) };
    let mut name = Name::new(&name);
    name.number = fields.required(&format!("{seat}-number"), str::parse)?;
    Ok(Some(Holder { name, key, code: fields.required(&format!("{seat}-code"), read_code)? }))
}
