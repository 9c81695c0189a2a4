//! A bot in a seat, on the full screen and in plain mode.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use serde_json::json;

use super::protocols::gomocup_bot;
use super::{BotFolder, eventually, our_engine};
use crate::pty::Terminal;
use crate::pty::keys::{CTRL_C, ENTER, PAUSE, QUIT};
use crate::{AMPLE_TIME, Piped, assert_contains, assert_lacks, launch, run_to_end};

/// On each turn this bot writes its process id and the opponent's move in `turns`.
const NOTE_AND_MOVE: &str = "echo $$ $last >>turns; echo $first";

/// Starts a game against `bot` on a pty.
fn play(folder: &BotFolder, flags: &str, bot: &str) -> Terminal {
    let launch = launch(AMPLE_TIME).args(flags).arg("--cpu").arg(bot);
    launch.home(folder.home.path()).spawn()
}

fn play_piped(folder: &BotFolder, flags: &str, bot: &str, input: &str) -> Piped {
    run_to_end(folder.command(&format!("{flags} --cpu"), &[bot]), input)
}

/// Wins down column C, against a bot that plays the first legal move.
fn win(terminal: &mut Terminal) {
    terminal.wait_for("Your turn").place(&["c1"]).wait_for("O at A1");
    terminal.place(&["c2"]).wait_for("O at B1");
    terminal.place(&["c3"]).wait_for("You win!");
}

fn wait_for_file(folder: &BotFolder, name: &str) {
    eventually("the bot writes its file", || folder.path_of(name).exists());
}

#[test]
fn a_game_with_a_bot_is_recorded_without_its_command_and_is_never_kept() {
    let folder = BotFolder::new();
    let mut terminal = folder.home.play("--two-player");
    terminal.place(&["b2"]).wait_for("X at B2").send(CTRL_C).exit();
    let game_file = folder.home.state_folder().join("game.txt");
    let kept = fs::read_to_string(&game_file).unwrap();

    let mut terminal = play(&folder, "", &folder.bot_that(NOTE_AND_MOVE));
    win(&mut terminal);
    terminal.choose_after_game("Play again", "Your turn");
    terminal.place(&["b2"]).wait_for("O at A1").send(CTRL_C).exit();

    let turns = folder.read("turns");
    let ids: Vec<&str> = turns.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert!(ids.len() == 3 && ids[0] == ids[1] && ids[1] != ids[2], "{turns}");

    assert_eq!(fs::read_to_string(game_file).unwrap(), kept);
    for file in fs::read_dir(folder.home.state_folder()).unwrap() {
        assert_lacks(&fs::read_to_string(file.unwrap().path()).unwrap(), "bot.sh");
    }
    let stats = folder.home.run("stats --json").json();
    assert_eq!(stats["games"], 1);
    assert_eq!(stats["breakdown"][0]["opponent"], json!("bot"));

    let mut terminal = folder.home.play("");
    terminal.choose("Learn").choose("Past games").wait_for("X vs Bot").send(ENTER);
    terminal.wait_for("Best lines").send(",p").wait_for("CPU, Hard");
}

#[test]
fn a_pause_holds_the_move_back_and_the_bot_is_asked_once() {
    let folder = BotFolder::new();
    let slow = "echo $last >>turns; until [ -e go ]; do sleep 0.01; done; echo $first; : >answered";
    let mut terminal = play(&folder, "", &folder.bot_that(slow));
    terminal.wait_for("Your turn").place(&["b2"]).wait_for("Bot is thinking");
    wait_for_file(&folder, "turns");

    terminal.send(PAUSE).wait_for("Resume");
    folder.write("go", "");
    wait_for_file(&folder, "answered");
    terminal.choose("Resume").wait_for("O at A1");
    terminal.place(&["c3"]).wait_for("O at B1");
    assert_eq!(folder.read("turns"), "1 1\n2 2\n");
}

#[test]
fn leaving_or_restarting_ends_a_bot_that_thinks() {
    let folder = BotFolder::new();
    let mut terminal = play(&folder, "--play-as o", &folder.hanging_bot());
    terminal.wait_for("Bot is thinking");
    folder.wait_for_hanging_bot();

    terminal.send(PAUSE).choose("Restart").wait_for("Bot is thinking");
    eventually("a second bot starts", || folder.read("ids").lines().count() == 2);
    terminal.send(QUIT).wait_for("Exit");
    folder.assert_nothing_is_left_running();
    assert!(!terminal.shows("Continue"));
    assert!(terminal.send(QUIT).exit().success());
    assert_lacks(&terminal.text(), "forfeit");
}

#[test]
fn no_bot_outlives_a_signal_or_is_blamed_for_it() {
    for mode in ["", "--plain"] {
        for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
            let folder = BotFolder::new();
            // The tests themselves may be running under `nohup`.
            let mut terminal = crate::pty::Launch::new("env")
                .args("--default-signal=HUP")
                .arg(crate::program())
                .args(&format!("{AMPLE_TIME} {mode} --play-as o --cpu"))
                .arg(folder.hanging_bot())
                .spawn();
            folder.wait_for_hanging_bot();
            assert_eq!(terminal.signal(signal).exit().signal(), Some(signal.as_raw()));
            folder.assert_nothing_is_left_running();
            assert_lacks(&terminal.received(), "forfeit");
        }
    }
}

#[test]
fn no_bot_outlives_ctrl_c_or_the_terminal() {
    let ways_out: [fn(&mut Terminal) -> &mut Terminal; 2] =
        [|terminal| terminal.send(CTRL_C), Terminal::hang_up];
    for leave in ways_out {
        let folder = BotFolder::new();
        let mut terminal = play(&folder, "--play-as o", &folder.hanging_bot());
        terminal.wait_for("Bot is thinking");
        folder.wait_for_hanging_bot();
        leave(&mut terminal).exit_without_reading();
        folder.assert_nothing_is_left_running();
    }
}

#[test]
fn a_forfeit_is_shown_whole_and_is_printed_when_the_screen_is_given_back() {
    let folder = BotFolder::new();
    let garbage = r"printf '\377%.0s' $(seq 300)";
    let bot = folder.bot_that(&format!("{{ {garbage}; echo the-end; }} >&2; {garbage}; echo"));
    let mut terminal = play(&folder, "--board gomoku --play-as o", &bot);
    terminal.wait_for("You win! Bot forfeited").wait_for("-1 -1").wait_for("the-end");
    terminal.choose("See the board").wait_for("Play again");
    assert_lacks(&terminal.received(), "the standard error of");

    terminal.send(CTRL_C).exit();
    assert_contains(&terminal.received(), "tictactoe: Bot forfeits: it did not answer with a row");
    assert_contains(&terminal.received(), "tictactoe: the standard error of the bot ends with");
    assert_contains(&terminal.received(), "The game was gomoku:");
    assert!(folder.home.state_folder().join("bot.log").exists());
}

#[test]
fn plain_mode_plays_a_bot_and_takes_no_move_back() {
    let folder = BotFolder::new();
    let bot = folder.first_move_bot();
    for form in ["--plain", "--screen-reader"] {
        let out = play_piped(&folder, form, &bot, "c1\nundo\nredo\nhint\nc2\nc3\n").success();
        assert_contains(&out, "Bot plays A1");
        assert_eq!(out.matches("A bot cannot undo").count(), 2, "{out}");
        assert!(out.ends_with("You win!\n"), "{out}");
    }
}

#[test]
fn plain_mode_prints_a_forfeit() {
    let folder = BotFolder::new();
    let result = play_piped(&folder, "", &folder.bot_that("echo 1 1"), "b2\n");
    assert_contains(&result.err, "Bot forfeits: it played an illegal move: B2 is taken");
    assert_contains(&result.err, "It answered:\n    1 1\n");
    assert_contains(&result.out, "You win! Bot forfeited");
    assert_eq!(result.status, Some(0));
}

#[test]
fn the_record_keeps_the_cause_of_a_forfeit() {
    let folder = BotFolder::new();
    let mut terminal = play(&folder, "", &folder.bot_that("echo 0 0"));
    terminal.wait_for("Your turn").place(&["b2"]).wait_for("O at A1");
    terminal.place(&["c3"]).wait_for("A1 is taken").send(CTRL_C).exit();
    let game = folder.home.run("games --json").json();
    assert_eq!((&game["ending"], &game["forfeit"]), (&json!("abandoned"), &json!("illegal-move")));
}

#[test]
fn a_seated_bot_is_held_to_the_time_to_start_and_the_margin() {
    let folder = BotFolder::new();
    let flags = "--play-as o --think 10 --margin 20 --startup 40";
    let result = play_piped(&folder, flags, &folder.hanging_bot(), "");
    assert_contains(&result.err, "gave no answer within 70 ms");
}

#[test]
fn the_screen_goes_on_while_a_bot_saves_after_end() {
    let folder = BotFolder::new();
    // The bot can save only after the test has seen the screen answer a key.
    let saves = ": >ending; until [ -e go ]; do sleep 0.01; done; sleep 0.1; : >saved";
    let bot = gomocup_bot(&folder, [":", ":", saves]);
    let mut terminal = play(&folder, "--board gomoku --play-as o", &bot);
    terminal.wait_for("X at A1").send(PAUSE).wait_for("Resume").send(QUIT).wait_for("Exit");
    wait_for_file(&folder, "ending");
    folder.write("go", "");
    terminal.send(QUIT).exit();
    assert!(folder.path_of("saved").exists());
}

#[test]
fn two_bots_play_each_other() {
    let folder = BotFolder::new();
    let players = [&our_engine("codingame", "--board classic"), "--cpu", &folder.first_move_bot()];
    let out = folder.run(&format!("{AMPLE_TIME} --autoplay"), &players).success();
    assert_contains(&out, "Bot 2 plays");
    assert!(out.ends_with("Bot 1 (X) wins!\n"), "{out}");
}

#[test]
fn a_gomocup_bot_is_told_its_time_and_loses_when_that_is_up() {
    let folder = BotFolder::new();
    let moves_once = r#"while read line; do
        echo "$line" >>heard
        case "$line" in START*) echo OK;; BEGIN*) echo 7,7;; esac
    done"#;
    let bot = folder.bot("gomocup", moves_once);
    let flags = format!("{AMPLE_TIME} --board gomoku --play-as o --clock 0.05+0");
    let out = play_piped(&folder, &flags, &bot, "a1\n").success();
    assert_contains(&folder.read("heard"), "INFO time_left 3000");
    assert_contains(&out, "You win! Bot ran out of time");
}

#[test]
fn a_bot_is_refused_where_it_cannot_play() {
    let folder = BotFolder::new();
    folder.run("--cpu gomocup:true", &[]).assert_failed(2, "five in a row");
    folder.run("--autoplay codingame:", &[]).assert_failed(2, "needs a command");
    folder.run("--cpu gomocup:true --board gomoku --swap2", &[]).assert_failed(2, "--swap2");
    folder.run("--cpu gomocup:true engine gomocup", &[]).assert_failed(2, "not as a bot");

    let mut terminal = play(&folder, "", "gomocup:true");
    assert_eq!(terminal.exit().code(), Some(2));
}
