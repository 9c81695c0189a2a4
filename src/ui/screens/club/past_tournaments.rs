//! Draws the club's earlier tournaments, and the final table of one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::LIST_WIDTH;
use crate::app::Action;
use crate::app::screens::club::past_tournaments::PastTournaments;
use crate::club::TournamentRecord;
use crate::text::tournaments::{outcome, table_line, title};
use crate::text::words::counted;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, ListPage, LongList};

pub struct PastTournamentsScreen<'a> {
    pub tournaments: &'a PastTournaments,
    pub view: View<'a>,
}

impl StatefulWidget for PastTournamentsScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let PastTournaments { records, index, table_row } = self.tournaments;
        let theme = self.view.theme;
        let Some(selected) = records.get(*index) else {
            let phrases = [self.view.notice().unwrap_or(Phrase::new("Loading"))];
            return Card { phrases: &phrases, theme }.render(area, buffer);
        };
        if let Some(row) = *table_row {
            return self.table(selected, row).render(area, buffer, targets);
        }

        let row = |index: usize| {
            let record = &records[index];
            Phrase::new(format!("{}: {}", title(record), outcome(record))).or_short(format!(
                "{}. {}",
                record.info.number,
                outcome(record)
            ))
        };
        let list = LongList { count: records.len(), selected: *index, row, theme };
        let players = counted(selected.rows.len() as u64, "player");
        let size = Phrase::new(format!("{players}, {}", counted(selected.game_count(), "game")));
        ListPage::of_long_list(Phrase::new("Past tournaments"), list, LIST_WIDTH, theme)
            .with_caption(self.view.notice().unwrap_or(size))
            .render(area, buffer, targets);
    }
}

impl PastTournamentsScreen<'_> {
    fn table(
        &self,
        record: &TournamentRecord,
        selected: usize,
    ) -> impl StatefulWidget<State = Targets> {
        let theme = self.view.theme;
        let row = |index: usize| {
            let row = &record.rows[index];
            let short = format!("{}. {} {}", row.rank, row.shown_name(), row.entrant.points());
            Phrase::new(table_line(row)).or_short(short)
        };
        let list = LongList { count: record.rows.len(), selected, row, theme };

        let heading =
            Phrase::new(title(record)).or_short(format!("Tournament {}", record.info.number));
        let key = self.view.model.keymap.label(&[Action::Choose]);
        let caption = Phrase::new(format!("{key} lists the tournament's games"))
            .or_short(format!("{key}: its games"));
        ListPage::of_long_list(heading, list, LIST_WIDTH, theme)
            .with_subheading(Phrase::new(outcome(record)))
            .with_caption(self.view.notice().unwrap_or(caption))
    }
}
