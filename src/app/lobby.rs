//! A club's lobby, where a visitor opens a table, joins one or watches one.

use std::sync::Arc;

use super::choices::{chooses, selection_after, situation_with_list};
use super::state::{Message, State, Transition};
use super::{Action, Context, Effect, Key, Model, Paste, Situation};
use crate::play::club::{ClubRequest, Code, Denial, Listing, Privacy};

/// This is room for a code with its hyphens, and a little to spare.
const LONGEST_TYPED: usize = 16;
/// The list begins with a row for each way to open a table.
const WAYS_TO_OPEN: [Privacy; 2] = [Privacy::Listed, Privacy::Private];

#[derive(Debug, Default)]
pub struct Lobby {
    pub listings: Arc<[Listing]>,
    /// The index of the selected row.
    pub index: usize,
    /// The code typed so far, while one is being entered.
    pub typed: Option<String>,
}

/// A row of the lobby. The kinds of row stand in this order.
#[derive(Debug, Clone, Copy)]
pub enum Row<'a> {
    Open(Privacy),
    Table(&'a Listing),
    EnterCode,
}

impl Lobby {
    pub(super) fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::Club(ClubRequest::Browse));
        Self::default()
    }

    pub fn row_count(&self) -> usize {
        WAYS_TO_OPEN.len() + self.listings.len() + 1
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        if let Some(&privacy) = WAYS_TO_OPEN.get(index) {
            return Row::Open(privacy);
        }
        match self.listings.get(index - WAYS_TO_OPEN.len()) {
            Some(listing) => Row::Table(listing),
            None => Row::EnterCode,
        }
    }

    /// Takes a new list of tables. The selection stays with its table, so that Enter does not land
    /// on a row that has slid in. If that table has gone, the harmless last row is selected.
    fn follow(&mut self, listings: Arc<[Listing]>) {
        let last_row = WAYS_TO_OPEN.len() + listings.len();
        self.index = match self.row(self.index) {
            Row::Open(_) => self.index,
            Row::EnterCode => last_row,
            Row::Table(selected) => match listings.iter().position(|new| new.id == selected.id) {
                Some(position) => WAYS_TO_OPEN.len() + position,
                None => last_row,
            },
        };
        self.listings = listings;
    }

    fn choose_row(&mut self, model: &mut Model) {
        let request = match self.row(self.index) {
            Row::Open(privacy) => ClubRequest::Open(model.settings.rules, privacy),
            Row::Table(listing) if listing.opponent.is_none() => ClubRequest::Join(listing.id),
            Row::Table(listing) => ClubRequest::Watch(listing.id),
            Row::EnterCode => {
                self.typed = Some(String::new());
                return;
            }
        };
        model.effects.push(Effect::Club(request));
    }

    fn edit_code(&mut self, message: Message, model: &mut Model) {
        let code = self.typed.get_or_insert_default();
        match message {
            Message::Key(_, Some(Action::Choose)) => {
                enter(code, model);
                self.typed = None;
            }
            Message::Key(_, Some(Action::Back)) => self.typed = None,
            Message::Key(_, Some(Action::Erase)) => _ = code.pop(),
            Message::Key(Key::Char(character), _) => append(code, &character.to_string()),
            Message::Paste(Paste::Text(text)) => append(code, &text),
            _ => {}
        }
    }
}

/// Adds those characters of `text` that a code can have, as far as there is room.
fn append(code: &mut String, text: &str) {
    code.extend(text.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-'));
    code.truncate(LONGEST_TYPED);
}

fn enter(typed: &str, model: &mut Model) {
    match Code::read(typed) {
        Some(code) => model.effects.push(Effect::Club(ClubRequest::Enter(code))),
        None => model.notices.push_front(Denial::WrongCode.to_string()),
    }
}

impl State for Lobby {
    fn context(&self, _: &Model) -> Context {
        if self.typed.is_some() { Context::Entry } else { Context::LongList }
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.row_count(), model)
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if let Message::Lobby(listings) = message {
            self.follow(listings);
        } else if self.typed.is_some() || matches!(message, Message::Paste(_)) {
            self.edit_code(message, model);
        } else if message.is_way_out() {
            model.effects.push(Effect::Club(ClubRequest::Leave));
            return Transition::Menu;
        } else {
            self.index = selection_after(&message, self.index, self.row_count());
            if chooses(&message, self.index) {
                self.choose_row(model);
            }
        }
        Transition::Stay
    }
}
