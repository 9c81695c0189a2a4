//! The list that the key for editing opens on the analysis board.

use tictactoe::{Game, Mark};

use super::editor::Editor;
use super::saving::Wanted;
use super::{AnalysisBoard, Overlay};
use crate::app::screens::state::Message;
use crate::app::{Choices, InputError, Model, Step};
use crate::formats::study::NodeId;
use crate::play::SmallBoard;
use crate::text::small_boards::place_of_board;
use crate::text::words::capitalized;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    SetUp,
    Promote,
    DeleteVariation,
    DeleteFromHere,
    ReadComment,
    Player,
    Numbers,
    EmptyBoard,
    EarlierBoard,

    // These rows take the others' place while a position is being set up.
    SideToMove,
    NextBoard,
    Clear,
    Done,
    Cancel,
}

impl AnalysisBoard {
    /// Returns the rows that have something to do now.
    pub(super) fn edit_list(&self) -> Choices<Item> {
        if self.editor.is_some() {
            return self.set_up_list();
        }

        let explorer = &self.explorer;
        let variation = explorer.start_of_variation();
        let mut items = Choices::new(&[(Item::SetUp, "Set up a position")]);
        if explorer.study.can_promote(explorer.current) {
            items.push(Item::Promote, "Promote variation");
        }
        if variation.is_some_and(|start| explorer.study.can_delete(start)) {
            items.push(Item::DeleteVariation, "Delete variation");
        }
        if explorer.study.can_delete(explorer.current) && variation != Some(explorer.current) {
            items.push(Item::DeleteFromHere, "Delete from here");
        }
        if !explorer.tree().comment(explorer.current).is_empty() {
            items.push(Item::ReadComment, "Read the comment");
        }
        if self.review.is_some() {
            items.push(Item::Player, "Your side");
        }
        items.push(Item::Numbers, "Numbers");
        items.push(Item::EmptyBoard, "Empty board");
        items.push(Item::EarlierBoard, "Earlier board");
        items
    }

    fn set_up_list(&self) -> Choices<Item> {
        let mut items = Choices::new(&[(Item::SideToMove, "To move")]);
        if self.rules().small_board_side().is_some() {
            items.push(Item::NextBoard, "Play in");
        }
        items.push(Item::Clear, "Clear the board");
        items.push(Item::Done, "Done");
        items.push(Item::Cancel, "Cancel");
        items
    }

    /// Returns what a row is set to, if it is a setting.
    pub fn value(&self, item: Item) -> Option<String> {
        match item {
            Item::Player => match self.review.as_ref()?.player {
                Some(mark) => Some(mark.to_string()),
                None => Some("Both".into()),
            },
            Item::Numbers => Some(if self.shows_numbers { "On" } else { "Off" }.into()),
            Item::SideToMove => Some(self.editor.as_ref()?.start.to_move.to_string()),
            Item::NextBoard => match self.editor.as_ref()?.start.next_board {
                Some(corner) => {
                    SmallBoard::around(self.rules(), corner).map(place_of_board).map(capitalized)
                }
                None => Some("Any board".into()),
            },
            _ => None,
        }
    }

    pub(super) fn handle_list_input(&mut self, message: &Message, model: &mut Model) {
        let Overlay::List(items) = &mut self.overlay else {
            return;
        };
        let chosen = items.update(message);
        let selected = items.selected();
        let is_a_setting = self.value(selected).is_some();

        if message.is_back_or_quit() {
            self.overlay = Overlay::None;
        } else if is_a_setting && let Some(step) = message.step().or(chosen.and(Some(Step::Next))) {
            self.step_setting(selected, step);
        } else if let Some(item) = chosen {
            self.overlay = Overlay::None;
            self.choose(item, model);
        }
    }

    fn step_setting(&mut self, item: Item, step: Step) {
        match (item, &mut self.review, &mut self.editor) {
            (Item::Numbers, _, _) => self.shows_numbers = !self.shows_numbers,
            (Item::Player, Some(review), _) => {
                review.player = step.cycle(&[None, Some(Mark::X), Some(Mark::O)], review.player);
            }
            (Item::SideToMove, _, Some(editor)) => {
                self.input_error = editor.switch_side().err().map(InputError::Impossible);
            }
            (Item::NextBoard, _, Some(editor)) => {
                self.input_error = editor.step_next_board(step).err().map(InputError::Impossible);
            }
            _ => {}
        }
    }

    fn choose(&mut self, item: Item, model: &mut Model) {
        match item {
            Item::SetUp => self.editor = Some(Box::new(Editor::new(&self.explorer.position))),
            Item::Promote => self.explorer.promote(),
            Item::DeleteVariation => {
                if let Some(start) = self.explorer.start_of_variation() {
                    self.delete(start);
                }
            }
            Item::DeleteFromHere => self.delete(self.explorer.current),
            Item::ReadComment => self.overlay = Overlay::Comment { first_row: 0 },
            Item::EmptyBoard => self.begin_anew(Game::new(self.rules()), model),
            Item::EarlierBoard => self.ask_for(Wanted::Before(self.id), model),
            Item::Clear => {
                if let Some(editor) = &mut self.editor {
                    editor.clear();
                }
            }
            Item::Done => self.finish_setting_up(model),
            Item::Cancel => self.editor = None,
            Item::Player | Item::Numbers | Item::SideToMove | Item::NextBoard => {}
        }
    }

    fn delete(&mut self, node: NodeId) {
        self.explorer.delete(node);
        self.move_cursor_to_next_move();
    }

    pub(super) fn finish_setting_up(&mut self, model: &mut Model) {
        if let Some(editor) = self.editor.take().filter(|editor| editor.has_changes()) {
            self.begin_anew(editor.game, model);
        }
    }
}
