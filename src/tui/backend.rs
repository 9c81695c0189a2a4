//! A ratatui [`Backend`] that writes ANSI sequences into memory.
//!
//! ratatui's crossterm backend sends basic colours as 256-colour codes, writes even when nothing
//! has changed, and asks this process's terminal, which is the wrong one for a guest.

use std::convert::Infallible;
use std::fmt::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

type Written = Result<(), Infallible>;

#[derive(Default)]
pub struct AnsiBackend {
    pub size: Size,
    /// Written, and not yet taken to the terminal.
    pub output: String,
    /// `None` where terminals differ: at the start, after the last column and after a wide glyph.
    cursor: Option<Position>,
    is_cursor_hidden: bool,
    pen: Pen,
}

/// The foreground, the background and the modifiers.
type Pen = (Color, Color, Modifier);

fn shows_on_a_space((_, background, modifier): Pen) -> bool {
    let visible = Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT;
    background != Color::Reset || modifier.intersects(visible)
}

/// Whether a cell looks like one that was never drawn on.
pub fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !shows_on_a_space((cell.fg, cell.bg, cell.modifier))
}

impl AnsiBackend {
    /// Lets `write!` be used on the backend. Writing to a `String` cannot fail.
    fn write_fmt(&mut self, text: fmt::Arguments) -> Written {
        let _ = self.output.write_fmt(text);
        Ok(())
    }

    fn take_pen(&mut self, pen @ (foreground, background, modifiers): Pen) -> Written {
        if std::mem::replace(&mut self.pen, pen) == pen {
            return Ok(());
        }
        self.output.push_str("\x1b[0");
        // The bits of the modifiers are in the order of their codes, from 1.
        for modifier in modifiers {
            write!(self, ";{}", modifier.bits().trailing_zeros() + 1)?;
        }
        self.write_colour(foreground, 30)?;
        self.write_colour(background, 40)?;
        write!(self, "m")
    }

    fn write_colour(&mut self, colour: Color, black: usize) -> Written {
        use Color::*;
        let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
        let light = [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta];
        let light = (black + 60..).zip(light.into_iter().chain([LightCyan, White]));
        match (colour, (black..).zip(dark).chain(light).find(|&(_, each)| each == colour)) {
            (_, Some((code, _))) => write!(self, ";{code}"),
            (Indexed(index), _) => write!(self, ";{};5;{index}", black + 8),
            (Rgb(r, g, b), _) => write!(self, ";{};2;{r};{g};{b}", black + 8),
            _ => Ok(()),
        }
    }
}

impl Backend for AnsiBackend {
    type Error = Infallible;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, changes: I) -> Written {
        for (x, y, cell) in changes {
            self.set_cursor_position((x, y))?;
            if !is_blank(cell) || shows_on_a_space(self.pen) {
                self.take_pen((cell.fg, cell.bg, cell.modifier))?;
            }
            self.output.push_str(cell.symbol());
            let is_certain = cell.cell_width() == 1 && x + 1 < self.size.width;
            self.cursor = is_certain.then_some(Position::new(x + 1, y));
        }
        self.take_pen(Pen::default())
    }

    fn hide_cursor(&mut self) -> Written {
        let was_hidden = std::mem::replace(&mut self.is_cursor_hidden, true);
        write!(self, "{}", if was_hidden { "" } else { "\x1b[?25l" })
    }

    fn show_cursor(&mut self) -> Written {
        let was_hidden = std::mem::take(&mut self.is_cursor_hidden);
        write!(self, "{}", if was_hidden { "\x1b[?25h" } else { "" })
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, to: P) -> Written {
        let to = to.into();
        match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => {
                write!(self, "\x1b[{}C", to.x - from.x)
            }
            _ => write!(self, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn clear(&mut self) -> Written {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Written {
        self.cursor = None;
        match region {
            ClearType::All => write!(self, "\x1b[m\x1b[2J"),
            ClearType::AfterCursor => write!(self, "\x1b[J"),
            ClearType::BeforeCursor => write!(self, "\x1b[1J"),
            ClearType::CurrentLine => write!(self, "\x1b[2K"),
            ClearType::UntilNewLine => write!(self, "\x1b[K"),
        }
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Written {
        Ok(())
    }
}
