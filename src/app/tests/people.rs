//! Games between people, at a host's table and at a club.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::{Mark, Rules};

use crate::app::{Action, Context, Effect, Key};
use crate::play::{PlayAs, Player, Seat, Series, Setting};
use crate::testing::{Driver, X_WINS, ann_and_bob, catch_up, new_club, take_turns};

fn host_and_friend() -> [Driver; 2] {
    let mut host = Driver::hosting("classic");
    let friend = host.admit_friend();
    [host, friend]
}

/// Asserts that two people see the same game, with these moves, and that no CPU is at work for
/// them.
#[track_caller]
fn assert_both_see(one: &mut Driver, other: &mut Driver, moves: &str) {
    catch_up([one, other]);
    assert_eq!(one.moves(), moves);
    assert_eq!(one.app.model.table.series, other.app.model.table.series);
    assert_eq!(one.context(), other.context());
    assert!(one.job.is_none() && other.job.is_none());
}

#[test]
fn a_host_cannot_move_before_the_friend_has_come() {
    assert_eq!(Driver::hosting("classic").type_text("5").moves(), "");
}

#[test]
fn friends_take_turns_without_the_coach() {
    let [mut host, mut friend] = host_and_friend();
    assert_both_see(&mut host, friend.play("c3"), "");
    assert_both_see(host.play("a1 b1"), &mut friend, "a1");
    assert_both_see(&mut host, friend.act(Action::Tip).act(Action::Values), "a1");
}

#[test]
fn friends_must_both_ask_for_an_undo_and_neither_can_redo() {
    let [mut host, mut friend] = host_and_friend();
    take_turns(&mut host, &mut friend, "a1 c3");
    assert_both_see(&mut host, friend.act(Action::Undo).act(Action::Undo), "a1 c3");
    assert_both_see(host.act(Action::Undo), &mut friend, "a1");
    assert_both_see(host.act(Action::Redo), friend.act(Action::Redo), "a1");
}

#[test]
fn friends_must_both_ask_for_another_game_and_the_host_records_the_last() {
    let [mut host, mut friend] = host_and_friend();
    take_turns(&mut host, &mut friend, X_WINS);
    assert_both_see(host.choose("Play again").choose("Play again"), &mut friend, X_WINS);
    assert_both_see(&mut host, friend.choose("Play again"), "");

    let changes = host.changes_to_files();
    assert!(matches!(changes[..], [Effect::Record(record, None)] if record.first_mark == Mark::X));
    assert_eq!(friend.app.model.table.series.score.wins(Seat::First), 1);
}

/// Keys, requests and news overtake each other, in every order that the seeds give.
#[test]
fn host_and_friend_agree_whatever_the_delays() {
    let mut keys: Vec<Key> = "123456789u".chars().map(Key::Char).collect();
    keys.push(Key::Enter);
    let mut games = 0;
    let mut late_requests = 0;

    for seed in 0..200 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut both = host_and_friend();
        for driver in &mut both {
            driver.has_slow_link = true;
        }
        for _ in 0..1500 {
            let driver = &mut both[rng.random_range(0..2)];
            match rng.random_range(0..4) {
                0 => _ = driver.press(*keys.choose(&mut rng).unwrap()),
                1 => _ = driver.receive_one(),
                _ => late_requests += deliver_and_count_if_late(driver),
            }
        }

        let [mut host, mut friend] = both;
        catch_up([&mut host, &mut friend]);
        let real = real_series(&host);
        assert_eq!(*host.app.model.table.series, real, "seed {seed}");
        assert_eq!(*friend.app.model.table.series, real, "seed {seed}");
        assert_eq!(host.context(), friend.context(), "seed {seed}");
        assert_eq!(host.recorded_games().len() as u64, real.score.games(), "seed {seed}");
        games += real.score.games();
    }
    assert!(games > 200 && late_requests > 200, "{games} games, {late_requests} late requests");
}

fn real_series(driver: &Driver) -> Series {
    Series::clone(&driver.services.viewer.as_ref().unwrap().series())
}

/// Delivers a request. Returns 1 if the table had moved on, after checking that it changed nothing.
fn deliver_and_count_if_late(driver: &mut Driver) -> u32 {
    let before = real_series(driver);
    match driver.deliver_request() {
        Some(Effect::Request { revision, .. }) if revision != before.revision => {
            assert_eq!(real_series(driver), before);
            1
        }
        _ => 0,
    }
}

#[test]
fn nobody_can_restart_a_friends_game_and_a_friend_has_no_menu() {
    let [mut host, mut friend] = host_and_friend();
    let shared = ["Resume", "Offer a draw", "Resign", "Mute the bell", "Controls/Help"];
    assert_eq!(friend.act(Action::Pause).rows(), [&shared[..], &["Leave"]].concat());
    assert_eq!(host.act(Action::Pause).rows(), [&shared[..], &["Main menu"]].concat());
}

#[test]
fn leaving_a_friend_asks_first() {
    let [mut host, mut friend] = host_and_friend();
    assert_eq!(friend.act(Action::Back).choose("Stay").context(), Context::Board);
    assert_eq!(friend.leave_friend().effects, [Effect::Quit]);

    assert_eq!(host.leave_friend().effects.last(), Some(&Effect::StopHosting));
    assert_eq!(host.context(), Context::Menu);
}

#[test]
fn leaving_a_finished_game_does_not_ask() {
    let [mut host, mut friend] = host_and_friend();
    take_turns(&mut host, &mut friend, X_WINS);
    assert_eq!(friend.choose("Leave").effects.last(), Some(&Effect::Quit));
    assert_eq!(host.act(Action::Back).context(), Context::Menu);
}

#[test]
fn a_friend_reviews_until_the_next_game_begins() {
    let [mut host, mut friend] = host_and_friend();
    take_turns(&mut host, &mut friend, X_WINS);
    friend.choose("Play again").choose("Review").think_until_done();
    // Playing on would take the friend away from the table.
    assert_eq!(friend.play("b2").act(Action::PlayOn).context(), Context::Analysis);

    assert_both_see(host.receive_all().choose("Play again"), &mut friend, "");
    assert_eq!(friend.context(), Context::Board);
}

#[test]
fn a_host_can_change_the_board_and_the_friend_is_asked_again() {
    let [mut host, mut friend] = host_and_friend();
    take_turns(&mut host, &mut friend, X_WINS);
    assert!(!friend.rows().contains(&"Board"));

    friend.choose("Play again");
    host.receive_all().choose("Board").choose("Play again");
    assert_eq!(friend.receive_all().context(), Context::Result, "the friend asked for classic");
    assert_eq!(friend.choose("Play again").app.model.table.series.game().rules(), Rules::MISERE);
}

#[test]
fn a_host_and_a_friend_swap_sides_unless_a_mark_was_chosen() {
    let [mut host, mut friend] = host_and_friend();
    take_turns(&mut host, &mut friend, X_WINS);
    host.choose("Play again");
    friend.receive_all().choose("Play again");
    assert_eq!(friend.app.model.table.series.record.first_mark, Mark::O);

    let mut model = Driver::at_menu().app.model;
    model.change_setting(Setting::PlayAs(PlayAs::X));
    let always_x = Series::new(Rules::CLASSIC, [Player::OWNER, Player::JOINER], PlayAs::X);
    assert_eq!(model.series_to_host(), always_x);
}

#[test]
fn at_a_club_each_player_records_the_game_from_their_own_side() {
    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, X_WINS);
    assert_eq!(ann.recorded_games()[0].winner(), Some(Seat::First));
    assert_eq!(bob.recorded_games()[0].winner(), Some(Seat::Second));

    bob.choose("Main menu").choose("Learn").choose("Past games").enter();
    assert_eq!(bob.context(), Context::Analysis);
}

#[test]
fn at_a_club_neither_players_nor_watchers_have_the_coach() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    let mut watcher = Driver::visiting(&club, "cy");
    watcher.go_to_first_table();
    for driver in [&mut ann, &mut bob, &mut watcher] {
        assert_eq!(driver.act(Action::Tip).act(Action::Values).job, None);
    }
}

#[test]
fn a_watcher_neither_moves_nor_records_and_may_review_into_the_next_game() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    let mut watcher = Driver::visiting(&club, "cy");
    watcher.go_to_first_table().play("c3").type_text("9");
    take_turns(&mut ann, &mut bob, X_WINS);
    assert_eq!(watcher.receive_all().moves(), X_WINS);
    assert!(watcher.recorded_games().is_empty());
    assert_eq!(watcher.rows(), ["Review", "Main menu"]);

    watcher.choose("Review");
    bob.choose("Play again");
    ann.receive_all().choose("Play again");
    assert_eq!(watcher.receive_all().context(), Context::Analysis);
    assert_eq!(watcher.act(Action::Back).context(), Context::Watching);
}

#[test]
fn nobody_is_told_to_wait_for_someone_who_is_back_or_has_left() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    ann.play("a1");
    drop(ann);
    assert!(bob.receive_all().play("b1").input_error().unwrap().starts_with("Wait for"));

    let mut ann = Driver::visiting_with_key(&club, "ann", "ann's key");
    assert_eq!(bob.receive_all().input_error(), None);

    ann.leave_friend();
    assert!(bob.receive_all().play("b1").input_error().unwrap().ends_with("is closed"));
}

#[test]
fn play_again_waits_for_someone_who_is_away() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    take_turns(&mut ann, &mut bob, X_WINS);
    drop(ann);
    bob.receive_all().choose("Play again");

    let mut ann = Driver::visiting_with_key(&club, "ann", "ann's key");
    assert_both_see(ann.choose("Play again"), &mut bob, "");
}

#[test]
fn play_again_goes_with_someone_who_has_left() {
    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, X_WINS);
    bob.choose("Review");
    ann.choose("Main menu");
    assert_eq!(bob.receive_all().context(), Context::Analysis);
    assert_eq!(bob.act(Action::Back).rows(), ["Review", "Main menu"]);
}
