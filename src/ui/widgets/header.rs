//! The title and the score.

use tictactoe::Rules;

use super::seat_code;
use crate::play::Seat;
use crate::text::words::{capitalized, joined, name};
use crate::ui::prelude::*;

const MARGIN: Margin = Margin::new(1, 0);

pub struct Header<'a>(pub View<'a>);

impl Header<'_> {
    /// While a friend is away, the line that brings them back stands here if it fits.
    pub fn invitation(&self, area: Rect) -> Option<&str> {
        let command = self.0.model.open_invitation()?.command();
        (!area.is_empty() && command.len() <= area.inner(MARGIN).width.into()).then_some(command)
    }

    fn title(&self) -> Line<'static> {
        let record = &self.0.model.series.record;
        let board = Some(record.game.rules()).filter(|&rules| rules != Rules::default());
        let levels = record.players.iter().filter_map(|player| player.level()).map(capitalized);
        let kind = if record.is_puzzle() { "Puzzle".into() } else { joined(levels, " vs ") };
        title([joined(board.map(capitalized), ""), kind])
    }
}

pub fn title(details: [String; 2]) -> Line<'static> {
    let details = details.into_iter().filter(|detail| !detail.is_empty());
    let details = details.map(|detail| format!(" - {detail}").into());
    ["Tic Tac Toe".bold()].into_iter().chain(details).collect()
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (command, area) = (self.invitation(area), area.inner(MARGIN));
        if let Some(command) = command {
            return Span::styled(command, self.0.theme.accent()).render(area, buffer);
        }
        if self.0.model.series.record.is_puzzle() {
            return self.title().render(area, buffer);
        }
        let long = scores(self.0)
            .map(|(name, count, style)| Span::styled(format!("   {name}: {count}"), style));
        let mut score = Line::from_iter(long);
        if score.width() > area.width.into() {
            score =
                short_scores(self.0).into_iter().flat_map(|entry| [" ".into(), entry]).collect();
        }
        // A way back to the seat matters more than the score.
        if let Some(code) = seat_code(self.0.model) {
            let board = format!("{} - ", capitalized(self.0.model.series.game().rules()));
            let mut code = code.fit(area.width);
            if board.len() + code.width() <= area.width.into() {
                code.spans.insert(0, board.into());
            }
            let has_room = code.width() + score.width() <= area.width.into();
            code.render(area, buffer);
            has_room.then(|| score.right_aligned().render(area, buffer));
            return;
        }
        let title = self.title();
        if title.width() + score.width() <= area.width.into() {
            title.render(area, buffer);
        }
        score.right_aligned().render(area, buffer);
    }
}

/// The score as a column, for a window that has no header.
pub fn score_column(view: View) -> Text<'static> {
    Text::from_iter(short_scores(view))
}

fn short_scores(view: View) -> [Span<'static>; 3] {
    scores(view).map(|(name, count, style)| {
        Span::styled(format!("{} {count}", name.replace("Player ", "P")), style)
    })
}

/// The viewer's own comes first.
fn scores(View { model, theme }: View) -> [(String, u64, Style); 3] {
    let (record, score) = (&model.series.record, model.series.score);
    let mut seats = Seat::BOTH;
    seats.sort_by_key(|&seat| record.only_seat_of(model.person()) != Some(seat));
    let [own, other] = seats.map(|seat| {
        (name(record, seat, model.person()), score.wins(seat), theme.mark(record.mark_of(seat)))
    });
    [own, other, ("Draws".into(), score.draws(), Style::new())]
}
