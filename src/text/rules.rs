//! The boards, as they are described to players.

use tictactoe::Rules;

use super::words::Wording;

const IN_A_ROW: &str = include_str!("../../assets/rules/in-a-row.txt");
const MISERE: &str = include_str!("../../assets/rules/misere.txt");
const ULTIMATE: &str = include_str!("../../assets/rules/ultimate.txt");

/// The boards that the menu offers.
pub const NAMED: [Rules; 5] =
    [Rules::CLASSIC, Rules::MISERE, Rules::FOUR_BY_FOUR, Rules::ULTIMATE, Rules::GOMOKU];

/// Explains a board in one line.
pub fn summary(rules: Rules) -> Wording {
    match rules {
        Rules::CLASSIC => Wording::new("3x3: three in a row wins", "Three in a row"),
        Rules::MISERE => {
            Wording::new("Three in a row loses: 3x3, turned on its head", "Three in a row loses")
        }
        Rules::FOUR_BY_FOUR => Wording::new("4x4: four in a row wins", "Four in a row"),
        Rules::ULTIMATE => Wording::new(
            "Nine boards in one: your move picks the board for the reply",
            "Nine boards in one",
        ),
        Rules::GOMOKU => Wording::new("15x15: five or more in a row wins", "Five in a row"),
        _ => {
            let line = format!("{} in a row", rules.line_length());
            Wording::new(format!("{}x{}: {line} wins", rules.width(), rules.height()), line)
        }
    }
}

/// Returns the rules of a board, with each paragraph on one line.
pub fn how_to_play(rules: Rules) -> String {
    match rules {
        Rules::MISERE => MISERE.into(),
        Rules::ULTIMATE => ULTIMATE.into(),
        _ => IN_A_ROW.replace("{length}", &rules.line_length().to_string()),
    }
}
