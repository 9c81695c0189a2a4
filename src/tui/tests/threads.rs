//! Tests of the pool, and of what a session does with it.

use std::sync::{Arc, mpsc};
use std::task::{Wake, Waker};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use tictactoe::Level;

use super::session;
use crate::play::Player;
use crate::tui::pool::Ticket;
use crate::tui::{Pool, Stop, Stroke};

/// A test fails, and does not hang, if it is not woken in this time.
const PATIENCE: Duration = Duration::from_secs(60);

struct Ringer(mpsc::Sender<()>);

impl Wake for Ringer {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

/// A waker that a test can wait on.
struct Bell {
    waker: Waker,
    rings: mpsc::Receiver<()>,
}

impl Bell {
    fn new() -> Self {
        let (sender, rings) = mpsc::channel();
        Self { waker: Arc::new(Ringer(sender)).into(), rings }
    }

    fn wait(&self) {
        self.rings.recv_timeout(PATIENCE).unwrap();
    }
}

/// Work that keeps one of a pool's threads busy until it is dropped.
struct Blockage {
    _release: mpsc::Sender<()>,
    _ticket: Ticket<()>,
}

fn block_a_thread(pool: &Pool) -> Blockage {
    let has_begun = Bell::new();
    let announce = has_begun.waker.clone();
    let (release, released) = mpsc::channel();
    let ticket = pool.submit(Waker::noop().clone(), move || {
        announce.wake();
        let _ = released.recv();
    });
    has_begun.wait();
    Blockage { _release: release, _ticket: ticket }
}

fn assert_still_works(pool: &Pool) {
    let bell = Bell::new();
    let ticket = pool.submit(bell.waker.clone(), || 7);
    bell.wait();
    assert_eq!(ticket.take().unwrap().unwrap(), 7);
}

#[test]
fn the_pool_keeps_to_its_threads_and_skips_withdrawn_work() {
    let pool = Pool::new(1);
    let blockage = block_a_thread(&pool);
    let bell = Bell::new();
    let (log, entries) = mpsc::channel();
    let [_first, withdrawn, _last] = ["first", "withdrawn", "last"].map(|name| {
        let log = log.clone();
        pool.submit(bell.waker.clone(), move || log.send((name, thread::current().id())))
    });

    drop(withdrawn);
    drop(blockage);
    bell.wait();
    bell.wait();

    let (names, threads): (Vec<_>, Vec<_>) = entries.try_iter().unzip();
    assert_eq!(names, ["first", "last"]);
    assert_eq!(threads[0], threads[1]);
}

#[test]
fn the_more_searches_wait_the_less_time_each_gets() {
    let second = Duration::from_secs(1);
    let pool = Pool::new(1);
    let _blockage = block_a_thread(&pool);
    assert_eq!(pool.share().of(second), second);

    let _waiting = [(); 3].map(|()| pool.submit(Waker::noop().clone(), || ()));
    assert_eq!(pool.share().of(second), second / 4);
}

#[test]
fn a_search_that_is_given_up_frees_its_thread() {
    let second = Duration::from_secs(1);
    let pool = Pool::new(1);
    let mut session = session("gomoku", Player::from(Level::Hard), pool.clone());
    session.resize(Size::ZERO, Size::MAX, Instant::now());

    let place = Stroke::of('\r');
    session.strike(place, Instant::now());
    // The share is whole again once the search has left the queue, and so has begun.
    while pool.share().of(second) < second {
        thread::yield_now();
    }

    let undo = Stroke::of('u');
    session.strike(undo, Instant::now());
    assert_still_works(&pool);
}

#[test]
fn a_panic_in_a_worker_stops_its_session_and_spares_the_pool() {
    let pool = Pool::new(1);
    let mut session = session("classic", Player::LOCAL, pool.clone());
    let bell = Bell::new();
    let doomed = pool.submit(bell.waker.clone(), || panic!("on purpose"));
    session.services.reading.push(doomed);

    bell.wait();
    session.tick(Instant::now());
    assert_eq!(session.take_stop(), Some(Stop::Crashed));
    assert_still_works(&pool);
}
