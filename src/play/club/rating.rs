//! A member's strength on one board, by Glicko-2. Each game is a rating period of its own.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use tictactoe::Rules;

use super::MemberId;
use crate::play::{Name, Scoreline, Seat};

/// A rating is provisional until its deviation falls below this.
const PROVISIONAL_FROM: f64 = 110.0;

/// A rating is written as `1662`, with `?` after it while it is provisional.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// The rated games. The member's own wins are those of the first seat.
    pub score: Scoreline,
}

/// Glicko-2 makes no NaN of ordinary numbers, and SQLite cannot store one.
impl Eq for Rating {}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 1500.0, deviation: 350.0, volatility: 0.06, score: Scoreline::default() }
    }
}

impl Rating {
    pub fn rounded(self) -> i64 {
        self.value.round() as i64
    }

    /// Returns the ratings of both seats after a game between them.
    pub(super) fn after_game([first, second]: [Self; 2], winner: Option<Seat>) -> [Self; 2] {
        let outcome = match winner {
            Some(Seat::First) => Outcomes::WIN,
            Some(Seat::Second) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let (new_first, new_second) =
            glicko2(&first.glicko(), &second.glicko(), &outcome, &Glicko2Config::new());
        [first.moved_to(new_first, winner), second.moved_to(new_second, winner.map(Seat::other))]
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }

    fn moved_to(self, new: Glicko2Rating, winner: Option<Seat>) -> Self {
        let mut score = self.score;
        score.count(winner);
        Self { value: new.rating, deviation: new.deviation, volatility: new.volatility, score }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doubt = if self.deviation >= PROVISIONAL_FROM { "?" } else { "" };
        f.pad(&format!("{}{doubt}", self.rounded()))
    }
}

/// What a game has done to a member's rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RatingChange {
    pub from: Rating,
    pub to: Rating,
}

/// One line of a club's standings: a member, on one board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranking {
    pub member: MemberId,
    pub name: Name,
    pub rules: Rules,
    pub rating: Rating,
}

impl Ranking {
    /// Puts the best first. Of equal ratings, the older member's comes first.
    pub fn sort(rankings: &mut [Self]) {
        rankings.sort_by(|one, other| {
            let by_rating = other.rating.value.total_cmp(&one.rating.value);
            by_rating.then(one.member.cmp(&other.member))
        });
    }
}
