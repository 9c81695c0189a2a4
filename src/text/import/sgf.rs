//! Smart Game Format. The first branch is the game.

use std::str::Chars;

use sgf_parse::{GameTree, SgfNode, SgfProp};
use tictactoe::{Rules, Square};

use super::{DEEPEST, TOO_DEEP, Written, board_of_size};
use crate::text::words::quoted;

/// The parser's tree is freed by recursion, a call for each node of a branch.
const LONGEST_BRANCH: usize = 2000;

/// `None` if the text is not SGF.
pub fn read(text: &str, board: Option<Rules>) -> Option<Result<Written, String>> {
    text.strip_prefix('(')?.trim_start().strip_prefix(';')?;
    Some(parse(text).and_then(|properties| read_properties(&properties, board)))
}

/// The properties along the first branch, each as `NAME[value][value]`.
fn parse(text: &str) -> Result<Vec<String>, String> {
    let trees = sgf_parse::parse(&tidied(text)?)
        .map_err(|error| format!("it is not valid SGF: {}", error.to_string().to_lowercase()))?;
    fn along<P: SgfProp>(root: &SgfNode<P>) -> Vec<String> {
        root.main_variation().flat_map(SgfNode::properties).map(P::to_string).collect()
    }
    match &trees[..] {
        [GameTree::GoGame(root)] => Ok(along(root)),
        [GameTree::Unknown(root)] => Ok(along(root)),
        several => Err(format!("it holds {} games; give one", several.len())),
    }
}

/// The text as the parser can take it: names in upper case, values in lower, no remark after the
/// last tree, and nothing too deep.
fn tidied(text: &str) -> Result<String, String> {
    // A character of another encoding may end in the byte for `\`, which would escape a bracket.
    let text = text.replace("\u{fffd}\\", "\u{fffd}");
    let (mut tidy, mut branch_points, mut nodes) = (String::new(), Vec::new(), 0);
    let (mut characters, mut name) = (text.chars(), String::new());
    let after_last_value = text.len() - text.rfind('[').unwrap_or(0);
    while let Some(c) = characters.next() {
        let is_in_name = !name.is_empty();
        match c {
            _ if c.is_whitespace() => continue,
            '[' => {
                tidy += &short_name(&std::mem::take(&mut name));
                tidy += &read_value(&mut characters);
                continue;
            }
            ';' if !is_in_name => nodes += 1,
            '(' if !is_in_name => branch_points.push(nodes),
            ')' if !is_in_name => nodes = branch_points.pop().unwrap_or_default(),
            _ if branch_points.is_empty() && characters.as_str().len() < after_last_value - 1 => {
                break;
            }
            _ if c.is_ascii_alphanumeric() => {
                name.push(c);
                continue;
            }
            _ => {
                return Err(format!(
                    "it is not valid SGF at {}",
                    quoted(&format!("{c}{}", characters.as_str()))
                ));
            }
        }
        tidy.push(c);
        if branch_points.len() > DEEPEST {
            return Err(TOO_DEEP.into());
        } else if nodes > LONGEST_BRANCH {
            return Err(format!("it has a branch of over {LONGEST_BRANCH} nodes"));
        }
    }
    Ok(tidy)
}

/// Old files spell `SZ` as `SiZe`.
fn short_name(name: &str) -> String {
    let capitals = name.replace(|c: char| c.is_ascii_lowercase(), "");
    if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() }
}

/// Reads on to the end of a value, and gives it in its brackets. Only squares and numbers matter.
fn read_value(characters: &mut Chars) -> String {
    let mut value = String::from('[');
    while let Some(c) = characters.next().filter(|&c| c != ']') {
        match c {
            '\\' => _ = characters.next(),
            // With a colon, a few bytes would have the parser list thousands of points.
            ':' => value.push('x'),
            _ => value.extend((!c.is_whitespace()).then(|| c.to_ascii_lowercase())),
        }
    }
    value + "]"
}

fn read_properties(properties: &[String], board: Option<Rules>) -> Result<Written, String> {
    let mut written = Written::default();
    for property in properties {
        let (name, values) = property.split_once('[').unwrap_or((property, ""));
        let value = values.trim_end_matches(']').replace(':', "x");
        let (value, shown) = (value.as_str(), quoted(property));
        let fault = |cause| format!("move {}, {shown}: {cause}", written.moves.len() + 1);
        let placed = written.set_up.iter().map(Vec::len).sum::<usize>() + written.moves.len();
        match name {
            // Gomoku is 4, but many of its files say 1, which is Go.
            "GM" if !["1", "4"].contains(&value) => return Err(format!("{shown} is another game")),
            "SZ" if value.contains('x') => written.board = Some(board_of_size(value, board)?),
            "SZ" => written.board = Some(board_of_size(&format!("{value}x{value}"), board)?),
            "B" | "W" if name != ["B", "W"][placed % 2] => {
                return Err(fault("Black opens, and the players take turns"));
            }
            "B" | "W" => {
                let square = point(value).ok_or_else(|| fault("it is a pass, or no square"))?;
                written.moves.push(square);
            }
            "AB" | "AW" if written.moves.is_empty() => {
                let stones = &mut written.set_up[usize::from(name == "AW")];
                for value in value.split("][") {
                    stones
                        .push(point(value).ok_or(format!("{shown} does not list single squares"))?);
                }
            }
            "AB" | "AW" | "AE" => return Err(fault("stones cannot be added or lifted in a game")),
            _ => {}
        }
    }
    // The parser gives them in no fixed order.
    written.set_up.iter_mut().for_each(|stones| stones.sort_unstable());
    // Without a size, it is still five in a row.
    written.board = written.board.or(board).or(Some(Rules::GOMOKU));
    Ok(written)
}

fn point(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::new(column - b'a', row - b'a'),
        _ => None,
    }
}
