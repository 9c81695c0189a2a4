//! Builds the messages about what the other people at a table have done.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, Model};
use crate::club::TIME_FOR_FIRST_MOVE;
use crate::play::{
    Attendance, LONGEST_STALL, Occasion, Person, Presence, Proposal, STALL_WARNING, Seat, Stall,
    WAIT_TO_CLAIM,
};
use crate::text::words::{capitalized, minutes, name};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;

/// The widest name that leaves room for its verb in the smallest window.
const WIDEST_SHORT_NAME: usize = 11;

/// Returns a notice, or else the most pressing thing about the others.
pub fn news(view: View) -> Option<Phrase> {
    if let Some(notice) = view.notice() {
        return Some(notice);
    }

    let model = view.model;
    let most_pressing = claim(model)
        .or_else(|| stall(model))
        .or_else(|| proposal(model))
        .or_else(|| absence(model))
        .or_else(|| draw_offer(model))
        .or_else(|| first_move(model))
        .or_else(|| attendance(model))
        .or_else(|| next_board(model))?;
    Some(most_pressing.styled(Style::new().bold()))
}

/// Returns the code with which a player reconnects to their seat. Only a player with no SSH key has
/// one.
pub fn seat_code(model: &Model) -> Option<Phrase> {
    let code = model.table.seating()?.seat_code?;
    Some(Phrase::new(format!("Seat code: {code}")).or_short(format!("Seat {code}")))
}

/// Tells a player that the opponent has been away for long enough to lose.
fn claim(model: &Model) -> Option<Phrase> {
    if !model.table.series.can_be_claimed() || model.table.is_watching() {
        return None;
    }
    let who = Opponent::of(model).as_subject;
    let wait = minutes(WAIT_TO_CLAIM);
    let key = model.keymap.label(&[Action::Pause]);
    let long = format!("{who} has been gone for {wait}: Claim the win ({key}), or wait on");
    Some(Phrase::new(long).or_short(format!("Claim the win ({key})")))
}

/// Warns a player whose move is overdue, and then tells the other that they may claim the win.
fn stall(model: &Model) -> Option<Phrase> {
    let stall = model.table.series.stall()?;
    if model.table.is_watching() {
        return None;
    }
    let Opponent { as_subject, as_object, .. } = Opponent::of(model);
    let (long, short) = match (stall, model.table.is_my_turn()) {
        (Stall::Warned, false) => return None,
        (Stall::Warned, true) => (
            format!("Move within {}, or {as_object} may claim the win", minutes(STALL_WARNING)),
            "Move soon, or lose".to_owned(),
        ),
        (Stall::Claimable, true) => {
            (format!("Move now: {as_object} may claim the win"), "Move now, or lose".to_owned())
        }
        (Stall::Claimable, false) => {
            let wait = minutes(LONGEST_STALL);
            let claim = format!("Claim the win ({})", model.keymap.label(&[Action::Pause]));
            (format!("{as_subject} has not moved for {wait}: {claim}, or wait on"), claim)
        }
    };
    Some(Phrase::new(long).or_short(short))
}

/// Tells of a draw that is on offer, and how to answer.
fn draw_offer(model: &Model) -> Option<Phrase> {
    let series = &model.table.series;
    let offerer = series.draw_offer?;
    let who = name(&series.record, offerer, model.table.person());
    let phrase = if series.is_draw_offered_to(model.table.person()) {
        let key = model.keymap.label(&[Action::Pause]);
        Phrase::new(format!("{who} offers a draw: Accept the draw ({key}), or move to decline"))
            .or_short(format!("Accept the draw: {key}"))
    } else if model.table.is_watching() {
        Phrase::new(format!("{who} offers a draw")).or_short("A draw is offered")
    } else {
        Phrase::new("You have offered a draw").or_short("You offered a draw")
    };
    Some(phrase)
}

/// Warns a player in a tournament of the limit on their first move, which no clock shows.
fn first_move(model: &Model) -> Option<Phrase> {
    let series = &model.table.series;
    let is_awaited = !series.record.have_both_moved() && series.is_turn_of(model.table.person());
    if series.occasion != Occasion::Tournament || !is_awaited {
        return None;
    }
    let seconds = TIME_FOR_FIRST_MOVE.as_secs();
    let what = if model.table.is_in_opening() { "Take this step" } else { "Make your first move" };
    let long = format!("{what} within {seconds} s, or the game is called off");
    Some(Phrase::new(long).or_short(format!("Move within {seconds} s")))
}

/// Tells a player of a proposal that awaits an answer, whoever made it.
fn proposal(model: &Model) -> Option<Phrase> {
    let (proposer, proposal) = model.table.series.proposal?;
    if model.table.person() == Person::Watcher {
        return None;
    }

    if proposer == model.table.person() {
        Some(own_proposal(proposal, model))
    } else {
        Some(opponents_proposal(proposal, model))
    }
}

fn own_proposal(proposal: Proposal, model: &Model) -> Phrase {
    let Opponent { as_object, role, .. } = Opponent::of(model);
    match proposal {
        Proposal::Undo => Phrase::new(format!("You asked to undo: waiting for {as_object}"))
            .or_short("You asked to undo"),
        Proposal::AnotherGame => {
            let game = proposed_game(model);
            Phrase::new(format!("You asked for {game}: waiting for {as_object}"))
                .or_short(format!("Waiting for {role}"))
        }
    }
}

fn opponents_proposal(proposal: Proposal, model: &Model) -> Phrase {
    let Opponent { as_subject, role, .. } = Opponent::of(model);
    let role = capitalized(role);
    match proposal {
        Proposal::Undo => {
            let key = model.keymap.label(&[Action::Undo]);
            Phrase::new(format!("{as_subject} asks to undo the last move: press {key} to agree"))
                .or_short(format!("{role}: undo? ({key})"))
        }
        Proposal::AnotherGame => {
            let game = proposed_game(model);
            Phrase::new(format!("{as_subject} asks for {game}: choose Play again to agree"))
                .or_short(format!("{role}: play again?"))
        }
    }
}

fn proposed_game(model: &Model) -> String {
    match model.table.series.next_board {
        Some(rules) => format!("a game of {rules}"),
        None => "another game".to_owned(),
    }
}

/// The ways in which a sentence refers to the other player.
struct Opponent {
    /// Their name, or "Friend".
    as_subject: String,
    /// Their name, or "your friend".
    as_object: String,
    /// A word for the short wordings, where a name may be too long.
    role: &'static str,
}

impl Opponent {
    fn of(model: &Model) -> Self {
        let record = &model.table.series.record;
        let seat = match record.only_seat_of(model.table.person()) {
            Some(Seat::First) => Seat::Second,
            _ => Seat::First,
        };
        let as_subject = name(record, seat, model.table.person());
        match &record.names[seat] {
            Some(name) => Self { as_subject, as_object: name.to_string(), role: "rival" },
            None => Self { as_subject, as_object: "your friend".to_owned(), role: "friend" },
        }
    }
}

/// Tells of a player who has left for good, or has gone and may come back.
fn absence(model: &Model) -> Option<Phrase> {
    if model.table.is_alone() {
        return None;
    }
    let (seat, presence) = model.table.series.absence()?;
    let who = name(&model.table.series.record, seat, model.table.person());
    let who_in_short = if who.width() <= WIDEST_SHORT_NAME { &who } else { "A player" };

    if presence == Presence::Left {
        let long = format!("{who} has left: this table is closed");
        return Some(Phrase::new(long).or_short(format!("{who_in_short} has left")));
    }
    let long = match way_back(model) {
        Some(way_back) => format!("{who} has gone: {way_back}"),
        None => format!("{who} has gone"),
    };
    Some(Phrase::new(long).or_short(format!("{who_in_short} has gone")))
}

/// Says how a player who has gone can get their seat again.
fn way_back(model: &Model) -> Option<String> {
    let seating = model.table.seating();
    if let Some(time) = seating.and_then(|seating| seating.seat_time) {
        Some(format!("the seat is kept for {}", minutes(time)))
    } else if model.table.is_host() {
        Some("the same ssh line brings them back".to_owned())
    } else if seating.is_some_and(|seating| seating.table_code.is_some()) {
        let has_key = model.venue.club().is_some_and(|club| club.profile.has_key);
        let proof =
            if has_key { "the name and key that you played with" } else { "your seat code" };
        Some(format!("if that is you, connect with {proof}"))
    } else {
        None
    }
}

/// Tells who has just come or gone.
fn attendance(model: &Model) -> Option<Phrase> {
    let phrase = match model.table.last_attendance()? {
        Attendance::Sat => Phrase::new("Your friend has joined"),
        Attendance::TookTheSeat => Phrase::new("Someone else has connected and taken the seat"),
        Attendance::WatcherCame(count) => {
            Phrase::new(format!("A watcher has joined: {count} watching"))
        }
        Attendance::WatcherWent(count) => {
            Phrase::new(format!("A watcher has left: {count} watching"))
        }
    };
    Some(phrase)
}

/// Tells a friend which board the host has picked for the next game.
fn next_board(model: &Model) -> Option<Phrase> {
    if model.table.is_host() {
        return None;
    }
    let board = capitalized(model.table.series.next_board?);
    Some(Phrase::new(format!("The next game is {board}")).or_short(format!("Next: {board}")))
}
