//! Parses the whole of an SGF game into a [`Study`]: its variations, comments and other properties.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use tictactoe::{Game, MoveError, Rules};

use super::syntax::{Node, Property, Tree};
use super::{colour, is_opening_comment, is_pass, own_line, parse_line, point, private};
use crate::formats::import::{Imported, Note, Unplayable};
use crate::formats::study::{Annotation, MAX_MOVES, MoveTree, NodeId, Study};

const TOO_MANY_MOVES: &str = "it holds over 20,000 moves, counting its variations";
/// These describe a game. A file of merged games has them in its variations too.
const GAME_PROPERTIES: [&str; 3] = ["PB", "PW", "RE"];
/// The writer makes these from the study itself, as it does those above, so they are not kept.
const OTHER_WRITTEN_PROPERTIES: [&str; 12] = [
    "FF",
    "GM",
    "CA",
    "AP",
    "SZ",
    "RU",
    "PL",
    "B",
    "W",
    private::CAUSE,
    private::END_OF_GAME,
    private::START,
];

/// Parses one game of SGF, which may be an empty board.
pub fn parse_sgf_study(text: &str, given: Option<Rules>) -> Result<Study, String> {
    let source = Tree::parse(text)?;
    if source.nodes.iter().filter_map(Node::move_property).count() > MAX_MOVES {
        return Err(TOO_MANY_MOVES.into());
    }
    let line = own_line(&source);
    let mut imported = parse_line(&source.properties_along(&line), given)?.play(given)?;

    let mut builder = TreeBuilder::new(&source, &line, &imported);
    for index in 0..source.nodes.len() {
        builder.add_node(index);
    }
    let left_out = builder.left_out.into_iter();
    imported.notes.extend(left_out.map(|(cause, count)| Note::VariationsLeftOut(count, cause)));
    Ok(Study { imported, tree: builder.tree })
}

/// Adds the nodes of a file to a tree of moves, in the order of the file.
struct TreeBuilder<'a> {
    source: &'a Tree,
    /// The indices of the nodes along the game's own line, in ascending order.
    line: &'a [usize],
    /// The first nodes of that line, which only set up the root's position.
    set_up_nodes: &'a [usize],
    tree: MoveTree,
    /// The move that each node so far belongs to, or `None` if it was left out.
    places: Vec<Option<NodeId>>,
    /// The position after each move. A foul has none, as no move can follow it.
    games: HashMap<NodeId, Game>,
    /// What a variation has said before its first move, which will go on that move.
    preface: Option<Annotation>,
    left_out: BTreeMap<Unplayable, usize>,
}

impl<'a> TreeBuilder<'a> {
    fn new(source: &'a Tree, line: &'a [usize], imported: &Imported) -> Self {
        Self {
            source,
            line,
            set_up_nodes: &line[..count_set_up_nodes(source, line, imported)],
            tree: MoveTree::default(),
            places: Vec::new(),
            games: HashMap::from([(NodeId::ROOT, imported.game.rewound_to(imported.set_up))]),
            preface: None,
            left_out: BTreeMap::new(),
        }
    }

    fn add_node(&mut self, index: usize) {
        let preface = mem::take(&mut self.preface);
        let parent = self.source.nodes[index].parent;
        let before = parent.map_or(Some(NodeId::ROOT), |parent| self.places[parent]);
        let place = match before.map(|before| self.play_node(index, before)) {
            Some(Ok(place)) => {
                self.annotate(index, place, preface);
                Some(place)
            }
            Some(Err(cause)) => {
                *self.left_out.entry(cause).or_default() += 1;
                None
            }
            None => None,
        };
        self.places.push(place);
    }

    /// Plays a node's move after `before`, and returns where that leads.
    fn play_node(&mut self, index: usize, before: NodeId) -> Result<NodeId, Unplayable> {
        if self.is_set_up(index) {
            return Ok(NodeId::ROOT);
        }
        let node = &self.source.nodes[index];
        if changes_stones(node) {
            return Err(Unplayable::ChangedStones);
        }
        let last_set_up = self.set_up_nodes.last().copied();
        if node.parent < last_set_up {
            return Err(Unplayable::BeforeSetUp);
        }

        match node.move_property() {
            Some(property) => self.play_move(property, before),
            None => Ok(before),
        }
    }

    fn play_move(&mut self, property: &Property, before: NodeId) -> Result<NodeId, Unplayable> {
        let game = self.games.get(&before).ok_or(Unplayable::IllegalMove)?;
        let value = property.word();
        if is_pass(&value, Some(game.rules())) {
            return Err(Unplayable::Pass);
        }
        let mover = game.to_move().ok_or(Unplayable::IllegalMove)?;
        if colour(&property.name.to_lowercase()) != Some(mover) {
            return Err(Unplayable::OutOfTurn);
        }
        let square = point(&value).filter(|_| property.values.len() == 1);
        let square = square.ok_or(Unplayable::IllegalMove)?;

        if let Some(twin) = self.tree.child_on(before, square) {
            return Ok(twin);
        }
        match game.after(square) {
            Ok(next) => {
                let id = self.tree.add(before, square);
                self.games.insert(id, next);
                Ok(id)
            }
            Err(MoveError::Forbidden(..)) => Ok(self.tree.add(before, square)),
            Err(_) => Err(Unplayable::IllegalMove),
        }
    }

    /// Keeps what a node says. One with no move adds to the move before it, unless it introduces a
    /// variation.
    fn annotate(&mut self, index: usize, place: NodeId, preface: Option<Annotation>) {
        let node = &self.source.nodes[index];
        let is_before_first_move = (preface.is_some() || self.source.has_siblings(index))
            && node.move_property().is_none()
            && node.child_count > 0
            && !self.is_set_up(index);

        let mut annotation = preface.unwrap_or_default();
        for property in &node.properties {
            self.keep(index, property, &mut annotation);
        }
        if is_before_first_move {
            self.preface = Some(annotation);
        } else {
            self.tree.annotation_mut(place).append(&annotation);
        }
    }

    fn keep(&self, index: usize, property: &Property, annotation: &mut Annotation) {
        let name = property.name.as_str();
        if is_opening_comment(property) && self.is_set_up(index) {
            // The comment only marks its move as a set-up stone, which it now is.
        } else if name == "C" {
            annotation.add_comment(&property.values.join("\n"));
        } else if GAME_PROPERTIES.contains(&name) {
            // A study has one game, so what is said of any other is kept as a comment.
            if self.line.binary_search(&index).is_err() {
                annotation.add_comment(&property.to_string());
            }
        } else if !property.is_set_up() && !OTHER_WRITTEN_PROPERTIES.contains(&name) {
            annotation.add_property(name, &property.values);
        }
    }

    fn is_set_up(&self, index: usize) -> bool {
        self.set_up_nodes.binary_search(&index).is_ok()
    }
}

/// Counts the nodes of the game's line up to the last that has set-up stones, or a move of a set
/// opening.
fn count_set_up_nodes(source: &Tree, line: &[usize], imported: &Imported) -> usize {
    let mut own_moves_left = imported.moves().len() - imported.set_up;
    for (position, &index) in line.iter().enumerate().rev() {
        let node = &source.nodes[index];
        let moves = usize::from(node.move_property().is_some());
        if changes_stones(node) || moves > own_moves_left {
            return position + 1;
        }
        own_moves_left -= moves;
    }
    0
}

fn changes_stones(node: &Node) -> bool {
    node.properties.iter().any(Property::is_set_up)
}
