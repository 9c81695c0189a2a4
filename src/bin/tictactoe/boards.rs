//! The boards as they are described to players, and the small boards within Ultimate.

use std::fmt;

use tictactoe::{Game, Rules, Square};

struct Description {
    rules: Rules,
    summary: &'static str,
    /// The summary in 20 columns.
    gist: &'static str,
    text: &'static str,
}

const IN_A_ROW: &str = include_str!("../../../assets/rules/in-a-row.txt");

const NAMED: [Description; 5] = [
    Description {
        rules: Rules::CLASSIC,
        summary: "3x3: three in a row wins",
        gist: "Three in a row",
        text: IN_A_ROW,
    },
    Description {
        rules: Rules::MISERE,
        summary: "Three in a row loses: 3x3, turned on its head",
        gist: "Three in a row loses",
        text: include_str!("../../../assets/rules/misere.txt"),
    },
    Description {
        rules: Rules::FOUR_BY_FOUR,
        summary: "4x4: four in a row wins",
        gist: "Four in a row",
        text: IN_A_ROW,
    },
    Description {
        rules: Rules::ULTIMATE,
        summary: "Nine boards in one: your move picks the board for the reply",
        gist: "Nine boards in one",
        text: include_str!("../../../assets/rules/ultimate.txt"),
    },
    Description {
        rules: Rules::GOMOKU,
        summary: "15x15: five or more in a row wins",
        gist: "Five in a row",
        text: IN_A_ROW,
    },
];

/// The boards that the menu offers.
pub fn named() -> [Rules; 5] {
    NAMED.map(|board| board.rules)
}

fn description(rules: Rules) -> Option<&'static Description> {
    NAMED.iter().find(|board| board.rules == rules)
}

/// A line that explains a board, and a shorter one.
pub fn summaries(rules: Rules) -> (String, String) {
    if let Some(board) = description(rules) {
        return (board.summary.into(), board.gist.into());
    }
    let gist = format!("{} in a row", rules.line_length());
    (format!("{}x{}: {gist} wins", rules.width(), rules.height()), gist)
}

/// The rules, a paragraph to a line.
pub fn how_to_play(rules: Rules) -> String {
    let text = description(rules).map_or(IN_A_ROW, |board| board.text);
    text.replace("{length}", &rules.line_length().to_string())
}

/// One of the small boards that a grid is divided into. Displays as its corners: `D4-F6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SmallBoard {
    pub first: Square,
    pub last: Square,
}

impl SmallBoard {
    pub fn around(rules: Rules, square: Square) -> Option<Self> {
        let side = rules.small_board_side()?;
        let (column, row) = (square.column() / side * side, square.row() / side * side);
        let last = Square::new(column + side - 1, row + side - 1)?;
        Some(Self { first: Square::new(column, row)?, last })
    }

    /// The small boards that hold any of `squares`, in reading order.
    pub fn holding(rules: Rules, squares: impl Iterator<Item = Square>) -> Vec<Self> {
        let mut boards: Vec<_> = squares.map_while(|square| Self::around(rules, square)).collect();
        boards.sort_unstable();
        boards.dedup();
        boards
    }

    pub fn all(rules: Rules) -> Vec<Self> {
        Self::holding(rules, rules.squares())
    }

    /// Those that the next move may be played on.
    pub fn open(game: &Game) -> Vec<Self> {
        Self::holding(game.rules(), game.legal_moves())
    }

    /// Those that the reply to `square` could be played on.
    pub fn open_after(game: &Game, square: Square) -> Vec<Self> {
        game.after(square).map_or(Vec::new(), |next| Self::open(&next))
    }

    pub fn centre(self) -> Square {
        let column = self.first.column().midpoint(self.last.column());
        Square::new(column, self.first.row().midpoint(self.last.row())).unwrap_or(self.first)
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}
