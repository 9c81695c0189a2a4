//! The [`Driver`] methods that act as a player at the keyboard, and those that inspect the screen.

use std::time::Duration;

use super::Driver;
use crate::app::screens::learn::analysis::{AnalysisBoard, Overlay};
use crate::app::screens::learn::puzzle::{Phase, Puzzles, Stage};
use crate::app::screens::playing::{Mode, Playing};
use crate::app::{Action, Choices, Context, Effect, Event, InputError, Key, Paste, Screen, Target};
use crate::play::GameRecord;
use crate::text::words::{joined, lower};

/// A list that is on the screen.
struct List {
    labels: Vec<&'static str>,
    selected: usize,
}

impl List {
    fn of<T>(choices: &Choices<T>) -> Self {
        let labels = choices.rows.iter().map(|row| row.label).collect();
        Self { labels, selected: choices.index }
    }
}

impl Driver {
    /// Presses a key, a second after the last.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.wait(Duration::from_secs(1)).send(Event::Key(key))
    }

    pub fn enter(&mut self) -> &mut Self {
        self.press(Key::Enter)
    }

    /// Presses the key of each character.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.press(Key::Char(character));
        }
        self
    }

    /// Presses the first key of an action, whether or not that action works here.
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.press(self.app.model.keymap.keys(action)[0])
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(Paste::Text(text.into())))
    }

    /// Places a mark on each square of a list, such as `b2 a1`.
    pub fn play(&mut self, squares: &str) -> &mut Self {
        for square in squares.split_whitespace() {
            let target = Target::Square(square.parse().unwrap());
            self.wait(Duration::from_secs(1)).send(Event::Click(target));
        }
        self
    }

    /// Moves the selection down to the row with this label.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        assert!(self.rows().contains(&label), "no {label:?} in {:?}", self.rows());
        while self.selected_row() != label {
            self.act(Action::Next);
        }
        self
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).enter()
    }

    /// Returns the labels of the list that is showing.
    pub fn rows(&self) -> Vec<&'static str> {
        self.list().labels
    }

    pub fn selected_row(&self) -> &'static str {
        let list = self.list();
        list.labels[list.selected]
    }

    fn list(&self) -> List {
        match &self.app.screen {
            Screen::Menu(menu) => List::of(&menu.items),
            Screen::LearnMenu(menu) => List::of(&menu.items),
            Screen::Options(options) => List::of(&options.items),
            Screen::SeatChoice(choice) => List::of(&choice.items),
            Screen::Playing(Playing { mode: Mode::Paused(items), .. }) => List::of(items),
            Screen::Playing(Playing { side_choice: Some(choice), .. }) => List::of(&choice.items),
            Screen::Analysis(AnalysisBoard { overlay: Overlay::List(items), .. }) => {
                List::of(items)
            }
            Screen::Result(result) => List::of(&result.items),
            Screen::Challenge(choice) => List::of(&choice.items),
            Screen::Leaving(leaving) => List::of(&leaving.items),
            Screen::Puzzle(Puzzles { stage: Stage::Set { phase, .. }, .. }) => {
                match phase.as_ref() {
                    Phase::Refuted { items, .. } | Phase::Solved { items } => List::of(items),
                    Phase::Solving(_) => panic!("the puzzle is still being solved"),
                }
            }
            other => panic!("there is no list on {other:?}"),
        }
    }

    #[track_caller]
    /// Goes from the menu to today's puzzle, as if today were `day`.
    pub fn open_the_puzzle_of(&mut self, day: &str) -> &mut Self {
        let progress = self.services.store.puzzle_progress(self.app.model.settings.rules);
        self.choose("Learn").choose("Today's puzzle");
        self.send(Event::PuzzleProgress { progress, today: day.parse().unwrap() }).think()
    }

    pub fn analysis_board(&self) -> &AnalysisBoard {
        match &self.app.screen {
            Screen::Analysis(board) => board,
            other => panic!("the screen is {other:?}"),
        }
    }

    pub fn context(&self) -> Context {
        self.app.context()
    }

    /// Returns the moves of the game on the table, such as `b2 a1`.
    pub fn moves(&self) -> String {
        lower(joined(self.app.model.table.series.game().moves(), " "))
    }

    /// Returns the name of the square that the cursor is on, such as `b2`.
    pub fn cursor(&self) -> String {
        lower(self.app.model.table.cursor)
    }

    /// Returns why the last key did nothing on a board.
    pub fn input_error(&self) -> Option<String> {
        let input_error = match &self.app.screen {
            Screen::Playing(playing) => &playing.input_error,
            _ => &self.analysis_board().input_error,
        };
        Some(match input_error.as_ref()? {
            InputError::Untried(error) => error.to_string(),
            InputError::Impossible(error) => error.to_string(),
            InputError::Refused(refusal) => refusal.to_string(),
            InputError::Mistyped(mistyped) => mistyped.to_string(),
            InputError::LetterWasCommand(square) => format!("the letter of {square} was a command"),
            InputError::NoAdvice => "no advice".into(),
        })
    }

    /// Returns the effects so far that change a setting, an unfinished game or the record.
    pub fn changes_to_files(&self) -> Vec<&Effect> {
        let changes_a_file = |effect: &&Effect| {
            matches!(
                effect,
                Effect::SaveSetting(_)
                    | Effect::SaveGame(_)
                    | Effect::ForgetGame(_)
                    | Effect::Record(..)
            )
        };
        self.effects.iter().filter(changes_a_file).collect()
    }

    /// Returns the games that have been added to the record, the oldest first.
    pub fn recorded_games(&self) -> Vec<&GameRecord> {
        let mut games = Vec::new();
        for effect in &self.effects {
            if let Effect::Record(record, _) = effect {
                games.push(record);
            }
        }
        games
    }
}
