//! A ratatui [`Backend`] that writes ANSI sequences into memory.
//!
//! ratatui's own crossterm backend would not do. It sends basic colours as 256-colour codes, writes
//! even when nothing has changed, and asks this process's terminal for its size, which is the wrong
//! terminal for a player over SSH.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

/// The letters that end a sequence which moves the cursor.
const UP: char = 'A';
const DOWN: char = 'B';
const RIGHT: char = 'C';
const LEFT: char = 'D';

/// The codes that select a black foreground and a black background. The other colours follow each.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Unicode's block of the characters that lines and frames are made of.
const BOX_DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{257f}';

const MODIFIER_CODES: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

#[derive(Default)]
pub struct AnsiBackend {
    pub size: Size,
    /// The output that is buffered, and not yet sent to the terminal.
    pub output: String,
    /// Where the terminal's cursor is. That is unknown at the start, and terminals disagree about
    /// it after the last column and after a wide glyph.
    cursor: Option<Position>,
    is_cursor_hidden: bool,
    pen: Pen,
}

/// The style in which the terminal will draw its next character.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        Self { foreground: cell.fg, background: cell.bg, modifier: cell.modifier }
    }

    /// Returns as much of this style as can be seen on a space.
    fn on_a_space(self) -> Self {
        let visible = Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT;
        if self.modifier.intersects(visible) {
            return self;
        }
        Self { background: self.background, ..Self::default() }
    }

    /// Returns the sequence that resets the terminal's style, and then selects this one.
    fn sequence(self) -> String {
        // An empty code resets, as 0 does, and is a byte shorter.
        let mut codes = vec![String::new()];
        for (modifier, code) in MODIFIER_CODES {
            if self.modifier.contains(modifier) {
                codes.push(code.to_string());
            }
        }
        codes.extend(colour_code(self.foreground, FOREGROUND));
        codes.extend(colour_code(self.background, BACKGROUND));
        format!("\x1b[{}m", codes.join(";"))
    }
}

/// Returns the code of a colour, given that of black. The terminal's default colour needs none.
fn colour_code(colour: Color, black: u8) -> Option<String> {
    let extended = black + 8;
    let offset = match colour {
        Color::Reset => return None,
        Color::Indexed(index) => return Some(format!("{extended};5;{index}")),
        Color::Rgb(red, green, blue) => return Some(format!("{extended};2;{red};{green};{blue}")),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    Some((black + offset).to_string())
}

/// Removes the styles that are invisible on a space, so that changes to them are not sent.
pub fn drop_invisible_style(cell: &mut Cell) {
    let has_style = cell.fg != Color::Reset || !cell.modifier.is_empty();
    if has_style && cell.symbol() == " " {
        let pen = Pen::of(cell).on_a_space();
        cell.fg = pen.foreground;
        cell.modifier = pen.modifier;
    }
}

/// Returns the colour of a piece of a line or a frame, if that is one of the 256.
fn indexed_colour_of_line(cell: &Cell) -> Option<u8> {
    let Color::Indexed(index) = cell.fg else {
        return None;
    };
    cell.symbol().starts_with(|glyph| BOX_DRAWING.contains(&glyph)).then_some(index)
}

impl AnsiBackend {
    fn set_pen(&mut self, pen: Pen) {
        if self.pen != pen {
            self.pen = pen;
            self.output.push_str(&pen.sequence());
        }
    }

    /// Moves the cursor, with a relative move if that takes fewer bytes than an absolute one.
    fn move_to(&mut self, to: Position) {
        if self.cursor == Some(to) {
            return;
        }
        let mut sequence = format!("\x1b[{};{}H", to.y + 1, to.x + 1);
        if let Some(from) = self.cursor {
            let by_steps = steps(from.y, to.y, UP, DOWN) + &steps(from.x, to.x, LEFT, RIGHT);
            if by_steps.len() < sequence.len() {
                sequence = by_steps;
            }
        }
        self.output.push_str(&sequence);
        self.cursor = Some(to);
    }
}

/// Returns the sequence that moves the cursor along one axis. A count of 1 can be left out.
fn steps(from: u16, to: u16, backwards: char, forwards: char) -> String {
    let direction = if to < from { backwards } else { forwards };
    match from.abs_diff(to) {
        0 => String::new(),
        1 => format!("\x1b[{direction}"),
        count => format!("\x1b[{count}{direction}"),
    }
}

impl Backend for AnsiBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, changes: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        // Selecting one of the 256 colours costs more bytes than moving the cursor, so lines are
        // sent first, one colour at a time. Words keep their order, for a screen reader.
        let mut changes: Vec<_> = changes.collect();
        changes.sort_by_key(|&(_, _, cell)| Reverse(indexed_colour_of_line(cell)));

        for (x, y, cell) in changes {
            self.move_to(Position::new(x, y));
            let pen = Pen::of(cell);
            let looks_the_same = cell.symbol() == " " && pen.on_a_space() == self.pen.on_a_space();
            if !looks_the_same {
                self.set_pen(pen);
            }
            self.output.push_str(cell.symbol());

            let is_cursor_known = cell.cell_width() == 1 && x + 1 < self.size.width;
            self.cursor = is_cursor_known.then_some(Position::new(x + 1, y));
        }
        self.set_pen(Pen::default());
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        if !self.is_cursor_hidden {
            self.is_cursor_hidden = true;
            self.output.push_str(HIDE_CURSOR);
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        if self.is_cursor_hidden {
            self.is_cursor_hidden = false;
            self.output.push_str(SHOW_CURSOR);
        }
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, to: P) -> Result<(), Infallible> {
        self.move_to(to.into());
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Result<(), Infallible> {
        self.cursor = None;
        self.output.push_str(match region {
            ClearType::All => "\x1b[m\x1b[2J",
            ClearType::AfterCursor => "\x1b[J",
            ClearType::BeforeCursor => "\x1b[1J",
            ClearType::CurrentLine => "\x1b[2K",
            ClearType::UntilNewLine => "\x1b[K",
        });
        Ok(())
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
