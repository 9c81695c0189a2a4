//! The colours and glyphs that a terminal can show.

use ratatui::style::{Color, Style};
use ratatui::symbols::border::{self, Set};
use tictactoe::Mark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// Three of the sixteen basic colours, chosen to be legible on both dark and light.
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
}

const fn ascii(across: &'static str, down: &'static str, joint: &'static str) -> Set<'static> {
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

const UNICODE: Glyphs = Glyphs {
    grid: border::PLAIN,
    cursor: border::DOUBLE,
    heavy: border::THICK,
    last: ["›", "‹"],
    more: ["↑", "↓"],
};

const ASCII: Glyphs = Glyphs {
    grid: ascii("-", "|", "+"),
    cursor: ascii("=", "#", "#"),
    heavy: ascii("*", "*", "*"),
    last: [">", "<"],
    more: ["^", "v"],
};

impl Theme {
    /// Chooses from a terminal's environment, which for a guest is not this process's.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let is_antique =
            set("TERM").is_some_and(|term| term.starts_with("vt") && !term.starts_with("vte"));
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let is_utf8 =
            locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"));
        let is_mono = is_antique || set("NO_COLOR").is_some();
        Self {
            charset: if is_utf8 && !is_antique { Charset::Unicode } else { Charset::Ascii },
            palette: if is_mono { Palette::Mono } else { Palette::Basic },
        }
    }

    pub fn glyphs(self) -> &'static Glyphs {
        match self.charset {
            Charset::Unicode => &UNICODE,
            Charset::Ascii => &ASCII,
        }
    }

    pub fn mark(self, mark: Mark) -> Style {
        self.coloured(match mark {
            Mark::X => Color::LightRed,
            Mark::O => Color::LightBlue,
        })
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
