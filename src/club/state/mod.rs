//! The state behind a club's lock: its tables, its members, and the visitors who are connected.

mod agendas;
mod challenges;
pub mod counter;
pub mod keys;
pub mod lobby;
mod members;
mod moderation;
mod opponents;
pub mod results;
mod slow_games;
mod storage;
pub mod table_entry;
pub mod tables;
pub mod tournament;
pub mod visitor_entry;
mod visits;

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Waker;

use super::{
    Arena, Challenges, Changes, ClubLimits, FinishedGame, GameNumber, LobbyView, Members,
    SavedClub, TableId,
};
use crate::play::{News, TournamentNumber};
use counter::ChangeCounter;
use slow_games::SlowGames;
use storage::StorageState;
use table_entry::TableEntry;
use visitor_entry::{VisitorEntry, VisitorId};

pub struct ClubState {
    pub limits: ClubLimits,
    pub members: Members,
    /// The ordinary tables, and those of the slow games that are loaded.
    pub tables: BTreeMap<TableId, TableEntry>,
    slow_games: SlowGames,
    challenges: Challenges,
    pub visitors: BTreeMap<VisitorId, VisitorEntry>,
    /// The visitors who are looking at the lobby, and how to wake each when it changes.
    pub lobby_subscribers: BTreeMap<VisitorId, Waker>,
    /// The cached lobby. A change clears the cache, and the next request fills it.
    pub lobby: Option<Arc<LobbyView>>,
    /// The latest games at listed tables, the newest first.
    pub recent_games: VecDeque<Arc<FinishedGame>>,
    /// The tournament that is running, or else the last one.
    pub arena: Option<Arena>,
    /// The number of the latest tournament that has not been called off, or 0.
    last_tournament: TournamentNumber,
    /// A table must not take the club's lock, so it reports its moves through this channel.
    pub reports: Receiver<(TableId, News)>,
    reporter: Sender<(TableId, News)>,
    unsaved: Changes,
    pub counter: ChangeCounter,
    pub storage: StorageState,
    /// Tables and visitors take their ids from this one counter.
    last_id: i64,
    pub last_game: GameNumber,
}

impl ClubState {
    pub fn new(limits: ClubLimits, saved: SavedClub, counter: ChangeCounter) -> Self {
        let (reporter, reports) = mpsc::channel();
        let mut state = Self {
            limits,
            members: saved.members,
            tables: BTreeMap::new(),
            last_id: saved.slow_games.last_id,
            slow_games: SlowGames::new(saved.slow_games),
            challenges: saved.challenges,
            visitors: BTreeMap::new(),
            lobby_subscribers: BTreeMap::new(),
            lobby: None,
            recent_games: saved.recent_games.into_iter().map(Arc::new).collect(),
            last_tournament: saved
                .arena
                .as_ref()
                .map(|arena| arena.info.number)
                .unwrap_or_default(),
            arena: saved.arena,
            reports,
            reporter,
            unsaved: Changes::default(),
            counter,
            storage: StorageState::default(),
            last_game: saved.last_game,
        };
        for (id, table) in saved.tables {
            state.last_id = state.last_id.max(id.0);
            state.insert_table(id, TableEntry::restored(table));
        }
        state
    }

    /// Counts one more change, and returns the unsaved changes for the caller to add it to.
    pub fn unsaved(&mut self) -> &mut Changes {
        self.counter.add_one();
        &mut self.unsaved
    }

    /// Takes the unsaved changes. Returns them with the number of changes that the club has had in
    /// all.
    pub fn take_unsaved(&mut self) -> (Changes, u64) {
        // A table reports a move before it counts it, so no counted move can be missed.
        let count = self.counter.count();
        self.read_reports();
        (mem::take(&mut self.unsaved), count)
    }

    pub fn put_back(&mut self, mut changes: Changes) {
        changes.add_later(mem::take(&mut self.unsaved));
        self.unsaved = changes;
    }

    fn next_id(&mut self) -> i64 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }
}
