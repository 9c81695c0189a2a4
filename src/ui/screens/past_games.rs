//! The list of finished games.

use crate::app::past_games::{PastGames, Rest};
use crate::play::{GameRecord, Player, Seat};
use crate::text::words::{capitalized, counted};
use crate::ui::prelude::*;
use crate::ui::widgets::{Card, LongList};

const WIDEST: u16 = 70;

pub struct PastGamesScreen<'a>(pub &'a PastGames, pub View<'a>);

impl StatefulWidget for PastGamesScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(PastGames { games, index, rest, .. }, view @ View { theme, .. }) = self;
        if games.is_empty() {
            let words =
                if *rest == Rest::Nothing { "No finished games yet" } else { "Reading the record" };
            return Card(&[Phrase::new(words), view.notice().unwrap_or_default()])
                .render(area, buffer);
        }
        let area = centred(area, WIDEST, area.height);
        let [top, rows] =
            area.layout(&Layout::vertical([Length(1 + u16::from(area.height > 12)), Fill(1)]));
        let place = format!(
            "{} of {}{}",
            index + 1,
            games.len(),
            if *rest == Rest::Nothing { "" } else { "+" }
        );
        let heading = Phrase::new(format!("Past games: {place} (times are UTC)"))
            .or(format!("Past games: {place}"));
        view.notice().unwrap_or(heading).fit(top.width).bold().render(top, buffer);
        let row = |index: usize| row(&games[index]);
        LongList { count: games.len(), selected: *index, row, theme }.render(rows, buffer, targets);
    }
}

fn row(record: &GameRecord) -> Phrase {
    let (opponent, mark) = (record.player(Seat::Second), record.first_mark);
    let result = match record.winner() {
        None => "Drawn".into(),
        Some(seat) if opponent == Player::LOCAL => format!("{} won", record.mark_of(seat)),
        Some(Seat::First) => "Won".into(),
        Some(Seat::Second) => "Lost".to_owned(),
    };
    let sides = match opponent {
        Player::LOCAL => "two players".into(),
        other => format!("{mark} vs {}", capitalized(other)),
    };
    let time = record.time.map(|time| humantime::format_rfc3339_seconds(time).to_string());
    let time = time
        .and_then(|time| Some(time.get(.."2000-01-01 00:00".len())?.replace('T', " ")))
        .unwrap_or_default();
    let (board, moves) =
        (capitalized(record.game.rules()), counted(record.game.moves().len() as u64, "move"));
    Phrase::new(format!("{time:16}  {board:9} {sides:12} {result:6} {moves}"))
        .or(format!("{board:9} {result}"))
}
