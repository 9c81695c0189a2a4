//! Words the state of a game in play: the turn, the cursor's square, the last move and refusals.

use ratatui::style::Style;
use tictactoe::Game;

use crate::app::screens::playing::{Mode, Playing};
use crate::app::{Action, Model};
use crate::coach::MoveValue;
use crate::play::{Presence, Seat, SmallBoard};
use crate::text::endings::boards_won;
use crate::text::fouls::{FORBIDDEN_SIGN, forbidden_points, foul_by_mover};
use crate::text::small_boards::place_of_board;
use crate::text::words::{Wording, name, state_of_play};
use crate::text::{slow_games, swap2};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::about_input_error;

/// Returns what the board shows too, but less plainly. A small window can do without these lines.
pub fn board_hints(model: &Model) -> Vec<Phrase> {
    let game = model.table.series.game();
    let mut hints = Vec::new();
    hints.extend(boards_won(game).map(Phrase::new));
    hints.extend(about_forbidden_sign(game));
    if model.table.is_my_turn() {
        hints.extend(about_free_choice(game));
        hints.extend(about_destination(model));
    }
    hints
}

/// Says what the stones of a Swap2 opening are for and then, until both have moved, who took which
/// side. Neither matters as much as the turn.
pub fn about_opening(view: View) -> Option<Phrase> {
    let record = &view.model.table.series.record;
    if view.model.table.is_in_opening() {
        return if view.model.table.is_my_turn() { Some(swap2::aim().into()) } else { None };
    }
    let moves_since = record.game.moves().len() - record.opening_stones();
    if moves_since >= Seat::BOTH.len() {
        return None;
    }
    let sides = swap2::last_choice(record, view.model.table.person())?;
    Some(Phrase::from(sides).styled(Style::new().bold()))
}

pub fn about_turn(model: &Model) -> Phrase {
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

    let record = &model.table.series.record;
    if let Some(turn) = swap2::turn(record, model.table.person()) {
        return turn.into();
    }
    let phrase = Phrase::new(state_of_play(record, model.table.person()));
    match record.mark_to_move() {
        Some(mark) => phrase.or_short(format!("{mark} to play")),
        None => phrase,
    }
}

/// In a slow game, says how long the player to move has, and whether the opponent is there.
pub fn about_slow_game(model: &Model) -> Vec<Phrase> {
    let series = &model.table.series;
    let is_going = series.is_slow() && series.absence().is_none();
    let Some(mover) = series.record.seat_to_move().filter(|_| is_going) else {
        return Vec::new();
    };
    let person = model.table.person();
    let who_has = if model.table.is_my_turn() {
        "You have".to_owned()
    } else {
        format!("{} has", name(&series.record, mover, person))
    };
    let Wording { long, short } = slow_games::time_left(series.slow_terms.time_left);
    let time =
        Phrase::new(format!("{who_has} {long} to move")).or_short(format!("{short} to move"));

    let mut lines = vec![time];
    if let Some(opponent) = series.record.only_seat_of(person).map(Seat::other)
        && !series.is_at_the_table(opponent)
    {
        let long =
            format!("{} is away, and the game waits", name(&series.record, opponent, person));
        lines.push(Phrase::new(long).or_short("Rival is away"));
    }
    lines
}

/// Says why the last key did nothing, if it did nothing.
pub fn about_last_key(playing: &Playing, view: View) -> Option<Phrase> {
    let input_error = playing.input_error.as_ref()?;
    Some(about_input_error(input_error, view.model.table.series.game(), view))
}

/// Returns the name being typed, or what is on the cursor's square.
pub fn about_cursor(playing: &Playing, view: View) -> Phrase {
    let model = view.model;
    if let Mode::Typing(text) = &playing.mode {
        return Phrase::new(format!("Square: {text}")).styled(view.theme.cursor_text());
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

/// The line is blank before the first move, so that the lines under it never shift.
pub fn about_last_move(game: &Game) -> Phrase {
    if let Some(&square) = game.moves().last()
        && let Some(mark) = game.mark_at(square)
    {
        Phrase::new(format!("Last move: {mark} at {square}"))
    } else {
        Phrase::default()
    }
}

/// Offers the review of a lost game that has just been given up.
pub fn about_lost_game(view: View) -> Option<Phrase> {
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
    Some(offer.or_short(format!("{key}: last game")).styled(view.theme.advice()))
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
        [board] => {
            let place = place_of_board(board);
            let long = format!("{square} sends {opponent} to the {place}");
            Some(Phrase::new(long).or_short(format!("{square} sends {opponent} {place}")))
        }
        _ => {
            let long = format!("{square} gives {opponent} a free choice");
            Some(Phrase::new(long).or_short(format!("{square} lets {opponent} choose")))
        }
    }
}
