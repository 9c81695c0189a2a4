//! The table of which actions work where, and of what the key bar and Help say of them.

use super::Action::{
    self, Back, Choose, Down, Erase, First, Last, Left, Line, Mistake, Next, Number, PageDown,
    PageUp, Pause, Place, Previous, Quit, Redo, Right, Share, Tip, Type, Undo, Up, Values,
};
use super::Context::{
    self, BetterLine, Board, Choosing, Entry, List, ListToRead, ListedSetting, LongList, Menu,
    NextBoard, Paused, Puzzle, Reading, Review, Setting, Sharing, Typing, Waiting, Watching,
};
use super::Situation;

/// Some actions, and where they work.
pub struct Binding {
    pub contexts: &'static [Context],
    /// An empty list stands for any key that does nothing else.
    pub actions: &'static [Action],
    /// The binding is active only when this returns true.
    condition: fn(Situation) -> bool,
    pub bar: Option<BarEntry>,
    /// What Help says that the keys do.
    pub help: Option<&'static str>,
}

/// What the key bar says of a binding.
#[derive(Clone, Copy)]
pub struct BarEntry {
    pub verb: &'static str,
    /// The verb for the narrowest windows.
    pub short_verb: &'static str,
    /// A bar that is too long drops the entry with the lowest priority first.
    pub priority: u8,
}

const fn bind(contexts: &'static [Context], actions: &'static [Action]) -> Binding {
    Binding { contexts, actions, condition: |_| true, bar: None, help: None }
}

impl Binding {
    const fn when(self, condition: fn(Situation) -> bool) -> Self {
        Self { condition, ..self }
    }

    const fn bar(self, verb: &'static str, priority: u8) -> Self {
        self.bar_with_short(verb, verb, priority)
    }

    const fn bar_with_short(
        self,
        verb: &'static str,
        short_verb: &'static str,
        priority: u8,
    ) -> Self {
        Self { bar: Some(BarEntry { verb, short_verb, priority }), ..self }
    }

    const fn help(self, text: &'static str) -> Self {
        Self { help: Some(text), ..self }
    }
}

fn alone(situation: Situation) -> bool {
    situation.is_alone
}

fn with_others(situation: Situation) -> bool {
    !situation.is_alone
}

fn seated(situation: Situation) -> bool {
    !situation.is_watching
}

fn on_nine_squares(situation: Situation) -> bool {
    situation.rules.squares().count() == 9
}

fn allowed_to_undo(situation: Situation) -> bool {
    !situation.is_watching && !situation.is_undo_barred
}

fn able_to_undo(situation: Situation) -> bool {
    !situation.is_watching && situation.can_undo
}

fn able_to_save_game(situation: Situation) -> bool {
    situation.is_alone && !situation.has_a_bot
}

fn with_a_bot(situation: Situation) -> bool {
    situation.has_a_bot
}

fn with_lost_game(situation: Situation) -> bool {
    situation.has_lost_game
}

fn with_mistakes(situation: Situation) -> bool {
    situation.has_mistakes
}

fn with_better_move(situation: Situation) -> bool {
    situation.has_better_move
}

fn without_better_move(situation: Situation) -> bool {
    !situation.has_better_move
}

fn with_long_list(situation: Situation) -> bool {
    situation.has_long_list
}

fn allowed_to_redo(situation: Situation) -> bool {
    situation.is_alone && !situation.is_undo_barred
}

fn able_to_redo(situation: Situation) -> bool {
    situation.is_alone && situation.can_redo
}

fn with_other_addresses(situation: Situation) -> bool {
    situation.has_other_addresses
}

const LISTS: &[Context] =
    &[List, ListedSetting, LongList, Menu, Setting, Paused, Choosing, Context::Result, NextBoard];
const PLACING: &[Context] = &[Board, Puzzle];
const REVIEWING: &[Context] = &[Review, BetterLine];
const WITH_HELP: &[Context] = &[
    Menu,
    Setting,
    Board,
    Choosing,
    Watching,
    Paused,
    Puzzle,
    Waiting,
    Context::Result,
    Review,
    BetterLine,
];

/// Every binding, in the order of the key bar and of Help.
pub static BINDINGS: &[Binding] = &[
    // Placing a mark.
    bind(PLACING, &[Up, Left, Down, Right]).bar("move", 6).help("move the cursor"),
    bind(PLACING, &[Place]).bar("place", 7).help("place your mark"),
    bind(PLACING, &[Number])
        .when(on_nine_squares)
        .help("place by number: 1 is top left, 9 is bottom right"),
    bind(PLACING, &[Type]).help("type a square and Enter; or just type B2"),
    // Lists and settings.
    bind(LISTS, &[Next]).bar("next", 9).help("go to the next choice"),
    bind(LISTS, &[Previous]),
    bind(LISTS, &[Choose]).bar_with_short("choose", "ok", 9).help("take that choice"),
    bind(LISTS, &[Up, Down]).bar("move", 1).help("go up or down the list"),
    bind(&[ListToRead], &[Next, Previous]),
    bind(&[ListToRead], &[Up, Down]).bar("move", 6),
    bind(&[LongList, ListToRead], &[PageDown, PageUp, First, Last]),
    bind(&[LongList, ListToRead], &[PageDown]).when(with_long_list).bar("page", 3),
    bind(&[Setting, ListedSetting, NextBoard], &[Left, Right]).bar("change", 5),
    bind(&[Waiting], &[Left, Right])
        .bar_with_short("another address", "address", 7)
        .when(with_other_addresses),
    // Reviews.
    bind(REVIEWING, &[Left, Right]).bar("step", 9).help("step through the moves"),
    bind(REVIEWING, &[First, Last]).help("go to the first move, or the last"),
    bind(&[Review], &[Mistake]).help("go to the next mistake"),
    bind(&[Review], &[Mistake]).when(with_mistakes).bar("mistake", 6),
    bind(&[Review], &[Line]).help("show or hide what should have been played"),
    bind(&[Review], &[Line]).when(with_better_move).bar_with_short("better line", "better", 5),
    bind(&[Review], &[Line]).when(without_better_move).bar_with_short("best line", "best", 5),
    bind(&[BetterLine], &[Line]),
    bind(REVIEWING, &[Choose])
        .when(alone)
        .bar_with_short("play on", "play", 7)
        .help("play on from here, and try another move"),
    bind(&[Review], &[Share]).bar("share", 4).help("copy the game, to share it"),
    // Undo, the coach and the pause. A key is on the bar only while it has something to do. Where
    // undo is barred its key still works, so that the table can say why.
    bind(&[Board], &[Action::Review]).when(with_lost_game).bar("review", 6),
    bind(&[Board, Choosing, Context::Result], &[Undo]).when(seated),
    bind(&[Board, Choosing, Context::Result], &[Undo])
        .when(allowed_to_undo)
        .help("take back a move"),
    bind(&[Board, Choosing, Context::Result], &[Undo]).when(able_to_undo).bar("undo", 4),
    bind(&[Board, Choosing], &[Redo]).when(alone),
    bind(&[Board, Choosing], &[Redo]).when(allowed_to_redo).help("play that move again"),
    bind(&[Board, Choosing], &[Redo]).when(able_to_redo).bar("redo", 4),
    bind(&[Board, Choosing, Puzzle], &[Tip])
        .when(alone)
        .bar("tip", 3)
        .help("get a tip: a good move, and why"),
    bind(&[Board], &[Values])
        .when(alone)
        .bar("values", 1)
        .help("show or hide what each square leads to"),
    bind(&[Board, Choosing], &[Pause]).when(alone).bar("pause", 2).help("pause"),
    bind(&[Board, Choosing], &[Pause])
        .when(with_others)
        .bar_with_short("resign or draw", "pause", 5)
        .help("resign, or offer a draw"),
    bind(&[Watching], &[Pause]).when(alone).bar("pause", 5).help("pause"),
    bind(WITH_HELP, &[Action::Help]).bar("help", 8).help("show this help"),
    // Continuing, going back and quitting.
    bind(&[Board, Choosing], &[Back, Quit])
        .when(able_to_save_game)
        .bar("menu", 8)
        .help("go to the menu, keeping the game; Ctrl-C quits"),
    bind(&[Board], &[Back, Quit])
        .when(with_a_bot)
        .bar("leave", 8)
        .help("go to the menu, ending the game; Ctrl-C quits"),
    bind(&[Board, Choosing, Watching, Waiting, Context::Result, NextBoard], &[Back, Quit])
        .when(with_others)
        .bar("leave", 8)
        .help("leave the game; Ctrl-C quits"),
    bind(&[Watching, Puzzle, Context::Result], &[Back, Quit])
        .when(alone)
        .bar("menu", 8)
        .help("go to the menu; Ctrl-C quits"),
    bind(&[Menu, Setting], &[Quit]).bar("quit", 8),
    bind(&[Paused], &[Pause, Back, Quit]).bar("resume", 7),
    bind(&[Typing], &[Choose, Erase]).bar_with_short("place", "ok", 9),
    bind(&[Entry], &[Choose, Erase]).bar("ok", 9),
    bind(&[Context::Help], &[]).bar_with_short("to continue", "next", 9),
    bind(&[Context::Help, Typing, Entry, List, ListedSetting, Sharing], &[Back]).bar("back", 9),
    bind(&[LongList, ListToRead, Review, BetterLine, Reading], &[Back, Quit])
        .bar("back", 9)
        .help("go back; Ctrl-C quits"),
];

/// Returns the bindings that are active in this context and situation.
pub fn active_bindings(
    context: Context,
    situation: Situation,
) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| {
        binding.contexts.contains(&context) && (binding.condition)(situation)
    })
}

/// Whether two different actions ever work in the same context, so that they cannot share a key.
pub(super) fn share_a_context(first: Action, second: Action) -> bool {
    first != second && contexts_of(first).any(|one| contexts_of(second).any(|other| one == other))
}

/// `Choosing` is left out, because a `keys.toml` may give a list's key to the tip or to redo. The
/// list's binding comes first, and so has the key there.
fn contexts_of(action: Action) -> impl Iterator<Item = &'static Context> {
    let bindings = BINDINGS.iter().filter(move |binding| binding.actions.contains(&action));
    bindings.flat_map(|binding| binding.contexts).filter(|&&context| context != Choosing)
}
