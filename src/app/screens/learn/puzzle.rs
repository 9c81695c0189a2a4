//! The Puzzles screen. It delegates the board to [`Playing`], and runs a background task that
//! judges each move and picks the reply.

use tictactoe::{Game, Level, Rules, Square};

use crate::app::screens::playing::Playing;
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Effect, Model};
use crate::coach::{Answer, Puzzle, Ruling, Task};
use crate::play::{Fingerprint, GameRecord, Practice, Request};

#[derive(Debug)]
pub struct Puzzles {
    /// How many puzzles came before this one.
    number: u64,
    /// Whether the player has asked for a tip in this puzzle. Finishing it then counts for nothing.
    pub has_had_a_tip: bool,
    pub stage: Stage,
}

#[derive(Debug)]
pub enum Stage {
    /// The player's history, which decides the puzzle, is being read from the disk.
    ReadingPractice,
    Searching(Practice),
    NoneFound,
    Set {
        puzzle: Puzzle,
        attempt: Box<Attempt>,
    },
}

/// How the player is getting on with a puzzle.
#[derive(Debug)]
pub enum Attempt {
    Solving(Playing),
    /// The move `played`, in the position `before`, was wrong.
    Refuted {
        before: Game,
        played: Square,
        ruling: Ruling,
        items: Choices<Item>,
    },
    /// The player has played the win out, with or without a tip.
    Won {
        items: Choices<Item>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    TryAgain,
    Next,
    Leave,
}

const ROWS: &[(Item, &str)] =
    &[(Item::TryAgain, "Try again"), (Item::Next, "Next puzzle"), (Item::Leave, "Main menu")];

impl Puzzles {
    pub fn new(number: u64, model: &mut Model) -> Self {
        model.effects.push(Effect::ReadPractice(model.settings.rules));
        Self { number, has_had_a_tip: false, stage: Stage::ReadingPractice }
    }

    /// Handles a message that arrives before there is a puzzle.
    fn prepare(&mut self, message: Message, model: &mut Model) -> Transition {
        match message {
            // An earlier visit to this screen may have asked about another board.
            Message::Practice(practice) if practice.rules == model.settings.rules => {
                self.stage = Stage::Searching(practice);
            }
            Message::Answer(Answer::Puzzle(None)) => self.stage = Stage::NoneFound,
            Message::Answer(Answer::Puzzle(Some(puzzle))) => {
                model.table.cursor = puzzle.game.rules().centre();
                let attempt = Box::new(Attempt::at(puzzle.game.clone(), model));
                self.stage = Stage::Set { puzzle, attempt };
            }
            _ if message.is_back_or_quit() => return Transition::Menu,
            _ => {}
        }
        Transition::Stay
    }
}

impl Attempt {
    /// Sets a position on the table, for the player to move in.
    fn at(position: Game, model: &mut Model) -> Self {
        model.open_puzzle(GameRecord::puzzle(position));
        Self::Solving(Playing::new(model))
    }

    /// Plays the defender's reply, and ends the attempt if the move was wrong or was the last.
    fn apply_ruling(&mut self, ruling: Ruling, model: &mut Model) {
        let mut game = model.table.series.game().clone();
        let (Ruling::Right { reply } | Ruling::Wrong { reply, .. }) = ruling;
        if let Some(reply) = reply {
            model.request(Request::PlaceForCpu(Level::Hard.into(), reply));
        }

        if matches!(ruling, Ruling::Wrong { .. })
            && let Some(played) = game.undo()
        {
            *self = Self::Refuted { before: game, played, ruling, items: Choices::new(ROWS) };
        } else if reply.is_none_or(|reply| ends_the_game(&game, reply)) {
            *self = Self::won();
        }
    }

    fn won() -> Self {
        let mut items = Choices::new(ROWS);
        items.remove(Item::TryAgain);
        Self::Won { items }
    }
}

fn count_as_solved(puzzle: &Puzzle, model: &mut Model) {
    let missed = puzzle.was_missed.then(|| Fingerprint::of(&puzzle.game));
    model.effects.push(Effect::CountPuzzle { rules: puzzle.game.rules(), missed });
}

/// Whether a reply ends the game. In misere the defender's own move loses it.
fn ends_the_game(game: &Game, reply: Square) -> bool {
    game.after(reply).is_ok_and(|next| next.outcome().is_some())
}

impl State for Puzzles {
    fn context(&self, model: &Model) -> Context {
        let Stage::Set { attempt, .. } = &self.stage else {
            return Context::Reading;
        };
        match attempt.as_ref() {
            Attempt::Solving(playing) => playing.context(model),
            Attempt::Refuted { .. } | Attempt::Won { .. } => Context::List,
        }
    }

    fn board(&self, _: &Model) -> Option<Rules> {
        match &self.stage {
            Stage::Set { puzzle, .. } => Some(puzzle.game.rules()),
            _ => None,
        }
    }

    fn task(&self, model: &Model) -> Option<Task> {
        match &self.stage {
            Stage::ReadingPractice | Stage::NoneFound => None,
            Stage::Searching(practice) => Some(Task::FindPuzzle(practice.clone(), self.number)),
            Stage::Set { puzzle, attempt } => match attempt.as_ref() {
                Attempt::Solving(playing) if model.table.is_my_turn() => playing.task(model),
                Attempt::Solving(_) => {
                    Some(Task::Judge(Box::new(puzzle.clone()), model.table.series.game().clone()))
                }
                Attempt::Refuted { .. } | Attempt::Won { .. } => None,
            },
        }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let Stage::Set { puzzle, attempt } = &mut self.stage else {
            return self.prepare(message, model);
        };
        // Trying again sets up a fresh game, so the tip has to be remembered here.
        self.has_had_a_tip |= model.table.series.record.assisted;
        if let Message::Answer(Answer::Ruling(ruling)) = message {
            attempt.apply_ruling(ruling, model);
            if matches!(**attempt, Attempt::Won { .. }) && !self.has_had_a_tip {
                count_as_solved(puzzle, model);
            }
            return Transition::Stay;
        }

        let items = match attempt.as_mut() {
            Attempt::Solving(playing) => {
                return match playing.update(message, model) {
                    // A puzzle has no Result screen, because the ruling says how it ends.
                    Transition::Game => Transition::Stay,
                    other => other,
                };
            }
            Attempt::Refuted { items, .. } | Attempt::Won { items } => items,
        };
        if message.is_back_or_quit() {
            return Transition::Menu;
        }
        match items.update(&message) {
            Some(Item::TryAgain) => {
                if let Attempt::Refuted { before, .. } = attempt.as_ref() {
                    **attempt = Attempt::at(before.clone(), model);
                }
            }
            Some(Item::Next) => *self = Self::new(self.number + 1, model),
            Some(Item::Leave) => return Transition::Menu,
            None => {}
        }
        Transition::Stay
    }
}
