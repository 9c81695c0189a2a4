//! The walk-through in `docs/bots.md`, done as a student would do it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::{BotFolder, without_times};
use crate::{assert_contains, program, run_to_end};

const MANUAL: &str = include_str!("../../../docs/bots.md");

/// Returns the manual's blocks of code in one language.
fn blocks(language: &str) -> Vec<String> {
    let manual = MANUAL.replace("\r\n", "\n");
    let starts =
        manual.split(&format!("```{language}\n")).skip(1).map(str::to_owned).collect::<Vec<_>>();
    starts.iter().map(|start| start.split("```").next().unwrap().to_owned()).collect()
}

/// Returns a `PATH` that starts with the folder of the real Python interpreter. `examine` starts
/// the bot for every game, and a wrapper such as pyenv's shim would make that ten times as slow.
fn path_with_real_python() -> OsString {
    let print_own_path = "import sys; print(sys.executable)";
    let output = Command::new("python3").args(["-c", print_own_path]).output().unwrap();
    let interpreter = String::from_utf8(output.stdout).unwrap();

    let mut folders = vec![Path::new(interpreter.trim()).parent().unwrap().to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    env::join_paths(folders).unwrap()
}

#[test]
#[ignore = "needs python3"]
fn the_python_bot_gets_the_answers_that_the_manual_shows() {
    let folder = BotFolder::new();
    let bot = &blocks("python")[0];
    assert_eq!(bot.lines().count(), 10);
    folder.write("bot.py", bot);

    // The first command plays on the screen. Each of the next two is followed by its output.
    let outputs = blocks("text");
    for (line, output) in blocks("sh")[1..3].iter().zip(&outputs[..2]) {
        let words = shell_words::split(line).unwrap();
        let arguments: Vec<&str> = words[1..].iter().map(String::as_str).collect();
        let mut command = folder.command("", &arguments);
        command.env("PATH", path_with_real_python());
        assert_eq!(without_times(&run_to_end(command, "").out), without_times(output), "{line}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_call_takes_a_teacher_from_a_folder_of_bots_to_a_table() {
    let folder = BotFolder::new();
    fs::create_dir(folder.path_of("class")).unwrap();
    let bot = &blocks("python")[0];
    folder.write("class/ann.py", bot);
    folder.write("class/bo.py", bot.replace("(liked + legal)[0]", "legal[0]"));
    folder.write("class/cy li.py", bot.replace("(liked + legal)[0]", "legal[-1]"));

    let call = blocks("bash").remove(0).replace("tictactoe", &format!("'{}'", program()));
    let mut command = Command::new("bash");
    command.args(["-c", &call]).current_dir(folder.path_of(""));
    command.env("PATH", path_with_real_python()).env("XDG_STATE_HOME", folder.home.path());
    assert!(command.output().unwrap().status.success());

    let shown = blocks("text").into_iter().find(|text| text.starts_with("A league")).unwrap();
    assert_eq!(without_times(&folder.read("table.txt")), without_times(&shown));
    assert_contains(&folder.run("review league.txt", &[]).success(), "cy li");
}

#[test]
#[ignore = "needs node"]
fn a_codingame_javascript_bot_runs_unchanged_by_the_manuals_recipe() {
    let folder = BotFolder::new();
    folder.write("codingame.cjs", &blocks("js")[0]);
    let bot = "while (true) {
        const last = readline();
        const moves = [];
        for (let count = parseInt(readline()); count > 0; count--) moves.push(readline());
        printErr('after', last);
        if (moves.length % 2) print(moves[0]); else console.log(moves[0]);
    }";
    folder.write("bot.js", bot);

    let call = blocks("sh").into_iter().find(|call| call.contains("codingame.cjs")).unwrap();
    let words = shell_words::split(&call).unwrap();
    let mut arguments: Vec<&str> = words[1..].iter().map(String::as_str).collect();
    arguments.extend(["--games", "2", "--margin", "10000", "--json"]);
    let result = folder.run("", &arguments);
    assert_contains(&result.out, r#""forfeits":[0,0]"#);
    assert_contains(&result.err, "after ");

    let bare = folder.run("match --games 1 easy", &["codingame:node bot.js"]);
    assert_contains(&bare.err, "Likely cause: node lacks CodinGame's readline");
}
