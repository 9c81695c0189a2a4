//! The format of `game.txt`, which holds the unfinished games.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use tictactoe::{Game, Mark, Square, Swap2Choice};

use crate::play::{
    Clock, Cpu, GameId, GameKind, GameRecord, Player, SavedGame, Seat, random_number,
};
use crate::store::syntax::document::{Content, field_line};
use crate::store::syntax::fields::Fields;
use crate::store::syntax::format::{Format, StoreError};
use crate::store::syntax::opening;
use crate::text::notation::replay;
use crate::text::words::{joined, lower};

/// The unfinished games, the latest first.
#[derive(Default)]
pub struct UnfinishedGames(pub Vec<StoredGame>);

#[derive(Clone, PartialEq, Eq)]
pub struct StoredGame {
    pub game: SavedGame,
    /// A game from before version 4 names no instance.
    pub saved_by: Option<InstanceId>,
}

/// Identifies one running instance of the program. The default is a new random id.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InstanceId(u64);

impl Default for InstanceId {
    fn default() -> Self {
        Self(random_number())
    }
}

impl Content for UnfinishedGames {
    const FORMAT: Format = Format::GAME;

    fn from_fields(fields: &mut Fields) -> Result<Self, StoreError> {
        let mut games = Vec::new();
        for section in fields.split_before("board") {
            games.push(read_stored_game(section)?);
        }
        Ok(Self(games))
    }

    fn to_lines(&self) -> String {
        joined(self.0.iter().map(stored_game_lines), "\n")
    }

    /// Damage to one board's game must not cost the other boards theirs.
    fn salvage(fields: &mut Fields) -> Option<Self> {
        let sections = fields.split_before("board").into_iter();
        let sound: Vec<_> = sections.filter_map(|game| read_stored_game(game).ok()).collect();
        if sound.is_empty() { None } else { Some(Self(sound)) }
    }
}

fn stored_game_lines(StoredGame { game, saved_by }: &StoredGame) -> String {
    let mut lines = vec![game_lines(&game.record), field_line("id", game.id)];
    if let Some(InstanceId(instance)) = saved_by {
        lines.push(field_line("saved-by", format!("{instance:016x}")));
    }
    lines.concat()
}

fn game_lines(record: &GameRecord) -> String {
    let mut lines = vec![
        field_line("board", lower(record.game.rules())),
        field_line("opponent", lower(record.player(Seat::Second))),
        field_line("you", lower(record.first_mark)),
        field_line("moves", lower(joined(record.game.moves(), " "))),
        field_line("redo", lower(joined(record.undone.iter().rev(), " "))),
        field_line("assisted", record.assisted),
        field_line("counted", record.kind == GameKind::Settled),
    ];
    if let Some(swap2) = record.swap2 {
        lines.push(field_line("opening", opening::write(swap2)));
    }
    if !record.undone_choices.is_empty() {
        let choices = record.undone_choices.iter().rev().copied();
        lines.push(field_line("redo-choices", opening::write_choices(choices)));
    }
    if record.is_on_the_ladder() {
        lines.push(field_line("climbing", true));
    }
    if let Some(clock) = record.clock {
        let milliseconds = [clock.x_left, clock.o_left].map(|left| left.as_millis());
        lines.push(field_line("clock", clock.control));
        lines.push(field_line("time-left", joined(milliseconds, " ")));
    }
    lines.concat()
}

fn read_stored_game(mut fields: Fields) -> Result<StoredGame, StoreError> {
    let record = read_unfinished_game(&mut fields)?;
    let id = fields.optional("id", str::parse)?.unwrap_or_else(|| id_from_content(&record));
    let saved_by =
        fields.optional("saved-by", |text| u64::from_str_radix(text, 16))?.map(InstanceId);
    fields.reject_unused()?;
    Ok(StoredGame { game: SavedGame { id, record }, saved_by })
}

/// Returns an id for a game that was stored without one. It is a hash of the game, so every
/// instance computes the same id.
fn id_from_content(record: &GameRecord) -> GameId {
    let mut hasher = DefaultHasher::new();
    game_lines(record).hash(&mut hasher);
    GameId(hasher.finish())
}

fn read_unfinished_game(fields: &mut Fields) -> Result<GameRecord, StoreError> {
    let mut record = read_game_so_far(fields)?;
    if record.player(Seat::Second) == Player::JOINER {
        return Err(fields.error_in("opponent", "a friend's game is not kept"));
    }
    if record.has_a_bot() {
        return Err(fields.error_in("opponent", "a game with a bot is not kept"));
    }
    if record.is_over() {
        return Err(fields.error_in("moves", "the game is over"));
    }

    let undone = fields.optional("redo", |redo| parse_undone(&record.game, redo))?;
    record.undone = undone.unwrap_or_default();
    record.undone_choices = read_undone_choices(&record, fields)?;
    record.assisted = fields.parsed_or_default("assisted")?;
    record.kind = read_kind(fields)?;
    record.clock = read_clock(fields)?;
    if let Player::Cpu(Cpu::Rung(rung)) = record.player(Seat::Second)
        && fields.parsed_or_default("climbing")?
    {
        record.players[Seat::Second] = Player::Cpu(Cpu::Ladder(rung));
    }
    Ok(record)
}

/// Reads the fields that every stored game has: the board, the opponent, your mark, the moves and
/// any opening.
pub fn read_game_so_far(fields: &mut Fields) -> Result<GameRecord, StoreError> {
    let rules = fields.required("board", str::parse)?;
    let opponent = fields.required("opponent", str::parse)?;
    let own_mark = fields.required("you", parse_mark)?;
    let mut record = GameRecord::new(rules, [Player::OWNER, opponent], own_mark);
    record.game = fields.required("moves", |moves| replay(rules, moves))?;
    record.swap2 = fields.optional("opening", |text| opening::parse(text, &record.game))?;
    Ok(record)
}

/// Reads `counted`, which says whether the game has ended once already.
pub fn read_kind(fields: &mut Fields) -> Result<GameKind, StoreError> {
    let is_counted = fields.parsed_or_default("counted")?;
    Ok(if is_counted { GameKind::Settled } else { GameKind::Contest })
}

/// Reads the clock, if the game has one. Without `time-left`, both players have all their time.
fn read_clock(fields: &mut Fields) -> Result<Option<Clock>, StoreError> {
    let control = fields.optional("clock", str::parse)?;
    let time_left = fields.optional("time-left", parse_time_left)?;
    match (control, time_left) {
        (Some(control), Some([x_left, o_left])) => Ok(Some(Clock { control, x_left, o_left })),
        (Some(control), None) => Ok(Some(Clock::new(control))),
        (None, Some(_)) => Err(fields.missing("clock")),
        (None, None) => Ok(None),
    }
}

fn parse_time_left(text: &str) -> Result<[Duration; 2], &'static str> {
    let numbers: Result<Vec<u64>, _> = text.split_whitespace().map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[x_left, o_left]) => Ok([x_left, o_left].map(Duration::from_millis)),
        _ => Err("it is X's milliseconds, and then O's"),
    }
}

pub fn parse_mark(text: &str) -> Result<Mark, &'static str> {
    match text {
        "x" => Ok(Mark::X),
        "o" => Ok(Mark::O),
        _ => Err("it is x or o"),
    }
}

/// Parses the moves that can be redone after `game`. Returns them with the next to be redone last.
fn parse_undone(game: &Game, redo: &str) -> Result<Vec<Square>, String> {
    let all_moves = format!("{} {redo}", joined(game.moves(), " "));
    let redone = replay(game.rules(), &all_moves)?;
    Ok(redone.moves()[game.moves().len()..].iter().rev().copied().collect())
}

/// Reads the Swap2 choices that can be redone, which have to fit the moves that can. Returns them
/// with the next to be redone last.
fn read_undone_choices(
    record: &GameRecord,
    fields: &mut Fields,
) -> Result<Vec<Swap2Choice>, StoreError> {
    let Some(swap2) = record.swap2 else {
        return Ok(Vec::new());
    };
    let mut choices = fields.optional("redo-choices", opening::parse_choices)?.unwrap_or_default();
    let mut redone = record.game.clone();
    for &square in record.undone.iter().rev() {
        redone.play(square).map_err(|cause| fields.error_in("redo", cause))?;
    }
    opening::replay(swap2, &choices, &redone).map_err(|cause| fields.error_in("redo", cause))?;
    choices.reverse();
    Ok(choices)
}
