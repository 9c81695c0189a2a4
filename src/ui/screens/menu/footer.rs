//! The lines under the menu: what the selected row does, and the player's record or a notice.

use ratatui::layout::Size;
use tictactoe::Rung;

use super::caption::caption;
use crate::app::screens::menu::Menu;
use crate::play::{Cpu, Player, Seat};
use crate::text::words::{cpu_name, results};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

pub struct Footer<'a> {
    pub menu: &'a Menu,
    pub view: View<'a>,
}

impl Footer<'_> {
    /// Returns the rows that the whole of the notice takes, if there is one.
    pub fn notice_rows(&self, width: u16) -> u16 {
        match self.view.notice() {
            Some(notice) => notice.wrap(width).len() as u16,
            None => 0,
        }
    }

    pub fn phrases(&self, room: Size) -> Vec<Phrase> {
        let mut phrases = Vec::new();
        if room.height == 1 || self.notice_rows(room.width) > 1 {
            phrases.push(self.most_pressing());
        } else {
            phrases.push(caption(self.menu, self.view.model));
            phrases
                .extend(self.view.notice().or_else(|| self.typed_size()).or_else(|| self.record()));
        }
        phrases.into_iter().map(|phrase| phrase.or_styled(self.view.theme.quiet())).collect()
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
        let rules = model.settings.rules;
        let cpu = model.chosen_cpu();
        if let Cpu::Ladder(rung) = cpu {
            return about_best_rung(rung, model.progress.ladder.progress_on(rules).best);
        }
        let score = model.progress.stats.against(rules, Player::Cpu(cpu))?.score;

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
