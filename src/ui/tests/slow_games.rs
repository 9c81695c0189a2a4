//! What a member sees of their slow games: the board, the list, the notices and the analysis board.

use insta::assert_snapshot;

use super::{both_sizes, text};
use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Context, Screen};
use crate::club::Club;
use crate::testing::{Driver, OPEN_A_TABLE, TestVisitor, X_WINS, new_club};

fn visit(club: &Club, name: &str) -> Driver {
    let mut member = Driver::visiting_with_key(club, name, &format!("{name}'s key"));
    member.receive_all();
    member
}

/// Leaves a game in the club in which ann is X, and these moves have been made.
fn leave_game(club: &Club, opponent: &str, moves: &str) {
    let [mut ann, mut opponent] = ["ann", opponent].map(|name| TestVisitor::member(club, name));
    ann.meet(&mut opponent, OPEN_A_TABLE);
    ann.play_with(&opponent, moves);
}

#[track_caller]
fn assert_shows(driver: &mut Driver, words: &str) {
    let screen = text(driver.receive_all(), 120, 30);
    assert!(screen.contains(words), "{screen}");
}

#[test]
fn board_and_list() {
    let club = new_club();
    leave_game(&club, "bob", "a1");
    leave_game(&club, "cy", X_WINS);
    leave_game(&club, "christopherx", "a1 b2");

    let mut ann = visit(&club, "ann");
    assert_shows(&mut ann, "Game over with cy");
    let board = both_sizes(ann.act(Action::Right));
    let list = both_sizes(ann.act(Action::Back));
    assert_snapshot!(board + &list);
}

#[test]
fn a_visit_begins_at_the_menu_the_board_or_the_list() {
    let club = new_club();
    leave_game(&club, "bob", "a1");
    assert!(matches!(visit(&club, "ann").app.screen, Screen::Menu(_)));
    leave_game(&club, "cy", "a1 b2");
    assert_eq!(visit(&club, "ann").moves(), "a1 b2");
    leave_game(&club, "di", "");
    assert_shows(&mut visit(&club, "ann"), "Your turn in 2 of 3 games");
}

#[test]
fn a_member_who_is_elsewhere_is_told_and_the_lobby_and_the_list_stay_current() {
    let club = new_club();
    leave_game(&club, "bob", "a1 b2 c3");
    let mut ann = visit(&club, "ann");
    let mut bob = visit(&club, "bob");
    bob.play("a2");
    assert_shows(&mut ann, "bob has moved");

    ann.choose("Play someone").select_in_lobby(|row| row == Row::YourGames);
    assert_shows(&mut ann, "Your turn in 1 of 1 game");
    ann.enter();
    bob.act(Action::Pause).choose("Resign");
    assert_shows(&mut ann, "You won: they resigned");

    assert_eq!(ann.enter().rows(), ["Play again", "Review", "Main menu"]);
    bob.receive_all().choose("Main menu");
    assert_eq!(ann.receive_all().rows(), ["Review", "Main menu"]);
    ann.choose("Main menu").choose("Play someone");
    assert!(!text(ann.receive_all(), 80, 24).contains("Your games"));
}

#[test]
fn the_analysis_board_gives_no_help_in_a_slow_game_until_it_ends() {
    let club = new_club();
    leave_game(&club, "bob", "a1 b2 c3");
    let mut ann = visit(&club, "ann");
    ann.choose("Learn").choose("Analysis board").play("c3 b2").think_until_done();
    assert!(ann.analysis_board().visible_tip().is_some());

    for square in ["a1", "a2"] {
        ann.play(square).act(Action::Tip).act(Action::PlayOn);
        assert_eq!(ann.context(), Context::Analysis);
        assert!(ann.job.is_none() && ann.analysis_board().tip_in_focus().is_none());
        assert_shows(&mut ann, "The coach is off");
    }

    visit(&club, "bob").act(Action::Pause).choose("Resign");
    assert!(ann.receive_all().think_until_done().analysis_board().visible_tip().is_some());
}

#[test]
fn a_game_that_reaches_the_position_of_a_slow_game_has_no_review_until_that_ends() {
    let club = new_club();
    leave_game(&club, "bob", "a1 a2 b1");
    let mut ann = visit(&club, "ann");
    ann.choose("Start: two players").play(X_WINS).choose("Review").think_until_done();
    assert!(ann.analysis_board().review.is_none());
    assert_shows(&mut ann, "The coach is off");

    visit(&club, "bob").act(Action::Pause).choose("Resign");
    assert!(ann.receive_all().analysis_board().review.is_some());
}

#[test]
fn an_ending_leaves_the_list_once_it_has_been_seen_there() {
    let club = new_club();
    leave_game(&club, "bob", X_WINS);
    let mut bob = visit(&club, "bob");
    assert_shows(&mut bob, "Game over with ann. You lost");

    bob.choose("Play someone").choose_in_lobby(Row::YourGames);
    assert_shows(&mut bob, "1 game ended");
    assert!(!text(bob.act(Action::Back).receive_all(), 80, 24).contains("Your games"));
}
