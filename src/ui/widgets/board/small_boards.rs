//! Draws Ultimate's small boards over the cells.
//!
//! A board that is open for this move gets a heavy frame, and a closed one shows its result in
//! place of its cells. The board to which the cursor's square would send the opponent is tagged.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Widget};
use tictactoe::{Mark, Outcome};

use super::marks::Emphasis;
use super::{Board, paint};
use crate::play::SmallBoard;
use crate::ui::art;
use crate::ui::geometry::{CellKind, framed};

impl Board<'_> {
    /// Draws nothing in a game that has no small boards.
    pub(super) fn draw_small_boards(&self, buffer: &mut Buffer) {
        if !self.has_small_boards() {
            return;
        }
        let open = self.open_boards();
        let destination = self.destination();

        for board in SmallBoard::all(self.game.rules()) {
            let inside = self.geometry.span(board.first, board.last);
            self.draw_outline(inside, open.contains(&board), buffer);

            match self.game.small_board_outcome(board.first) {
                // A tag stands in for the large result, which would hide what is pointed out.
                Some(outcome) if self.holds_cursor(board) || self.holds_a_highlight(board) => {
                    self.draw_tag(self.result_tag(outcome), board, buffer);
                }
                Some(outcome) => self.draw_result(outcome, board, buffer),
                None if destination == Some(board) => self.draw_tag(self.next_tag(), board, buffer),
                None => {}
            }
        }
    }

    /// Returns the small boards on which the next move may be played.
    pub(super) fn open_boards(&self) -> Vec<SmallBoard> {
        if self.mover.is_some() { SmallBoard::open(self.game) } else { Vec::new() }
    }

    /// Returns the board to which the cursor's square would send the opponent, if there is just
    /// one.
    fn destination(&self) -> Option<SmallBoard> {
        match SmallBoard::open_after(self.game, self.cursor?)[..] {
            [board] => Some(board),
            _ => None,
        }
    }

    fn holds_cursor(&self, board: SmallBoard) -> bool {
        let rules = self.game.rules();
        self.cursor.is_some_and(|cursor| SmallBoard::around(rules, cursor) == Some(board))
    }

    fn holds_a_highlight(&self, board: SmallBoard) -> bool {
        let rules = self.game.rules();
        self.highlighted.iter().any(|&square| SmallBoard::around(rules, square) == Some(board))
    }

    /// Boxed cells make a frame by themselves, so they get one only while their board is open.
    fn draw_outline(&self, inside: Rect, is_open: bool, buffer: &mut Buffer) {
        let glyphs = self.theme.glyphs();
        let outline = match self.mover {
            Some(mover) if is_open => paint::frame(glyphs.heavy, self.theme.mark(mover).bold()),
            _ if self.geometry.shape.kind == CellKind::Boxed => return,
            _ => paint::frame(glyphs.frame, self.theme.board_lines()),
        };
        outline.render(framed(inside), buffer);
    }

    /// Puts a tag in the top of a frame, or in its bottom where the cursor's box would cut into it.
    fn draw_tag(&self, tag: Line, board: SmallBoard, buffer: &mut Buffer) {
        let is_in_top_row = self.cursor.is_some_and(|cursor| cursor.row() == board.first.row());
        let has_box = self.geometry.shape.kind == CellKind::Boxed && !self.theme.is_rich();
        let holder = if has_box && self.holds_cursor(board) && is_in_top_row {
            Block::new().title_bottom(tag.centered())
        } else {
            Block::new().title(tag.centered())
        };
        holder.render(framed(self.geometry.span(board.first, board.last)), buffer);
    }

    fn result_tag(&self, outcome: Outcome) -> Line<'static> {
        match outcome {
            Outcome::Win(mark) => self.tag(mark, "won"),
            Outcome::Draw => Line::from(" draw "),
        }
    }

    /// Returns the tag that names the player who moves after this turn.
    fn next_tag(&self) -> Line<'static> {
        match self.game.to_move() {
            Some(mover) => self.tag(mover.opponent(), "next"),
            None => Line::default(),
        }
    }

    fn tag(&self, mark: Mark, word: &str) -> Line<'static> {
        Line::styled(format!(" {mark} {word} "), paint::replacing(self.theme.light_mark(mark)))
    }

    /// Covers the cells of a closed board with its winner's mark, or with the word "draw".
    fn draw_result(&self, outcome: Outcome, board: SmallBoard, buffer: &mut Buffer) {
        let inside = self.geometry.span(board.first, board.last);
        Clear.render(framed(inside), buffer);
        buffer.set_style(framed(inside), self.theme.board());
        let outline = paint::frame(self.theme.glyphs().frame, self.theme.board_lines());
        outline.render(framed(inside), buffer);

        let Outcome::Win(mark) = outcome else {
            return paint::picture(&["draw"], inside, self.theme.quiet(), buffer);
        };
        let emphasis = self.emphasis(board.first, &self.game.deciding_squares());
        let picture = art::mark(mark, inside.height, self.theme.charset);
        paint::picture(&picture, inside, self.mark_style(mark, emphasis), buffer);
        if emphasis == Emphasis::Lit {
            self.emphasise(inside, mark, emphasis, buffer);
        }
    }
}
