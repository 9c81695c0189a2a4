//! Drives an [`App`] in tests, standing in for the clock and the worker.

use std::time::{Duration, Instant};

use super::{App, Effect, Event, FriendEvent, Invitation, Key};
use crate::coach::{Job, ThinkOptions};
use crate::play::{Player, Settings};
use crate::text::words::{joined, lower};

pub struct Driver {
    pub app: App,
    pub now: Instant,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub job: Option<Job>,
    pub think_options: ThinkOptions,
}

impl Driver {
    pub fn new(settings: Settings, opponent: Option<Player>) -> Self {
        Self::of(App::new(settings, None, opponent, Instant::now()))
    }

    pub fn of(app: App) -> Self {
        let think_options = ThinkOptions { time: Duration::from_secs(600), seed: Some(1) };
        let mut driver =
            Self { app, now: Instant::now(), effects: Vec::new(), job: None, think_options };
        driver.send(Event::Resize { width: 80, height: 24 });
        driver
    }

    pub fn menu() -> Self {
        Self::new(Settings::default(), None)
    }

    pub fn two_players(board: &str) -> Self {
        let settings = Settings { rules: board.parse().unwrap(), ..Settings::default() };
        Self::new(settings, Some(Player::LOCAL))
    }

    /// A host whose friend has not come yet.
    pub fn host() -> Self {
        let mut host = Self::menu();
        host.send(Event::Hosting(Ok(Invitation {
            command: "ssh -p 2222 abcd-efgh-jkmn@192.0.2.7".into(),
            listening_on: "0.0.0.0:2222 (every interface)".into(),
            fingerprint: "SHA256:0Oll57I7bkXgHBmsAkleIOG/chE+wPVpcadCJANZrMc".into(),
            is_loopback: false,
            is_key_temporary: false,
        })));
        host
    }

    pub fn join(&mut self) -> Self {
        self.send(Event::Friend(FriendEvent::Joined));
        Self::of(App::guest(self.app.series.clone(), self.now))
    }

    /// Delivers what a host and a guest have had to say to each other.
    pub fn exchange(&mut self, guest: &mut Self) {
        for effect in std::mem::take(&mut guest.effects) {
            if let Effect::Tell(event) = effect {
                self.send(Event::Friend(event));
            }
        }
        let is_share = |effect: &mut Effect| matches!(effect, Effect::Share(_));
        if let Some(Effect::Share(series)) = self.effects.extract_if(.., is_share).last() {
            guest.send(Event::Shared(Box::new(series)));
        }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match &effect {
                Effect::Think(job) => self.job = Some(job.clone()),
                Effect::StopThinking => self.job = None,
                _ => {}
            }
            self.effects.push(effect);
        }
        self
    }

    /// Presses keys a second apart. `\r` is Enter, and `\x1b` is Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.now += Duration::from_secs(1);
            self.send(Event::Key(match c {
                '\r' => Key::Enter,
                '\x1b' => Key::Esc,
                c => Key::Char(c),
            }));
        }
        self
    }

    /// Types each square of a list.
    pub fn play(&mut self, squares: &str) -> &mut Self {
        for square in squares.split_whitespace() {
            self.keys(&format!("/{square}\r"));
        }
        self
    }

    /// Answers the job that is waiting, if there is one.
    pub fn think(&mut self) -> &mut Self {
        match self.job.take() {
            Some(job) => self.send(Event::Answer(
                job.revision,
                self.think_options.answer(&job, &self.think_options.budget()),
            )),
            None => self,
        }
    }

    pub fn moves(&self) -> String {
        lower(joined(self.app.series.game().moves(), " "))
    }
}
