//! Turns the text of an SGF file into the properties along its first branch.
//!
//! The `sgf-parse` crate does the parsing. It is strict and recursive, so the text is first rewritten
//! in a form that it accepts, and refused if it is too deep.

use std::mem;
use std::str::Chars;

use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::{DEEPEST, TOO_DEEP};
use crate::text::words::quoted;

/// The parser's tree is freed by recursion, with a call for each node of a branch.
const LONGEST_BRANCH: usize = 2000;

/// Returns the properties along the first branch, each written as `NAME[value][value]`.
pub fn main_line(text: &str) -> Result<Vec<String>, String> {
    let trees = sgf_parse::parse(&tidied(text)?)
        .map_err(|error| format!("it is not valid SGF: {}", error.to_string().to_lowercase()))?;
    match &trees[..] {
        [GameTree::GoGame(root)] => Ok(properties_from(root)),
        [GameTree::Unknown(root)] => Ok(properties_from(root)),
        several => Err(format!("it holds {} games; give one", several.len())),
    }
}

fn properties_from<P: SgfProp>(root: &SgfNode<P>) -> Vec<String> {
    root.main_variation().flat_map(SgfNode::properties).map(P::to_string).collect()
}

/// Rewrites the text with names in upper case, values in lower case, no spaces, and no remark after
/// the last tree.
fn tidied(text: &str) -> Result<String, String> {
    // A character of another encoding may end in the byte for `\`, which would escape a bracket.
    let text = text.replace("\u{fffd}\\", "\u{fffd}");
    // Once no more than this is left to read, the last value has begun.
    let after_last_bracket = text.rsplit('[').next().map_or(0, str::len);

    let mut tidy = String::new();
    let mut name = String::new();
    let mut depth = Depth::default();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        let rest = characters.as_str();
        if character.is_whitespace() {
            continue;
        } else if character == '[' {
            tidy += &short_name(&mem::take(&mut name));
            tidy += &read_value(&mut characters);
        } else if name.is_empty() && ";()".contains(character) {
            depth.follow(character)?;
            tidy.push(character);
        } else if depth.is_outside_every_tree() && rest.len() < after_last_bracket {
            break;
        } else if character.is_ascii_alphanumeric() {
            name.push(character);
        } else {
            let place = quoted(&format!("{character}{rest}"));
            return Err(format!("it is not valid SGF at {place}"));
        }
    }
    Ok(tidy)
}

/// How far the reading has gone into the tree.
#[derive(Default)]
struct Depth {
    /// The number of nodes between the root and here.
    nodes: usize,
    /// The value that `nodes` had at each parenthesis that is still open.
    branch_points: Vec<usize>,
}

impl Depth {
    /// Follows a `(`, a `)` or the `;` that begins a node, unless that leads too deep.
    fn follow(&mut self, sign: char) -> Result<(), String> {
        match sign {
            '(' => self.branch_points.push(self.nodes),
            ')' => self.nodes = self.branch_points.pop().unwrap_or_default(),
            _ => self.nodes += 1,
        }
        if self.branch_points.len() > DEEPEST {
            return Err(TOO_DEEP.into());
        }
        if self.nodes > LONGEST_BRANCH {
            return Err(format!("it has a branch of over {LONGEST_BRANCH} nodes"));
        }
        Ok(())
    }

    fn is_outside_every_tree(&self) -> bool {
        self.branch_points.is_empty()
    }
}

/// Returns a property's name as it is spelled today. Old files spell `SZ` as `SiZe`.
fn short_name(name: &str) -> String {
    let capitals = name.replace(|c: char| c.is_ascii_lowercase(), "");
    if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() }
}

/// Reads on to the end of a value, and returns it in its brackets. Only squares and numbers matter
/// to us, so escaped characters are dropped.
fn read_value(characters: &mut Chars) -> String {
    let mut value = String::new();
    while let Some(character) = characters.next() {
        match character {
            ']' => break,
            '\\' => _ = characters.next(),
            // A colon makes a range, for which the parser would list thousands of points.
            ':' => value.push('x'),
            _ if character.is_whitespace() => {}
            _ => value.push(character.to_ascii_lowercase()),
        }
    }
    format!("[{value}]")
}
