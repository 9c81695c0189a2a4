//! The rules of an arena tournament: its points, its ranking, and who is paired with whom.
//!
//! An arena has no rounds. It runs for a set time, and pairs its players as they come free.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};
use tictactoe::Rules;

use super::MemberId;
use crate::play::{BySeat, Opening, Scoreline, Seat, TimeControl, TournamentNumber};

const POINTS_FOR_A_WIN: u64 = 2;
const POINTS_FOR_A_DRAW: u64 = 1;

/// What whoever starts a tournament chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TournamentTerms {
    pub rules: Rules,
    pub opening: Opening,
    pub clock: TimeControl,
    pub length: Duration,
}

/// All that is stored of a tournament, but for its entrants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TournamentInfo {
    pub number: TournamentNumber,
    /// When it began. That is unknown for one from before tournaments were kept.
    pub began: Option<DateTime<Utc>>,
    pub terms: TournamentTerms,
    /// No new game starts once this has run out.
    pub time_left: Duration,
    /// Whether the operator ended it early, in which case nobody wins it.
    pub is_cancelled: bool,
}

/// A member who has joined the tournament at some time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Entrant {
    /// The entrant's own wins are those of the first seat.
    pub score: Scoreline,
    /// Whether they are taking part now. One who has left keeps their points.
    pub is_in: bool,
    pub games_as_x: u32,
    pub last_opponent: Option<MemberId>,
}

impl Entrant {
    pub fn points(self) -> u64 {
        POINTS_FOR_A_WIN * self.score.wins(Seat::First) + POINTS_FOR_A_DRAW * self.score.draws()
    }

    fn has_played(self) -> bool {
        self.score.games() > 0
    }

    /// Returns what entrants are ranked by: points, then wins, then having lost fewer games.
    fn ranking_key(self) -> (u64, u64, Reverse<u64>) {
        (self.points(), self.score.wins(Seat::First), Reverse(self.score.wins(Seat::Second)))
    }

    /// Returns how many more of their games they have played as X than as O.
    fn lead_in_x(self) -> i64 {
        2 * i64::from(self.games_as_x) - self.score.games() as i64
    }
}

/// Sorts entrants from the best, and gives each a rank. Those who are tied share one.
///
/// One who has been removed or banned is `None`. They keep their place if they have played.
pub fn ranked<T>(mut entrants: Vec<(Option<T>, Entrant)>) -> Vec<(usize, Option<T>, Entrant)> {
    entrants.retain(|(who, entrant)| who.is_some() || entrant.has_played());
    entrants.sort_by_key(|(_, entrant)| Reverse(entrant.ranking_key()));
    let mut rows: Vec<(usize, Option<T>, Entrant)> = Vec::new();
    for (who, entrant) in entrants {
        let rank = match rows.last() {
            Some(&(rank, _, above)) if above.ranking_key() == entrant.ranking_key() => rank,
            _ => rows.len() + 1,
        };
        rows.push((rank, who, entrant));
    }
    rows
}

#[derive(Debug, Clone)]
pub struct Arena {
    pub info: TournamentInfo,
    pub entrants: BTreeMap<MemberId, Entrant>,
    /// The entries of members who have been removed. They stay, so that the others keep their
    /// ranks.
    pub removed_entrants: Vec<Entrant>,
    /// Time is measured between calls of [`Club::sweep`](super::Club::sweep), so none passes while
    /// the server is down.
    last_sweep: Option<Instant>,
    /// When a sweep first found the tournament unplayed, with no entrant at the club.
    pub(super) deserted_since: Option<Instant>,
}

impl Arena {
    pub fn new(info: TournamentInfo) -> Self {
        Self {
            info,
            entrants: BTreeMap::new(),
            removed_entrants: Vec::new(),
            last_sweep: None,
            deserted_since: None,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.info.time_left.is_zero()
    }

    pub(super) fn run_until(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.last_sweep.unwrap_or(now));
        self.info.time_left = self.info.time_left.saturating_sub(passed);
        self.last_sweep = Some(now);
    }

    pub(super) fn entrant(&self, member: MemberId) -> Entrant {
        self.entrants.get(&member).copied().unwrap_or_default()
    }

    /// Whether a game has been scored, even between members who have been removed since.
    pub(super) fn has_results(&self) -> bool {
        self.entrants.values().chain(&self.removed_entrants).any(|entrant| entrant.has_played())
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        self.removed_entrants.extend(self.entrants.remove(&member));
    }

    /// Scores a game. X had the first seat.
    pub(super) fn count(&mut self, members: BySeat<MemberId>, winner: Option<Seat>) {
        let [x, o] = members;
        if let Some(entrant) = self.entrants.get_mut(&x) {
            entrant.score.count(winner);
            entrant.games_as_x += 1;
            entrant.last_opponent = Some(o);
        }
        if let Some(entrant) = self.entrants.get_mut(&o) {
            entrant.score.count(winner.map(Seat::other));
            entrant.last_opponent = Some(x);
        }
    }

    /// Pairs the entrants who are `free`, and returns each pair with X first.
    ///
    /// They choose in the order given, and each takes whoever is nearest in points. Nobody meets
    /// their last opponent again while any `others` are playing or resting.
    pub(super) fn pair(&self, free: &[MemberId], others: usize) -> Vec<[MemberId; 2]> {
        let allows_rematch = free.len() + others == Seat::BOTH.len();
        let mut waiting = free.to_vec();
        let mut pairs = Vec::new();
        while !waiting.is_empty() {
            let chooser = waiting.remove(0);
            let points = self.entrant(chooser).points();
            let candidates = waiting.iter().copied();
            let allowed =
                candidates.filter(|&other| allows_rematch || !self.just_met(chooser, other));
            let nearest =
                allowed.min_by_key(|&other| self.entrant(other).points().abs_diff(points));
            if let Some(opponent) = nearest {
                waiting.retain(|&other| other != opponent);
                pairs.push(self.with_x_first(chooser, opponent));
            }
        }
        pairs
    }

    /// Whether each was the other's last opponent. Checking only one of them could leave three
    /// players who all wait for each other.
    fn just_met(&self, one: MemberId, other: MemberId) -> bool {
        self.entrant(one).last_opponent == Some(other)
            && self.entrant(other).last_opponent == Some(one)
    }

    /// X moves first, which is an advantage, so X goes to whoever has had it less often.
    fn with_x_first(&self, one: MemberId, other: MemberId) -> BySeat<MemberId> {
        if self.entrant(one).lead_in_x() <= self.entrant(other).lead_in_x() {
            [one, other]
        } else {
            [other, one]
        }
    }
}
