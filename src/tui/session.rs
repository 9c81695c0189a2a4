//! One person's app, with its keyboard, its display and its services.
//!
//! A front end feeds the session raw input and window sizes, calls [`Session::tick`] when it is
//! woken, and sends the terminal whatever [`Session::output`] returns.

use std::collections::VecDeque;
use std::mem;
use std::time::Instant;

use ratatui::layout::Size;

use super::input::decoder::{Decoder, Input};
use super::{Display, RawInput, Services, Stop};
use crate::app::{Action, App, Context, Event, Key, Paste, Window};
use crate::ui;

/// Serial lines and containers report a size of 0, and are taken to have this one.
const DEFAULT_SIZE: Size = Size::new(80, 24);

pub struct Session {
    pub app: App,
    pub display: Display,
    pub services: Services,
    decoder: Decoder,
    size: Size,
    /// Whether the app has had an event since the last frame.
    needs_drawing: bool,
}

impl Session {
    /// Returns a session that the first [`resize`](Self::resize) will set going.
    pub fn new(app: App, display: Display, services: Services) -> Self {
        let decoder = Decoder::default();
        Self { app, display, services, decoder, size: DEFAULT_SIZE, needs_drawing: true }
    }

    /// Takes the window's size. No more than `largest` of it is drawn, which bounds the memory
    /// used.
    pub fn resize(&mut self, window: Size, largest: Size, now: Instant) {
        let width = match window.width {
            0 => DEFAULT_SIZE.width,
            width => width.min(largest.width),
        };
        let height = match window.height {
            0 => DEFAULT_SIZE.height,
            height => height.min(largest.height),
        };
        self.size = Size::new(width, height);
        self.display.reset(self.size);
        self.handle(Event::Resize(Window { columns: width, rows: height }), now);
    }

    /// Hosts as the menu does, but returns a failure instead of showing it.
    pub fn invite(&mut self, now: Instant) -> Result<(), String> {
        let model = &self.app.model;
        let invitation = self.services.host(model.series_to_host(), model.table.person())?;
        self.handle(Event::Hosting(invitation), now);
        Ok(())
    }

    pub fn handle_input(&mut self, raw_input: RawInput, now: Instant) {
        self.decoder.keeps_letters = self.app.context() == Context::Searching;
        for input in self.decoder.feed(raw_input, now) {
            self.dispatch_input(input, now);
        }
    }

    /// Says that the next input was held in a buffer until `now`, so that the delay is not taken
    /// for a pause that ends an escape sequence or a paste.
    pub fn restart_escape_timeout(&mut self, now: Instant) {
        self.decoder.restart_timeout(now);
    }

    pub fn paste(&mut self, paste: Paste, now: Instant) {
        self.handle(Event::Paste(paste), now);
    }

    /// Catches up with whatever has happened. A front end calls this when the services' waker has
    /// been woken, and at the [deadline](Self::deadline).
    pub fn tick(&mut self, now: Instant) {
        if let Some(input) = self.decoder.expire(now) {
            self.dispatch_input(input, now);
        }
        let mut events = VecDeque::from(self.services.poll(now));
        if self.app.deadline().is_some_and(|deadline| deadline <= now) {
            events.push_back(Event::Tick);
        }
        self.handle_all(events, now);
    }

    /// Returns when [`tick`](Self::tick) is next due, if nothing else happens first.
    pub fn deadline(&self) -> Option<Instant> {
        let deadlines = [self.decoder.deadline(), self.services.deadline(), self.app.deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// Calls `stand_still`, which stops the whole program, and charges no player for that time.
    pub fn suspend(&mut self, stand_still: impl FnOnce()) {
        self.handle(Event::Suspend, Instant::now());
        let Some(viewer) = &self.services.viewer else {
            return stand_still();
        };
        viewer.exclude_downtime(|| {
            let stopped_at = Instant::now();
            stand_still();
            stopped_at.elapsed()
        });
    }

    /// Lets the app leave its table, because the program is ending.
    pub fn close(&mut self, now: Instant) {
        self.handle(Event::Close, now);
    }

    pub fn take_stop(&mut self) -> Option<Stop> {
        self.services.stop.take()
    }

    /// Returns the bytes that bring the terminal up to date, which are none if nothing has changed.
    pub fn output(&mut self) -> String {
        if let Some(text) = self.services.to_copy.take() {
            self.display.copy(&text);
        }
        if mem::take(&mut self.services.is_bell_due) {
            self.display.ring_bell();
        }
        if !self.needs_drawing {
            return String::new();
        }
        self.needs_drawing = false;
        self.display.draw(&self.app)
    }

    fn handle(&mut self, event: Event, now: Instant) {
        // A key can count a game at once, as Restart does, so the app has to be up to date first.
        let mut events = VecDeque::from_iter(self.services.change_elsewhere());
        events.push_back(event);
        self.handle_all(events, now);
    }

    /// Gives the app each event, carries out its effects, and gives it what comes of those in turn.
    fn handle_all(&mut self, mut events: VecDeque<Event>, now: Instant) {
        while let Some(event) = events.pop_front() {
            self.needs_drawing = true;
            for effect in self.app.update(event, now) {
                let answer = self.services.execute(effect, self.app.model.table.person(), now);
                events.extend(answer);
            }
            events.extend(self.services.poll(now));
        }
    }

    fn dispatch_input(&mut self, input: Input, now: Instant) {
        match input {
            Input::Key(key) => {
                if self.accepts(key) {
                    self.handle(Event::Key(key), now);
                }
            }
            Input::Click(position) => {
                if let Some(target) = self.display.target_at(&self.app, position) {
                    self.handle(Event::Click(target), now);
                }
            }
            Input::Wheel(step) => self.handle(Event::Wheel(step), now),
            Input::Paste(paste) => self.paste(paste, now),
            Input::Interrupt => self.services.stop = Some(Stop::Interrupted),
            Input::Suspend => self.services.stop = Some(Stop::Suspended),
            Input::Repaint => self.resize(self.size, self.size, now),
        }
    }

    /// In a window that is too small to show the screen, only the keys that lead out of it work.
    fn accepts(&self, key: Key) -> bool {
        let is_way_out = matches!(self.app.action_for(key), Some(Action::Back | Action::Quit));
        is_way_out || ui::size_lacking(&self.app, self.size).is_none()
    }
}
