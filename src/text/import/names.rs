//! The players' names in a written game. Each stands in a tag, such as `[X=Ann Lee]`. No name has a
//! square bracket in it, so a name is never taken for a move, nor a move for a name.

use tictactoe::Mark;

use crate::play::Name;

/// The names of those who played a game, by their marks.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Names {
    pub x: Option<Name>,
    pub o: Option<Name>,
}

impl Names {
    pub fn of(&self, mark: Mark) -> Option<&Name> {
        match mark {
            Mark::X => self.x.as_ref(),
            Mark::O => self.o.as_ref(),
        }
    }

    /// Returns a tag for each player who has a name.
    pub(super) fn tags(&self) -> Vec<String> {
        let tag = |mark| Some(format!("[{mark}={}]", self.of(mark)?));
        [Mark::X, Mark::O].into_iter().filter_map(tag).collect()
    }

    /// Finds the names in the tags of a text. Any other tag is passed over.
    pub(super) fn tagged_in(text: &str) -> Self {
        let mut names = Self::default();
        for after_bracket in text.split('[').skip(1) {
            let (tag, _) = after_bracket.split_once(']').unwrap_or_default();
            let (label, name) = tag.split_once('=').unwrap_or_default();
            match label.trim() {
                "X" | "x" => names.x = Name::read(name),
                "O" | "o" => names.o = Name::read(name),
                _ => {}
            }
        }
        names
    }
}
