//! Names and endings, as `games` prints them and `review` reads them back.

use serde_json::{Value, json};

use crate::{Home, piped};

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
