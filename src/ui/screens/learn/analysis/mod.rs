//! Draws the analysis board.

mod best_lines;
mod column;
mod header;
mod move_tree;
mod text_pages;
mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Target;
use crate::app::screens::learn::analysis::game_review::Topic;
use crate::app::screens::learn::analysis::{AnalysisBoard, Overlay};
use crate::ui::geometry::Geometry;
use crate::ui::layout::{GameLayout, Stack, Words, take_bottom};
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Board, ChoiceList, Graph, Headline, Notes, Panel};
use words::Comment;

/// Under a board, the words get this many rows before the graph gets any.
const MIN_WORD_ROWS: u16 = 4;

/// A position, with the coach's words on it, the best lines, the tree of moves and the graph.
pub struct AnalysisScreen<'a> {
    pub board: &'a AnalysisBoard,
    pub view: View<'a>,
}

impl StatefulWidget for AnalysisScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        match &self.board.overlay {
            Overlay::Sharing { text, .. } => return self.render_text_to_share(text, area, buffer),
            Overlay::Comment { first_row } => {
                return self.render_whole_comment(*first_row, area, buffer);
            }
            Overlay::None | Overlay::Typing(_) | Overlay::List(_) => {}
        }
        let Some(layout) = GameLayout::for_analysis(self.board.rules(), area) else {
            return;
        };

        self.render_header(layout.header, buffer);
        self.render_board(layout.board, buffer, targets);
        let comment = Comment::new(self.board, self.view);
        match layout.words {
            Words::Column(column) => self.render_column(&comment, column, buffer, targets),
            Words::Stacked(stack) => self.render_stacked(comment, stack, buffer, targets),
        }
    }
}

impl AnalysisScreen<'_> {
    /// Draws the position. Whatever is pointed out on it is about that same position.
    fn render_board(&self, geometry: Geometry, buffer: &mut Buffer, targets: &mut Targets) {
        let analysis = self.board;
        let position = analysis.position();
        let mut board = Board::new(position, geometry, self.view.theme);
        board.cursor = Some(analysis.cursor);
        if analysis.editor.is_none() {
            board.mark_in_hand = position.to_move();
            board.notes = self.notes();
            if let Some(tip) = analysis.tip_in_focus() {
                board.highlighted = &tip.about;
            }
            if analysis.shows_numbers {
                board.numbered_from = Some(analysis.explorer.study.imported.set_up);
            }
        }
        board.render(geometry.area(), buffer);

        for square in position.rules().squares() {
            targets.add(geometry.wide_cell(square), Target::Square(square));
        }
        targets.cursor = geometry.centre(analysis.cursor);
    }

    /// Returns the values of the best lines or, without those, the review's better moves.
    fn notes(&self) -> Option<Notes> {
        if let Some(lines) = self.board.visible_lines() {
            return Some(Notes { mover: lines.values.mover, squares: lines.values.shown() });
        }
        let Topic::Game(index) = self.board.topic() else {
            return None;
        };
        let judged = self.board.review.as_ref()?.review.judged(index)?;
        Some(Notes { mover: judged.mover, squares: judged.better?.equals.clone() })
    }

    /// Returns the list of ways to edit, while it is open.
    fn list(&self) -> Option<ChoiceList> {
        let Overlay::List(items) = &self.board.overlay else {
            return None;
        };
        Some(ChoiceList::with_values(items, |&item| self.board.value(item), self.view.theme))
    }

    /// Returns the graph of the game, if there is a game.
    fn graph(&self) -> Option<Graph<'_>> {
        let game = self.board.review.as_ref()?;
        let explorer = &self.board.explorer;
        let shown = game.index_leading_to(explorer.current, explorer.tree());
        Some(Graph { review: &game.review, shown, theme: self.view.theme })
    }

    /// Draws the heading above the board, and under it the words and, if it fits, the graph.
    fn render_stacked(
        &self,
        mut comment: Comment,
        stack: Stack,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let Stack { headline, mut panel, alignment, .. } = stack;
        Headline { phrase: comment.heading, alignment }.render(headline, buffer);
        if let Some(list) = self.list() {
            return list.render(panel, buffer, targets);
        }

        if let Some(graph) = self.graph().filter(|_| self.board.editor.is_none())
            && panel.height >= MIN_WORD_ROWS + Graph::SHORTEST
        {
            graph.render(take_bottom(&mut panel, Graph::SHORTEST), buffer, targets);
        }
        if let Some(lines) = self.board.visible_lines() {
            comment.words.extend(best_lines::in_words(lines));
        }
        Panel::new(&comment.words, alignment).render(panel, buffer);
    }
}
