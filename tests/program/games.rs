//! Whole games at a terminal, from launch to exit. These tests are also run against installed
//! copies of the program.

use crate::examples::{DRAW, O_WINS, X_WINS};
use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{BACKSPACE, ENTER, ESC, LEFT, PAUSE, QUIT, RIGHT, SPACE, TIP, UNDO, UP};
use crate::{AMPLE_TIME, launch, menu, two_players};

/// Leaves by way of the menu, and checks that the program exits cleanly.
#[track_caller]
fn leave(terminal: &mut Terminal) {
    terminal.send(ESC).wait_for("Start: you vs CPU").send(QUIT);
    assert!(terminal.exit().success());
    terminal.assert_restored();
}

/// Plays the coach's tip at every turn, until the game is over.
fn follow_the_tips(terminal: &mut Terminal) {
    loop {
        terminal.wait_until("turn or result", |terminal| {
            terminal.shows("Your turn") || terminal.shows("Play again")
        });
        if terminal.shows("Play again") {
            return;
        }
        terminal.send(TIP).wait_for("Tip: ");
        terminal.send(ENTER).wait_until_gone("Tip: ");
    }
}

#[test]
fn the_score_runs_on_through_a_win_a_loss_and_a_draw() {
    let mut terminal = menu();
    terminal.choose("Start: two players");
    for (moves, result, wins, draws) in [
        (X_WINS, "Player 1 (X) wins!", [1, 0], "Draws: 0"),
        (O_WINS, "Player 2 (O) wins!", [1, 1], "Draws: 0"),
        (DRAW, "It's a draw!", [1, 1], "Draws: 1"),
    ] {
        terminal.wait_for("Player 1's turn (X)").place(moves);
        terminal.wait_for(result).wait_for(draws);
        terminal.wait_for_wins("Player 1", wins[0]).wait_for_wins("Player 2", wins[1]);
        terminal.choose_after_game("Play again", "B2: empty");
    }
    leave(&mut terminal);
}

#[test]
fn one_enter_starts_a_game_against_the_cpu() {
    let mut terminal = launch(&format!("--seed 1 {AMPLE_TIME}")).spawn_game();
    terminal.send(ENTER);
    follow_the_tips(&mut terminal);
    terminal.wait_for("You win!");
    leave(&mut terminal);
}

#[test]
fn best_play_draws_with_hard_and_the_review_finds_no_mistake() {
    let mut terminal = launch(&format!("--cpu hard --play-as o {AMPLE_TIME}")).spawn_game();
    follow_the_tips(&mut terminal);
    terminal.wait_for("It's a draw!");
    terminal.choose_after_game("Review", "Best lines").wait_for("No mistakes in this game");
    terminal.send(QUIT).wait_for("Play again");
    leave(&mut terminal);
}

/// Starts a game in which the CPU is thinking about a move that it will not finish.
fn with_the_cpu_thinking() -> Terminal {
    let mut terminal = launch(&format!("--cpu hard --board gomoku {AMPLE_TIME}")).spawn_game();
    terminal.place(&["h8"]).wait_for("CPU is thinking");
    terminal
}

#[test]
fn the_cursor_moves_while_the_cpu_thinks() {
    with_the_cpu_thinking().send(RIGHT).wait_for("I8: empty");
}

#[test]
fn undo_stops_the_cpu_and_leaves_the_coach_free_to_think() {
    let mut terminal = with_the_cpu_thinking();
    terminal.send(UNDO).wait_for("Your turn");
    terminal.send(ESC).set("Board", "Classic").choose("Start: you vs CPU");
    terminal.send(TIP).wait_for("Tip: B2");
}

#[test]
fn a_game_is_won_on_each_other_board() {
    let ultimate = "e5 e6 d8 b6 f8 h5 f6 g8 c5 g4 a3 c8 i6 h8 d4 \
                    c2 h6 e7 f3 g7 c3 i7 i3 i9 e8 b4 d1 b2 e2";
    for (board, moves, result) in [
        ("misere", "a1 a2 b1 b2 c1", "Player 2 (O) wins!"),
        ("4x4", "a1 a2 b1 b2 c1 c2 d1", "Player 1 (X) wins!"),
        ("7x6k4", "a1 g6 a2 f5 b1 e4 b2 d3", "Player 2 (O) wins!"),
        ("gomoku", "k11 a1 l12 a2 m13 a3 n14 a4 o15", "Player 1 (X) wins!"),
        ("ultimate", ultimate, "Player 1 (X) wins!"),
    ] {
        let squares: Vec<_> = moves.split_whitespace().collect();
        let mut terminal = launch(&format!("--two-player --board {board}")).spawn_game();
        terminal.place(&squares).wait_for(result);
        leave(&mut terminal);
    }
}

#[test]
fn restart_empties_the_board() {
    let mut terminal = two_players();
    terminal.place(&["b2"]).wait_for("B2: X");
    terminal.send(PAUSE).choose("Restart").wait_for("B2: empty");
}

#[test]
fn a_custom_size_is_typed_in_the_menu() {
    let mut terminal = menu();
    terminal.select("Board").send(LEFT).wait_for("< Custom >").wait_for("Type a size");
    terminal.type_line("7x6k9").wait_for("No such board");
    terminal.send(BACKSPACE).send("4").wait_for("Size: 7x6k4");
    terminal.send(ENTER).wait_for("< 7x6k4 >");
    terminal.choose("Start: you vs CPU").wait_for("Tic Tac Toe  7x6k4");
}

#[test]
fn space_goes_down_the_menu_and_up_wraps_around() {
    let mut terminal = menu();
    terminal.send(SPACE).wait_for("> Start: two players");
    terminal.send(UP).send(UP).wait_for("> Exit");
}

#[test]
fn autoplay_plays_on_whatever_is_pressed_and_leaves_no_trace() {
    let home = Home::new();
    let mut terminal = home.play(&format!("--autoplay hard --cpu hard {AMPLE_TIME}"));
    let place_at_b2 = "5";
    terminal.wait_for("CPU 2, Hard").send(place_at_b2).send(UNDO).send(TIP).send(SPACE);
    terminal.wait_for("It's a draw!").wait_for("Draws: 1");
    terminal.send(ESC).wait_for("> Start: you vs CPU");
    assert!(home.is_empty());
}

#[test]
fn autoplay_is_paused_and_resumed() {
    // This game cannot end before the pause, however late the key comes.
    let arguments = format!("--autoplay hard --cpu hard --board gomoku {AMPLE_TIME}");
    let mut terminal = launch(&arguments).spawn_game();
    terminal.send(PAUSE).wait_for("Paused");
    terminal.send(PAUSE).wait_for("is thinking");
}

#[test]
fn a_dumb_terminal_gets_the_plain_transcript() {
    let mut terminal = launch("--seed 1").env("TERM", "dumb").spawn();
    terminal.wait_for("Column (A-C): ").type_line("2");
    terminal.wait_for("A to C.\nColumn (A-C): ").type_line("b");
    terminal.wait_for("Row (1-3): ").type_line("4");
    terminal.wait_for("1 to 3.\nRow (1-3): ").type_line("2");
    terminal.wait_for("CPU plays").type_line("quit");
    assert!(terminal.exit().success());

    let transcript = terminal.received().replace('\r', "");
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
fn a_screen_reader_at_a_terminal_is_offered_another_game() {
    let mut terminal = launch("--screen-reader --two-player").size(80, 60).spawn();
    terminal.type_lines(X_WINS).wait_for("Another game? (y/n): ");
    terminal.type_line("y").wait_for("y\nThe board is empty.");
    terminal.type_lines(X_WINS).type_line("n");
    assert!(terminal.exit().success());
}
