//! The question about one open challenge: whether to accept it, or to withdraw it.

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Effect, Model};
use crate::club::{ChallengeRequest, ChallengeStatus, ChallengeView, ClubRequest};

#[derive(Debug)]
pub struct ChallengeChoice {
    pub challenge: ChallengeView,
    /// The row that leaves the challenge as it is has no request.
    pub items: Choices<Option<ClubRequest>>,
}

impl ChallengeChoice {
    pub fn new(challenge: ChallengeView) -> Self {
        let other = challenge.other;
        let ask = |request| Some(ClubRequest::Challenge(request));
        let items = match challenge.status {
            ChallengeStatus::Received => Choices::new(&[
                (Some(ClubRequest::AcceptChallenge(other)), "Accept"),
                (ask(ChallengeRequest::Decline(other)), "Decline"),
                (None, "Decide later"),
            ]),
            _ => Choices::new(&[
                (None, "Keep waiting"),
                (ask(ChallengeRequest::Withdraw(other)), "Withdraw"),
            ]),
        };
        Self { challenge, items }
    }
}

impl State for ChallengeChoice {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::Uncover;
        }
        let Some(request) = self.items.update(&message) else {
            return Transition::Stay;
        };
        model.effects.extend(request.map(Effect::Club));
        Transition::Uncover
    }
}
