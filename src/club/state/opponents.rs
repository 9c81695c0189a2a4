//! Finds the members whom a member may want to challenge.

use super::ClubState;
use crate::club::members::name_index::search_keys;
use crate::club::{Candidate, Candidates, MemberId, NamePrefix};

/// A visitor is sent no more members than this. Typing more of a name finds the others.
const MOST_CANDIDATES: usize = 100;

impl ClubState {
    pub fn find_opponents(&self, seeker: MemberId, prefix: NamePrefix) -> Candidates {
        let prefix = prefix.to_string();
        let visitors = self.visitors.values().filter(|visitor| {
            search_keys(&visitor.name).iter().any(|key| key.starts_with(&prefix))
        });
        let here = visitors.filter_map(|visitor| Some((visitor.member?, true)));
        let everyone = self.members.by_name.matching(&prefix).map(|id| (id, false));

        let mut found = Candidates::default();
        for (id, is_here) in here.chain(everyone) {
            let is_listed = found.members.iter().any(|candidate| candidate.id == id);
            if id == seeker || is_listed || self.members.is_banned(id) {
                continue;
            }
            if found.members.len() == MOST_CANDIDATES {
                found.has_more = true;
                break;
            }
            if let Some(member) = self.members.member(id) {
                let name = member.name.clone();
                let ratings = self.members.ratings(id).to_vec();
                found.members.push(Candidate { id, name, is_here, ratings });
            }
        }
        found.members.sort_by_cached_key(|member| (!member.is_here, search_keys(&member.name)));
        found
    }
}
