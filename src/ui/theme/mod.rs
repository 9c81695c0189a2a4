//! How things are drawn on one terminal: a style for each meaning, in the colours that it has.
//!
//! Widgets ask for a meaning, such as [`Theme::advice`], and never name a colour.

mod glyphs;

use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use tictactoe::Mark;

pub use glyphs::{Brackets, Charset, Glyphs};

/// The colours that a terminal is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    /// The 256 colours, which look the same on every terminal.
    Extended,
    /// Four of the sixteen basic colours, chosen to be legible on both dark and light. Grey is not
    /// among them, because Solarized Dark uses it for the background.
    Basic,
    /// No colour at all. Bold, dim and reverse remain.
    Mono,
}

/// One colour, as an index into the 256 and as its stand-in among the sixteen.
#[derive(Clone, Copy)]
struct Hue(u8, Color);

const X: Hue = Hue(203, Color::LightRed);
const O: Hue = Hue(33, Color::LightBlue);
const LIGHT_X: Hue = Hue(217, Color::LightRed);
const LIGHT_O: Hue = Hue(117, Color::LightBlue);
const FADED_X: Hue = Hue(95, Color::Reset);
const FADED_O: Hue = Hue(24, Color::Reset);
const CURSOR: Hue = Hue(214, Color::Magenta);
/// The cursor's own orange is too pale to read on a light terminal.
const CURSOR_TEXT: Hue = Hue(172, Color::Magenta);
const GOOD: Hue = Hue(35, Color::Green);
const GOOD_TINT: Hue = Hue(22, Color::Reset);
const QUIET: Hue = Hue(244, Color::Reset);
const BOARD: Hue = Hue(235, Color::Reset);
const RAISED: Hue = Hue(238, Color::Reset);
const LINES: Hue = Hue(241, Color::Reset);
const BOARD_TEXT: Hue = Hue(252, Color::Reset);
const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);

/// How everything is drawn on one terminal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub charset: Charset,
    pub palette: Palette,
}

impl Theme {
    pub fn glyphs(self) -> &'static Glyphs {
        self.charset.glyphs()
    }

    /// Whether the terminal has both Unicode and the 256 colours. On any other, marks are letters,
    /// and nothing is told by colour alone.
    pub fn is_rich(self) -> bool {
        self.charset == Charset::Unicode && self.palette == Palette::Extended
    }

    /// The style of a mark, and of words about its player.
    pub fn mark(self, mark: Mark) -> Style {
        Style::new().fg(self.colour(hue_of(mark)))
    }

    /// The style of text on a patch of a player's colour.
    pub fn badge(self, mark: Mark) -> Style {
        self.filled(hue_of(mark), WHITE)
    }

    /// The style of the stone that was placed last.
    pub fn light_mark(self, mark: Mark) -> Style {
        Style::new().fg(self.colour(light_hue_of(mark)))
    }

    pub fn light_badge(self, mark: Mark) -> Style {
        self.filled(light_hue_of(mark), BLACK)
    }

    /// The style of a stone outside the winning line. Plain grey would hide whose it is.
    pub fn faded_mark(self, mark: Mark) -> Style {
        Style::new().fg(self.colour(faded_hue_of(mark)))
    }

    pub fn faded_badge(self, mark: Mark) -> Style {
        self.filled(faded_hue_of(mark), WHITE)
    }

    /// The lines of the cursor's box. They are double where its colour may not set it apart.
    pub fn cursor_lines(self) -> border::Set<'static> {
        if self.is_rich() { self.glyphs().heavy } else { self.glyphs().double }
    }

    /// The style of the cursor on the board.
    pub fn cursor(self) -> Style {
        Style::new().fg(self.colour(CURSOR)).bold()
    }

    /// The style of words about the cursor, and of text that is being typed.
    pub fn cursor_text(self) -> Style {
        Style::new().fg(self.colour(CURSOR_TEXT)).bold()
    }

    /// The style of the selected row of a list.
    pub fn selection(self) -> Style {
        self.filled(CURSOR, BLACK)
    }

    /// The style of advice and of good news. A winner's own colour will not do for that, as X's red
    /// reads as a warning.
    pub fn advice(self) -> Style {
        Style::new().fg(self.colour(GOOD)).bold()
    }

    pub fn good_banner(self) -> Style {
        self.filled(GOOD, WHITE)
    }

    pub fn neutral_banner(self) -> Style {
        self.filled(RAISED, WHITE)
    }

    /// The style of frames, and of text that must not draw the eye.
    pub fn quiet(self) -> Style {
        self.grey(QUIET)
    }

    /// The style that the board is painted in.
    pub fn board(self) -> Style {
        self.board_text().bg(self.colour(BOARD))
    }

    pub fn board_text(self) -> Style {
        Style::new().fg(self.colour(BOARD_TEXT))
    }

    pub fn board_lines(self) -> Style {
        self.grey(LINES)
    }

    /// The background of the last move, and of a small board that is open.
    pub fn raised(self) -> Style {
        Style::new().bg(self.colour(RAISED))
    }

    pub fn raised_twice(self) -> Style {
        Style::new().bg(self.colour(LINES))
    }

    /// The background of the squares that the coach is speaking of.
    pub fn advice_tint(self) -> Style {
        Style::new().bg(self.colour(GOOD_TINT))
    }

    fn colour(self, Hue(index, basic): Hue) -> Color {
        match self.palette {
            Palette::Extended => Color::Indexed(index),
            Palette::Basic => basic,
            Palette::Mono => Color::Reset,
        }
    }

    fn grey(self, hue: Hue) -> Style {
        let style = Style::new().fg(self.colour(hue));
        if self.palette == Palette::Extended { style } else { style.dim() }
    }

    /// Without the 256 colours, reverse video is the only background that is legible everywhere.
    fn filled(self, background: Hue, text: Color) -> Style {
        let style = match self.palette {
            Palette::Extended => Style::new().fg(text).bg(self.colour(background)),
            Palette::Basic | Palette::Mono => Style::new().fg(self.colour(background)).reversed(),
        };
        style.bold().not_dim()
    }
}

fn hue_of(mark: Mark) -> Hue {
    match mark {
        Mark::X => X,
        Mark::O => O,
    }
}

fn light_hue_of(mark: Mark) -> Hue {
    match mark {
        Mark::X => LIGHT_X,
        Mark::O => LIGHT_O,
    }
}

fn faded_hue_of(mark: Mark) -> Hue {
    match mark {
        Mark::X => FADED_X,
        Mark::O => FADED_O,
    }
}
