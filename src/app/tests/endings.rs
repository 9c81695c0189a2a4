//! Games that end by a player's choice: resigning, leaving, an agreed draw and a claimed win.

use crate::app::{Action, Context, Effect, Event};
use crate::play::{Cause, Ending, PlayAs, Seat, WAIT_TO_CLAIM};
use crate::testing::{Driver, ann_and_bob, catch_up, new_club, take_turns};

/// Returns a host and a friend who have each made a move. It is the host's turn.
fn friends_under_way() -> [Driver; 2] {
    let mut host = Driver::hosting("classic");
    let mut friend = host.admit_friend();
    take_turns(&mut host, &mut friend, "a1 b2");
    [host, friend]
}

/// Asserts that a player's record has just one game. In it, their own seat is the first.
#[track_caller]
fn assert_recorded(driver: &Driver, winner: Option<Seat>, cause: Cause) {
    let endings: Vec<_> = driver.recorded_games().iter().map(|game| game.ending()).collect();
    assert_eq!(endings, [Some(Ending { winner, cause })]);
}

#[test]
fn resigning_to_the_cpu_is_a_loss_that_can_be_neither_undone_nor_continued() {
    let mut driver = Driver::against_hard(PlayAs::X);
    driver.play("a1").think().act(Action::Pause);
    assert_eq!(driver.rows(), ["Resume", "Restart", "Resign", "Controls/Help", "Main menu"]);

    assert_eq!(driver.choose("Resign").act(Action::Undo).context(), Context::Result);
    assert_recorded(&driver, Some(Seat::Second), Cause::Resignation);
    assert!(!driver.choose("Main menu").rows().contains(&"Continue"));
}

#[test]
fn resigning_an_untouched_game_counts_nothing_and_keeps_the_boards_unfinished_game() {
    let mut driver = Driver::two_players("classic");
    driver.play("a1 b2").act(Action::Back).choose("Start: two players");
    driver.act(Action::Pause).choose("Resign").choose("Main menu");
    assert!(driver.recorded_games().is_empty());
    assert_eq!(driver.choose("Continue").moves(), "a1 b2");
}

#[test]
fn two_at_one_keyboard_can_agree_a_draw() {
    let mut driver = Driver::two_players("classic");
    driver.play("a1 b2").act(Action::Pause).choose("Offer a draw");
    driver.act(Action::Pause).choose("Accept the draw");
    assert_recorded(&driver, None, Cause::Agreed);
}

#[test]
fn a_draw_is_offered_only_to_the_other_player_who_declines_by_moving() {
    let [mut host, mut friend] = friends_under_way();
    friend.act(Action::Pause).choose("Offer a draw");
    assert!(!friend.act(Action::Pause).rows().contains(&"Accept the draw"));
    assert!(host.receive_all().act(Action::Pause).rows().contains(&"Accept the draw"));

    host.choose("Resume").play("c3");
    assert!(!host.act(Action::Pause).rows().contains(&"Accept the draw"));
}

#[test]
fn an_open_list_follows_an_offer_and_never_selects_it() {
    let [mut host, mut friend] = friends_under_way();
    host.act(Action::Pause).select("Offer a draw");
    friend.act(Action::Pause).choose("Offer a draw");
    assert_eq!(host.receive_all().selected_row(), "Resume");

    catch_up([host.choose("Accept the draw"), &mut friend]);
    assert_recorded(&host, None, Cause::Agreed);
    assert_recorded(&friend, None, Cause::Agreed);
}

#[test]
fn an_open_list_keeps_its_selection_through_a_move() {
    let [mut host, mut friend] = friends_under_way();
    friend.act(Action::Pause).select("Controls/Help");
    host.play("c3");
    assert_eq!(friend.receive_all().selected_row(), "Controls/Help");
}

#[test]
fn the_win_can_be_claimed_only_while_the_opponent_stays_away() {
    let [mut host, friend] = friends_under_way();
    drop(friend);
    assert!(!host.receive_all().act(Action::Pause).rows().contains(&"Claim the win"));
    host.idle(WAIT_TO_CLAIM).select("Claim the win");

    let friend = host.admit_friend();
    assert_eq!(host.selected_row(), "Resume");
    assert!(!host.rows().contains(&"Claim the win"));

    drop(friend);
    host.receive_all().idle(WAIT_TO_CLAIM).choose("Claim the win");
    assert_recorded(&host, Some(Seat::First), Cause::Abandoned);
}

#[test]
fn a_host_who_leaves_resigns_in_both_records() {
    let [mut host, mut friend] = friends_under_way();
    assert_eq!(host.leave_friend().context(), Context::Menu);
    assert_recorded(&host, Some(Seat::Second), Cause::Resignation);
    assert_recorded(friend.receive_all(), Some(Seat::First), Cause::Resignation);
}

#[test]
fn a_friend_who_leaves_resigns_even_if_that_crosses_a_move() {
    let [mut host, mut friend] = friends_under_way();
    friend.act(Action::Quit).select("Leave");
    host.play("c3");
    assert_eq!(friend.enter().effects.last(), Some(&Effect::Quit));
    assert_recorded(host.receive_all(), Some(Seat::First), Cause::Resignation);
}

#[test]
fn a_visitor_who_leaves_resigns() {
    let [mut ann, mut bob] = ann_and_bob(&new_club());
    take_turns(&mut ann, &mut bob, "a1 b2");
    assert_eq!(ann.leave_friend().context(), Context::Menu);
    assert_eq!(bob.receive_all().app.model.table.series.record.winner(), Some(Seat::Second));
    assert_eq!(bob.context(), Context::Result);
}

#[test]
fn leaving_before_both_have_moved_counts_for_nothing() {
    let mut host = Driver::hosting("classic");
    let mut friend = host.admit_friend();
    host.play("a1").leave_friend();
    assert!(host.recorded_games().is_empty() && friend.receive_all().recorded_games().is_empty());
}

#[test]
fn a_host_whose_program_ends_resigns_only_to_a_friend_who_is_there() {
    let [mut host, _friend] = friends_under_way();
    assert_recorded(host.send(Event::Close), Some(Seat::Second), Cause::Resignation);

    let [mut host, friend] = friends_under_way();
    drop(friend);
    assert!(host.receive_all().send(Event::Close).recorded_games().is_empty());
}
