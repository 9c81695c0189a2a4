//! The one referee. A [`Table`] holds the real [`Series`]; everyone else has a copy to read.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Waker;

use super::{Person, Presence, Progress, Refusal, Request, Series};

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

    /// Whoever has no seat here watches. `waker` is woken when there is news, and must not block.
    pub fn join(&self, person: Person, waker: Waker) -> Viewer {
        let (sender, news) = mpsc::channel();
        let mut shared = self.lock();
        shared.last_id += 1;
        let id = shared.last_id;
        shared.listeners.push(Listener { id, person, news: sender, waker });
        shared.set_presence(person, Presence::Here);
        Viewer { table: self.clone(), id, person, news }
    }

    /// A change is made on a copy and then swapped in, so a panic leaves nothing half done.
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shared {
    fn set_presence(&mut self, person: Person, presence: Presence) {
        let mut series = Series::clone(&self.series);
        series.set_presence(person, presence);
        self.publish(series, Progress::Noted);
    }

    fn publish(&mut self, series: Series, progress: Progress) {
        if series == *self.series {
            return;
        }
        self.series = series.into();
        for listener in &self.listeners {
            let _ = listener.news.send(News { series: self.series.clone(), progress });
            listener.waker.wake_by_ref();
        }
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
        self.table.lock().series.clone()
    }

    /// `revision` is that of the series that the person was looking at.
    pub fn request(&self, revision: u64, request: Request) -> Result<Progress, Refusal> {
        let mut shared = self.table.lock();
        if revision != shared.series.revision {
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
        if shared.listeners.iter().all(|listener| listener.person != self.person) {
            shared.set_presence(self.person, Presence::Gone);
        }
    }
}
