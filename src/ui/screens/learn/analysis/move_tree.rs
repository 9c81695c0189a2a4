//! Draws the tree of moves: the main line, with each variation on rows of its own under the move
//! that it replaces.
//!
//! Only the variations that lead to the current move are unfolded. Any other gets a single row, so
//! the work does not grow with the size of the tree.

use std::{iter, mem};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Target;
use crate::app::screens::learn::analysis::AnalysisBoard;
use crate::coach::Verdict;
use crate::formats::study::NodeId;
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::Targets;
use crate::ui::widgets::{FRAME_ROWS, titled_frame};

/// Each level of variation is indented by this many columns, which hold its branch sign.
const INDENT: usize = 2;
/// Deeper variations are indented no further, so that their rows keep room for moves.
const MOST_INDENTS: usize = 4;
const GAP_BETWEEN_MOVES: usize = 2;

pub struct MoveTreePanel<'a> {
    pub board: &'a AnalysisBoard,
    pub theme: Theme,
}

/// A move in the tree, and the number of moves before it.
#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    index: usize,
}

struct Row {
    /// How many variations deep the row is. The main line has level 0.
    level: usize,
    is_first_of_variation: bool,
    entries: Vec<Entry>,
    /// The columns taken so far.
    width: usize,
}

impl Row {
    fn new(level: usize, is_first_of_variation: bool) -> Self {
        let width = INDENT * level.min(MOST_INDENTS);
        Self { level, is_first_of_variation, entries: Vec::new(), width }
    }
}

impl StatefulWidget for MoveTreePanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        if area.height <= FRAME_ROWS {
            return;
        }
        let frame = titled_frame(&Phrase::new("Moves"), area.width, self.theme);
        let inside = frame.inner(area);
        frame.render(area, buffer);

        let rows = RowBuilder::rows_of(&self, inside.width.into());
        let current = self.board.explorer.current;
        let holds_current = |row: &Row| row.entries.iter().any(|entry| entry.node == current);
        let current_row = rows.iter().position(holds_current).unwrap_or(0);
        let rows_in_view = usize::from(inside.height);
        let centred = current_row.saturating_sub((rows_in_view - 1) / 2);
        let first_row = centred.min(rows.len().saturating_sub(rows_in_view));

        for (row, place) in rows[first_row..].iter().zip(inside.rows()) {
            self.render_row(row, place, buffer, targets);
        }
    }
}

impl MoveTreePanel<'_> {
    fn render_row(&self, row: &Row, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let mut x = area.x + Row::new(row.level, false).width as u16;
        if row.is_first_of_variation {
            let branch = self.theme.glyphs().grid.bottom_left;
            buffer.set_string(x - INDENT as u16, area.y, branch, self.theme.quiet());
        }
        for &entry in &row.entries {
            let text = self.text(entry);
            let place = Rect { x, width: text.width() as u16, ..area }.intersection(area);
            x += (text.width() + GAP_BETWEEN_MOVES) as u16;
            text.render(place, buffer);
            targets.add(place, Target::Move(entry.node));
        }
    }

    /// Returns a move's number, its square and the sign of its verdict: `15 E10??`.
    fn text(&self, Entry { node, index }: Entry) -> Line<'static> {
        let explorer = &self.board.explorer;
        let mover = explorer.position.mover_after(index);
        let square =
            explorer.tree().square(node).map(|square| square.to_string()).unwrap_or_default();
        let sign = match self.verdict(node, index) {
            Some(Verdict::Blunder) => "??",
            Some(Verdict::Mistake) => "?",
            None => "",
        };

        let number = Span::styled((index + 1).to_string(), self.theme.quiet());
        let words = if node == explorer.current {
            Span::styled(format!(">{square}{sign}"), self.theme.badge(mover))
        } else {
            Span::styled(format!(" {square}{sign}"), self.theme.mark(mover))
        };
        Line::from(vec![number, words])
    }

    /// Only the game's own moves have verdicts.
    fn verdict(&self, node: NodeId, index: usize) -> Option<Verdict> {
        let game =
            self.board.review.as_ref().filter(|game| game.node_at(index + 1) == Some(node))?;
        game.review.judged(index)?.verdict
    }
}

/// Breaks the tree into rows.
struct RowBuilder<'a> {
    panel: &'a MoveTreePanel<'a>,
    /// The moves that lead to the current one.
    path: Vec<NodeId>,
    width: usize,
    rows: Vec<Row>,
}

impl<'a> RowBuilder<'a> {
    fn rows_of(panel: &'a MoveTreePanel<'a>, width: usize) -> Vec<Row> {
        let explorer = &panel.board.explorer;
        let path = explorer.tree().path_to(explorer.current);
        let mut builder = Self { panel, path, width, rows: Vec::new() };
        if let Some(&node) = explorer.tree().children(NodeId::ROOT).first() {
            builder.add_line(Entry { node, index: explorer.study.imported.set_up }, 0);
        }
        builder.rows
    }

    /// Adds a line from its first move to its end, with the variations of each move.
    fn add_line(&mut self, first: Entry, level: usize) {
        let mut row = Row::new(level, level > 0);
        for entry in self.line_from(first) {
            if !self.add_if_it_fits(entry, &mut row) {
                self.rows.push(mem::replace(&mut row, Row::new(level, false)));
                self.add_if_it_fits(entry, &mut row);
            }
            let variations = self.variations_of(entry.node);
            if !variations.is_empty() {
                self.rows.push(mem::replace(&mut row, Row::new(level, false)));
            }
            for &node in variations {
                self.add_variation(Entry { node, ..entry }, level + 1);
            }
        }
        if !row.entries.is_empty() {
            self.rows.push(row);
        }
    }

    fn add_variation(&mut self, first: Entry, level: usize) {
        if self.path.contains(&first.node) {
            return self.add_line(first, level);
        }
        let mut row = Row::new(level, true);
        for entry in self.line_from(first) {
            if !self.add_if_it_fits(entry, &mut row) {
                break;
            }
        }
        self.rows.push(row);
    }

    /// Returns whether the move was added. An empty row takes any move.
    fn add_if_it_fits(&self, entry: Entry, row: &mut Row) -> bool {
        let end = row.width + self.panel.text(entry).width();
        let fits = end <= self.width || row.entries.is_empty();
        if fits {
            row.entries.push(entry);
            row.width = end + GAP_BETWEEN_MOVES;
        }
        fits
    }

    /// Returns a move, and the first of the moves that follow each.
    fn line_from(&self, first: Entry) -> impl Iterator<Item = Entry> + use<'a> {
        let tree = self.panel.board.explorer.tree();
        iter::successors(Some(first), |entry| {
            Some(Entry { node: *tree.children(entry.node).first()?, index: entry.index + 1 })
        })
    }

    /// Returns the moves that were played in place of this one, if it is the first of them.
    fn variations_of(&self, node: NodeId) -> &'a [NodeId] {
        let tree = self.panel.board.explorer.tree();
        match tree.parent(node).map(|parent| tree.children(parent)) {
            Some([first, others @ ..]) if *first == node => others,
            _ => &[],
        }
    }
}
