//! The goodbye message to a visitor: why the visit has ended, and how to come back to their game.

use crate::app::Model;
use crate::club::Refusal;
use crate::play::{Presence, WAIT_TO_CLAIM};
use crate::text::endings::verdict;
use crate::text::words::minutes;
use crate::tui::Stop;

// A visitor's `ssh` exits with the status that the game would have on their own machine.
const EXIT_SUCCESS: u32 = 0;
pub const EXIT_REFUSED: u32 = 1;
const EXIT_PANICKED: u32 = 101;
const EXIT_INTERRUPTED: u32 = 130;

/// Why a visit has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VisitEnd {
    /// The visitor's own app has stopped.
    Stopped(Stop),
    /// The host has left, or the server is stopping.
    Closed,
    /// The link is lost, so nothing more can be sent.
    Lost,
}

pub struct Farewell {
    pub words: String,
    pub exit_status: u32,
    /// Whether the game has taken the visitor's terminal over, and so has to restore it.
    pub has_used_terminal: bool,
}

impl Farewell {
    /// Returns `None` if the link is lost. `model` is the visitor's, as the visit left it.
    pub fn of(end: VisitEnd, model: &Model, has_saved_tables: bool) -> Option<Self> {
        match end {
            VisitEnd::Stopped(stop) => Some(Self::on_stop(stop, model)),
            VisitEnd::Closed => Some(Self::on_closing(model, has_saved_tables)),
            VisitEnd::Lost => None,
        }
    }

    pub fn on_refusal(refusal: Refusal) -> Self {
        Self { has_used_terminal: false, ..Self::new(&refusal.to_string(), EXIT_REFUSED) }
    }

    fn new(words: &str, exit_status: u32) -> Self {
        Self { words: words.into(), exit_status, has_used_terminal: true }
    }

    fn on_stop(stop: Stop, model: &Model) -> Self {
        let mut farewell = match stop {
            Stop::Evicted if model.table.seating().is_some() && !model.table.is_watching() => {
                return Self::new("Your seat has been taken by a new connection.", EXIT_SUCCESS);
            }
            Stop::Evicted => {
                return Self::new("You have logged in again, so this visit is over.", EXIT_SUCCESS);
            }
            Stop::Banned => return Self::new(&Refusal::Banned.to_string(), EXIT_SUCCESS),
            Stop::Removed => {
                return Self::new("You have been removed from this club.", EXIT_SUCCESS);
            }
            Stop::Quit | Stop::Suspended => Self::new("You have left the game.", EXIT_SUCCESS),
            Stop::Interrupted => Self::new("You have left the game.", EXIT_INTERRUPTED),
            Stop::Crashed => Self::new("The game has hit a bug.", EXIT_PANICKED),
        };
        if let Some(KeptSeat { time, way_back }) = KeptSeat::of(model) {
            farewell.add_line(&format!("Your seat is kept for {time}."));
            if model.table.series.record.is_under_way()
                && model.table.opponents_presence() == Presence::Here
            {
                let wait = minutes(WAIT_TO_CLAIM);
                farewell.add_line(&format!("After {wait}, your opponent may claim the win."));
            }
            farewell.add_line(&way_back);
        } else if is_at_a_slow_game(model) {
            farewell.add_line("It goes on, and is under Your games at your next visit.");
        } else if model.venue.is_hosts_table() {
            farewell.words.push_str(" The same line takes you back.");
            farewell.add_decision(model);
        }
        farewell
    }

    fn on_closing(model: &Model, has_saved_tables: bool) -> Self {
        if model.venue.is_hosts_table() {
            let mut farewell = Self::new("The host has left the game.", EXIT_SUCCESS);
            farewell.add_decision(model);
            return farewell;
        }
        let mut farewell = Self::new("The server is stopping.", EXIT_SUCCESS);
        match KeptSeat::of(model) {
            Some(KeptSeat { time, way_back }) if has_saved_tables => {
                farewell.add_line(&format!(
                    "Your game is saved, and waits for {time} after the restart."
                ));
                farewell.add_line(&way_back);
            }
            Some(_) => farewell.add_line("It could not save your game."),
            None if !is_at_a_slow_game(model) => {}
            None if has_saved_tables => {
                farewell.add_line("Your game is saved, and its time stands still meanwhile.");
            }
            None => farewell.add_line("It could not save your game."),
        }
        farewell
    }

    /// Says how the game ended if that was not on the board, as the screen had no time to.
    fn add_decision(&mut self, model: &Model) {
        let record = &model.table.series.record;
        if record.decision.is_some() {
            self.add_line(&format!("{}.", verdict(record, model.table.person()).long));
        }
    }

    fn add_line(&mut self, line: &str) {
        self.words.push_str("\r\n");
        self.words.push_str(line);
    }
}

/// Whether the visitor is playing a slow game that goes on.
fn is_at_a_slow_game(model: &Model) -> bool {
    let table = &model.table;
    table.is_playing_slow_game()
        && !table.series.record.is_over()
        && table.opponents_presence() != Presence::Left
}

/// A seat that a club keeps for the visitor, in words.
struct KeptSeat {
    time: String,
    way_back: String,
}

impl KeptSeat {
    fn of(model: &Model) -> Option<Self> {
        // A table closes when the opponent leaves it for good, and a slow game needs no seat kept.
        if model.table.opponents_presence() == Presence::Left || model.table.series.is_slow() {
            return None;
        }
        let seating = model.table.seating()?;
        let time = minutes(seating.seat_time?);
        let way_back = match seating.seat_code {
            Some(code) => format!("To come back, use this as your ssh user name: {code}"),
            None if model.venue.members_code().is_some() => {
                "To come back, connect with your code.".into()
            }
            None => "To come back, connect with the same name and key.".into(),
        };
        Some(Self { time, way_back })
    }
}
