//! The Result screen, and the review within it.

use std::time::Duration;

use super::{App, Ending, Item, Screen, Stage, Step};
use crate::coach::Review;
use crate::play::Request;

/// So that a double tap on the last move cannot skip the result.
const DEAF_FOR: Duration = Duration::from_millis(300);

impl App {
    fn ending(&mut self) -> Option<&mut Ending> {
        match self.screen.beneath_help_mut() {
            Screen::Result(ending) => Some(ending),
            _ => None,
        }
    }

    pub(super) fn set_stage(&mut self, stage: Stage) {
        if let Some(ending) = self.ending() {
            ending.stage = stage;
        }
    }

    pub(super) fn show_result(&mut self) {
        let stage = Stage::Choices { selected: Item::PlayAgain };
        *self.screen.beneath_help_mut() =
            Screen::Result(Ending { since: self.now, stage, review: None });
    }

    pub(super) fn has_just_ended(&self) -> bool {
        matches!(&self.screen, Screen::Result(ending) if self.now < ending.since + DEAF_FOR)
    }

    pub(super) fn open_review(&mut self) {
        let record = self.series.record();
        let own_mark = record.only_seat_of(self.person()).map(|seat| record.mark_of(seat));
        let review = self.ending().and_then(|ending| ending.review.as_ref());
        let step = review.map_or(0, |review| review.opening_move(own_mark));
        self.set_stage(Stage::Review { step });
    }

    pub(super) fn take_review(&mut self, review: Review) {
        if let Some(ending) = self.ending() {
            ending.review = Some(review);
            self.open_review();
        }
    }

    pub(super) fn browse(&mut self, way: Step) {
        if let Some(Ending { stage: Stage::Review { step }, review: Some(review), .. }) =
            self.ending()
        {
            *step = match way {
                Step::Previous => step.saturating_sub(1),
                Step::Next => (*step + 1).min(review.moves.len().saturating_sub(1)),
            };
        }
    }

    /// Goes back to just before the move on show, so that it can be played differently.
    pub(super) fn play_on(&mut self) {
        if let Some(&mut Ending { stage: Stage::Review { step }, review: Some(_), .. }) =
            self.ending()
        {
            self.request(Request::Rewind(step));
        }
    }
}
