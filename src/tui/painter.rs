//! Turns the difference between two frames into as few bytes as will do.
//!
//! ratatui's crossterm backend is not used because it sends basic colours as 256-colour codes,
//! writes even when nothing changed, and consults this process's terminal and environment, which
//! are the wrong ones for a guest.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// In the order of their codes: 30 to 37, and then 90 to 97.
const BASIC_COLOURS: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

/// What the terminal is known to show.
#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    /// `None` where terminals differ: at the start, and after the last column.
    cursor: Option<Position>,
    pen: Pen,
}

#[derive(Clone, Copy, PartialEq, Default)]
struct Pen {
    colour: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        Self { colour: cell.fg, modifier: cell.modifier }
    }
}

/// Whether a cell looks the same with any pen that is not reversed.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

impl Painter {
    /// Appends what it takes to show `next`. Every glyph in it must be one column wide. `next`
    /// is left with the frame before, for the caller to reuse.
    pub fn paint(&mut self, next: &mut Buffer, cursor: Position, out: &mut String) {
        if self.shown.area != next.area {
            *self = Self { shown: Buffer::empty(next.area), ..Self::default() };
            out.push_str("\x1b[m\x1b[2J");
        }
        std::mem::swap(&mut self.shown, next);
        let (before, width) = (&*next, self.shown.area.width);
        let shown = std::mem::take(&mut self.shown);
        for (index, (old, new)) in before.content.iter().zip(&shown.content).enumerate() {
            if old == new || is_blank(old) && is_blank(new) {
                continue;
            }
            let (x, y) = shown.pos_of(index);
            self.move_to(Position::new(x, y), out);
            if !is_blank(new) || self.pen.modifier.contains(Modifier::REVERSED) {
                self.take_pen(Pen::of(new), out);
            }
            out.push_str(new.symbol());
            self.cursor = (x + 1 < width).then_some(Position::new(x + 1, y));
        }
        self.shown = shown;
        self.take_pen(Pen::default(), out);
        self.move_to(cursor, out);
    }

    fn move_to(&mut self, to: Position, out: &mut String) {
        // Writing to a `String` cannot fail.
        let _ = match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => write!(out, "\x1b[{}C", to.x - from.x),
            _ => write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn take_pen(&mut self, pen: Pen, out: &mut String) {
        if std::mem::replace(&mut self.pen, pen) == pen {
            return;
        }
        out.push_str("\x1b[0");
        for (modifier, code) in
            [(Modifier::BOLD, ";1"), (Modifier::DIM, ";2"), (Modifier::REVERSED, ";7")]
        {
            if pen.modifier.contains(modifier) {
                out.push_str(code);
            }
        }
        if let Some(index) = BASIC_COLOURS.iter().position(|&colour| colour == pen.colour) {
            let _ = write!(out, ";{}{}", if index < 8 { 3 } else { 9 }, index % 8);
        }
        out.push('m');
    }
}
