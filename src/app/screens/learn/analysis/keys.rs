//! What the keys, the clicks and the wheel do on the analysis board.

use std::collections::BTreeSet;
use std::time::Duration;

use tictactoe::{Level, Square};

use super::explorer::Explorer;
use super::game_review::Topic;
use super::{AnalysisBoard, Overlay};
use crate::app::input::choices::selection_after;
use crate::app::input::cursor;
use crate::app::input::typed_square::{Typed, edit_name, numbered_square};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Action, Effect, InputError, Model, Step, Target};
use crate::formats::study::NodeId;
use crate::play::{GameKind, GameRecord, Player};

/// The key that copies is also the letter of a column. The copy waits this long for a digit, so
/// that typing `c3` does not overwrite the clipboard.
const COPY_DELAY: Duration = Duration::from_millis(600);

/// What a key can change, kept so that a letter can be undone if it begins a square's name.
#[derive(Debug)]
pub struct Snapshot {
    explorer: Explorer,
    shows_lines: bool,
    answered: BTreeSet<usize>,
}

impl AnalysisBoard {
    pub(super) fn handle_input(&mut self, message: &Message, model: &mut Model) -> Transition {
        self.input_error = None;
        self.before_key = Some(Box::new(Snapshot {
            explorer: Explorer::clone(&self.explorer),
            shows_lines: self.shows_lines,
            answered: self.review.as_ref().map(|game| game.answered.clone()).unwrap_or_default(),
        }));
        if let Some(review) = &mut self.review {
            review.follows_key_move = false;
        }

        let rules = self.rules();
        match &mut self.overlay {
            Overlay::None => return self.handle_board_input(message, model),
            Overlay::List(_) => self.handle_list_input(message, model),
            Overlay::Typing(text) => {
                if let Some(typed) = edit_name(text, message, rules) {
                    self.finish_typing(typed, model);
                }
            }
            Overlay::Sharing { .. } if message.is_back_or_quit() => {
                self.copy_if_pending(model);
                self.overlay = Overlay::None;
            }
            Overlay::Sharing { .. } => {}
            Overlay::Comment { .. } => self.scroll_comment(message, model),
        }
        Transition::Stay
    }

    /// Undoes the last key, which has turned out to be the letter of a square's name.
    pub(super) fn undo_letter(&mut self) {
        self.overlay = Overlay::None;
        let Some(snapshot) = self.before_key.take() else {
            return;
        };
        *self.explorer = snapshot.explorer;
        self.shows_lines = snapshot.shows_lines;
        if let Some(review) = &mut self.review {
            review.answered = snapshot.answered;
        }
    }

    fn handle_board_input(&mut self, message: &Message, model: &mut Model) -> Transition {
        match *message {
            Message::Key(key, Some(Action::Number)) => {
                if let Some(square) = numbered_square(key, self.rules(), &model.keymap) {
                    self.place(square, model);
                }
            }
            Message::Key(_, Some(action)) => return self.handle_action(action, model),
            Message::Wheel(step) => self.step(step, model),
            Message::Click(Target::Square(square)) => self.place(square, model),
            Message::Click(Target::Move(node)) => self.go_to(node, model),
            Message::Click(Target::Line(square)) => self.play_line_from(square),
            Message::Click(Target::Row(index)) => {
                if let Some(node) = self.review.as_ref().and_then(|game| game.node_at(index)) {
                    self.go_to(node, model);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn handle_action(&mut self, action: Action, model: &mut Model) -> Transition {
        match action {
            Action::Up | Action::Left | Action::Down | Action::Right => self.move_cursor(action),
            Action::Place => self.place(self.cursor, model),
            Action::Type => self.overlay = Overlay::Typing(String::new()),
            Action::StepBack | Action::Undo => self.step(Step::Previous, model),
            Action::StepForward | Action::Redo => self.step(Step::Next, model),
            Action::First => self.go_to(NodeId::ROOT, model),
            Action::Last => {
                self.go_to(self.explorer.tree().end_of_line(self.explorer.current), model)
            }
            Action::PageUp => self.go_to(self.explorer.sibling(Step::Previous), model),
            Action::PageDown => self.go_to(self.explorer.sibling(Step::Next), model),
            Action::Mistake => self.go_to_next_mistake(model),
            Action::Tip => self.tell(),
            Action::Values if matches!(self.topic(), Topic::Question(_)) => self.tell(),
            Action::Values => self.shows_lines = !self.shows_lines,
            Action::Line => self.play_line_from(self.cursor),
            Action::PlayOn => return self.play_on(model),
            Action::Share => {
                let text = self.explorer.study.share_text();
                self.overlay = Overlay::Sharing { text, copy_at: Some(model.now + COPY_DELAY) };
            }
            Action::Edit => self.overlay = Overlay::List(self.edit_list()),
            Action::Help => {
                return Transition::Help { keys_of: self.context(model), rules: self.rules() };
            }
            Action::Back | Action::Quit if self.editor.is_some() => self.finish_setting_up(model),
            Action::Back | Action::Quit => return Transition::Uncover,
            _ => {}
        }
        Transition::Stay
    }

    fn move_cursor(&mut self, direction: Action) {
        let in_reach = match self.editor {
            Some(_) => self.rules().squares().collect(),
            None => cursor::squares_in_reach(self.position()),
        };
        self.cursor = cursor::moved(self.cursor, direction, self.rules(), in_reach);
    }

    fn finish_typing(&mut self, typed: Typed, model: &mut Model) {
        self.overlay = Overlay::None;
        match typed {
            Typed::Square(square) => self.place(square, model),
            Typed::Mistyped(mistyped) => self.input_error = Some(InputError::Mistyped(mistyped)),
            Typed::Cancelled => {}
        }
    }

    /// Tries a move or, while a position is being set up, changes what is on a square.
    fn place(&mut self, square: Square, model: &mut Model) {
        self.cursor = square;
        if let Some(editor) = &mut self.editor {
            self.input_error = editor.cycle_square(square).err().map(InputError::Impossible);
        } else {
            self.note_terms_read(model);
            self.play(&[square]);
        }
    }

    fn step(&mut self, step: Step, model: &mut Model) {
        self.go_to(self.explorer.neighbour(step), model);
    }

    fn go_to(&mut self, node: NodeId, model: &mut Model) {
        self.note_terms_read(model);
        self.show(node);
    }

    /// Records that the terms in the coach's words have been explained, as the player moves on.
    fn note_terms_read(&self, model: &mut Model) {
        let terms = self.tip_in_focus().and_then(|tip| tip.reason.term());
        model.progress.glossary.note(terms);
    }

    fn go_to_next_mistake(&mut self, model: &mut Model) {
        let Some(review) = &self.review else {
            return;
        };
        let index = review.index_leading_to(self.explorer.current, self.explorer.tree());
        if let Some(node) = review.next_mistake(index) {
            self.go_to(node, model);
        }
    }

    /// Gives the answer to the review's question, if there is one, and otherwise a best move.
    fn tell(&mut self) {
        if let Topic::Question(index) | Topic::Try(index) = self.topic()
            && let Some(review) = &mut self.review
            && review.answered.insert(index)
            && let Some(node) = review.node_at(index)
        {
            self.explorer.go_to(node);
        }
        self.shows_lines = true;
        if let Some(tip) = self.tip_in_focus().or(self.visible_tip()) {
            self.cursor = tip.square;
        }
    }

    fn play_line_from(&mut self, square: Square) {
        if let Some(line) = self.visible_lines().and_then(|lines| lines.line_from(square)) {
            let line = line.to_vec();
            self.play(&line);
        }
    }

    fn play(&mut self, moves: &[Square]) {
        match self.explorer.play(moves) {
            Ok(()) => self.move_cursor_to_next_move(),
            Err(error) => self.input_error = Some(InputError::Untried(error)),
        }
    }

    /// Puts the position on a table. The player keeps their side, or else takes the side to move.
    fn play_on(&mut self, model: &mut Model) -> Transition {
        // The screen says why for as long as the position is shown.
        if self.is_position_barred {
            return Transition::Stay;
        }
        let Some(mover) = self.explorer.position_to_search().and_then(|game| game.to_move()) else {
            model.notices.push_front("The game is over here: step back to play on".into());
            return Transition::Stay;
        };
        let players = [Player::OWNER, Player::from(Level::Hard)];
        let mut record = GameRecord::new(self.rules(), players, self.player().unwrap_or(mover));
        record.game = self.explorer.position.clone();
        record.assisted = true;
        record.kind = GameKind::Settled;

        model.table.cursor = self.cursor;
        model.play_on(record);
        Transition::PlayOn
    }

    pub(super) fn copy_if_pending(&mut self, model: &mut Model) {
        if let Overlay::Sharing { text, copy_at } = &mut self.overlay
            && copy_at.take().is_some()
        {
            model.effects.push(Effect::Copy(text.clone()));
        }
    }

    fn scroll_comment(&mut self, message: &Message, model: &Model) {
        let rows = self.comment_rows(model.window.columns).len();
        let Overlay::Comment { first_row } = &mut self.overlay else {
            return;
        };
        // The key bar has the window's last row.
        let hidden_rows = (rows + 1).saturating_sub(model.window.rows.into());
        *first_row = selection_after(message, *first_row, hidden_rows + 1);
        if message.is_back_or_quit() {
            self.overlay = Overlay::None;
        }
    }
}
