//! Keys, clicks, sizes and answers in any order.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Debug, Clone)]
enum Deed {
    Event(Box<Event>),
    Resize(u16, u16),
    Click(u16, u16),
    Think,
    ToggleFriend,
}

fn deeds() -> impl Strategy<Value = Deed> {
    let characters = "wwasd  123456789/utvre?qbnc".chars().map(Key::Char);
    let keys: Vec<_> =
        characters.chain([Key::Enter; 8]).chain([Key::Esc, Key::Backspace, Key::Null]).collect();
    let others = vec![
        Event::Notice(
            "caf\u{e9} \x1b[2J: a notice that is much too long for a narrow window".into(),
        ),
        Event::Paste(Some("xo./.x./..o".into())),
        Event::Paste(Some("h8h7i9".into())),
        Event::Click(Target::Arrow(5, Step::Next)),
    ];
    prop_oneof![
        24 => prop::sample::select(keys).prop_map(Event::Key).prop_map(Box::new).prop_map(Deed::Event),
        2 => prop::sample::select(others).prop_map(Box::new).prop_map(Deed::Event),
        2 => (0..130_u16, 0..50_u16).prop_map(|(width, height)| Deed::Resize(width, height)),
        1 => (18..34_u16, 7..14_u16).prop_map(|(width, height)| Deed::Resize(width, height)),
        3 => (any::<u16>(), any::<u16>()).prop_map(|(x, y)| Deed::Click(x, y)),
        4 => Just(Deed::Think),
        1 => Just(Deed::ToggleFriend),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_keys_and_sizes_never_panic_or_show_the_wrong_screen(
        board in prop::sample::select(vec!["classic", "classic", "misere", "ultimate", "gomoku", "3x19k3", "19x3k3", "host"]),
        deeds in prop::collection::vec(deeds(), 200),
    ) {
        let mut driver = match board.parse() {
            Ok(rules) => Driver::new(Settings { rules, level: Level::Easy, play_as: PlayAs::Alternate }, None),
            Err(_) => Driver::host(),
        };
        driver.think_options.time = Duration::from_millis(2);
        let (mut width, mut height, mut frame) = (80, 24, Targets::default());
        let mut friend = None;
        for deed in deeds {
            driver.now += Duration::from_millis(200);
            match deed {
                Deed::Event(event) => drop(driver.send(*event)),
                Deed::ToggleFriend => driver.toggle_friend(&mut friend),
                Deed::Think => drop(driver.think()),
                Deed::Resize(new_width, new_height) => (width, height) = (new_width, new_height),
                Deed::Click(x, y) => {
                    let target = frame.at(Position::new(x % (width + 1), y % (height + 1)));
                    target.map(|target| driver.send(Event::Click(target)));
                }
            }
            let backend;
            (backend, frame) = render(&mut driver, PLAINEST, width, height);
            for cell in &backend.buffer().content {
                prop_assert!(matches!(cell.symbol().as_bytes(), [b' '..=b'~']), "{cell:?}");
                prop_assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
            }
            prop_assert!(frame.cursor.x < width.max(1) && frame.cursor.y < height.max(1));

            let game = driver.app.model.series.game();
            prop_assert!(game.rules().contains(driver.app.model.cursor));
            match driver.app.screen {
                Screen::Playing(_) => prop_assert!(game.outcome().is_none()),
                Screen::Result(_) => prop_assert!(game.outcome().is_some()),
                _ => {}
            }
        }
    }
}
