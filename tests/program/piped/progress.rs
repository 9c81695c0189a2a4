//! What `stats` says of puzzles, lessons and the next thing to do.

use serde_json::json;

use crate::assert_contains;
use crate::home::Home;

/// The run of days on gomoku ends in the future, so it stands whenever the test runs.
const PUZZLES: &str = "\
tictactoe puzzles 2
board gomoku
solved 5
revisited 17
last-daily 2999-01-01
days-in-a-row 3

board classic
lessons three no-such-lesson

board renju
lessons-offered true
";

const RECORD: &str = "\
tictactoe record 1
2026-12-25T09:00:00Z classic ladder:1 x a1,a2,b1,b2,c1 unassisted win
2026-12-25T09:01:00Z classic ladder:2 o a1,b2,c3,c1,a3,a2,b3 unassisted loss
";

#[test]
fn stats_lists_the_boards_whose_puzzles_or_lessons_have_been_tried() {
    let home = Home::new();
    home.write_state("puzzles.txt", PUZZLES);
    let stats = home.run("stats --json").json();
    assert_eq!(stats["puzzles"], json!([{"board": "gomoku", "solved": 6, "days_in_a_row": 3}]));
    let of = &stats["lessons"][0]["of"];
    assert_eq!(stats["lessons"], json!([{"board": "classic", "done": 1, "of": of}]));
    assert_eq!(home.run("stats --json --board classic").json()["puzzles"], json!([]));

    let lines = format!(
        "No finished games yet.\n\
         Puzzles on gomoku: 6 solved; daily puzzle streak: 3 days\n\
         Lessons on classic: 1 of {of} done\n"
    );
    assert_eq!(home.run("stats").success(), lines);
}

#[test]
fn stats_for_a_board_ends_in_a_command_that_does_the_next_thing() {
    let home = Home::new();
    home.write_state("record.txt", RECORD);
    let text = home.run("stats --board classic").success();
    assert_contains(&text, "Latest rungs: 1, 2, 1\nRecent games: 1 won, 1 lost, 0 drawn\n");
    assert_contains(&text, "Mistakes: You allowed a fork once in your last 2 games; see lesson");

    let title = text.split('"').nth(1).unwrap();
    let arguments = text.lines().last().unwrap().strip_prefix("Run: tictactoe ").unwrap();
    assert_contains(&home.run(arguments).out, title);
}

#[test]
fn stats_reports_a_damaged_file_of_puzzles_and_leaves_it_alone() {
    let home = Home::new();
    let path = home.write_state("puzzles.txt", "tictactoe puzzles 2\nboard gomoku\nsolved many\n");
    home.run("stats").assert_failed(1, "line 3: solved \"many\"");
    assert!(path.exists());
}
