//! The file of `--record`, which has a line for each game, in the order in which they ended.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tictactoe::Mark;

use super::PlayerName;
use crate::bots::contests::matches::MatchGame;
use crate::formats::import::{Imported, WrittenName, full_line};
use crate::frontend::failure::Failure;

pub struct MatchRecordFile {
    path: PathBuf,
    file: File,
    has_a_game: bool,
}

impl MatchRecordFile {
    /// Opens the file. It keeps its old contents until there is a game to write, because a
    /// misspelt bot may yet stop the match.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.map_err(|error| cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), file, has_a_game: false })
    }

    pub fn add(&mut self, game: &MatchGame, names: &[PlayerName]) -> Result<(), Failure> {
        let record = &game.played.record;
        let name_of = |mark| WrittenName::new(&names[game.pair[record.seat_of(mark)]].to_string());
        let mut imported = Imported::from(record);
        imported.names.x = name_of(Mark::X);
        imported.names.o = name_of(Mark::O);
        self.write_line(&full_line(&imported)).map_err(|error| cannot_write(&self.path, &error))
    }

    fn write_line(&mut self, line: &str) -> io::Result<()> {
        if !self.has_a_game {
            self.file = File::create(&self.path)?;
            self.has_a_game = true;
        }
        self.file.write_all(format!("{line}\n").as_bytes())
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Failed(format!("cannot write the games to {}: {error}", path.display()))
}
