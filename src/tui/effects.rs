//! The one place where an app's [`Effect`]s are carried out.

use std::io;
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Instant;

use tictactoe::{Budget, Engine, Level};

use super::pool::{Pool, Ticket, lock};
use crate::app::{Effect, Event, Invitation};
use crate::coach::{Job, Task, ThinkOptions};
use crate::play::club::Member;
use crate::play::{Person, Series, Table, Viewer};
use crate::store::Store;
use crate::text::words::capitalized;

/// A way to let others reach a table.
pub trait Hosting: Send {
    /// The error is fit to show.
    fn open(&mut self, table: Table, store: &mut Store) -> Result<Invitation, String>;
    fn close(&mut self);
}

/// Why a session hands control back to its front end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Quit,
    Interrupted,
    Suspended,
    /// Its work on the pool has panicked.
    Crashed,
    /// Another connection has taken its seat.
    PutOut,
}

/// All that an app can reach outside itself.
pub struct Services {
    /// Dropped first, so that a guest hears that the host has left and not that the seat is empty.
    pub hosting: Option<Box<dyn Hosting>>,
    pub viewer: Option<Viewer>,
    member: Option<Member>,
    pub(super) stop: Option<Stop>,
    pub store: Store,
    pool: Pool,
    options: ThinkOptions,
    /// Woken when [`poll`](Self::poll) may have something.
    waker: Waker,
    /// Kept from move to move; a job that was given up lets go of it at once. A visitor has none, so
    /// that memory goes with the threads and not with the people.
    engine: Option<Arc<Mutex<Engine>>>,
    thinking: Option<Thinking>,
    /// Reads of the record, which may be long.
    pub(super) reading: Vec<Ticket<Event>>,
    pub(super) to_copy: Option<String>,
}

struct Thinking {
    answer: Ticket<Event>,
    budget: Budget,
    held_until: Option<Instant>,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl Services {
    pub fn new(store: Store, pool: Pool, options: ThinkOptions, waker: Waker) -> Self {
        let (hosting, viewer, stop, thinking, to_copy) = (None, None, None, None, None);
        Self {
            hosting,
            viewer,
            stop,
            store,
            pool,
            options,
            waker,
            engine: Some(Arc::default()),
            member: None,
            thinking,
            reading: Vec::new(),
            to_copy,
        }
    }

    /// A visitor reaches no file, and cannot host.
    pub fn for_visitor(
        member: Member,
        viewer: Option<Viewer>,
        pool: Pool,
        options: ThinkOptions,
        waker: Waker,
    ) -> Self {
        Self {
            member: Some(member),
            viewer,
            engine: None,
            ..Self::new(Store::off(), pool, options, waker)
        }
    }

    /// Returns the app's answer, where there is one at once.
    pub(super) fn carry_out(&mut self, effect: Effect, person: Person) -> Option<Event> {
        match effect {
            Effect::Open(series) => {
                self.viewer = Some(Table::new(series).join(person, self.waker.clone()))
            }
            Effect::Request(revision, request) => {
                return self.viewer.as_ref()?.request(revision, request).err().map(Event::Refused);
            }
            Effect::Think(job) => self.think(job),
            Effect::StopThinking => self.thinking = None,
            Effect::SaveSetting(setting) => self.store.save_setting(setting),
            Effect::SaveGame(record) => self.store.save_game(record),
            Effect::ResumeGame(record) => self.store.resume_game(record),
            Effect::ForgetGame(rules) => self.store.forget_game(rules),
            Effect::Record(record) => self.store.add_to_record(&record),
            Effect::ReadGames(end) => {
                let games = self.store.past_games();
                self.read(move || games.page(end).map(|page| Event::Games(end, page)));
            }
            Effect::ReadPractice(rules) => {
                let practice = self.store.practice(rules, self.options.recall());
                self.read(|| Ok(Event::Practice(practice())));
            }
            Effect::CountPuzzle(rules, missed) => self.store.count_puzzle(rules, missed),
            Effect::Copy(text) => self.to_copy = Some(text),
            Effect::Host(series) => {
                return Some(self.host(series, person).map_or_else(Event::Notice, Event::Hosting));
            }
            Effect::StopHosting => {
                self.hosting.as_mut()?.close();
                self.viewer = None;
            }
            Effect::Club(request) => {
                return Event::of_club_reply(
                    self.member.as_mut()?.request(request, &mut self.viewer),
                );
            }
            Effect::Quit => self.stop = Some(Stop::Quit),
        }
        None
    }

    /// What has come from the table, the pool and the disk since the last call.
    pub(super) fn poll(&mut self, now: Instant) -> Vec<Event> {
        let mut events = Vec::from_iter(self.viewer.iter().flat_map(Viewer::news).map(Event::News));
        events.extend(self.member.as_mut().and_then(Member::lobby_news).map(Event::Lobby));
        if self.viewer.as_ref().is_some_and(Viewer::is_put_out) {
            self.stop = Some(Stop::PutOut);
        }
        let due = self.thinking.as_mut().and_then(|thinking| {
            thinking.held_until.take_if(|until| *until <= now);
            thinking.held_until.is_none().then_some(&thinking.answer)
        });
        let mut results = Vec::from_iter(due.and_then(Ticket::take));
        self.reading.retain(|ticket| ticket.take().map(|result| results.push(result)).is_none());
        for result in results {
            match result {
                Ok(event) => events.push(event),
                Err(_) => self.stop = Some(Stop::Crashed),
            }
        }
        events.extend(self.store.take_notices().into_iter().map(Event::Notice));
        events
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.thinking.as_ref()?.held_until
    }

    pub fn count_record(&mut self) {
        let Some(journal) = self.store.journal() else { return };
        self.read(|| {
            let (stats, skipped) = journal.tally()?;
            let notice =
                skipped.has_foreign_data.then(|| capitalized(skipped.report("record.txt")));
            Ok(Event::Stats(stats, notice))
        });
    }

    fn read(&mut self, work: impl FnOnce() -> io::Result<Event> + Send + 'static) {
        let fault = |error| Event::Notice(format!("Cannot read the record: {error}"));
        self.reading
            .push(self.pool.submit(self.waker.clone(), move || work().unwrap_or_else(fault)));
    }

    pub(super) fn host(&mut self, series: Series, person: Person) -> Result<Invitation, String> {
        let table = Table::new(series);
        let viewer = table.join(person, self.waker.clone());
        let cannot = "this build cannot host; install one with the ssh feature";
        let invitation = self.hosting.as_mut().ok_or(cannot)?.open(table, &mut self.store)?;
        self.viewer = Some(viewer);
        Ok(invitation)
    }

    fn think(&mut self, job: Job) {
        let (options, budget, held_until) = (self.options, self.options.budget(), job.not_before);
        let (limit, engine, pool) = (budget.clone(), self.engine.clone(), self.pool.clone());
        let is_slight = matches!(job.task, Task::CpuMove(_, Level::Random));
        let work = move || {
            let engine = engine.filter(|_| !is_slight).unwrap_or_default();
            let answer = options.answer(&mut lock(&engine), &job.task, &limit, pool.share());
            Event::Answer(job.revision, answer)
        };
        let answer = if is_slight {
            Ticket::ready(work())
        } else {
            self.pool.submit(self.waker.clone(), work)
        };
        self.thinking = Some(Thinking { answer, budget, held_until });
    }
}
