//! The Review screen steps through a game, wherever it came from. It covers the screen that opened
//! it.

use std::ops::RangeInclusive;

use tictactoe::{Game, Level, Mark, Rules, Square};

use crate::app::screens::state::{Message, State, Subject, Transition};
use crate::app::{Action, Context, Effect, Model, Situation, Target};
use crate::coach::{Answer, Evaluations, Review, Task, commentary};
use crate::formats::import::{Imported, share_line};
use crate::play::{BySeat, GameKind, GameRecord, Person, Player};

#[derive(Debug)]
pub struct Reviewing {
    pub review: Box<Review>,
    /// The index of the current move. A game that did not end on the board has one more index, for
    /// its final position or its forbidden move.
    pub index: usize,
    pub mode: Mode,
    /// The player's own mark, if they played just one side.
    pub own_mark: Option<Mark>,
    /// Who would play on from a position, if the game was played at this keyboard alone.
    sides: Option<Sides>,
    /// Until the player steps, the screen shows the key move, which is the one that they most need
    /// to see.
    follows_key_move: bool,
}

#[derive(Debug)]
pub enum Mode {
    /// The game is on the board as it was played.
    Game,
    /// Other moves are on the board in place of the current one, up to the one at index `step`.
    Line { moves: Vec<Square>, step: usize },
    /// The game is shown as one line of text, to be copied.
    Sharing,
}

#[derive(Debug, Clone, Copy)]
struct Sides {
    players: BySeat<Player>,
    first_mark: Mark,
}

impl Reviewing {
    pub fn new(subject: Subject, model: &Model) -> Self {
        let mut own_mark = None;
        let mut sides = None;
        let imported = match subject {
            Subject::Imported(imported) => imported,
            Subject::Played(record) => {
                own_mark =
                    record.only_seat_of(model.table.person()).map(|seat| record.mark_of(seat));
                if record.is_private_to(Person::Owner) {
                    let players = record.players.map(stand_in_for_bot);
                    sides = Some(Sides { players, first_mark: record.first_mark });
                }
                Imported::from(&record)
            }
        };

        let index = last_index(&imported.game);
        let review = Box::new(Review::new(imported));
        Self { review, index, mode: Mode::Game, own_mark, sides, follows_key_move: true }
    }

    /// Returns the position that is on the board.
    pub fn position(&self) -> Game {
        let Mode::Line { moves, step } = &self.mode else {
            return self.review.game.rewound_to(self.index + 1);
        };
        let mut position = self.review.game.rewound_to(self.index);
        for &square in &moves[..=*step] {
            position.play(square).expect("the engine's lines are legal");
        }
        position
    }

    /// Whether to say what was assumed in parsing the game. That is shown until the player steps,
    /// and again at the game's end.
    pub fn shows_notes(&self) -> bool {
        let is_at_end = self.index == last_index(&self.review.game);
        matches!(self.mode, Mode::Game) && (self.follows_key_move || is_at_end)
    }

    /// Returns the indexes that the player can step to.
    fn indexes(&self) -> RangeInclusive<usize> {
        let last = last_index(&self.review.game);
        self.review.first.min(last)..=last
    }

    fn add_ratings(&mut self, evaluations: Evaluations) {
        let is_first_round = !self.review.has_quick_pass();
        self.review.add_evaluations(evaluations);
        let is_last_round = self.review.next_round().is_none();

        // Between those two rounds the position does not change, so that it can be read.
        if self.follows_key_move && (is_first_round || is_last_round) {
            let key_move = self.review.key_move(self.own_mark);
            self.index = key_move.unwrap_or(last_index(&self.review.game));
        }
    }

    /// Records that the player has read the current comment, and stops following the key move.
    fn mark_comment_read(&mut self, model: &mut Model) {
        model.progress.glossary.note(commentary::terms(&self.review, self.index));
        self.follows_key_move = false;
    }

    fn handle_action(&mut self, action: Action, model: &mut Model) -> Transition {
        if !matches!(action, Action::Help | Action::Share) {
            self.mark_comment_read(model);
        }
        match action {
            Action::Help => {
                let rules = self.review.game.rules();
                return Transition::Help { keys_of: Context::Review, rules };
            }
            Action::Choose => return self.play_on(model),
            _ => {}
        }

        let is_back_or_quit = matches!(action, Action::Back | Action::Quit);
        match &mut self.mode {
            Mode::Game if is_back_or_quit => return Transition::Uncover,
            Mode::Game => self.handle_game_action(action, model),
            Mode::Line { .. } if is_back_or_quit || action == Action::Line => {
                self.mode = Mode::Game
            }
            Mode::Line { moves, step } => *step = stepped(*step, action, 0..=moves.len() - 1),
            Mode::Sharing => self.mode = Mode::Game,
        }
        Transition::Stay
    }

    fn handle_game_action(&mut self, action: Action, model: &mut Model) {
        match action {
            Action::Line => {
                if let Some(moves) = self.better_line() {
                    self.mode = Mode::Line { moves, step: 0 };
                }
            }
            Action::Mistake => {
                let later = self.review.mistakes().find(|&index| index > self.index);
                let first = self.review.mistakes().next();
                self.index = later.or(first).unwrap_or(self.index);
            }
            Action::Share => {
                model.effects.push(Effect::Copy(share_line(&self.review.to_imported())));
                self.mode = Mode::Sharing;
            }
            _ => self.index = stepped(self.index, action, self.indexes()),
        }
    }

    /// Returns the line that was better than the current move or, if none was, the best line.
    fn better_line(&self) -> Option<Vec<Square>> {
        let line = match self.review.judged(self.index).and_then(|judged| judged.better) {
            Some(better) => &better.line,
            None => &self.review.evaluation(self.index)?.line,
        };
        if line.is_empty() { None } else { Some(line.clone()) }
    }

    /// Puts the line, or else the position before the current move, on a table. The game that was
    /// reviewed stays unchanged among the past games.
    fn play_on(&self, model: &mut Model) -> Transition {
        let rules = self.review.game.rules();
        let against_hard = Sides {
            players: [Player::OWNER, Player::from(Level::Hard)],
            first_mark: self.review.game.mover_after(self.index),
        };
        let Sides { players, first_mark } = self.sides.unwrap_or(against_hard);

        let mut record = GameRecord::new(rules, players, first_mark);
        record.assisted = true;
        record.kind = GameKind::Settled;
        if matches!(self.mode, Mode::Line { .. }) {
            record.game = self.position();
        } else {
            record.game = self.review.game.rewound_to(self.index);
            // Redo then replays the game as it went.
            record.undone = self.review.game.moves()[self.index..].iter().rev().copied().collect();
        }

        let of_interest = record.undone.last().or(record.game.moves().last());
        model.table.cursor = of_interest.copied().unwrap_or(rules.centre());
        model.play_on(record);
        Transition::Game
    }
}

/// A bot cannot join a game in the middle, and a record does not say which bot it was.
fn stand_in_for_bot(player: Player) -> Player {
    if player == Player::Bot { Level::Hard.into() } else { player }
}

/// Returns the index of the move that ended the game or, if no move did, of the final position.
fn last_index(game: &Game) -> usize {
    let played = game.moves().len();
    if game.outcome().is_some() { played - 1 } else { played }
}

/// Returns the index that an action leads to. It stops at the ends of `range`.
fn stepped(index: usize, action: Action, range: RangeInclusive<usize>) -> usize {
    let (first, last) = range.into_inner();
    match action {
        Action::Left => index.saturating_sub(1).max(first),
        Action::Right => (index + 1).min(last),
        Action::First => first,
        Action::Last => last,
        _ => index,
    }
}

impl State for Reviewing {
    fn context(&self, _: &Model) -> Context {
        match self.mode {
            Mode::Game => Context::Review,
            Mode::Line { .. } => Context::BetterLine,
            Mode::Sharing => Context::Sharing,
        }
    }

    fn situation(&self, model: &Model) -> Situation {
        let judged = self.review.judged(self.index);
        Situation {
            has_mistakes: self.review.mistakes().next().is_some(),
            has_better_move: judged.is_some_and(|judged| judged.better.is_some()),
            ..model.situation()
        }
    }

    fn board(&self, _: &Model) -> Option<Rules> {
        match self.mode {
            Mode::Game | Mode::Line { .. } => Some(self.review.game.rules()),
            Mode::Sharing => None,
        }
    }

    fn task(&self, _: &Model) -> Option<Task> {
        self.review.next_round().map(Task::Review)
    }

    /// A watcher has no part in the next game, and may finish reviewing the last.
    fn stays_open_during(&self, transition: &Transition, model: &Model) -> bool {
        matches!(transition, Transition::NewGame) && model.table.person() == Person::Watcher
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            Message::Answer(Answer::Evaluations(evaluations)) => self.add_ratings(evaluations),
            Message::Key(_, Some(action)) => return self.handle_action(action, model),
            Message::Click(Target::Row(index)) if self.indexes().contains(&index) => {
                self.mark_comment_read(model);
                self.index = index;
                self.mode = Mode::Game;
            }
            _ => {}
        }
        Transition::Stay
    }
}
