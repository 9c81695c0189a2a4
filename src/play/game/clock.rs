//! A game's clock: the time that each player is given, and the time that each has left.
//!
//! A [`Clock`] is only the readings, so it can be stored. The [`Series`](crate::play::Series) knows
//! when it runs.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use tictactoe::Mark;

const MILLISECONDS_PER_MINUTE: f64 = 60_000.0;
const MOST_MINUTES: f64 = 600.0;
const LONGEST_INCREMENT: Duration = Duration::from_secs(600);

const HOW_TO_WRITE: &str = "a clock is minutes + seconds for each move, such as 3+2 or 0.5+0";
const MINUTES_OUT_OF_RANGE: &str = "a clock has more than 0 minutes, and at most 600";
const INCREMENT_OUT_OF_RANGE: &str = "a clock adds at most 600 seconds for each move";

/// The time that each player starts with, and the time that each of their moves adds. It is written
/// in minutes and seconds, as in `3+2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// The time controls that a list offers, the fastest first.
    pub const USUAL: [Self; 6] = [
        Self::in_seconds(30, 0),
        Self::in_seconds(60, 1),
        Self::in_seconds(3 * 60, 2),
        Self::in_seconds(5 * 60, 3),
        Self::in_seconds(10 * 60, 5),
        Self::in_seconds(15 * 60, 10),
    ];

    pub const fn in_seconds(initial: u64, increment: u64) -> Self {
        Self { initial: Duration::from_secs(initial), increment: Duration::from_secs(increment) }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.initial.as_millis() as f64 / MILLISECONDS_PER_MINUTE;
        write!(f, "{minutes}+{}", self.increment.as_secs())
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (minutes, seconds) = text.split_once('+').ok_or(HOW_TO_WRITE)?;
        let minutes: f64 = minutes.trim().parse().map_err(|_| HOW_TO_WRITE)?;
        let seconds: u64 = seconds.trim().parse().map_err(|_| HOW_TO_WRITE)?;

        let initial = Duration::from_millis((minutes * MILLISECONDS_PER_MINUTE).round() as u64);
        if initial.is_zero() || minutes > MOST_MINUTES {
            return Err(MINUTES_OUT_OF_RANGE);
        }
        let increment = Duration::from_secs(seconds);
        if increment > LONGEST_INCREMENT {
            return Err(INCREMENT_OUT_OF_RANGE);
        }
        Ok(Self { initial, increment })
    }
}

/// Both players' time, as it stood when the clock was last stopped or pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub x_left: Duration,
    pub o_left: Duration,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, x_left: control.initial, o_left: control.initial }
    }

    pub fn left(&self, mark: Mark) -> Duration {
        match mark {
            Mark::X => self.x_left,
            Mark::O => self.o_left,
        }
    }

    pub(in crate::play) fn charge(&mut self, mark: Mark, spent: Duration) {
        self.set_left(mark, self.left(mark).saturating_sub(spent));
    }

    pub(in crate::play) fn add_increment(&mut self, mark: Mark) {
        self.set_left(mark, self.left(mark).saturating_add(self.control.increment));
    }

    fn set_left(&mut self, mark: Mark, left: Duration) {
        match mark {
            Mark::X => self.x_left = left,
            Mark::O => self.o_left = left,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{HOW_TO_WRITE, INCREMENT_OUT_OF_RANGE, MINUTES_OUT_OF_RANGE, TimeControl};

    #[test]
    fn a_time_control_reads_back_as_it_is_written() {
        for text in ["3+2", "0.5+0", "0.02+1", "600+600"] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
        }
        assert_eq!(" .5 + 0 ".parse(), Ok(TimeControl::in_seconds(30, 0)));
    }

    #[test]
    fn a_wrong_time_control_is_refused_with_its_cause() {
        for text in ["", "3", "3+", "+2", "3+2+1", "3+0.5", "3+-1", "three+2"] {
            assert_eq!(text.parse::<TimeControl>(), Err(HOW_TO_WRITE), "{text}");
        }
        for text in ["0+5", "-1+0", "601+0", "inf+0", "nan+0", "1e300+0"] {
            assert_eq!(text.parse::<TimeControl>(), Err(MINUTES_OUT_OF_RANGE), "{text}");
        }
        assert_eq!("3+601".parse::<TimeControl>(), Err(INCREMENT_OUT_OF_RANGE));
    }
}
