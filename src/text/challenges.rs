//! Words for a club's challenges.

use super::words::Wording;
use crate::club::{ChallengeOutcome, ChallengeStatus, ChallengeView};

/// Says who has challenged whom, or how that ended.
pub fn headline(challenge: &ChallengeView) -> Wording {
    let name = &challenge.name;
    let (long, short) = match challenge.status {
        ChallengeStatus::Received => (format!("{name} challenges you"), "From"),
        ChallengeStatus::Sent => (format!("You have challenged {name}"), "To"),
        ChallengeStatus::Ended(ChallengeOutcome::Accepted(_)) => {
            (format!("{name} has accepted"), "Accepted by")
        }
        ChallengeStatus::Ended(ChallengeOutcome::Declined) => {
            (format!("{name} has declined"), "Declined by")
        }
        ChallengeStatus::Ended(ChallengeOutcome::Lapsed) => {
            (format!("{name} never answered"), "No answer from")
        }
    };
    Wording::new(long, format!("{short} {name}"))
}

/// Says what accepting a challenge leads to.
pub fn about_game(has_clock: bool) -> Wording {
    if has_clock {
        Wording::new(
            "With a clock, you must both be here. X is drawn by lot",
            "Needs you both here",
        )
    } else {
        Wording::new("A slow game, at three days a move. X is drawn by lot", "X is drawn by lot")
    }
}
