//! A club's members, with their ratings and their documents. All of it is in memory, so that nobody
//! who logs in waits for the disk.

pub mod member;
pub mod name_index;
pub mod one_time_code;
pub mod rating;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use tictactoe::Rules;

use super::{Code, Member, MemberId, Ranking, Rating};
use crate::play::{BySeat, Name};
use name_index::NameIndex;

#[derive(Default)]
pub struct Members {
    entries: HashMap<MemberId, Entry>,
    /// Each member is indexed under both [skeletons](Name::skeletons) of their name.
    by_skeleton: HashMap<String, Vec<MemberId>>,
    pub(super) by_name: NameIndex,
    by_key: HashMap<String, Vec<MemberId>>,
    by_code: HashMap<Code, MemberId>,
    with_one_time_codes: HashSet<MemberId>,
    banned: HashSet<MemberId>,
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
        self.reserve(member.id);
        self.insert(Entry { member, ratings: Vec::new(), documents: Vec::new() });
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.take(id);
    }

    /// Changes a member, and returns them as they now are.
    pub(super) fn edit(&mut self, id: MemberId, edit: impl FnOnce(&mut Member)) -> Option<&Member> {
        let mut entry = self.take(id)?;
        edit(&mut entry.member);
        self.insert(entry);
        self.member(id)
    }

    /// Adds an entry, and puts its member in every index.
    fn insert(&mut self, entry: Entry) {
        let member = &entry.member;
        let id = member.id;
        self.by_name.add(id, &member.name);
        for skeleton in member.name.skeletons() {
            let namesakes = self.by_skeleton.entry(skeleton.clone()).or_default();
            if namesakes.last() != Some(&id) {
                namesakes.push(id);
            }
        }
        for key in &member.keys {
            self.by_key.entry(key.fingerprint.clone()).or_default().push(id);
        }
        self.by_code.extend(member.codes().map(|code| (code, id)));
        if !member.one_time_codes.is_empty() {
            self.with_one_time_codes.insert(id);
        }
        if member.is_banned {
            self.banned.insert(id);
        }
        self.entries.insert(id, entry);
    }

    /// Undoes [`insert`](Self::insert).
    fn take(&mut self, id: MemberId) -> Option<Entry> {
        let entry = self.entries.remove(&id)?;
        let member = &entry.member;
        for skeleton in member.name.skeletons() {
            remove_from_index(&mut self.by_skeleton, skeleton, id);
        }
        for key in &member.keys {
            remove_from_index(&mut self.by_key, &key.fingerprint, id);
        }
        for code in member.codes() {
            self.by_code.remove(&code);
        }
        self.with_one_time_codes.remove(&id);
        self.banned.remove(&id);
        self.by_name.remove(id, &member.name);
        self.standings = None;
        Some(entry)
    }

    pub(super) fn is_banned(&self, id: MemberId) -> bool {
        self.banned.contains(&id)
    }

    pub(super) fn is_anyone_banned(&self) -> bool {
        !self.banned.is_empty()
    }

    pub(super) fn is_banned_key(&self, key: &str) -> bool {
        self.with_key(key).iter().any(|member| member.is_banned)
    }

    pub(super) fn with_one_time_codes(&self) -> impl Iterator<Item = &Member> {
        self.with_one_time_codes.iter().filter_map(|&id| self.member(id))
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        Some(&self.entries.get(&id)?.member)
    }

    /// Returns the member whom a code of any kind leads to.
    pub(super) fn with_code(&self, code: Code) -> Option<&Member> {
        self.member(*self.by_code.get(&code)?)
    }

    /// Returns the members who hold a key. People who share a key are told apart by their names.
    pub(super) fn with_key(&self, key: &str) -> Vec<&Member> {
        let mut members = self.members_among(self.by_key.get(key));
        members.sort_by_key(|member| member.id);
        members
    }

    /// Returns the members whose names look like this one, whatever their numbers. A member may be
    /// returned twice.
    pub(super) fn namesakes(&self, name: &Name) -> Vec<&Member> {
        let lists = name.skeletons().iter().map(|skeleton| self.by_skeleton.get(skeleton));
        lists.flat_map(|ids| self.members_among(ids)).collect()
    }

    pub(super) fn share_a_key(&self, members: BySeat<MemberId>) -> bool {
        let [one, other] = members.map(|id| self.member(id));
        one.zip(other).is_some_and(|(one, other)| one.shares_a_key_with(other))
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

    /// Returns the member whom a name and a key log in, which may be by a former name.
    ///
    /// A new laptop may have become `ann (2)` before `ann` added its key. So of several who fit,
    /// the one who added the key last is chosen, and failing that the oldest member.
    pub(super) fn with_name_and_key(&self, name: &Name, key: &str) -> Option<&Member> {
        let fits = |other: &Name| other.eq_ignore_case(name);
        let mut members = self.with_key(key);
        members.retain(|member| fits(&member.name) || member.former_names.iter().any(fits));
        members.into_iter().max_by_key(|member| {
            let added = member.key(key).and_then(|key| key.added);
            (added, fits(&member.name), Reverse(member.id))
        })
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

    /// Returns a row for each member and board, the best first. Banned members are left out.
    pub fn standings(&mut self) -> Arc<[Ranking]> {
        if let Some(standings) = &self.standings {
            return standings.clone();
        }
        let mut rankings = Vec::new();
        for Entry { member, ratings, .. } in self.entries.values() {
            if member.is_banned {
                continue;
            }
            for &(rules, rating) in ratings {
                let name = member.name.clone();
                rankings.push(Ranking { member: member.id, name, rules, rating });
            }
        }
        Ranking::sort(&mut rankings);
        self.standings.insert(rankings.into()).clone()
    }
}

fn remove_from_index(index: &mut HashMap<String, Vec<MemberId>>, text: &str, id: MemberId) {
    if let Some(ids) = index.get_mut(text) {
        ids.retain(|&other| other != id);
        if ids.is_empty() {
            index.remove(text);
        }
    }
}
