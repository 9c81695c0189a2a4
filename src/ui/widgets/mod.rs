//! The widgets that screens share.

mod banner;
mod board;
mod choice_list;
mod clocks;
mod dialog;
mod frame;
mod graph;
mod header;
mod invitation;
mod key_bar;
mod ladder_bar;
mod list_page;
mod long_list;
mod move_list;
mod news;
mod panel;
mod player_cards;
mod waiting;

pub use banner::{Banner, Tone};
pub use board::{Board, Notes};
pub use choice_list::ChoiceList;
pub use clocks::Clocks;
pub use dialog::Dialog;
pub use frame::{FRAME_COLUMNS, FRAME_ROWS, frame, titled_frame};
pub use graph::Graph;
pub use header::{Header, score_column, title};
pub use invitation::InvitationCard;
pub use key_bar::KeyBar;
pub use list_page::{ListPage, long_list_width};
pub use long_list::{LongList, MARKER};
pub use move_list::MoveList;
pub use news::{news, seat_code};
pub use panel::{Card, Headline, Panel};
pub use player_cards::PlayerCards;
pub use waiting::WaitingCard;
