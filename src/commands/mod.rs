//! The subcommands, such as `analyze` and `match`. `dispatch` runs the one that is named.

mod bots;
mod coaching;
mod dispatch;
mod json;
mod records;

pub use dispatch::run;

/// How a command prints its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    ForPeople,
    Json,
}

/// How a command prints whole games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameStyle {
    ForPeople,
    Json,
    Sgf,
}

fn style(has_json_flag: bool) -> Style {
    if has_json_flag { Style::Json } else { Style::ForPeople }
}

fn game_style(has_json_flag: bool, has_sgf_flag: bool) -> GameStyle {
    if has_json_flag {
        GameStyle::Json
    } else if has_sgf_flag {
        GameStyle::Sgf
    } else {
        GameStyle::ForPeople
    }
}
