//! The one key table. Dispatch, the key bar and Help all read it, so they cannot disagree.

use super::App;
use super::Context::{self, Board, Help, Leaving, Menu, Paused, Review, Typing, Waiting};
use super::Key::{self, BackTab, Backspace, Char, Down, Enter, Esc, F1, Left, Right, Tab, Up};
use super::Step::{self, Next, Previous};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Move the cursor to another column, or row.
    Across(Step),
    Along(Step),
    Place,
    /// Place on the square with this number, counted from 0 in reading order.
    PlaceNumber(u8),
    StartTyping,
    Type(char),
    Erase,
    Submit,
    Undo,
    Redo,
    Tip,
    Values,
    Pause,
    Help,
    TurnPage,
    Select(Step),
    Adjust(Step),
    Choose,
    Browse(Step),
    PlayOn,
    /// Close what is open on top of a screen.
    Back,
    Leave,
    Quit,
}

/// What has to be true for a key to work.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    NineSquares,
    /// Not a game with a friend, where the coach is off and nobody rewinds alone.
    LocalGame,
    Friend,
    MovesUndone,
    SettingSelected,
}

#[derive(Clone, Copy)]
pub struct BarEntry {
    pub keys: &'static str,
    pub verb: &'static str,
    /// For the narrowest windows.
    pub short_verb: &'static str,
    /// A bar that is too long drops the lowest first.
    pub priority: u8,
}

pub struct Binding {
    contexts: &'static [Context],
    action: fn(Key) -> Option<Action>,
    needs: Needs,
    pub bar: Option<BarEntry>,
    /// The keys and what they do, for Help.
    pub help: Option<(&'static str, &'static str)>,
}

const fn bind(contexts: &'static [Context], action: fn(Key) -> Option<Action>) -> Binding {
    Binding { contexts, action, needs: Needs::Nothing, bar: None, help: None }
}

impl Binding {
    const fn needs(mut self, needs: Needs) -> Self {
        self.needs = needs;
        self
    }

    const fn bar(mut self, keys: &'static str, verb: &'static str, priority: u8) -> Self {
        self.bar = Some(BarEntry { keys, verb, short_verb: verb, priority });
        self
    }

    const fn shortened(mut self, verb: &'static str) -> Self {
        if let Some(entry) = &mut self.bar {
            entry.short_verb = verb;
        }
        self
    }

    const fn help(mut self, keys: &'static str, text: &'static str) -> Self {
        self.help = Some((keys, text));
        self
    }

    pub fn is_available(&self, app: &App) -> bool {
        match self.needs {
            Needs::Nothing => true,
            Needs::NineSquares => app.rules().squares().count() == 9,
            Needs::LocalGame => app.is_alone(),
            Needs::MovesUndone => app.is_alone() && !app.series.record().undone.is_empty(),
            Needs::Friend => !app.is_alone(),
            Needs::SettingSelected => app.screen.selected().is_some_and(|item| item.is_setting()),
        }
    }
}

fn on(key: Key, keys: &[Key], action: Action) -> Option<Action> {
    keys.contains(&key).then_some(action)
}

fn sideways(key: Key) -> Option<Step> {
    match key {
        Char('a' | 'h') | Left => Some(Previous),
        Char('d' | 'l') | Right => Some(Next),
        _ => None,
    }
}

fn up_or_down(key: Key) -> Option<Step> {
    match key {
        Char('w' | 'k') | Up => Some(Previous),
        Char('s' | 'j') | Down => Some(Next),
        _ => None,
    }
}

fn through_list(key: Key) -> Option<Step> {
    match key {
        Char(' ') | Tab => Some(Next),
        BackTab => Some(Previous),
        _ => up_or_down(key),
    }
}

fn leave(key: Key) -> Option<Action> {
    on(key, &[Esc, Char('q')], Action::Leave)
}

const LISTS: &[Context] = &[Menu, Paused, Leaving, Context::Result];

pub static BINDINGS: &[Binding] = &[
    bind(&[Board], |key| sideways(key).map(Action::Across).or(up_or_down(key).map(Action::Along)))
        .bar("WASD", "move", 7)
        .help("WASD, arrows, HJKL", "move the cursor; it wraps at the edges"),
    bind(&[Board], |key| on(key, &[Enter, Char(' ')], Action::Place))
        .bar("Enter", "place", 6)
        .help("Enter, Space, click", "place your mark"),
    bind(&[Board], |key| match key {
        Char(digit @ '1'..='9') => Some(Action::PlaceNumber(digit as u8 - b'1')),
        _ => None,
    })
    .needs(Needs::NineSquares)
    .help("1 to 9", "place in reading order; 1 is A1"),
    bind(&[Board], |key| on(key, &[Char('/')], Action::StartTyping))
        .help("/", "type a square, then Enter"),
    bind(LISTS, |key| through_list(key).map(Action::Select)).bar("Space", "next", 9),
    bind(LISTS, |key| on(key, &[Enter], Action::Choose)).bar("Enter", "choose", 9).shortened("ok"),
    bind(&[Menu], |key| sideways(key).map(Action::Adjust))
        .needs(Needs::SettingSelected)
        .bar("A/D", "change", 5),
    bind(&[Review], |key| sideways(key).map(Action::Browse)).bar("A/D", "step", 9),
    bind(&[Review], |key| on(key, &[Enter], Action::PlayOn)).needs(Needs::LocalGame).bar(
        "Enter",
        "play from here",
        7,
    ),
    bind(&[Board, Context::Result], |key| on(key, &[Char('u')], Action::Undo))
        .bar("U", "undo", 4)
        .help("U", "undo"),
    bind(&[Board], |key| on(key, &[Char('r')], Action::Redo))
        .needs(Needs::LocalGame)
        .help("R", "redo"),
    // On the bar only when it has something to do, as the bar is full.
    bind(&[Board], |_| None).needs(Needs::MovesUndone).bar("R", "redo", 4),
    bind(&[Board], |key| on(key, &[Char('t')], Action::Tip))
        .needs(Needs::LocalGame)
        .bar("T", "tip", 3)
        .help("T", "a tip: the best move, and why"),
    bind(&[Board], |key| on(key, &[Char('v')], Action::Values))
        .needs(Needs::LocalGame)
        .bar("V", "values", 2)
        .help("V", "show or hide what each square leads to"),
    bind(&[Board], |key| on(key, &[Char('e')], Action::Pause))
        .bar("E", "pause", 5)
        .help("E", "pause"),
    bind(&[Menu, Board, Paused, Waiting, Context::Result, Review], |key| {
        on(key, &[Char('?'), F1], Action::Help)
    })
    .bar("?", "help", 8)
    .help("?, F1", "this help"),
    bind(&[Board, Context::Result], leave)
        .needs(Needs::LocalGame)
        .bar("Esc", "menu", 8)
        .help("Esc, Q", "the menu; the game is kept. Ctrl-C quits"),
    bind(&[Board, Waiting, Context::Result], leave)
        .needs(Needs::Friend)
        .bar("Esc", "leave", 8)
        .help("Esc, Q", "leave the game. Ctrl-C quits"),
    bind(&[Menu], |key| on(key, &[Char('q')], Action::Quit)).bar("Q", "quit", 6),
    bind(&[Paused], |key| on(key, &[Char('e'), Esc], Action::Back)).bar("E", "resume", 7),
    bind(&[Paused], |key| on(key, &[Char('q')], Action::Leave)),
    bind(&[Typing], |key| on(key, &[Enter], Action::Submit))
        .bar("Enter", "place", 9)
        .shortened("ok"),
    bind(&[Typing], |key| match key {
        Char(typed @ ' '..='~') => Some(Action::Type(typed)),
        _ => on(key, &[Backspace], Action::Erase),
    }),
    bind(&[Help], |key| (key != Esc).then_some(Action::TurnPage)).bar("Any key", "go on", 9),
    bind(&[Help, Typing, Leaving, Review], |key| on(key, &[Esc], Action::Back))
        .bar("Esc", "back", 9),
    bind(&[Review], |key| on(key, &[Char('q')], Action::Back)),
];

/// The bindings that work now.
pub fn in_force(app: &App) -> impl Iterator<Item = &'static Binding> {
    let context = app.context();
    BINDINGS.iter().filter(move |each| each.contexts.contains(&context) && each.is_available(app))
}

pub fn action_for(app: &App, key: Key) -> Option<Action> {
    in_force(app).find_map(|binding| (binding.action)(key))
}
