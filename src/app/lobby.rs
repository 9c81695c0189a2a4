//! The tables of a club: to open, to join and to watch.

use std::sync::Arc;

use super::choices::select;
use super::state::{Message, State, Transition};
use super::{Action, Context, Effect, Key, Model};
use crate::play::club::{ClubRequest, Code, Denial, Listing, Privacy};

/// Room for a code with its hyphens, and a little to spare.
const LONGEST_TYPED: usize = 16;
const ROWS_BEFORE_TABLES: usize = 2;

#[derive(Debug, Default)]
pub struct Lobby {
    pub listings: Arc<[Listing]>,
    pub index: usize,
    /// While a code is being entered: what there is of it.
    pub typed: Option<String>,
}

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

    pub fn count(&self) -> usize {
        ROWS_BEFORE_TABLES + self.listings.len() + 1
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        match index.checked_sub(ROWS_BEFORE_TABLES) {
            None => Row::Open([Privacy::Listed, Privacy::Private][index]),
            Some(table) => self.listings.get(table).map_or(Row::EnterCode, Row::Table),
        }
    }

    /// The selection stays with its table, so that Enter does not land on a row that has slid in.
    fn follow(&mut self, listings: Arc<[Listing]>) {
        let place = match self.row(self.index) {
            Row::Open(_) => None,
            Row::Table(selected) => {
                listings.iter().position(|it| it.id == selected.id).or(Some(listings.len()))
            }
            Row::EnterCode => Some(listings.len()),
        };
        self.index = place.map_or(self.index, |place| ROWS_BEFORE_TABLES + place);
        self.listings = listings;
    }

    fn edit_code(&mut self, message: Message, model: &mut Model) {
        let text = self.typed.get_or_insert_default();
        match (message.action(), message) {
            (Some(Action::Choose), _) => {
                match Code::read(text) {
                    Some(code) => model.effects.push(Effect::Club(ClubRequest::Enter(code))),
                    None => model.notices.push_front(Denial::WrongCode.to_string()),
                }
                self.typed = None;
            }
            (Some(Action::Erase), _) => _ = text.pop(),
            (Some(Action::Back), _) => self.typed = None,
            (_, Message::Key(Key::Char(c), _)) => text.extend(is_typable(&c).then_some(c)),
            (_, Message::Paste(Some(pasted))) => text.extend(pasted.chars().filter(is_typable)),
            _ => {}
        }
        self.typed.iter_mut().for_each(|text| text.truncate(LONGEST_TYPED));
    }
}

fn is_typable(c: &char) -> bool {
    c.is_ascii_alphanumeric() || *c == '-'
}

impl State for Lobby {
    fn context(&self, _: &Model) -> Context {
        if self.typed.is_some() { Context::Entry } else { Context::LongList }
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let count = self.count();
        match message {
            Message::Lobby(listings) => self.follow(listings),
            Message::Paste(_) => self.edit_code(message, model),
            _ if self.typed.is_some() => self.edit_code(message, model),
            _ if matches!(message.action(), Some(Action::Back | Action::Quit)) => {
                model.effects.push(Effect::Club(ClubRequest::Leave));
                return Transition::Menu;
            }
            _ if select(&mut self.index, count, &message) => {
                let request = match self.row(self.index) {
                    Row::Open(privacy) => ClubRequest::Open(model.settings.rules, privacy),
                    Row::Table(Listing { id, opponent: None, .. }) => ClubRequest::Join(*id),
                    Row::Table(Listing { id, .. }) => ClubRequest::Watch(*id),
                    Row::EnterCode => {
                        self.typed = Some(String::new());
                        return Transition::Stay;
                    }
                };
                model.effects.push(Effect::Club(request));
            }
            _ => {}
        }
        Transition::Stay
    }
}
