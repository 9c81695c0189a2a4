//! Writes a game or a study in Smart Game Format, for other programs. `import` parses the result
//! back to the same.

use tictactoe::{FiveRule, Game, Mark, Rules, Square};

use super::import::{Conclusion, Imported, private};
use super::study::{Annotation, MoveTree, NodeId, Study};
use crate::play::{Cause, ForfeitKind};
use crate::text::words::{escaped, lower};

/// The format's version, the game's number, which is gomoku's, and the encoding.
const FORMAT: &str = "FF[4]GM[4]CA[UTF-8]";
const SPECIAL_IN_A_VALUE: &str = "[]";

#[derive(Clone, Copy)]
pub enum Layout {
    MovePerLine,
    /// The only line breaks are those in comments.
    Compact,
}

/// Writes a game, with no comments.
pub fn sgf(imported: &Imported, layout: Layout) -> String {
    study_sgf(&Study::from(imported.clone()), layout)
}

/// Writes a study, with its variations and annotations.
pub fn study_sgf(study: &Study, layout: Layout) -> String {
    let Study { imported, tree } = study;
    let end_of_game = study.end_of_game();
    let is_main_line = end_of_game == tree.end_of_line(NodeId::ROOT);
    let mut writer = TreeWriter {
        tree,
        marked_node: if is_main_line { None } else { Some(end_of_game) },
        line_break: match layout {
            Layout::MovePerLine => "\n",
            Layout::Compact => "",
        },
        text: format!("(;{FORMAT}{}{}", about_game(imported), set_up(imported)),
    };
    writer.write_after_move(NodeId::ROOT, imported.game.mover_after(imported.set_up));
    writer.text + ")" + writer.line_break
}

/// Appends a tree to one string, with no allocation for a move, as a study is saved at every step.
struct TreeWriter<'a> {
    tree: &'a MoveTree,
    /// The game's last move, unless that is the end of the main line.
    marked_node: Option<NodeId>,
    line_break: &'static str,
    text: String,
}

impl TreeWriter<'_> {
    /// Writes the rest of a node, and then the moves that follow it, which `mover` makes. The
    /// recursion is no deeper than a game is long.
    fn write_after_move(&mut self, id: NodeId, mover: Mark) {
        self.write_annotation(self.tree.annotation(id));
        if self.marked_node == Some(id) {
            self.text += &property(private::END_OF_GAME, private::END_OF_GAME_VALUE);
        }

        let children = self.tree.children(id);
        let (open, close) = if children.len() > 1 { ("(", ")") } else { ("", "") };
        for &child in children {
            self.text.extend([self.line_break, open, ";", colour(mover), "["]);
            self.text.extend(self.tree.square(child).into_iter().flat_map(letters));
            self.text.push(']');
            self.write_after_move(child, mover.opponent());
            self.text += close;
        }
    }

    fn write_annotation(&mut self, annotation: &Annotation) {
        for (name, values) in annotation.properties() {
            self.text += name;
            for value in values {
                self.text += &bracketed(value);
            }
        }
        self.text += &property("C", annotation.comment());
    }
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
        if let Some(cause @ (Cause::Agreed | Cause::Abandoned | Cause::Forfeit(_))) = ending.cause {
            text += &property(private::CAUSE, &lower(cause));
        }
    }
    text
}

/// Writes the stones that were set up, each side's in their order, and whose turn it then is.
fn set_up(Imported { game, set_up, .. }: &Imported) -> String {
    if *set_up == 0 && game.start().is_none() {
        return String::new();
    }
    let mut text = String::new();
    for (name, mark) in [("AB", Mark::X), ("AW", Mark::O)] {
        let stones = set_up_stones(game, *set_up, mark);
        if !stones.is_empty() {
            text += name;
            text.extend(stones.into_iter().map(|square| bracketed(&point(square))));
        }
    }
    text += &property("PL", colour(game.mover_after(*set_up)));
    if let Some(start) = game.start() {
        let next_board = start.next_board.map(|square| format!(":{}", point(square)));
        let value = format!("{}{}", private::START_VALUE, next_board.unwrap_or_default());
        text += &property(private::START, &value);
    }
    text
}

/// Returns one side's stones in the game's start position, and in its first `set_up` moves.
fn set_up_stones(game: &Game, set_up: usize, mark: Mark) -> Vec<Square> {
    let at_start = game.start().into_iter().flat_map(|start| start.marks.keys());
    let stones = at_start.chain(&game.moves()[..set_up]).copied();
    stones.filter(|&square| game.mark_at(square) == Some(mark)).collect()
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
        Some(Cause::Time | Cause::Forfeit(ForfeitKind::Timeout)) => "T",
        Some(Cause::Abandoned | Cause::Foul | Cause::Forfeit(_)) => "F",
        Some(Cause::Line | Cause::Full | Cause::Agreed) | None => "",
    };
    format!("{side}+{manner}")
}

fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "B",
        Mark::O => "W",
    }
}

fn letters(square: Square) -> [char; 2] {
    [square.column(), square.row()].map(|index| char::from(b'a' + index))
}

fn point(square: Square) -> String {
    String::from_iter(letters(square))
}

fn bracketed(value: &str) -> String {
    format!("[{}]", escaped(value, SPECIAL_IN_A_VALUE))
}

/// Writes a property, unless its value is empty.
fn property(name: &str, value: &str) -> String {
    if value.is_empty() {
        return String::new();
    }
    format!("{name}{}", bracketed(value))
}
