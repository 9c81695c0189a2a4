//! Draws the words about a game in play under its board, in a window with no room for a column.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{PlayingScreen, coaching, status};
use crate::ui::layout::Stack;
use crate::ui::phrase::Phrase;
use crate::ui::view::Targets;
use crate::ui::widgets::{Clocks, Panel, news, seat_code};

/// A full status has the turn, the cursor's square, the last move, and at least one message.
const FULL_ROWS: u16 = 4;
/// In the smallest window, the clocks leave the status only this many rows.
const ROWS_UNDER_CLOCKS: u16 = 2;

/// The lines under the board.
struct Status {
    lines: Vec<Phrase>,
    /// The index of the line that is about the cursor, which is also where a square is typed.
    cursor_line: u16,
}

impl PlayingScreen<'_> {
    pub(super) fn render_stacked(
        &self,
        mut stack: Stack,
        board: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        if self.view.model.table.series.time_control().is_some() {
            let row = stack.take_row_for_clocks(board);
            Clocks { alignment: stack.alignment, view: self.view }.render(row, buffer);
        }

        let status = self.status(stack.panel.as_size());
        let panel = Panel::new(&status.lines, stack.alignment);
        if self.is_typing() {
            targets.cursor = panel.end_of_line(status.cursor_line, stack.panel);
        }
        panel.render(stack.panel, buffer);
    }

    /// Cuts the status down to the panel's `room`.
    fn status(&self, room: Size) -> Status {
        let Self { playing, view, .. } = *self;
        let turn = self.turn_line(room.width);
        let cursor = status::about_last_key(playing, view)
            .unwrap_or_else(|| status::about_cursor(playing, view));

        // The most pressing message comes first.
        let mut messages = Vec::from_iter(news(view));
        messages.extend(coaching::all_advice(playing, view));
        if let Some(assignment) = &self.assignment {
            messages.extend(assignment.help.clone());
            messages.extend(assignment.explanation.clone());
        }
        messages.extend(status::board_hints(view.model));
        if room.height <= ROWS_UNDER_CLOCKS {
            let most_pressing = messages.into_iter().next();
            return Status { lines: vec![most_pressing.unwrap_or(turn), cursor], cursor_line: 1 };
        }
        messages.extend(status::about_opening(view));
        messages.extend(status::about_slow_game(view.model));

        // A definition takes the row of whichever line is needed least.
        let definition = coaching::definition(playing, view);
        if room.height < FULL_ROWS {
            // So small a window has no header to hold the seat code.
            let most_pressing = messages.into_iter().next().or(seat_code(view.model));
            let lines = vec![most_pressing.unwrap_or_default(), definition.unwrap_or(turn), cursor];
            return Status { lines, cursor_line: 2 };
        }

        let mut lines = vec![turn, cursor];
        if definition.is_none() {
            lines.push(status::about_last_move(view.model.table.series.game()));
        }
        lines.extend(messages);
        Status { lines, cursor_line: 1 }
    }

    /// The turn keeps to one line, as the line under it is where a square is typed.
    fn turn_line(&self, width: u16) -> Phrase {
        let model = self.view.model;
        let turn = match &self.assignment {
            Some(assignment) => assignment.task.clone(),
            None => status::about_turn(model),
        };
        let style = match model.table.series.record.mark_to_move() {
            Some(mark) => self.view.theme.mark(mark),
            None => Style::new(),
        };
        turn.on_one_line(width).styled(style.bold())
    }
}
