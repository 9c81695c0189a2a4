//! Easy and Medium on every board but the classic one. Both make a shallow search with hand-set
//! estimates, and add noise to each move's worth so that they err as a person does.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt};

use crate::Square;
use crate::engine::search::{Position, SearchLimits, SearchSettings, SearchTask, TimedSearch};

pub(super) const MEDIUM: SearchSettings = SearchSettings { plies: 2, vcf_length: 1, noise: 60 };
const EASY: SearchSettings = SearchSettings { plies: 1, vcf_length: 0, noise: 260 };
/// The noise of a lapse drowns everything but a win on the spot.
const EASY_LAPSE: SearchSettings = SearchSettings { noise: 10_000, ..EASY };

/// Returns Easy's effort for one move. One move in three is a lapse.
pub(super) fn easy_settings(rng: &mut impl Rng) -> SearchSettings {
    if rng.random_ratio(1, 3) { EASY_LAPSE } else { EASY }
}

/// The search for a move with limited effort.
pub(super) struct WeakMove<'a> {
    pub settings: SearchSettings,
    pub limits: &'a SearchLimits,
    pub rng: Xoshiro256PlusPlus,
}

impl SearchTask for WeakMove<'_> {
    type Output = Option<Square>;
    const USES_NET: bool = false;

    fn run(mut self, mut position: impl Position) -> Option<Square> {
        let moves = position.legal_moves();
        let limits = self.limits.remaining();
        let mv = TimedSearch::choose(&mut position, self.settings, &moves, limits, &mut self.rng)?;
        Some(position.square(mv))
    }
}
