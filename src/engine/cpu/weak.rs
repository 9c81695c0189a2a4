//! Easy and Medium on every board but the classic one. Both make a shallow search with a
//! hand-written evaluation function, and add random noise to each move's eval so that they err as a
//! person does.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt};

use crate::Square;
use crate::engine::search::{Position, SearchLimits, SearchSettings, SearchTask, TimedSearch};

pub(super) const MEDIUM: SearchSettings = SearchSettings { plies: 2, vcf_length: 1, noise: 60 };
const EASY: SearchSettings = SearchSettings { plies: 1, vcf_length: 0, noise: 260 };
/// In a *lapse*, the noise outweighs every eval except an immediate win.
const EASY_LAPSE: SearchSettings = SearchSettings { noise: 10_000, ..EASY };

/// Returns Easy's settings for one move. One move in three is a lapse.
pub(super) fn easy_settings(rng: &mut impl Rng) -> SearchSettings {
    if rng.random_ratio(1, 3) { EASY_LAPSE } else { EASY }
}

/// The shallow, noisy search that chooses a move for Easy or Medium.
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
