//! The review of a game, wherever it came from. It covers the screen that opened it.

use tictactoe::{Game, Level, Mark, Rules, Square};

use super::state::{Message, State, Subject, Transition};
use super::{Action, Context, Effect, Model, Target};
use crate::coach::{Answer, Review, Task, mover_after, position_after};
use crate::play::{GameKind, GameRecord, Person, Player};
use crate::text::import::{Imported, share_line};

#[derive(Debug)]
pub struct Reviewing {
    pub review: Review,
    /// How many moves came before the one on show. An unfinished game also shows what follows its last.
    pub index: usize,
    pub mode: Mode,
    own_mark: Option<Mark>,
    /// Who would play on, and the first one's mark, if the game was played at this keyboard alone.
    seating: Option<([Player; 2], Mark)>,
    /// Until a key is pressed, it keeps to the worst move that has been found.
    is_untouched: bool,
}

#[derive(Debug)]
pub enum Mode {
    Game,
    /// Moves to play in place of the one on show, and which of them is the last on the board.
    Line(Vec<Square>, usize),
    Sharing,
}

impl Reviewing {
    pub(super) fn new(subject: Subject, model: &Model) -> Self {
        let (imported, own_mark, seating) = match subject {
            Subject::Imported(imported) => (imported, None, None),
            Subject::Played(record) => {
                let own_mark = record.only_seat_of(model.person()).map(|seat| record.mark_of(seat));
                let seating = record
                    .is_private_to(Person::LOCAL)
                    .then_some((record.players, record.first_mark));
                (Imported { game: record.game, set_up: 0 }, own_mark, seating)
            }
        };
        let review = Review::new(imported);
        let mut reviewing =
            Self { review, index: 0, mode: Mode::Game, own_mark, seating, is_untouched: true };
        reviewing.index = reviewing.last_index();
        reviewing
    }

    fn last_index(&self) -> usize {
        let game = &self.review.game;
        game.moves().len() - usize::from(game.outcome().is_some())
    }

    /// The position on the board.
    pub fn position(&self) -> Game {
        let Mode::Line(line, last) = &self.mode else {
            return position_after(&self.review.game, self.index + 1);
        };
        let mut game = position_after(&self.review.game, self.index);
        line[..=*last].iter().for_each(|&square| _ = game.play(square));
        game
    }

    /// The line that was better than the move on show or, if none was, the best one.
    fn better_line(&self) -> Option<Vec<Square>> {
        let better = self.review.judged(self.index).and_then(|judged| Some(&judged.better?.line));
        let line = better.or(self.review.rating(self.index).map(|rating| &rating.line));
        line.filter(|line| !line.is_empty()).cloned()
    }

    /// The game that was reviewed stays as it is in the record.
    fn play_on(&self, model: &mut Model) -> Transition {
        let (whole, mover) = (&self.review.game, mover_after(self.index));
        let (game, undone) = match self.mode {
            Mode::Line(..) => (self.position(), Vec::new()),
            _ => {
                let rest = whole.moves()[self.index..].iter().rev();
                (position_after(whole, self.index), rest.copied().collect())
            }
        };
        let (players, mark) =
            self.seating.unwrap_or(([Player::LOCAL, Player::Cpu(Level::Hard)], mover));
        let blank = GameRecord::new(game.rules(), players, mark);
        model.cursor =
            undone.last().or(game.moves().last()).copied().unwrap_or(game.rules().centre());
        model.play_on(GameRecord {
            game,
            undone,
            assisted: true,
            kind: GameKind::Settled,
            ..blank
        });
        Transition::Game
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Transition {
        let (first, last) = (self.review.first.min(self.last_index()), self.last_index());
        let stepped = |now: usize, first: usize, last: usize| match action {
            Action::Left => now.saturating_sub(1).max(first),
            Action::Right => (now + 1).min(last),
            Action::First => first,
            Action::Last => last,
            _ => now,
        };
        match (&mut self.mode, action) {
            (_, Action::Help) => {
                return Transition::Help(Context::Review, self.review.game.rules());
            }
            (_, Action::Choose) => return self.play_on(model),
            (Mode::Game, Action::Back | Action::Quit) => return Transition::Uncover,
            (Mode::Game, Action::Line) => {
                self.mode = self.better_line().map_or(Mode::Game, |line| Mode::Line(line, 0))
            }
            (Mode::Game, Action::Mistake) => {
                let later = self.review.blamed().find(|&index| index > self.index);
                self.index = later.or(self.review.blamed().next()).unwrap_or(self.index);
            }
            (Mode::Game, Action::Share) => {
                model.effects.push(Effect::Copy(share_line(&self.review.game)));
                self.mode = Mode::Sharing;
            }
            (Mode::Game, _) => self.index = stepped(self.index, first, last),
            (Mode::Sharing, _) | (_, Action::Back | Action::Quit | Action::Line) => {
                self.mode = Mode::Game
            }
            (Mode::Line(line, shown), _) => *shown = stepped(*shown, 0, line.len() - 1),
        }
        Transition::Stay
    }
}

impl State for Reviewing {
    fn context(&self, _: &Model) -> Context {
        match self.mode {
            Mode::Game => Context::Review,
            Mode::Line(..) => Context::BetterLine,
            Mode::Sharing => Context::Sharing,
        }
    }

    fn board(&self, _: &Model) -> Option<Rules> {
        (!matches!(self.mode, Mode::Sharing)).then(|| self.review.game.rules())
    }

    fn task(&self, _: &Model) -> Option<Task> {
        self.review.next_round().map(Task::Review)
    }

    /// A watcher has no part in the next game, and may finish reviewing the last.
    fn stays_up_through(&self, transition: &Transition, model: &Model) -> bool {
        matches!(transition, Transition::NewGame) && model.person() == Person::WATCHER
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            Message::Answer(Answer::Ratings(ratings)) => {
                let is_first = !self.review.has_glanced();
                self.review.learn(ratings);
                // In between, the board holds still so that it can be read.
                if self.is_untouched && (is_first || self.review.next_round().is_none()) {
                    self.index = self.review.worst_move(self.own_mark).unwrap_or(self.last_index());
                }
            }
            Message::Key(_, Some(action)) => {
                self.is_untouched &= matches!(action, Action::Help | Action::Share);
                return self.act(action, model);
            }
            Message::Click(Target::Row(index))
                if (self.review.first..=self.last_index()).contains(&index) =>
            {
                (self.index, self.mode, self.is_untouched) = (index, Mode::Game, false);
            }
            _ => {}
        }
        Transition::Stay
    }
}
