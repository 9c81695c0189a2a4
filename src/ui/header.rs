//! The title and the score.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use tictactoe::Rules;

use super::game::GameScreen;
use super::geometry::framed;

use crate::play::Seat;
use crate::text::words::{capitalized, name};

impl GameScreen<'_, '_> {
    pub(super) fn draw_header(&mut self) {
        let area = self.layout.header_text();
        if let Some(invitation) = self.app.open_invitation()
            && self.layout.header_fits(&invitation.command)
        {
            return self
                .canvas
                .render(Span::styled(&invitation.command, self.canvas.theme.accent()), area);
        }
        let score = |is_short| {
            let entry = |(name, count, style)| {
                let text = if is_short {
                    format!(" {name} {count}")
                } else {
                    format!("   {name}: {count}")
                };
                Span::styled(text, style)
            };
            self.score(is_short).map(entry).into_iter().collect::<Line>().right_aligned()
        };
        let score = Some(score(false))
            .filter(|line| line.width() <= area.width.into())
            .unwrap_or(score(true));
        let title = self.title();
        if title.width() + score.width() <= area.width.into() {
            self.canvas.render(title, area);
        }
        self.canvas.render(score, area);
    }

    fn title(&self) -> Line<'static> {
        let record = self.app.series.record();
        let board =
            Some(record.game.rules()).filter(|&rules| rules != Rules::default()).map(capitalized);
        let level = record.player(Seat::Second).level().map(capitalized);
        let details =
            board.into_iter().chain(level).map(|detail| Span::from(format!(" - {detail}")));
        [Span::styled("Tic Tac Toe", Style::new().bold())].into_iter().chain(details).collect()
    }

    /// A window without a header still shows the score once a game is over.
    pub(super) fn draw_score_beside_board(&mut self) {
        let board = self.layout.board.area();
        if self.layout.header.is_empty() {
            let left = framed(board).right();
            let width = self.layout.panel.right().saturating_sub(left);
            let line =
                |(name, count, style)| Line::from(Span::styled(format!("{name} {count}"), style));
            let text = Text::from_iter(self.score(true).map(line));
            if text.width() <= width.into() {
                self.canvas.render(text, Rect::new(left, board.y + 1, width, 3));
            }
        }
    }

    fn score(&self, is_short: bool) -> [(String, u64, Style); 3] {
        let (record, score, viewer) =
            (self.app.series.record(), self.app.series.score(), self.app.person());
        let entry = |seat| {
            let name = name(record, seat, viewer);
            let name = if is_short { name.replace("Player ", "P") } else { name };
            (name, score.wins(seat), self.canvas.theme.mark(record.mark_of(seat)))
        };
        let mut seats = Seat::BOTH;
        seats.sort_by_key(|&seat| record.only_seat_of(viewer) != Some(seat));
        [entry(seats[0]), entry(seats[1]), ("Draws".into(), score.draws, Style::new())]
    }
}
