//! Draws Ultimate's small boards over the cells.
//!
//! A board that is open for this move gets a heavy frame, and a closed one shows its result in
//! place of its cells. The board to which the cursor's square would send the opponent is tagged.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Widget};
use tictactoe::{Mark, Outcome};

use super::{Board, paint};
use crate::play::SmallBoard;
use crate::ui::art;
use crate::ui::geometry::framed;

impl Board<'_> {
    /// Draws nothing in a game that has no small boards.
    pub(super) fn draw_small_boards(&self, buffer: &mut Buffer) {
        let open = SmallBoard::open(self.game);
        let destination = self.destination();

        for board in SmallBoard::all(self.game.rules()) {
            let inside = self.geometry.span(board.first, board.last);
            let outline = self.outline(board, &open);

            match self.game.small_board_outcome(board.first) {
                // The cursor needs the cells, so a tag stands in for the large result.
                Some(outcome) if self.holds_cursor(board) => {
                    let outline = self.with_tag(outline, self.result_tag(outcome), board);
                    outline.render(framed(inside), buffer);
                }
                Some(outcome) => {
                    self.draw_result(outcome, inside, buffer);
                    outline.render(framed(inside), buffer);
                    if let Outcome::Win(mark) = outcome
                        && self.deciding.contains(&board.first)
                    {
                        self.draw_as_deciding(inside, self.mark_style(mark), buffer);
                    }
                }
                None if destination == Some(board) => {
                    self.with_tag(outline, self.next_tag(), board).render(framed(inside), buffer);
                }
                None => outline.render(framed(inside), buffer),
            }
        }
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

    fn outline(&self, board: SmallBoard, open: &[SmallBoard]) -> Block<'static> {
        let glyphs = self.theme.glyphs();
        match self.mover {
            Some(mover) if open.contains(&board) => {
                paint::frame(glyphs.heavy, self.mark_style(mover))
            }
            _ => paint::frame(glyphs.grid, Style::new()),
        }
    }

    /// Puts a tag in the top of a frame, or in its bottom where the cursor's box would cut into it.
    fn with_tag<'a>(&self, outline: Block<'a>, tag: Line<'a>, board: SmallBoard) -> Block<'a> {
        let is_in_top_row = self.cursor.is_some_and(|cursor| cursor.row() == board.first.row());
        if self.geometry.shape.is_boxed && self.holds_cursor(board) && is_in_top_row {
            outline.title_bottom(tag.centered())
        } else {
            outline.title(tag.centered())
        }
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
        Line::styled(format!(" {mark} {word} "), self.mark_style(mark))
    }

    /// Covers the cells of a closed board with its winner's mark, or with the word "draw".
    fn draw_result(&self, outcome: Outcome, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        match outcome {
            Outcome::Win(mark) => {
                let picture = art::mark(mark, area.height, self.theme.charset);
                paint::picture(&picture, area, self.mark_style(mark), buffer);
            }
            Outcome::Draw => paint::picture(&["draw"], area, Style::new(), buffer),
        }
    }
}
