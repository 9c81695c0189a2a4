//! The value of `INFO rule`, which is a sum of bits.

use tictactoe::FiveRule;

use crate::text::rules::RULE_NUMBERS;
use crate::text::words::{joined, quoted};

/// This bit asks for a game that goes on after five in a row.
const CONTINUOUS_GAME: u64 = 2;

/// Returns the rule that `value` asks for, or why we cannot play by it.
pub fn parse_rule(value: &str) -> Result<FiveRule, String> {
    let asked = value.parse::<u64>().ok();
    if let Some(&(rule, _)) = RULE_NUMBERS.iter().find(|&&(_, number)| asked == Some(number)) {
        return Ok(rule);
    }
    if asked.is_some_and(|number| number & CONTINUOUS_GAME != 0) {
        return Err(format!("rule {value} asks for the continuous game, which I do not play"));
    }
    let mut known = RULE_NUMBERS.map(|(_, number)| number);
    known.sort_unstable();
    Err(format!("rule {} is not one that I play: {}", quoted(value), joined(known, ", ")))
}
