//! The list that the menu's `Learn` opens.

use super::puzzle::Kind;
use crate::app::screens::state::{Message, State, Subject, Transition};
use crate::app::{Choices, Context, Model};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Lessons,
    DailyPuzzle,
    Puzzles,
    AnalysisBoard,
    PastGames,
    Progress,
    Back,
}

#[derive(Debug)]
pub struct LearnMenu {
    pub items: Choices<Item>,
}

impl LearnMenu {
    pub fn new(selected: Item) -> Self {
        let mut items = Choices::new(&[
            (Item::Lessons, "Lessons"),
            (Item::DailyPuzzle, "Today's puzzle"),
            (Item::Puzzles, "Puzzles"),
            (Item::AnalysisBoard, "Analysis board"),
            (Item::PastGames, "Past games"),
            (Item::Progress, "Progress"),
            (Item::Back, "Back"),
        ]);
        items.select(selected);
        Self { items }
    }
}

impl State for LearnMenu {
    fn context(&self, _: &Model) -> Context {
        Context::List
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::Menu;
        }
        match self.items.update(&message) {
            Some(Item::Lessons) => Transition::Lessons,
            Some(Item::DailyPuzzle) => Transition::Puzzles(Kind::Daily),
            Some(Item::Puzzles) => Transition::Puzzles(Kind::Practice { number: 0 }),
            Some(Item::AnalysisBoard) => {
                Transition::analysis(Subject::LatestOn(model.settings.rules))
            }
            Some(Item::PastGames) => Transition::PastGames,
            Some(Item::Progress) => Transition::Progress,
            Some(Item::Back) => Transition::Menu,
            None => Transition::Stay,
        }
    }
}
