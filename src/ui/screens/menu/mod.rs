//! Draws the Menu screen.

mod caption;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::{Mark, Rung};

use crate::app::screens::menu::Menu;
use crate::play::{Cpu, Player, Seat};
use crate::text::words::{cpu_name, results};
use crate::ui::art;
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, Panel};
use caption::caption;

/// The height of the title, which stands in for the logo in a small window.
const TITLE_ROWS: u16 = 1;
/// A full footer has a row each for the caption, the record and a notice.
const FULL_FOOTER_ROWS: u16 = 3;
/// A long notice has to leave this many rows for the title and the list.
const ROWS_ABOVE_NOTICE: u16 = 3;
/// There are gaps under the heading, between the list's three groups, and above the footer.
const GAP_COUNT: u16 = 4;

/// A heading, the list, and a footer about the selected row. Rows that the title and the list leave
/// spare go to the footer first, then to the gaps, and then to the logo.
pub struct MenuScreen<'a> {
    pub menu: &'a Menu,
    pub view: View<'a>,
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let spare_rows = area.height.saturating_sub(TITLE_ROWS + self.menu.items.rows.len() as u16);
        let footer_rows = self.footer_rows(area, spare_rows);
        let spare_rows = spare_rows.saturating_sub(footer_rows.max(FULL_FOOTER_ROWS));
        let gap = if spare_rows >= GAP_COUNT { 1 } else { 0 };

        let heading = self.heading(area.width, spare_rows);
        let heading_rows = heading.height() as u16 + gap;
        let list = if gap > 0 { self.grouped_list() } else { self.list() };
        let list_size = list.size();
        let list_rows = list_size.height.min(area.height - TITLE_ROWS - footer_rows);

        let all_rows = heading_rows + list_size.height + gap + footer_rows;
        let top_margin = area.height.saturating_sub(all_rows) / 2;
        let above_footer = top_margin + heading_rows + list_rows + gap;
        let rows = Layout::vertical([Constraint::Length(above_footer), Constraint::Fill(1)]);
        let [upper, footer] = area.layout(&rows);
        let heading_area = Rect { y: upper.y + top_margin, height: heading_rows, ..upper };
        let list_area = Rect { y: heading_area.bottom(), height: list_rows, ..upper };

        heading.centered().render(heading_area, buffer);
        list.render(centred(list_area, list_size.width, list_rows), buffer, targets);
        Panel::new(&self.footer(area.width, footer_rows), Alignment::Center).render(footer, buffer);
    }
}

impl MenuScreen<'_> {
    /// Returns the logo if it fits as well as the gaps, and otherwise the title.
    fn heading(&self, width: u16, spare_rows: u16) -> Text<'static> {
        let logo = logo(self.view.theme);
        let extra_rows = logo.height() as u16 - TITLE_ROWS;
        if spare_rows >= GAP_COUNT + extra_rows && logo.width() <= usize::from(width) {
            logo
        } else {
            Text::from("Tic Tac Toe!".bold())
        }
    }

    fn list(&self) -> ChoiceList {
        let Self { menu, view } = self;
        ChoiceList::with_values(&menu.items, |&item| menu.value(item, view.model), view.theme)
    }

    fn grouped_list(&self) -> ChoiceList {
        let mut list = self.list();
        for (index, row) in self.menu.items.rows.iter().enumerate() {
            if row.item.begins_a_group() {
                list.add_gap_above(index);
            }
        }
        list
    }

    /// Returns the height of the footer, which grows to hold the whole of a long notice.
    fn footer_rows(&self, area: Rect, spare_rows: u16) -> u16 {
        let usual = if spare_rows >= FULL_FOOTER_ROWS { FULL_FOOTER_ROWS } else { 1 };
        let for_notice = self.notice_rows(area.width).min(area.height - ROWS_ABOVE_NOTICE);
        usual.max(for_notice)
    }

    fn notice_rows(&self, width: u16) -> u16 {
        match self.view.notice() {
            Some(notice) => notice.wrap(width).len() as u16,
            None => 0,
        }
    }

    fn footer(&self, width: u16, rows: u16) -> Vec<Phrase> {
        if rows == 1 || self.notice_rows(width) > 1 {
            return vec![self.most_pressing()];
        }

        let mut phrases = vec![caption(self.menu, self.view.model)];
        phrases.extend(self.typed_size().or_else(|| self.record()));
        phrases.extend(self.view.notice());
        phrases
    }

    /// Returns the one phrase for a footer that has room for no more.
    fn most_pressing(&self) -> Phrase {
        let Self { menu, view } = self;
        if let Some(notice) = view.notice() {
            return notice;
        }

        let has_typed = menu.size.as_ref().is_some_and(|text| !text.is_empty());
        if let Some(size) = self.typed_size()
            && has_typed
            && !menu.is_size_refused
        {
            return size;
        }

        let is_on_a_setting = menu.value(menu.items.selected(), view.model).is_some();
        match self.record() {
            Some(record) if !is_on_a_setting => record,
            _ => caption(menu, view.model),
        }
    }

    /// Returns the custom size as far as it has been typed.
    fn typed_size(&self) -> Option<Phrase> {
        let text = self.menu.size.as_ref()?;
        Some(Phrase::new(format!("Size: {text}")).styled(self.view.theme.cursor_text()))
    }

    /// Returns the player's results against the level and on the board that are set.
    fn record(&self) -> Option<Phrase> {
        let model = self.view.model;
        let cpu = model.chosen_cpu();
        if let Cpu::Ladder(rung) = cpu {
            return about_best_rung(
                rung,
                model.progress.ladder.progress_on(model.settings.rules).best,
            );
        }
        let score = model.progress.stats.against(model.settings.rules, Player::Cpu(cpu))?.score;

        let won = score.wins(Seat::First);
        let lost = score.wins(Seat::Second);
        let drawn = score.draws();
        let long = format!("Against {}: {}", cpu_name(cpu), results(score));
        Some(Phrase::new(long).or_short(format!("{won}W {lost}L {drawn}D")))
    }
}

fn about_best_rung(rung: Rung, best: Rung) -> Option<Phrase> {
    if best == Rung::LOWEST {
        return None;
    }
    let best = best.number();
    let long = format!("Your best on this board: rung {best}");
    Some(Phrase::new(long).or_short(format!("Rung {}, best {best}", rung.number())))
}

/// Returns the logo, with its first word in X's colour and its last in O's.
fn logo(theme: Theme) -> Text<'static> {
    let styles = [theme.mark(Mark::X), Style::new(), theme.mark(Mark::O)];
    let mut logo = Text::default();
    for words in art::logo(theme.charset) {
        let mut line = Line::default();
        for (word, style) in words.into_iter().zip(styles) {
            line.push_span(Span::styled(format!(" {word} "), style));
        }
        logo.push_line(line);
    }
    logo
}
