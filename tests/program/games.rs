//! Whole games on the full screen, from launch to exit.

use crate::launch;
use crate::pty::Terminal;

fn leave(terminal: &mut Terminal) {
    terminal.send("\x1b").wait_for("Start: you vs CPU").send("q");
    assert!(terminal.exit().success());
    terminal.assert_restored();
}

#[test]
fn two_players_win_lose_and_draw_and_the_score_runs_on() {
    let mut terminal = launch("").spawn();
    terminal.wait_for("> Start: you vs CPU").send(" \r");
    for (keys, result, score) in [
        ("wa\rs\rwd\rs\rwd\r", "Player 1 (X) wins!", "Player 1: 1   Player 2: 0   Draws: 0"),
        ("142596", "Player 2 (O) wins!", "Player 1: 1   Player 2: 1   Draws: 0"),
        ("513746289", "It's a draw!", "Player 1: 1   Player 2: 1   Draws: 1"),
    ] {
        terminal.wait_for("Player 1's turn (X)").send(keys).wait_for(result).wait_for(score);
        terminal.press_until("\r", "B2: empty");
    }
    leave(&mut terminal);
}

/// Plays the coach's tip at every turn.
fn follow_the_tips(terminal: &mut Terminal) {
    let is_waiting = |terminal: &mut Terminal| {
        ["Your turn", "Play again"].iter().any(|text| terminal.text().contains(text))
    };
    while !terminal.wait_until("turn", is_waiting).text().contains("Play again") {
        terminal.send("t").wait_for("Tip: ").send("\r");
        terminal.wait_until("move", |terminal| !terminal.text().contains("Tip: "));
    }
}

#[test]
fn one_enter_starts_a_game_against_the_cpu() {
    let mut terminal = launch("--seed 1").spawn();
    terminal.wait_for("Start: you vs CPU").send("\r");
    follow_the_tips(&mut terminal);
    leave(terminal.wait_for("You win!"));
}

#[test]
fn best_play_draws_with_hard_and_the_review_finds_no_mistake() {
    let mut terminal = launch("--cpu hard --play-as o").spawn();
    follow_the_tips(&mut terminal);
    terminal.wait_for("It's a draw!").send("s").press_until("\r", "Review");
    terminal.press_until("\r", "better line").wait_for("No mistakes in this game").send("q");
    leave(&mut terminal);
}

#[test]
fn the_cursor_moves_and_undo_works_while_the_cpu_thinks() {
    let mut terminal = launch("--cpu hard --board gomoku --think 600000").spawn();
    terminal
        .wait_for("Your turn")
        .send("\r")
        .wait_for("CPU is thinking")
        .send("d")
        .wait_for("I8: empty");
    terminal.send("u").wait_for("Your turn").send("\x1b").wait_for("Start: you vs CPU");
    terminal.send("wwwwwdd").wait_for("< Classic >").send("sssssss\rt").wait_for("Tip: B2");
}

fn typed(squares: &str) -> String {
    squares.split_whitespace().map(|square| format!("/{square}\r")).collect()
}

#[test]
fn a_game_on_each_other_board() {
    for (board, moves, result) in [
        ("misere", "a1 a2 b1 b2 c1", "Player 2 (O) wins!"),
        ("4x4", "a1 a2 b1 b2 c1 c2 d1", "Player 1 (X) wins!"),
        ("7x6k4", "a1 g6 a2 f5 b1 e4 b2 d3", "Player 2 (O) wins!"),
        ("gomoku", "k11 a1 l12 a2 m13 a3 n14 a4 o15", "Player 1 (X) wins!"),
        (
            "ultimate",
            "e5 e6 d8 b6 f8 h5 f6 g8 c5 g4 a3 c8 i6 h8 d4 \
             c2 h6 e7 f3 g7 c3 i7 i3 i9 e8 b4 d1 b2 e2",
            "Player 1 (X) wins!",
        ),
    ] {
        let mut terminal = launch(&format!("--two-player --board {board}")).spawn();
        leave(terminal.wait_for("Esc menu").send(&typed(moves)).wait_for(result));
    }
}

#[test]
fn a_dumb_terminal_gets_the_plain_transcript() {
    let mut terminal = launch("--seed 1").env("TERM", "dumb").spawn();
    for (prompt, typed) in [
        ("Column (A-C): ", "2"),
        ("A to C.\nColumn", "b"),
        ("Row (1-3): ", "4"),
        ("1 to 3.\nRow", "2"),
    ] {
        terminal.wait_for(prompt).send(&format!("{typed}\r"));
    }
    terminal.wait_for("CPU plays").send("quit\r");
    assert!(terminal.exit().success());
    let transcript = String::from_utf8(terminal.output.clone()).unwrap().replace('\r', "");
    let expected = r#"    A   B   C
  +---+---+---+
1 |   |   |   |
  +---+---+---+
2 |   |   |   |
  +---+---+---+
3 |   |   |   |
  +---+---+---+
Your turn (X)
Column (A-C): 2
"2" is not a column: type a letter from A to C.
Column (A-C): b
Row (1-3): 4
Row 4 is off the board: type a number from 1 to 3.
Row (1-3): 2
CPU plays "#;
    assert!(transcript.starts_with(expected), "{transcript}");
}

#[test]
fn autoplay_can_be_paused_and_leaves_no_trace() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = launch("--autoplay hard --cpu hard").home(home.path()).spawn();
    terminal.wait_for("Hard vs Hard").wait_for("Last move: X").send("5ut e").wait_for("Paused");
    terminal.send("e").wait_for("It's a draw!").wait_for("CPU 1: 0   CPU 2: 0   Draws: 1");
    terminal.send("\x1b").wait_for("> Start: you vs CPU");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_screen_reader_at_a_terminal_is_offered_another_game() {
    let mut terminal = launch("--screen-reader --two-player").size(80, 60).spawn();
    terminal.send("a1\ra2\rb1\rb2\rc1\r").wait_for("Another game? (y/n): ").send("y\r");
    terminal.wait_for("y\nThe board is empty.").send("a1\ra2\rb1\rb2\rc1\rn\r");
    assert!(terminal.exit().success());
}

#[test]
fn a_custom_size_is_chosen_in_the_menu() {
    let mut terminal = launch("").spawn();
    terminal.wait_for("Q quit").send("wwwwwa").wait_for("< Custom >").wait_for("Type a size");
    terminal.send("7x6k9\r").wait_for("No such board").send("\x7f4").wait_for("Size: 7x6k4");
    terminal.send("\r").wait_for("< 7x6k4 >").send("sssss\r").wait_for("Tic Tac Toe - 7x6k4");
}
