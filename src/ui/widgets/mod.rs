//! The widgets that screens share.

mod board;
mod header;
mod invitation;
mod key_bar;
mod list;
mod long_list;
mod panel;
mod question;

pub use board::Board;
pub use header::{Header, score_column};
pub use invitation::InvitationCard;
pub use key_bar::KeyBar;
pub use list::ChoiceList;
pub use panel::{Headline, Panel};
pub use question::{Question, news};
