//! Which actions work where, and what the key bar and Help say of them.

use tictactoe::Rules;

use super::Action::{self, *};
use Context::{
    BetterLine, Board, Entry, List, LongList, Menu, NextBoard, Paused, Puzzle, Review, Setting,
    Sharing, Typing, Waiting, Watching,
};

/// A set of keys that are in force together. Screens with the same needs share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Context {
    /// Any list that Esc closes.
    List,
    /// The same, where it may fill many windows.
    LongList,
    Menu,
    /// The menu, on a row that has a value.
    Setting,
    Help,
    /// Playing, before the friend has come.
    Waiting,
    Board,
    /// Playing, with no seat.
    Watching,
    Puzzle,
    Typing,
    /// Typing anything but a square.
    Entry,
    Paused,
    Result,
    /// The result, on the row where a host picks the board.
    NextBoard,
    Review,
    /// A review, showing what might have been played.
    BetterLine,
    Sharing,
    /// A screen with nothing to choose.
    Reading,
}

/// What decides, within a context, whether a key works.
#[derive(Debug, Clone, Copy)]
pub struct Situation {
    pub rules: Rules,
    /// With a friend the coach is off, and nobody rewinds alone.
    pub is_alone: bool,
    pub can_redo: bool,
    pub is_watching: bool,
    pub has_other_addresses: bool,
}

type Needs = fn(Situation) -> bool;
const ALONE: Needs = |now| now.is_alone;
const SEATED: Needs = |now| !now.is_watching;
const FRIEND: Needs = |now| !now.is_alone;
const NINE_SQUARES: Needs = |now| now.rules.squares().count() == 9;

#[derive(Clone, Copy)]
pub struct BarEntry {
    pub verb: &'static str,
    /// For the narrowest windows.
    pub short_verb: &'static str,
    /// A bar that is too long drops the lowest first.
    pub priority: u8,
}

pub struct Binding {
    pub contexts: &'static [Context],
    /// None stands for any key that does nothing else.
    pub actions: &'static [Action],
    needs: Needs,
    pub bar: Option<BarEntry>,
    pub help: Option<&'static str>,
}

const fn bind(contexts: &'static [Context], actions: &'static [Action]) -> Binding {
    Binding { contexts, actions, needs: |_| true, bar: None, help: None }
}

impl Binding {
    const fn needs(self, needs: Needs) -> Self {
        Self { needs, ..self }
    }

    const fn bar(self, verb: &'static str, priority: u8) -> Self {
        self.bar_or(verb, verb, priority)
    }

    const fn bar_or(self, verb: &'static str, short_verb: &'static str, priority: u8) -> Self {
        Self { bar: Some(BarEntry { verb, short_verb, priority }), ..self }
    }

    const fn help(self, text: &'static str) -> Self {
        Self { help: Some(text), ..self }
    }
}

const LISTS: &[Context] = &[List, LongList, Menu, Setting, Paused, Context::Result, NextBoard];
const PLACING: &[Context] = &[Board, Puzzle];

/// In the order of the key bar and of Help.
pub static BINDINGS: &[Binding] = &[
    bind(PLACING, &[Up, Left, Down, Right])
        .bar("move", 6)
        .help("move the cursor; it wraps at the edges"),
    bind(PLACING, &[Place]).bar("place", 7).help("place your mark"),
    bind(PLACING, &[Number]).needs(NINE_SQUARES).help("place in reading order; 1 is A1"),
    bind(PLACING, &[Type]).help("type a square, then Enter; B2 alone works too"),
    bind(LISTS, &[Next]).bar("next", 9).help("the next row"),
    bind(LISTS, &[Previous]),
    bind(LISTS, &[Choose]).bar_or("choose", "ok", 9).help("choose the row"),
    bind(LISTS, &[Up, Down]).bar("move", 1).help("the row above, or below"),
    bind(&[LongList], &[PageDown, PageUp, First, Last]).bar("page", 3),
    bind(&[Setting, NextBoard], &[Left, Right]).bar("change", 5),
    bind(&[Waiting], &[Left, Right]).needs(|now| now.has_other_addresses).bar_or(
        "another address",
        "address",
        7,
    ),
    bind(&[Review, BetterLine], &[Left, Right]).bar("step", 9).help("step through the moves"),
    bind(&[Review, BetterLine], &[First, Last]).help("the first move, and the last"),
    bind(&[Review], &[Mistake]).bar("mistake", 6).help("the next mistake"),
    bind(&[Review], &[Line])
        .bar_or("better line", "better", 5)
        .help("show the better line, and leave it"),
    bind(&[BetterLine], &[Line]),
    bind(&[Review, BetterLine], &[Choose])
        .needs(ALONE)
        .bar_or("play on", "play", 7)
        .help("play on from before this move, or from the line"),
    bind(&[Review], &[Share]).bar("share", 4).help("show the game as one line, and copy it"),
    bind(&[Board, Context::Result], &[Undo]).needs(SEATED).bar("undo", 4).help("undo"),
    bind(&[Board], &[Redo]).needs(ALONE).help("redo"),
    // On the bar only when it has something to do, as the bar is full.
    bind(&[Board], &[Redo]).needs(|now| now.is_alone && now.can_redo).bar("redo", 4),
    bind(PLACING, &[Tip]).needs(ALONE).bar("tip", 3).help("a tip: the best move, and why"),
    bind(&[Board], &[Values])
        .needs(ALONE)
        .bar("values", 2)
        .help("show or hide what each square leads to"),
    bind(&[Board], &[Pause]).bar("pause", 5).help("pause"),
    bind(&[Watching], &[Pause]).needs(ALONE).bar("pause", 5).help("pause"),
    bind(
        &[
            Menu,
            Setting,
            Board,
            Watching,
            Paused,
            Puzzle,
            Waiting,
            Context::Result,
            Review,
            BetterLine,
        ],
        &[Help],
    )
    .bar("help", 8)
    .help("this help"),
    bind(&[Board], &[Back, Quit])
        .needs(ALONE)
        .bar("menu", 8)
        .help("the menu; the game is kept. Ctrl-C quits"),
    bind(&[Board, Watching, Waiting, Context::Result, NextBoard], &[Back, Quit])
        .needs(FRIEND)
        .bar("leave", 8)
        .help("leave the game. Ctrl-C quits"),
    bind(&[Watching, Puzzle, Context::Result], &[Back, Quit])
        .needs(ALONE)
        .bar("menu", 8)
        .help("the menu. Ctrl-C quits"),
    bind(&[Menu, Setting], &[Quit]).bar("quit", 8),
    bind(&[Paused], &[Pause, Back, Quit]).bar("resume", 7),
    bind(&[Typing], &[Choose, Erase]).bar_or("place", "ok", 9),
    bind(&[Entry], &[Choose, Erase]).bar("ok", 9),
    bind(&[Context::Help], &[]).bar("go on", 9),
    bind(&[Context::Help, Typing, Entry, List, Sharing, Context::Reading], &[Back]).bar("back", 9),
    bind(&[LongList, Review, BetterLine], &[Back, Quit]).bar("back", 9).help("back. Ctrl-C quits"),
];

pub fn in_force(context: Context, situation: Situation) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |each| each.contexts.contains(&context) && (each.needs)(situation))
}
