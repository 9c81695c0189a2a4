//! Draws the app: a widget for each screen, and the widgets that they share.
//!
//! Drawing does no I/O and keeps no state. [`render`] is the entry point.

mod art;
mod geometry;
mod layout;
mod phrase;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

pub use theme::{Charset, Palette, Theme};

use crate::app::App;
use layout::{GameLayout, SMALLEST_WINDOW};
use screens::{CurrentScreen, TooSmallScreen};
use view::{Targets, View};
use widgets::{CallBanner, KeyBar};

/// Draws one frame, and returns where its clickable parts are.
pub fn render(app: &App, theme: Theme, frame: &mut Frame) -> Targets {
    let window = frame.area();
    let buffer = frame.buffer_mut();
    let view = View { model: &app.model, theme };
    let mut targets = Targets::default();

    if let Some(needed) = size_lacking(app, window.as_size()) {
        TooSmallScreen { app, needed }.render(window, buffer);
    } else {
        let body = above_key_bar(window.as_size());
        let mut bottom_row = Rect { y: body.bottom(), height: 1, ..body };
        CurrentScreen { screen: &app.screen, view }.render(body, buffer, &mut targets);
        if let Some(call) = app.call() {
            let banner = CallBanner { call, can_be_answered: app.can_answer_call() };
            bottom_row = banner.render(bottom_row, buffer, &mut targets);
        }
        KeyBar { context: app.context(), situation: app.situation(), view }
            .render(bottom_row, buffer);
    }

    // At a club, a visitor's name may be in any script.
    if theme.charset == Charset::Ascii && app.model.venue.club().is_some() {
        replace_all_but_ascii(buffer);
    }

    frame.set_cursor_position(targets.cursor);
    targets
}

/// Returns the size that the current screen needs, if the window is smaller than that.
pub fn size_lacking(app: &App, window: Size) -> Option<Size> {
    if let Some(rules) = app.board() {
        let needed = GameLayout::minimum(rules);
        // With the words beside it, a board can fit in fewer rows than its stated minimum.
        if !fits(needed, window) && GameLayout::plan(rules, above_key_bar(window)).is_none() {
            return Some(needed);
        }
    }
    if fits(SMALLEST_WINDOW, window) { None } else { Some(SMALLEST_WINDOW) }
}

fn fits(needed: Size, window: Size) -> bool {
    needed.width <= window.width && needed.height <= window.height
}

fn above_key_bar(window: Size) -> Rect {
    Rect::new(0, 0, window.width, window.height.saturating_sub(1))
}

fn replace_all_but_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            cell.set_char('?');
        }
    }
}
