//! What a player has done: finished games, and solved puzzles. With nowhere to store them, they last
//! as long as the [`Store`] does.

use std::fs::File;
use std::io;
use std::time::SystemTime;

use tictactoe::Rules;

use super::format::{Document, Fault, Format};
use super::{Journal, Store, journal};
use crate::play::{Bookmark, Fingerprint, GameRecord, Page, Practice, PuzzleProgress};
use crate::text::words::{joined, lower};

const MOST_UNSTORED_GAMES: usize = 50;

/// For each board that has had a puzzle solved.
type Boards = Vec<(Rules, PuzzleProgress)>;

#[derive(Default)]
pub(super) struct Unstored {
    /// The newest first.
    games: Vec<GameRecord>,
    boards: Boards,
    /// Puzzles take no account of what is stored.
    is_seeded: bool,
}

impl Store {
    pub fn journal(&mut self) -> Option<Journal> {
        self.load(Format::RECORD, Journal::open)
    }

    pub fn add_to_record(&mut self, record: &GameRecord) {
        let now = SystemTime::now();
        self.unstored.games.truncate(MOST_UNSTORED_GAMES - 1);
        self.unstored.games.insert(0, GameRecord { time: Some(now), ..record.clone() });
        self.write(Format::RECORD, |store, locked, name| {
            let journal = store.read_or_set_aside(locked, name, Journal::open)?;
            let needs_header = journal.is_none_or(|journal| journal.is_blank());
            journal::append(locked.open_to_append(name)?, needs_header, record, now)
        });
    }

    /// Reads a page when it is called, which may be on another thread.
    pub fn page_reader(
        &mut self,
        end: Option<Bookmark>,
    ) -> impl FnOnce() -> io::Result<Page> + use<> {
        let (journal, games) = (self.journal(), self.unstored.games.clone());
        move || journal.map_or(Ok(Page { games, ..Page::default() }), |journal| journal.page(end))
    }

    /// So that a seed gives everyone the same puzzles, it sets aside what they have done before.
    pub fn seeded(mut self, is_seeded: bool) -> Self {
        self.unstored.is_seeded = is_seeded;
        self
    }

    pub fn practice(&mut self, rules: Rules) -> Practice {
        if self.unstored.is_seeded {
            let mut typical = Practice::typical(rules);
            typical.progress.solved += progress_on(rules, &mut self.unstored.boards).solved;
            return typical;
        }
        let stored = self.load(Format::PUZZLES, read_boards).map(|file| file.content);
        let progress =
            progress_on(rules, &mut stored.unwrap_or(self.unstored.boards.clone())).clone();
        let games = self.page_reader(None)().unwrap_or_default().games.into_iter();
        let games = games.filter(|record| record.game.rules() == rules).take(Practice::GAMES);
        Practice { rules, progress, games: games.collect() }
    }

    /// `missed` is the position, if the puzzle came from the player's own game.
    pub fn count_puzzle(&mut self, rules: Rules, missed: Option<Fingerprint>) {
        progress_on(rules, &mut self.unstored.boards).count(missed);
        self.write(Format::PUZZLES, |store, locked, name| {
            let mut file = store.read_or_set_aside(locked, name, read_boards)?.unwrap_or_default();
            progress_on(rules, &mut file.content).count(missed);
            let section = |(rules, PuzzleProgress { solved, revisited }): &(Rules, _)| {
                let text =
                    format!("board {rules}\nsolved {solved}\nrevisited {}", joined(revisited, " "));
                lower(text.trim_end()) + "\n"
            };
            let body = joined(file.content.iter().map(section), "\n");
            locked.replace(name, &Format::PUZZLES.text(&file.comments, &body))
        });
    }
}

fn progress_on(rules: Rules, boards: &mut Boards) -> &mut PuzzleProgress {
    let index = boards.iter().position(|(board, _)| *board == rules).unwrap_or(boards.len());
    boards.extend((index == boards.len()).then(|| (rules, PuzzleProgress::default())));
    &mut boards[index].1
}

fn read_boards(file: File) -> Result<Document<Boards>, Fault> {
    Format::PUZZLES.read(file, |fields| {
        let board = |mut fields: super::fields::Fields| {
            let (rules, solved) =
                (fields.required("board", str::parse)?, fields.optional("solved")?);
            let revisited = fields.take("revisited", |list| {
                list.split_whitespace().map(str::parse).collect::<Result<_, _>>()
            })?;
            fields.finish().map(|()| {
                (rules, PuzzleProgress { solved, revisited: revisited.unwrap_or_default() })
            })
        };
        fields.sections("board").into_iter().map(board).collect()
    })
}
