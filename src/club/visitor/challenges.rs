//! A member's requests about challenges.

use crate::club::state::ClubState;
use crate::club::{
    ChallengeDenial, ChallengeOutcome, ChallengePair, ChallengeRequest, ChallengeStage, ClubNews,
    Denial, JoinedTable, MemberId, Visitor,
};

impl Visitor {
    pub(super) fn accept_challenge(
        &mut self,
        state: &mut ClubState,
        from: MemberId,
    ) -> Result<JoinedTable, Denial> {
        let to = self.member(state).or(Err(ChallengeDenial::NotAMember))?;
        let (id, seat) = state.accept_challenge(ChallengePair { from, to })?;
        self.sit(state, id, seat)
    }

    pub(super) fn handle_challenge_request(
        &self,
        state: &mut ClubState,
        request: ChallengeRequest,
    ) -> Result<Option<ClubNews>, Denial> {
        let me = self.member(state).or(Err(ChallengeDenial::NotAMember))?;
        let mine_to = |to| ChallengePair { from: me, to };
        match request {
            ChallengeRequest::Find(prefix) => {
                return Ok(Some(ClubNews::Candidates(state.find_opponents(me, prefix))));
            }
            ChallengeRequest::Send(to, terms) => {
                let name = state.send_challenge(mine_to(to), terms)?;
                return Ok(Some(ClubNews::ChallengeSent(name)));
            }
            ChallengeRequest::Withdraw(to) => {
                state.end_challenge(mine_to(to), ChallengeStage::Withdrawn)?;
            }
            ChallengeRequest::Decline(from) => {
                let declined = ChallengeStage::Unheard(ChallengeOutcome::Declined);
                state.end_challenge(ChallengePair { from, to: me }, declined)?;
            }
            ChallengeRequest::Dismiss(to) => state.dismiss_challenge(mine_to(to)),
        }
        Ok(None)
    }
}
