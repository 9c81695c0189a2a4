//! Reviews, past games and puzzles.

use serde_json::{Value, json};

use crate::piped;

fn json(arguments: &str, input: &str) -> Value {
    let result = piped(arguments, input);
    assert_eq!((result.status, result.err.as_str()), (Some(0), ""), "{arguments}");
    serde_json::from_str(&result.out).unwrap()
}

#[test]
fn review_gives_chances_and_verdicts_as_json_and_only_reads_with_no_time() {
    let moves = json!([
        {"square": "a1", "chance": 0.5, "verdict": null, "better": null},
        {"square": "a2", "chance": 1, "verdict": "blunder", "better": "b2"},
    ]);
    assert_eq!(
        json("review --json --think 600000 a1 a2", ""),
        json!({"board": "classic", "result": null, "moves": moves})
    );
    let read = json("review --json --think 0 -", "(;SZ[20];B[tt])");
    let only_move = json!({"square": "t20", "chance": null, "verdict": null, "better": null});
    assert_eq!(read, json!({"board": "20x20k5", "result": null, "moves": [only_move]}));
    assert_eq!(json("analyze --json --think 0 h8h7", "")["board"], "gomoku");
}

#[test]
fn a_game_that_cannot_be_read_is_one_line_and_a_status() {
    for (arguments, input, status, cause) in [
        ("review b2 b2", "", 2, "move 2, \"b2\": B2 is taken"),
        ("review missing.sgf", "", 1, "cannot review missing.sgf: "),
        ("review -", "a1 \x1b[2J]", 1, "\\u{1b}"),
        ("puzzle --json --board 3x4k4", "", 1, "no puzzle was found on 3x4k4"),
    ] {
        let result = piped(arguments, input);
        assert_eq!((result.status, result.err.lines().count()), (Some(status), 1), "{arguments}");
        assert!(result.err.contains(cause) && result.out.is_empty(), "{}", result.err);
    }
}

#[test]
fn plain_mode_reviews_at_its_prompt_and_as_a_command() {
    for (arguments, input) in
        [("--two-player", "a1\na2\nreview\nquit\n"), ("review --plain a1 a2", "")]
    {
        let out = piped(&format!("{arguments} --think 600000"), input).out;
        for line in [
            "2. O at A2 threw away the draw\n",
            "B2 was better",
            "The line: B2 ",
            "classic: a1 a2\n",
        ] {
            assert!(out.contains(line), "{line} in {out}");
        }
    }
}

#[test]
fn plain_mode_explains_a_term_once_and_says_where_a_game_was_lost() {
    let out = piped("--two-player --think 600000", "a1\nb2\nc3\nhint\nhint\nquit\n").out;
    assert_eq!(out.matches("it stops a fork\n").count(), 2, "{out}");
    assert_eq!(out.matches("\nFork: a move that makes two threats at once\n").count(), 1, "{out}");

    let out = piped("review --plain --think 600000 a1 a2 b1 b2 c1", "").out;
    assert!(out.contains("\nO could not save the game after move 2, A2\n"), "{out}");
}

#[test]
fn a_plain_puzzle_refutes_wrong_moves_until_it_is_solved() {
    let puzzle = json("puzzle --json --seed 4", "");
    assert_eq!((&puzzle["wins_in"], &puzzle), (&json!(3), &json("puzzle --json --seed 4", "")));
    let out = piped("puzzle --seed 4", "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n".repeat(3)).out;
    for words in ["to play and win in 3", " answers ", "Right. ", "win in 1", "Solved!"] {
        assert!(out.contains(words), "{words} in {out}");
    }
}

#[cfg(unix)]
mod on_screen {
    use crate::pty::Launch;
    use crate::{launch, piped_in, program};

    #[test]
    fn a_finished_game_is_listed_reviewed_shared_and_printed() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = launch("--two-player --think 600000").home(home.path()).spawn();
        terminal.wait_for("Esc menu").send("14253").wait_for("wins!").press_until("\r", "turn");
        terminal.send("513746289").wait_for("draw!").send("qwww\r").wait_for("Past games: 1 of 2");
        terminal.send("\x1b[F\r").wait_for("Move 1, O at A2").wait_for("threw away the draw");
        terminal.send("\x1b[H").wait_for("Move 1, X").send("\x1b[4~").wait_for("Move 3, X");
        terminal.send("n").wait_for("Move 1, O").send("bd").wait_for("Better line: 2 of 8");
        terminal.send("bc").wait_for("classic: a1 a2 b1 b2 c1").wait_for("Esc back");
        let copied = "\x1b]52;c;Y2xhc3NpYzogYTEgYTIgYjEgYjIgYzE=";
        assert!(
            String::from_utf8_lossy(&terminal.output).contains(copied)
                && !terminal.captures_mouse()
        );

        let printed = piped_in(home.path(), "games", "").out;
        assert_eq!(printed, "classic: b2 a1 c1 a3 a2 c2 b1 b3 c3\nclassic: a1 a2 b1 b2 c1\n");
        let lines = piped_in(home.path(), "games --json", "").out;
        assert!(lines.starts_with(r#"{"board":"classic","result":"draw","moves":["b2","#));
    }

    #[test]
    fn a_paste_and_a_pipe_each_open_a_review() {
        let mut terminal = launch("").spawn();
        terminal.wait_for("Q quit").send("\x1b[200~1. h8 h8\x1b[201~").wait_for("H8 is taken");
        terminal.send("\x1b[200~h8_i9\r\x1b[201~").wait_for("Gomoku").wait_for("even");

        let script = format!("echo e5 d4 | '{}' review -", program());
        let mut terminal = Launch::new("sh").arg("-c").arg(script).spawn();
        terminal.wait_for("Ultimate").wait_for("even").send("\x1b[H").wait_for("Move 1, X");
        assert!(terminal.send("qq").exit().success());
    }

    #[test]
    fn a_puzzle_is_solved_with_tips_and_the_next_run_is_harder() {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = launch("puzzle").home(home.path()).spawn();
        for _ in 0..2 {
            terminal.wait_for("to play and win in 2").send("t").wait_for("two threats").send("\r");
            terminal.wait_for("Now win in 1").send("t").wait_for("it wins").send("\r");
            terminal.wait_for("Solved!").send("\r");
        }
        terminal.wait_for("win in 3");
        launch("puzzle").home(home.path()).spawn().wait_for("to play and win in 3");
        assert_eq!(piped_in(home.path(), "games", "").out, "");
    }
}
