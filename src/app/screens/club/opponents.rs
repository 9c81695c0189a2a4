//! The list from which a member picks someone to challenge. The club does the searching, and sends
//! only the first matches.

use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Action, Context, Effect, Key, Model, Paste, Situation};
use crate::club::{Candidates, ChallengeRequest, ChallengeTerms, ClubRequest, NamePrefix};
use crate::play::Settings;

#[derive(Debug, Default)]
pub struct Opponents {
    pub typed: NamePrefix,
    pub found: Candidates,
    /// The index of the selected row.
    pub index: usize,
}

impl Opponents {
    pub fn new(model: &mut Model) -> Self {
        let opponents = Self::default();
        opponents.search(model);
        opponents
    }

    fn search(&self, model: &mut Model) {
        ask(ChallengeRequest::Find(self.typed), model);
    }

    /// Changes what has been typed, and begins again from the first match.
    fn edit(&mut self, edit: impl FnOnce(&mut NamePrefix), model: &mut Model) {
        edit(&mut self.typed);
        *self = Self { typed: self.typed, ..Self::default() };
        self.search(model);
    }

    /// Shows the latest matches. The selection stays with its member.
    fn show(&mut self, found: Candidates) {
        let selected = self.found.members.get(self.index).map(|member| member.id);
        let same_row = found.members.iter().position(|member| Some(member.id) == selected);
        self.index = same_row.unwrap_or(0);
        self.found = found;
    }

    fn challenge_selected(&self, model: &mut Model) {
        let Settings { rules, opening, clock, .. } = model.settings;
        if let Some(member) = self.found.members.get(self.index) {
            ask(ChallengeRequest::Send(member.id, ChallengeTerms { rules, opening, clock }), model);
        }
    }
}

fn ask(request: ChallengeRequest, model: &mut Model) {
    model.effects.push(Effect::Club(ClubRequest::Challenge(request)));
}

impl State for Opponents {
    fn context(&self, _: &Model) -> Context {
        Context::Searching
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.found.members.len(), model)
    }

    fn accepts_paste(&self) -> bool {
        true
    }

    fn follows_club(&self) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            Message::Candidates(found) => self.show(found),
            // Somebody may have come or gone.
            Message::Lobby(_) => self.search(model),
            // A letter is part of the name, even if it moves the selection in other lists.
            Message::Key(Key::Char(character), _) => self.edit(|name| name.push(character), model),
            Message::Paste(Paste::Text(text)) => {
                self.edit(|name| text.trim().chars().for_each(|it| name.push(it)), model);
            }
            Message::Key(_, Some(Action::Erase)) => self.edit(NamePrefix::pop, model),
            Message::Key(_, Some(Action::Back)) => return Transition::Uncover,
            _ => {
                self.index = selection_after(&message, self.index, self.found.members.len());
                if chooses(&message, self.index) {
                    self.challenge_selected(model);
                }
            }
        }
        Transition::Stay
    }
}
