//! A member's strength on one board, by Glicko-2. Each game is a rating period of its own, and so
//! is each stretch of four days, in which the rating only grows less certain.

use std::fmt;

use chrono::{DateTime, TimeDelta, Utc};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use tictactoe::Rules;

use crate::club::MemberId;
use crate::play::{BySeat, Name, Scoreline, Seat};

/// A rating is provisional until its deviation falls below this.
const PROVISIONAL_FROM: f64 = 110.0;
/// A newcomer has this deviation, and no absence makes a rating less certain than theirs.
const GREATEST_DEVIATION: f64 = 350.0;
/// Without a cap, a run of thrown games would make every later result count for too much.
const GREATEST_VOLATILITY: f64 = 0.1;
/// With periods of this length, a settled rating is provisional again after about a year.
const RATING_PERIOD: TimeDelta = TimeDelta::days(4);
/// Glicko-2 states volatility on its own scale, on which this many rating points are 1.
const POINTS_PER_UNIT: f64 = 173.7178;

/// A rating is written as `1662`, with `?` after it while it is provisional.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// When the deviation was last updated for the member's inactivity.
    pub as_of: DateTime<Utc>,
    /// The rated games. The member's own wins are those of the first seat.
    pub score: Scoreline,
}

/// No field is ever NaN: Glicko-2 produces none from finite input, and SQLite cannot store one.
impl Eq for Rating {}

impl Default for Rating {
    fn default() -> Self {
        Self {
            value: 1500.0,
            deviation: GREATEST_DEVIATION,
            volatility: 0.06,
            as_of: DateTime::UNIX_EPOCH,
            score: Scoreline::default(),
        }
    }
}

impl Rating {
    pub fn rounded(self) -> i64 {
        self.value.round() as i64
    }

    /// Returns the rating as it stands at `now`, if no game has been played since.
    pub fn aged(self, now: DateTime<Utc>) -> Self {
        let as_of = self.as_of.max(now);
        let periods = (as_of - self.as_of).as_seconds_f64() / RATING_PERIOD.as_seconds_f64();
        let volatility = self.volatility.min(GREATEST_VOLATILITY);
        let variance = self.deviation.powi(2) + periods * (volatility * POINTS_PER_UNIT).powi(2);
        Self { deviation: variance.sqrt().min(GREATEST_DEVIATION), volatility, as_of, ..self }
    }

    /// Returns the ratings of both seats after a game between them, which ended at `now`.
    pub fn after_game(
        before: BySeat<Self>,
        winner: Option<Seat>,
        now: DateTime<Utc>,
    ) -> BySeat<Self> {
        let [first, second] = before.map(|rating| rating.aged(now));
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
        let volatility = new.volatility.min(GREATEST_VOLATILITY);
        Self { value: new.rating, deviation: new.deviation, volatility, as_of: self.as_of, score }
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

#[cfg(test)]
mod tests {
    use chrono::{DateTime, TimeDelta};

    use super::{GREATEST_VOLATILITY, Rating, Seat};

    fn settled() -> Rating {
        Rating { deviation: 60.0, ..Rating::default() }
    }

    fn after_days(rating: Rating, days: i64) -> Rating {
        rating.aged(DateTime::UNIX_EPOCH + TimeDelta::days(days))
    }

    #[test]
    fn absence_makes_a_rating_less_certain_but_never_less_than_a_newcomers() {
        let deviations = [0, 365, 36_500].map(|days| after_days(settled(), days).deviation.round());
        assert_eq!(deviations, [60.0, 116.0, 350.0]);
        assert_eq!(after_days(settled(), 365).to_string(), "1500?");
    }

    #[test]
    fn ageing_in_steps_comes_to_the_same_and_a_clock_that_is_set_back_does_nothing() {
        let at_once = after_days(settled(), 300);
        let in_steps = after_days(after_days(settled(), 100), 300);
        assert!((at_once.deviation - in_steps.deviation).abs() < 1e-9);
        assert_eq!(after_days(at_once, 5), at_once);
    }

    #[test]
    fn an_upset_raises_the_volatility_but_not_past_its_cap() {
        let after_upset = |volatility| {
            let favourite = Rating { value: 2500.0, volatility, ..settled() };
            let ratings = [favourite, settled()];
            Rating::after_game(ratings, Some(Seat::Second), DateTime::UNIX_EPOCH)[0].volatility
        };
        assert!(after_upset(0.06) > 0.06);
        assert_eq!(after_upset(GREATEST_VOLATILITY), GREATEST_VOLATILITY);
    }
}
