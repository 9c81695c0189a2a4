//! The Menu screen.

use tictactoe::Mark;

use super::captions::caption;
use crate::app::menu::Menu;
use crate::play::{Player, Seat};
use crate::text::words::capitalized;
use crate::ui::art;
use crate::ui::prelude::*;
use crate::ui::widgets::{ChoiceList, Panel};

/// The caption, the record, and a notice.
const NOTE_ROWS: u16 = 3;

pub struct MenuScreen<'a>(pub &'a Menu, pub View<'a>);

impl StatefulWidget for MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(menu, view @ View { model, theme }) = self;
        let rows = &menu.items.rows;
        let list = ChoiceList::new(&menu.items, |&item| menu.value(item, model), theme);
        // Spare rows go to the notes, then to the gaps, and then to the logo.
        let spare = area.height.saturating_sub(1 + rows.len() as u16);
        let notice_rows = view.notice().map_or(0, |notice| notice.wrap(area.width).len() as u16);
        let note_rows =
            notice_rows.min(area.height - 3).max(if spare >= NOTE_ROWS { NOTE_ROWS } else { 1 });
        let gap = u16::from(spare >= note_rows.max(NOTE_ROWS) + 4);
        let list = list.grouped(|index| gap > 0 && rows[index].0.begins_a_group());
        let fits = |logo: &Text| {
            spare > note_rows.max(NOTE_ROWS) + 2 + logo.height() as u16
                && logo.width() <= area.width.into()
        };
        let heading = Some(logo(theme)).filter(fits).unwrap_or("Tic Tac Toe!".bold().into());

        let (size, heading_rows) = (list.size(), heading.height() as u16 + gap);
        let above = area.height.saturating_sub(heading_rows + size.height + gap + note_rows) / 2;
        let list_rows = size.height.min(area.height - 1 - note_rows);
        let rows = Layout::vertical([Length(above + heading_rows + list_rows + gap), Fill(1)]);
        let [upper, bottom] = area.layout(&rows);
        let top = Rect { y: upper.y + above, height: heading_rows, ..upper };
        heading.centered().render(top, buffer);
        let items = Rect { y: top.bottom(), height: list_rows, ..upper };
        list.render(centred(items, size.width, list_rows), buffer, targets);

        let size = menu
            .size
            .as_ref()
            .map(|text| Phrase::new(format!("Size: {text}")).styled(theme.accent()));
        let is_typing = menu.size.as_ref().is_some_and(|text| !text.is_empty());
        let caption = caption(menu, model);
        let notes = match view.notice() {
            Some(notice) if note_rows == 1 || notice_rows > 1 => vec![notice],
            notice if note_rows > 1 => [Some(caption), size.or_else(|| record(model)), notice]
                .into_iter()
                .flatten()
                .collect(),
            _ if is_typing && !menu.is_size_refused => Vec::from_iter(size),
            _ if menu.value(menu.items.selected(), model).is_some() => vec![caption],
            _ => vec![record(model).unwrap_or(caption)],
        };
        Panel(&notes, Alignment::Center).render(bottom, buffer);
    }
}

fn logo(theme: Theme) -> Text<'static> {
    let styles = [theme.mark(Mark::X), Style::new(), theme.mark(Mark::O)];
    let word = |(word, style)| Span::styled(format!(" {word} "), style);
    art::logo(theme.charset).map(|words| words.zip(styles).map(word).collect::<Line>()).collect()
}

fn record(model: &Model) -> Option<Phrase> {
    let level = model.settings.level;
    let score = model.stats.against(model.settings.rules, Player::Cpu(level))?.score;
    let (won, lost, drawn) = (score.wins(Seat::First), score.wins(Seat::Second), score.draws());
    let long = format!("Against {}: {won} won, {lost} lost, {drawn} drawn", capitalized(level));
    Some(Phrase::new(long).or(format!("{won}W {lost}L {drawn}D")))
}
