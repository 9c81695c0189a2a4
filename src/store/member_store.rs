//! A [`MemberStore`] takes the place of the state folder for a visitor to a club. A member's
//! documents and games are kept by the club, and a guest's last as long as the visit.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use tictactoe::Rules;

use super::syntax::document::{Content, Document};
use crate::club::{Club, MemberId, TournamentRecord};
use crate::play::{GameRecord, Page, PageCursor, Player, Seat, Settings, TournamentNumber};

/// The finished games that a club has stored.
pub trait Archive: Send + Sync {
    /// Returns a member's games just before the cursor `end` or, given none, their latest. The
    /// member has the first seat in each.
    fn games_of(&self, member: MemberId, end: Option<PageCursor>) -> io::Result<Page>;

    /// Returns up to `most` of a member's latest games on one board, the newest first.
    fn latest_on(&self, member: MemberId, rules: Rules, most: usize)
    -> io::Result<Vec<GameRecord>>;

    /// Returns a page of a tournament's games. X has the first seat in each.
    fn games_of_tournament(
        &self,
        number: TournamentNumber,
        end: Option<PageCursor>,
    ) -> io::Result<Page>;

    /// Returns the latest tournaments, the newest first.
    fn tournaments(&self) -> io::Result<Vec<TournamentRecord>>;
}

pub(super) struct MemberStore {
    club: Club,
    pub archive: Arc<dyn Archive>,
    pub member: Option<MemberId>,
    /// A guest's documents, by their names. For a member, these stand in for any that the club
    /// lacks.
    for_this_visit: BTreeMap<&'static str, String>,
}

impl MemberStore {
    pub fn new(
        club: Club,
        archive: Arc<dyn Archive>,
        member: Option<MemberId>,
        settings: Settings,
    ) -> Self {
        let settings = Document { content: settings, comments: Vec::new() };
        let for_this_visit = BTreeMap::from([(Settings::FORMAT.name, settings.text())]);
        Self { club, archive, member, for_this_visit }
    }

    /// Makes this the store of `member`, and saves the guest's documents as theirs.
    pub fn transfer_documents_to(&mut self, member: MemberId) {
        self.member = Some(member);
        for (name, text) in &self.for_this_visit {
            self.club.save_document(member, name, text.clone());
        }
    }

    fn read<T: Content>(&self) -> Result<Document<T>, String> {
        let name = T::FORMAT.name;
        let kept = self.member.and_then(|member| self.club.document(member, name));
        match kept.as_ref().or(self.for_this_visit.get(name)) {
            Some(text) => {
                Document::parse(text).map_err(|error| format!("Your {name} file {error}"))
            }
            None => Ok(Document::default()),
        }
    }

    fn write(&mut self, name: &'static str, text: String) {
        match self.member {
            Some(member) => self.club.save_document(member, name, text),
            None => _ = self.for_this_visit.insert(name, text),
        }
    }

    /// Returns a document's content, or else a notice that says why it cannot be read.
    pub fn load<T: Content>(&self) -> Result<T, String> {
        Ok(self.read()?.content)
    }

    /// Changes a document. An error is a notice for the player.
    pub fn change<T: Content>(&mut self, change: impl FnOnce(&mut T)) -> Result<(), String> {
        let mut document = self.read::<T>()?;
        change(&mut document.content);
        let text = document.text();
        if text.len() > T::LARGEST_AT_A_CLUB {
            return Err("Cannot save: the server keeps no more boards for you".into());
        }
        self.write(T::FORMAT.name, text);
        Ok(())
    }

    /// Keeps a member's game. The club keeps those that are played at its tables without being
    /// asked.
    pub fn add_game(&self, record: &GameRecord) {
        if let Some(member) = self.member
            && record.player(Seat::Second) != Player::JOINER
        {
            self.club.save_own_game(member, record.clone());
        }
    }
}
