//! The characters that lines, frames and bars are drawn with.

use ratatui::symbols::{border, line};

/// The characters that a terminal can be trusted to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// The part of Unicode that every font of the Linux console has.
    Console,
    Ascii,
}

impl Charset {
    pub fn glyphs(self) -> &'static Glyphs {
        match self {
            Self::Unicode => &UNICODE,
            Self::Console => &CONSOLE,
            Self::Ascii => &ASCII,
        }
    }
}

/// The glyphs that differ from one [`Charset`] to another.
pub struct Glyphs {
    /// The lines between cells.
    pub grid: line::Set<'static>,
    /// The frame of a panel.
    pub frame: border::Set<'static>,
    /// The box around the cursor's cell, where its colour alone may not show it.
    pub double: border::Set<'static>,
    /// The frame around whatever is pointed out, such as a small board that is open for this move.
    pub heavy: border::Set<'static>,
    /// An empty point on a board that has no lines.
    pub point: &'static str,
    pub last_move: Brackets,
    /// Marks the top row of a list that can scroll up.
    pub more_above: &'static str,
    /// Marks the bottom row of a list that can scroll down.
    pub more_below: &'static str,
    /// The bars of a review's graph, and of the ladder.
    pub bars: Bars,
}

/// The glyphs that fill a cell of a bar, or half of it.
#[derive(Clone, Copy)]
pub struct Bars {
    pub full: &'static str,
    pub lower_half: &'static str,
    pub upper_half: &'static str,
    /// A rung of the ladder that the player already held.
    pub held: &'static str,
}

/// A pair of glyphs drawn on either side of something.
#[derive(Clone, Copy)]
pub struct Brackets {
    pub left: &'static str,
    pub right: &'static str,
}

const UNICODE: Glyphs = Glyphs {
    grid: line::ROUNDED,
    frame: border::ROUNDED,
    double: border::DOUBLE,
    heavy: border::THICK,
    point: "·",
    last_move: Brackets { left: "›", right: "‹" },
    more_above: "↑",
    more_below: "↓",
    bars: Bars { full: "█", lower_half: "▄", upper_half: "▀", held: "▄" },
};

/// The console's fonts draw double and heavy lines as single ones, so blocks stand in for them.
const CONSOLE: Glyphs = Glyphs {
    grid: line::NORMAL,
    frame: border::PLAIN,
    double: border::FULL,
    heavy: simple_border("▒", "▒", "▒"),
    point: ".",
    last_move: Brackets { left: ">", right: "<" },
    more_above: "↑",
    more_below: "↓",
    bars: Bars { full: "█", lower_half: "▒", upper_half: "▒", held: "▒" },
};

const ASCII: Glyphs = Glyphs {
    grid: line::Set {
        vertical: "|",
        horizontal: "-",
        top_right: "+",
        top_left: "+",
        bottom_right: "+",
        bottom_left: "+",
        vertical_left: "+",
        vertical_right: "+",
        horizontal_down: "+",
        horizontal_up: "+",
        cross: "+",
    },
    frame: simple_border("-", "|", "+"),
    double: simple_border("=", "#", "#"),
    heavy: simple_border("*", "*", "*"),
    point: ".",
    last_move: Brackets { left: ">", right: "<" },
    more_above: "^",
    more_below: "v",
    bars: Bars { full: "#", lower_half: ".", upper_half: "'", held: "=" },
};

/// Returns a border whose four corners are alike.
const fn simple_border(
    across: &'static str,
    down: &'static str,
    corner: &'static str,
) -> border::Set<'static> {
    border::Set {
        top_left: corner,
        top_right: corner,
        bottom_left: corner,
        bottom_right: corner,
        vertical_left: down,
        vertical_right: down,
        horizontal_top: across,
        horizontal_bottom: across,
    }
}
