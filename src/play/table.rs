//! A [`Table`] referees a game for everyone at it. It holds the authoritative [`Series`], and
//! everyone else has a snapshot to read.
//!
//! A person joins a table and gets a [`Viewer`]. They send requests through the viewer, and are
//! notified of every change through it, their own included.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Waker;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::{
    Attendance, Cause, GameRecord, Name, Occasion, Person, Player, Presence, Refusal, Request,
    Seat, Series, SlowTerms, TableChange,
};

/// What a viewer is told after a change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct News {
    /// The series as it stands after the change.
    pub series: Arc<Series>,
    pub change: TableChange,
}

impl News {
    /// Returns the game for the record and the ladder of `person`, if it has just ended and counts
    /// for them. A game that they have only watched does not.
    pub fn game_to_count(&self, person: Person) -> Option<GameRecord> {
        let record = &self.series.record;
        let counts = self.change == TableChange::Finished && record.seats(person);
        counts.then(|| record.as_seen_by(person))
    }
}

/// A handle to a table. Its clones share the table, and may be used on any thread.
#[derive(Clone)]
pub struct Table(Arc<Mutex<Shared>>);

/// The table itself. Its lock is never held across I/O. Every change is made on a copy of the
/// series and then swapped in, so a panic leaves nothing half done.
struct Shared {
    series: Arc<Series>,
    /// One listener for each viewer, in order of id.
    listeners: Vec<Listener>,
    last_id: u64,
    /// A club's callback, which is called on every change to the game or the score.
    reporter: Option<Box<dyn Fn(News) + Send>>,
}

/// The table's end of a [`Viewer`].
struct Listener {
    id: u64,
    person: Person,
    news: Sender<News>,
    waker: Waker,
}

impl Table {
    pub fn new(series: Series) -> Self {
        let series = Arc::new(series);
        let shared = Shared { series, listeners: Vec::new(), last_id: 0, reporter: None };
        Self(Arc::new(Mutex::new(shared)))
    }

    /// Brings `person` to the table. If they have a seat, this viewer replaces any earlier one of
    /// theirs; otherwise they watch. `waker` is woken when there is news, and must not block.
    pub fn join(&self, person: Person, waker: Waker) -> Viewer {
        let mut shared = self.0.lock();
        let attendance = if !shared.series.record.seats(person) {
            Attendance::WatcherCame(shared.watchers() + 1)
        } else if shared.is_listening(person) {
            shared.evict(person);
            Attendance::TookTheSeat
        } else {
            Attendance::Sat
        };

        let (sender, receiver) = mpsc::channel();
        shared.last_id += 1;
        let id = shared.last_id;
        shared.listeners.push(Listener { id, person, news: sender, waker });
        shared.update(|series| series.set_presence(person, Presence::Here));
        shared.notify_first_seat(person, attendance);
        Viewer { table: self.clone(), id, person, news: receiver }
    }

    pub fn series(&self) -> Arc<Series> {
        self.0.lock().series.clone()
    }

    /// Brings the table up to `now`. The table has no thread of its own, so whoever is at it calls
    /// this when there is news, and at the series' [deadline](Series::deadline).
    pub fn tick(&self, now: Instant) {
        self.0.lock().tick(now);
    }

    /// Sets a callback for every change to the game or the score. It is called before any viewer is
    /// notified, with the table locked, and must not block.
    pub fn report_to(&self, reporter: impl Fn(News) + Send + 'static) {
        self.0.lock().reporter = Some(Box::new(reporter));
    }

    /// Ends the game as a loss for `seat`, if leaving loses it. A tournament game is ended even
    /// before it is under way, so that its players can be paired again.
    pub fn forfeit(&self, seat: Seat, cause: Cause, now: Instant) {
        let mut shared = self.0.lock();
        shared.tick(now);
        let mut series = Series::clone(&shared.series);
        let is_tournament = series.occasion == Occasion::Tournament;
        let is_unbegun = !series.record.have_both_moved() && !series.record.is_over();
        if series.is_lost_by_leaving() || (is_tournament && is_unbegun) {
            let change = series.forfeit(seat, cause, now);
            shared.publish(series, change);
        }
    }

    /// Lets a player claim a game with no clock, if their opponent takes too long over a move.
    pub fn limit_stalling(&self) {
        self.0.lock().update(Series::limit_stalling);
    }

    pub fn watchers(&self) -> usize {
        self.0.lock().watchers()
    }

    /// Whether anyone is at the table, to play or to watch.
    pub fn has_viewers(&self) -> bool {
        !self.0.lock().listeners.is_empty()
    }

    /// See [`Series::make_slow`].
    pub fn make_slow(&self) {
        self.0.lock().update(Series::make_slow);
    }

    pub fn edit_slow_terms(&self, edit: impl FnOnce(&mut SlowTerms)) {
        self.0.lock().update(|series| edit(&mut series.slow_terms));
    }

    /// Ends a slow game as a loss on time, unless a move has been made since `revision`.
    pub fn time_out(&self, revision: u64, now: Instant) {
        let mut shared = self.0.lock();
        if shared.series.revision == revision {
            let mut series = Series::clone(&shared.series);
            let change = series.time_out(now);
            shared.publish(series, change);
        }
    }

    pub fn set_name(&self, seat: Seat, name: Name) {
        self.0.lock().update(|series| series.record.names[seat] = Some(name));
    }

    /// Sets the name and the presence of the person in a seat.
    pub fn set_name_and_presence(&self, seat: Seat, name: Name, presence: Presence) {
        self.0.lock().update(|series| {
            series.record.names[seat] = Some(name);
            if let Player::Person(person) = series.record.player(seat) {
                series.set_presence(person, presence);
            }
        });
    }
}

impl Shared {
    fn watchers(&self) -> usize {
        self.listeners.iter().filter(|listener| !self.series.record.seats(listener.person)).count()
    }

    fn is_listening(&self, person: Person) -> bool {
        self.listeners.iter().any(|listener| listener.person == person)
    }

    fn has_listener(&self, id: u64) -> bool {
        self.listeners.binary_search_by_key(&id, |listener| listener.id).is_ok()
    }

    /// Unsubscribes `person`'s viewer, and wakes it so that it notices.
    fn evict(&mut self, person: Person) {
        for listener in self.listeners.extract_if(.., |listener| listener.person == person) {
            listener.waker.wake();
        }
    }

    fn tick(&mut self, now: Instant) {
        if self.series.needs_a_tick(now) {
            let mut series = Series::clone(&self.series);
            let change = series.tick(now);
            self.publish(series, change);
        }
    }

    /// Makes a change that leaves the board as it is.
    fn update(&mut self, edit: impl FnOnce(&mut Series)) {
        let mut series = Series::clone(&self.series);
        edit(&mut series);
        self.publish(series, TableChange::BoardUnchanged);
    }

    /// Makes `series` the current one and, if anything has changed, notifies every viewer.
    fn publish(&mut self, series: Series, change: TableChange) {
        if series == *self.series {
            return;
        }
        let is_to_report = series.record != self.series.record
            || series.score != self.series.score
            || (series.is_slow() && series.draw_offer != self.series.draw_offer);
        self.series = Arc::new(series);
        if is_to_report && let Some(reporter) = &self.reporter {
            reporter(News { series: self.series.clone(), change });
        }
        for listener in &self.listeners {
            listener.notify(&self.series, change);
        }
    }

    /// Tells the person in the first seat that someone else has come or gone.
    fn notify_first_seat(&self, visitor: Person, attendance: Attendance) {
        let host = self.series.record.player(Seat::First);
        for listener in &self.listeners {
            if Player::Person(listener.person) == host && listener.person != visitor {
                listener.notify(&self.series, TableChange::Attendance(attendance));
            }
        }
    }
}

impl Listener {
    fn notify(&self, series: &Arc<Series>, change: TableChange) {
        // Sending fails only if the viewer has gone, and then nobody is left to tell.
        let _ = self.news.send(News { series: series.clone(), change });
        self.waker.wake_by_ref();
    }
}

/// One person's view of a table. Dropping the viewer leaves the table.
pub struct Viewer {
    table: Table,
    id: u64,
    person: Person,
    news: Receiver<News>,
}

impl Viewer {
    pub fn series(&self) -> Arc<Series> {
        self.table.series()
    }

    /// See [`Table::tick`].
    pub fn tick(&self, now: Instant) {
        self.table.tick(now);
    }

    /// Charges nobody for time in which the process was suspended, as by Ctrl-Z. `stand_still`
    /// suspends it, and returns for how long. The table is locked meanwhile, so that a thread which
    /// wakes first cannot end the game on time.
    pub fn exclude_downtime(&self, stand_still: impl FnOnce() -> Duration) {
        let mut shared = self.table.0.lock();
        let downtime = stand_still();
        shared.update(|series| series.exclude_downtime(downtime));
    }

    /// Whether a later viewer has taken this one's seat.
    pub fn is_evicted(&self) -> bool {
        !self.table.0.lock().has_listener(self.id)
    }

    /// Asks the table for something. `revision` is that of the series that the person was looking
    /// at, so that a request is never applied to a position that they have not seen.
    pub fn request(
        &self,
        revision: u64,
        request: Request,
        now: Instant,
    ) -> Result<TableChange, Refusal> {
        let mut shared = self.table.0.lock();
        if !shared.has_listener(self.id) {
            return Err(Refusal::NotYourGame);
        }
        shared.tick(now);
        if revision != shared.series.revision {
            return Err(Refusal::TooLate);
        }

        let mut series = Series::clone(&shared.series);
        let change = series.request(self.person, request, now)?;
        shared.publish(series, change);
        Ok(change)
    }

    /// Returns the changes that have not been read yet, the oldest first.
    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        let mut shared = self.table.0.lock();
        shared.listeners.retain(|listener| listener.id != self.id);
        if !shared.series.record.seats(self.person) {
            shared.notify_first_seat(self.person, Attendance::WatcherWent(shared.watchers()));
        } else if !shared.is_listening(self.person) {
            shared.update(|series| series.set_presence(self.person, Presence::Gone));
        }
    }
}
