//! A picture of a board, for the menu and for Help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tictactoe::{Game, Rules, Square};

use super::Board;
use crate::text::notation::replay;
use crate::ui::geometry::Geometry;
use crate::ui::layout::centred;
use crate::ui::theme::Theme;

/// X has won a small board, and has sent O to the one in the middle.
const ULTIMATE_SAMPLE: &str = "b1 d1 c1 g1 a1 e4 e2 d5 b5 e5 f5 h6 e8";

/// The moves of any other board's sample, as columns and rows from its centre.
const SAMPLE_STEPS: [(i8, i8); 9] =
    [(0, 0), (1, -1), (-1, -1), (1, 1), (1, 0), (-1, 0), (0, -1), (2, 1), (0, 1)];

/// A board without its labels, as large as fits. Of one that is too large, the middle is shown.
pub struct Preview<'a> {
    pub game: &'a Game,
    pub theme: Theme,
}

impl Preview<'_> {
    /// Returns a game that has just begun, to show what a board looks like.
    pub fn sample_game(rules: Rules) -> Game {
        if rules.small_board_side().is_some() {
            return replay(rules, ULTIMATE_SAMPLE).expect("the sample's moves are legal");
        }

        let mut game = Game::new(rules);
        let half_the_squares = rules.squares().count() / 2;
        for (across, down) in SAMPLE_STEPS.into_iter().take(half_the_squares) {
            let column = rules.centre().column().saturating_add_signed(across);
            let row = rules.centre().row().saturating_add_signed(down);
            if let Some(square) = Square::new(column, row)
                && let Ok(next) = game.after(square)
                && next.outcome().is_none()
            {
                game = next;
            }
        }
        game
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rules = self.game.rules();
        let fits = |geometry: &Geometry| {
            geometry.grid().width <= area.width && geometry.grid().height <= area.height
        };
        let geometry = Geometry::all_sizes(rules).find(fits).unwrap_or(Geometry::smallest(rules));

        // The board is drawn whole in a buffer of its own, and the part to show is copied.
        let mut whole = Buffer::empty(geometry.area());
        Board::new(self.game, geometry, self.theme).render(whole.area, &mut whole);
        let source = centred(geometry.grid(), area.width, area.height);
        let destination = centred(area, source.width, source.height);
        for (from, to) in source.positions().zip(destination.positions()) {
            buffer[to] = whole[from].clone();
        }
    }
}
