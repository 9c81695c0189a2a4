//! Where each cell of a board goes.

use ratatui::layout::{Margin, Position, Rect, Size};
use tictactoe::{Rules, Square};

/// Left of the cells, for the row numbers.
const LABEL_WIDTH: u16 = 2;

const BOXED_SIZES: [(u16, u16); 9] =
    [(47, 20), (35, 14), (25, 10), (19, 7), (13, 5), (11, 4), (9, 3), (7, 2), (3, 1)];

/// The inside of a cell, and whether lines are drawn around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellShape {
    pub size: Size,
    pub is_boxed: bool,
}

impl CellShape {
    pub const SMALLEST: Self = Self { size: Size::new(3, 1), is_boxed: false };

    /// Largest first.
    pub fn all() -> impl Iterator<Item = Self> {
        BOXED_SIZES
            .into_iter()
            .map(|size| Self { size: size.into(), is_boxed: true })
            .chain([Self::SMALLEST])
    }
}

/// The cells along one direction. They stand in groups: the small boards, or else all together.
#[derive(Debug, Clone, Copy)]
struct Axis {
    count: u16,
    group: u16,
    cell: u16,
    /// The widths of the line between two cells, of a group's frame, and of the gap after it.
    line: u16,
    frame: u16,
    gap: u16,
}

impl Axis {
    fn offset(self, index: u16) -> u16 {
        let stride = self.group * (self.cell + self.line) - self.line + 2 * self.frame + self.gap;
        index / self.group * stride + self.frame + index % self.group * (self.cell + self.line)
    }

    fn length(self) -> u16 {
        self.offset(self.count - 1) + self.cell + self.frame
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    pub shape: CellShape,
    /// The top left corner, labels included.
    pub origin: Position,
    columns: Axis,
    rows: Axis,
}

impl Geometry {
    pub fn new(rules: Rules, shape: CellShape) -> Self {
        let side = rules.small_board_side();
        let axis = |count: u8, cell, gap| Axis {
            count: count.into(),
            group: side.unwrap_or(count).into(),
            cell,
            line: shape.is_boxed.into(),
            frame: (shape.is_boxed || side.is_some()).into(),
            gap,
        };
        Self {
            shape,
            origin: Position::ORIGIN,
            columns: axis(rules.width(), shape.size.width, 1),
            rows: axis(rules.height(), shape.size.height, 0),
        }
    }

    pub fn at(self, x: u16, y: u16) -> Self {
        Self { origin: Position::new(x, y), ..self }
    }

    /// Everything that is drawn, labels included.
    pub fn area(&self) -> Rect {
        let width = self.label_width() + self.columns.length();
        Rect::new(self.origin.x, self.origin.y, width, 1 + self.rows.length())
    }

    /// Two-digit row numbers get a space after them only where a frame would touch them.
    pub fn label_width(&self) -> u16 {
        LABEL_WIDTH + u16::from(self.rows.count > 9 && self.shape.is_boxed)
    }

    /// The inside of a square's cell.
    pub fn cell(&self, square: Square) -> Rect {
        let x = self.origin.x + self.label_width() + self.columns.offset(square.column().into());
        let y = self.origin.y + 1 + self.rows.offset(square.row().into());
        Rect::new(x, y, self.columns.cell, self.rows.cell)
    }

    /// The cells from one corner to the other, and the lines between them.
    pub fn span(&self, first: Square, last: Square) -> Rect {
        self.cell(first).union(self.cell(last))
    }

    pub fn centre(&self, square: Square) -> Position {
        let cell = self.cell(square);
        Position::new(cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2)
    }
}

/// An area with the line around it.
pub fn framed(inside: Rect) -> Rect {
    inside.outer(Margin::new(1, 1))
}
