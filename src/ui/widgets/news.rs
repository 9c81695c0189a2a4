//! What is said about the other people at a table.

use unicode_width::UnicodeWidthStr;

use crate::app::Action;
use crate::play::Proposal::{AnotherGame, Undo};
use crate::play::{Person, Presence, Seat, Visit};
use crate::text::words::{capitalized, minutes, name};
use crate::ui::prelude::*;

/// The widest name that leaves room for its verb in the smallest window.
const NAME_IN_SHORT: usize = 11;

/// A notice, or else the most pressing thing about the others.
pub fn news(view @ View { model, theme }: View) -> Option<Phrase> {
    let phrase = || {
        proposal(model)
            .or_else(|| absence(model))
            .or_else(|| visit(model))
            .or_else(|| next_board(model))
    };
    view.notice().or_else(|| Some(phrase()?.styled(theme.accent())))
}

fn absence(model: &Model) -> Option<Phrase> {
    let (seat, presence) = model.series.absence().filter(|_| !model.is_alone())?;
    let who = name(&model.series.record, seat, model.person());
    let seat_time = model.seating().and_then(|seating| seating.seat_time);
    let came_by_code = model.seating().is_some_and(|seating| seating.table_code.is_some());
    let verb = if presence == Presence::Left { "left" } else { "gone" };
    let short =
        format!("{} has {verb}", if who.width() <= NAME_IN_SHORT { &who } else { "A player" });
    let long = match (presence, seat_time) {
        (Presence::Left, _) => format!("{who} has left: this table is closed"),
        (_, Some(time)) => format!("{who} has gone: the seat is kept for {}", minutes(time)),
        _ if model.is_host() => format!("{who} has gone: the same ssh line brings them back"),
        _ if came_by_code => format!("{who} has gone: if that is you, connect with your seat code"),
        _ => format!("{who} has gone"),
    };
    Some(Phrase::new(long).or(short))
}

fn proposal(model: &Model) -> Option<Phrase> {
    let (by, proposal) = model.series.proposal.filter(|_| model.person() != Person::WATCHER)?;
    let record = &model.series.record;
    let other =
        Seat::BOTH.into_iter().find(|&seat| record.only_seat_of(model.person()) != Some(seat))?;
    let (who, undo) = (name(record, other, model.person()), model.keymap.label(&[Action::Undo]));
    // A name may be too long for the short wordings.
    let (whom, role) = match &record.names[other as usize] {
        Some(name) => (name.to_string(), "rival"),
        None => ("your friend".into(), "friend"),
    };
    let game =
        model.series.next_board.map_or("another game".into(), |rules| format!("a game of {rules}"));
    let (long, short): (String, String) = match (by == model.person(), proposal) {
        (true, Undo) => {
            (format!("You asked to undo: waiting for {whom}"), "You asked to undo".into())
        }
        (true, AnotherGame) => {
            (format!("You asked for {game}: waiting for {whom}"), format!("Waiting for {role}"))
        }
        (false, Undo) => (
            format!("{who} asks to undo the last move: {undo} agrees"),
            format!("{}: undo? ({undo})", capitalized(role)),
        ),
        (false, AnotherGame) => (
            format!("{who} asks for {game}: Play again agrees"),
            format!("{}: play again?", capitalized(role)),
        ),
    };
    Some(Phrase::new(long).or(short))
}

fn visit(model: &Model) -> Option<Phrase> {
    Some(Phrase::new(match model.last_visit()? {
        Visit::Sat => "Friend has come".into(),
        Visit::TookTheSeat => "The seat was taken: a new connection has it".into(),
        Visit::WatcherCame(count) => format!("A watcher has come: {count} watching"),
        Visit::WatcherWent(count) => format!("A watcher has gone: {count} watching"),
    }))
}

fn next_board(model: &Model) -> Option<Phrase> {
    let board = capitalized(model.series.next_board.filter(|_| !model.is_host())?);
    Some(Phrase::new(format!("The next game is {board}")).or(format!("Next: {board}")))
}

/// Only a player with no key needs this code to come back.
pub fn seat_code(model: &Model) -> Option<Phrase> {
    let code = model.seating()?.seat_code?;
    Some(Phrase::new(format!("Seat code: {code}")).or(format!("Seat {code}")))
}
