//! The Playing screen.

use super::status;
use crate::app::playing::{Mode, Playing};
use crate::play::Presence;
use crate::ui::prelude::*;
use crate::ui::widgets::{
    Board, Dialog, Header, InvitationCard, MoveList, Panel, WaitingCard, seat_code,
};

/// The phrase, if there is one, is a heading that replaces whose turn it is.
pub struct PlayingScreen<'a>(pub &'a Playing, pub Option<Phrase>, pub View<'a>);

impl StatefulWidget for PlayingScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(playing, heading, view @ View { model, theme }) = self;
        let game = model.series.game();
        let layout = match &playing.mode {
            Mode::Paused(items) => {
                let question = Dialog::new(Phrase::new("Paused"), items, view);
                return Dialog { remark: seat_code(model), ..question }
                    .render(area, buffer, targets);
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
        if let Some(seating) = model.seating().filter(|_| model.friend() == Presence::Awaited) {
            return WaitingCard(seating, view).render(area, buffer);
        }
        let Some(GameLayout { header, board, panel, alignment, moves, .. }) = layout else {
            return;
        };
        Header(view).render(header, buffer);

        let cursor = (!model.is_watching()).then_some(model.cursor);
        let notes = playing.values().map(|values| (values.mover, values.shown()));
        let about = playing.tip().map_or(&[][..], |tip| &tip.about);
        Board { cursor, notes, about, ..Board::new(game, board, theme) }
            .render(board.area(), buffer);
        MoveList::of_play(view).render(moves, buffer, &mut Targets::default());
        let cells =
            game.rules().squares().map(|square| (board.cell(square), Target::Square(square)));
        targets.clickable.extend(cells.filter(|_| cursor.is_some()));

        let (lines, cursor_line) = status::lines(playing, heading, panel.as_size(), view);
        let words = Panel(&lines, alignment);
        targets.cursor = match playing.mode {
            Mode::Typing(_) => words.end_of(cursor_line, panel),
            _ => board.centre(model.cursor),
        };
        words.render(panel, buffer);
    }
}
