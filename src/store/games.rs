//! `game.txt`: the unfinished games, one for each board.

use std::mem;
use std::time::Duration;

use tictactoe::{Game, Mark, Rules, Square, Swap2Choice};

use super::document::{Content, field_line};
use super::fields::Fields;
use super::format::{Fault, Format};
use super::{Store, opening};
use crate::play::{Clock, Cpu, GameKind, GameRecord, Player, Seat};
use crate::text::notation::replay;
use crate::text::words::{joined, lower};

/// The unfinished games, the latest first.
#[derive(Default)]
struct UnfinishedGames(Vec<GameRecord>);

/// An unfinished game that has been on this copy's table.
pub(super) struct OwnGame {
    record: GameRecord,
    /// Whether the game has been played here, and not only looked at.
    is_changed: bool,
}

impl OwnGame {
    /// Whether this is the game that was saved. The two are compared as they are written, because
    /// the file keeps a clock only to the millisecond.
    fn is(&self, saved: &GameRecord) -> bool {
        game_lines(&self.record) == game_lines(saved)
    }
}

impl Store {
    /// Returns the unfinished games, the latest first.
    pub fn unfinished(&mut self) -> Vec<GameRecord> {
        let UnfinishedGames(games) = self.load_document().unwrap_or_default();
        games
    }

    /// Keeps a game, in place of any other on its board.
    pub fn save_game(&mut self, record: GameRecord) {
        let saved = record.clone();
        self.change_document(move |UnfinishedGames(games)| saved.put_first_in(games));
        self.keep_as_own(OwnGame { record, is_changed: true });
    }

    /// Notes that a saved game is on this copy's table.
    pub fn resume_game(&mut self, record: GameRecord) {
        let is_changed = self.own_games.iter().any(|own| own.is(&record) && own.is_changed);
        self.keep_as_own(OwnGame { record, is_changed });
    }

    /// Removes this copy's game on a board. A game that another copy has saved since is left alone.
    pub fn forget_game(&mut self, rules: Rules) {
        let Some(own) = self.take_own_game(rules) else {
            return;
        };
        self.change_document(move |UnfinishedGames(games)| games.retain(|game| !own.is(game)));
    }

    /// Saves this copy's games once more as it leaves, since another copy may have replaced or
    /// removed them. A game that was only looked at here does not replace another.
    pub fn save_games_again(&mut self) {
        for own in mem::take(&mut self.own_games) {
            self.change_document(move |UnfinishedGames(games)| {
                let rules = own.record.game.rules();
                let should_save = match games.iter().find(|saved| saved.game.rules() == rules) {
                    Some(saved) => own.is_changed && !own.is(saved),
                    None => true,
                };
                if should_save {
                    own.record.put_first_in(games);
                }
            });
        }
    }

    fn keep_as_own(&mut self, game: OwnGame) {
        self.take_own_game(game.record.game.rules());
        self.own_games.push(game);
    }

    fn take_own_game(&mut self, rules: Rules) -> Option<OwnGame> {
        let index = self.own_games.iter().position(|own| own.record.game.rules() == rules)?;
        Some(self.own_games.remove(index))
    }
}

impl Content for UnfinishedGames {
    const FORMAT: Format = Format::GAME;

    fn from_fields(fields: &mut Fields) -> Result<Self, Fault> {
        let mut games = Vec::new();
        for section in fields.split_before("board") {
            games.push(read_unfinished_game(section)?);
        }
        Ok(Self(games))
    }

    fn to_lines(&self) -> String {
        joined(self.0.iter().map(game_lines), "\n")
    }

    /// Damage to one board's game must not cost the other boards theirs.
    fn salvage(fields: &mut Fields) -> Option<Self> {
        let sections = fields.split_before("board").into_iter();
        let sound: Vec<_> = sections.filter_map(|game| read_unfinished_game(game).ok()).collect();
        if sound.is_empty() { None } else { Some(Self(sound)) }
    }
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

fn read_unfinished_game(mut fields: Fields) -> Result<GameRecord, Fault> {
    let mut record = read_game_so_far(&mut fields)?;
    if record.player(Seat::Second) == Player::GUEST {
        return Err(fields.fault_in("opponent", "a friend's game is not kept"));
    }
    if record.has_a_bot() {
        return Err(fields.fault_in("opponent", "a game with a bot is not kept"));
    }
    if record.is_over() {
        return Err(fields.fault_in("moves", "the game is over"));
    }

    let undone = fields.optional("redo", |redo| read_undone(&record.game, redo))?;
    record.undone = undone.unwrap_or_default();
    record.undone_choices = read_undone_choices(&record, &mut fields)?;
    record.assisted = fields.parsed_or_default("assisted")?;
    record.kind = read_kind(&mut fields)?;
    record.clock = read_clock(&mut fields)?;
    if let Player::Cpu(Cpu::Rung(rung)) = record.player(Seat::Second)
        && fields.parsed_or_default("climbing")?
    {
        record.players[Seat::Second as usize] = Player::Cpu(Cpu::Ladder(rung));
    }
    fields.refuse_the_rest()?;
    Ok(record)
}

/// Reads the fields that every stored game has: the board, the opponent, your mark, the moves and
/// any opening.
pub fn read_game_so_far(fields: &mut Fields) -> Result<GameRecord, Fault> {
    let rules = fields.required("board", str::parse)?;
    let opponent = fields.required("opponent", str::parse)?;
    let own_mark = fields.required("you", read_mark)?;
    let mut record = GameRecord::new(rules, [Player::LOCAL, opponent], own_mark);
    record.game = fields.required("moves", |moves| replay(rules, moves))?;
    record.swap2 = fields.optional("opening", |text| opening::read(text, &record.game))?;
    Ok(record)
}

/// Reads `counted`, which says whether the game has ended once already.
pub fn read_kind(fields: &mut Fields) -> Result<GameKind, Fault> {
    let is_counted = fields.parsed_or_default("counted")?;
    Ok(if is_counted { GameKind::Settled } else { GameKind::Contest })
}

/// Reads the clock, if the game has one. Without `time-left`, both players have all their time.
fn read_clock(fields: &mut Fields) -> Result<Option<Clock>, Fault> {
    let control = fields.optional("clock", str::parse)?;
    let time_left = fields.optional("time-left", read_time_left)?;
    match (control, time_left) {
        (Some(control), Some([x_left, o_left])) => Ok(Some(Clock { control, x_left, o_left })),
        (Some(control), None) => Ok(Some(Clock::new(control))),
        (None, Some(_)) => Err(fields.missing("clock")),
        (None, None) => Ok(None),
    }
}

fn read_time_left(text: &str) -> Result<[Duration; 2], &'static str> {
    let numbers: Result<Vec<u64>, _> = text.split_whitespace().map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[x_left, o_left]) => Ok([x_left, o_left].map(Duration::from_millis)),
        _ => Err("it is X's milliseconds, and then O's"),
    }
}

pub fn read_mark(text: &str) -> Result<Mark, &'static str> {
    match text {
        "x" => Ok(Mark::X),
        "o" => Ok(Mark::O),
        _ => Err("it is x or o"),
    }
}

/// Reads the moves that can be redone after `game`. Returns them with the next to be redone last.
fn read_undone(game: &Game, redo: &str) -> Result<Vec<Square>, String> {
    let all_moves = format!("{} {redo}", joined(game.moves(), " "));
    let redone = replay(game.rules(), &all_moves)?;
    Ok(redone.moves()[game.moves().len()..].iter().rev().copied().collect())
}

/// Reads the Swap2 choices that can be redone, which have to fit the moves that can. Returns them
/// with the next to be redone last.
fn read_undone_choices(
    record: &GameRecord,
    fields: &mut Fields,
) -> Result<Vec<Swap2Choice>, Fault> {
    let Some(swap2) = record.swap2 else {
        return Ok(Vec::new());
    };
    let mut choices = fields.optional("redo-choices", opening::read_choices)?.unwrap_or_default();
    let mut redone = record.game.clone();
    for &square in record.undone.iter().rev() {
        redone.play(square).map_err(|cause| fields.fault_in("redo", cause))?;
    }
    opening::replay(swap2, &choices, &redone).map_err(|cause| fields.fault_in("redo", cause))?;
    choices.reverse();
    Ok(choices)
}
