//! Draws the Result screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::Level;

use crate::app::NextStep;
use crate::app::screens::result::{GameResult, Item};
use crate::club::RatingChange;
use crate::play::{Person, Seat};
use crate::text::endings::{not_counted, verdict, was_called_off};
use crate::text::words::capitalized;
use crate::ui::art::LargeOutcome;
use crate::ui::layout::GameLayout;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Banner, ChoiceList, Dialog, Tone, score_column};

/// The final board, how the game ended, and what to do next.
pub struct ResultScreen<'a> {
    pub result: &'a GameResult,
    pub view: View<'a>,
}

impl StatefulWidget for ResultScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let list =
            ChoiceList::with_values(&self.result.items, |&item| self.value(item), view.theme);
        let climb = view.model.table.climb;
        let dialog = Dialog { banner: self.banner(), list, climb, remark: self.remark(), view };
        dialog.render(area, buffer, targets);

        self.render_score_if_no_header(area, buffer);
    }
}

impl ResultScreen<'_> {
    fn banner(&self) -> Banner {
        let table = &self.view.model.table;
        let record = &table.series.record;
        let phrase = Phrase::from(verdict(record, table.person()));
        if was_called_off(record) {
            return Banner::new(phrase, Tone::Neutral);
        }

        let (tone, large) = match record.winner() {
            None => (Tone::Neutral, LargeOutcome::Draw),
            winner if winner == record.only_seat_of(table.person()) => {
                (Tone::GoodNews, LargeOutcome::OwnWin)
            }
            Some(winner) => {
                let mark = record.mark_of(winner);
                (Tone::WinFor(mark), LargeOutcome::Win(mark))
            }
        };
        Banner { phrase, tone, large: Some(large) }
    }

    fn remark(&self) -> Option<Phrase> {
        let View { model, theme } = self.view;
        if was_called_off(&model.table.series.record) {
            return Some(
                Phrase::new(not_counted(&model.table.series.record)).or_short("It does not count"),
            );
        }
        if model.table.person() == Person::Watcher {
            return Some(Phrase::new("Watching"));
        }
        if let Some(change) = model.venue.club().and_then(|club| club.rating_change) {
            let RatingChange { from, to } = change;
            let gain = to.rounded() - from.rounded();
            let long = format!("Your rating: {to} ({gain:+})");
            return Some(Phrase::new(long).or_short(format!("{to} ({gain:+})")));
        }
        let is_against_hard = model.table.series.record.player(Seat::Second) == Level::Hard.into();
        if is_against_hard && self.result.items.has(Item::Try(NextStep::Ultimate)) {
            let praise = Phrase::new("That is perfect play: nobody can beat Hard here");
            return Some(praise.or_short("Perfect play!").styled(theme.advice()));
        }
        None
    }

    /// Only the row on which a host picks the next board has a value.
    fn value(&self, item: Item) -> Option<String> {
        match item {
            Item::Board => Some(capitalized(GameResult::next_board(self.view.model))),
            _ => None,
        }
    }

    /// A window without a header still shows the score, beside the board.
    fn render_score_if_no_header(&self, area: Rect, buffer: &mut Buffer) {
        let Some(layout) = GameLayout::plan(self.view.model.table.series.game().rules(), area)
        else {
            return;
        };
        if !layout.header.is_empty() {
            return;
        }

        let board = layout.board.area();
        let score = score_column(self.view);
        let place =
            Rect::new(board.right() + 1, board.y + 1, score.width() as u16, score.height() as u16);
        if place.right() <= area.right() {
            score.render(place, buffer);
        }
    }
}
