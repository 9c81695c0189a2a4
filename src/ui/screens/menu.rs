//! The Menu screen.

use tictactoe::Mark;

use crate::app::menu::{Item, Menu};
use crate::play::{Player, Seat};
use crate::text::rules::summaries;
use crate::text::words::{capitalized, counted, name};
use crate::ui::art;
use crate::ui::prelude::*;
use crate::ui::widgets::ChoiceList;

pub struct MenuScreen<'a>(pub &'a Menu, pub View<'a>);

impl StatefulWidget for MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(menu, view @ View { model, theme }) = self;
        let list = ChoiceList::new(&menu.items, |item| item.value(model.settings), theme);
        let (size, logo) = (list.size(), logo(theme));
        // The title and the list; then a gap either side of the list, and three lines of notes.
        let (essential, roomy) = (1 + size.height, 6 + size.height);
        let logo_rows = logo.height() as u16 + 1;
        let has_logo = area.height >= roomy + logo_rows && usize::from(area.width) >= logo.width();
        let (logo_rows, gap) =
            (if has_logo { logo_rows } else { 0 }, u16::from(area.height >= roomy));

        let selected = menu.items.selected();
        let notes = if area.height >= essential + 3 {
            vec![Some(explanation(selected, model)), record(model), view.notice()]
        } else if selected == Item::Board {
            vec![view.notice().or_else(|| Some(explanation(selected, model)))]
        } else {
            Vec::from_iter(view.notice().or_else(|| record(model)).map(Some))
        };
        let notes =
            Text::from_iter(notes.into_iter().map(|note| note.unwrap_or_default().fit(area.width)));

        let note_rows = notes.height() as u16;
        let above = area.height.saturating_sub(logo_rows + essential + 2 * gap + note_rows) / 2;
        let list_rows = size.height.min(area.height - 1 - note_rows);
        let rows = Layout::vertical([above, logo_rows, 1 + gap, list_rows, gap, note_rows]);
        let [_, top, title, items, _, bottom] = area.layout(&rows);
        logo.centered().render(top, buffer);
        Line::from("Tic Tac Toe!".bold()).centered().render(title, buffer);
        list.render(centred(items, size.width, items.height), buffer, targets);
        notes.centered().render(bottom, buffer);
    }
}

fn logo(theme: Theme) -> Text<'static> {
    let styles = [theme.mark(Mark::X), Style::new(), theme.mark(Mark::O)];
    let word = |(word, style)| Span::styled(format!(" {word} "), style);
    art::logo(theme.charset).map(|words| words.zip(styles).map(word).collect::<Line>()).collect()
}

/// What Continue would bring back, or else what the chosen board is.
fn explanation(selected: Item, model: &Model) -> Phrase {
    match &model.unfinished {
        Some(record) if selected == Item::Continue => {
            let against = match record.player(Seat::Second) {
                Player::Cpu(level) => capitalized(level),
                _ => name(record, Seat::Second, model.person),
            };
            let marks = counted(record.game.moves().len() as u64, "mark");
            let board = capitalized(record.game.rules());
            Phrase::new(format!("{board} against {against}: {marks} placed"))
        }
        _ => {
            let (summary, gist) = summaries(model.settings.rules);
            Phrase::new(summary).or(gist)
        }
    }
}

fn record(model: &Model) -> Option<Phrase> {
    let level = model.settings.level;
    let score = model.stats.against(model.settings.rules, Player::Cpu(level))?.score;
    let (won, lost, drawn) = (score.wins(Seat::First), score.wins(Seat::Second), score.draws());
    let long = format!("Against {}: {won} won, {lost} lost, {drawn} drawn", capitalized(level));
    Some(Phrase::new(long).or(format!("{won}W {lost}L {drawn}D")))
}
