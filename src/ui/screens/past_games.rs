//! Draws the list of finished games.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::past_games::{Older, PastGames};
use crate::play::{GameRecord, Player, Seat};
use crate::text::time::TimeZone;
use crate::text::words::{capitalized, counted, cpu_name};
use crate::ui::layout::{centred, has_rows_to_spare};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, LongList};

const WIDEST: u16 = 70;
const TIME_WIDTH: usize = "2000-01-01 00:00".len();

/// A heading, and a row for each game that has been read from the record so far.
pub struct PastGamesScreen<'a> {
    pub past: &'a PastGames,
    pub view: View<'a>,
}

impl StatefulWidget for PastGamesScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { past, view } = self;
        if past.games.is_empty() {
            let phrases = [self.why_empty(), view.notice().unwrap_or_default()];
            Card { phrases: &phrases }.render(area, buffer);
            return;
        }

        let heading_rows = if has_rows_to_spare(area) { 2 } else { 1 };
        let rows = Layout::vertical([Constraint::Length(heading_rows), Constraint::Fill(1)]);
        let [top, list_area] = centred(area, WIDEST, area.height).layout(&rows);

        let heading = view.notice().unwrap_or_else(|| self.heading());
        heading.fit(top.width).bold().render(top, buffer);

        let list = LongList {
            count: past.games.len(),
            selected: past.index,
            row: |index: usize| row(&past.games[index], view.model.time_zone),
            theme: view.theme,
        };
        list.render(list_area, buffer, targets);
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

        let short = format!("Past games: {number} of {count}{or_more}");
        match self.view.model.time_zone {
            TimeZone::Local => Phrase::new(short),
            TimeZone::Utc => Phrase::new(format!("{short} (times are UTC)")).or_short(short),
        }
    }
}

fn row(record: &GameRecord, zone: TimeZone) -> Phrase {
    let time = record.time.map(|time| zone.to_the_minute(time)).unwrap_or_default();
    let board = capitalized(record.game.rules());
    let sides = sides(record);
    let result = result(record);
    let moves = counted(record.game.moves().len() as u64, "move");

    Phrase::new(format!("{time:TIME_WIDTH$}  {board:9} {sides:12} {result:6} {moves}"))
        .or_short(format!("{board:9} {result}"))
}

/// Says who played. In the record, the player's own seat is always the first.
fn sides(record: &GameRecord) -> String {
    match record.player(Seat::Second) {
        Player::LOCAL => "two players".to_owned(),
        Player::Person(_) => format!("{} vs Friend", record.first_mark),
        Player::Cpu(cpu) => format!("{} vs {}", record.first_mark, cpu_name(cpu)),
    }
}

fn result(record: &GameRecord) -> String {
    let Some(ending) = record.ending() else {
        return "Unfinished".to_owned();
    };
    let shared_a_keyboard = record.player(Seat::Second) == Player::LOCAL;
    match ending.winner {
        None => "Drawn".to_owned(),
        Some(seat) if shared_a_keyboard => format!("{} won", record.mark_of(seat)),
        Some(Seat::First) => "Won".to_owned(),
        Some(Seat::Second) => "Lost".to_owned(),
    }
}
