//! What decides which keys work: the kind of screen, and the state of the game on it.

use tictactoe::Rules;

/// A set of keys that are active together. Screens with the same needs share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Context {
    /// A list that Esc closes.
    List,
    /// A list that Esc closes, on a row that has a value.
    ListedSetting,
    /// A list that Esc closes, and that has keys to page through it.
    LongList,
    /// A long list in which there is nothing to choose.
    ListToRead,
    Menu,
    /// The menu, on a row that has a value.
    Setting,
    Help,
    /// The Playing screen, before the friend has come.
    Waiting,
    /// The Playing screen, for someone who plays.
    Board,
    /// The Playing screen, for someone who has a side to choose in a Swap2 opening.
    Choosing,
    /// The Playing screen, for someone who only watches.
    Watching,
    Puzzle,
    /// A square's name is being typed, after the key for that.
    Typing,
    /// A size or a code is being typed.
    Entry,
    /// A long list that typing filters.
    Searching,
    Paused,
    Result,
    /// The Result screen, on the row where a host picks the board.
    NextBoard,
    Analysis,
    /// The analysis board, while a position is being set up.
    SettingUp,
    /// The analysis board shows its game as text to copy.
    Sharing,
    /// A screen with only one thing to choose.
    OneChoice,
    /// A screen with nothing to choose.
    Reading,
}

/// The facts that decide, within a context, whether a key works.
#[derive(Debug, Clone, Copy)]
pub struct Situation {
    pub rules: Rules,
    /// Whether no other person plays. With a friend there is no coach, and no redo.
    pub is_alone: bool,
    /// Whether a game with a bot is going on, which cannot be saved.
    pub has_a_bot: bool,
    /// Whether no move is ever taken back at the table, as with a bot or in a tournament.
    pub is_undo_barred: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the review of a game that was given up is on offer.
    pub has_lost_game: bool,
    /// Whether the player whose review it is has made a mistake.
    pub has_mistakes: bool,
    /// Whether a review is waiting for the player to find a better move.
    pub is_asking: bool,
    /// Whether the game is played on from the analysis board, to which leaving it goes back.
    pub is_from_analysis: bool,
    /// Whether the screen has a list with more rows than the window can show.
    pub has_long_list: bool,
    pub is_watching: bool,
    /// Whether the player waits at a club's table that stays open if they go to the menu.
    pub is_at_open_table: bool,
    /// Whether a host's invitation has more than one address.
    pub has_other_addresses: bool,
}
