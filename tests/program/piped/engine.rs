//! `tictactoe engine`, as other programs' referees speak to it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{assert_contains, piped, program, run_to_end};

/// Sends a manager's lines to `engine gomocup`, and returns its answers.
#[track_caller]
fn answers(lines: &str) -> Vec<String> {
    let input = lines.replace("; ", "\r\n") + "\r\n";
    piped("engine gomocup --think 100", input).success().lines().map(str::to_owned).collect()
}

/// Returns a `BOARD` request with our stones and the opponent's.
fn board(ours: &str, theirs: &str) -> String {
    let ours = ours.split(' ').map(|square| format!("{square},1; "));
    let theirs = theirs.split(' ').map(|square| format!("{square},2; "));
    format!("BOARD; {}DONE", ours.chain(theirs).collect::<String>())
}

#[test]
fn it_says_who_it_is_and_stops_at_end() {
    let about = format!("name=\"tictactoe\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert_eq!(answers("about; ; INFO folder c:\\x; start 20; END; ABOUT"), [&about, "OK"]);
}

#[test]
fn a_square_is_a_column_and_then_a_row() {
    let position = board("1,8 2,8 3,8 4,8", "0,8 9,1 11,3 14,9");
    assert_eq!(answers(&format!("START 15; {position}")), ["OK", "5,8"]);
    assert_eq!(answers(&format!("RECTSTART 15,10; {position}")), ["OK", "5,8"]);
}

#[test]
fn it_plays_on_however_many_threads_it_is_told_to_use() {
    let position = board("7,7", "8,8");
    for threads in ["0", "2", "99999999999"] {
        let lines = format!("START 15; INFO thread_num {threads}; INFO max_memory 20000000");
        let answer = answers(&format!("{lines}; {position}")).remove(1);
        let (column, row) = answer.split_once(',').unwrap();
        assert!([column, row].iter().all(|line| line.parse::<u8>().unwrap() < 15), "{answer}");
    }
}

#[test]
fn the_rule_decides_whether_six_in_a_row_wins() {
    // 5,8 makes six for us, and the opponent threatens five at 4,0.
    let position = board("1,8 2,8 3,8 4,8 6,8 14,0", "0,8 0,0 1,0 2,0 3,0 14,14");
    for (rule, answer) in [(0, "5,8"), (1, "4,0"), (4, "4,0"), (8, "5,8"), (9, "4,0")] {
        let lines = format!("START 15; INFO rule {rule}; {position}");
        assert_eq!(answers(&lines), ["OK", answer], "rule {rule}");
    }
}

#[test]
fn a_turn_can_be_taken_back_and_a_game_restarted() {
    // The opponent's four is blocked, and after that is taken back, it is blocked again.
    let position = board("0,0 14,0 0,14", "1,0 2,0 3,0 4,0");
    let lines = format!(
        "START 15; {position}; TAKEBACK 5,0; TAKEBACK 4,0; TURN 4,0; RESTART; TAKEBACK 0,0"
    );
    assert_eq!(answers(&lines), ["OK", "5,0", "OK", "OK", "5,0", "OK", "ERROR 0,0 is empty"]);
}

#[test]
fn in_swap2_it_places_three_stones_and_takes_the_side_that_is_ahead() {
    let start = "START 15; INFO timeout_turn 2000; SWAP2BOARD";
    let answer = |stones: &str| answers(&format!("{start}; {stones}DONE")).remove(1);
    let squares_in = |answer: String| answer.split(' ').filter(|word| word.contains(',')).count();
    assert_eq!(squares_in(answer("")), 3);
    // X has an open three, or else stands in the corners.
    assert_eq!(answer("7,7; 0,0; 8,7; 14,0; 6,7; "), "SWAP");
    assert_eq!(squares_in(answer("0,0; 7,7; 14,0; 8,8; 0,14; ")), 1);
    assert_eq!(squares_in(answer("0,0; 7,7; 14,14; ")), 1);
    assert_eq!(answer("7,7; "), "ERROR a Swap2 opening has 0, 3 or 5 stones, and not 1");
}

#[test]
fn wrong_commands_are_answered_with_their_cause_and_change_nothing() {
    for (line, answer) in [
        ("START 21", "ERROR a side of the board must be 5 to 20"),
        ("TURN 15,0", "ERROR 15,0 is off the board"),
        ("TURN 7", "ERROR \"7\" is not a square, such as 7,7"),
        ("BOARD; 1,1,1; 1,1,2; DONE", "ERROR 1,1 is taken"),
        ("BOARD; 1,1,1; DONE", "ERROR it cannot be my turn with 1 of my stones and 0 others"),
        ("BOARD; 1,1,3; DONE", "ERROR \"1,1,3\" does not end in 1 or 2"),
        ("DANCE \x1b[2J", "UNKNOWN \"DANCE\" is not a command that I know"),
    ] {
        let lines = format!("START 15; {line}; TAKEBACK 1,1; TURN 7,7; TAKEBACK 7,7");
        let answers = answers(&lines);
        assert_eq!(answers[1], answer);
        assert_eq!([&answers[2], &answers[4]], ["ERROR 1,1 is empty", "OK"], "{line}");
    }
    assert_eq!(answers("BEGIN"), ["ERROR START has to come first"]);
}

#[test]
fn the_least_time_and_memory_still_give_a_move() {
    let position = board("0,0 14,0 0,14", "1,0 2,0 3,0 4,0");
    for info in ["timeout_turn 0", "time_left -20", "timeout_match 1", "max_memory 12582912"] {
        assert_eq!(answers(&format!("START 15; INFO {info}; {position}")), ["OK", "5,0"], "{info}");
    }
}

#[test]
fn a_rule_or_a_limit_that_it_cannot_honour_is_refused_whenever_a_move_is_asked_for() {
    let position = board("0,0 14,0 0,14", "1,0 2,0 3,0 4,0");
    let requests = format!("BEGIN; TURN 7,7; {position}; SWAP2BOARD; DONE");
    for (info, cause) in [
        ("rule 2", "rule 2 asks for the continuous game, which I do not play"),
        ("rule 3", "rule 3 asks for the continuous game, which I do not play"),
        ("rule 12", "rule \"12\" is not one that I play: 0, 1, 4, 8, 9"),
        ("rule 16", "rule \"16\" is not one that I play: 0, 1, 4, 8, 9"),
        ("rule -1", "rule \"-1\" is not one that I play: 0, 1, 4, 8, 9"),
        ("rule renju", "rule \"renju\" is not one that I play: 0, 1, 4, 8, 9"),
        ("max_memory 12582911", "max_memory is 12582911, and I need 12582912 bytes"),
    ] {
        let error = format!("ERROR {cause}");
        for start in [format!("START 15; INFO {info}"), format!("INFO {info}; START 15")] {
            let lines = format!("{start}; {requests}; INFO rule 0; INFO max_memory 0; {position}");
            assert_eq!(answers(&lines), ["OK", &error, &error, &error, &error, "5,0"], "{start}");
        }
    }
    assert_eq!(
        answers("RECTSTART 15,10; INFO rule 4; BEGIN"),
        ["OK", "ERROR only freestyle is played on a board that is not square"]
    );
}

#[test]
fn with_only_a_forbidden_point_left_it_plays_there_and_does_not_keep_the_manager_waiting() {
    // The one empty point gives X six in a row.
    let rows = ["XXX.XXO", "OOXXOOX", "XXOOXXO", "OOXXOOX", "XXOOXXO", "OOXXOOX", "OXOOXOO"];
    let stones_of = |mark: char| {
        let mut stones = Vec::new();
        for (row, marks) in rows.iter().enumerate() {
            stones.extend(marks.match_indices(mark).map(|(column, _)| format!("{column},{row}")));
        }
        stones.join(" ")
    };
    let position = board(&stones_of('X'), &stones_of('O'));
    let lines = format!("START 7; INFO rule 4; {position}; TAKEBACK 3,0; TAKEBACK 6,6; TURN 6,6");
    assert_eq!(answers(&lines), ["OK", "3,0", "OK", "OK", "3,0"]);
}

#[test]
fn a_game_that_has_been_won_gets_no_move() {
    let position = board("0,2 2,2 4,2 6,2", "0,0 1,0 2,0 3,0 4,0");
    let lines = format!("START 15; INFO rule 4; {position}");
    assert_eq!(answers(&lines), ["OK", "ERROR the game is over"]);
}

#[test]
fn the_game_clock_limits_a_move_that_could_otherwise_outlast_the_test() {
    let lines = "START 15; INFO timeout_turn 86400000; INFO time_left 1000; TURN 3,9";
    assert_eq!(answers(lines).len(), 2);
}

#[test]
fn under_a_pbrain_name_the_program_is_the_gomocup_engine() {
    // The folder is on the program's file system, since a hard link cannot cross to another.
    let folder = TempDir::new_in(fs::canonicalize(program()).unwrap().parent().unwrap()).unwrap();
    let brain = folder.path().join(format!("pbrain-tictactoe{EXE_SUFFIX}"));
    fs::hard_link(program(), &brain).unwrap();

    let mut command = Command::new(brain);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    assert_eq!(run_to_end(command, "START 15\r\nEND\r\n").success(), "OK\n");
}

#[test]
fn in_codingames_protocol_a_square_is_a_row_and_then_a_column() {
    // The only move on offer is played, and then X's row is blocked at C1.
    let turns = "0 0\n1\n2 1\n0 1\n6\n2 2\n0 2\n1 0\n1 1\n1 2\n2 0\n";
    for call in ["engine codingame --board classic", "--cpu hard engine CodinGame --board classic"]
    {
        assert_eq!(piped(call, turns).success(), "2 1\n0 2\n");
    }
}

#[test]
fn codingames_board_is_ultimate_unless_another_is_given() {
    let centre: String = (3..6)
        .flat_map(|row| (3..6).map(move |column| (row, column)))
        .filter(|&square| square != (4, 4))
        .map(|(row, column)| format!("{row} {column}\n"))
        .collect();
    let answer = piped("engine codingame --cpu easy", format!("4 4\n8\n{centre}")).success();
    assert_contains(&centre, &answer);
    assert_eq!(answer.lines().count(), 1);
}

#[test]
fn codingame_input_that_makes_no_sense_ends_the_run_with_its_cause() {
    for (input, cause) in [
        ("-1 -1\n2\n0 0\n0 1\n", "if the referee does not play ultimate-most, give --board"),
        ("b2\n", "line 1 of the input: \"b2\" is not a row and a column"),
        ("-1 -1\nmany\n", "line 2 of the input: \"many\" is not a number of moves"),
        ("-1 -1\n81\n0 0\n", "ends in the middle of a turn"),
    ] {
        piped("engine codingame", input).assert_failed(1, cause);
    }
}
