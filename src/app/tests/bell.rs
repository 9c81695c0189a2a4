//! When the bell rings, and for whom.

use std::time::Duration;

use crate::app::{Action, Effect};
use crate::play::PlayAs;
use crate::testing::{Driver, ann_and_bob, new_club};

const MINUTE: Duration = Duration::from_secs(60);

fn rings(driver: &mut Driver) -> usize {
    driver.receive_all().effects.iter().filter(|&effect| *effect == Effect::RingBell).count()
}

#[test]
fn it_rings_for_the_one_who_waited_when_an_opponent_sits_down() {
    let mut host = Driver::hosting("classic");
    let mut friend = host.admit_friend();
    assert_eq!([rings(&mut host), rings(&mut friend)], [1, 0]);

    let [mut ann, mut bob] = ann_and_bob(&new_club());
    assert_eq!([rings(&mut ann), rings(&mut bob)], [1, 0]);
}

#[test]
fn it_rings_for_a_turn_that_comes_after_ten_seconds() {
    for (seconds, expected) in [(9, 0), (10, 1)] {
        let [mut ann, mut bob] = ann_and_bob(&new_club());
        ann.play("a1");
        bob.receive_all().play("b2");
        ann.receive_all().play("c3");
        let before = rings(&mut bob);
        bob.play("a3");
        ann.receive_all().play("c1");
        assert_eq!(rings(bob.wait(Duration::from_secs(seconds))) - before, expected);
    }
}

#[test]
fn it_never_rings_for_a_watcher() {
    let club = new_club();
    let [mut ann, bob] = ann_and_bob(&club);
    let mut watcher = Driver::visiting(&club, "cy");
    watcher.go_to_first_table().wait(MINUTE);
    ann.play("a1");
    drop((ann, bob));
    let _ann = Driver::visiting_with_key(&club, "ann", "ann's key");
    assert_eq!(rings(&mut watcher), 0);
}

#[test]
fn a_pause_on_the_cpus_turn_is_no_wait() {
    let mut driver = Driver::against_hard(PlayAs::X);
    driver.play("a1").act(Action::Pause).wait(MINUTE).choose("Resume").think();
    assert_eq!(rings(&mut driver), 0);
}

#[test]
fn it_is_silenced_from_the_menu_or_from_the_pause_list() {
    let mut host = Driver::at_menu();
    host.choose("Clock and bell").choose("Bell").act(Action::Back).invite();
    let mut friend = host.admit_friend();
    friend.act(Action::Pause).choose("Mute the bell").wait(MINUTE);
    host.play("a1");
    assert_eq!([rings(&mut host), rings(&mut friend)], [0, 0]);
    assert_eq!(friend.selected_row(), "Unmute the bell");
}
