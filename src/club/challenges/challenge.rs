//! A challenge is one member's offer of a game to another, who need not be here.

use std::time::Duration;

use derive_more::Display;
use tictactoe::Rules;

use crate::club::{ClubTime, MemberId, NamePrefix, SlowGameId};
use crate::play::{Name, Opening, TimeControl};

/// A challenge that has had no answer for this long lapses.
pub const TIME_TO_ANSWER: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const WAIT_AFTER_DECLINE: Duration = Duration::from_secs(60 * 60);
const WAIT_AFTER_WITHDRAWAL: Duration = Duration::from_secs(10 * 60);
/// A member may have this many challenges out, and be sent this many. A withdrawn one counts until
/// its wait is over, so withdrawing is no way to send more.
pub const MOST_CHALLENGES: usize = 10;

/// Identifies a challenge, since a member has at most one to each other member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChallengePair {
    pub from: MemberId,
    pub to: MemberId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChallengeTerms {
    pub rules: Rules,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
}

/// A challenge that has ended is kept until its sender has heard so, and may challenge again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub terms: ChallengeTerms,
    pub stage: ChallengeStage,
    /// When the stage began.
    pub since: ClubTime,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChallengeStage {
    Open,
    /// The sender has yet to hear this outcome.
    Unheard(ChallengeOutcome),
    /// The sender has heard that it was declined.
    Declined,
    Withdrawn,
}

/// How a challenge has ended, other than by its sender's own act.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChallengeOutcome {
    Accepted(SlowGameId),
    Declined,
    Lapsed,
}

impl Challenge {
    /// Returns when an open challenge lapses, or when one that has ended is deleted.
    pub(in crate::club) fn due(self) -> Option<ClubTime> {
        let time = match self.stage {
            ChallengeStage::Open => TIME_TO_ANSWER,
            ChallengeStage::Unheard(_) => return None,
            ChallengeStage::Declined => WAIT_AFTER_DECLINE,
            ChallengeStage::Withdrawn => WAIT_AFTER_WITHDRAWAL,
        };
        Some(ClubTime(self.since.0.saturating_add(time)))
    }

    /// Returns how much longer the sender has to wait, after a decline or a withdrawal.
    pub(super) fn wait_left(self, now: ClubTime) -> Option<Duration> {
        let wait = match self.stage {
            ChallengeStage::Declined | ChallengeStage::Unheard(ChallengeOutcome::Declined) => {
                WAIT_AFTER_DECLINE
            }
            ChallengeStage::Withdrawn => WAIT_AFTER_WITHDRAWAL,
            ChallengeStage::Open | ChallengeStage::Unheard(_) => return None,
        };
        Some(wait.saturating_sub(now.0.saturating_sub(self.since.0))).filter(|left| !left.is_zero())
    }

    pub(super) fn counts_towards_limit(self) -> bool {
        matches!(self.stage, ChallengeStage::Open | ChallengeStage::Withdrawn)
    }
}

/// What a member can ask about challenges. Each names the other member.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChallengeRequest {
    /// Lists some of the members who can be challenged.
    Find(NamePrefix),
    Send(MemberId, ChallengeTerms),
    Withdraw(MemberId),
    Decline(MemberId),
    /// Says that the sender has heard how their challenge ended.
    Dismiss(MemberId),
}

/// Why a challenge cannot be sent or accepted, in words for the member.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
pub enum ChallengeDenial {
    #[display("Challenges are for members")]
    NotAMember,
    #[display("That member cannot be challenged")]
    NoSuchMember,
    #[display("That challenge is no longer open")]
    NoSuchChallenge,
    #[display("Challenged already: {_0} has yet to answer")]
    AlreadySent(Name),
    #[display("Not sent: {_0} has a challenge from someone with your SSH key")]
    SentWithSameKey(Name),
    #[display("Answer first: {_0} has challenged you")]
    AlreadyReceived(Name),
    #[display("Too soon: you can challenge {name} again in {minutes} min")]
    TooSoon { name: Name, minutes: u64 },
    #[display("Too many: you have {MOST_CHALLENGES} challenges open or just withdrawn")]
    TooManySent,
    #[display("Not sent: {_0} has too many challenges to answer")]
    TooManyReceived(Name),
    #[display("{_0} is away: a game with a clock needs you both here")]
    Away(Name),
    #[display("{_0} is busy: they are in a game, so accept when it is over")]
    InAGame(Name),
    #[display("{_0} is busy: they are in the tournament, so accept later")]
    InTournament(Name),
    #[display("You are busy: a game with a clock has to wait for your game or tournament")]
    YouAreBusy,
}
