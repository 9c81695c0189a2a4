//! The boards as they are described to players.

use tictactoe::Rules;

struct Description {
    rules: Rules,
    summary: &'static str,
    /// The summary in 20 columns.
    gist: &'static str,
    text: &'static str,
}

const IN_A_ROW: &str = include_str!("../../assets/rules/in-a-row.txt");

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
        text: include_str!("../../assets/rules/misere.txt"),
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
        text: include_str!("../../assets/rules/ultimate.txt"),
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
