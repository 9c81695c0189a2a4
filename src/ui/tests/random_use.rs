//! Keys, clicks, sizes and answers in any order. Whatever happens, the screen has to make sense.

use std::time::Duration;

use proptest::prelude::{Just, Strategy, any, prop, prop_oneof, proptest};
use ratatui::layout::{Position, Size};
use ratatui::style::Color;
use tictactoe::Level;

use super::club::members_who_have_played;
use super::{Drawn, PLAINEST, draw};
use crate::app::screens::club::lobby::Row;
use crate::app::{Event, Key, Paste, Screen, Step, Target};
use crate::club::Club;
use crate::play::PlayAs;
use crate::testing::{Driver, Setup, new_club, seeded_cases};

/// One thing that happens to the app.
#[derive(Debug, Clone)]
enum Happening {
    Event(Box<Event>),
    Resize(Size),
    /// A click, at a position that is wrapped into the window.
    Click(Position),
    Think,
    /// A friend comes or goes, or a club's other members do something.
    OthersAct,
}

fn happenings() -> impl Strategy<Value = Happening> {
    let mut keys: Vec<Key> = "wwasd  123456789/utvre?qbncp,.".chars().map(Key::Char).collect();
    keys.extend([Key::Enter; 8]);
    keys.extend([Key::Esc, Key::Backspace, Key::Null]);
    let other_events = vec![
        Event::Notice("café \x1b[2J: a notice that is much too long for a narrow window".into()),
        Event::Paste(Paste::Text("xo./.x./..o".into())),
        Event::Paste(Paste::Text("h8h7i9".into())),
        Event::Click(Target::Arrow(5, Step::Next)),
    ];
    let event = |event| Happening::Event(Box::new(event));
    let resize = |size: (u16, u16)| Happening::Resize(size.into());
    prop_oneof![
        24 => prop::sample::select(keys).prop_map(Event::Key).prop_map(event),
        2 => prop::sample::select(other_events).prop_map(event),
        2 => (0..130_u16, 0..50_u16).prop_map(resize),
        1 => (18..34_u16, 7..14_u16).prop_map(resize),
        3 => any::<(u16, u16)>().prop_map(|position| Happening::Click(position.into())),
        4 => Just(Happening::Think),
        1 => Just(Happening::OthersAct),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn random_use_never_panics_or_shows_the_wrong_screen(
        board in prop::sample::select(
            vec!["classic", "classic", "misere", "ultimate", "gomoku", "3x20k3", "20x3k3"],
        ),
        is_host in prop::bool::weighted(0.15),
        happenings in prop::collection::vec(happenings(), 200),
    ) {
        let mut driver = launch(board);
        if is_host {
            driver.invite();
        }
        let mut friend = None;
        go_through(driver, happenings, |driver| {
            let is_awaited = friend.is_none() && driver.app.model.table.is_host();
            friend = is_awaited.then(|| driver.admit_friend());
        });
    }

    #[test]
    fn random_use_of_a_club_never_panics_or_shows_the_wrong_screen(
        key in prop::option::of(Just("cy's key")),
        first_row in prop::sample::select(vec![
            Row::JoinTournament, Row::Standings, Row::RecentGames, Row::People, Row::EnterCode,
        ]),
        happenings in prop::collection::vec(happenings(), 100),
    ) {
        let club = new_club();
        let [mut ann, _bob] = members_who_have_played(&club);
        ann.choose_in_lobby(Row::StartTournament).enter();

        let mut driver = match key {
            Some(key) => Driver::visiting_with_key(&club, "cy", key),
            None => Driver::visiting(&club, "cy"),
        };
        // A visitor's searches have no time limit here, and the menu leads to large boards.
        let mut happenings = happenings;
        happenings.retain(|happening| !matches!(happening, Happening::Think));
        let is_barred = first_row == Row::JoinTournament && key.is_none();
driver.choose("Play someone").choose_in_lobby(if is_barred { Row::SeeTournament } else { first_row });
        go_through(driver, happenings, |driver| let_the_others_act(&club, &mut ann, driver));
    }
}

/// With no time to think, every search stops at its first check of the clock, on any machine.
fn launch(board: &str) -> Driver {
    let mut setup = Setup::on_board(board);
    setup.settings.level = Level::Easy.into();
    setup.settings.play_as = PlayAs::Alternate;
    setup.think_options.time = Duration::ZERO;
    setup.launch()
}

/// Lets the club pair its players, and has `rival` place a mark in the middle if they can.
fn let_the_others_act(club: &Club, rival: &mut Driver, driver: &mut Driver) {
    club.sweep(driver.now);
    rival.receive_all().play("b2");
    driver.receive_all();
}

fn go_through(
    mut driver: Driver,
    happenings: Vec<Happening>,
    mut let_others_act: impl FnMut(&mut Driver),
) {
    let mut size = Size::new(80, 24);
    let mut drawn = draw(&mut driver, PLAINEST, size.width, size.height);
    for happening in happenings {
        match happening {
            Happening::Event(event) => _ = driver.send(*event),
            Happening::Resize(new_size) => size = new_size,
            Happening::Click(Position { x, y }) => {
                let position = Position::new(x % (size.width + 1), y % (size.height + 1));
                if let Some(target) = drawn.targets.at(position) {
                    driver.send(Event::Click(target));
                }
            }
            Happening::Think => _ = driver.think(),
            Happening::OthersAct => let_others_act(&mut driver),
        }
        drawn = draw(&mut driver, PLAINEST, size.width, size.height);
        assert_is_plain_and_inside(&drawn, size);
        assert_screen_suits_the_game(&driver);
    }
}

fn assert_is_plain_and_inside(drawn: &Drawn, size: Size) {
    for cell in &drawn.screen.buffer().content {
        assert!(matches!(cell.symbol().as_bytes(), [b' '..=b'~']), "{cell:?}");
        assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
    }
    let cursor = drawn.targets.cursor;
    assert!(cursor.x < size.width.max(1) && cursor.y < size.height.max(1));
}

fn assert_screen_suits_the_game(driver: &Driver) {
    let model = &driver.app.model;
    match driver.app.screen {
        Screen::Playing(_) => assert!(!model.table.series.record.is_over()),
        Screen::Result(_) => assert!(model.table.series.record.is_over()),
        _ => return,
    }
    assert!(model.table.series.game().rules().contains(model.table.cursor));
}
