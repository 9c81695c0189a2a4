//! Puzzles. The board is [`Playing`]'s; this judges each move, and answers it.

use tictactoe::{Game, Level, Rules, Square};

use super::playing::Playing;
use super::state::{Message, State, Transition};
use super::{Action, Choices, Context, Effect, Model};
use crate::coach::{Answer, Puzzle, Ruling, Task, position_after};
use crate::play::{Fingerprint, GameRecord, Practice, Request};

#[derive(Debug)]
pub struct Puzzling {
    /// How many came before this one.
    number: u64,
    pub stage: Stage,
}

#[derive(Debug)]
pub enum Stage {
    /// The search begins once the player's practice has been read from the disk.
    Searching(Option<Practice>),
    NoneFound,
    Set(Puzzle, Box<Attempt>),
}

#[derive(Debug)]
pub enum Attempt {
    Solving(Playing),
    /// The game is the position before the wrong move, and the square is that move.
    Refuted(Game, Square, Ruling, Choices<Item>),
    Solved(Choices<Item>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    TryAgain,
    Next,
    Leave,
}

impl Puzzling {
    pub(super) fn new(number: u64, model: &mut Model) -> Self {
        model.effects.push(Effect::ReadPractice(model.settings.rules));
        Self { number, stage: Stage::Searching(None) }
    }
}

const ROWS: &[(Item, &str)] =
    &[(Item::TryAgain, "Try again"), (Item::Next, "Next puzzle"), (Item::Leave, "Main menu")];

impl Attempt {
    fn at(game: Game, model: &mut Model) -> Self {
        model.open_puzzle(GameRecord::puzzle(game));
        Self::Solving(Playing::new(model))
    }

    fn solved(puzzle: &Puzzle, model: &mut Model) -> Self {
        let missed = puzzle.was_missed.then(|| Fingerprint::of(&puzzle.game));
        model.effects.push(Effect::CountPuzzle(puzzle.game.rules(), missed));
        Self::Solved(Choices::new(ROWS).only_if(Item::TryAgain, false))
    }

    fn obey(&mut self, ruling: Ruling, puzzle: &Puzzle, model: &mut Model) {
        let game = model.series.game().clone();
        let (Ruling::Right { reply } | Ruling::Wrong { reply, .. }) = ruling;
        reply.inspect(|&reply| model.request(Request::PlaceForCpu(Level::Hard, reply)));
        let ends =
            reply.is_none_or(|reply| game.after(reply).is_ok_and(|next| next.outcome().is_some()));
        match (ruling, game.moves()) {
            (Ruling::Wrong { .. }, [earlier @ .., played]) => {
                let items = Choices::new(ROWS);
                *self = Self::Refuted(position_after(&game, earlier.len()), *played, ruling, items);
            }
            _ if ends => *self = Self::solved(puzzle, model),
            _ => {}
        }
    }
}

impl State for Puzzling {
    fn context(&self, model: &Model) -> Context {
        match &self.stage {
            Stage::Set(_, attempt) => match &**attempt {
                Attempt::Solving(playing) => playing.context(model),
                _ => Context::List,
            },
            _ => Context::Reading,
        }
    }

    fn board(&self, model: &Model) -> Option<Rules> {
        matches!(self.stage, Stage::Set(..)).then_some(model.settings.rules)
    }

    fn task(&self, model: &Model) -> Option<Task> {
        match &self.stage {
            Stage::Searching(practice) => Some(Task::FindPuzzle(practice.clone()?, self.number)),
            Stage::NoneFound => None,
            Stage::Set(puzzle, attempt) => match &**attempt {
                Attempt::Solving(playing) if model.is_my_turn() => playing.task(model),
                Attempt::Solving(_) => {
                    Some(Task::Judge(puzzle.clone().into(), model.series.game().clone()))
                }
                _ => None,
            },
        }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let is_back = message.action() == Some(Action::Back);
        let Stage::Set(puzzle, attempt) = &mut self.stage else {
            match message {
                // An earlier visit to this screen may have asked about another board.
                Message::Practice(practice) if practice.rules == model.settings.rules => {
                    self.stage = Stage::Searching(Some(practice))
                }
                Message::Answer(Answer::Puzzle(None)) => self.stage = Stage::NoneFound,
                Message::Answer(Answer::Puzzle(Some(puzzle))) => {
                    model.cursor = puzzle.game.rules().centre();
                    let attempt = Attempt::at(puzzle.game.clone(), model);
                    self.stage = Stage::Set(puzzle, attempt.into());
                }
                _ if is_back => return Transition::Menu,
                _ => {}
            }
            return Transition::Stay;
        };
        let chosen = match (&mut **attempt, message) {
            (attempt, Message::Answer(Answer::Ruling(ruling))) => {
                attempt.obey(ruling, puzzle, model);
                None
            }
            // The ruling says how a puzzle ends.
            (Attempt::Solving(playing), message) => match playing.update(message, model) {
                Transition::Game => None,
                other => return other,
            },
            (Attempt::Refuted(.., items) | Attempt::Solved(items), message) => {
                items.update(&message).or(is_back.then_some(Item::Leave))
            }
        };
        match (chosen, &**attempt) {
            (Some(Item::TryAgain), Attempt::Refuted(before, ..)) => {
                **attempt = Attempt::at(before.clone(), model)
            }
            (Some(Item::Next), _) => *self = Self::new(self.number + 1, model),
            (Some(Item::Leave), _) => return Transition::Menu,
            _ => {}
        }
        Transition::Stay
    }
}
