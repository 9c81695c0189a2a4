//! Works out where each cell of a board goes on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};
use tictactoe::{Rules, Square};

/// The row above the cells, which holds the column letters.
const LABEL_HEIGHT: u16 = 1;
/// Small boards have a blank column between them. They have no blank row, as rows are scarce.
const COLUMN_GAP: u16 = 1;
/// A board with a longer side than this has points in place of boxes, which would outshine the
/// marks.
const LONGEST_BOXED_SIDE: u8 = 9;

/// What sets a cell apart from its neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellKind {
    /// Lines are drawn around the cell.
    Boxed,
    /// The cell is too small for lines, and has a dot.
    Bare,
    /// The cell is a point for a stone, with a blank column on either side.
    Point,
}

/// The inside of a cell, and its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellShape {
    pub size: Size,
    pub kind: CellKind,
}

const BOXES: &[CellShape] = &[
    CellShape::new(47, 20, CellKind::Boxed),
    CellShape::new(41, 17, CellKind::Boxed),
    CellShape::new(35, 14, CellKind::Boxed),
    CellShape::new(25, 10, CellKind::Boxed),
    CellShape::new(19, 7, CellKind::Boxed),
    CellShape::new(13, 5, CellKind::Boxed),
    CellShape::new(11, 4, CellKind::Boxed),
    CellShape::new(9, 3, CellKind::Boxed),
    CellShape::new(6, 2, CellKind::Boxed),
    CellShape::new(3, 1, CellKind::Boxed),
    CellShape::new(3, 1, CellKind::Bare),
];

/// With its blank column, each of these is twice as wide as tall, and so looks square.
const POINTS: &[CellShape] = &[
    CellShape::new(5, 3, CellKind::Point),
    CellShape::new(3, 2, CellKind::Point),
    CellShape::new(1, 1, CellKind::Point),
];

impl CellShape {
    const fn new(width: u16, height: u16, kind: CellKind) -> Self {
        Self { size: Size::new(width, height), kind }
    }
}

/// The cells along one direction, across or down.
///
/// The cells stand in groups. In Ultimate a group is a small board, and on any other board all the
/// cells are one group. Lengths are in columns or rows of the screen.
#[derive(Debug, Clone, Copy)]
struct Axis {
    cell_count: u16,
    cells_per_group: u16,
    /// The length of one cell.
    cell: u16,
    /// The thickness of the line, or the blank column, between two cells of a group.
    line: u16,
    /// The thickness of the frame around a group.
    frame: u16,
    /// The space between two groups.
    gap: u16,
}

impl Axis {
    fn new(rules: Rules, cell_count: u8, cell: u16, line: u16) -> Self {
        let small_board_side = rules.small_board_side();
        Self {
            cell_count: cell_count.into(),
            cells_per_group: small_board_side.unwrap_or(cell_count).into(),
            cell,
            line,
            frame: if small_board_side.is_some() { 1 } else { line },
            gap: 0,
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
    /// Returns a board at each of its sizes, the largest first.
    pub fn all_sizes(rules: Rules) -> impl Iterator<Item = Self> {
        shapes_for(rules).iter().map(move |&shape| Self::new(rules, shape))
    }

    pub fn smallest(rules: Rules) -> Self {
        let shapes = shapes_for(rules);
        Self::new(rules, shapes[shapes.len() - 1])
    }

    /// Returns a board in the top left corner of the screen.
    fn new(rules: Rules, shape: CellShape) -> Self {
        let (between_columns, between_rows) = match shape.kind {
            CellKind::Boxed => (1, 1),
            CellKind::Bare => (0, 0),
            CellKind::Point => (1, 0),
        };
        let columns = Axis::new(rules, rules.width(), shape.size.width, between_columns);
        Self {
            shape,
            origin: Position::ORIGIN,
            columns: Axis { gap: COLUMN_GAP, ..columns },
            rows: Axis::new(rules, rules.height(), shape.size.height, between_rows),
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

    /// Returns the area of the cells and their lines, without the labels.
    pub fn grid(&self) -> Rect {
        let x = self.origin.x + self.label_width();
        let y = self.origin.y + LABEL_HEIGHT;
        Rect::new(x, y, self.columns.length(), self.rows.length())
    }

    /// Returns the columns left of the grid, which hold a row's number and a space.
    pub fn label_width(&self) -> u16 {
        if self.rows.cell_count > 9 { 3 } else { 2 }
    }

    /// Returns the inside of a square's cell.
    pub fn cell(&self, square: Square) -> Rect {
        let x = self.origin.x + self.label_width() + self.columns.offset(square.column().into());
        let y = self.origin.y + LABEL_HEIGHT + self.rows.offset(square.row().into());
        Rect::new(x, y, self.columns.cell, self.rows.cell)
    }

    /// Returns a cell together with the blank columns beside it, if it is a point. Brackets are
    /// drawn at the ends of this area, and a click anywhere in it counts.
    pub fn wide_cell(&self, square: Square) -> Rect {
        match self.shape.kind {
            CellKind::Point => self.cell(square).outer(Margin::new(1, 0)),
            CellKind::Boxed | CellKind::Bare => self.cell(square),
        }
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

fn shapes_for(rules: Rules) -> &'static [CellShape] {
    if rules.width().max(rules.height()) > LONGEST_BOXED_SIDE { POINTS } else { BOXES }
}

/// Returns an area together with the line around it.
pub fn framed(inside: Rect) -> Rect {
    inside.outer(Margin::new(1, 1))
}
