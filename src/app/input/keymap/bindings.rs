//! The table of which actions work where, and of what the key bar and Help say of them.

use super::Action::{
    self, Back, Choose, Down, Edit, Erase, First, Last, Left, Line, Mistake, Next, Number,
    PageDown, PageUp, Pause, Place, PlayOn, Previous, Quit, Redo, Right, Share, StepBack,
    StepForward, Tip, Type, Undo, Up, Values,
};
use super::Context::{
    self, Analysis, Board, Choosing, Entry, List, ListToRead, ListedSetting, LongList, Menu,
    NextBoard, OneChoice, Paused, Puzzle, Reading, Searching, Setting, SettingUp, Sharing, Typing,
    Waiting, Watching,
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

fn at_open_table(situation: Situation) -> bool {
    situation.is_at_open_table
}

fn leaving_others(situation: Situation) -> bool {
    !situation.is_alone && !situation.is_at_open_table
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
    leaving_for_the_menu(situation) && !situation.has_a_bot
}

fn leaving_for_the_menu(situation: Situation) -> bool {
    situation.is_alone && !situation.is_from_analysis
}

fn playing_on(situation: Situation) -> bool {
    situation.is_from_analysis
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

fn asking(situation: Situation) -> bool {
    situation.is_asking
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
const PLACING: &[Context] = &[Board, Puzzle, Analysis, SettingUp];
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
    Analysis,
    SettingUp,
];

/// Every binding, in the order of the key bar and of Help.
pub static BINDINGS: &[Binding] = &[
    // Placing a mark.
    bind(PLACING, &[Up, Left, Down, Right]).bar("move", 6).help("move the cursor"),
    bind(&[Board, Puzzle], &[Place]).bar("place", 7).help("place your mark"),
    bind(&[Analysis], &[Place]).bar("try", 7).help("try a move, for either side"),
    bind(&[SettingUp], &[Place])
        .bar_with_short("X, O or empty", "change", 7)
        .help("change the square to X, O or empty"),
    bind(PLACING, &[Number])
        .when(on_nine_squares)
        .help("place by number: 1 is top left, 9 is bottom right"),
    bind(PLACING, &[Type]).help("type a square and Enter; or just type B2"),
    // Lists and settings.
    bind(LISTS, &[Next]).bar("next", 9).help("go to the next choice"),
    bind(LISTS, &[Previous]),
    bind(LISTS, &[Choose]).bar_with_short("choose", "ok", 9).help("take that choice"),
    bind(LISTS, &[Up, Down]).bar("move", 1).help("go up or down the list"),
    bind(&[Searching], &[Choose, Erase]).bar_with_short("choose", "ok", 9),
    bind(&[Searching], &[Up, Down]).bar("move", 6),
    bind(&[Searching], &[Next, Previous, PageDown, PageUp, First, Last]),
    bind(&[Searching], &[Back]).bar("back", 9),
    bind(&[OneChoice], &[Choose]).bar_with_short("choose", "ok", 9),
    bind(&[ListToRead], &[Next, Previous]),
    bind(&[ListToRead], &[Up, Down]).bar("move", 6),
    bind(&[LongList, ListToRead], &[PageDown, PageUp, First, Last]),
    bind(&[LongList, ListToRead], &[PageDown]).when(with_long_list).bar("page", 3),
    bind(&[Setting, ListedSetting, NextBoard], &[Left, Right]).bar("change", 5),
    bind(&[Waiting], &[Left, Right])
        .bar_with_short("another address", "address", 7)
        .when(with_other_addresses),
    // The analysis board.
    bind(&[Analysis], &[StepBack, StepForward, Undo, Redo])
        .bar("step", 9)
        .help("step back and forward; so does the wheel"),
    bind(&[Analysis], &[First, Last]).help("go to the start, or the end of the line"),
    bind(&[Analysis], &[PageUp, PageDown]).help("switch to another variation of this move"),
    bind(&[Analysis], &[Mistake]).help("go to your next mistake"),
    bind(&[Analysis], &[Mistake]).when(with_mistakes).bar("mistake", 7),
    bind(&[Analysis], &[Tip]).help("get the answer, or a best move"),
    bind(&[Analysis], &[Tip]).when(asking).bar("answer", 8),
    bind(&[Analysis], &[Values]).bar("lines", 3).help("show or hide the engine's best lines"),
    bind(&[Analysis], &[Line]).help("play out the best line, or the cursor's"),
    bind(&[Analysis], &[PlayOn]).when(alone).help("play on from here against the CPU"),
    bind(&[Analysis], &[Share]).help("copy the game, with its variations"),
    bind(&[Analysis], &[Edit]).bar("edit", 5).help("set up a position; promote or delete"),
    bind(&[SettingUp], &[Edit])
        .bar_with_short("turn, clear", "more", 7)
        .help("choose who moves, clear the board, or cancel"),
    bind(&[SettingUp], &[Back, Quit]).bar("done", 9).help("analyse this position"),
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
    bind(&[Puzzle], &[Tip]).bar("hint", 3).help("get a hint; again, the move"),
    bind(&[Board, Choosing], &[Tip])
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
        .when(leaving_others)
        .bar("leave", 8)
        .help("leave the game; Ctrl-C quits"),
    bind(&[Waiting], &[Back, Quit]).when(at_open_table).bar("menu", 8),
    bind(&[Watching, Puzzle, Context::Result], &[Back, Quit])
        .when(leaving_for_the_menu)
        .bar("menu", 8)
        .help("go to the menu; Ctrl-C quits"),
    bind(&[Board, Context::Result], &[Back, Quit])
        .when(playing_on)
        .bar("back", 8)
        .help("go back to the analysis board"),
    bind(&[Menu, Setting], &[Quit]).bar("quit", 8),
    bind(&[Paused], &[Pause, Back, Quit]).bar("resume", 7),
    bind(&[Typing], &[Choose, Erase]).bar_with_short("place", "ok", 9),
    bind(&[Entry], &[Choose, Erase]).bar("ok", 9),
    bind(&[Context::Help], &[]).bar_with_short("to continue", "next", 9),
    bind(&[Context::Help, Typing, Entry, List, ListedSetting, Sharing], &[Back]).bar("back", 9),
    bind(&[LongList, ListToRead, Analysis, OneChoice, Reading], &[Back, Quit])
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

/// Returns the contexts in which an action has to have its keys to itself.
///
/// `Choosing` is left out, because a `keys.toml` may give a list's key to the tip or to redo. The
/// list's binding comes first, and so has the key there. Likewise, an action that works elsewhere
/// has the first claim to its keys on the analysis board. Only a visitor, who has the default keys,
/// is ever `Searching`.
fn contexts_of(action: Action) -> impl Iterator<Item = Context> {
    let works_elsewhere = works_off_the_analysis_board(action);
    every_context_of(action).filter(move |&context| match context {
        Choosing | Searching => false,
        Analysis | SettingUp => !works_elsewhere,
        _ => true,
    })
}

fn every_context_of(action: Action) -> impl Iterator<Item = Context> {
    let bindings = BINDINGS.iter().filter(move |binding| binding.actions.contains(&action));
    bindings.flat_map(|binding| binding.contexts).copied()
}

fn works_off_the_analysis_board(action: Action) -> bool {
    every_context_of(action).any(|context| !matches!(context, Analysis | SettingUp))
}

/// Returns the actions that the analysis board shares with other screens, and then its own.
pub(super) fn actions_on_the_analysis_board() -> (Vec<Action>, Vec<Action>) {
    let bindings = BINDINGS.iter().filter(|binding| binding.contexts.contains(&Analysis));
    let actions = bindings.flat_map(|binding| binding.actions).copied();
    actions.partition(|&action| works_off_the_analysis_board(action))
}
