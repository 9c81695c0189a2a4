use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::{Level, Mark};

use super::testing::Driver;
use super::*;
use crate::coach::Answer;
use crate::play::club::{Club, ClubLimits};
use crate::play::{GameRecord, PlayAs, Player, Seat, Setting, Settings};
use crate::text::words::lower;

const X_WINS: &str = "14253";

fn against_cpu(play_as: PlayAs) -> Driver {
    Driver::new(Settings { play_as, ..Settings::default() }, Some(Player::Cpu(Level::Hard)))
}

fn changes(driver: &Driver) -> Vec<&Effect> {
    use Effect::{ForgetGame, Record, SaveGame, SaveSetting};
    let is_stored = |effect: &&Effect| {
        matches!(effect, SaveSetting(_) | SaveGame(_) | ForgetGame(_) | Record(_))
    };
    driver.effects.iter().filter(is_stored).collect()
}

fn finished(driver: &Driver) -> Vec<&GameRecord> {
    let records = driver.effects.iter().filter_map(|effect| match effect {
        Effect::Record(record) => Some(record),
        _ => None,
    });
    records.collect()
}

#[test]
fn one_enter_starts_a_game_against_the_random_cpu() {
    let mut driver = Driver::menu();
    driver.keys("\r");
    assert_eq!(driver.app.context(), Context::Board);
    assert_eq!(driver.app.model.series.record.players[1], Player::Cpu(Level::Random));
}

#[test]
fn space_visits_every_row_and_wraps_and_esc_does_nothing() {
    let mut driver = Driver::menu();
    for item in driver.list().0.into_iter().chain(["Start: you vs CPU"]) {
        assert_eq!(driver.list().1, item);
        driver.keys("\x1b ");
    }
    assert_eq!(driver.effects, []);
}

#[test]
fn a_changed_setting_is_stored_without_the_flags() {
    let flagged = Settings { rules: "7x6k4".parse().unwrap(), ..Settings::default() };
    let mut driver = Driver::new(flagged, None);
    let level = driver.list().0.iter().position(|&label| label == "CPU level").unwrap();
    driver.send(Event::Click(Target::Arrow(level, Step::Previous))).keys("\rd");
    let levels =
        [Level::Hard, Level::Random, Level::Easy].map(Setting::Level).map(Effect::SaveSetting);
    assert_eq!(changes(&driver), levels.each_ref());
}

#[test]
fn the_cursor_wraps_at_every_edge() {
    let mut driver = Driver::two_players("classic");
    for (keys, square) in [("ww", "B3"), ("s", "B1"), ("hh", "C1"), ("l", "A1"), ("jk", "A1")] {
        assert_eq!(driver.keys(keys).app.model.cursor.to_string(), square);
    }
}

#[test]
fn a_refusal_costs_no_turn_and_lasts_until_the_next_key() {
    let mut driver = Driver::two_players("classic");
    for (keys, refusal) in [
        ("\r\r", "B2 is taken"),
        ("/d1\r", "Column D is off the board: type a letter from A to C."),
        ("/a9\r", "Row 9 is off the board: type a number from 1 to 3."),
        ("/22\r", "\"22\" is not a column: type a letter from A to C."),
        ("/bb\r", "\"b\" is not a row: type a number from 1 to 3."),
        ("r", "Nothing to redo"),
    ] {
        assert_eq!(driver.keys(keys).complaint().unwrap(), refusal);
        assert_eq!(driver.keys("x").complaint(), None);
    }
    assert_eq!(driver.keys("/a1\x1b/ 3,c\r").moves(), "b2 c3");
}

#[test]
fn a_double_tap_cannot_skip_the_result() {
    let mut driver = Driver::two_players("classic");
    driver.keys(X_WINS).now += Duration::from_millis(299);
    driver.send(Event::Key(Key::Char(' '))).send(Event::Key(Key::Enter));
    assert_eq!(driver.list().1, "Play again");
    driver.now += Duration::from_millis(1);
    assert_eq!(driver.send(Event::Key(Key::Enter)).app.context(), Context::Board);
}

#[test]
fn the_cpu_waits_while_the_board_is_not_in_play() {
    for (away, back) in [("e", "e"), ("?", "x"), ("\x1b", "\r")] {
        let mut driver = against_cpu(PlayAs::X);
        assert_eq!(driver.keys("1").keys(away).think().moves(), "a1");
        assert_eq!(driver.keys(back).think().moves(), "a1 b2");
    }
}

#[test]
fn a_reply_from_before_an_undo_is_dropped_even_in_the_same_position() {
    let mut driver = against_cpu(PlayAs::X);
    let stale = driver.keys("1").job.clone().unwrap();
    assert_eq!(driver.keys("u").job, None);
    driver
        .keys("1")
        .send(Event::Answer(stale.revision, Answer::CpuMove(Level::Hard, "c3".parse().ok())));
    assert_eq!(driver.think().moves(), "a1 b2");
}

#[test]
fn only_the_first_ending_counts() {
    let mut driver = Driver::two_players("classic");
    driver.keys(X_WINS).keys("u96");
    assert_eq!(driver.app.model.series.record.winner(), Some(Seat::Second));
    assert_eq!(driver.keys(" \r").think().keys("\r").app.context(), Context::Board);
    driver.keys("rrrrrr");
    assert_eq!(driver.app.context(), Context::Result);
    assert_eq!(finished(&driver).len(), 1);
    assert!(!finished(&driver)[0].assisted);
    let score = driver.app.model.series.score;
    assert_eq!((score.games(), score.wins(Seat::First)), (1, 1));
}

#[test]
fn undo_and_coaching_mark_a_game_as_assisted() {
    for help in ["t", "v", "5u"] {
        let mut driver = Driver::two_players("classic");
        assert!(finished(driver.keys(help).keys(X_WINS))[0].assisted, "{help}");
    }
}

#[test]
fn a_new_game_replaces_the_kept_one_only_once_a_person_has_played() {
    let mut driver = against_cpu(PlayAs::O);
    driver.think();
    let free = driver.app.model.series.game().legal_moves().next().unwrap();
    let kept = driver.send(Event::Click(Target::Square(free))).moves();
    let saves = changes(&driver).len();

    assert_eq!(driver.keys("\x1b \r").think().app.model.series.game().moves().len(), 1);
    assert_eq!(changes(&driver).len(), saves);
    assert_eq!(driver.keys("\x1b\r").moves(), kept);
    assert_eq!(driver.keys("\x1b  \r9\x1b\r").moves(), "c3");
}

#[test]
fn the_tip_moves_the_cursor_and_review_plays_on_from_the_mistake() {
    let mut driver = Driver::two_players("classic");
    assert_eq!(driver.keys("1425t").think().app.model.cursor.to_string(), "C1");
    assert_eq!(driver.keys("\r \r").think().keys("\r").moves(), "a1");
}

#[test]
fn in_ultimate_the_cursor_jumps_into_the_board_to_be_played() {
    let mut driver = Driver::two_players("ultimate");
    assert_eq!(driver.play("d4").app.model.cursor.to_string(), "B2");
    assert_eq!(driver.keys("\r").app.model.cursor.to_string(), "E5");
    assert_eq!(driver.keys("1").moves(), "d4 b2");
}

#[test]
fn friends_take_turns_and_must_both_ask_for_an_undo_or_another_game() {
    let mut host = Driver::host();
    assert_eq!(host.keys("5").moves(), "");
    let mut guest = host.join();
    let mut turn = |host_keys, guest_keys| {
        host.keys(host_keys).exchange(guest.keys(guest_keys));
        assert_eq!(host.app.model.series, guest.app.model.series);
        assert_eq!(host.app.context(), guest.app.context());
        (host.moves(), host.job.is_some() || guest.job.is_some())
    };
    for (host_keys, guest_keys, moves) in [
        ("", "9", ""),
        ("12tv", "", "a1"),
        ("", "9uu", "a1 c3"),
        ("u", "", "a1"),
        ("r", "4r", "a1 a2"),
        ("2", "", "a1 a2 b1"),
        ("", "5", "a1 a2 b1 b2"),
        ("3\r\r", "", "a1 a2 b1 b2 c1"),
        ("", "\r", ""),
    ] {
        assert_eq!(turn(host_keys, guest_keys), (moves.into(), false));
    }
    assert!(matches!(changes(&host)[..], [Effect::Record(record)] if record.first_mark == Mark::X));
    assert_eq!(guest.app.model.series.score.wins(Seat::First), 1);
}

/// Keys, requests and news overtake each other in every order that the seeds give.
#[test]
fn host_and_guest_agree_whatever_the_delays() {
    let (mut games, mut late) = (0, 0);
    for seed in 0..200 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut host = Driver::host();
        let guest = host.join();
        let mut both = [host, guest];
        let mut sent = both.each_ref().map(|driver| driver.effects.len());
        both.iter_mut().for_each(|driver| driver.is_delayed = true);
        for _ in 0..1500 {
            let side = rng.random_range(0..2);
            let driver = &mut both[side];
            match rng.random_range(0..4) {
                0 => {
                    _ = driver
                        .keys(&char::from(*b"123456789u\r".choose(&mut rng).unwrap()).to_string())
                }
                1 => _ = driver.hear(),
                _ => {
                    let Some(effect) = driver.effects.get(sent[side]).cloned() else { continue };
                    sent[side] += 1;
                    let before = driver.viewer.as_ref().unwrap().series();
                    driver.ask_table(&effect);
                    if matches!(effect, Effect::Request(seen, _) if seen != before.revision) {
                        late += 1;
                        assert_eq!(driver.viewer.as_ref().unwrap().series(), before, "seed {seed}");
                    }
                }
            }
        }
        let [mut host, mut guest] = both;
        host.exchange(&mut guest);
        let real = host.viewer.as_ref().unwrap().series();
        assert_eq!([&host.app.model.series, &guest.app.model.series], [&real; 2], "seed {seed}");
        assert_eq!(host.app.context(), guest.app.context(), "seed {seed}");
        assert_eq!(finished(&host).len() as u64, real.score.games(), "seed {seed}");
        games += real.score.games();
    }
    assert!(games > 200 && late > 200, "{games} games, {late} late requests");
}

#[test]
fn leaving_a_friend_asks_first_and_a_guest_has_no_menu() {
    let mut host = Driver::host();
    let mut guest = host.join();
    assert_eq!(guest.keys("e").list().0, ["Resume", "Controls/Help", "Leave"]);
    assert_eq!(host.keys("e").list().0, ["Resume", "Controls/Help", "Main menu"]);
    assert_eq!(guest.keys("eq\r").app.context(), Context::Board);
    assert_eq!(guest.keys("\x1b \r").effects, [Effect::Quit]);
    assert_eq!(host.keys("eq \r").effects.last(), Some(&Effect::StopHosting));
    assert_eq!(host.list().1, "Start: you vs CPU");
}

#[test]
fn two_cpus_play_at_a_watchable_pace_and_wait_while_paused() {
    let mut model = Model::new(Settings::default(), Vec::new(), Instant::now());
    model.start([Level::Hard, Level::Random].map(Player::Cpu));
    let mut driver = Driver::of(App::new(model));
    assert_eq!(
        driver.job.as_ref().unwrap().not_before,
        Some(driver.now + Duration::from_millis(800))
    );
    let marks = |driver: &mut Driver| driver.think().app.model.series.game().moves().len();
    assert_eq!(["5\r", "u", "e", "", "e"].map(|keys| marks(driver.keys(keys))), [1, 2, 2, 2, 3]);
    while driver.think().job.is_some() {}
    assert_eq!((driver.app.context(), changes(&driver).len()), (Context::Result, 0));
}

#[test]
fn typing_the_name_of_any_square_and_enter_plays_that_square() {
    for board in ["classic", "4x4", "ultimate", "gomoku", "19x19k5"] {
        for square in board.parse::<tictactoe::Rules>().unwrap().squares() {
            let (mut driver, name) = (Driver::two_players(board), lower(square));
            assert_eq!((driver.keys(&name).moves(), driver.app.model.cursor), ("".into(), square));
            assert_eq!(driver.keys("\r").moves(), name, "{board}");
        }
    }
}

#[test]
fn a_name_that_will_not_do_places_nothing_even_with_enter() {
    for (board, keys, why) in [
        ("classic", "a4", "Row 4 is off the board"),
        ("classic", "c,0", "Row 0 is off the board"),
        ("gomoku", "h19", "Row 19 is off the board"),
        ("19x19k5", "\rur5", "LetterIsSpent"),
    ] {
        let mut driver = Driver::two_players(board);
        let moves = driver.keys(keys).moves();
        assert!(driver.keys("\r").complaint().unwrap().contains(why), "{keys}");
        assert_eq!((driver.moves(), moves.len() > 3), (moves, false));
        assert_eq!(driver.app.model.cursor, driver.app.model.series.game().rules().centre());
    }
}

#[test]
fn a_digit_that_follows_no_column_letter_still_places() {
    assert_eq!(Driver::two_players("classic").keys("w1d3b2\r9").moves(), "a1 c1 b2 c3");
}

#[test]
fn a_name_can_be_corrected_and_typed_during_the_pause() {
    for (keys, moves) in
        [("c13\x7f2\r", "c12"), ("b2\x7f3\r", "b3"), ("ee4\r", "e4"), ("eb2\r", "b2")]
    {
        assert_eq!(Driver::two_players("gomoku").keys(keys).moves(), moves);
    }
    assert!(Driver::two_players("gomoku").keys("8").complaint().unwrap().contains("not a column"));
}

#[test]
fn a_past_game_is_played_on_without_counting_twice_or_ousting_a_kept_game() {
    let mut driver = against_cpu(PlayAs::X);
    for square in ["1", "2", "4"] {
        driver.keys(square).think();
    }
    let kept = driver.keys("\r9").think().moves();
    let stored = changes(&driver).len();
    driver.keys("\x1b").choose("Past games").keys("\r").think_it_through();
    assert_eq!(driver.keys("b\r").think().moves(), "a1 b2 b1 c1 a3 a2");
    driver.keys("6").think();
    assert!(!driver.effects.iter().any(|effect| matches!(effect, Effect::ResumeGame(_))));
    assert_eq!((changes(&driver).len(), driver.keys("\x1b\r").moves()), (stored, kept));
}

#[test]
fn a_paste_opens_a_review_only_from_the_menu_and_a_bad_one_says_why() {
    let paste = |text: &str| Event::Paste(Some(text.into()));
    assert_eq!(Driver::two_players("classic").send(paste("a1")).app.context(), Context::Board);
    let mut driver = Driver::menu();
    assert!(driver.send(paste("a1 a1")).app.model.notices[0].contains("move 2"));
    assert_eq!(
        driver
            .send(paste("H8 I9"))
            .keys("?xc")
            .effects
            .iter()
            .filter(|it| **it == Effect::Copy("gomoku: h8 i9".into()))
            .count(),
        1
    );
    assert_eq!(driver.keys("\x1b\r").moves(), "h8 i9");
    assert_eq!(driver.app.model.series.record.players[1], Player::Cpu(Level::Hard));
}

#[test]
fn a_guest_reviews_until_the_next_game_begins() {
    let mut host = Driver::host();
    let mut guest = host.join();
    for (own, other) in [("1", "4"), ("2", "5"), ("3", "")] {
        host.keys(own).exchange(&mut guest);
        guest.keys(other).exchange(&mut host);
    }
    guest.keys("\r").choose("Review").think_it_through().keys("b\r");
    assert_eq!(guest.app.context(), Context::BetterLine);
    guest.exchange(&mut host);
    host.keys("\r").exchange(&mut guest);
    assert_eq!((guest.app.context(), guest.moves()), (Context::Board, String::new()));
}

#[test]
fn hosted_sides_swap_unless_a_mark_was_chosen_and_the_host_can_change_the_board() {
    let mut host = Driver::host();
    let mut guest = host.join();
    for (own, other) in [("1", "4"), ("2", "5"), ("3", "")] {
        host.keys(own).exchange(&mut guest);
        guest.keys(other).exchange(&mut host);
    }
    assert!(!guest.list().0.contains(&"Board"));
    guest.keys("\r").exchange(&mut host);
    host.choose("Board").choose("Play again").exchange(&mut guest);
    assert_eq!(guest.app.context(), Context::Result, "the guest asked for classic");
    let record = &guest.keys("\r").app.model.series.record;
    assert_eq!((record.game.rules(), record.first_mark), (tictactoe::Rules::MISERE, Mark::O));

    let mut model = Model::new(Settings::default(), Vec::new(), Instant::now());
    model.change(Setting::PlayAs(PlayAs::X));
    assert_eq!(
        model.series_to_host(),
        crate::play::Series::new(model.settings.rules, [Player::LOCAL, Player::GUEST], PlayAs::X)
    );
}

#[test]
fn at_a_club_each_player_has_the_game_to_review_from_their_own_side() {
    let club = Club::new(ClubLimits::STANDARD, Vec::new());
    let [mut ann, mut bob, mut cy] =
        ["ann", "bob", "cy"].map(|name| Driver::visiting(&club, Venue::Club, name, None));
    ann.keys("\r\r");
    bob.keys("\r  \r").exchange(&mut ann);
    cy.keys("\r  \r");
    for (own, other) in [("1tv", "4tv"), ("2", "5"), ("3", "")] {
        ann.keys(own).exchange(&mut bob);
        bob.keys(other).exchange(cy.keys("tv9"));
        ann.exchange(&mut bob);
        assert!([&ann, &bob, &cy].iter().all(|each| each.job.is_none()));
    }
    let winners = |driver: &Driver| Vec::from_iter(finished(driver).iter().map(|it| it.winner()));
    assert_eq!(
        [&ann, &bob, &cy].map(winners),
        [vec![Some(Seat::First)], vec![Some(Seat::Second)], vec![]]
    );
    assert_eq!(cy.list().0, ["Review", "Main menu"]);
    cy.keys("\r");
    bob.keys("\r").exchange(&mut ann);
    ann.keys("\r").exchange(&mut bob);
    cy.exchange(&mut ann);
    assert_eq!(
        [cy.app.context(), cy.keys("q").app.context()],
        [Context::Review, Context::Watching]
    );
    assert_eq!(bob.keys("q \r").choose("Past games").keys("\r").app.context(), Context::Review);
}

#[test]
fn a_visitor_can_name_a_square_whose_letter_leads_to_the_menu() {
    let mut ann =
        Driver::visiting(&Club::new(ClubLimits::STANDARD, Vec::new()), Venue::Club, "ann", None);
    ann.app.model.settings.rules = "19x19k5".parse().unwrap();
    assert_eq!(ann.choose("Start: two players").keys("q5\r").moves(), "q5");
}

#[test]
fn a_puzzle_is_neither_recorded_nor_kept() {
    let mut driver = Driver::menu();
    driver.choose("Puzzles").think();
    while driver.app.context() == Context::Puzzle {
        driver.keys("t").think().keys("\r").think();
    }
    assert_eq!(driver.list().1, "Next puzzle");
    assert_eq!(driver.choose("Main menu").list().1, "Start: you vs CPU");
    assert!(
        changes(&driver).is_empty()
            && driver.effects.contains(&Effect::CountPuzzle(tictactoe::Rules::CLASSIC, None))
    );
}
