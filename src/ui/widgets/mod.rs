//! The widgets that screens share.

mod board;
mod graph;
mod header;
mod invitation;
mod key_bar;
mod list;
mod long_list;
mod move_list;
mod news;
mod note;
mod panel;
mod question;
mod waiting;

pub use board::Board;
pub use graph::Graph;
pub use header::{Header, score_column, title};
pub use invitation::InvitationCard;
pub use key_bar::KeyBar;
pub use list::ChoiceList;
pub use long_list::LongList;
pub use move_list::MoveList;
pub use news::{news, seat_code};
pub use panel::{Card, Headline, Panel};
pub use question::Question;
pub use waiting::WaitingCard;
