//! The Menu screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use tictactoe::Mark;

use super::text::{Phrase, below, middle, row};
use super::{Canvas, Theme, art, list, notice};
use crate::app::{App, Item};
use crate::play::{Player, Seat};
use crate::text::rules::summaries;
use crate::text::words::{capitalized, counted, name};

pub fn draw(app: &App, area: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let items = app.items().len() as u16;
    let logo = logo(theme);
    let logo_height = logo.height() as u16 + 1;
    // The title and the list; then a gap either side of the list, and three lines of notes.
    let (essential, roomy) = (1 + items, 6 + items);
    let has_logo = area.height >= roomy + logo_height && usize::from(area.width) >= logo.width();
    let gap = u16::from(area.height >= roomy);

    let notes = if area.height >= essential + 3 {
        vec![
            explanation(app),
            record(app).unwrap_or_default(),
            notice(app, theme).unwrap_or_default(),
        ]
    } else {
        let most_pressing = notice(app, theme).or_else(|| match app.screen.selected() {
            Some(Item::Board) => Some(explanation(app)),
            _ => record(app),
        });
        Vec::from_iter(most_pressing)
    };

    let height = essential + 2 * gap + notes.len() as u16 + if has_logo { logo_height } else { 0 };
    let mut rest = middle(area, area.width, height);
    if has_logo {
        canvas.render(logo.centered(), rest);
        rest = below(rest, logo_height);
    }
    canvas.render(Line::styled("Tic Tac Toe!", Style::new().bold()).centered(), row(rest, 0));
    rest = below(rest, 1 + gap);
    let rows = rest.height - gap - notes.len() as u16;
    list::draw(app, middle(Rect { height: rows, ..rest }, list::width(app), rows), canvas);
    for (index, note) in (rows + gap..).zip(notes) {
        canvas.render(note.fit(rest.width).centered(), row(rest, index));
    }
}

fn logo(theme: Theme) -> Text<'static> {
    let styles = [theme.mark(Mark::X), Style::new(), theme.mark(Mark::O)];
    let word = |(word, style)| Span::styled(format!(" {word} "), style);
    art::logo(theme.charset).map(|words| words.zip(styles).map(word).collect::<Line>()).collect()
}

/// What Continue would bring back, or else what the chosen board is.
fn explanation(app: &App) -> Phrase {
    match &app.unfinished {
        Some(record) if app.screen.selected() == Some(Item::Continue) => {
            let against = match record.player(Seat::Second) {
                Player::Cpu(level) => capitalized(level),
                _ => name(record, Seat::Second, app.person()),
            };
            let marks = counted(record.game.moves().len() as u64, "mark");
            Phrase::new(format!(
                "{} against {against}: {marks} placed",
                capitalized(record.game.rules())
            ))
        }
        _ => {
            let (summary, gist) = summaries(app.settings.rules);
            Phrase::new(summary).or(gist)
        }
    }
}

fn record(app: &App) -> Option<Phrase> {
    let level = app.settings.level;
    let score = app.stats.against(app.settings.rules, Player::Cpu(level))?.score;
    let (won, lost, drawn) = (score.wins(Seat::First), score.wins(Seat::Second), score.draws);
    let long = format!("Against {}: {won} won, {lost} lost, {drawn} drawn", capitalized(level));
    Some(Phrase::new(long).or(format!("{won}W {lost}L {drawn}D")))
}
