//! What the menu says about its selected row.

use tictactoe::{Level, Rules};

use crate::app::Venue;
use crate::app::menu::{Item, Menu};
use crate::play::{GameRecord, PlayAs, Player, Seat};
use crate::text::rules::summary;
use crate::text::words::{capitalized, counted};
use crate::ui::prelude::*;

pub fn caption(menu: &Menu, model: &Model) -> Phrase {
    let settings = model.settings;
    let (level, board) = (capitalized(settings.level), capitalized(settings.rules));
    let (long, short) = match menu.items.selected() {
        Item::Continue => {
            return model.unfinished.get(menu.kept).map_or_else(Phrase::default, kept);
        }
        Item::StartCpu => {
            (&*format!("{board}, against the CPU at {level}"), &*format!("Against {level}"))
        }
        Item::StartTwoPlayers => {
            (&*format!("{board}, for two at this keyboard"), "At one keyboard")
        }
        Item::PlaySomeone => ("Open a table, join one, or watch one", "Open, join or watch"),
        Item::Invite => {
            ("Shows an ssh line to send to a friend, who needs nothing else", "They need only ssh")
        }
        Item::Level => about_level(settings.level, settings.rules),
        Item::PlayAs => match settings.play_as {
            PlayAs::X => ("You are X, and move first", "You move first"),
            PlayAs::O => ("You are O, and move second", "You move second"),
            PlayAs::Alternate => ("The marks swap after each game", "Marks swap"),
        },
        Item::Board if menu.is_size_refused => (
            "No such board: a side is 3 to 20, and a line from 3 to the longer side",
            "Sides are 3 to 20",
        ),
        Item::Board if menu.size.is_some() => {
            ("Type a size and Enter: 7x6k4 is 7 columns, 6 rows, 4 in a row", "Type a size: 7x6k4")
        }
        Item::Board => {
            let summary = summary(settings.rules);
            return Phrase::new(summary.long).or(summary.short);
        }
        Item::Puzzles => {
            (&*format!("{board}: find the win. They grow harder as you solve them"), "Find the win")
        }
        Item::PastGames => {
            ("Review a finished game; or paste one here, from anywhere", "Review any game")
        }
        Item::Help => ("The keys, and the rules of this board", "Keys and rules"),
        Item::Exit if model.venue == Venue::Club => ("Leave the server", "Leave the server"),
        Item::Exit => ("Back to your shell; an unfinished game is kept", "The game is kept"),
    };
    Phrase::new(long).or(short)
}

fn about_level(level: Level, rules: Rules) -> (&'static str, &'static str) {
    match (level, rules == Rules::CLASSIC) {
        (Level::Random, _) => {
            ("Random plays any square: it does not try to win", "Does not try to win")
        }
        (Level::Easy, _) => {
            ("Easy takes a win when it sees one, and often overlooks yours", "Overlooks threats")
        }
        (Level::Medium, true) => {
            ("Medium blocks your lines, and falls for forks", "Falls for forks")
        }
        (Level::Medium, false) => ("Medium looks at your reply, and no further", "Sees your reply"),
        (_, true) => ("Hard never loses, and sets traps", "Never loses"),
        (_, false) => ("Hard plays as well as it can", "Plays its best"),
    }
}

fn kept(record: &GameRecord) -> Phrase {
    let against = match record.player(Seat::Second) {
        Player::Cpu(level) => format!("against {}", capitalized(level)),
        _ => "for two".into(),
    };
    let (board, marks) =
        (capitalized(record.game.rules()), counted(record.game.moves().len() as u64, "mark"));
    Phrase::new(format!("{board} {against}: {marks} placed")).or(format!("{board}: {marks}"))
}
