//! The one referee. A [`Table`] holds the real [`Series`]; everyone else has a copy to read.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;

use super::{Name, Person, Player, Presence, Progress, Refusal, Request, Seat, Series, Visit};

/// What every viewer is told after a change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct News {
    pub series: Arc<Series>,
    pub progress: Progress,
}

/// Clones are the same table, and may be on any thread. Its lock is never held across I/O.
#[derive(Clone)]
pub struct Table(Arc<Mutex<Shared>>);

struct Shared {
    series: Arc<Series>,
    /// In order of id.
    listeners: Vec<Listener>,
    last_id: u64,
}

struct Listener {
    id: u64,
    person: Person,
    news: Sender<News>,
    waker: Waker,
}

impl Table {
    pub fn new(series: Series) -> Self {
        let shared = Shared { series: series.into(), listeners: Vec::new(), last_id: 0 };
        Self(Arc::new(Mutex::new(shared)))
    }

    /// A person with no seat here watches. For one with a seat, this viewer replaces any earlier one.
    /// `waker` is woken when there is news, and must not block.
    pub fn join(&self, person: Person, waker: Waker) -> Viewer {
        let (sender, news) = mpsc::channel();
        let mut shared = self.lock();
        shared.last_id += 1;
        let id = shared.last_id;
        let is_seated = shared.series.record.seats(person);
        let earlier = shared.listeners.extract_if(.., |other| is_seated && other.person == person);
        let put_out = earlier.map(|other| other.waker.wake()).count();
        shared.listeners.push(Listener { id, person, news: sender, waker });
        shared.amend(|series| series.set_presence(person, Presence::Here));
        let visit = match (is_seated, put_out) {
            (false, _) => Visit::WatcherCame(shared.watchers()),
            (true, 0) => Visit::Sat,
            (true, _) => Visit::TookTheSeat,
        };
        shared.tell_of(person, visit);
        Viewer { table: self.clone(), id, person, news }
    }

    pub fn series(&self) -> Arc<Series> {
        self.lock().series.clone()
    }

    pub(super) fn watchers(&self) -> usize {
        self.lock().watchers()
    }

    /// Says whose a seat is, and whether they are in it.
    pub(super) fn keep_seat(&self, seat: Seat, name: Name, presence: Presence) {
        self.lock().amend(|series| {
            series.record.names[seat as usize] = Some(name);
            if let Player::Person(person) = series.record.player(seat) {
                series.set_presence(person, presence);
            }
        });
    }

    /// A change is made on a copy and then swapped in, so a panic leaves nothing half done.
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shared {
    fn watchers(&self) -> usize {
        self.listeners.iter().filter(|listener| !self.series.record.seats(listener.person)).count()
    }

    fn amend(&mut self, change: impl FnOnce(&mut Series)) {
        let mut series = Series::clone(&self.series);
        change(&mut series);
        self.publish(series, Progress::Noted);
    }

    /// Only the first seat is told, which is a host's.
    fn tell_of(&self, visitor: Person, visit: Visit) {
        let is_told = |it: &&Listener| {
            it.person != visitor && Player::Person(it.person) == self.series.record.players[0]
        };
        self.listeners
            .iter()
            .filter(is_told)
            .for_each(|it| it.tell(&self.series, Progress::Visited(visit)));
    }

    fn publish(&mut self, series: Series, progress: Progress) {
        if series == *self.series {
            return;
        }
        self.series = series.into();
        self.listeners.iter().for_each(|listener| listener.tell(&self.series, progress));
    }

    fn has_listener(&self, id: u64) -> bool {
        self.listeners.binary_search_by_key(&id, |listener| listener.id).is_ok()
    }
}

impl Listener {
    fn tell(&self, series: &Arc<Series>, progress: Progress) {
        let _ = self.news.send(News { series: series.clone(), progress });
        self.waker.wake_by_ref();
    }
}

/// One person's view of a table. Dropping it leaves.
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

    /// Whether a later viewer has taken this one's seat.
    pub fn is_put_out(&self) -> bool {
        !self.table.lock().has_listener(self.id)
    }

    /// `revision` is that of the series that the person was looking at.
    pub fn request(&self, revision: u64, request: Request) -> Result<Progress, Refusal> {
        let mut shared = self.table.lock();
        if !shared.has_listener(self.id) {
            return Err(Refusal::NotYourGame);
        } else if revision != shared.series.revision {
            return Err(Refusal::TooLate);
        }
        let mut series = Series::clone(&shared.series);
        let progress = series.request(self.person, request)?;
        shared.publish(series, progress);
        Ok(progress)
    }

    /// The changes that have not been read yet, oldest first.
    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        let mut shared = self.table.lock();
        shared.listeners.retain(|listener| listener.id != self.id);
        if !shared.series.record.seats(self.person) {
            shared.tell_of(self.person, Visit::WatcherWent(shared.watchers()));
        } else if shared.listeners.iter().all(|listener| listener.person != self.person) {
            shared.amend(|series| series.set_presence(self.person, Presence::Gone));
        }
    }
}
