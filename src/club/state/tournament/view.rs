//! Says how the tournament stands, for the lobby.

use crate::club::arena::ranked;
use crate::club::state::ClubState;
use crate::club::{Placing, TournamentStage, TournamentView};

impl ClubState {
    /// Whether any tournament has ended with a game played. Only the latest can be unplayed.
    pub fn has_past_tournaments(&self) -> bool {
        let is_latest_past =
            self.stage().is_none_or(TournamentStage::has_ended) && !self.is_tournament_unplayed();
        self.last_tournament.0 > u32::from(!is_latest_past)
    }

    pub(super) fn stage(&self) -> Option<TournamentStage> {
        let arena = self.arena.as_ref()?;
        let stage = if arena.is_open() {
            let seconds_left = arena.info.time_left.as_secs().max(1);
            TournamentStage::Open { minutes_left: seconds_left.div_ceil(60) }
        } else if !self.tournament_games().is_empty() {
            TournamentStage::LastGames
        } else if arena.info.is_cancelled {
            TournamentStage::Cancelled
        } else {
            TournamentStage::Over
        };
        Some(stage)
    }

    pub fn tournament_view(&self) -> Option<TournamentView> {
        let arena = self.arena.as_ref()?;
        let mut games = self.tournament_games();
        let mut entrants = Vec::new();
        for (&id, &entrant) in &arena.entrants {
            entrants.push((self.members.member(id).filter(|member| !member.is_banned), entrant));
        }
        entrants.extend(arena.removed_entrants.iter().map(|&entrant| (None, entrant)));

        let mut placings = Vec::new();
        for (rank, member, entrant) in ranked(entrants) {
            let id = member.map(|member| member.id);
            placings.push(Placing {
                rank,
                member: id,
                name: member.map(|member| member.name.clone()),
                rating: id.map(|id| self.members.rating(id, arena.info.terms.rules)),
                entrant,
                game: id.and_then(|id| games.remove(&id)),
            });
        }
        Some(TournamentView { terms: arena.info.terms, stage: self.stage()?, placings })
    }
}
