//! What a player sees at a club's table until their opponent is there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{Card, seat_code};
use crate::app::Action;
use crate::club::{Seating, TIME_TO_COME};
use crate::play::Name;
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
        let phrases = match self.view.model.table.opponent_being_fetched() {
            Some(name) => self.about_fetching(name, area),
            None => self.about_open_table(area),
        };
        Card { phrases: &phrases, theme: self.view.theme }.render(area, buffer);
    }
}

impl WaitingCard<'_> {
    fn about_open_table(&self, area: Rect) -> Vec<Phrase> {
        let gap = has_rows_to_spare(area).then(Phrase::default);
        let mut phrases = self.heading(Phrase::new("Waiting for an opponent").or_short("Waiting"));
        phrases.extend(gap.clone());

        if let Some(code) = self.seating.table_code {
            let code = Phrase::new(format!("Table code: {code}")).or_short(code);
            phrases.push(code.styled(self.view.theme.advice()));
            phrases.push(Phrase::new(HOW_TO_USE_THE_CODE).or_short("is for your friend"));
            phrases.extend(gap.clone());
        }

        let key = self.view.model.keymap.label(&[Action::Back]);
        let meanwhile = format!("{key} keeps the table open while you play: you will be called.");
        phrases.push(Phrase::new(meanwhile).or_short(format!("{key} keeps it open")));
        phrases.extend(gap);
        phrases.extend(self.way_back());
        phrases
    }

    fn about_fetching(&self, name: &Name, area: Rect) -> Vec<Phrase> {
        let title = Phrase::new(format!("Fetching {name}")).or_short("Fetching your rival");
        let mut phrases = self.heading(title);
        phrases.extend(has_rows_to_spare(area).then(Phrase::default));

        let time = minutes(TIME_TO_COME);
        let called = format!("{name} is elsewhere in the game, and has been called.");
        let limit = format!("If they do not come within {time}, the table closes.");
        phrases.push(Phrase::new(called).or_short("They are called"));
        phrases.push(Phrase::new(limit).or_short(format!("{time} at most")));
        phrases.extend(seat_code(self.view.model));
        phrases
    }

    fn heading(&self, title: Phrase) -> Vec<Phrase> {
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
