//! The one place where an app's [`Effect`]s are carried out.
//!
//! Quick effects are done at once. Slow ones, which are thinking and reading the record, go to the
//! [`Pool`], and [`Services::poll`] later finds their results.

use std::io;
use std::sync::Arc;
use std::task::Waker;
use std::thread;
use std::time::Instant;

use parking_lot::Mutex;
use tictactoe::{Budget, Engine, Level};

use super::bot_seats::BotSeats;
use super::pool::{Pool, Ticket};

use crate::app::{App, Effect, Event, Invitation, Model, Venue};
use crate::club::{ClubNews, ClubRequest, Profile, Visitor, Welcome};
use crate::coach::{Job, Task, ThinkOptions, TimeShare};
use crate::play::{Cpu, Person, Series, Table, Viewer};
use crate::store::Store;
use crate::text::time::today;

/// A way to let others reach a table.
pub trait Hosting: Send {
    /// Opens the table to others. An error is a message for the player.
    fn open(&mut self, table: Table, store: &mut Store) -> Result<Invitation, String>;

    fn close(&mut self);
}

/// Why a session hands control back to its front end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Quit,
    Interrupted,
    Suspended,
    /// The session's work on the pool has panicked.
    Crashed,
    /// Another connection has taken the session's seat, or has logged in as the same member.
    Evicted,
    /// A club's operator has removed the visitor whose session this is.
    Removed,
    /// A club's operator has banned them.
    Banned,
}

/// All that an app can reach outside itself.
pub struct Services {
    /// This is dropped before the viewer, so that a friend is told that the host has left, and not
    /// that the host's seat is empty.
    pub hosting: Option<Box<dyn Hosting>>,
    /// The player's view of the table that they are at.
    pub viewer: Option<Viewer>,
    /// The player's link to the club that they are visiting.
    visitor: Option<Visitor>,
    pub store: Store,
    pub bots: BotSeats,
    pool: Pool,
    options: ThinkOptions,
    /// This is woken when [`poll`](Self::poll) may have something.
    waker: Waker,
    /// The engine is kept from move to move, for what it has learnt. A visitor has none, so that a
    /// server's memory grows with its threads and not with its visitors.
    engine: Option<Arc<Mutex<Engine>>>,
    thinking: Option<Thinking>,
    /// The reads of the record that are under way.
    pub(super) reading: Vec<Ticket<Event>>,
    /// Text that is waiting to go to the clipboard with the next frame.
    pub(super) to_copy: Option<String>,
    /// Whether the bell is to ring with the next frame.
    pub(super) is_bell_due: bool,
    pub(super) stop: Option<Stop>,
}

/// A job that is under way. Dropping it stops the search.
struct Thinking {
    answer: Ticket<Event>,
    budget: Budget,
    /// The answer is not passed on before this moment.
    held_until: Option<Instant>,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl Services {
    /// Returns the services of the person who launched the program.
    pub fn new(store: Store, pool: Pool, options: ThinkOptions, waker: Waker) -> Self {
        Self { engine: Some(Arc::default()), ..Self::without_engine(store, pool, options, waker) }
    }

    /// Returns the services of someone who has come over SSH. They cannot host.
    pub fn for_visitor(
        visitor: Visitor,
        store: Store,
        pool: Pool,
        options: ThinkOptions,
        waker: Waker,
    ) -> Self {
        let services = Self::without_engine(store, pool, options, waker);
        Self { visitor: Some(visitor), ..services }
    }

    /// Returns a visitor's app, as they left it if they are a member.
    pub fn begin_visit(&mut self, venue: Venue, welcome: Welcome, now: Instant) -> App {
        let mut model = Model::new(self.store.settings(), self.store.saved_games(), now);
        model.progress.ladder = self.store.ladder();
        model.venue = venue;

        self.count_record();

        let (app, viewer) = App::visiting(model, welcome);
        self.viewer = viewer;
        app
    }

    fn without_engine(store: Store, pool: Pool, options: ThinkOptions, waker: Waker) -> Self {
        Self {
            hosting: None,
            viewer: None,
            visitor: None,
            store,
            bots: BotSeats::default(),
            pool,
            options,
            waker,
            engine: None,
            thinking: None,
            reading: Vec::new(),
            to_copy: None,
            is_bell_due: false,
            stop: None,
        }
    }

    /// Carries out an effect for `person`, and returns the app's answer if there is one at once.
    pub fn execute(&mut self, effect: Effect, person: Person, now: Instant) -> Option<Event> {
        match effect {
            Effect::Open(series) => {
                self.bots.dismiss();
                let table = Table::new(series);
                self.viewer = Some(table.join(person, self.waker.clone()));
            }
            Effect::Host(series) => {
                return match self.host(series, person) {
                    Ok(invitation) => Some(Event::Hosting(invitation)),
                    Err(message) => Some(Event::Notice(message)),
                };
            }
            Effect::StopHosting => {
                self.hosting.as_mut()?.close();
                self.viewer = None;
            }
            Effect::Club(request) => return self.ask_club(request, now),
            Effect::Request { revision, request } => {
                if let Err(refusal) = self.viewer.as_ref()?.request(revision, request, now) {
                    return Some(Event::Refused(refusal));
                }
            }
            Effect::Think(job) => self.think(job, now),
            Effect::StopThinking => self.thinking = None,
            Effect::InstructBots(instruction) => {
                let series = self.viewer.as_ref()?.series();
                self.bots.instruct(instruction, &series, now, self.waker.clone());
            }
            Effect::SaveSetting(setting) => self.store.save_setting(setting),
            Effect::SaveGame(game) => self.store.save_game(game),
            Effect::ForgetGame(id) => self.store.forget_game(id),
            Effect::Record(record, id) => self.store.add_to_record(&record, id),
            Effect::ReadGames(end) => {
                let games = self.store.past_games();
                self.read(move || Ok(Event::Games { end, page: games.page(end)? }));
            }
            Effect::ReadTournamentGames(number, end) => {
                let archive = self.store.archive()?;
                self.read(move || {
                    Ok(Event::Games { end, page: archive.games_of_tournament(number, end)? })
                });
            }
            Effect::ReadTournaments => {
                let archive = self.store.archive()?;
                self.read(move || Ok(Event::Tournaments(archive.tournaments()?)));
            }
            Effect::ReadPractice(rules) => {
                let read_practice = self.store.practice(rules, self.options.practice_scope());
                self.read(|| Ok(Event::Practice(read_practice())));
            }
            Effect::ReadPuzzleProgress(rules) => {
                let progress = self.store.puzzle_progress(rules);
                return Some(Event::PuzzleProgress { progress, today: today() });
            }
            Effect::ReadHistory(rules) => {
                let read_history = self.store.history(rules);
                self.read(|| Ok(Event::History(Box::new(read_history()?))));
            }
            Effect::Achieve(rules, achievement) => self.store.achieve(rules, achievement),
            Effect::OfferLessons { rules, words } => {
                if self.store.take_offer_of_lessons(rules) {
                    self.store.add_notice(words);
                }
            }
            Effect::SaveStudy(study) => self.store.save_study(study),
            Effect::ReadStudies => return Some(Event::Studies(self.store.studies())),
            Effect::Copy(text) => self.to_copy = Some(text),
            Effect::RingBell => self.is_bell_due = true,
            Effect::Quit => self.stop = Some(Stop::Quit),
        }
        None
    }

    /// Returns what has come from the table, the club, the pool and the disk since the last call.
    pub fn poll(&mut self, now: Instant) -> Vec<Event> {
        // The app may leave its table on this event, and must not have the table's news first.
        if let Some(change) = self.change_elsewhere() {
            return vec![change];
        }

        let mut events = Vec::new();
        if let Some(viewer) = &self.viewer {
            viewer.tick(now);
            events.extend(viewer.news().map(Event::News));
            events.extend(self.bots.poll(&viewer.series(), now));
            if viewer.is_evicted() {
                self.stop = Some(Stop::Evicted);
            }
        }
        if let Some(visitor) = &mut self.visitor {
            for news in visitor.news(&mut self.viewer) {
                events.push(self.handle_club_news(news));
            }
        }
        for result in self.finished_work(now) {
            match result {
                Ok(event) => events.push(event),
                Err(_) => self.stop = Some(Stop::Crashed),
            }
        }
        self.store.flush();
        events.extend(self.store.take_notices().into_iter().map(Event::Notice));

        // The player has gone on at another connection, so nothing here may be saved or counted.
        if self.stop == Some(Stop::Evicted) {
            events.clear();
        }
        events
    }

    /// Returns what other running instances have done to the saved games, if anything.
    pub(super) fn change_elsewhere(&mut self) -> Option<Event> {
        let games = self.store.changes_elsewhere();
        if games.is_empty() {
            return None;
        }
        Some(Event::ChangedElsewhere { games, ladder: self.store.ladder() })
    }

    /// Returns when [`poll`](Self::poll) has to be called, even if the waker is not woken.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let answer_due = self.thinking.as_ref().and_then(|thinking| thinking.held_until);
        let table_due = self.viewer.as_ref().and_then(|viewer| viewer.series().deadline());
        [answer_due, table_due, self.bots.deadline()].into_iter().flatten().min()
    }

    /// Starts to count the games in the record, for the menu's statistics.
    pub fn count_record(&mut self) {
        let Some(games) = self.store.stored_games() else {
            return;
        };
        self.read(|| {
            let (stats, notice) = games.count_games()?;
            Ok(Event::Stats { stats, notice })
        });
    }

    /// Seats `person` at a new table that others can reach. An error is a message for the player.
    pub(super) fn host(&mut self, series: Series, person: Person) -> Result<Invitation, String> {
        let Some(hosting) = &mut self.hosting else {
            return Err("this build cannot host; install one with the ssh feature".into());
        };
        let table = Table::new(series);
        let viewer = table.join(person, self.waker.clone());
        let invitation = hosting.open(table, &mut self.store)?;
        self.viewer = Some(viewer);
        Ok(invitation)
    }

    pub fn ask_club(&mut self, request: ClubRequest, now: Instant) -> Option<Event> {
        match self.visitor.as_mut()?.request(request, &mut self.viewer, now) {
            Ok(answer) => Some(self.handle_club_news(answer?)),
            Err(denial) => Some(Event::Notice(denial.to_string())),
        }
    }

    /// Does the services' own part about a club's news, and returns the news for the app.
    fn handle_club_news(&mut self, news: ClubNews) -> Event {
        match news {
            ClubNews::Remembered(Profile { member: Some(member), .. }) => {
                self.store.transfer_to(member);
            }
            ClubNews::Recognised(profile @ Profile { member: Some(member), .. }) => {
                self.store.switch_to(member);
                self.count_record();
                return Event::Recognised {
                    profile,
                    settings: self.store.settings(),
                    unfinished: self.store.saved_games(),
                    ladder: self.store.ladder(),
                };
            }
            ClubNews::Banned => self.stop = Some(Stop::Banned),
            ClubNews::Removed => self.stop = Some(Stop::Removed),
            ClubNews::Replaced => self.stop = Some(Stop::Evicted),
            _ => {}
        }
        Event::Club(news)
    }

    fn read(&mut self, work: impl FnOnce() -> io::Result<Event> + Send + 'static) {
        let ticket = self.pool.submit(self.waker.clone(), move || match work() {
            Ok(event) => event,
            Err(error) => Event::Notice(format!("Cannot read the record: {error}")),
        });
        self.reading.push(ticket);
    }

    fn think(&mut self, job: Job, now: Instant) {
        // A random move needs no search. It is made at once, with no thread and no kept engine.
        let is_instant = matches!(
            job.task,
            Task::CpuMove(_, Cpu::Level(Level::Random))
                | Task::Swap2Move(_, _, Cpu::Level(Level::Random))
        );
        let kept_engine = if is_instant { None } else { self.engine.clone() };
        let held_until = job.not_before;
        let time_limit = job.not_after.map(|end| end.saturating_duration_since(now));
        let budget = self.options.budget_within(time_limit);
        let lane = self.pool.lane_for(&job.task);

        let work = {
            let options = self.options;
            let budget = budget.clone();
            move |share| {
                let engine = kept_engine.unwrap_or_default();
                let answer = options.answer(&mut engine.lock(), &job.task, &budget, share);
                Event::Answer { revision: job.revision, answer }
            }
        };
        let answer = if is_instant {
            Ticket::ready(work(TimeShare::WHOLE))
        } else {
            lane.submit(self.waker.clone(), work)
        };
        self.thinking = Some(Thinking { answer, budget, held_until });
    }

    /// Collects the results that the pool has ready. An error means that the work panicked.
    fn finished_work(&mut self, now: Instant) -> Vec<thread::Result<Event>> {
        let mut results = Vec::new();
        results.extend(self.answer_if_due(now));

        let mut unfinished = Vec::new();
        for ticket in self.reading.drain(..) {
            match ticket.take() {
                Some(result) => results.push(result),
                None => unfinished.push(ticket),
            }
        }
        self.reading = unfinished;
        results
    }

    fn answer_if_due(&mut self, now: Instant) -> Option<thread::Result<Event>> {
        let thinking = self.thinking.as_mut()?;
        if thinking.held_until.is_some_and(|until| now < until) {
            return None;
        }
        thinking.held_until = None;
        let answer = thinking.answer.take()?;
        self.thinking = None;
        Some(answer)
    }
}
