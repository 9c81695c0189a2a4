//! An [`App`] and its real [`Services`], with the test in charge of when things happen.
//!
//! The driver has a fake clock, and no threads. A job waits until the test calls [`Driver::think`],
//! so that a test can act while the CPU is "thinking".

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::task::Waker;
use std::time::{Duration, Instant};

use tictactoe::Level;

use super::people::FakeHosting;
use crate::app::{App, Effect, Event, Model, Window};
use crate::coach::{Job, ThinkOptions};
use crate::play::{BySeat, Opening, PlayAs, Player, Settings};
use crate::store::Store;
use crate::tui::{Pool, Services};

/// How a driver's program is launched.
pub struct Setup {
    pub settings: Settings,
    /// The players of the game to start in. Without them the program opens on the menu.
    pub players: Option<BySeat<Player>>,
    pub store: Store,
    pub think_options: ThinkOptions,
}

impl Default for Setup {
    /// No search in a test is cut short by this much time, so none depends on the machine's speed.
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            players: None,
            store: Store::off(),
            think_options: ThinkOptions {
                time: Duration::from_secs(600),
                seed: Some(1),
                threads: NonZeroUsize::MIN,
            },
        }
    }
}

impl Setup {
    pub fn on_board(board: &str) -> Self {
        let settings = Settings { rules: board.parse().unwrap(), ..Settings::default() };
        Self { settings, ..Self::default() }
    }

    pub fn swap2(board: &str) -> Self {
        let mut setup = Self::on_board(board);
        setup.settings.opening = Opening::Swap2;
        setup
    }

    pub fn with_clock(mut self, control: &str) -> Self {
        self.settings.clock = Some(control.parse().unwrap());
        self
    }

    pub fn between(self, players: BySeat<Player>) -> Self {
        Self { players: Some(players), ..self }
    }

    pub fn launch(mut self) -> Driver {
        let mut model = Model::new(self.settings, self.store.saved_games(), Instant::now());
        model.progress.ladder = self.store.ladder();
        if let Some(players) = self.players {
            model.start(players);
        }
        let pool = Pool::new(0);
        let waker = Waker::noop().clone();
        let services = Services::new(self.store, pool.clone(), self.think_options, waker);
        Driver::new(App::new(model), services, pool)
    }
}

pub struct Driver {
    pub app: App,
    pub services: Services,
    pub now: Instant,
    /// Every effect that the app has asked for so far.
    pub effects: Vec<Effect>,
    /// The job that is waiting for [`think`](Self::think).
    pub job: Option<Job>,
    /// Whether requests and news wait to be passed on one at a time, as over a slow link.
    pub has_slow_link: bool,
    unsent_requests: VecDeque<Effect>,
    pending_events: VecDeque<Event>,
    pool: Pool,
    /// The fake SSH server through which a friend joins, when this driver hosts.
    pub(super) fake_hosting: FakeHosting,
}

impl Driver {
    /// `pool` is that of the services, and has no threads.
    pub(super) fn new(app: App, mut services: Services, pool: Pool) -> Self {
        let fake_hosting = FakeHosting::default();
        services.hosting = Some(Box::new(fake_hosting.clone()));
        let mut driver = Self {
            app,
            services,
            now: Instant::now(),
            effects: Vec::new(),
            job: None,
            has_slow_link: false,
            unsent_requests: VecDeque::new(),
            pending_events: VecDeque::new(),
            pool,
            fake_hosting,
        };
        driver.send(Event::Resize(Window { columns: 80, rows: 24 }));
        driver
    }

    pub fn at_menu() -> Self {
        Setup::default().launch()
    }

    pub fn two_players(board: &str) -> Self {
        Setup { players: Some([Player::OWNER; 2]), ..Setup::on_board(board) }.launch()
    }

    /// Starts a classic game against the CPU that never loses.
    pub fn against_hard(play_as: PlayAs) -> Self {
        let settings = Settings { play_as, ..Settings::default() };
        let players = Some([Player::OWNER, Player::from(Level::Hard)]);
        Setup { settings, players, ..Setup::default() }.launch()
    }

    /// Gives the app an event and, unless the link is slow, everything that follows from it.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.update(event);
        if !self.has_slow_link {
            self.receive_all();
        }
        self
    }

    /// Gives the app the oldest event that is waiting for it. Returns whether there was one.
    pub fn receive_one(&mut self) -> bool {
        self.pool.do_waiting_work();
        self.pending_events.extend(self.services.poll(self.now));
        let Some(event) = self.pending_events.pop_front() else {
            return false;
        };
        self.update(event);
        true
    }

    pub fn receive_all(&mut self) -> &mut Self {
        while self.receive_one() {}
        self
    }

    /// Lets the oldest request on a slow link reach the table, and returns it.
    pub fn deliver_request(&mut self) -> Option<Effect> {
        let request = self.unsent_requests.pop_front()?;
        self.execute(request.clone());
        Some(request)
    }

    /// Runs the pending job, if there is one, and advances the clock past its delay.
    pub fn think(&mut self) -> &mut Self {
        if let Some(job) = self.job.take() {
            self.now = self.now.max(job.not_before.unwrap_or(self.now));
            self.execute(Effect::Think(job));
        }
        self.receive_all()
    }

    /// Runs one job after another, until the app wants no more.
    pub fn think_until_done(&mut self) -> &mut Self {
        while self.job.is_some() {
            self.think();
        }
        self
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self
    }

    /// Lets time pass with no key pressed, and wakes the app as a front end would.
    pub fn idle(&mut self, time: Duration) -> &mut Self {
        self.wait(time).send(Event::Tick)
    }

    fn update(&mut self, event: Event) {
        for effect in self.app.update(event, self.now) {
            self.effects.push(effect.clone());
            match effect {
                Effect::Think(job) => self.job = Some(job),
                Effect::StopThinking => self.job = None,
                Effect::Request { .. } if self.has_slow_link => {
                    self.unsent_requests.push_back(effect);
                }
                _ => self.execute(effect),
            }
        }
    }

    pub(super) fn execute(&mut self, effect: Effect) {
        let answer = self.services.execute(effect, self.app.model.table.person(), self.now);
        self.pending_events.extend(answer);
    }
}
