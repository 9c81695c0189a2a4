//! `tictactoe club`: an operator's commands, which work on a server's database whether or not the
//! server is running.

mod members;
mod tournaments;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::Rules;

use super::games::print_games;
use crate::club::Ranking;
use crate::commands::json::{self, ClubGameReport, RankingReport};
use crate::commands::{GameStyle, Style};
use crate::frontend::failure::Failure;
use crate::server::cannot_use_database;
use crate::store::{BackupError, DATABASE_FILE, Database, Folder, OrderNumber, StoreError};
use crate::text::rules::column_width;
use crate::text::words::{padded, results};

/// The columns for a name, with room for its number.
const NAME_WIDTH: usize = 16;

const RETRY_TIMEOUT: Duration = Duration::from_secs(3);
const RETRY_INTERVAL: Duration = Duration::from_millis(20);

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
        print_games(read_page, ClubGameReport::new, board, style)
    }

    pub fn back_up(&self, file: &Path) -> Result<(), Failure> {
        self.open()?.back_up(file).map_err(|error| match error {
            BackupError::Source(error) => cannot_use_database(&self.0, &error),
            BackupError::Destination(error) => {
                Failure::Failed(format!("cannot write {}: {error}", file.display()))
            }
        })
    }

    /// Closes the database, and waits until a server has carried out an order. Returns at once,
    /// with `false`, if no server can be running.
    fn deliver(&self, database: Database, order: OrderNumber) -> Result<bool, Failure> {
        drop(database);
        if !Database::is_in_use(&self.0) {
            return Ok(false);
        }
        let database = self.open()?;
        // The order stays in the queue if a server is slow, or if what has the file open is none.
        self.retry(|| Ok(!database.is_waiting(order)?))?;
        Ok(true)
    }

    /// Repeats an attempt until a timeout, and returns whether it has succeeded.
    fn retry(
        &self,
        mut attempt: impl FnMut() -> Result<bool, StoreError>,
    ) -> Result<bool, Failure> {
        let deadline = Instant::now() + RETRY_TIMEOUT;
        while !attempt().map_err(|error| cannot_use_database(&self.0, &error))? {
            if Instant::now() >= deadline {
                return Ok(false);
            }
            thread::sleep(RETRY_INTERVAL);
        }
        Ok(true)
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

fn standings_line(Ranking { name, rules, rating, .. }: &Ranking, board_width: usize) -> String {
    let board = rules.to_string();
    format!(
        "{} {rating:5} {board:board_width$} {}",
        padded(name, NAME_WIDTH),
        results(rating.score)
    )
}
