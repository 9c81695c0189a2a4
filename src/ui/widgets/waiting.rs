//! What the owner of a club's table sees until someone joins.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{Card, seat_code};
use crate::club::Seating;
use crate::text::words::{capitalized, minutes};
use crate::ui::layout::has_rows_to_spare;
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

const HOW_TO_USE_THE_CODE: &str =
    "Your friend enters it under Play someone, or uses it as their ssh user name.";

/// The board's name, the table's code if it is private, and the way back to the seat.
pub struct WaitingCard<'a> {
    pub seating: &'a Seating,
    pub view: View<'a>,
}

impl Widget for WaitingCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut phrases = self.heading();
        if has_rows_to_spare(area) {
            phrases.push(Phrase::default());
        }

        if let Some(code) = self.seating.table_code {
            let code = Phrase::new(format!("Table code: {code}")).or_short(code);
            phrases.push(code.styled(self.view.theme.advice()));
            phrases.push(Phrase::new(HOW_TO_USE_THE_CODE).or_short("is for your friend"));
            if has_rows_to_spare(area) {
                phrases.push(Phrase::default());
            }
        }

        phrases.extend(self.way_back());
        Card { phrases: &phrases, theme: self.view.theme }.render(area, buffer);
    }
}

impl WaitingCard<'_> {
    fn heading(&self) -> Vec<Phrase> {
        let title = Phrase::new("Waiting for an opponent").or_short("Waiting");
        let board = capitalized(self.seating.series.game().rules());
        vec![title.styled(Style::new().bold()), Phrase::new(board)]
    }

    /// Says how to get the seat again after a dropped connection, if the club keeps seats for a
    /// time.
    fn way_back(&self) -> Vec<Phrase> {
        let Some(time) = self.seating.seat_time.map(minutes) else {
            return Vec::new();
        };

        if let Some(code) = seat_code(self.view.model) {
            let advice =
                format!("If you are cut off, use this as your ssh user name within {time}.");
            vec![Phrase::new(advice).or_short("If cut off, use"), code]
        } else {
            let has_code = self.view.model.venue.members_code().is_some();
            let proof = if has_code { "your code" } else { "the same name and key" };
            let advice = format!("If you are cut off, connect with {proof} within {time}.");
            vec![Phrase::new(advice).or_short("")]
        }
    }
}
