//! Tests that the screens say the right thing at the right moment.

use super::{classic, text, words_in_column};
use crate::app::Action;
use crate::testing::{Driver, FLAWLESS_DRAW, X_WINS, ann_and_bob, new_club};

#[test]
fn it_is_nobodys_turn_while_a_seat_is_empty() {
    let [mut ann, bob] = ann_and_bob(&new_club());
    assert!(text(&mut ann, 80, 24).contains("Your turn"));

    drop(bob);
    let screen = text(ann.receive_all(), 80, 24);
    assert!(screen.contains("Game on hold"), "{screen}");
    assert!(!screen.contains("Your turn"), "{screen}");
}

#[test]
fn a_flawless_game_is_told_so() {
    let screen = text(classic(FLAWLESS_DRAW).choose("Review").think_until_done(), 80, 24);
    assert!(screen.contains("No mistakes in this game"), "{screen}");
}

/// X has taken opposite corners, and O must stop a fork.
const FORK_LOOMS: &str = "a1 b2 c3";

#[test]
fn a_term_is_explained_with_the_first_tip_that_uses_it_and_not_again() {
    let mut driver = classic(FORK_LOOMS);
    driver.act(Action::Tip).think();
    assert!(
        words_in_column(&mut driver)
            .contains("Fork: two threats at once, each of which wins unless blocked")
    );
    assert!(text(&mut driver, 20, 8).contains("Fork: two threats"));

    driver.play("b1").act(Action::Undo).act(Action::Tip).think();
    let screen = words_in_column(&mut driver);
    assert!(screen.contains("it stops a fork") && !screen.contains("Fork:"), "{screen}");
}

#[test]
fn a_review_explains_a_term_until_the_player_steps_on() {
    let mut driver = Driver::at_menu();
    driver.paste(FORK_LOOMS).think_until_done();
    assert!(text(&mut driver, 80, 24).contains("Fork: "));

    let screen = words_in_column(driver.act(Action::StepBack).act(Action::StepForward).think());
    assert!(screen.contains("stops a fork") && !screen.contains("Fork:"), "{screen}");
}

#[test]
fn help_lists_the_terms_of_the_board() {
    for (board, term, other_term) in
        [("gomoku", "Open three", "Free choice"), ("ultimate", "Free choice", "Fork")]
    {
        let screen = text(Driver::two_players(board).act(Action::Help), 120, 40);
        assert!(screen.contains(term) && !screen.contains(other_term), "{screen}");
    }
}

#[test]
fn the_review_of_a_lost_game_names_the_move_that_lost_it_and_opens_there() {
    let screen = text(classic("b2 b1 b3 a1 c1 c3 a3").choose("Review").think_until_done(), 80, 24);
    assert!(screen.contains("O lost it on move 6"), "{screen}");
    assert!(screen.contains("O played C3 here"), "{screen}");
}

#[test]
fn ultimate_says_a_free_choice_once_and_only_when_there_is_one() {
    let mut driver = Driver::two_players("ultimate");
    assert!(!text(driver.play("b1"), 80, 24).contains("open board"));

    let screen = text(driver.play("d1 c1 g1 a1").type_text("d4"), 80, 24);
    assert_eq!(screen.matches("any open board").count(), 1, "{screen}");
    assert!(!screen.contains(" next "), "{screen}");
}

#[test]
fn each_level_is_explained() {
    let mut driver = Driver::at_menu();
    driver.select("CPU level");
    for words in [
        "does not try to win",
        "Easy takes a win",
        "falls for forks",
        "never loses",
        "Rung 1 of 20",
    ] {
        assert!(text(&mut driver, 80, 24).contains(words), "{words}");
        driver.act(Action::Right);
    }
    assert!(text(&mut driver, 20, 8).contains("Does not try to win"));
}

#[test]
fn the_logo_stands_in_for_the_title() {
    let screen = text(Driver::at_menu().select("CPU level"), 80, 24);
    assert!(screen.contains('█') && !screen.contains("Tic Tac Toe"), "{screen}");
}

#[test]
fn the_host_steps_through_the_addresses_and_is_told_of_a_private_one() {
    let mut host = Driver::hosting("classic");
    for (action, address, is_private) in [
        (Action::Right, "@10.0.0.7", true),
        (Action::Right, "@192.0.2.7", false),
        (Action::Left, "@10.0.0.7", true),
    ] {
        let screen = text(host.act(action), 80, 24);
        assert!(screen.contains(address), "{screen}");
        assert_eq!(screen.contains("works only on the same network"), is_private, "{screen}");
    }
}

fn key_bar(driver: &mut Driver) -> String {
    text(driver, 120, 24).lines().last().unwrap().to_owned()
}

#[test]
fn undo_is_on_the_bar_only_when_there_is_a_move_to_take_back() {
    assert!(!key_bar(&mut classic("")).contains("undo"));
    assert!(key_bar(&mut classic("b2")).contains("U undo"));
}

#[test]
fn the_bar_has_no_keys_for_an_empty_list_and_pages_only_a_long_one() {
    assert_eq!(
        key_bar(Driver::at_menu().choose("Learn").choose("Past games")).trim_matches(['"', ' ']),
        "Esc back"
    );

    for (games, can_page) in [(2, false), (30, true)] {
        let mut driver = classic("");
        for _ in 0..games {
            driver.play(FLAWLESS_DRAW).choose("Play again");
        }
        let bar = key_bar(driver.act(Action::Back).choose("Learn").choose("Past games"));
        assert_eq!(bar.contains("PageDown"), can_page, "{bar}");
    }
}

#[test]
fn a_review_offers_only_the_mistakes_and_the_answers_that_it_has() {
    let flawless = key_bar(classic(FLAWLESS_DRAW).choose("Review").think_until_done());
    assert!(!flawless.contains("mistake") && !flawless.contains("answer"), "{flawless}");

    let lost = key_bar(classic(X_WINS).choose("Review").think_until_done());
    assert!(lost.contains("N mistake") && lost.contains("T answer"), "{lost}");
}

#[test]
fn the_review_of_a_lost_position_says_where_it_was_lost() {
    let screen = text(Driver::at_menu().paste("a1 b2 b1 c1 a2").think_until_done(), 80, 24);
    assert!(screen.contains("X's losing move was move 5"), "{screen}");
}
