//! The top row of a game, which holds the title and the score.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use tictactoe::Rules;

use super::seat_code;
use crate::play::Seat;
use crate::text::words::{capitalized, joined, name, program_name};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

const MARGIN: Margin = Margin::new(1, 0);

/// The title on the left and the score on the right, unless something matters more.
pub struct Header<'a> {
    pub view: View<'a>,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let model = self.view.model;
        let inside = area.inner(MARGIN);

        if let Some(command) = self.invitation(area) {
            Span::styled(command, self.view.theme.cursor_text()).render(inside, buffer);
        } else if model.table.series.record.is_puzzle() {
            self.title().render(inside, buffer);
        } else if let Some(code) = seat_code(model) {
            self.render_seat_code(&code, inside, buffer);
        } else {
            self.render_title_and_score(inside, buffer);
        }
    }
}

impl Header<'_> {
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

    /// The seat code, which lets a player reconnect, matters more than the board's name or the
    /// score.
    fn render_seat_code(&self, code: &Phrase, area: Rect, buffer: &mut Buffer) {
        let room = usize::from(area.width);
        let mut line = code.fit(area.width);

        let board = format!("{} - ", capitalized(self.view.model.table.series.game().rules()));
        if board.len() + line.width() <= room {
            line.spans.insert(0, board.into());
        }

        let score = self.score(area.width);
        let has_room_for_score = line.width() + score.width() <= room;
        line.render(area, buffer);
        if has_room_for_score {
            score.right_aligned().render(area, buffer);
        }
    }

    fn title(&self) -> Line<'static> {
        let record = &self.view.model.table.series.record;
        let mut details = Vec::new();

        let rules = record.game.rules();
        if rules != Rules::default() {
            details.push(capitalized(rules));
        }

        if record.swap2.is_some() {
            details.push(record.opening().to_string());
        }

        let programs: Vec<String> = record.players.into_iter().filter_map(program_name).collect();
        if record.is_puzzle() {
            details.push("Puzzle".to_owned());
        } else if !programs.is_empty() {
            details.push(joined(programs, " vs "));
        }
        title(&details)
    }

    /// Returns the score in its long wording if that fits, and otherwise in its short one.
    fn score(&self, width: u16) -> Line<'static> {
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

/// Returns the program's name, with each detail after a dash.
pub fn title(details: &[String]) -> Line<'static> {
    let mut line = Line::from("Tic Tac Toe".bold());
    for detail in details {
        line.push_span(format!(" - {detail}"));
    }
    line
}

/// Returns the score as a column, for a window that has no header.
pub fn score_column(view: View) -> Text<'static> {
    score_entries(view).iter().map(ScoreEntry::short).collect()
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

/// Returns the viewer's own wins, the other player's, and the draws.
fn score_entries(view: View) -> [ScoreEntry; 3] {
    let series = &view.model.table.series;
    let draws =
        ScoreEntry { label: "Draws".to_owned(), count: series.score.draws(), style: Style::new() };
    let first = wins_of(Seat::First, view);
    let second = wins_of(Seat::Second, view);

    if series.record.only_seat_of(view.model.table.person()) == Some(Seat::Second) {
        [second, first, draws]
    } else {
        [first, second, draws]
    }
}

fn wins_of(seat: Seat, view: View) -> ScoreEntry {
    let series = &view.model.table.series;
    ScoreEntry {
        label: name(&series.record, seat, view.model.table.person()),
        count: series.score.wins(seat),
        style: view.theme.mark(series.record.mark_of(seat)),
    }
}
