//! A tree of moves. It knows nothing of the rules, which a [`Study`](super::Study) applies.

use std::iter;

use tictactoe::Square;

use super::Annotation;

/// The most moves in a tree, counting all its variations.
pub const MAX_MOVES: usize = 20_000;

/// Identifies a move in one tree, and the position after it. An id is never given to another move,
/// even once its own has been deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);
}

/// The moves from one position, with their variations.
#[derive(Debug, Clone)]
pub struct MoveTree {
    /// The nodes, indexed by their ids. A deleted node stays here, but is no longer a child.
    nodes: Vec<Node>,
    /// The number of moves that have not been deleted.
    move_count: usize,
}

#[derive(Debug, Clone, Default)]
struct Node {
    /// The root has neither a parent nor a square.
    parent: Option<NodeId>,
    square: Option<Square>,
    children: Vec<NodeId>,
    annotation: Annotation,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], move_count: 0 }
    }
}

impl MoveTree {
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.0].parent
    }

    /// Returns the moves that follow a node. The first is the main line.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.nodes[id.0].children
    }

    /// Returns the square of a move, or `None` for the root.
    pub fn square(&self, id: NodeId) -> Option<Square> {
        self.nodes[id.0].square
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.annotation(id).comment()
    }

    pub fn annotation(&self, id: NodeId) -> &Annotation {
        &self.nodes[id.0].annotation
    }

    pub fn annotation_mut(&mut self, id: NodeId) -> &mut Annotation {
        &mut self.nodes[id.0].annotation
    }

    /// Returns the move on `square` that follows a node, if the tree has it.
    pub fn child_on(&self, id: NodeId, square: Square) -> Option<NodeId> {
        self.children(id).iter().copied().find(|&child| self.square(child) == Some(square))
    }

    /// Returns the moves that lead to a node, ending with its own. The root is not among them.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let upwards = iter::successors(Some(id), |&node| self.parent(node));
        let mut path: Vec<NodeId> = upwards.filter(|&node| node != NodeId::ROOT).collect();
        path.reverse();
        path
    }

    /// Returns the squares of the moves that lead to a node.
    pub fn squares_to(&self, id: NodeId) -> Vec<Square> {
        self.path_to(id).into_iter().filter_map(|node| self.square(node)).collect()
    }

    /// Follows these squares from the root for as long as the tree has them, and returns the node
    /// that they reach.
    pub fn follow(&self, squares: &[Square]) -> NodeId {
        let mut id = NodeId::ROOT;
        for &square in squares {
            match self.child_on(id, square) {
                Some(child) => id = child,
                None => break,
            }
        }
        id
    }

    /// Follows first children from a node, and returns the last.
    pub fn end_of_line(&self, mut id: NodeId) -> NodeId {
        while let Some(&child) = self.children(id).first() {
            id = child;
        }
        id
    }

    pub fn has_variations(&self) -> bool {
        self.subtree(NodeId::ROOT).any(|id| self.children(id).len() > 1)
    }

    pub fn has_comments(&self) -> bool {
        self.subtree(NodeId::ROOT).any(|id| !self.comment(id).is_empty())
    }

    pub fn is_full(&self) -> bool {
        self.move_count >= MAX_MOVES
    }

    /// Adds a move as a node's last child. The caller has checked it against the rules.
    pub(in crate::formats) fn add(&mut self, parent: NodeId, square: Square) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node { parent: Some(parent), square: Some(square), ..Node::default() });
        self.nodes[parent.0].children.push(id);
        self.move_count += 1;
        id
    }

    /// Makes a node the first of its parent's children, and keeps the order of the others.
    pub(super) fn move_to_front(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.nodes[parent.0].children.sort_by_key(|&child| child != id);
        }
    }

    /// Removes a move and all that follow it.
    pub(super) fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.move_count -= self.subtree(id).count();
            self.nodes[parent.0].children.retain(|&child| child != id);
        }
    }

    /// Whether a node can be reached from the root, and so has not been deleted.
    pub(super) fn contains(&self, id: NodeId) -> bool {
        let is_a_child = |&node: &NodeId| {
            self.parent(node).is_some_and(|parent| self.children(parent).contains(&node))
        };
        self.path_to(id).iter().all(is_a_child)
    }

    /// Returns a node and all that follow it, depth first.
    pub(super) fn subtree(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let mut stack = vec![id];
        iter::from_fn(move || {
            let id = stack.pop()?;
            stack.extend(self.children(id).iter().rev());
            Some(id)
        })
    }

    /// Returns what each node holds, depth first. The numbers of children give the tree's shape.
    fn contents(&self) -> impl Iterator<Item = (Option<Square>, usize, &Annotation)> {
        let content = |id| (self.square(id), self.children(id).len(), self.annotation(id));
        self.subtree(NodeId::ROOT).map(content)
    }
}

/// Trees are equal if they hold the same, whatever the order in which their moves were added.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        self.contents().eq(other.contents())
    }
}

impl Eq for MoveTree {}
