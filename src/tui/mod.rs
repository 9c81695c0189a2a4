//! An [`App`] on an ANSI terminal: strokes in, bytes out. The local terminal and a guest's differ
//! only in where those come from and go to.

mod backend;
mod decoder;
mod display;
#[cfg(test)]
mod tests;
mod worker;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::layout::Size;

#[cfg(feature = "ssh")]
pub use decoder::GIVE_UP;
pub use decoder::Stroke;
pub use display::{Display, ENTER, LEAVE, Mouse};
pub use worker::Worker;

use crate::app::{App, Context, Effect, Event, Key};
use crate::ui;
use decoder::{Decoder, Input};

/// For serial lines and containers, which report no size.
const DEFAULT_SIZE: Size = Size::new(80, 24);

/// What a front end is to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Effect(Box<Effect>),
    Interrupt,
    Suspend,
}

pub struct Console {
    app: App,
    pub display: Display,
    decoder: Decoder,
    size: Size,
    is_stale: bool,
    orders: VecDeque<Order>,
}

impl Console {
    /// The first [`resize`](Self::resize) sets the app going.
    pub fn new(app: App, display: Display) -> Self {
        Self {
            app,
            display,
            decoder: Decoder::default(),

            size: DEFAULT_SIZE,

            is_stale: true,
            orders: VecDeque::new(),
        }
    }

    /// The drawn area is capped at `largest`, which bounds its memory.
    pub fn resize(&mut self, window: Size, largest: Size, now: Instant) {
        let side =
            |side: u16, default, largest| if side == 0 { default } else { side.min(largest) };
        let width = side(window.width, DEFAULT_SIZE.width, largest.width);
        let height = side(window.height, DEFAULT_SIZE.height, largest.height);
        self.size = Size::new(width, height);
        self.forget_screen();
        self.handle(Event::Resize { width, height }, now);
    }

    /// Makes the next frame a whole one, for when the terminal may show anything.
    fn forget_screen(&mut self) {
        self.display.reset(self.size);
        self.is_stale = true;
    }

    pub fn handle(&mut self, event: Event, now: Instant) {
        self.orders
            .extend(self.app.update(event, now).into_iter().map(Box::new).map(Order::Effect));
        self.is_stale = true;
    }

    pub fn strike(&mut self, stroke: Stroke, now: Instant) {
        for input in self.decoder.feed(stroke, now) {
            self.obey(input, now);
        }
    }

    /// When [`tick`](Self::tick) has to be called, if nothing happens first.
    pub fn deadline(&self) -> Option<Instant> {
        self.decoder.deadline()
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(input) = self.decoder.expire(now) {
            self.obey(input, now);
        }
    }

    pub fn unread_notices(&self) -> impl Iterator<Item = &str> {
        self.app.notices.iter().map(String::as_str)
    }

    pub fn next_order(&mut self) -> Option<Order> {
        self.orders.pop_front()
    }

    /// The bytes that bring the terminal up to date: none, if nothing has changed.
    pub fn output(&mut self) -> String {
        if !std::mem::take(&mut self.is_stale) {
            return String::new();
        }
        self.display.draw(&self.app)
    }

    fn obey(&mut self, input: Input, now: Instant) {
        match input {
            Input::Key(key) if self.is_blind(key) => {}
            Input::Key(key) => self.handle(Event::Key(key), now),
            Input::Click(position) => {
                if let Some(target) = self.display.target_at(&self.app, position) {
                    self.handle(Event::Click(target), now);
                }
            }
            Input::Interrupt => self.orders.push_back(Order::Interrupt),
            Input::Suspend => self.orders.push_back(Order::Suspend),
            Input::Repaint => self.forget_screen(),
        }
    }

    /// In a window too small to show anything, only the way out works.
    fn is_blind(&self, key: Key) -> bool {
        let is_way_out =
            matches!(key, Key::Esc | Key::Char('q')) && self.app.context() != Context::Typing;
        !is_way_out && ui::size_lacking(&self.app, self.size).is_some()
    }
}
