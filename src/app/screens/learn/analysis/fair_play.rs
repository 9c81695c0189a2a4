//! The analysis board gives no help in a slow game that the player has going.
//!
//! A position is *barred* if it has all the marks of such a game. It then has no lines and no tip,
//! and cannot be played on. A game that reaches such a position has no review.

use tictactoe::Game;

use super::AnalysisBoard;
use super::game_review::GameReview;
use crate::app::Model;
use crate::play::Seat;

pub const WHY_NO_HELP: &str = "The coach is off: this matches a game that you are still playing";

impl AnalysisBoard {
    /// Whether any help is being withheld, so that the screen has to say why.
    pub fn is_help_withheld(&self) -> bool {
        self.is_position_barred || self.withheld_review.is_some()
    }

    /// Withholds help or gives it back. Call this whenever the board or the slow games change.
    pub fn withhold_help(&mut self, model: &Model) {
        self.is_position_barred = is_barred(&self.explorer.position, model);

        let study = &self.explorer.study;
        if is_barred(&study.imported.game, model) {
            self.withheld_review = self.review.take().or(self.withheld_review.take());
        } else if let Some(withheld) = self.withheld_review.take() {
            // The study may have been edited meanwhile, so the review begins anew.
            self.review = GameReview::new(study, withheld.player).map(Box::new);
        }
    }
}

fn is_barred(position: &Game, model: &Model) -> bool {
    let going = model.venue.slow_games().iter().filter(|game| game.is_going());
    going.map(|game| game.series.game()).any(|game| {
        game.rules() == position.rules()
            && game.moves().len() >= Seat::BOTH.len()
            && game.moves().iter().all(|&square| position.mark_at(square) == game.mark_at(square))
    })
}
