//! Words for the endings that the board does not show, and for the time on a clock.

use std::fmt::Display;
use std::time::Duration;

use tictactoe::{Game, Mark, Outcome, Rules};

use super::conclusion::Conclusion;
use super::words::{Wording, counted, name, state_of_play};
use crate::play::{
    Cause, Elsewhere, ForfeitKind, GameRecord, Person, Player, Seat, SmallBoard, TimeControl,
};

/// Says why a game that [was called off](was_called_off) is in no score and no record.
pub fn not_counted(record: &GameRecord) -> &'static str {
    match record.swap2 {
        Some(_) => "The game does not count: it ended before a side was taken",
        None => "The game does not count: it ended before both had moved",
    }
}

/// Whether the game was ended before both players had moved, so that it counts for nothing.
pub fn was_called_off(record: &GameRecord) -> bool {
    record.decision.is_some() && !record.have_both_moved()
}

/// Says who won and, unless the board shows it, how: `You win! Friend resigned`.
pub fn verdict(record: &GameRecord, viewer: Person) -> Wording {
    let result = state_of_play(record, viewer);
    let Some(cause) = cause(record, viewer).or_else(|| without_a_line(&record.game)) else {
        return match record.winner() {
            Some(winner) => Wording::new(result, format!("{} wins!", record.mark_of(winner))),
            None => Wording::same(result),
        };
    };
    // A bot that fails on its first move has lost, although the game goes into no score.
    if was_called_off(record) && losing_bot(record).is_none() {
        Wording::new(format!("No result: {}", cause.long), "No result")
    } else {
        Wording::new(format!("{result} {}", cause.long), cause.short)
    }
}

/// Says what ended a game away from the board: `Friend resigned`. The short wording stands alone.
pub fn cause(record: &GameRecord, viewer: Person) -> Option<Wording> {
    let decision = record.decision?;
    if let Some(seat) = losing_bot(record)
        && decision.cause.in_general() == Cause::Abandoned
    {
        return Some(Wording::same(format!("{} forfeited", name(record, seat, viewer))));
    }
    let name_of = |mark| name(record, record.seat_of(mark), viewer);
    cause_of(decision.into(), name_of)
}

/// Returns the loser's seat, if a bot is in it.
fn losing_bot(record: &GameRecord) -> Option<Seat> {
    let loser = record.winner()?.other();
    (record.player(loser) == Player::Bot).then_some(loser)
}

/// Says that the bot in `seat` forfeits. `fault` is the rest of a sentence about it.
pub fn about_forfeit(
    record: &GameRecord,
    seat: Seat,
    viewer: Person,
    fault: impl Display,
) -> String {
    format!("{} forfeits: it {fault}", name(record, seat, viewer))
}

/// Describes the [`cause`] of any game's ending. `name_of` names the player who has a mark.
pub fn cause_of(ending: Conclusion, name_of: impl Fn(Mark) -> String) -> Option<Wording> {
    let Some(winners_mark) = ending.winner else {
        let is_agreed = ending.cause == Some(Cause::Agreed);
        return is_agreed.then(|| Wording::new("Both agreed", "Draw agreed"));
    };

    let losers_mark = winners_mark.opponent();
    let loser = name_of(losers_mark);
    let (what_the_loser_did, short) = match ending.cause? {
        Cause::Resignation => ("resigned", format!("{losers_mark} resigned: {winners_mark} wins")),
        Cause::Time => ("ran out of time", format!("{winners_mark} wins on time")),
        Cause::Abandoned => {
            ("abandoned the game", format!("{losers_mark} left: {winners_mark} wins"))
        }
        Cause::Forfeit(kind) => {
            let how = forfeit_in_words(kind);
            let long = format!("{loser} forfeited by {how}");
            return Some(Wording::new(long, format!("{losers_mark} forfeited: {how}")));
        }
        _ => return None,
    };
    Some(Wording::new(format!("{loser} {what_the_loser_did}"), short))
}

/// Names a kind of forfeit, in words that can follow "by".
pub fn forfeit_in_words(kind: ForfeitKind) -> &'static str {
    match kind {
        ForfeitKind::CannotStart => "failing to start",
        ForfeitKind::Crash => "a crash",
        ForfeitKind::Timeout => "a timeout",
        ForfeitKind::Flood => "a flood of output",
        ForfeitKind::UnreadInput => "not reading its input",
        ForfeitKind::StrayOutput => "stray output",
        ForfeitKind::IllegalMove => "an illegal move",
    }
}

/// Says how a game ended with no line, if that was not simply a draw on a full board. The short
/// wording stands alone.
pub fn without_a_line(game: &Game) -> Option<Wording> {
    let outcome = game.outcome()?;
    let rules = game.rules();
    if Cause::on_board(game) == Cause::Line {
        return None;
    }
    if rules == Rules::ULTIMATE_MOST {
        return Some(by_most_boards(game, outcome));
    }
    let is_x_shut_out = rules.squares().any(|square| game.foul_at(square).is_some());
    is_x_shut_out
        .then(|| Wording::new("X cannot move: every point is forbidden", "Draw: X cannot move"))
}

fn by_most_boards(game: &Game, outcome: Outcome) -> Wording {
    let Outcome::Win(winner) = outcome else {
        let each = counted(SmallBoard::count_won(game, Mark::X) as u64, "board");
        return Wording::new(format!("{each} each"), format!("Draw: {each} each"));
    };
    let [more, fewer] = [winner, winner.opponent()].map(|mark| SmallBoard::count_won(game, mark));
    let count = format!("{} to {fewer}", counted(more as u64, "board"));
    let short = format!("{winner} wins {count}");
    Wording::new(count, short)
}

/// Gives the count of small boards, where that may decide the game: `Boards: X 3, O 2`.
pub fn boards_won(game: &Game) -> Option<String> {
    if game.rules() != Rules::ULTIMATE_MOST {
        return None;
    }
    let [x, o] = [Mark::X, Mark::O].map(|mark| SmallBoard::count_won(game, mark));
    Some(format!("Boards: X {x}, O {o}"))
}

/// Explains a time control, or the lack of one.
pub fn about_clock(control: Option<TimeControl>) -> Wording {
    let Some(TimeControl { initial, increment }) = control else {
        return Wording::new("No clock: take as long as you like", "No clock");
    };
    let initial = clock_face(initial);
    match increment.as_secs() {
        0 => Wording::new(format!("{initial} each for the whole game"), format!("{initial} each")),
        seconds => Wording::new(
            format!("{initial} each, and {} more for each move", counted(seconds, "second")),
            format!("{initial}, +{seconds} s a move"),
        ),
    }
}

/// Returns the seconds that a clock shows. They are rounded up, so that 0 shows only once the time
/// has run out.
pub fn seconds_shown(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

/// Writes the time that a player has left: `2:58`.
pub fn clock_face(left: Duration) -> String {
    let seconds = seconds_shown(left);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Says why a game cannot go on in this process, or returns `None` if it can.
pub fn about_game_elsewhere(change: &Elsewhere) -> Option<&'static str> {
    match change {
        Elsewhere::Continued(_) => Some("Your game has gone on in another window"),
        Elsewhere::Ended => Some("Your game has ended in another window"),
        Elsewhere::Discarded => None,
    }
}
