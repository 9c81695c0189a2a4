//! Tests of the pool, and of what a session does with it.

use std::num::NonZeroUsize;
use std::sync::{Arc, mpsc};
use std::task::{Wake, Waker};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use tictactoe::{Game, Level, Rules};

use super::session;
use crate::app::{Effect, Event};
use crate::coach::{Answer, Job, Task, ThinkOptions};
use crate::play::{Person, Player, Practice};
use crate::store::Store;
use crate::tui::pool::{Lane, Ticket};
use crate::tui::{Pool, RawInput, Services, Stop};

/// A test fails, and does not hang, if it is not woken in this time.
const TIMEOUT: Duration = Duration::from_secs(60);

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
        self.rings.recv_timeout(TIMEOUT).unwrap();
    }
}

/// Work that keeps one of a pool's threads busy until it is dropped.
struct Blockage {
    _release: mpsc::Sender<()>,
    _ticket: Ticket<()>,
}

fn block_a_thread(lane: &Lane) -> Blockage {
    let has_begun = Bell::new();
    let announce = has_begun.waker.clone();
    let (release, released) = mpsc::channel();
    let ticket = lane.submit(Waker::noop().clone(), move |_share| {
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
    let blockage = block_a_thread(&pool.main);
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
fn a_lone_search_has_all_its_time_and_a_crowd_takes_less_than_twice_that() {
    let second = Duration::from_secs(1);
    let time_taken_by = |searches| {
        let pool = Pool::new(0);
        let mut tickets = Vec::new();
        for _ in 0..searches {
            tickets.push(pool.main.submit(Waker::noop().clone(), move |share| share.of(second)));
        }
        pool.do_waiting_work();
        tickets.iter().map(|ticket| ticket.take().unwrap().unwrap()).sum::<Duration>()
    };

    assert_eq!(time_taken_by(1), second);
    for searches in [2, 10, 50] {
        let time = time_taken_by(searches);
        assert!(second <= time && time < 2 * second, "{searches} take {time:?}");
    }
}

#[test]
fn a_move_does_not_wait_for_puzzles_that_were_asked_for_earlier() {
    let pool = Pool::new(1);
    let bell = Bell::new();
    let think_about = |task| {
        // The puzzles' time outlasts the test, and their board has none to find.
        let options =
            ThinkOptions { time: 100 * TIMEOUT, seed: Some(1), threads: NonZeroUsize::MIN };
        let mut services = Services::new(Store::off(), pool.clone(), options, bell.waker.clone());
        let job = Job { task, revision: 1, not_before: None, not_after: None };
        services.execute(Effect::Think(job), Person::Owner, Instant::now());
        services
    };
    let practice = Practice::typical("20x20k20".parse().unwrap());
    let mut solvers = [0, 1].map(|number| think_about(Task::FindPuzzle(practice.clone(), number)));
    let mut player = think_about(Task::CpuMove(Game::new(Rules::CLASSIC), Level::Hard.into()));

    bell.wait();
    let events = player.poll(Instant::now());
    assert!(matches!(events[..], [Event::Answer { answer: Answer::CpuMove(..), .. }]));
    assert!(solvers[0].poll(Instant::now()).is_empty());
}

#[test]
fn a_search_that_is_given_up_frees_its_thread() {
    let second = Duration::from_secs(1);
    let pool = Pool::new(1);
    let mut session = session("gomoku", Player::from(Level::Hard), pool.clone());
    session.resize(Size::ZERO, Size::MAX, Instant::now());

    let place = RawInput::of('\r');
    session.handle_input(place, Instant::now());
    // The share is whole again once the search has left the queue, and so has begun.
    while pool.main.share().of(second) < second {
        thread::yield_now();
    }

    let undo = RawInput::of('u');
    session.handle_input(undo, Instant::now());
    assert_still_works(&pool);
}

#[test]
fn a_panic_in_a_worker_stops_its_session_and_spares_the_pool() {
    let pool = Pool::new(1);
    let mut session = session("classic", Player::OWNER, pool.clone());
    let bell = Bell::new();
    let doomed = pool.submit(bell.waker.clone(), || panic!("on purpose"));
    session.services.reading.push(doomed);

    bell.wait();
    session.tick(Instant::now());
    assert_eq!(session.take_stop(), Some(Stop::Crashed));
    assert_still_works(&pool);
}
