//! Builds the caption for the menu's selected row.

use tictactoe::{Level, Rules, Rung};

use crate::app::Model;
use crate::app::screens::menu::{Item, Menu};
use crate::play::{Cpu, GameRecord, PlayAs, Player, Seat, Settings};
use crate::text::endings::about_clock;
use crate::text::rules::{summary, variants};
use crate::text::words::{capitalized, counted, cpu_name};
use crate::ui::phrase::Phrase;
use crate::ui::screens::club::about_being_remembered;

/// Says what the selected row does, or what its value means.
pub fn caption(menu: &Menu, model: &Model) -> Phrase {
    let settings = model.settings;
    let level = cpu_name(model.chosen_cpu());
    let board = capitalized(settings.rules);
    let game = match settings.clock {
        Some(control) => format!("{board} with a {control} clock"),
        None => board,
    };

    match menu.items.selected() {
        Item::PlaySomeone => {
            Phrase::new("Open a table, join one, or watch one").or_short("Open, join or watch")
        }
        Item::Continue => match model.unfinished.games.get(menu.game_to_continue) {
            Some(game) => about_unfinished_game(&game.record),
            None => Phrase::default(),
        },
        Item::StartCpu | Item::StartTwoPlayers
            if model.unfinished.have_a_rung_at_stake_on(settings.rules) =>
        {
            Phrase::new("Your first mark in a new game resigns your unfinished ladder game")
                .or_short("Resigns your game")
        }
        Item::StartCpu => Phrase::new(format!("{game}, against the CPU at {level}"))
            .or_short(format!("Against {level}")),
        Item::StartTwoPlayers => {
            Phrase::new(format!("{game}, for two at this keyboard")).or_short("At one keyboard")
        }
        Item::Invite => {
            Phrase::new("Shows an ssh line to send to a friend, who needs nothing else")
                .or_short("They need only ssh")
        }
        Item::Level => about_cpu(model.chosen_cpu(), settings.rules),
        Item::PlayAs => about_mark(settings.play_as),
        Item::Board => about_board(menu, settings.rules),
        Item::Options => about_options(settings),
        Item::Learn => Phrase::new("Solve puzzles and review your games, or paste any game here")
            .or_short("Puzzles and reviews"),
        Item::RememberMe => about_being_remembered(model),
        Item::Help => {
            Phrase::new("The keys, and the rules of this board").or_short("Keys and rules")
        }
        Item::Exit if model.venue.club().is_some() => Phrase::new("Leave the server"),
        Item::Exit => Phrase::new("Back to your shell; an unfinished game is kept")
            .or_short("The game is kept"),
    }
}

/// The rule is mentioned only on a board that has a choice of them.
fn about_options(settings: Settings) -> Phrase {
    let clock = about_clock(settings.clock);
    if variants(settings.rules).len() == 1 {
        return clock.into();
    }
    Phrase::new(format!("Other rules for this board. {}", clock.long)).or_short(clock.short)
}

fn about_unfinished_game(record: &GameRecord) -> Phrase {
    let board = capitalized(record.game.rules());
    let marks = counted(record.game.moves().len() as u64, "mark");
    let opponent = match record.player(Seat::Second) {
        Player::Cpu(cpu) => format!("against {}", cpu_name(cpu)),
        _ => "for two".to_owned(),
    };
    Phrase::new(format!("{board} {opponent}: {marks} so far")).or_short(format!("{board}: {marks}"))
}

fn about_cpu(cpu: Cpu, rules: Rules) -> Phrase {
    let place = format!("{} of {}", cpu_name(cpu), Rung::HIGHEST.number());
    let long = match cpu {
        Cpu::Level(level) => return about_level(level, rules),
        Cpu::Rung(_) => format!("{place}, for practice: you stay where you are on the ladder"),
        Cpu::Ladder(_) => format!("{place}: a win takes you up, and a loss down"),
    };
    Phrase::new(long).or_short(place)
}

/// Only the classic board is small enough for Medium's and Hard's play to be promised exactly.
fn about_level(level: Level, rules: Rules) -> Phrase {
    let is_classic = rules == Rules::CLASSIC;
    let (long, short) = match level {
        Level::Random => ("Random plays any square: it does not try to win", "Does not try to win"),
        Level::Easy => (
            "Easy takes a win when it sees one, and often overlooks your threats",
            "Overlooks threats",
        ),
        Level::Medium if is_classic => {
            ("Medium blocks your lines, and falls for forks", "Falls for forks")
        }
        Level::Medium => ("Medium looks at your reply, and no further", "Sees your reply"),
        _ if is_classic => ("Hard never loses, and sets traps", "Never loses"),
        _ => ("Hard plays as well as it can", "Plays its best"),
    };
    Phrase::new(long).or_short(short)
}

fn about_mark(play_as: PlayAs) -> Phrase {
    match play_as {
        PlayAs::X => Phrase::new("You are X, and move first").or_short("You move first"),
        PlayAs::O => Phrase::new("You are O, and move second").or_short("You move second"),
        PlayAs::Alternate => {
            Phrase::new("You swap X and O after each game").or_short("Swap each game")
        }
    }
}

fn about_board(menu: &Menu, rules: Rules) -> Phrase {
    if menu.is_size_refused {
        Phrase::new("No such board: a side is 3 to 20, and a line from 3 to the longer side")
            .or_short("Sides are 3 to 20")
    } else if menu.size.is_some() {
        Phrase::new("Type a size and Enter: 7x6k4 is 7 columns, 6 rows, 4 in a row")
            .or_short("Type a size: 7x6k4")
    } else {
        summary(rules).into()
    }
}
