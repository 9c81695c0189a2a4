//! The players' clocks. Low time has a `!`, so that it is not told by colour alone.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use tictactoe::Mark;
use unicode_width::UnicodeWidthStr;

use crate::app::Model;
use crate::play::TimeControl;
use crate::text::endings::{clock_face, seconds_shown};
use crate::text::words::{name, padded};
use crate::ui::theme::Theme;
use crate::ui::view::View;

/// Time is low in the last tenth of what a player began with, within the limits below.
const LOW_TIME_DIVISOR: u64 = 10;
const MIN_LOW_SECONDS: u64 = 10;
const MAX_LOW_SECONDS: u64 = 59;

/// The room for a time such as `10:00` or `0:09!`, so that the clocks hold still as it changes.
const TIME_WIDTH: usize = 5;
const BRACKETS_WIDTH: usize = 2;

/// What one player's clock shows.
pub struct ClockReading {
    mark: Mark,
    text: String,
    is_low: bool,
    is_running: bool,
}

impl ClockReading {
    /// Returns `None` in a game that has no clock.
    pub fn of(mark: Mark, model: &Model) -> Option<Self> {
        let series = &model.table.series;
        let left = model.time_left(mark)?;
        let is_low = is_low(left, series.time_control()?);
        let warning = if is_low { "!" } else { "" };
        let text = format!("{}{warning}", clock_face(left));
        Some(Self { mark, text, is_low, is_running: series.mark_on_the_clock() == Some(mark) })
    }

    pub fn on_card(self, theme: Theme) -> Span<'static> {
        let style = self.style(Style::new(), theme);
        Span::styled(self.text, style)
    }

    fn style(&self, usual: Style, theme: Theme) -> Style {
        match (self.is_running, self.is_low) {
            (true, true) => theme.badge(self.mark),
            (true, false) => usual.bold(),
            (false, _) => usual,
        }
    }
}

fn is_low(left: Duration, control: TimeControl) -> bool {
    let last_part = control.initial.as_secs() / LOW_TIME_DIVISOR;
    seconds_shown(left) <= last_part.clamp(MIN_LOW_SECONDS, MAX_LOW_SECONDS)
}

/// Both clocks on one row, for a window that has no player cards. The running one is in brackets.
pub struct Clocks<'a> {
    pub alignment: Alignment,
    pub view: View<'a>,
}

/// What stands before each time.
#[derive(Clone, Copy)]
enum Label {
    NameAndMark,
    Mark,
    /// A mark with no space after it, for hours on the clock in the narrowest window.
    Squeezed,
}

impl Widget for Clocks<'_> {
    /// Draws nothing in a game that has no clock.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for label in [Label::NameAndMark, Label::Mark, Label::Squeezed] {
            if let Some(line) = self.line(label)
                && line.width() <= usize::from(area.width)
            {
                Clear.render(area, buffer);
                line.alignment(self.alignment).render(area, buffer);
                return;
            }
        }
    }
}

impl Clocks<'_> {
    fn line(&self, label: Label) -> Option<Line<'static>> {
        let gap = if matches!(label, Label::NameAndMark) { "  " } else { "" };
        Some(Line::from(vec![self.clock(Mark::X, label)?, gap.into(), self.clock(Mark::O, label)?]))
    }

    fn clock(&self, mark: Mark, label: Label) -> Option<Span<'static>> {
        let View { model, theme } = self.view;
        let record = &model.table.series.record;
        let reading = ClockReading::of(mark, model)?;

        let label = match label {
            // Nobody has a mark yet.
            Label::NameAndMark if model.table.is_in_opening() => format!("{mark} "),
            Label::NameAndMark => {
                format!("{} ({mark}) ", name(record, record.seat_of(mark), model.table.person()))
            }
            Label::Mark => format!("{mark} "),
            Label::Squeezed => mark.to_string(),
        };
        let (left, right) = if reading.is_running { ('[', ']') } else { (' ', ' ') };
        let text = format!("{left}{label}{}{right}", reading.text);
        let width = label.width() + TIME_WIDTH + BRACKETS_WIDTH;
        Some(Span::styled(padded(text, width), reading.style(theme.mark(mark), theme)))
    }
}
