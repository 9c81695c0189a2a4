//! One person's app, with its keyboard, its display and its services.

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Size;

use super::decoder::{Decoder, Input, Stroke};
use super::display::Display;
use super::effects::{Services, Stop};
use crate::app::{Action, App, Event, Key};
use crate::ui;

/// Serial lines and containers report no size, and get this one.
const DEFAULT_SIZE: Size = Size::new(80, 24);

pub struct Session {
    pub app: App,
    pub display: Display,
    pub services: Services,
    decoder: Decoder,
    size: Size,
    is_stale: bool,
}

impl Session {
    /// The first [`resize`](Self::resize) sets the app going.
    pub fn new(app: App, display: Display, services: Services) -> Self {
        let decoder = Decoder::default();
        Self { app, display, services, decoder, size: DEFAULT_SIZE, is_stale: true }
    }

    /// The drawn area is capped at `largest`, which bounds its memory.
    pub fn resize(&mut self, window: Size, largest: Size, now: Instant) {
        let side =
            |side: u16, default, largest| if side == 0 { default } else { side.min(largest) };
        let width = side(window.width, DEFAULT_SIZE.width, largest.width);
        let height = side(window.height, DEFAULT_SIZE.height, largest.height);
        self.size = Size::new(width, height);
        self.display.reset(self.size);
        self.handle([Event::Resize(width, height)], now);
    }

    /// Hosts as the menu does, but returns a failure instead of showing it.
    pub fn invite(&mut self, now: Instant) -> Result<(), String> {
        let invitation =
            self.services.host(self.app.model.series_to_host(), self.app.model.person())?;
        self.handle([Event::Hosting(invitation)], now);
        Ok(())
    }

    pub fn strike(&mut self, stroke: Stroke, now: Instant) {
        for input in self.decoder.feed(stroke, now) {
            self.obey(input, now);
        }
    }

    /// `None` stands for a paste that was too long to keep.
    pub fn paste(&mut self, text: Option<String>, now: Instant) {
        self.handle([Event::Paste(text)], now);
    }

    /// To be called when the services' waker has been woken, and at the [deadline](Self::deadline).
    pub fn tick(&mut self, now: Instant) {
        if let Some(input) = self.decoder.expire(now) {
            self.obey(input, now);
        }
        let events = self.services.poll(now);
        self.handle(events, now);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.decoder.deadline().into_iter().chain(self.services.deadline()).min()
    }

    pub fn take_stop(&mut self) -> Option<Stop> {
        self.services.stop.take()
    }

    /// The bytes that bring the terminal up to date: none, if nothing has changed.
    pub fn output(&mut self) -> String {
        self.services.to_copy.take().inspect(|text| self.display.copy(text));
        let is_stale = std::mem::take(&mut self.is_stale);
        if is_stale { self.display.draw(&self.app) } else { String::new() }
    }

    /// Goes on until the app has heard what came of its effects.
    fn handle(&mut self, events: impl Into<VecDeque<Event>>, now: Instant) {
        let mut events = events.into();
        while let Some(event) = events.pop_front() {
            self.is_stale = true;
            for effect in self.app.update(event, now) {
                events.extend(self.services.carry_out(effect, self.app.model.person()));
            }
            events.extend(self.services.poll(now));
        }
    }

    fn obey(&mut self, input: Input, now: Instant) {
        match input {
            Input::Key(key) if self.is_blind(key) => {}
            Input::Key(key) => self.handle([Event::Key(key)], now),
            Input::Click(position) => {
                if let Some(target) = self.display.target_at(&self.app, position) {
                    self.handle([Event::Click(target)], now);
                }
            }
            Input::Paste(text) => self.paste(text, now),
            Input::Interrupt => self.services.stop = Some(Stop::Interrupted),
            Input::Suspend => self.services.stop = Some(Stop::Suspended),
            Input::Repaint => self.resize(self.size, self.size, now),
        }
    }

    /// In a window too small to show anything, only the way out works.
    fn is_blind(&self, key: Key) -> bool {
        let is_way_out = matches!(self.app.action_for(key), Some(Action::Back | Action::Quit));
        !is_way_out && ui::size_lacking(&self.app, self.size).is_some()
    }
}
