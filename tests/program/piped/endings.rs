//! Names and endings, as `games` prints them and `review` reads them back.

use serde_json::{Value, json};

use crate::{AMPLE_TIME, Home, assert_contains, assert_lacks, piped};

const RECORD: &str = include_str!("../../fixtures/endings/record.txt");

fn print_games(arguments: &str) -> String {
    let home = Home::new();
    home.write_state("record.txt", RECORD);
    home.run(arguments).success()
}

/// Keeps the fields that say who played, and how the game ended.
fn ending_of(game: &Value) -> Value {
    json!([game["result"], game["ending"], game["names"]])
}

#[test]
fn games_prints_the_names_and_any_ending_that_the_moves_do_not_show() {
    let expected = "\
classic: a1 a2 b1 b2 c1 [X=al] [O=bo]
classic: b2 a1 c3 1-0 abandoned [O=bo]
gomoku: h8 i9 h9 1/2-1/2 agreed
classic: a1 a2 b1 b2 0-1 time
classic: b2 a1 0-1 resignation [X=Zo\u{eb} O'Neil (2)] [O=Al]
";
    assert_eq!(print_games("games"), expected);
}

#[test]
fn games_and_review_agree_on_the_result_the_ending_and_the_names() {
    let expected = [
        json!(["X", "line", {"X": "al", "O": "bo"}]),
        json!(["X", "abandoned", {"X": null, "O": "bo"}]),
        json!(["draw", "agreed", {"X": null, "O": null}]),
        json!(["O", "time", {"X": null, "O": null}]),
        json!(["O", "resignation", {"X": "Zo\u{eb} O'Neil (2)", "O": "Al"}]),
    ];

    let listed = print_games("games --json");
    let listed = listed.lines().map(|line| ending_of(&serde_json::from_str(line).unwrap()));
    assert_eq!(listed.collect::<Vec<_>>(), expected);

    let lines = print_games("games");
    let review = |line| ending_of(&piped("review --json --think 0 -", line).json());
    assert_eq!(lines.lines().map(review).collect::<Vec<_>>(), expected);
}

#[test]
fn an_ending_that_the_board_rules_out_is_a_wrong_call() {
    piped("review classic: a1 b2 1-0 agreed", "").assert_failed(2, "only a draw can be agreed");
}

fn review_in_words(game: &str) -> String {
    piped(&format!("review --plain {AMPLE_TIME} -"), game).success()
}

#[test]
fn a_review_names_the_players_and_says_where_a_resigned_game_was_lost() {
    let line = "classic: a1 a2 b1 1-0 resignation [X=al] [O=bo]";
    let review = review_in_words(line);
    assert_contains(&review, "Review of classic: 3 moves\nal (X) vs bo (O)\n");
    assert_contains(&review, "bo (O) resigned, and al (X) won\nO's losing move was");
    assert_contains(&review, line);
    assert_lacks(&review, "to move");
}

#[test]
fn a_review_does_not_call_a_game_lost_by_someone_who_won_or_drew_it() {
    for (ending, words) in [
        ("0-1 time", "X could play C1: it wins"),
        ("0-1 time", "X ran out of time, and O won\n"),
        ("1/2-1/2 agreed", "The players agreed a draw\n"),
    ] {
        let review = review_in_words(&format!("classic: a1 a2 b1 b2 {ending}"));
        assert_contains(&review, words);
        assert_lacks(&review, "losing move");
    }
}
