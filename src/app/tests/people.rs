//! Games between people, at a host's table and at a club.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::club::{Club, ClubLimits};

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

/// Ann is X, and has key 1.
fn at_a_table(club: &Club) -> [Driver; 2] {
    let [mut ann, mut bob] = [("ann", Some("1")), ("bob", None)]
        .map(|(name, key)| Driver::visiting(club, Venue::Club, name, key));
    ann.keys("\r\r");
    bob.keys("\r  \r").exchange(&mut ann);
    [ann, bob]
}

#[test]
fn nobody_is_told_to_wait_for_someone_who_is_back_or_has_left() {
    let club = Club::new(ClubLimits::STANDARD, Vec::new());
    let [mut ann, mut bob] = at_a_table(&club);
    ann.keys("1").exchange(&mut bob);
    drop(ann);
    while bob.hear() {}
    assert!(bob.keys("2").complaint().unwrap().starts_with("Wait for"));
    let mut ann = Driver::visiting(&club, Venue::Club, "ann", Some("1"));
    ann.exchange(&mut bob);
    assert_eq!(bob.complaint(), None);
    ann.keys("q \r").exchange(&mut bob);
    assert!(bob.keys("2").complaint().unwrap().ends_with("is closed"));
}

#[test]
fn play_again_waits_for_someone_who_is_away_and_goes_with_someone_who_has_left() {
    let club = Club::new(ClubLimits::STANDARD, Vec::new());
    let [mut ann, mut bob] = at_a_table(&club);
    let finish = |x: &mut Driver, o: &mut Driver| {
        for (own, other) in [("1", "4"), ("2", "5"), ("3", "")] {
            x.keys(own).exchange(o);
            o.keys(other).exchange(x);
        }
    };
    finish(&mut ann, &mut bob);
    drop(ann);
    while bob.hear() {}
    bob.choose("Play again");
    let mut ann = Driver::visiting(&club, Venue::Club, "ann", Some("1"));
    ann.choose("Play again").exchange(&mut bob);
    assert_eq!((bob.app.context(), bob.moves()), (Context::Board, String::new()));

    finish(&mut bob, &mut ann);
    bob.choose("Review");
    ann.keys("q \r").exchange(&mut bob);
    assert_eq!(bob.app.context(), Context::Review);
    assert_eq!(bob.keys("q").list().0, ["Review", "Main menu"]);
}
