//! Shares the column beside the analysis board among its panels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Text;
use ratatui::widgets::{StatefulWidget, Widget};

use super::AnalysisScreen;
use super::best_lines::LinesPanel;
use super::move_tree::MoveTreePanel;
use super::words::Comment;
use crate::app::Action;
use crate::ui::layout::{take_bottom, take_top};
use crate::ui::phrase::Phrase;
use crate::ui::view::Targets;
use crate::ui::widgets::{ChoiceList, FRAME_COLUMNS, FRAME_ROWS, Graph, Panel, titled_frame};

/// The moves always keep this many rows, with their frame.
const MIN_MOVE_ROWS: u16 = FRAME_ROWS + 2;
/// The coach's panel has at least a quarter of the column and these rows, so that most of its words
/// move no other panel.
const USUAL_COACH_ROWS: u16 = 7;
/// The most rows for the graph, inside its frame.
const MAX_GRAPH_ROWS: u16 = 10;
/// A column of this height has room for the bar under the best lines.
const MIN_ROWS_FOR_BAR: u16 = 28;

impl AnalysisScreen<'_> {
    /// The panels get their rows in order of need: the moves, the coach, the best lines, the
    /// record's comment and then the graph.
    pub(super) fn render_column(
        &self,
        comment: &Comment,
        mut column: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let height = column.height;
        if let Some(list) = self.list() {
            self.render_list(list, &mut column, buffer, targets);
            if self.board.editor.is_some() {
                return self.render_coach(comment, column.height, &mut column, buffer);
            }
        } else if self.board.editor.is_some() {
            return self.render_coach(comment, height, &mut column, buffer);
        } else {
            let lines = LinesPanel {
                board: self.board,
                has_bar: height >= MIN_ROWS_FOR_BAR,
                view: self.view,
            };
            let lines_rows = lines.height();
            self.render_coach(comment, height - MIN_MOVE_ROWS - lines_rows, &mut column, buffer);
            lines.render(take_top(&mut column, lines_rows), buffer, targets);
            self.render_records_comment(&mut column, buffer);
            self.render_graph(height / 4, &mut column, buffer, targets);
        }
        MoveTreePanel { board: self.board, theme: self.view.theme }.render(column, buffer, targets);
    }

    fn render_list(
        &self,
        list: ChoiceList,
        column: &mut Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let area = take_top(column, list.size().height + FRAME_ROWS);
        let frame = titled_frame(&Phrase::new("Edit"), area.width, self.view.theme);
        list.render(frame.inner(area), buffer, targets);
        frame.render(area, buffer);
    }

    fn render_coach(
        &self,
        comment: &Comment,
        most_rows: u16,
        column: &mut Rect,
        buffer: &mut Buffer,
    ) {
        let words = Panel::new(&comment.words, Alignment::Left);
        let needed_rows =
            words.full_height(column.width - FRAME_COLUMNS).saturating_add(FRAME_ROWS);
        let usual_rows = USUAL_COACH_ROWS.max(column.height / 4);
        let area = take_top(column, needed_rows.max(usual_rows).min(most_rows));

        let frame = titled_frame(&comment.heading, area.width, self.view.theme);
        words.render(frame.inner(area), buffer);
        frame.render(area, buffer);
    }

    /// Draws as much of the record's own comment as fits. The title says where to read the rest.
    fn render_records_comment(&self, column: &mut Rect, buffer: &mut Buffer) {
        let rows = self.board.comment_rows(column.width - FRAME_COLUMNS);
        let room = column.height.saturating_sub(MIN_MOVE_ROWS + FRAME_ROWS);
        let shown = rows.len().min(room.into());
        if shown == 0 {
            return;
        }

        let title = if shown < rows.len() {
            let key = self.view.model.keymap.label(&[Action::Edit]);
            format!("Comment: more under {key}")
        } else {
            "Comment".to_owned()
        };
        let area = take_top(column, shown as u16 + FRAME_ROWS);
        let frame = titled_frame(&Phrase::new(title), area.width, self.view.theme);
        Text::from_iter(rows.into_iter().take(shown)).render(frame.inner(area), buffer);
        frame.render(area, buffer);
    }

    fn render_graph(
        &self,
        wanted_rows: u16,
        column: &mut Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let room = column.height.saturating_sub(MIN_MOVE_ROWS + FRAME_ROWS);
        let Some(graph) = self.graph().filter(|_| room >= Graph::SHORTEST) else {
            return;
        };
        // The graph's height is even, so that X and O have as many rows each.
        let rows = wanted_rows.clamp(Graph::SHORTEST, MAX_GRAPH_ROWS).min(room) / 2 * 2;
        let area = take_bottom(column, rows + FRAME_ROWS);
        let frame = titled_frame(&Phrase::new("Who was ahead"), area.width, self.view.theme);
        graph.render(frame.inner(area), buffer, targets);
        frame.render(area, buffer);
    }
}
