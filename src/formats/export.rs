//! Writes a game in Smart Game Format, for other programs. `import` parses the result back to the
//! same game.

use tictactoe::{FiveRule, Mark, Rules, Square};

use super::import::{CAUSE_PROPERTY, Conclusion, Imported};
use crate::play::Cause;
use crate::text::words::{escaped, lower};

/// The format's version, the game's number, which is gomoku's, and the encoding.
const FORMAT: &str = "FF[4]GM[4]CA[UTF-8]";
const SPECIAL_IN_A_VALUE: &str = "[]";

/// Writes a game with no comments.
pub fn sgf(imported: &Imported) -> String {
    commented_sgf(imported, "", |_| String::new())
}

/// Writes a game with a comment on the whole, and one on each move, for which `comment_on` is given
/// the move's index. An empty comment is left out.
pub fn commented_sgf(
    imported: &Imported,
    comment: &str,
    comment_on: impl Fn(usize) -> String,
) -> String {
    let mut text = format!("(;{FORMAT}{}{}", about_game(imported), set_up(imported));
    text += &property("C", comment);
    for (index, square) in imported.moves().into_iter().enumerate().skip(imported.set_up) {
        text += "\n;";
        text += &property(colour_of_move(index), &point(square));
        text += &property("C", &comment_on(index));
    }
    text + ")\n"
}

fn about_game(imported: &Imported) -> String {
    let rules = imported.game.rules();
    let name_of = |mark| imported.names.of(mark).map(ToString::to_string).unwrap_or_default();
    let mut text = property("AP", concat!("tictactoe:", env!("CARGO_PKG_VERSION")));
    text += &property("SZ", &size(rules));
    text += &property("RU", &rule(rules));
    text += &property("PB", &name_of(Mark::X));
    text += &property("PW", &name_of(Mark::O));
    if let Some(ending) = imported.ending {
        text += &property("RE", &result(ending));
        if let Some(cause @ (Cause::Agreed | Cause::Abandoned)) = ending.cause {
            text += &property(CAUSE_PROPERTY, &lower(cause));
        }
    }
    text
}

/// Writes the stones that were set up, each side's in their order, and whose turn it then is.
fn set_up(imported: &Imported) -> String {
    let stones = &imported.game.moves()[..imported.set_up];
    let mut text = String::new();
    for (first, name) in ["AB", "AW"].into_iter().enumerate().take(stones.len()) {
        text += name;
        for &square in stones.iter().skip(first).step_by(2) {
            text += &format!("[{}]", point(square));
        }
    }
    if !stones.is_empty() {
        text += &property("PL", colour_of_move(stones.len()));
    }
    text
}

fn size(rules: Rules) -> String {
    if rules.width() == rules.height() {
        rules.width().to_string()
    } else {
        format!("{}:{}", rules.width(), rules.height())
    }
}

/// Names a way to play five in a row as other programs do, and any other board as `--board` does.
fn rule(rules: Rules) -> String {
    let is_square = rules.width() == rules.height();
    let name = match rules.five_rule() {
        Some(FiveRule::Freestyle) if is_square => "Freestyle",
        Some(FiveRule::Standard) => "Standard",
        Some(FiveRule::Renju) => "Renju",
        Some(FiveRule::Caro) => "Caro",
        Some(FiveRule::CaroFree) => "Caro-free",
        _ => return rules.to_string(),
    };
    name.to_owned()
}

fn result(Conclusion { winner, cause }: Conclusion) -> String {
    let side = match winner {
        Some(Mark::X) => "B",
        Some(Mark::O) => "W",
        None => return "0".to_owned(),
    };
    let manner = match cause {
        Some(Cause::Resignation) => "R",
        Some(Cause::Time) => "T",
        Some(Cause::Abandoned | Cause::Foul) => "F",
        Some(Cause::Line | Cause::Full | Cause::Agreed) | None => "",
    };
    format!("{side}+{manner}")
}

fn colour_of_move(index: usize) -> &'static str {
    if index.is_multiple_of(2) { "B" } else { "W" }
}

fn point(square: Square) -> String {
    [square.column(), square.row()].map(|index| char::from(b'a' + index)).iter().collect()
}

/// Writes a property, unless its value is empty.
fn property(name: &str, value: &str) -> String {
    if value.is_empty() {
        return String::new();
    }
    format!("{name}[{}]", escaped(value, SPECIAL_IN_A_VALUE))
}
