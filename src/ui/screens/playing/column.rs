//! Draws the column beside a game in play: the player cards, the moves, a panel for whatever there
//! is to say, and the cursor's square and the last move in quiet words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::{PlayingScreen, coaching, status};
use crate::ui::layout::{take_bottom, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::view::Targets;
use crate::ui::widgets::{
    FRAME_COLUMNS, FRAME_ROWS, MoveList, Panel, PlayerCards, news, titled_frame,
};

/// The lines for the cursor's square and the last move.
const STATUS_ROWS: u16 = 2;
/// The rows above those lines that are kept for the hints of Ultimate and renju.
const HINT_ROWS: u16 = 2;
/// A tall column keeps this many rows under the moves for messages. In a short one, the messages
/// take the top rows of the moves.
const MESSAGE_ROWS: u16 = 9;
/// The fewest rows for which the moves keep a place of their own.
const MIN_OWN_MOVE_ROWS: u16 = 6;
const MAX_MOVE_ROWS: u16 = 14;
/// A board of this many squares shows its whole game at a glance, and needs no list of moves.
const SQUARES_OF_CLASSIC: usize = 9;
/// The quiet lines start level with the text in the frames above them.
const STATUS_MARGIN: Margin = Margin::new(FRAME_COLUMNS / 2, 0);

/// The title and the contents of the panel for messages.
struct Messages {
    title: Phrase,
    lines: Vec<Phrase>,
}

impl Messages {
    /// Returns the rows of a frame that has every line in full.
    fn height(&self, width: u16) -> u16 {
        let panel = Panel::new(&self.lines, Alignment::Left);
        panel.full_height(width - FRAME_COLUMNS).saturating_add(FRAME_ROWS)
    }
}

impl PlayingScreen<'_> {
    pub(super) fn render_column(
        &self,
        mut column: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let view = self.view;
        // In a Swap2 opening the turn takes a sentence, which is among the messages.
        let turn = if view.model.table.is_in_opening() {
            Phrase::new("To play")
        } else {
            status::about_turn(view.model)
        };
        if !self.needs_the_cards_rows(column) {
            PlayerCards { turn: Some(turn), view }
                .render(take_top(&mut column, PlayerCards::HEIGHT), buffer);
        }
        self.render_status(take_bottom(&mut column, STATUS_ROWS), buffer, targets);

        // A long message may run on over the hints, so `column` keeps their rows.
        let mut above_hints = column;
        let hints = status::board_hints(view.model);
        let hint_rows = HINT_ROWS.max(hints.len() as u16);
        self.render_hints(hints, take_bottom(&mut above_hints, hint_rows), buffer);

        let has_room_for_both = above_hints.height >= MIN_OWN_MOVE_ROWS + MESSAGE_ROWS;
        if self.lists_moves() && has_room_for_both {
            let move_rows = (above_hints.height - MESSAGE_ROWS).min(MAX_MOVE_ROWS);
            self.render_moves(take_top(&mut column, move_rows), buffer);
            self.render_messages(column, buffer);
        } else {
            let message_rows = self.render_messages(column, buffer);
            take_top(&mut above_hints, message_rows);
            if self.lists_moves() {
                self.render_moves(above_hints, buffer);
            }
        }
    }

    /// A lesson's words, with a hint or a refusal, matter more than the player cards.
    fn needs_the_cards_rows(&self, column: Rect) -> bool {
        let other_rows = PlayerCards::HEIGHT + STATUS_ROWS;
        self.assignment.is_some()
            && self.messages().height(column.width) > column.height.saturating_sub(other_rows)
    }

    fn render_status(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { playing, view, .. } = *self;
        let area = area.inner(STATUS_MARGIN);
        let game = view.model.table.series.game();
        let lines = [status::about_cursor(playing, view), status::about_last_move(game)];
        let lines = lines.map(|line| line.or_styled(view.theme.quiet()));

        let panel = Panel::new(&lines, Alignment::Left);
        if self.is_typing() {
            targets.cursor = panel.end_of_line(0, area);
        }
        panel.render(area, buffer);
    }

    /// Draws the hints from the bottom row up, so that they join the lines under them.
    fn render_hints(&self, hints: Vec<Phrase>, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(STATUS_MARGIN);
        for (hint, row) in hints.into_iter().rev().zip(area.rows().rev()) {
            hint.styled(self.view.theme.quiet()).fit(row.width).render(row, buffer);
        }
    }

    fn lists_moves(&self) -> bool {
        let record = &self.view.model.table.series.record;
        !record.is_puzzle() && record.game.rules().squares().count() > SQUARES_OF_CLASSIC
    }

    fn render_moves(&self, area: Rect, buffer: &mut Buffer) {
        let game = self.view.model.table.series.game();
        MoveList { game, theme: self.view.theme }.render(area, buffer);
    }

    /// Returns whatever there is to say, the most pressing first.
    fn messages(&self) -> Messages {
        let Self { playing, view, .. } = *self;
        let advice = coaching::all_advice(playing, view);
        let is_in_opening = view.model.table.is_in_opening();
        let title = if let Some(assignment) = &self.assignment {
            assignment.title.clone()
        } else if is_in_opening {
            Phrase::new("Swap2")
        } else if advice.is_empty() {
            Phrase::default()
        } else {
            Phrase::new("Coach").styled(view.theme.advice())
        };

        let mut lines = Vec::new();
        if let Some(assignment) = &self.assignment {
            lines.push(assignment.task.clone().styled(Style::new().bold()));
            lines.extend(assignment.explanation.clone());
            lines.extend(assignment.help.clone());
        }
        if is_in_opening {
            lines.push(status::about_turn(view.model).styled(Style::new().bold()));
        }
        lines.extend(status::about_last_key(playing, view));
        lines.extend(news(view));
        lines.extend(advice);
        lines.extend(status::about_opening(view));
        lines.extend(status::about_slow_game(view.model));
        Messages { title, lines }
    }

    /// Draws a frame just tall enough for the messages, if there are any, and returns its height.
    fn render_messages(&self, room: Rect, buffer: &mut Buffer) -> u16 {
        let messages = self.messages();
        if messages.lines.is_empty() {
            return 0;
        }
        let panel = Panel::new(&messages.lines, Alignment::Left);
        let area = Rect { height: messages.height(room.width).min(room.height), ..room };

        let frame = titled_frame(&messages.title, area.width, self.view.theme);
        Clear.render(area, buffer);
        panel.render(frame.inner(area), buffer);
        frame.render(area, buffer);
        area.height
    }
}
