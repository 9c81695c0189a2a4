//! Parses the text of an SGF file into a tree of nodes.
//!
//! Real files break the standard in small ways, and a collection must be split without being
//! parsed, so this does not use a strict parser. It keeps the order of the values.

use std::fmt;
use std::iter;
use std::mem;

use crate::formats::import::input::cleanup::without_opening_comments;
use crate::formats::import::input::limits::{MAX_NESTING, TOO_DEEP};
use crate::text::words::quoted;

/// A name with its values, such as `AB[aa][bb]`. It has at least one value.
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

impl Property {
    pub fn is_move(&self) -> bool {
        matches!(self.name.as_str(), "B" | "W")
    }

    /// Whether the property adds or lifts stones.
    pub fn is_set_up(&self) -> bool {
        matches!(self.name.as_str(), "AB" | "AW" | "AE")
    }

    /// Returns the first value, as it was written.
    pub fn text(&self) -> &str {
        &self.values[0]
    }

    /// Returns each value in lower case, without spaces.
    pub fn words(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|value| value.replace(char::is_whitespace, "").to_lowercase())
    }

    pub fn word(&self) -> String {
        self.words().next().unwrap_or_default()
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.name, self.values.join("]["))
    }
}

/// Returns each token of the text with its offset. A token is a value with its brackets, or else
/// one character. White space between tokens is left out.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    iter::from_fn(move || {
        rest = rest.trim_start();
        let offset = text.len() - rest.len();
        let first = rest.chars().next()?;
        let length = if first == '[' { length_of_value(rest) } else { first.len_utf8() };
        let (token, after) = rest.split_at(length);
        rest = after;
        Some((offset, token))
    })
}

/// Measures the value that `text` begins with. One that is never closed takes the rest of the text.
fn length_of_value(text: &str) -> usize {
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate() {
        if byte == b']' && !is_escaped {
            return offset + 1;
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    text.len()
}

/// Whether the text closes every parenthesis that it opens.
pub fn is_closed(text: &str) -> bool {
    let count = |wanted| tokens(text).filter(|&(_, token)| token == wanted).count();
    count(")") >= count("(")
}

/// Returns the offset of each game in a collection.
pub fn tree_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    tokens(text).filter_map(move |(offset, token)| {
        let is_start = depth == 0 && super::is_sgf(&text[offset..]);
        match token {
            "(" if is_start || depth > 0 => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_start.then_some(offset)
    })
}

/// The nodes of one game, in the order of the text. Empty nodes are left out, but for the root.
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The index of the node at which the first branch ends.
    pub end_of_first_branch: usize,
    /// A result that stands after the game's last parenthesis.
    result: Option<Property>,
}

/// The properties that stand together.  A node has at most one move.
#[derive(Default)]
pub struct Node {
    /// The index of the node before this one, or `None` for the root.
    pub parent: Option<usize>,
    pub child_count: usize,
    /// The side to move and the comment come last, because they refer to the rest of the node.
    pub properties: Vec<Property>,
}

impl Node {
    pub fn move_property(&self) -> Option<&Property> {
        self.properties.iter().find(|property| property.is_move())
    }
}

impl Tree {
    pub fn parse(text: &str) -> Result<Self, String> {
        if tree_starts(text).nth(1).is_some() {
            return Err("it holds several games; give one".into());
        }

        let mut tree = Self { nodes: vec![Node::default()], end_of_first_branch: 0, result: None };
        let mut properties: Vec<Property> = Vec::new();
        let mut name = String::new();
        let mut last_node = 0;
        // Each open parenthesis has the node from which it branches.
        let mut branch_points = Vec::new();
        let mut is_on_first_branch = true;
        for (offset, token) in tokens(text) {
            let invalid = || format!("it is not valid SGF at {}", quoted(&text[offset..]));
            if let Some(value) = token.strip_prefix('[') {
                if !name.is_empty() {
                    let name = short_name(&mem::take(&mut name));
                    properties.push(Property { name, values: Vec::new() });
                }
                let value = value.strip_suffix(']').ok_or_else(invalid)?;
                if ends_with_a_move(value) {
                    let token = quoted(token);
                    return Err(format!("it is not valid SGF: {token} lacks its closing ]"));
                }
                properties.last_mut().ok_or_else(invalid)?.values.push(unescaped(value));
            } else if token.chars().all(|c| c.is_ascii_alphanumeric()) {
                name += token;
            } else if name.is_empty() && matches!(token, ";" | "(" | ")") {
                last_node = tree.add_nodes(last_node, mem::take(&mut properties));
                if is_on_first_branch {
                    tree.end_of_first_branch = last_node;
                }
                match token {
                    "(" if branch_points.len() == MAX_NESTING => return Err(TOO_DEEP.into()),
                    "(" => branch_points.push(last_node),
                    ")" if branch_points.len() == 1 => {
                        tree.result = result_after_tree(&text[offset + 1..])?;
                        return Ok(tree);
                    }
                    ")" => {
                        last_node = branch_points.pop().ok_or_else(invalid)?;
                        is_on_first_branch = false;
                    }
                    _ => {}
                }
            } else {
                return Err(invalid());
            }
        }
        Err("it is not valid SGF: it lacks its closing )".into())
    }

    /// Returns the indices of the nodes from the root to `last`.
    pub fn line_to(&self, last: usize) -> Vec<usize> {
        let upwards = iter::successors(Some(last), |&index| self.nodes[index].parent);
        let mut line: Vec<usize> = upwards.collect();
        line.reverse();
        line
    }

    pub fn properties_along(&self, line: &[usize]) -> Vec<&Property> {
        line.iter().flat_map(|&index| &self.nodes[index].properties).chain(&self.result).collect()
    }

    pub fn has_siblings(&self, index: usize) -> bool {
        self.nodes[index].parent.is_some_and(|parent| self.nodes[parent].child_count > 1)
    }

    /// Adds the properties that follow one semicolon, and returns the last node. Some programs put
    /// a move beside stones or beside another move, and such a move begins a node of its own.
    fn add_nodes(&mut self, mut last: usize, mut properties: Vec<Property>) -> usize {
        properties.sort_by_key(|property| matches!(property.name.as_str(), "PL" | "C"));
        let mut has_placed = false;
        for (position, property) in properties.into_iter().enumerate() {
            if position == 0 || (has_placed && property.is_move()) {
                self.nodes[last].child_count += 1;
                self.nodes.push(Node { parent: Some(last), ..Node::default() });
                last = self.nodes.len() - 1;
            }
            has_placed |= property.is_move() || property.is_set_up();
            self.nodes[last].properties.push(property);
        }
        last
    }
}

/// Whether a value lacks its closing bracket, and so has swallowed the next node's move.
fn ends_with_a_move(value: &str) -> bool {
    matches!(value.as_bytes(), [.., b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z'])
}

/// Parses what follows a game's last parenthesis. Some programs put the result there, as in `B+R`.
/// Anything else but a comment may be moves that a stray parenthesis has cut off.
fn result_after_tree(text: &str) -> Result<Option<Property>, String> {
    let text = without_opening_comments(text).trim_matches(char::is_control);
    match text.as_bytes() {
        [] => Ok(None),
        [b'B' | b'b' | b'W' | b'w', b'+', manner @ ..]
            if manner.iter().all(u8::is_ascii_alphanumeric) =>
        {
            Ok(Some(Property { name: "RE".into(), values: vec![text.into()] }))
        }
        _ => Err(format!("it is not valid SGF: {} follows its closing )", quoted(text))),
    }
}

/// Returns a property's name as it is spelled today. Old files spell `SZ` as `SiZe`.
fn short_name(name: &str) -> String {
    let capitals = name.replace(|c: char| c.is_ascii_lowercase(), "");
    if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() }
}

/// Removes the backslashes, each of which escapes the next character or joins two lines.
fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(character),
        }
    }
    text
}
