//! An [`App`] on an ANSI terminal: strokes in, bytes out. The local terminal and a guest's differ
//! only in where those come from and go to.

mod decoder;
mod painter;
#[cfg(test)]
mod tests;
mod worker;

use std::collections::VecDeque;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

#[cfg(feature = "ssh")]
pub use decoder::GIVE_UP;
pub use decoder::Stroke;
pub use worker::Worker;

use crate::app::{App, Context, Effect, Event, Key};
use crate::ui::{self, Frame, Theme};
use decoder::{Decoder, Input};
use painter::Painter;

/// The alternate screen, a keypad whose Enter is a plain one, and bracketed paste.
pub const ENTER: &str = "\x1b[?1049h\x1b>\x1b[?2004h\x1b[?25h";
/// Also clears, for terminals that have no alternate screen.
pub const LEAVE: &str = "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[m\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h";
/// Clicks only: reports of motion would flood a slow link.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// For serial lines and containers, which report no size.
const DEFAULT_SIZE: Size = Size::new(80, 24);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    Captured,
    /// Left to the terminal, for selecting text.
    Free,
}

/// What a front end is to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Effect(Box<Effect>),
    Interrupt,
    Suspend,
}

pub struct Console {
    app: App,
    theme: Theme,
    mouse: Mouse,
    decoder: Decoder,
    painter: Painter,
    size: Size,
    canvas: Buffer,
    shown_mouse: Mouse,
    is_stale: bool,
    orders: VecDeque<Order>,
}

impl Console {
    /// The first [`resize`](Self::resize) sets the app going.
    pub fn new(app: App, theme: Theme, mouse: Mouse) -> Self {
        Self {
            app,
            theme,
            mouse,
            decoder: Decoder::default(),
            painter: Painter::default(),
            size: DEFAULT_SIZE,
            canvas: Buffer::default(),
            shown_mouse: Mouse::Free,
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
        self.painter = Painter::default();
        self.is_stale = true;
    }

    /// To be called when the terminal has been given back and taken again.
    pub fn forget_modes(&mut self) {
        self.shown_mouse = Mouse::Free;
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
        let mut out = String::new();
        if !std::mem::take(&mut self.is_stale) {
            return out;
        }
        let mouse = self.wanted_mouse();
        if std::mem::replace(&mut self.shown_mouse, mouse) != mouse {
            out.push_str(if mouse == Mouse::Captured { MOUSE_ON } else { MOUSE_OFF });
        }
        let frame = self.draw();
        self.painter.paint(&mut self.canvas, frame.cursor, &mut out);
        out
    }

    /// An invitation is there to be copied, so the mouse is free while one shows.
    pub fn wanted_mouse(&self) -> Mouse {
        if self.app.link.open_invitation().is_some() { Mouse::Free } else { self.mouse }
    }

    fn draw(&mut self) -> Frame {
        self.canvas.reset();
        self.canvas.resize(Rect::new(0, 0, self.size.width, self.size.height));
        ui::draw(&self.app, self.theme, &mut self.canvas)
    }

    fn obey(&mut self, input: Input, now: Instant) {
        match input {
            Input::Key(key) if self.is_blind(key) => {}
            Input::Key(key) => self.handle(Event::Key(key), now),
            Input::Click(_) if self.mouse == Mouse::Free => {}
            // Keys since the last frame may have changed what is there.
            Input::Click(position) => {
                if let Some(target) = self.draw().target_at(position) {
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
