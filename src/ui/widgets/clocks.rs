//! Both players' clocks, on one row.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use tictactoe::Mark;
use unicode_width::UnicodeWidthStr;

use crate::play::TimeControl;
use crate::text::endings::{clock_face, seconds_shown};
use crate::text::words::name;
use crate::ui::view::View;

/// Time is low when 1/`PARTS` of the initial time is left, clamped to the limits below.
const PARTS: u64 = 10;
const SECONDS_ALWAYS_LOW: u64 = 10;
const MOST_SECONDS_THAT_ARE_LOW: u64 = 59;

/// The room for a time such as `10:00` or `0:09!`, so that the clocks do not shift as it changes.
const TIME_WIDTH: usize = 5;
const BRACKETS_WIDTH: usize = 2;

/// The running clock is in brackets, and low time has a `!`, so neither relies on colour alone.
pub struct Clocks<'a> {
    pub alignment: Alignment,
    pub view: View<'a>,
}

/// The label before each time.
#[derive(Clone, Copy)]
enum Label {
    NameAndMark,
    Mark,
    /// A mark with no space after it, for hours on the clock in the narrowest panel.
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
        let left = model.time_left(mark)?;
        let is_low = is_low(left, model.table.series.time_control()?);

        let label = match label {
            // Nobody has a mark yet.
            Label::NameAndMark if model.table.is_in_opening() => format!("{mark} "),
            Label::NameAndMark => {
                format!("{} ({mark}) ", name(record, record.seat_of(mark), model.table.person()))
            }
            Label::Mark => format!("{mark} "),
            Label::Squeezed => mark.to_string(),
        };
        let warning = if is_low { "!" } else { "" };
        let reading = format!("{label}{}{warning}", clock_face(left));
        let width = label.width() + TIME_WIDTH + BRACKETS_WIDTH;
        let style = if is_low { theme.cursor_text() } else { theme.mark(mark) };

        let (mut text, style) = if model.table.series.mark_on_the_clock() == Some(mark) {
            (format!("[{reading}]"), style.bold())
        } else {
            (format!(" {reading} "), style)
        };
        text.push_str(&" ".repeat(width.saturating_sub(text.width())));
        Some(Span::styled(text, style))
    }
}

fn is_low(left: Duration, control: TimeControl) -> bool {
    let last_part = control.initial.as_secs() / PARTS;
    seconds_shown(left) <= last_part.clamp(SECONDS_ALWAYS_LOW, MOST_SECONDS_THAT_ARE_LOW)
}
