//! The top row of a game, which holds the title and the score.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::seat_code;
use crate::play::Seat;
use crate::text::words::{capitalized, joined, name, program_name};
use crate::ui::layout::{GameLayout, Words};
use crate::ui::phrase::Phrase;
use crate::ui::theme::Theme;
use crate::ui::view::View;

const MARGIN: Margin = Margin::new(1, 0);

/// The title on the left and the score on the right, unless something matters more.
pub struct Header<'a> {
    /// Player cards name the players and count their wins, which leaves the header only the draws.
    has_player_cards: bool,
    view: View<'a>,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let model = self.view.model;
        let inside = area.inner(MARGIN);

        if let Some(command) = self.invitation(area) {
            command.bold().render(inside, buffer);
        } else if model.table.series.record.is_puzzle() {
            self.title().render(inside, buffer);
        } else if let Some(code) = seat_code(model) {
            self.render_seat_code(&code, inside, buffer);
        } else {
            self.render_title_and_score(inside, buffer);
        }
    }
}

impl<'a> Header<'a> {
    pub fn new(layout: &GameLayout, view: View<'a>) -> Self {
        Self { has_player_cards: matches!(layout.words, Words::Column(_)), view }
    }

    /// Returns the `ssh` line that brings back a friend who is away, if it fits a header there.
    pub fn invitation(&self, area: Rect) -> Option<&str> {
        let command = self.view.model.table.open_invitation()?.command();
        let fits = !area.is_empty() && command.len() <= usize::from(area.inner(MARGIN).width);
        fits.then_some(command)
    }

    /// The score matters more than the title, which is left out unless both fit.
    fn render_title_and_score(&self, area: Rect, buffer: &mut Buffer) {
        let title = self.title();
        let score = self.score(area.width);
        if title.width() + score.width() <= usize::from(area.width) {
            title.render(area, buffer);
        }
        score.right_aligned().render(area, buffer);
    }

    /// A way back to the seat matters more than the title or the score.
    fn render_seat_code(&self, code: &Phrase, area: Rect, buffer: &mut Buffer) {
        let room = usize::from(area.width);
        let score = self.score(area.width);
        let mut line = code.fit(area.width);

        let mut with_title = self.title();
        with_title.push_span(format!("   {line}"));
        if with_title.width() + score.width() <= room {
            line = with_title;
        }

        let has_room_for_score = line.width() + score.width() <= room;
        line.render(area, buffer);
        if has_room_for_score {
            score.right_aligned().render(area, buffer);
        }
    }

    fn title(&self) -> Line<'static> {
        let record = &self.view.model.table.series.record;
        let mut details = vec![capitalized(record.game.rules())];
        if record.swap2.is_some() {
            details.push(record.opening().to_string());
        }

        let programs: Vec<String> = record.players.into_iter().filter_map(program_name).collect();
        if record.is_puzzle() {
            details.push("Learn".to_owned());
        } else if !programs.is_empty() && !self.has_player_cards {
            details.push(joined(programs, " vs "));
        }
        title(&details, self.view.theme)
    }

    /// Returns the score in its long wording if that fits, and otherwise in its short one.
    fn score(&self, width: u16) -> Line<'static> {
        if self.has_player_cards {
            return draws(self.view).long().into();
        }
        let mut long = Line::default();
        let mut short = Line::default();
        for entry in score_entries(self.view) {
            long.push_span(entry.long());
            short.push_span(" ");
            short.push_span(entry.short());
        }
        if long.width() <= usize::from(width) { long } else { short }
    }
}

/// Returns the program's name, and then the details in quiet text.
pub fn title(details: &[String], theme: Theme) -> Line<'static> {
    let mut line = Line::from("Tic Tac Toe".bold());
    for detail in details {
        line.push_span(Span::styled(format!("  {detail}"), theme.quiet()));
    }
    line
}

/// Returns the score as a column, for a window that has no header.
pub fn score_column(view: View) -> Text<'static> {
    score_entries(view).iter().map(ScoreEntry::short).collect()
}

/// Returns both seats, with the viewer's own first.
pub(super) fn seats_in_order(view: View) -> [Seat; 2] {
    let table = &view.model.table;
    match table.series.record.only_seat_of(table.person()) {
        Some(own) => [own, own.other()],
        None => Seat::BOTH,
    }
}

/// One player's wins, or the draws.
struct ScoreEntry {
    label: String,
    count: u64,
    style: Style,
}

impl ScoreEntry {
    fn long(&self) -> Span<'static> {
        Span::styled(format!("   {}: {}", self.label, self.count), self.style)
    }

    fn short(&self) -> Span<'static> {
        let label = self.label.replace("Player ", "P");
        Span::styled(format!("{label} {}", self.count), self.style)
    }
}

fn score_entries(view: View) -> [ScoreEntry; 3] {
    let [first, second] = seats_in_order(view);
    [wins_of(first, view), wins_of(second, view), draws(view)]
}

fn wins_of(seat: Seat, view: View) -> ScoreEntry {
    let series = &view.model.table.series;
    ScoreEntry {
        label: name(&series.record, seat, view.model.table.person()),
        count: series.score.wins(seat),
        style: view.theme.mark(series.record.mark_of(seat)),
    }
}

fn draws(view: View) -> ScoreEntry {
    let count = view.model.table.series.score.draws();
    ScoreEntry { label: "Draws".to_owned(), count, style: view.theme.quiet() }
}
