//! What a player has done: finished games, and solved puzzles. With nowhere to store them, they last
//! as long as the [`Store`] does.

use std::fs::File;
use std::io;
use std::iter::successors;
use std::time::SystemTime;

use tictactoe::Rules;

use super::format::{Document, Fault, Format};
use super::{Journal, Store, journal};
use crate::play::{Bookmark, Fingerprint, GameRecord, Page, Practice, PuzzleProgress, Recall};
use crate::text::words::{joined, lower};

const MOST_UNSTORED_GAMES: usize = 50;

/// The progress on each board that has had a puzzle solved.
type Boards = Vec<(Rules, PuzzleProgress)>;

#[derive(Default)]
pub(super) struct Unstored {
    /// The newest first.
    games: Vec<GameRecord>,
    boards: Boards,
}

pub enum PastGames {
    Stored(Journal),
    /// The newest first.
    Unstored(Vec<GameRecord>),
}

impl PastGames {
    /// The games just before a bookmark, or else the latest.
    pub fn page(&self, end: Option<Bookmark>) -> io::Result<Page> {
        match self {
            Self::Stored(journal) => journal.page(end),
            Self::Unstored(games) => Ok(Page { games: games.clone(), ..Page::default() }),
        }
    }

    /// Stops early, with what it has, if the record cannot be read.
    fn latest_on(&self, rules: Rules, most: usize) -> Vec<GameRecord> {
        let older = |page: &Page| self.page(Some(page.older?)).ok();
        let games = successors(self.page(None).ok(), older).flat_map(|page| page.games);
        games.filter(|record| record.game.rules() == rules).take(most).collect()
    }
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

    /// The finished games, to be read later and on any thread.
    pub fn past_games(&mut self) -> PastGames {
        let unstored = |store: &Self| PastGames::Unstored(store.unstored.games.clone());
        self.journal().map_or_else(|| unstored(self), PastGames::Stored)
    }

    /// Reads the games when it is called, which may be on another thread.
    pub fn practice(&mut self, rules: Rules, recall: Recall) -> impl FnOnce() -> Practice + use<> {
        let this_run = progress_on(rules, &mut self.unstored.boards).clone();
        let (progress, games) = match recall {
            Recall::Everything => {
                let stored = self.load(Format::PUZZLES, read_boards);
                let progress = stored.map(|mut file| progress_on(rules, &mut file.content).clone());
                (progress.unwrap_or(this_run), self.past_games())
            }
            Recall::ThisRun => {
                let mut progress = Practice::typical(rules).progress;
                progress.solved += this_run.solved;
                (progress, PastGames::Unstored(Vec::new()))
            }
        };
        move || Practice { rules, progress, games: games.latest_on(rules, Practice::GAMES) }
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
