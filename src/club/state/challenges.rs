//! How a challenge is sent, answered, withdrawn and left to lapse.

use super::ClubState;
use super::visitor_entry::VisitorId;
use crate::club::{
    Challenge, ChallengeDenial, ChallengeOutcome, ChallengePair, ChallengeStage, ChallengeTerms,
    Denial, MemberId, SlowGameId, TableId,
};
use crate::play::{Name, PlayAs, Player, Seat, Series, random_number};

/// One sweep ends no more challenges than this, so that it never holds the club's lock for long.
const MOST_ENDED_IN_A_SWEEP: usize = 100;

impl ClubState {
    /// Sends a challenge, and returns its recipient's name.
    pub fn send_challenge(
        &mut self,
        pair: ChallengePair,
        terms: ChallengeTerms,
    ) -> Result<Name, Denial> {
        let now = self.club_time();
        self.challenges.check_can_send(pair, &self.members, now)?;
        self.set_challenge(
            pair,
            Some(Challenge { terms, stage: ChallengeStage::Open, since: now }),
        );
        self.name_of(pair.to)
    }

    /// Ends a challenge, if it is open.
    pub fn end_challenge(
        &mut self,
        pair: ChallengePair,
        stage: ChallengeStage,
    ) -> Result<(), Denial> {
        let terms = self.terms_of_open_challenge(pair)?;
        self.set_challenge(pair, Some(Challenge { terms, stage, since: self.club_time() }));
        Ok(())
    }

    /// Begins a challenge's game, and returns the recipient's seat. Who is X is drawn by lot.
    pub fn accept_challenge(&mut self, pair: ChallengePair) -> Result<(TableId, Seat), Denial> {
        let terms = self.terms_of_open_challenge(pair)?;
        let seat = if random_number().is_multiple_of(2) { Seat::First } else { Seat::Second };
        let mut members = [pair.from; 2];
        members[seat] = pair.to;

        if terms.clock.is_none() {
            let id = self.begin_slow_game(members, terms.rules, terms.opening)?;
            self.end_challenge(pair, ChallengeStage::Unheard(ChallengeOutcome::Accepted(id)))?;
            return Ok((id, seat));
        }

        let sender = self.check_both_are_free(pair)?;
        let series = Series::new(terms.rules, [Player::OWNER, Player::JOINER], PlayAs::Alternate);
        let series = series.with_clock(terms.clock).with_opening(terms.opening);
        let id = self.open_table_for(members, series)?;
        self.close_tables_awaiting(sender);
        if let Some(entry) = self.tables.get_mut(&id) {
            entry.await_visitor(seat.other(), sender);
        }
        // The call to the table is all that the sender has to hear.
        self.set_challenge(pair, None);
        Ok((id, seat))
    }

    /// Notes that a sender has heard how their challenge ended.
    pub fn dismiss_challenge(&mut self, pair: ChallengePair) {
        let Some(challenge) = self.challenges.get(pair) else {
            return;
        };
        if let ChallengeStage::Unheard(outcome) = challenge.stage {
            let declined = Challenge { stage: ChallengeStage::Declined, ..challenge };
            self.set_challenge(pair, (outcome == ChallengeOutcome::Declined).then_some(declined));
        }
    }

    /// A member who has come to a game knows that the challenge which began it was accepted.
    pub fn dismiss_challenge_behind(&mut self, game: SlowGameId, member: MemberId) {
        let stage = ChallengeStage::Unheard(ChallengeOutcome::Accepted(game));
        let accepted = self.challenges.sent_by(member).find(|(_, sent)| sent.stage == stage);
        if let Some((pair, _)) = accepted {
            self.dismiss_challenge(pair);
        }
    }

    /// Deletes the challenges from and to a member who has been removed or banned.
    pub fn delete_challenges_of(&mut self, member: MemberId) {
        let theirs = self.challenges.sent_by(member).chain(self.challenges.sent_to(member));
        for (pair, _) in theirs.collect::<Vec<_>>() {
            self.set_challenge(pair, None);
        }
    }

    /// Lapses the open challenges that are due, and deletes those whose wait is over.
    pub fn sweep_challenges(&mut self) {
        for _ in 0..MOST_ENDED_IN_A_SWEEP {
            let next = self.challenges.next_due().filter(|&(due, _)| due <= self.club_time());
            let Some((_, pair)) = next else {
                return;
            };
            let lapsed = ChallengeStage::Unheard(ChallengeOutcome::Lapsed);
            if self.end_challenge(pair, lapsed).is_err() {
                self.set_challenge(pair, None);
            }
        }
    }

    fn terms_of_open_challenge(&self, pair: ChallengePair) -> Result<ChallengeTerms, Denial> {
        match self.challenges.get(pair) {
            Some(Challenge { terms, stage: ChallengeStage::Open, .. }) => Ok(terms),
            _ => Err(ChallengeDenial::NoSuchChallenge.into()),
        }
    }

    /// Checks that a pair can begin a live game now, and returns the sender's visit.
    fn check_both_are_free(&self, pair: ChallengePair) -> Result<VisitorId, Denial> {
        let name = self.name_of(pair.from)?;
        let denial = match self.visit_of(pair.from) {
            None => ChallengeDenial::Away(name),
            _ if self.is_in_tournament(pair.from) => ChallengeDenial::InTournament(name),
            _ if self.is_in_live_game(pair.from) => ChallengeDenial::InAGame(name),
            _ if self.is_in_tournament(pair.to) || self.is_in_live_game(pair.to) => {
                ChallengeDenial::YouAreBusy
            }
            Some(visit) => return Ok(visit),
        };
        Err(denial.into())
    }

    fn is_in_live_game(&self, member: MemberId) -> bool {
        self.ordinary_tables().any(|entry| {
            entry.members().contains(&Some(member))
                && entry.holder(Seat::Second).is_some()
                && !entry.last_reported.record.is_over()
        })
    }

    fn name_of(&self, member: MemberId) -> Result<Name, Denial> {
        Ok(self.members.member(member).ok_or(ChallengeDenial::NoSuchMember)?.name.clone())
    }

    fn visit_of(&self, member: MemberId) -> Option<VisitorId> {
        let (&id, _) = self.visitors.iter().find(|(_, visitor)| visitor.member == Some(member))?;
        Some(id)
    }

    /// Changes or deletes a challenge, queues that to be stored, and tells those who are here.
    fn set_challenge(&mut self, pair: ChallengePair, challenge: Option<Challenge>) {
        self.challenges.set(pair, challenge);
        let now = self.club_time();
        let unsaved = self.unsaved();
        unsaved.challenges.insert(pair, challenge);
        unsaved.club_time = Some(now);
        for member in [pair.from, pair.to] {
            if let Some(visit) = self.visit_of(member) {
                self.refresh_agenda(visit);
            }
        }
    }
}
