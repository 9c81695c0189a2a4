//! The claim against an opponent who stays connected and does not move, on the driver's clock.

use std::time::Duration;

use crate::app::{Action, Effect};
use crate::play::{Cause, Ending, Person, Seat, Stall};
use crate::testing::{Driver, TestVisitor, X_WINS, ann_and_bob, catch_up, new_club, take_turns};

/// Lets time pass for both players, whose clocks are first made to agree.
fn pass(seconds: u64, [one, other]: [&mut Driver; 2]) {
    let now = one.now.max(other.now) + Duration::from_secs(seconds);
    one.now = now;
    other.now = now;
    catch_up([one, other]);
}

fn stall(driver: &Driver) -> Option<Stall> {
    driver.app.model.table.series.stall()
}

fn is_offered_the_claim(driver: &mut Driver) -> bool {
    let is_offered = driver.act(Action::Pause).rows().contains(&"Claim the win");
    driver.choose("Resume");
    is_offered
}

#[test]
fn the_player_to_move_is_warned_and_then_loses_to_a_claim() {
    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, "a1 b2");
    pass(7 * 60, [&mut ann, &mut bob]);
    assert_eq!(stall(&ann), None);

    ann.effects.clear();
    pass(60, [&mut ann, &mut bob]);
    assert_eq!(stall(&ann), Some(Stall::Warned));
    assert!(ann.effects.contains(&Effect::RingBell));
    assert!(!is_offered_the_claim(&mut bob));

    pass(2 * 60, [&mut ann, &mut bob]);
    assert!(!is_offered_the_claim(&mut ann));
    bob.act(Action::Pause).choose("Claim the win");
    let ending = ann.receive_all().app.model.table.series.record.ending();
    assert_eq!(ending, Some(Ending { winner: Some(Seat::Second), cause: Cause::Time }));
}

#[test]
fn only_a_move_resets_the_wait() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    take_turns(&mut ann, &mut bob, "a1 b2");
    pass(6 * 60, [&mut ann, &mut bob]);
    ann.act(Action::Undo).act(Action::Pause).choose("Offer a draw");
    drop(ann);
    bob.receive_all();
    let mut ann = Driver::visiting_with_key(&club, "ann", "ann's key");
    pass(4 * 60, [&mut ann, &mut bob]);
    assert!(is_offered_the_claim(&mut bob));

    take_turns(&mut ann, &mut bob, "c3");
    assert_eq!(stall(&bob), None);
    assert!(!is_offered_the_claim(&mut ann));
}

#[test]
fn the_time_for_which_the_waiting_player_is_away_does_not_count() {
    let club = new_club();
    let [mut ann, mut bob] = ann_and_bob(&club);
    take_turns(&mut ann, &mut bob, "a1 b2 c3");
    drop(ann);
    bob.receive_all().idle(Duration::from_secs(9 * 60));
    let _ann = TestVisitor::member(&club, "ann");
    assert_eq!(stall(bob.receive_all().idle(Duration::from_secs(2 * 60))), None);
    assert_eq!(stall(bob.idle(Duration::from_secs(8 * 60))), Some(Stall::Claimable));
}

#[test]
fn the_limit_holds_in_the_next_game_too() {
    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, X_WINS);
    catch_up([ann.choose("Play again"), &mut bob]);
    catch_up([bob.choose("Play again"), &mut ann]);
    take_turns(&mut bob, &mut ann, "a1 b2");
    pass(10 * 60, [&mut ann, &mut bob]);
    assert!(ann.app.model.table.series.can_be_claimed_by(Person::Owner));
}

#[test]
fn a_hosts_table_and_a_shared_keyboard_have_no_limit() {
    let mut host = Driver::hosting("classic");
    let mut friend = host.admit_friend();
    take_turns(&mut host, &mut friend, "a1 b2");
    let mut two_players = Driver::two_players("classic");
    two_players.play("a1 b2");
    for driver in [&mut friend, &mut two_players] {
        assert!(!is_offered_the_claim(driver.idle(Duration::from_secs(60 * 60))));
    }
}
