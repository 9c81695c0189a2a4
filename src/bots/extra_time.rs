//! How long a bot may take to start and to move.

use std::time::Duration;

const SHORTEST_DEFAULT_MARGIN: Duration = Duration::from_millis(100);
const LONGEST_DEFAULT_MARGIN: Duration = Duration::from_secs(1);
const DEFAULT_STARTUP: Duration = Duration::from_secs(10);

/// The time that a bot gets on top of its time to think.
#[derive(Debug, Clone, Copy, Default)]
pub struct ExtraTime {
    /// How late any answer may be, since a busy machine is not the bot's fault.
    pub margin: Duration,
    /// The time to start, which runs from the first request and ends with the first move.
    pub startup: Duration,
}

impl ExtraTime {
    /// Returns the defaults for a bot that has `think` for each move.
    pub fn default_for(think: Duration) -> Self {
        let margin = (think / 2).clamp(SHORTEST_DEFAULT_MARGIN, LONGEST_DEFAULT_MARGIN);
        Self { margin, startup: DEFAULT_STARTUP }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_margin_is_half_the_time_to_think_within_its_bounds() {
        for (think, margin) in [(0, 100), (100, 100), (600, 300), (2000, 1000), (60_000, 1000)] {
            let extra_time = ExtraTime::default_for(Duration::from_millis(think));
            assert_eq!(extra_time.margin, Duration::from_millis(margin));
        }
    }
}
