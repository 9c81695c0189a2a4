//! The analysis board, on which a game is reviewed and any move can be tried. It covers the screen
//! that opened it.
//!
//! This file has the board's state, and decides what is searched. [`keys`] handles the input.

pub mod edit_list;
pub mod editor;
pub mod explorer;
pub mod fair_play;
pub mod game_review;
mod keys;
mod saving;

use std::borrow::Cow;
use std::time::Instant;

use tictactoe::{Game, Mark, Rules, Square};

use crate::app::input::cursor;
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, InputError, Model, Situation};
use crate::coach::{Answer, BestLines, Effort, Task, Tip};
use crate::formats::study::NodeId;
use crate::play::{GameId, Person};
use editor::Editor;
use explorer::Explorer;
use game_review::{GameReview, Topic};
use keys::Snapshot;
use saving::Wanted;

#[derive(Debug)]
pub struct AnalysisBoard {
    /// The id under which the board is saved.
    id: GameId,
    pub explorer: Box<Explorer>,
    /// The review, if the board began from a game.
    pub review: Option<Box<GameReview>>,
    /// The review is moved here while [`fair_play`] forbids it.
    withheld_review: Option<Box<GameReview>>,
    /// Whether [`fair_play`] forbids help in the current position.
    pub is_position_barred: bool,
    /// The position that is being set up. It is shown in place of the study's.
    pub editor: Option<Box<Editor>>,
    pub overlay: Overlay,
    pub cursor: Square,
    pub input_error: Option<InputError>,
    pub shows_lines: bool,
    pub shows_numbers: bool,
    /// The latest lines that were found, which may be those of an earlier position.
    lines: Option<Box<BestLines>>,
    /// The saved board that has been asked for, until it has been read.
    wanted: Option<Wanted>,
    before_key: Option<Box<Snapshot>>,
}

/// What takes the keys in place of the board.
#[derive(Debug)]
pub enum Overlay {
    None,
    /// A square's name is being typed, and this is the text so far.
    Typing(String),
    List(Choices<edit_list::Item>),
    /// The study is shown as text. It has still to be copied if there is a time to do so.
    Sharing {
        text: String,
        copy_at: Option<Instant>,
    },
    /// The record's comment on the current move has the whole window.
    Comment {
        first_row: usize,
    },
}

impl AnalysisBoard {
    pub fn rules(&self) -> Rules {
        self.explorer.position.rules()
    }

    /// Returns the position that is drawn.
    pub fn position(&self) -> &Game {
        self.editor.as_ref().map_or(&self.explorer.position, |editor| &editor.game)
    }

    /// Returns whose review it is, if it is one player's.
    pub fn player(&self) -> Option<Mark> {
        self.review.as_ref().or(self.withheld_review.as_ref())?.player
    }

    pub fn topic(&self) -> Topic {
        match &self.review {
            Some(review) => review.topic(self.explorer.current, self.explorer.tree()),
            None => Topic::Other,
        }
    }

    /// Whether to say what was assumed in parsing the record. That is shown until the player does
    /// anything, and again at the end of a game or at the start of any other study.
    pub fn shows_notes(&self) -> bool {
        let current = self.explorer.current;
        match &self.review {
            _ if self.editor.is_some() => false,
            Some(game) => game.follows_key_move || current == game.last_node(),
            None => current == NodeId::ROOT,
        }
    }

    /// Returns the lines of the current position, once there are any.
    pub fn lines(&self) -> Option<&BestLines> {
        let position = self.explorer.position_to_search().filter(|_| !self.is_position_barred)?;
        self.lines.as_deref().filter(|lines| lines.position == *position)
    }

    /// Returns the lines to draw. They are hidden while they would answer the review's question.
    pub fn visible_lines(&self) -> Option<&BestLines> {
        let is_asking = matches!(self.topic(), Topic::Question(_));
        self.lines().filter(|_| self.shows_lines && !is_asking && self.editor.is_none())
    }

    pub fn visible_tip(&self) -> Option<&Tip> {
        self.visible_lines()?.tip.as_ref()
    }

    /// Returns the one move that the coach recommends in the position on the board, if it does.
    /// On the game's line that is a better move than the one played, or else the punishment of the
    /// move before. Elsewhere it is the first of the best lines.
    pub fn tip_in_focus(&self) -> Option<&Tip> {
        match (self.topic(), &self.review) {
            (Topic::Question(_), _) => None,
            (Topic::Game(index), Some(game)) if !game.stops_unfinished_at(index) => {
                game.tip_at(index)
            }
            _ => self.visible_tip(),
        }
    }

    /// Returns the record's comment on the current move, wrapped to a width.
    pub fn comment_rows(&self, width: u16) -> Vec<Cow<'_, str>> {
        match self.explorer.tree().comment(self.explorer.current) {
            "" => Vec::new(),
            comment => textwrap::wrap(comment, usize::from(width)),
        }
    }

    /// Says whether the move that was tried at this index is good enough, once that is known.
    pub fn is_good_try(&self, index: usize) -> Option<bool> {
        let review = self.review.as_ref()?;
        match self.explorer.position.outcome() {
            Some(outcome) => review.is_good_ending(index, outcome),
            None if self.explorer.foul.is_some() => Some(false),
            None => review.is_good_try(index, self.lines()?),
        }
    }

    /// Returns the effort of the next search for lines, unless there is to be none. A visitor's
    /// searches of one position take no more of the server's time than a tip does.
    pub fn next_effort(&self, model: &Model) -> Option<Effort> {
        self.explorer.position_to_search().filter(|_| !self.is_position_barred)?;
        let greatest = match (self.shows_lines, self.topic()) {
            (_, Topic::Question(_)) => return None,
            (true, _) if model.venue.is_own() => Effort::Longest,
            (true, _) | (false, Topic::Try(_)) => Effort::Usual,
            (false, _) => return None,
        };
        match self.lines() {
            Some(lines) if lines.are_proven() => None,
            Some(lines) => lines.effort.next().filter(|&effort| effort <= greatest),
            None => Some(Effort::Instant),
        }
    }

    fn handle_answer(&mut self, answer: Answer) {
        match (answer, &mut self.review, &mut self.lines) {
            (Answer::Evaluations(evaluations), Some(review), _) => {
                if let Some(node) = review.add_evaluations(evaluations) {
                    self.show(node);
                }
            }
            (Answer::BestLines(found), _, Some(lines)) if lines.position == found.position => {
                lines.update(*found);
            }
            (Answer::BestLines(found), _, _) => self.lines = Some(found),
            _ => {}
        }
    }

    /// Closes a question for which the player has found a good move.
    fn note_good_try(&mut self) {
        if let Topic::Try(index) = self.topic()
            && self.is_good_try(index) == Some(true)
            && let Some(review) = &mut self.review
        {
            review.answered.insert(index);
        }
    }

    fn show(&mut self, node: NodeId) {
        self.explorer.go_to(node);
        self.move_cursor_to_next_move();
    }

    /// Points at the move that comes next in the line or, in Ultimate, at a board that is open.
    fn move_cursor_to_next_move(&mut self) {
        let explorer = &self.explorer;
        let next_in_game = match (self.topic(), &self.review) {
            (Topic::Question(index) | Topic::Game(index), Some(game)) => {
                game.review.moves.get(index).copied()
            }
            _ => None,
        };
        let foul = explorer.foul.map(|foul| foul.square);
        let on_open_board = cursor::jump_to_open_board(self.cursor, &explorer.position);
        let square = next_in_game.or(explorer.next_square()).or(foul).or(on_open_board);
        self.cursor = square.unwrap_or(self.cursor);
    }
}

impl State for AnalysisBoard {
    fn context(&self, _: &Model) -> Context {
        match &self.overlay {
            Overlay::None if self.editor.is_some() => Context::SettingUp,
            Overlay::None => Context::Analysis,
            Overlay::Typing(_) => Context::Typing,
            Overlay::List(items) if self.value(items.selected()).is_some() => {
                Context::ListedSetting
            }
            Overlay::List(_) => Context::List,
            Overlay::Sharing { .. } => Context::Sharing,
            Overlay::Comment { .. } => Context::ListToRead,
        }
    }

    fn situation(&self, model: &Model) -> Situation {
        let is_asking = match (self.topic(), &self.review) {
            (Topic::Question(index) | Topic::Try(index), Some(review)) => {
                review.is_unanswered(index)
            }
            _ => false,
        };
        let has_mistakes = self.review.as_ref().is_some_and(|game| game.next_mistake(0).is_some());
        Situation { rules: self.rules(), has_mistakes, is_asking, ..model.situation() }
    }

    fn board(&self, _: &Model) -> Option<Rules> {
        match self.overlay {
            Overlay::None | Overlay::Typing(_) | Overlay::List(_) => Some(self.rules()),
            Overlay::Sharing { .. } | Overlay::Comment { .. } => None,
        }
    }

    /// Only one search runs at a time. The first lines come first, then the review's rough pass,
    /// and the long searches for lines wait until the review is complete.
    fn task(&self, model: &Model) -> Option<Task> {
        let review = self.review.as_ref().map(|game| &game.review);
        let longest_before_review = match review {
            Some(review) if !review.has_quick_pass() => Effort::Instant,
            _ => Effort::Short,
        };
        let effort = self.next_effort(model).filter(|_| self.editor.is_none());
        let is_urgent = effort.is_some_and(|effort| effort <= longest_before_review);

        match review.and_then(|review| review.next_round()) {
            Some(round) if !is_urgent => Some(Task::Review(round)),
            _ => Some(Task::BestLines(self.explorer.position.clone(), effort?)),
        }
    }

    fn deadline(&self) -> Option<Instant> {
        match self.overlay {
            Overlay::Sharing { copy_at, .. } => copy_at,
            _ => None,
        }
    }

    /// A watcher has no part in the next game, and may finish reviewing the last. Anyone who plays
    /// in it loses the board, so that the engine never helps in a game against another person.
    fn stays_open_during(&self, transition: &Transition, model: &Model) -> bool {
        matches!(transition, Transition::NewGame) && model.table.person() == Person::Watcher
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let explorer_before = self.explorer.clone();
        let player_before = self.player();
        let mut transition = Transition::Stay;
        match message {
            // Merely opening an earlier board is not saved, so that the boards keep their order.
            Message::Studies(saved) => {
                self.open_saved(&saved, model);
                self.withhold_help(model);
                return Transition::Stay;
            }
            Message::Answer(answer) => self.handle_answer(answer),
            Message::PlayedOn(game) => {
                self.before_key = None;
                self.input_error = self.explorer.add_game(&game).err().map(InputError::Untried);
            }
            Message::Tick => self.copy_if_pending(model),
            Message::Named { cursor, input_error } => {
                self.undo_letter();
                self.cursor = cursor;
                self.input_error = input_error;
            }
            _ => transition = self.handle_input(&message, model),
        }

        self.withhold_help(model);
        self.note_good_try();
        if !self.explorer.is_same_as(&explorer_before) || self.player() != player_before {
            self.save(model);
        }
        transition
    }
}
