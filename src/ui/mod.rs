//! Drawing: a widget for each screen, and the widgets that they share. No I/O, and no state.

mod art;
mod geometry;
mod layout;
mod phrase;
mod prelude;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

pub use theme::{Charset, Palette, Theme};

use crate::app::{Action, App, Key, Screen, Venue};
use layout::MINIMUM;
use prelude::*;
use screens::*;
use widgets::{Dialog, KeyBar};

pub fn render(app: &App, theme: Theme, frame: &mut Frame) -> Targets {
    let (view, mut targets) = (View { model: &app.model, theme }, Targets::default());
    if let Some(needed) = size_lacking(app, frame.area().as_size()) {
        render_too_small(needed, app, frame);
    } else {
        let body = above_key_bar(frame.area().as_size());
        let bar = Rect { y: body.bottom(), height: 1, ..body };
        let t = &mut targets;
        match &app.screen {
            Screen::Menu(menu) => frame.render_stateful_widget(MenuScreen(menu, view), body, t),
            Screen::Help(help) => frame.render_stateful_widget(HelpScreen(help, view), body, t),
            Screen::Playing(now) => {
                frame.render_stateful_widget(PlayingScreen(now, None, view), body, t)
            }
            Screen::Lobby(lobby) => frame.render_stateful_widget(LobbyScreen(lobby, view), body, t),
            Screen::SeatChoice(choice) => {
                frame.render_stateful_widget(SeatChoiceScreen(&choice.0, view), body, t)
            }
            Screen::PastGames(past) => {
                frame.render_stateful_widget(PastGamesScreen(past, view), body, t)
            }
            Screen::Puzzle(now) => frame.render_stateful_widget(PuzzleScreen(now, view), body, t),
            Screen::Review(now) => frame.render_stateful_widget(ReviewScreen(now, view), body, t),
            Screen::Leaving(leaving) => {
                let question = Dialog::new(Phrase::new("Leave the game?"), &leaving.0, view);
                frame.render_stateful_widget(question, body, t);
            }
            Screen::Result(end) => frame.render_stateful_widget(ResultScreen(end, view), body, t),
        }
        frame.render_widget(KeyBar(app.context(), view), bar);
    }
    if theme.charset == Charset::Ascii && app.model.venue == Venue::Club {
        // A visitor's name may be in any script.
        let cells = frame.buffer_mut().content.iter_mut();
        cells.filter(|cell| !cell.symbol().is_ascii()).for_each(|cell| _ = cell.set_char('?'));
    }
    frame.set_cursor_position(targets.cursor);
    targets
}

/// The size that the screen on show needs, if the window is smaller than that.
pub fn size_lacking(app: &App, window: Size) -> Option<Size> {
    let lacking = |needed: Size| {
        (window.width < needed.width || window.height < needed.height).then_some(needed)
    };
    // With the words beside it, a board can do with fewer rows than it asks for.
    let for_board = app.board().and_then(|rules| {
        lacking(GameLayout::minimum(rules))
            .filter(|_| GameLayout::plan(rules, above_key_bar(window)).is_none())
    });
    for_board.or(lacking(MINIMUM))
}

fn above_key_bar(window: Size) -> Rect {
    Rect::new(0, 0, window.width, window.height.saturating_sub(1))
}

fn render_too_small(needed: Size, app: &App, frame: &mut Frame) {
    let (window, keymap) = (frame.area(), &app.model.keymap);
    let way_out = match app.action_for(Key::Esc) {
        Some(_) => "Esc goes back".into(),
        None => format!(
            "{} quits",
            Some(keymap.label(&[Action::Quit]))
                .filter(|key| !key.is_empty())
                .unwrap_or("Ctrl-C".into())
        ),
    };
    let wordings = [
        format!("Window too small: needs {needed}\n{way_out}"),
        format!("Needs {needed}\n{way_out}"),
        format!("Needs {needed}"),
    ];
    let mut wrapped = wordings.into_iter().map(|wording| Phrase::new(wording).wrap(window.width));
    let lines = wrapped.find(|lines| lines.len() <= window.height.into());
    let text = lines.map_or(Text::from(needed.to_string()), Text::from).centered();
    let area = centred(window, window.width, text.height() as u16);
    frame.render_widget(text, area);
}
