//! Works out where each cell of a board goes on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};
use tictactoe::{Rules, Square};

/// The columns left of the cells, which hold the row numbers.
const LABEL_WIDTH: u16 = 2;
/// The row above the cells, which holds the column letters.
const LABEL_HEIGHT: u16 = 1;
/// Small boards have a blank column between them. They have no blank row, as rows are scarce.
const COLUMN_GAP: u16 = 1;
const ROW_GAP: u16 = 0;

/// The inside of a cell, and whether lines are drawn around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellShape {
    pub size: Size,
    pub is_boxed: bool,
}

impl CellShape {
    pub const SMALLEST: Self = Self { size: Size::new(3, 1), is_boxed: false };

    pub const LARGEST_FIRST: [Self; 10] = [
        Self::boxed(47, 20),
        Self::boxed(35, 14),
        Self::boxed(25, 10),
        Self::boxed(19, 7),
        Self::boxed(13, 5),
        Self::boxed(11, 4),
        Self::boxed(9, 3),
        Self::boxed(6, 2),
        Self::boxed(3, 1),
        Self::SMALLEST,
    ];

    const fn boxed(width: u16, height: u16) -> Self {
        Self { size: Size::new(width, height), is_boxed: true }
    }
}

/// The cells along one direction, across or down.
///
/// The cells are in groups. In Ultimate a group is a small board, and on any other board all the
/// cells are one group. Lengths are in columns or rows of the screen.
#[derive(Debug, Clone, Copy)]
struct Axis {
    cell_count: u16,
    cells_per_group: u16,
    /// The length of one cell.
    cell: u16,
    /// The thickness of the line between two cells of a group.
    line: u16,
    /// The thickness of the frame around a group.
    frame: u16,
    /// The space between two groups.
    gap: u16,
}

impl Axis {
    fn new(rules: Rules, shape: CellShape, cell_count: u8, cell: u16, gap: u16) -> Self {
        let small_board_side = rules.small_board_side();
        let is_framed = shape.is_boxed || small_board_side.is_some();
        Self {
            cell_count: cell_count.into(),
            cells_per_group: small_board_side.unwrap_or(cell_count).into(),
            cell,
            line: if shape.is_boxed { 1 } else { 0 },
            frame: if is_framed { 1 } else { 0 },
            gap,
        }
    }

    /// Returns where the cell with this index starts.
    fn offset(self, index: u16) -> u16 {
        let cell_stride = self.cell + self.line;
        let inside_group = self.cells_per_group * cell_stride - self.line;
        let group_stride = inside_group + 2 * self.frame + self.gap;

        let groups_before = index / self.cells_per_group;
        let cells_before = index % self.cells_per_group;
        groups_before * group_stride + self.frame + cells_before * cell_stride
    }

    fn length(self) -> u16 {
        self.offset(self.cell_count - 1) + self.cell + self.frame
    }
}

/// A board's place on the screen, and the places of its cells.
#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    pub shape: CellShape,
    /// The top left corner, labels included.
    pub origin: Position,
    columns: Axis,
    rows: Axis,
}

impl Geometry {
    /// Returns a board in the top left corner of the screen.
    pub fn new(rules: Rules, shape: CellShape) -> Self {
        Self {
            shape,
            origin: Position::ORIGIN,
            columns: Axis::new(rules, shape, rules.width(), shape.size.width, COLUMN_GAP),
            rows: Axis::new(rules, shape, rules.height(), shape.size.height, ROW_GAP),
        }
    }

    /// Moves the board's top left corner.
    pub fn at(self, x: u16, y: u16) -> Self {
        Self { origin: Position::new(x, y), ..self }
    }

    /// Returns the area of everything that is drawn, labels included.
    pub fn area(&self) -> Rect {
        let width = self.label_width() + self.columns.length();
        let height = LABEL_HEIGHT + self.rows.length();
        Rect::new(self.origin.x, self.origin.y, width, height)
    }

    /// Row numbers of two digits get a space after them where a frame would touch them.
    pub fn label_width(&self) -> u16 {
        let has_two_digits = self.rows.cell_count > 9;
        if has_two_digits && self.shape.is_boxed { LABEL_WIDTH + 1 } else { LABEL_WIDTH }
    }

    /// Returns the inside of a square's cell.
    pub fn cell(&self, square: Square) -> Rect {
        let x = self.origin.x + self.label_width() + self.columns.offset(square.column().into());
        let y = self.origin.y + LABEL_HEIGHT + self.rows.offset(square.row().into());
        Rect::new(x, y, self.columns.cell, self.rows.cell)
    }

    /// Returns the area of the cells from one corner to the other, with the lines between them.
    pub fn span(&self, first: Square, last: Square) -> Rect {
        self.cell(first).union(self.cell(last))
    }

    pub fn centre(&self, square: Square) -> Position {
        let cell = self.cell(square);
        Position::new(cell.x + (cell.width - 1) / 2, cell.y + (cell.height - 1) / 2)
    }
}

/// Returns an area together with the line around it.
pub fn framed(inside: Rect) -> Rect {
    inside.outer(Margin::new(1, 1))
}
