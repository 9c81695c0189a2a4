//! `tictactoe match`.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{BotFolder, our_engine, without_times};
use crate::{assert_contains, assert_lacks, launch, piped};

/// Returns the review of each game in a record.
fn reviews(record: &str) -> Vec<Value> {
    let review =
        |number| piped(&format!("review --json --think 0 --game {number} -"), record).json();
    (1..=record.lines().count()).map(review).collect()
}

#[test]
fn two_perfect_players_draw_every_level_opening() {
    let mut score = piped("match hard hard --games 10 --json", "").json();
    score.as_object_mut().unwrap().remove("standings").unwrap();
    let expected = json!({
        "games": 10, "wins": 0, "draws": 10, "losses": 0,
        "score": 0.5, "error": 0.0, "forfeits": [0, 0],
    });
    assert_eq!(score, expected);
}

#[test]
fn the_score_is_from_the_first_players_side_and_agrees_with_the_record() {
    let folder = BotFolder::new();
    let players = [&folder.first_move_bot(), "hard"];
    let score = folder.run("match --games 9 --record games.txt --json", &players).json();

    let record = folder.read("games.txt");
    assert_lacks(&record, "bot.sh");
    let games = reviews(&record);
    let is_won_by_hard =
        |game: &&Value| game["names"][game["result"].as_str().unwrap()] == "B hard";
    assert_eq!(games.len(), 9);
    assert_eq!(score["wins"], 0);
    assert_eq!(score["losses"], games.iter().filter(is_won_by_hard).count());
    assert!(score["score"].as_f64().unwrap() < 0.5);
}

#[test]
fn people_are_given_the_error_and_the_elo_difference() {
    let report = piped("match hard random --games 40 --seed 1", "").success();
    assert_contains(&report, "A (hard) against B (random), 40 games:");
    assert_contains(&report, "Elo difference: +");
    assert_contains(&report, "A is stronger");
    let again = piped("match hard random --games 40 --seed 1", "").success();
    assert_eq!(without_times(&again), without_times(&report));
}

#[test]
fn one_game_played_over_and_over_shows_nobody_to_be_stronger() {
    let folder = BotFolder::new();
    folder.write("openings.txt", "a1 c3\n");
    let bot = folder.first_move_bot();
    let report = folder.run("match --games 40 --openings openings.txt", &[&bot, &bot]).success();
    assert_contains(&report, "With only 2 different games");
}

#[test]
fn each_opening_in_a_file_is_played_from_both_sides() {
    let folder = BotFolder::new();
    folder.write("openings.txt", "\u{feff}# two of them\r\nC3, A1\r\n\r\nclassic: b3 b2\r\n");
    let call = "match --games 4 --openings openings.txt --record games.txt";
    folder.run(call, &[&folder.first_move_bot(), "easy"]).success();

    let start_of = |game: &Value| {
        format!(
            "{} {} {}",
            game["moves"][0]["square"], game["moves"][1]["square"], game["names"]["X"]
        )
    };
    let mut starts: Vec<String> = reviews(&folder.read("games.txt")).iter().map(start_of).collect();
    starts.sort();
    let expected = ["b3 b2 A bot", "b3 b2 B easy", "c3 a1 A bot", "c3 a1 B easy"];
    assert_eq!(starts.join("\n").replace('"', ""), expected.join("\n"));
}

#[test]
fn with_no_openings_every_game_starts_from_the_empty_board() {
    let folder = BotFolder::new();
    let bot = folder.bot_that(r#"if [ "$last" = "-1 -1" ]; then echo 2 2; else echo $first; fi"#);
    let call = "match --games 6 --openings none --record games.txt";
    assert_lacks(&folder.run(call, &[&bot, &bot]).success(), "left the set opening");
    assert_eq!(folder.read("games.txt").matches("classic: c3 ").count(), 6);
}

#[test]
fn a_bot_that_leaves_its_opening_is_reported() {
    let folder = BotFolder::new();
    folder.write("openings.txt", "c3\n");
    let bot = folder.bot_that(r#"if [ "$last" = "-1 -1" ]; then echo 1 1; else echo $first; fi"#);
    let report = folder.run("match --games 2 --openings openings.txt", &[&bot, "hard"]).success();
    assert_contains(&report, "In 1 game a bot left the set opening");
}

#[test]
fn openings_that_cannot_be_played_are_refused_before_the_record_is_touched() {
    let folder = BotFolder::new();
    folder.write("games.txt", "kept");
    for (openings, cause) in [
        ("a1\nb2 b2\n", "line 2: move 2, \"b2\": B2 is taken"),
        ("a1 a2 b1 b2 c1\n", "line 1: that game is over"),
        ("gomoku: h8\n", "it is for gomoku, and --board is classic"),
        ("[Event \"book\"]\n\n*\n", "line 1: it holds no moves, only tags"),
        ("a1\n,,\n", "line 2: it holds no moves"),
        ("classic\na1\n", "line 1: it holds no moves; to start from the empty board"),
        ("a1\n---------\nb2\n", "line 2: it holds no moves"),
        ("# nothing\n", "there are none"),
        (&"a1\n".repeat(10_001), "over 10,000"),
    ] {
        folder.write("openings.txt", openings);
        let call = "match easy easy --openings openings.txt --record games.txt";
        folder.run(call, &[]).assert_failed(1, cause);
    }
    let call = "match easy easy --openings games.txt --record ./games.txt";
    folder.run(call, &[]).assert_failed(2, "would overwrite the openings");
    assert_eq!(folder.read("games.txt"), "kept");
}

#[test]
fn a_wrong_player_is_a_wrong_call() {
    for (player, cause) in [
        ("python3 bot.py", "codingame:COMMAND"),
        ("ladder", "ladder:1 to ladder:20"),
        ("codingame:", "needs a command"),
        ("codingame:sh 'bot", "unclosed quote"),
        ("gomocup:sh", "give --board gomoku"),
    ] {
        BotFolder::new().run("match easy", &[player]).assert_failed(2, cause);
    }
}

#[test]
fn a_command_is_run_with_no_shell() {
    let folder = BotFolder::new();
    folder.run("match --games 1 easy", &["codingame:echo 0 0 ; touch made $(touch made) > made"]);
    assert!(!folder.path_of("made").exists());
}

#[test]
fn our_engine_plays_through_our_referee_under_every_rule() {
    let folder = BotFolder::new();
    folder.write("openings.txt", "e5 d4 b2\n");
    for (protocol, boards) in [
        ("gomocup", &["gomoku", "standard", "renju", "caro", "caro-free", "12x9k5"][..]),
        ("codingame", &["ultimate", "ultimate-most", "renju", "7x6k4"]),
    ] {
        for board in boards {
            let engine = our_engine(protocol, &format!("--cpu medium --board {board}"));
            let call = format!("match --board {board} --games 2 --openings openings.txt --json");
            let score = folder.run(&call, &[&engine, "random"]).json();
            assert_eq!(score["games"], 2, "{protocol} {board}");
            assert_eq!(score["forfeits"], json!([0, 0]), "{protocol} {board}");
        }
    }
}

#[test]
fn a_gomocup_bot_may_answer_about_late_and_in_any_words() {
    let folder = BotFolder::new();
    folder.write("openings.txt", "h8 h9\n");
    let script = r#"
        column=0
        while read -r command rest; do
            case $command in
                START*) echo OK ;;
                ABOUT*) sleep 0.01; echo my first bot ;;
                DONE*|TURN*) echo MESSAGE thinking; echo $column,0; column=$((column + 1)) ;;
                END*) exit ;;
            esac
        done"#;
    let call = "match --board gomoku --games 1 --seed 1 --openings openings.txt --json";
    let score = folder.run(call, &[&folder.bot("gomocup", script), "random"]).json();
    assert_eq!(score["wins"], 1);
}

#[test]
fn a_terminal_gets_a_progress_bar_and_ctrl_c_prints_the_score_so_far() {
    let mut terminal = launch("match hard random --games 1000000").spawn();
    terminal.wait_for("of 1000000: A ");
    terminal.wait_until_gone("] 0 of");
    terminal.signal(Signal::INT);
    terminal.wait_for("A (hard) against B (random)");
    assert_eq!(terminal.exit().code(), Some(130));
}

#[test]
fn no_bot_outlives_a_match_that_a_signal_ends() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let folder = BotFolder::new();
        let mut terminal = launch("match --think 600000 easy").arg(folder.hanging_bot()).spawn();
        folder.wait_for_hanging_bot();
        terminal.signal(signal);
        terminal.wait_for("No game was finished");
        terminal.exit();
        folder.assert_nothing_is_left_running();
    }
}
