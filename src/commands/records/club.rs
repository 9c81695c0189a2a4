//! `tictactoe club`: an operator's commands, which work on a server's database whether or not the
//! server is running.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::games::print_games;
use crate::club::Ranking;
use crate::commands::json::{self, RankingReport};
use crate::commands::{GameStyle, Style};
use crate::frontend::failure::Failure;
use crate::play::Name;
use crate::server::cannot_use_database;
use crate::store::{BackupError, DATABASE_FILE, Database, Folder, StoreError};
use crate::text::rules::column_width;
use crate::text::words::{padded, quoted, results};

/// The columns for a name, with room for its number.
const NAME_WIDTH: usize = 16;

const READERS_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(20);
const NOT_ERASED: &str = "the name is still on the disk, because another program is input \
    club.db. Close that program: a running server then erases the name, and so does this command";

/// The state folder in which a server keeps its club.
pub struct ClubFolder(pub Folder);

impl ClubFolder {
    /// Prints the members' ratings on `board`, or on every board if none is given.
    pub fn standings(&self, board: Option<Rules>, style: Style) -> Result<(), Failure> {
        let standings =
            self.open()?.standings().map_err(|error| cannot_use_database(&self.0, &error))?;
        let mut out = BufWriter::new(io::stdout().lock());
        let board_width = column_width(standings.iter().map(|ranking| ranking.rules));
        for ranking in standings.iter() {
            if board.is_some_and(|board| board != ranking.rules) {
                continue;
            }
            match style {
                Style::ForPeople => writeln!(out, "{}", standings_line(ranking, board_width))?,
                Style::Json => json::write_line(&mut out, &RankingReport::new(ranking))?,
            }
        }
        Ok(out.flush()?)
    }

    pub fn games(&self, board: Option<Rules>, style: GameStyle) -> Result<(), Failure> {
        let database = self.open()?;
        let read_page = |end| {
            database.games_between_people(end).map_err(|error| cannot_use_database(&self.0, &error))
        };
        print_games(read_page, board, style)
    }

    pub fn remove(&self, name: &str) -> Result<(), Failure> {
        let nobody = || Failure::Failed(format!("no member is called {}", quoted(name)));
        // Parsing strips invalid characters, so "an!n" would match "ann". The name therefore has
        // to survive a round trip.
        // member's.
        let typed = name.trim();
        let name =
            Name::parse(typed).filter(|name| name.to_string() == typed).ok_or_else(nobody)?;
        let mut database = self.open()?;
        let removed =
            database.remove_member(&name).map_err(|error| cannot_use_database(&self.0, &error))?;
        // The write-ahead log is truncated even if no member was found, so that running the command
        // again completes an earlier removal.
        let is_erased = erase_deleted_text(&mut database)
            .map_err(|error| cannot_use_database(&self.0, &error))?;

        let name = removed.ok_or_else(nobody)?.name;
        if !is_erased {
            return Err(Failure::Failed(format!("{name} is no longer a member, but {NOT_ERASED}")));
        }
        writeln!(io::stdout(), "Removed {name}")?;
        Ok(())
    }

    pub fn back_up(&self, file: &Path) -> Result<(), Failure> {
        self.open()?.back_up(file).map_err(|error| match error {
            BackupError::Source(error) => cannot_use_database(&self.0, &error),
            BackupError::Destination(error) => {
                Failure::Failed(format!("cannot write {}: {error}", file.display()))
            }
        })
    }

    fn open(&self) -> Result<Database, Failure> {
        let database = Database::open_existing(&self.0)
            .map_err(|error| cannot_use_database(&self.0, &error))?;
        database.ok_or_else(|| {
            let path = self.0.path_of(DATABASE_FILE);
            Failure::Failed(format!("there is no club at {}; serve makes one", path.display()))
        })
    }
}

/// Retries until a timeout while other connections are reading, and returns whether it has
/// succeeded.
fn erase_deleted_text(database: &mut Database) -> Result<bool, StoreError> {
    let deadline = Instant::now() + READERS_TIMEOUT;
    while !database.erase_deleted_text()? {
        if Instant::now() >= deadline {
            return Ok(false);
        }
        thread::sleep(RETRY_INTERVAL);
    }
    Ok(true)
}

fn standings_line(Ranking { name, rules, rating, .. }: &Ranking, board_width: usize) -> String {
    let board = rules.to_string();
    format!(
        "{} {rating:5} {board:board_width$} {}",
        padded(name, NAME_WIDTH),
        results(rating.score)
    )
}
