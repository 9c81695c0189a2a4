//! Draws the top row of the analysis board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::AnalysisScreen;
use crate::app::screens::learn::analysis::game_review::GameReview;
use crate::coach::{TurningPoint, commentary};
use crate::text::words::{Wording, capitalized};
use crate::ui::phrase::Phrase;
use crate::ui::widgets::title;

/// The least space between the title and the summary.
const GAP: u16 = 2;
/// The title leaves this many columns, which hold `Lost at move 10`.
const NARROWEST_SUMMARY: u16 = 15;

impl AnalysisScreen<'_> {
    pub(super) fn render_header(&self, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(Margin::new(1, 0));
        let Some(game) = self.board.review.as_ref().filter(|_| self.board.editor.is_none()) else {
            return self.title("Analysis", Vec::new(), area.width).render(area, buffer);
        };

        let ending = commentary::ending(&game.review).map(|ending| ending.short);
        let about_game = commentary::players(&game.review).into_iter().chain(ending).collect();
        let title =
            self.title("Review", about_game, area.width.saturating_sub(NARROWEST_SUMMARY + GAP));
        let room = area.width.saturating_sub(title.width() as u16 + GAP);
        title.render(area, buffer);
        summary(game).fit(room).right_aligned().render(area, buffer);
    }

    /// Names the board, the screen, the players and an ending off the board. If the room is short,
    /// the program's name is dropped first, and then the board's.
    fn title(&self, screen: &str, about_game: Vec<String>, room: u16) -> Line<'static> {
        let mut details = vec![capitalized(self.board.rules()), screen.to_owned()];
        details.extend(about_game);

        let whole = title(&details, self.view.theme);
        if whole.width() <= usize::from(room) {
            return whole;
        }
        Phrase::new(details.join(" - ")).or_short(details[1..].join(" - ")).fit(room).bold()
    }
}

/// Says where the game was lost or, if it was not, how many mistakes it had. Until the coach has
/// finished, the words also say that they may change.
fn summary(game: &GameReview) -> Phrase {
    let review = &game.review;
    if !review.has_quick_pass() {
        return Phrase::default();
    }

    let Wording { long, short } = match TurningPoint::concerning(review, game.player) {
        Some(point) => commentary::turning_point(point, |index| format!("move {}", index + 1)),
        None => commentary::summary(review),
    };
    if review.next_round().is_some() {
        Phrase::new(format!("{short}; looking deeper")).or_short("Looking deeper")
    } else {
        Phrase::new(long).or_short(short)
    }
}
