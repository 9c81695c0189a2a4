//! Decides which board a parsed game is played on. A rule in the text takes precedence over
//! `--board`.

use tictactoe::{FiveRule, Rules};

use super::Note;
use crate::text::notation::parse_size;
use crate::text::rules::RULE_NUMBERS;
use crate::text::words::quoted;

/// The words by which records name a way to play five in a row. The first match wins.
const WORDS: [(&str, FiveRule); 10] = [
    ("caro-free", FiveRule::CaroFree),
    ("caro", FiveRule::Caro),
    ("renju", FiveRule::Renju),
    ("soosyrv", FiveRule::Renju),
    ("taraguchi", FiveRule::Renju),
    ("yamaguchi", FiveRule::Renju),
    ("free", FiveRule::Freestyle),
    ("fastgame", FiveRule::Freestyle),
    ("standard", FiveRule::Standard),
    ("exact", FiveRule::Standard),
];

/// A rule as a record names it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NamedRule {
    /// The name is that of one of our boards, with its size.
    Board(Rules),
    Five(FiveRule),
    /// The word means freestyle to most programs, and standard to some.
    Gomoku,
    Unknown(String),
}

impl NamedRule {
    /// Returns Ultimate, in the variant that the player gave, if they gave one.
    pub fn ultimate(given: Option<Rules>) -> Self {
        let variant = given.filter(|board| board.small_board_side().is_some());
        Self::Board(variant.unwrap_or(Rules::ULTIMATE))
    }

    /// Parses a name such as `Renju`, `Freestyle15_1` or `4`. Returns `None` for a blank.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let name = text.to_lowercase().replace([' ', '_'], "-");
        let by_word = WORDS.iter().find(|(word, _)| name.contains(word)).map(|&(_, rule)| rule);
        let numbered = RULE_NUMBERS.iter().find(|(_, number)| name == number.to_string());
        let by_number = numbered.map(|&(rule, _)| rule);
        let board = name.replace("-tic-tac-toe", "").replace("tic-tac-toe", "classic");

        if matches!(name.as_str(), "" | "?" | "-") {
            None
        } else if let Some(rule) = by_word.or(by_number) {
            Some(Self::Five(rule))
        } else if name.contains("gomoku") {
            Some(Self::Gomoku)
        } else if let Ok(rules) = board.replace("tictactoe", "classic").parse() {
            Some(Self::Board(rules))
        } else {
            Some(Self::Unknown(text.to_owned()))
        }
    }
}

/// What a text says of its board.
#[derive(Debug, Default)]
pub struct ParsedBoard {
    /// The usual board of the size that the text gives.
    pub size: Option<Rules>,
    pub rule: Option<NamedRule>,
    /// Whether the format is one for five in a row, even if the text gives no size.
    pub is_five_in_a_row: bool,
}

/// The boards on which a game may have been played.
pub enum BoardCandidates {
    Known(Rules),
    /// The first of these on which the moves are legal is assumed.
    Assumed(Vec<Rules>),
}

impl ParsedBoard {
    /// Lists the possible boards. `given` is the board that the player gave, or that heads the
    /// text.
    pub fn candidates(&self, given: Option<Rules>) -> Result<BoardCandidates, String> {
        let given_five = given.filter(|board| board.five_rule().is_some());
        let size_for_five = self.size.or(given_five).unwrap_or(Rules::GOMOKU);
        match self.rule {
            Some(NamedRule::Board(rules)) => match self.size {
                Some(size) if !is_same_size(size, rules) => {
                    Err(format!("its rule is {rules}, but its size is that of {size}"))
                }
                _ => Ok(BoardCandidates::Known(rules)),
            },
            Some(NamedRule::Five(rule)) => match with_rule(size_for_five, rule) {
                Some(rules) => Ok(BoardCandidates::Known(rules)),
                None => Err("its rule needs a square board, with a side of 5 to 20".into()),
            },
            Some(NamedRule::Gomoku) => {
                let freestyle = with_rule(size_for_five, FiveRule::Freestyle);
                Ok(assumed(&[freestyle.unwrap_or(size_for_five)]))
            }
            Some(NamedRule::Unknown(_)) | None => Ok(self.candidates_without_rule(given)),
        }
    }

    fn candidates_without_rule(&self, given: Option<Rules>) -> BoardCandidates {
        match (self.size, given) {
            (None, Some(given)) => BoardCandidates::Known(given),
            (Some(size), Some(given)) if is_same_size(size, given) => BoardCandidates::Known(given),
            (Some(size), _) => {
                let given_rule = given.and_then(Rules::five_rule);
                match given_rule.and_then(|rule| with_rule(size, rule)) {
                    Some(rules) => BoardCandidates::Known(rules),
                    None => assumed(&[size]),
                }
            }
            (None, None) if self.is_five_in_a_row => assumed(&[Rules::GOMOKU]),
            (None, None) => {
                let mut boards = vec![Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU];
                boards.extend(parse_size("20x20"));
                assumed(&boards)
            }
        }
    }

    pub fn note(&self) -> Option<Note> {
        match &self.rule {
            Some(NamedRule::Unknown(name)) => Some(Note::UnknownRule(name.clone())),
            _ => None,
        }
    }
}

/// Returns the note that tells the player that these rules were assumed. Only five in a row has
/// several to choose from.
pub fn note_on_assuming(rules: Rules) -> Option<Note> {
    match rules.five_rule()? {
        FiveRule::Standard => Some(Note::WentOnAfterOverline),
        _ => Some(Note::RuleAssumed(rules)),
    }
}

/// Parses a size such as `15x15`, and returns the usual board of that size.
pub fn board_of_size(size: &str) -> Result<Rules, String> {
    parse_size(size)
        .ok_or_else(|| format!("its board is {}, and a side must be 3 to 20", quoted(size)))
}

pub fn is_same_size(one: Rules, other: Rules) -> bool {
    one.width() == other.width() && one.height() == other.height()
}

/// Lists each freestyle board and then its standard variant, which fits a game that goes on after
/// an overline.
fn assumed(boards: &[Rules]) -> BoardCandidates {
    let mut candidates = Vec::new();
    for &board in boards {
        candidates.push(board);
        candidates.extend(with_rule(board, FiveRule::Standard));
    }
    BoardCandidates::Assumed(candidates)
}

/// Returns the board for five in a row that has the size of `board`, if `rule` allows that size.
fn with_rule(board: Rules, rule: FiveRule) -> Option<Rules> {
    board.five_rule()?;
    if rule == FiveRule::Freestyle {
        return Rules::in_a_row(board.width(), board.height(), board.line_length()).ok();
    }
    Rules::five_in_a_row(board.width(), rule).ok().filter(|&rules| is_same_size(rules, board))
}
