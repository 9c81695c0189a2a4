//! The colours and glyphs that a terminal can show.

use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use tictactoe::Mark;

/// The characters that a terminal can be trusted to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// The part of Unicode that every font of the Linux console has.
    Console,
    Ascii,
}

/// The colours that a terminal is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// Five of the sixteen basic colours, chosen to be legible on both dark and light.
    Basic,
    /// No colour at all. Bold, dim and reverse remain.
    Mono,
}

/// How everything is drawn on one terminal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub charset: Charset,
    pub palette: Palette,
}

impl Theme {
    pub fn glyphs(self) -> &'static Glyphs {
        match self.charset {
            Charset::Unicode => &UNICODE,
            Charset::Console => &CONSOLE,
            Charset::Ascii => &ASCII,
        }
    }

    /// The style of a mark, and of words about its player.
    pub fn mark(self, mark: Mark) -> Style {
        match mark {
            Mark::X => self.coloured(Color::LightRed),
            Mark::O => self.coloured(Color::LightBlue),
        }
    }

    /// The style of a win. The winner's own colour will not do, as X's red reads as a warning.
    pub fn good_news(self) -> Style {
        self.coloured(Color::Green).bold()
    }

    /// The style of whatever is selected, and of text that needs attention.
    pub fn accent(self) -> Style {
        self.coloured(Color::Magenta).bold()
    }

    /// The style of what must not draw the eye, such as a large board's grid. Many terminals ignore
    /// dim, so grey is used where there is colour.
    pub fn background(self) -> Style {
        match self.palette {
            Palette::Basic => Style::new().fg(Color::DarkGray),
            Palette::Mono => Style::new().dim(),
        }
    }

    /// Returns the glyphs that make a letter into a square stone, if this terminal can show stones.
    /// Without colour, the two players' stones would look alike.
    pub fn stone_edges(self) -> Option<Brackets> {
        let can_show = self.charset == Charset::Unicode && self.palette == Palette::Basic;
        can_show.then_some(Brackets { left: "▐", right: "▌" })
    }

    fn coloured(self, colour: Color) -> Style {
        match self.palette {
            Palette::Basic => Style::new().fg(colour),
            Palette::Mono => Style::new(),
        }
    }
}

/// The glyphs that differ from one [`Charset`] to another.
pub struct Glyphs {
    /// The lines between cells.
    pub grid: border::Set<'static>,
    /// The box around the cursor's cell.
    pub cursor: border::Set<'static>,
    /// The frame around the winning line, and around a small board that is open for this move.
    pub heavy: border::Set<'static>,
    pub last_move: Brackets,
    /// Marks the top row of a list that can scroll up.
    pub more_above: &'static str,
    /// Marks the bottom row of a list that can scroll down.
    pub more_below: &'static str,
    /// The bars of a review's graph.
    pub bars: Bars,
}

/// The glyphs that fill a cell of a bar, or half of it.
#[derive(Clone, Copy)]
pub struct Bars {
    pub full: &'static str,
    pub lower_half: &'static str,
    pub upper_half: &'static str,
}

/// A pair of glyphs drawn on either side of something.
#[derive(Clone, Copy)]
pub struct Brackets {
    pub left: &'static str,
    pub right: &'static str,
}

const UNICODE: Glyphs = Glyphs {
    grid: border::PLAIN,
    cursor: border::DOUBLE,
    heavy: border::THICK,
    last_move: Brackets { left: "›", right: "‹" },
    more_above: "↑",
    more_below: "↓",
    bars: Bars { full: "█", lower_half: "▄", upper_half: "▀" },
};

/// The console's fonts draw double and heavy lines as single ones, so blocks stand in for them.
const CONSOLE: Glyphs = Glyphs {
    grid: border::PLAIN,
    cursor: border::FULL,
    heavy: simple_border("▒", "▒", "▒"),
    last_move: Brackets { left: ">", right: "<" },
    more_above: "↑",
    more_below: "↓",
    bars: Bars { full: "█", lower_half: "▒", upper_half: "▒" },
};

const ASCII: Glyphs = Glyphs {
    grid: simple_border("-", "|", "+"),
    cursor: simple_border("=", "#", "#"),
    heavy: simple_border("*", "*", "*"),
    last_move: Brackets { left: ">", right: "<" },
    more_above: "^",
    more_below: "v",
    bars: Bars { full: "#", lower_half: ".", upper_half: "'" },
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
