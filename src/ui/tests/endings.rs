//! What the screens say of clocks, offers and endings, in large windows and small.

use tictactoe::Rules;

use super::{classic, text, words_in_column};
use crate::app::Action;
use crate::play::{Player, WAIT_TO_CLAIM};
use crate::testing::{Driver, Setup, take_turns};
use crate::ui::layout::GameLayout;

/// Asserts what the usual window says, and what the smallest does.
#[track_caller]
fn assert_says(driver: &mut Driver, long: &str, short: &str) {
    for (screen, words) in
        [(words_in_column(driver.receive_all()), long), (text(driver, 20, 8), short)]
    {
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
    }
}

/// Returns a host, a friend and a watcher, after a move by each player.
fn table_under_way(setup: Setup) -> [Driver; 3] {
    let mut host = setup.launch();
    let mut guest = host.invite().admit_friend();
    let mut watcher = host.admit_friend();
    watcher.choose("Watch");
    take_turns(host.receive_all(), &mut guest, "a1 b2");
    [host, guest, watcher]
}

#[test]
fn both_clocks_show_in_every_window_that_holds_the_board() {
    for rules in [Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU] {
        let setup = Setup::on_board(&rules.to_string()).with_clock("600+0");
        let mut driver = setup.between([Player::OWNER; 2]).launch();
        let least = GameLayout::minimum(rules);
        for columns in (least.width..100).step_by(3) {
            for rows in least.height..least.height + 10 {
                let screen = text(&mut driver, columns, rows);
                assert_eq!(screen.matches("600:00").count(), 2, "{columns}x{rows}\n{screen}");
            }
        }
    }
}

#[test]
fn a_running_clock_shows_to_a_watcher_behind_the_pause_and_while_the_friend_is_away() {
    let [mut host, mut guest, mut watcher] = table_under_way(Setup::default().with_clock("10+0"));
    assert_says(&mut watcher, "X to play 9:5", "O 10:00");
    assert_says(guest.act(Action::Pause), "You 0 10:00", "O 10:00");
    drop(guest);
    assert_says(&mut host, "Your turn", "O 10:00");
}

#[test]
fn an_offer_of_a_draw_is_shown_to_everyone() {
    let [mut host, mut guest, mut watcher] = table_under_way(Setup::default());
    guest.act(Action::Pause).choose("Offer a draw");
    assert_says(&mut guest, "You have offered a draw", "You offered a draw");
    assert_says(&mut host, "Friend offers a draw: Accept the draw", "Accept the draw");
    assert_says(&mut watcher, "Player 2 offers a draw", "A draw is offered");

    host.act(Action::Pause).choose("Accept the draw");
    assert_says(&mut watcher, "It's a draw! Both agreed", "Draw agreed");
}

#[test]
fn the_board_says_when_the_win_can_be_claimed() {
    let [mut host, guest, mut watcher] = table_under_way(Setup::default());
    drop(guest);
    assert_says(host.receive_all().idle(WAIT_TO_CLAIM), "Claim the win", "Claim the win");
    host.act(Action::Pause).choose("Claim the win");
    assert_says(&mut host, "You win! Friend abandoned the game", "O left: X wins");
    assert_says(&mut watcher, "Player 2 abandoned the game", "O left: X wins");
}

#[test]
fn the_question_says_what_leaving_costs_and_the_result_says_who_left() {
    let mut host = Driver::hosting("classic");
    let mut guest = host.admit_friend();
    assert_says(guest.act(Action::Quit), "It will count for nothing", "No result");

    take_turns(&mut host, guest.choose("Stay"), "a1 b2");
    assert_says(guest.act(Action::Quit), "That resigns it", "Resign and leave?");
    drop(guest.choose("Leave").services.viewer.take());
    assert_says(&mut host, "You win! Friend resigned", "O resigned: X wins");
}

#[test]
fn a_game_that_ends_before_both_have_moved_is_said_not_to_count() {
    let mut driver = classic("a1");
    driver.act(Action::Pause).choose("Resign");
    assert_says(&mut driver, "ended before both had moved", "It does not count");
}

#[test]
fn the_last_to_move_can_lose_without_having_completed_a_line() {
    let [_host, mut guest, _] = table_under_way(Setup::default());
    guest.act(Action::Pause).choose("Resign");
    let screen = text(&mut guest, 80, 24);
    assert!(screen.contains("You resigned") && !screen.contains("completed a line"), "{screen}");
}
