//! A [`Call`] is something at the club that wants the player. It shows beside the key bar on every
//! screen, and takes none of that screen's keys: the player answers it when they choose.
//!
//! Only one call shows at a time, so no number of challenges can bury the screen in notices.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::club::{Agenda, ChallengeStatus, ChallengeView, KeptTable, SlowGameId, TableId};
use crate::play::Name;

/// The bell rings for a challenge no more often than this.
const TIME_BETWEEN_BELLS: Duration = Duration::from_secs(5 * 60);
/// A player who is still pressing keys this long after a challenge came has seen it.
const TIME_TO_NOTICE: Duration = Duration::from_secs(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call<'a> {
    /// This opponent has sat down, and waits for the player.
    ToTable(TableId, &'a Name),
    /// This member has joined the player's table, and so begun a slow game.
    ToSlowGame(SlowGameId, &'a Name),
    /// The player has been challenged, or their own challenge has ended.
    Challenge(&'a ChallengeView),
}

/// The player's agenda, from which the calls follow.
#[derive(Debug, Default)]
pub struct Calls {
    pub agenda: Arc<Agenda>,
    /// The agenda as the lobby last showed it. Its challenges call no more.
    seen: Arc<Agenda>,
    /// When the latest news of a challenge came, until the player has had time to notice it.
    fresh_since: Option<Instant>,
    rang_for_challenge_at: Option<Instant>,
}

impl Calls {
    /// Takes a new agenda, and returns whether it calls for the bell.
    pub fn receive(&mut self, agenda: Arc<Agenda>, now: Instant) -> bool {
        let call = call_to_table(&agenda);
        let mut rings = call.is_some() && call != call_to_table(&self.agenda);

        for challenge in news_of_challenges(&agenda, &self.agenda) {
            self.fresh_since = Some(now);
            if challenge.status != ChallengeStatus::Received {
                rings = true;
            } else if self.rang_for_challenge_at.is_none_or(|at| now >= at + TIME_BETWEEN_BELLS) {
                self.rang_for_challenge_at = Some(now);
                rings = true;
            }
        }
        self.agenda = agenda;
        // A challenge that has gone may be sent again, and is then news.
        Arc::make_mut(&mut self.seen).challenges.retain(|seen| is_in(&self.agenda, seen));
        rings
    }

    pub fn note_key(&mut self, now: Instant) {
        self.fresh_since.take_if(|since| now >= *since + TIME_TO_NOTICE);
    }

    pub fn note_lobby_shown(&mut self) {
        self.seen = self.agenda.clone();
    }

    /// Returns the challenges whose ending the lobby has shown.
    pub fn seen_endings(&self) -> impl Iterator<Item = &ChallengeView> {
        self.seen.challenges.iter().filter(|it| matches!(it.status, ChallengeStatus::Ended(_)))
    }

    /// Returns the most pressing call. A challenge that the player has noticed and left gives the
    /// key bar its room back, and shows only on the menu.
    pub fn current(&self, is_on_menu: bool) -> Option<Call<'_>> {
        let challenge = news_of_challenges(&self.agenda, &self.seen).next();
        let shown = challenge.filter(|_| is_on_menu || self.fresh_since.is_some());
        call_to_table(&self.agenda).or(shown.map(Call::Challenge))
    }
}

fn call_to_table(agenda: &Agenda) -> Option<Call<'_>> {
    if let Some(KeptTable { id, opponent: Some(name) }) = &agenda.table {
        return Some(Call::ToTable(*id, name));
    }
    agenda.joined_game.as_ref().map(|(id, name)| Call::ToSlowGame(*id, name))
}

/// Returns what others have done about challenges since `earlier`, the latest first.
fn news_of_challenges<'a>(
    agenda: &'a Agenda,
    earlier: &Agenda,
) -> impl Iterator<Item = &'a ChallengeView> {
    let by_others = agenda.challenges.iter().filter(|it| it.status != ChallengeStatus::Sent);
    by_others.filter(|challenge| !is_in(earlier, challenge))
}

fn is_in(agenda: &Agenda, challenge: &ChallengeView) -> bool {
    agenda.challenges.iter().any(|other| other.is_same_as(challenge))
}
