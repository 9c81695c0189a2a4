//! The words of the game that a newcomer may not know, and what they mean.

use std::collections::BTreeSet;

use derive_more::Display;
use tictactoe::{FiveRule, Rules};

use crate::coach::tactics::shape::{Pattern, Shape};
use crate::text::words::{Wording, capitalized, number_word};

/// A word that the coach explains the first time that it uses it. `Display` writes that word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Term {
    Shape(Shape),
    #[display("fork")]
    Fork,
    /// In renju, a move that X may not make.
    #[display("foul")]
    Foul,
    /// In Ultimate, a line on a small board that lacks one mark.
    #[display("threat")]
    Threat,
    #[display("free choice")]
    FreeChoice,
}

impl Term {
    /// Returns the terms that the coach may use on a board, the simplest first.
    pub fn all_on(rules: Rules) -> Vec<Self> {
        match rules {
            Rules::MISERE => Vec::new(),
            _ if rules.small_board_side().is_some() => vec![Self::Threat, Self::FreeChoice],
            _ => {
                let patterns = [Pattern::OpenTwo, Pattern::OpenThree, Pattern::Four];
                let shapes = patterns.into_iter().filter_map(|pattern| Shape::of(pattern, rules));
                let foul = (rules.five_rule() == Some(FiveRule::Renju)).then_some(Self::Foul);
                shapes.map(Self::Shape).chain([Self::Fork]).chain(foul).collect()
            }
        }
    }

    /// Says what the term means. No definition uses another term.
    pub fn meaning(self) -> Wording {
        match self {
            Self::Shape(shape) => meaning_of_shape(shape),
            Self::Fork => Wording::new(
                "two threats at once, each of which wins unless blocked",
                "two threats",
            ),
            Self::Foul => {
                Wording::new("a move that is forbidden to X, even as a block", "forbidden to X")
            }
            Self::Threat => {
                Wording::new("two in a row on a small board, with the third free", "XX. in a row")
            }
            Self::FreeChoice => {
                Wording::new("a player sent to a closed board may pick any open one", "any")
            }
        }
    }

    /// Gives the term and its meaning as one line:
    /// `Fork: two threats at once, each of which wins unless blocked`.
    pub fn definition(self) -> Wording {
        let name = capitalized(self);
        let Wording { long, short } = self.meaning();
        Wording::new(format!("{name}: {long}"), format!("{name}: {short}"))
    }
}

fn meaning_of_shape(shape: Shape) -> Wording {
    let count = number_word(shape.marks);
    let marks = "X".repeat(usize::from(shape.marks));
    match shape.pattern {
        Pattern::Four => {
            Wording::new(format!("{count} in a line, and one more would win"), format!("{marks}."))
        }
        Pattern::OpenThree | Pattern::OpenTwo => Wording::new(
            format!("{count} in a line, with room to grow at both ends"),
            format!("..{marks}.."),
        ),
    }
}

/// The terms that a player has had explained since the program started.
#[derive(Debug, Default)]
pub struct Glossary {
    explained: BTreeSet<Term>,
}

impl Glossary {
    pub fn is_new(&self, term: Term) -> bool {
        !self.explained.contains(&term)
    }

    /// Records that the player has seen what these terms mean.
    pub fn note(&mut self, terms: impl IntoIterator<Item = Term>) {
        self.explained.extend(terms);
    }

    /// Returns the definition of a term if this is its first use, and records it as explained.
    pub fn introduce(&mut self, term: Term) -> Option<String> {
        let is_first_use = self.explained.insert(term);
        is_first_use.then(|| term.definition().long)
    }
}
