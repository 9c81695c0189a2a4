//! The colours and glyphs that a terminal can show.

use ratatui::style::{Color, Style};
use ratatui::symbols::bar;
use ratatui::symbols::border::{self, Set};
use tictactoe::Mark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// The part of Unicode that every font of the Linux console has.
    Console,
    Ascii,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// Four of the sixteen basic colours, chosen to be legible on both dark and light.
    Basic,
    /// No colour at all. Bold and reverse remain.
    Mono,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub charset: Charset,
    pub palette: Palette,
}

pub struct Glyphs {
    pub grid: Set<'static>,
    pub cursor: Set<'static>,
    /// Around the winning line, and around a small board that is open for this move.
    pub heavy: Set<'static>,
    /// Either side of the last move.
    pub last: [&'static str; 2],
    /// Beside a list that goes on above, and below.
    pub more: [&'static str; 2],
    pub bars: bar::Set<'static>,
}

const fn lines(across: &'static str, down: &'static str, joint: &'static str) -> Set<'static> {
    Set {
        top_left: joint,
        top_right: joint,
        bottom_left: joint,
        bottom_right: joint,
        vertical_left: down,
        vertical_right: down,
        horizontal_top: across,
        horizontal_bottom: across,
    }
}

const fn bars(full: &'static str, half: &'static str, low: &'static str) -> bar::Set<'static> {
    bar::Set {
        full,
        seven_eighths: full,
        three_quarters: full,
        five_eighths: half,
        half,
        three_eighths: half,
        one_quarter: low,
        one_eighth: low,
        empty: " ",
    }
}

const UNICODE: Glyphs = Glyphs {
    grid: border::PLAIN,
    cursor: border::DOUBLE,
    heavy: border::THICK,
    last: ["›", "‹"],
    bars: bar::NINE_LEVELS,
    more: ["↑", "↓"],
};

/// The console's fonts draw double and heavy lines as single ones.
const CONSOLE: Glyphs = Glyphs {
    grid: border::PLAIN,
    cursor: border::FULL,
    heavy: lines("▒", "▒", "▒"),
    bars: bars("█", "▒", "_"),
    last: [">", "<"],
    more: ["↑", "↓"],
};

const ASCII: Glyphs = Glyphs {
    grid: lines("-", "|", "+"),
    cursor: lines("=", "#", "#"),
    heavy: lines("*", "*", "*"),
    bars: bars("#", "=", "_"),
    last: [">", "<"],
    more: ["^", "v"],
};

impl Theme {
    pub fn glyphs(self) -> &'static Glyphs {
        match self.charset {
            Charset::Unicode => &UNICODE,
            Charset::Console => &CONSOLE,
            Charset::Ascii => &ASCII,
        }
    }

    pub fn mark(self, mark: Mark) -> Style {
        self.coloured(match mark {
            Mark::X => Color::LightRed,
            Mark::O => Color::LightBlue,
        })
    }

    /// For a win. The winner's own colour will not do, as X's is that of a warning.
    pub fn good_news(self) -> Style {
        self.coloured(Color::Green).bold()
    }

    /// For whatever is selected, and for what asks to be read.
    pub fn accent(self) -> Style {
        self.coloured(Color::Magenta).bold()
    }

    fn coloured(self, colour: Color) -> Style {
        match self.palette {
            Palette::Basic => Style::new().fg(colour),
            Palette::Mono => Style::new(),
        }
    }
}
