//! The last words to a visitor.

use crate::app::{Model, Venue};
use crate::play::Presence;
use crate::text::words::minutes;
use crate::tui::Stop;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Stopped(Stop),
    /// The host has left, or the server is stopping.
    Closed,
    /// Nothing more can be sent.
    Lost,
}

/// The last words and the exit status, unless the link is lost.
pub fn farewell(parting: Parting, model: &Model, saves_tables: bool) -> Option<(String, u32)> {
    let is_hosted = model.venue == Venue::HostsTable;
    let (words, status) = match parting {
        Parting::Lost => return None,
        Parting::Stopped(Stop::PutOut) => {
            return Some(("Your seat has been taken by a new connection.".into(), 0));
        }
        Parting::Closed if is_hosted => return Some(("The host has left the game.".into(), 0)),
        Parting::Closed if !saves_tables => return Some(("The server is stopping.".into(), 0)),
        Parting::Closed => ("The server is stopping.", 0),
        Parting::Stopped(Stop::Quit | Stop::Suspended) => ("You have left the game.", 0),
        Parting::Stopped(Stop::Interrupted) => ("You have left the game.", 130),
        Parting::Stopped(Stop::Crashed) => ("The game has hit a bug.", 101),
    };
    let seat = model.seating().filter(|_| model.friend() != Presence::Left);
    let Some((time, code)) = seat.and_then(|seat| Some((minutes(seat.seat_time?), seat.seat_code)))
    else {
        return Some((
            format!("{words}{}", if is_hosted { " The same line takes you back." } else { "" }),
            status,
        ));
    };
    let kept = match parting {
        Parting::Closed => format!("Your game is saved, and waits for {time} after the restart."),
        _ => format!("Your seat is kept for {time}."),
    };
    let way = code.map_or("Come back by the same name and key.".into(), |code| {
        format!("To come back, give ssh this as the name: {code}")
    });
    Some((format!("{words}\r\n{kept}\r\n{way}"), status))
}
