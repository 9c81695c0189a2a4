//! The Playing screen.

use super::status;
use crate::app::playing::{Mode, Playing};
use crate::play::Presence;
use crate::ui::prelude::*;
use crate::ui::widgets::{Board, Header, InvitationCard, Panel, Question};

pub struct PlayingScreen<'a>(pub &'a Playing, pub View<'a>);

impl StatefulWidget for PlayingScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(playing, view @ View { model, theme }) = self;
        let game = model.series.game();
        let layout = match &playing.mode {
            Mode::Paused(items) => {
                return Question(Phrase::new("Paused"), items, view).render(area, buffer, targets);
            }
            Mode::Board | Mode::Typing(_) => GameLayout::plan(game.rules(), area),
        };
        // The line that brings a friend has to show, in place of the board if not above it.
        let is_in_header =
            layout.as_ref().is_some_and(|it| Header(view).invitation(it.header).is_some());
        if let Some(invitation) = model.open_invitation()
            && matches!(playing.mode, Mode::Board)
            && (model.friend() == Presence::Awaited || !is_in_header)
        {
            return InvitationCard(invitation, view).render(area, buffer, targets);
        }
        let Some(GameLayout { header, board, panel, alignment, .. }) = layout else { return };
        Header(view).render(header, buffer);

        let advice = playing.advice.as_ref().filter(|_| playing.wants_values);
        let proven = advice
            .map(|advice| advice.analysis.moves().filter(|(_, value)| value.is_some()).collect());
        let cursor = (!model.situation().is_watching).then_some(model.cursor);
        let notes = game.to_move().zip(proven);
        Board { cursor, notes, ..Board::new(game, board, theme) }.render(board.area(), buffer);
        let cells =
            game.rules().squares().map(|square| (board.cell(square), Target::Square(square)));
        targets.clickable.extend(cells.filter(|_| cursor.is_some()));

        let (lines, cursor_line) = status::lines(playing, panel.height, view);
        let words = Panel(&lines, alignment);
        targets.cursor = match playing.mode {
            Mode::Typing(_) => words.end_of(cursor_line, panel),
            _ => board.centre(model.cursor),
        };
        words.render(panel, buffer);
    }
}
