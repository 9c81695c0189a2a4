//! Draws the list of finished games.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};
use tictactoe::Mark;

use crate::app::screens::learn::past_games::{Older, PastGames, Source};
use crate::play::{Cause, GameRecord, Person, Player, Seat};
use crate::text::rules::{USUAL_NAME_WIDTH, column_width};
use crate::text::time::TimeZone;
use crate::text::words::{abbreviated, capitalized, counted, cpu_name, name, padded};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, ListPage, LongList, MARKER, long_list_width};

const WIDEST: u16 = 78;
const TIME_WIDTH: usize = "2000-01-01 00:00".len();
/// This width holds the longest name that a player can have.
const SIDES_WIDTH: usize = "X vs Wilhelmina B".len();
const MOVES_WIDTH: usize = "100 moves".len();
/// The narrowest lists that have room for these columns, if the boards have names of the usual
/// width. The moves are the first to go.
const ROOM_FOR_MOVES: u16 = 78;
const ROOM_FOR_TIME: u16 = 67;
const ROOM_FOR_BOARD: u16 = 49;
const ROOM_FOR_SIDES: u16 = 39;

/// A heading, and a row for each game that has been loaded so far.
pub struct PastGamesScreen<'a> {
    pub past: &'a PastGames,
    pub view: View<'a>,
}

impl StatefulWidget for PastGamesScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { past, view } = self;
        if past.games.is_empty() {
            let mut phrases = vec![self.why_empty()];
            phrases.extend(view.notice());
            Card { phrases: &phrases, theme: view.theme }.render(area, buffer);
            return;
        }

        let width = long_list_width(area, WIDEST);

        // Only the nearby rows set the column's width, so that a frame does not scan every game.
        let reach = usize::from(area.height);
        let nearby = past.games.iter().skip(past.index.saturating_sub(reach)).take(2 * reach);
        let board_width = column_width(nearby.map(|record| record.game.rules()));

        let list = LongList {
            count: past.games.len(),
            selected: past.index,
            row: |index: usize| self.row(&past.games[index], width, board_width),
            theme: view.theme,
        };
        ListPage::of_long_list(self.heading(), list, WIDEST, view.theme)
            .with_caption(view.notice().unwrap_or_default())
            .render(area, buffer, targets);
    }
}

impl PastGamesScreen<'_> {
    fn has_more_to_read(&self) -> bool {
        self.past.older != Older::Nothing
    }

    fn why_empty(&self) -> Phrase {
        if self.has_more_to_read() {
            Phrase::new("Loading")
        } else {
            Phrase::new("No finished games yet")
        }
    }

    fn heading(&self) -> Phrase {
        let number = self.past.index + 1;
        let count = self.past.games.len();
        let or_more = if self.has_more_to_read() { "+" } else { "" };

        let title = match self.past.source {
            Source::Tournament(tournament) => format!("Tournament {tournament}"),
            Source::Recent(_) => "Recent games".to_owned(),
            Source::Own => "Past games".to_owned(),
        };
        let short = format!("{title}: {number} of {count}{or_more}");
        match self.view.model.launch.time_zone {
            TimeZone::Local => Phrase::new(short),
            TimeZone::Utc => Phrase::new(format!("{short} (times are UTC)")).or_short(short),
        }
    }

    /// Formats a game for a list of this width. A row with long names may have to drop its cause.
    fn row(&self, record: &GameRecord, width: u16, board_width: usize) -> Phrase {
        let zone = self.view.model.launch.time_zone;
        let time = record.time.map(|time| zone.to_the_minute(time)).unwrap_or_default();
        let time = padded(time, TIME_WIDTH);
        let board_name = capitalized(record.game.rules());
        let board = padded(&board_name, board_width);
        let sides = padded(sides(record, self.past.viewer()), SIDES_WIDTH);
        let moves = counted(record.game.moves().len() as u64, "move");
        let result = result(record, self.past.viewer());

        // A watcher's row has up to three names in it, and so has less room for the rest.
        let is_own_game = record.seats(self.past.viewer());
        let extra_for_board = (board_width - USUAL_NAME_WIDTH) as u16;
        let row = match width.saturating_sub(extra_for_board) {
            ROOM_FOR_MOVES.. if is_own_game => {
                format!("{time}  {board} {sides} {moves:>MOVES_WIDTH$}  {result}")
            }
            ROOM_FOR_TIME.. => format!("{time}  {board} {sides} {result}"),
            ROOM_FOR_BOARD.. => format!("{board} {sides} {result}"),
            ROOM_FOR_SIDES.. => format!("{sides} {result}"),
            _ if is_own_game => {
                let room = usize::from(width).saturating_sub(MARKER.len() + 1 + result.len());
                let short = format!("{} {result}", abbreviated(&board_name, room));
                return Phrase::new(format!("{board} {result}")).or_short(short);
            }
            _ => return Phrase::new(result),
        };
        Phrase::new(format!("{row}{}", cause(record))).or_short(row)
    }
}

/// Says who played. A player's own seat is always the first, and a watcher sees X first.
fn sides(record: &GameRecord, viewer: Person) -> String {
    if !record.seats(viewer) {
        let [x, o] = [Mark::X, Mark::O].map(|mark| members_name(record, record.seat_of(mark)));
        return format!("{x} vs {o}");
    }
    let opponent = match record.player(Seat::Second) {
        Player::OWNER => return "two players".to_owned(),
        Player::Bot | Player::Person(_) => name(record, Seat::Second, viewer),
        Player::Cpu(cpu) => cpu_name(cpu),
    };
    format!("{} vs {opponent}", record.first_mark)
}

/// Names a player to a watcher. A member who has been removed has no name.
fn members_name(record: &GameRecord, seat: Seat) -> String {
    match &record.names[seat] {
        Some(name) => name.to_string(),
        None => "(no name)".to_owned(),
    }
}

fn result(record: &GameRecord, viewer: Person) -> String {
    let Some(ending) = record.ending() else {
        return "Unfinished".to_owned();
    };
    let Some(winner) = ending.winner else {
        return "Drawn".to_owned();
    };
    match record.only_seat_of(viewer) {
        Some(own_seat) if own_seat == winner => "Won".to_owned(),
        Some(_) => "Lost".to_owned(),
        None if record.seats(viewer) => format!("{} won", record.mark_of(winner)),
        None => format!("{} won", members_name(record, winner)),
    }
}

/// Returns the words that follow the result of a game that ended off the board.
fn cause(record: &GameRecord) -> &'static str {
    match record.ending().map(|ending| ending.cause) {
        Some(Cause::Full) if record.winner().is_some() => " by most boards",
        Some(Cause::Resignation) => " by resignation",
        Some(Cause::Time) => " on time",
        Some(Cause::Agreed) => " by agreement",
        Some(Cause::Abandoned) => " by abandonment",
        Some(Cause::Foul) => " by a foul",
        Some(Cause::Forfeit(_)) => " by forfeit",
        Some(Cause::Line | Cause::Full) | None => "",
    }
}
