//! The boards as they are described to players.

use tictactoe::Rules;

const IN_A_ROW: &str = include_str!("../../assets/rules/in-a-row.txt");
const MISERE: &str = include_str!("../../assets/rules/misere.txt");
const ULTIMATE: &str = include_str!("../../assets/rules/ultimate.txt");

/// The boards that the menu offers.
pub const NAMED: [Rules; 5] =
    [Rules::CLASSIC, Rules::MISERE, Rules::FOUR_BY_FOUR, Rules::ULTIMATE, Rules::GOMOKU];

/// A line that explains a board, and one for 20 columns.
pub fn summaries(rules: Rules) -> (String, String) {
    let (summary, gist) = match rules {
        Rules::CLASSIC => ("3x3: three in a row wins", "Three in a row"),
        Rules::MISERE => ("Three in a row loses: 3x3, turned on its head", "Three in a row loses"),
        Rules::FOUR_BY_FOUR => ("4x4: four in a row wins", "Four in a row"),
        Rules::ULTIMATE => {
            ("Nine boards in one: your move picks the board for the reply", "Nine boards in one")
        }
        Rules::GOMOKU => ("15x15: five or more in a row wins", "Five in a row"),
        _ => {
            let gist = format!("{} in a row", rules.line_length());
            return (format!("{}x{}: {gist} wins", rules.width(), rules.height()), gist);
        }
    };
    (summary.into(), gist.into())
}

/// The rules, a paragraph to a line.
pub fn how_to_play(rules: Rules) -> String {
    match rules {
        Rules::MISERE => MISERE.into(),
        Rules::ULTIMATE => ULTIMATE.into(),
        _ => IN_A_ROW.replace("{length}", &rules.line_length().to_string()),
    }
}
