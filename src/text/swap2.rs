//! Words for the Swap2 opening. A short wording fits 18 columns, unless a name is long.

use tictactoe::{Mark, Swap2Choice};

use super::words::{Wording, name};
use crate::play::{GameRecord, Opening, Person, Player};

/// The rule, with each paragraph on one line.
pub const RULE: &str = include_str!("../../assets/rules/swap2.txt");

/// Says whose turn it is and what they are to do, if the game is in its opening.
pub fn turn(record: &GameRecord, viewer: Person) -> Option<Wording> {
    let is_choice = !record.swap2_stage()?.choices().is_empty();
    let seat = record.seat_to_move()?;
    let mark = record.mark_to_move()?;
    let stone = record.game.moves().len() + 1;
    let stones = record.swap2?.stones();

    let who = name(record, seat, viewer);
    let short = who.replace("Player ", "P");
    if record.player(seat) != Player::Person(viewer) {
        return Some(if is_choice {
            Wording::new(format!("{who} is choosing a side"), format!("{short} chooses"))
        } else {
            let long = format!("{who} is placing {mark} ({stone} of {stones})");
            Wording::new(long, format!("{short} places {mark}"))
        });
    }

    let whose = if record.only_seat_of(viewer).is_some() { "Your turn" } else { &who };
    Some(if is_choice {
        Wording::new(format!("{whose}: choose a side"), format!("{short}: choose a side"))
    } else {
        let long = format!("{whose}: place {mark} ({stone} of {stones})");
        Wording::new(long, format!("{short}: place {mark} {stone}/{stones}"))
    })
}

/// Tells a player who is placing stones what they are for.
pub fn aim() -> Wording {
    Wording::new("Keep it level: your opponent picks a side", "Keep it level")
}

/// Says what was last chosen, and who then has which mark.
pub fn last_choice(record: &GameRecord, viewer: Person) -> Option<Wording> {
    let choice = record.swap2?.choices().last()?;
    let Swap2Choice::Take(mark) = choice else {
        let who = name(record, record.opener().other(), viewer);
        return Some(Wording::new(format!("{who} chose to add two stones"), "Two more stones"));
    };
    let chooser = record.seat_of(mark);
    let took = format!("{} took {mark}", name(record, chooser, viewer));
    let left = mark.opponent();
    Some(if record.only_seat_of(viewer) == Some(chooser.other()) {
        Wording::new(format!("{took}, so you are {left}"), format!("You are {left}"))
    } else {
        let other = name(record, chooser.other(), viewer);
        Wording::new(format!("{took}, so {other} is {left}"), took)
    })
}

pub fn label(choice: Swap2Choice) -> &'static str {
    match choice {
        Swap2Choice::Take(Mark::X) => "Take X",
        Swap2Choice::Take(Mark::O) => "Take O",
        Swap2Choice::AddTwo => "Add two stones",
    }
}

/// Says what follows from a choice.
pub fn about_choice(choice: Swap2Choice) -> Wording {
    match choice {
        Swap2Choice::Take(Mark::X) => {
            Wording::new("You are X, and your opponent moves next", "O moves next")
        }
        Swap2Choice::Take(Mark::O) => Wording::new("You are O, and you move next", "You move next"),
        Swap2Choice::AddTwo => {
            Wording::new("You place O and X, and your opponent picks a side", "Then they choose")
        }
    }
}

/// Describes the choice that Hard would make, which rests on an estimate.
pub fn tip(choice: Swap2Choice) -> Wording {
    match choice {
        Swap2Choice::Take(mark) => {
            let short = format!("Tip: take {mark}");
            Wording::new(format!("{short}, which looks the better side"), short)
        }
        Swap2Choice::AddTwo => {
            Wording::new("Tip: the sides look level, so any choice will do", "Tip: looks level")
        }
    }
}

/// Says why the coach names no square in the opening. The best move would only improve the side
/// that the opponent then picks.
pub fn no_advice() -> Wording {
    Wording::new("The coach rates no squares until the sides are chosen", "No tip for this")
}

/// Returns what a `Swap2` row is set to.
pub fn setting(opening: Opening) -> String {
    match opening {
        Opening::Free => "Off".into(),
        Opening::Swap2 => "On".into(),
    }
}

/// Explains what a `Swap2` row is set to.
pub fn about_setting(opening: Opening) -> Wording {
    match opening {
        Opening::Free => Wording::new("X opens freely, and so starts well ahead", "X opens freely"),
        Opening::Swap2 => Wording::new(
            "One player places three stones, and the other picks a side",
            "Place 3, then pick",
        ),
    }
}
