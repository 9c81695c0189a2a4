//! Draws the Playing screen.

mod coaching;
mod column;
mod opening;
mod pause;
mod stacked;
mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::Square;

use crate::app::screens::playing::{Mode, Playing};
use crate::app::{Invitation, Target};
use crate::play::Presence;
use crate::ui::geometry::Geometry;
use crate::ui::layout::{GameLayout, Words};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Board, Header, InvitationCard, Notes, WaitingCard};
use pause::PauseScreen;

/// A game in play, or what replaces it: the pause, or the wait for the other player.
pub struct PlayingScreen<'a> {
    pub playing: &'a Playing,
    pub assignment: Option<Assignment>,
    pub view: View<'a>,
}

/// What a puzzle or a lesson asks of the player.
#[derive(Default)]
pub struct Assignment {
    pub title: Phrase,
    /// The task in a few words, which take the place of the turn.
    pub task: Phrase,
    pub explanation: Option<Phrase>,
    pub help: Option<Phrase>,
    pub highlighted: Vec<Square>,
}

impl StatefulWidget for PlayingScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let model = view.model;
        if let Mode::Paused(choices) = &self.playing.mode {
            PauseScreen { choices, view }.render(area, buffer, targets);
            return;
        }

        let layout = GameLayout::plan(model.table.series.game().rules(), area);
        if let Some(invitation) = self.invitation_in_place_of_board(layout.as_ref()) {
            InvitationCard { invitation, view }.render(area, buffer, targets);
        } else if let Some(seating) = model.table.seating()
            && model.table.opponents_presence() == Presence::Awaited
        {
            WaitingCard { seating, view }.render(area, buffer);
        } else if let Some(choice) = &self.playing.side_choice {
            opening::dialog(choice, self.playing, view).render(area, buffer, targets);
        } else if let Some(layout) = layout {
            Header::new(&layout, view).render(layout.header, buffer);
            self.render_board(layout.board, buffer, targets);
            match layout.words {
                Words::Column(column) => self.render_column(column, buffer, targets),
                Words::Stacked(stack) => {
                    self.render_stacked(stack, layout.board.area(), buffer, targets);
                }
            }
        }
    }
}

impl<'a> PlayingScreen<'a> {
    /// Returns a host's invitation if it has to take the whole window. That is so before the friend
    /// has come, and while they are away if the header has no room for the `ssh` line.
    fn invitation_in_place_of_board(&self, layout: Option<&GameLayout>) -> Option<&'a Invitation> {
        let model = self.view.model;
        // A running clock and a win to claim both matter more than the friend's `ssh` line.
        let is_urgent =
            model.table.series.mark_on_the_clock().is_some() || model.table.series.can_be_claimed();
        if is_urgent || !matches!(self.playing.mode, Mode::Board) {
            return None;
        }

        let fits_header = layout.is_some_and(|layout| {
            Header::new(layout, self.view).invitation(layout.header).is_some()
        });
        if fits_header && model.table.opponents_presence() != Presence::Awaited {
            return None;
        }
        model.table.open_invitation()
    }

    fn render_board(&self, geometry: Geometry, buffer: &mut Buffer, targets: &mut Targets) {
        let model = self.view.model;
        let game = model.table.series.game();
        let mut board = Board::new(game, geometry, self.view.theme);

        if let Some(values) = self.playing.values() {
            board.notes = Some(Notes { mover: values.mover, squares: values.shown() });
        }
        if let Some(assignment) = &self.assignment {
            board.highlighted = &assignment.highlighted;
            // O's task may be to force a foul, so here O is shown the forbidden points too.
            board.forbidden =
                game.rules().squares().filter(|&square| game.foul_at(square).is_some()).collect();
        }
        if let Some(tip) = self.playing.tip() {
            board.highlighted = &tip.about;
        }
        if model.table.is_my_turn() {
            board.mark_in_hand = game.to_move();
        }
        if !model.table.is_watching() {
            board.cursor = Some(model.table.cursor);
            for square in game.rules().squares() {
                targets.add(geometry.wide_cell(square), Target::Square(square));
            }
        }

        board.render(geometry.area(), buffer);
        targets.cursor = geometry.centre(model.table.cursor);
    }

    fn is_typing(&self) -> bool {
        matches!(self.playing.mode, Mode::Typing(_))
    }
}
