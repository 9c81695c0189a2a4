//! Builds the status text of a game in play: the turn, the cursor's square and the last move.

use ratatui::layout::Size;
use ratatui::style::Style;
use tictactoe::{Game, MoveError};
use unicode_width::UnicodeWidthStr;

use super::coaching;
use crate::app::screens::playing::{Mode, Playing};
use crate::app::{Action, InputError, Model};
use crate::coach::MoveValue;
use crate::play::{Presence, Refusal, Seat, SmallBoard};
use crate::text::endings::boards_won;
use crate::text::fouls::{FORBIDDEN_SIGN, about_foul, forbidden_points, foul_by_mover};
use crate::text::swap2;
use crate::text::words::{column_letter, state_of_play};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::{news, seat_code};

/// A full status has the turn, the cursor's square, the last move, and at least one message.
const FULL_ROWS: u16 = 4;
/// In the smallest window, the clocks leave the status only this many rows.
const ROWS_UNDER_CLOCKS: u16 = 2;

/// What the panel says about a game in play.
pub struct Status {
    pub lines: Vec<Phrase>,
    /// The index of the line that is about the cursor, which is also where a square is typed.
    pub cursor_line: u16,
}

impl Status {
    /// Cuts the status down to the panel's `room`. A `heading` replaces whose turn it is.
    pub fn new(playing: &Playing, heading: Option<Phrase>, room: Size, view: View) -> Self {
        let model = view.model;
        let turn = heading.unwrap_or_else(|| about_turn(model, room.width));
        let turn = turn.styled(turn_style(view));
        let cursor = about_cursor(playing, view);
        let mut messages = messages(playing, view);

        // A definition takes the row of whichever line is needed least.
        let definition = coaching::definition(playing, view);
        if room.height <= ROWS_UNDER_CLOCKS {
            let most_pressing = messages.into_iter().next();
            return Self { lines: vec![most_pressing.unwrap_or(turn), cursor], cursor_line: 1 };
        }
        messages.extend(about_opening(view));
        if room.height < FULL_ROWS {
            // So small a window has no header to hold the seat code.
            let most_pressing = messages.into_iter().next().or(seat_code(model));
            let lines = vec![most_pressing.unwrap_or_default(), definition.unwrap_or(turn), cursor];
            return Self { lines, cursor_line: 2 };
        }

        let mut lines = vec![turn, cursor];
        if definition.is_none() {
            lines.push(about_last_move(model.table.series.game()));
        }
        lines.extend(messages);
        Self { lines, cursor_line: 1 }
    }
}

/// Returns whatever else there is to say, the most pressing first.
fn messages(playing: &Playing, view: View) -> Vec<Phrase> {
    let game = view.model.table.series.game();
    let mut messages = Vec::new();
    messages.extend(news(view));
    if view.model.table.is_my_turn() {
        messages.extend(coaching::advice(playing, view));
        messages.extend(coaching::definition(playing, view));
        messages.extend(about_lost_game(view));
    }
    messages.extend(boards_won(game).map(Phrase::new));
    messages.extend(about_forbidden_sign(game));
    // The board's frames say these things too, so a small window can do without them.
    if view.model.table.is_my_turn() {
        messages.extend(about_free_choice(game));
        messages.extend(about_destination(view.model));
    }
    messages
}

/// Says what the stones of a Swap2 opening are for and then, until both have moved, who took which
/// side. Neither matters as much as the turn.
fn about_opening(view: View) -> Option<Phrase> {
    let record = &view.model.table.series.record;
    if view.model.table.is_in_opening() {
        return if view.model.table.is_my_turn() { Some(swap2::aim().into()) } else { None };
    }
    let moves_since = record.game.moves().len() - record.opening_stones();
    if moves_since >= Seat::BOTH.len() {
        return None;
    }
    let sides = swap2::last_choice(record, view.model.table.person())?;
    Some(Phrase::from(sides).styled(view.theme.cursor_text()))
}

fn turn_style(view: View) -> Style {
    match view.model.table.series.record.mark_to_move() {
        Some(mark) => view.theme.mark(mark).bold(),
        None => Style::new().bold(),
    }
}

fn about_turn(model: &Model, width: u16) -> Phrase {
    // Unless a clock runs, no move is taken while a seat is empty, so then it is nobody's turn.
    if let Some((_, presence)) = model.table.series.absence()
        && !model.table.is_alone()
        && model.table.series.mark_on_the_clock().is_none()
    {
        return match presence {
            Presence::Left => Phrase::new("Game abandoned"),
            _ => Phrase::new("Game on hold"),
        };
    }

    if let Some(turn) = swap2::turn(&model.table.series.record, model.table.person()) {
        // The turn keeps to one line, as the line under it is where a square is typed.
        let fits = turn.long.width() <= usize::from(width);
        return Phrase::new(if fits { turn.long } else { turn.short });
    }
    let words = state_of_play(&model.table.series.record, model.table.person());
    let is_too_wide = words.width() > usize::from(width);
    match model.table.series.record.mark_to_move() {
        Some(mark) if is_too_wide => Phrase::new(format!("{mark} to play")),
        _ => Phrase::new(words),
    }
}

/// Returns the name being typed, or why a key was refused, or what is on the cursor's square.
fn about_cursor(playing: &Playing, view: View) -> Phrase {
    let model = view.model;
    if let Mode::Typing(text) = &playing.mode {
        return Phrase::new(format!("Square: {text}"));
    }
    if let Some(input_error) = &playing.input_error {
        return about_complaint(input_error, model).styled(view.theme.cursor_text());
    }
    if model.table.is_watching() {
        return Phrase::new("Watching");
    }

    let square = model.table.cursor;
    if let Some(mark) = model.table.series.game().mark_at(square) {
        return Phrase::new(format!("{square}: {mark}"));
    }
    if let Some(foul) = foul_by_mover(model.table.series.game(), square) {
        return Phrase::new(format!("{square}: forbidden, {foul}"))
            .or_short(format!("{square}: forbidden"));
    }
    match playing.values() {
        Some(values) if values.of(square) != MoveValue::Unknown => {
            let worth = values.of(square).words(values.mover);
            Phrase::new(format!("{square}: empty, {worth}")).or_short(format!("{square}: {worth}"))
        }
        _ => Phrase::new(format!("{square}: empty")),
    }
}

pub fn about_complaint(input_error: &InputError, model: &Model) -> Phrase {
    match input_error {
        InputError::LetterWasCommand(square) => {
            let letter = column_letter(square.column());
            let key = model.keymap.label(&[Action::Type]);
            let long =
                format!("{letter} is also a command here: type {key}{square} to play that square");
            Phrase::new(long).or_short(format!("Type {key}{square} instead"))
        }
        InputError::NoAdvice => swap2::no_advice().into(),
        InputError::Mistyped(mistyped) => Phrase::new(mistyped).or_short(mistyped.brief),
        InputError::Refused(refusal) => about_refusal(refusal),
    }
}

fn about_refusal(refusal: &Refusal) -> Phrase {
    let phrase = Phrase::new(refusal);
    match refusal {
        Refusal::Illegal(MoveError::WrongBoard { first, last, .. }) => {
            phrase.or_short(format!("Play in {first}-{last}"))
        }
        Refusal::Illegal(MoveError::ClosedBoard(_)) => phrase.or_short("That board is closed"),
        Refusal::Illegal(MoveError::Forbidden(square, foul)) => about_foul(*square, *foul).into(),
        _ => phrase,
    }
}

/// The line is blank before the first move, so that the lines under it never shift.
fn about_last_move(game: &Game) -> Phrase {
    if let Some(&square) = game.moves().last()
        && let Some(mark) = game.mark_at(square)
    {
        Phrase::new(format!("Last move: {mark} at {square}"))
    } else {
        Phrase::default()
    }
}

/// Offers the review of a lost game that has just been given up.
fn about_lost_game(view: View) -> Option<Phrase> {
    let model = view.model;
    let loser = model.table.given_up_loser()?;
    let key = model.keymap.label(&[Action::Review]);
    if key.is_empty() {
        return None;
    }
    let who = match model.table.series.record.only_seat_of(model.table.person()) {
        Some(_) => "You were".to_owned(),
        None => format!("{loser} was"),
    };
    let offer = Phrase::new(format!("{who} losing the last game. {key} reviews it"));
    Some(offer.or_short(format!("{key}: last game")).styled(view.theme.cursor_text()))
}

/// Under renju, says what the symbol for a forbidden point means, while there is one.
fn about_forbidden_sign(game: &Game) -> Option<Phrase> {
    if forbidden_points(game).is_empty() {
        return None;
    }
    let long = format!("{FORBIDDEN_SIGN} marks a point where X may not play");
    Some(Phrase::new(long).or_short(format!("{FORBIDDEN_SIGN} is forbidden")))
}

/// In Ultimate, says when the player is not bound to one small board.
fn about_free_choice(game: &Game) -> Option<Phrase> {
    if SmallBoard::open(game).len() > 1 {
        Some(Phrase::new("Play in any open board").or_short("Any open board"))
    } else {
        None
    }
}

/// In Ultimate, says where the cursor's square would send the opponent.
fn about_destination(model: &Model) -> Option<Phrase> {
    let game = model.table.series.game();
    let opponent = game.to_move()?.opponent();
    let square = model.table.cursor;
    match SmallBoard::open_after(game, square)[..] {
        [] => None,
        [board] => Some(Phrase::new(format!("{square} sends {opponent} to {board}"))),
        _ => Some(Phrase::new(format!("{square} lets {opponent} choose"))),
    }
}
