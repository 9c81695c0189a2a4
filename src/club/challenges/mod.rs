//! A club's challenges, indexed so that nothing has to look through them all, and the limits that
//! keep anyone from being flooded.

pub mod challenge;

use std::collections::{BTreeMap, BTreeSet};

use super::{ClubTime, MemberId, Members};
use challenge::{Challenge, ChallengeDenial, ChallengePair, ChallengeStage, MOST_CHALLENGES};

const FIRST_ID: MemberId = MemberId(i64::MIN);
const LAST_ID: MemberId = MemberId(i64::MAX);

#[derive(Default)]
pub struct Challenges {
    by_sender: BTreeMap<ChallengePair, Challenge>,
    /// Each entry is a recipient, and then a sender.
    by_recipient: BTreeSet<(MemberId, MemberId)>,
    by_due: BTreeSet<(ClubTime, ChallengePair)>,
}

impl Challenges {
    pub fn get(&self, pair: ChallengePair) -> Option<Challenge> {
        self.by_sender.get(&pair).copied()
    }

    /// Adds or replaces a pair's challenge or, given none, deletes it.
    pub fn set(&mut self, pair: ChallengePair, challenge: Option<Challenge>) {
        self.by_recipient.remove(&(pair.to, pair.from));
        if let Some(due) = self.by_sender.remove(&pair).and_then(Challenge::due) {
            self.by_due.remove(&(due, pair));
        }
        if let Some(challenge) = challenge {
            self.by_sender.insert(pair, challenge);
            self.by_recipient.insert((pair.to, pair.from));
            self.by_due.extend(challenge.due().map(|due| (due, pair)));
        }
    }

    pub fn sent_by(&self, from: MemberId) -> impl Iterator<Item = (ChallengePair, Challenge)> {
        let pairs = ChallengePair { from, to: FIRST_ID }..=ChallengePair { from, to: LAST_ID };
        self.by_sender.range(pairs).map(|(&pair, &challenge)| (pair, challenge))
    }

    pub fn sent_to(&self, to: MemberId) -> impl Iterator<Item = (ChallengePair, Challenge)> {
        let entries = self.by_recipient.range((to, FIRST_ID)..=(to, LAST_ID));
        let pairs = entries.map(|&(to, from)| ChallengePair { from, to });
        pairs.map(|pair| (pair, self.by_sender[&pair]))
    }

    /// Returns the challenge that is due first, and when it is.
    pub fn next_due(&self) -> Option<(ClubTime, ChallengePair)> {
        self.by_due.first().copied()
    }

    /// Checks that a challenge may be sent. To its recipient, members who share a key count as one
    /// sender, because one person can make any number of them.
    pub(super) fn check_can_send(
        &self,
        pair: ChallengePair,
        members: &Members,
        now: ClubTime,
    ) -> Result<(), ChallengeDenial> {
        let ChallengePair { from, to } = pair;
        let recipient = members.member(to).filter(|_| to != from && !members.is_banned(to));
        let name = recipient.ok_or(ChallengeDenial::NoSuchMember)?.name.clone();

        let reverse = self.get(ChallengePair { from: to, to: from });
        if reverse.is_some_and(|challenge| challenge.stage == ChallengeStage::Open) {
            return Err(ChallengeDenial::AlreadyReceived(name));
        }
        for (earlier, challenge) in self.sent_to(to) {
            if earlier != pair && !members.share_a_key([earlier.from, from]) {
                continue;
            }
            if let Some(wait) = challenge.wait_left(now) {
                let minutes = wait.as_secs().div_ceil(60).max(1);
                return Err(ChallengeDenial::TooSoon { name, minutes });
            }
            match challenge.stage {
                ChallengeStage::Open if earlier == pair => {
                    return Err(ChallengeDenial::AlreadySent(name));
                }
                ChallengeStage::Open => return Err(ChallengeDenial::SentWithSameKey(name)),
                _ => {}
            }
        }

        if is_at_limit(self.sent_by(from)) {
            return Err(ChallengeDenial::TooManySent);
        }
        if is_at_limit(self.sent_to(to)) {
            return Err(ChallengeDenial::TooManyReceived(name));
        }
        Ok(())
    }
}

fn is_at_limit(challenges: impl Iterator<Item = (ChallengePair, Challenge)>) -> bool {
    challenges.filter(|(_, challenge)| challenge.counts_towards_limit()).count() >= MOST_CHALLENGES
}
