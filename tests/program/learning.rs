//! Past games, reviews and puzzles on the full screen.

use std::fs;

use rustix::process::Signal;

use crate::examples::{DRAW, X_WINS};
use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{END, ENTER, ESC, HOME, NEXT_MISTAKE, QUIT, SHARE, STEP_BACK, TIP};
use crate::{AMPLE_TIME, assert_contains, assert_lacks, launch, launch_script, menu};

/// Plays a win and then a draw, and returns to the menu.
fn after_two_games(home: &Home) -> Terminal {
    let mut terminal = home.play(&format!("--two-player {AMPLE_TIME}"));
    terminal.place(X_WINS).choose_after_game("Play again", "turn");
    terminal.place(DRAW).wait_for("It's a draw!");
    terminal.send(QUIT).wait_for("Start: you vs CPU");
    terminal
}

#[test]
fn past_games_opens_a_review_at_the_move_that_lost() {
    let home = Home::new();
    let mut terminal = after_two_games(&home);
    terminal.choose("Learn").choose("Past games").wait_for("Past games: 1 of 2");
    terminal.send(END).wait_for("Past games: 2 of 2");
    terminal.send(ENTER).wait_for("O played A2 here").send(TIP).wait_for("B2 was better");
}

#[test]
fn the_games_command_prints_the_newest_game_first() {
    let home = Home::new();
    after_two_games(&home);

    let lines = home.run("games").success();
    assert_eq!(lines, "classic: b2 a1 c1 a3 a2 c2 b1 b3 c3\nclassic: a1 a2 b1 b2 c1\n");
    let json = home.run("games --json").success();
    assert!(json.starts_with(r#"{"board":"classic","result":"draw","moves":["b2","#), "{json}");
}

/// Opens the review of a game that O lost with its first move, and waits until that is found.
fn review_of_a_loss() -> Terminal {
    let mut terminal = launch(&format!("review {AMPLE_TIME} {}", X_WINS.join(" "))).spawn_game();
    terminal.wait_for("O played A2 here").wait_for("O's losing move was move 2");
    terminal
}

#[test]
fn home_and_end_go_to_the_ends_of_a_review() {
    let end_on_the_linux_console = "\x1b[4~";
    let mut terminal = review_of_a_loss();
    terminal.send(HOME).wait_for("Move 1, X");
    terminal.send(end_on_the_linux_console).wait_for("X wins");
}

#[test]
fn the_next_mistake_is_sought_around_the_end_of_the_game() {
    let mut terminal = review_of_a_loss();
    terminal.send(END).wait_for("X wins");
    terminal.send(NEXT_MISTAKE).wait_for("O played A2 here");
}

#[test]
fn the_wheel_steps_through_a_review() {
    let [wheel_up, wheel_down] = ["\x1b[<64;5;5M", "\x1b[<65;5;5M"];
    let mut terminal = review_of_a_loss();
    terminal.send(wheel_up).wait_for("Move 1, X");
    terminal.send(wheel_down).wait_for("O played A2 here");
}

#[test]
fn the_board_comes_back_after_a_kill_and_its_file_is_never_written() {
    let home = Home::new();
    let file = home.path().join("game.sgf");
    let record = "(;SZ[3];B[bb]C[The centre.];W[aa])";
    fs::write(&file, record).unwrap();

    let mut terminal = home.play(&format!("review {AMPLE_TIME} {}", file.display()));
    terminal.wait_for("2>A1").send(STEP_BACK).place(&["c1", "a3"]).send(STEP_BACK).wait_for("2>C1");
    terminal.signal(Signal::KILL).exit();

    let mut terminal = home.play("review");
    terminal.wait_for("2>C1").wait_for("3 A3").send(STEP_BACK).wait_for("The centre.");
    assert_eq!(fs::read_to_string(&file).unwrap(), record);
}

#[test]
fn with_nothing_to_review_the_board_opens_empty() {
    launch("review --board renju").spawn_game().wait_for("Renju  Analysis").wait_for("depth");
}

#[test]
fn sharing_copies_the_game_and_frees_the_mouse_to_select_it() {
    let mut terminal = review_of_a_loss();
    terminal.send(SHARE).wait_for("classic: a1 a2 b1 b2 c1");
    assert!(!terminal.captures_mouse());

    let copy_to_clipboard = "\x1b]52;c;";
    let line_in_base64 = "Y2xhc3NpYzogYTEgYTIgYjEgYjIgYzE=";
    terminal.send(ESC).wait_for("O played A2 here");
    assert_contains(&terminal.received(), &format!("{copy_to_clipboard}{line_in_base64}"));
}

#[test]
fn a_game_pasted_into_the_menu_is_reviewed() {
    menu().paste("h8_i9\r").wait_for("Gomoku  Review").wait_for("2>I9");
}

#[test]
fn a_pasted_game_with_an_illegal_move_is_refused() {
    menu().paste("1. h8 h8").wait_for("H8 is taken");
}

#[test]
fn a_review_of_a_piped_game_takes_its_keys_from_the_terminal() {
    let mut terminal = launch_script(r#"echo e5 d4 | "$GAME" review -"#).spawn_game();
    terminal.wait_for("Ultimate").wait_for("Review");
    terminal.send(HOME).wait_for("Move 1, X");
    terminal.send(QUIT).wait_for("Start: you vs CPU");
    assert!(terminal.send(QUIT).exit().success());
}

/// Starts `puzzle` with so much time that the machine's speed cannot change which puzzle is found.
fn start_puzzles(home: &Home) -> Terminal {
    home.play(&format!("puzzle {AMPLE_TIME}"))
}

/// Solves a classic puzzle by trying each square in turn, and asks for the next puzzle.
fn solve_by_trial(terminal: &mut Terminal) {
    terminal.wait_for("to play and win in 2");
    for square in ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"].repeat(2) {
        terminal.place(&[square]).catch_up().wait_until_gone("Checking").catch_up();
        if terminal.shows("Solved!") {
            break;
        }
        if terminal.shows("Try again") {
            terminal.send(ENTER);
        }
    }
    terminal.wait_for("Solved!").send(ENTER).catch_up();
}

#[test]
fn two_solved_puzzles_make_the_next_longer_in_this_run_and_the_next() {
    let home = Home::new();
    let mut terminal = start_puzzles(&home);
    solve_by_trial(&mut terminal);
    solve_by_trial(&mut terminal);
    terminal.wait_for("to play and win in 3");
    start_puzzles(&home).wait_for("to play and win in 3");
}

#[test]
fn a_solved_puzzle_is_not_a_past_game() {
    let home = Home::new();
    solve_by_trial(&mut start_puzzles(&home));
    assert_eq!(home.run("games").success(), "");
}

#[test]
fn a_puzzle_that_is_answered_with_tips_is_not_solved() {
    let home = Home::new();
    let mut terminal = start_puzzles(&home);
    terminal.wait_for("to play and win in 2");
    terminal.send(TIP).wait_for("Hint: ").send(TIP).wait_for("Tip: ");
    terminal.send(ENTER).wait_for("Now win in 1");
    terminal.send(TIP).send(TIP).wait_for("Tip: ").send(ENTER).wait_for("does not count");
    assert!(!home.state_folder().join("puzzles.txt").exists());
}

#[test]
fn past_games_are_listed_in_local_time() {
    let home = Home::new();
    let game = "2026-12-25T20:00:00Z classic random x a1,a2,b1,b2,c1 unassisted win";
    home.write_state("record.txt", &format!("tictactoe record 1\n{game}\n"));
    let mut terminal = launch("").home(home.path()).env("TZ", "JST-9").spawn_game();
    terminal.choose("Learn").choose("Past games").wait_for("2026-12-26 05:00");
}

#[test]
fn the_first_game_on_a_new_board_offers_its_lessons_once() {
    let home = Home::new();
    home.play("--board ultimate --cpu easy").wait_for("New to Ultimate?");
    for call in ["--board ultimate --cpu easy", "--board classic --cpu easy"] {
        assert_lacks(&home.play(call).wait_for("Your turn").catch_up().text(), "New to");
    }
    let mut plain = launch("--plain --board renju").home(home.path()).spawn();
    plain.wait_for("Try: tictactoe puzzle --lesson --board renju");
}
