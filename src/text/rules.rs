//! The boards, as they are described to players and numbered for other programs.

use std::fmt::Display;

use tictactoe::{FiveRule, Rules};

use super::words::Wording;

const IN_A_ROW: &str = include_str!("../../assets/rules/in-a-row.txt");
const MISERE: &str = include_str!("../../assets/rules/misere.txt");
const ULTIMATE: &str = include_str!("../../assets/rules/ultimate.txt");
const STANDARD: &str = include_str!("../../assets/rules/standard.txt");
const RENJU: &str = include_str!("../../assets/rules/renju.txt");
const CARO: &str = include_str!("../../assets/rules/caro.txt");
const CARO_FREE: &str = include_str!("../../assets/rules/caro-free.txt");

/// Only the names of some variants are wider than this.
pub const USUAL_NAME_WIDTH: usize = 9;

/// The boards that the menu offers. Their [`variants`] are chosen under `Rules and clock`.
pub const NAMED: [Rules; 5] =
    [Rules::CLASSIC, Rules::MISERE, Rules::FOUR_BY_FOUR, Rules::ULTIMATE, Rules::GOMOKU];

/// Returns every way to play on this board, the usual one first. Most boards have only one.
pub fn variants(rules: Rules) -> Vec<Rules> {
    if rules.small_board_side().is_some() {
        return vec![Rules::ULTIMATE, Rules::ULTIMATE_MOST];
    }
    if rules.five_rule().is_none() || rules.width() != rules.height() {
        return vec![rules];
    }
    let under = |&rule| Rules::five_in_a_row(rules.width(), rule).ok();
    FiveRule::ALL.iter().filter_map(under).collect()
}

/// Returns the index in `boards` of the one that differs from `rules` in its rule at most.
pub fn place_among(boards: &[Rules], rules: Rules) -> Option<usize> {
    let variants = variants(rules);
    boards.iter().position(|board| variants.contains(board))
}

/// Returns the named boards with `chosen` among them. A variant takes the place of its usual board,
/// and any other board comes last.
pub fn named_with(chosen: Rules) -> Vec<Rules> {
    let mut boards = NAMED.to_vec();
    match place_among(&boards, chosen) {
        Some(place) => boards[place] = chosen,
        None => boards.push(chosen),
    }
    boards
}

/// Returns the width of a column that holds the names of these boards.
pub fn column_width(boards: impl IntoIterator<Item = impl Display>) -> usize {
    let widths = boards.into_iter().map(|board| board.to_string().len());
    widths.fold(USUAL_NAME_WIDTH, usize::max)
}

/// Names a way to play five in a row, whatever the size of the board.
pub fn rule_name(rule: FiveRule) -> &'static str {
    match rule {
        FiveRule::Standard => "Standard",
        FiveRule::Renju => "Renju",
        FiveRule::Caro => "Caro",
        FiveRule::CaroFree => "Caro-free",
        _ => "Freestyle",
    }
}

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
        Rules::ULTIMATE_MOST => Wording::new(
            "Nine boards in one: with no line of boards, whoever has more of them wins",
            "Line, or most boards",
        ),
        _ => {
            let Wording { long, short } = winning_row(rules);
            Wording::new(format!("{}x{}: {long}", rules.width(), rules.height()), short)
        }
    }
}

/// Says what wins on a board that is won by a row of marks.
fn winning_row(rules: Rules) -> Wording {
    match rules.five_rule() {
        Some(FiveRule::Freestyle) => Wording::new("five or more in a row wins", "Five in a row"),
        Some(FiveRule::Standard) => {
            Wording::new("exactly five in a row wins, and six does not", "Exactly five")
        }
        Some(FiveRule::Renju) => Wording::new(
            "five wins, but X may not make six, two fours or two open threes",
            "Five, with X limited",
        ),
        Some(FiveRule::Caro) => Wording::new(
            "exactly five wins, unless it is blocked at both ends",
            "Five, not blocked",
        ),
        Some(FiveRule::CaroFree) => Wording::new(
            "five wins unless it is blocked at both ends, and six always wins",
            "Unblocked five, or 6",
        ),
        _ => {
            let line = format!("{} in a row", rules.line_length());
            Wording::new(format!("{line} wins"), line)
        }
    }
}

/// Returns the rules of a board, with each paragraph on one line.
pub fn how_to_play(rules: Rules) -> String {
    match (rules, rules.five_rule()) {
        (Rules::MISERE, _) => MISERE.into(),
        (Rules::ULTIMATE, _) => ULTIMATE.replace("{ending}", "it is a draw"),
        (Rules::ULTIMATE_MOST, _) => {
            ULTIMATE.replace("{ending}", "whoever has won more boards wins. Equal counts draw")
        }
        (_, Some(FiveRule::Standard)) => STANDARD.into(),
        (_, Some(FiveRule::Renju)) => RENJU.into(),
        (_, Some(FiveRule::Caro)) => CARO.into(),
        (_, Some(FiveRule::CaroFree)) => CARO_FREE.into(),
        _ => IN_A_ROW.replace("{length}", &rules.line_length().to_string()),
    }
}

/// The number that Gomocup gives each rule.
pub const RULE_NUMBERS: [(FiveRule, u64); 5] = [
    (FiveRule::Freestyle, 0),
    (FiveRule::Standard, 1),
    (FiveRule::CaroFree, 8),
    (FiveRule::Caro, 9),
    (FiveRule::Renju, 4),
];
