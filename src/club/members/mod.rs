//! A club's members, with their ratings and their documents. All of it is in memory, so that nobody
//! who logs in waits for the disk.

pub mod member;
pub mod rating;

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use tictactoe::Rules;

use super::{Code, LoginMethod, Member, MemberId, Ranking, Rating};
use crate::play::{BySeat, Name};

#[derive(Default)]
pub struct Members {
    entries: HashMap<MemberId, Entry>,
    /// Each member is indexed under both [skeletons](Name::skeletons) of their name.
    by_skeleton: HashMap<String, Vec<MemberId>>,
    by_key: HashMap<String, Vec<MemberId>>,
    by_code: HashMap<Code, MemberId>,
    /// The highest id that has been given out.
    last_id: i64,
    /// The cached standings. A change clears the cache, and the next request fills it.
    standings: Option<Arc<[Ranking]>>,
}

struct Entry {
    member: Member,
    ratings: Vec<(Rules, Rating)>,
    /// The texts of the member's settings, ladder and the like, each with its name.
    documents: Vec<(String, String)>,
}

impl Members {
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Keeps this id, and all below it, from being given to a new member.
    pub fn reserve(&mut self, id: MemberId) {
        self.last_id = self.last_id.max(id.0);
    }

    pub(super) fn next_id(&self) -> MemberId {
        MemberId(self.last_id.saturating_add(1))
    }

    pub fn add(&mut self, member: Member) {
        let id = member.id;
        self.reserve(id);
        for skeleton in member.name.skeletons() {
            let namesakes = self.by_skeleton.entry(skeleton.clone()).or_default();
            if namesakes.last() != Some(&id) {
                namesakes.push(id);
            }
        }
        match &member.login_method {
            LoginMethod::Key(key) => self.by_key.entry(key.clone()).or_default().push(id),
            LoginMethod::Code(code) => _ = self.by_code.insert(*code, id),
        }
        if let Some(code) = member.leaked_code {
            self.by_code.insert(code, id);
        }
        self.entries.insert(id, Entry { member, ratings: Vec::new(), documents: Vec::new() });
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.entries.remove(&id);
        for ids in self.by_skeleton.values_mut().chain(self.by_key.values_mut()) {
            ids.retain(|&other| other != id);
        }
        self.by_code.retain(|_, &mut other| other != id);
        self.standings = None;
    }

    /// Stops a member's leaked code from letting anyone in. Returns whether they had one.
    pub(super) fn revoke_leaked_code(&mut self, id: MemberId) -> bool {
        let leaked = self.entries.get_mut(&id).and_then(|entry| entry.member.leaked_code.take());
        leaked.is_some_and(|code| self.by_code.remove(&code).is_some())
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        Some(&self.entries.get(&id)?.member)
    }

    pub(super) fn with_code(&self, code: Code) -> Option<&Member> {
        self.member(*self.by_code.get(&code)?)
    }

    /// Returns the members who hold a key. People who share a key are told apart by their names.
    pub(super) fn with_key(&self, key: &str) -> Vec<&Member> {
        self.members_among(self.by_key.get(key))
    }

    /// Returns the members whose names look like this one, whatever their numbers. A member may be
    /// returned twice.
    pub(super) fn namesakes(&self, name: &Name) -> Vec<&Member> {
        let lists = name.skeletons().iter().map(|skeleton| self.by_skeleton.get(skeleton));
        lists.flat_map(|ids| self.members_among(ids)).collect()
    }

    /// Whether two members hold one SSH key, and so may well be one person.
    pub(super) fn share_a_key(&self, members: BySeat<MemberId>) -> bool {
        let [one, other] = members.map(|id| self.member(id).and_then(Member::key));
        one.is_some() && one == other
    }

    /// Returns the name as it is or, if it could be taken for a member's, with the lowest number
    /// that sets it apart.
    pub fn with_unique_number(&self, name: Name) -> Name {
        let namesakes = self.namesakes(&name);
        if namesakes.iter().all(|other| other.name.number != name.number) {
            return name;
        }
        name.numbered_among(namesakes.into_iter().map(|member| &member.name))
    }

    pub(super) fn with_name_and_key(&self, name: &Name, key: &str) -> Option<&Member> {
        self.with_key(key).into_iter().find(|member| member.name.eq_ignore_case(name))
    }

    fn members_among(&self, ids: Option<&Vec<MemberId>>) -> Vec<&Member> {
        ids.into_iter().flatten().filter_map(|&id| self.member(id)).collect()
    }

    /// Returns a member's rating on a board, which is the starting one until they have played
    /// there.
    pub(super) fn rating(&self, id: MemberId, rules: Rules) -> Rating {
        let rated = self.ratings(id).iter().find(|(board, _)| *board == rules);
        rated.map(|&(_, rating)| rating).unwrap_or_default()
    }

    /// Returns a member's rating on each board on which they have played a rated game.
    pub(super) fn ratings(&self, id: MemberId) -> &[(Rules, Rating)] {
        self.entries.get(&id).map_or(&[], |entry| &entry.ratings)
    }

    pub fn set_rating(&mut self, id: MemberId, rules: Rules, rating: Rating) {
        if let Some(entry) = self.entries.get_mut(&id) {
            entry.ratings.retain(|(board, _)| *board != rules);
            entry.ratings.push((rules, rating));
            self.standings = None;
        }
    }

    /// Makes every rating less certain, by the time that has passed since it was last brought up
    /// to date.
    pub fn age_ratings(&mut self, now: DateTime<Utc>) {
        for entry in self.entries.values_mut() {
            for (_, rating) in &mut entry.ratings {
                *rating = rating.aged(now);
            }
        }
        self.standings = None;
    }

    pub(super) fn document(&self, id: MemberId, name: &str) -> Option<&str> {
        let documents = &self.entries.get(&id)?.documents;
        let (_, text) = documents.iter().find(|(stored, _)| stored == name)?;
        Some(text)
    }

    pub fn set_document(&mut self, id: MemberId, name: String, text: String) {
        if let Some(entry) = self.entries.get_mut(&id) {
            entry.documents.retain(|(stored, _)| *stored != name);
            entry.documents.push((name, text));
        }
    }

    /// Returns a row for each member and board, the best first.
    pub fn standings(&mut self) -> Arc<[Ranking]> {
        if let Some(standings) = &self.standings {
            return standings.clone();
        }
        let mut rankings = Vec::new();
        for Entry { member, ratings, .. } in self.entries.values() {
            for &(rules, rating) in ratings {
                let name = member.name.clone();
                rankings.push(Ranking { member: member.id, name, rules, rating });
            }
        }
        Ranking::sort(&mut rankings);
        self.standings.insert(rankings.into()).clone()
    }
}
