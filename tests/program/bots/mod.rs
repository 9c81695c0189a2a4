//! Other programs as players. The bots here are shell scripts, and our own `engine`.

mod examining;
mod forfeits;
mod leagues;
mod manual;
mod matches;
mod openings;
mod placing;
mod protocols;
mod seats;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::{Pid, test_kill_process};
use tempfile::TempDir;

use crate::home::Home;
use crate::{Piped, command, program, run_to_end};

/// A bot that reads each turn, and then runs `ANSWER`. `$first` is the first legal move in reading
/// order, however the moves were shuffled.
const EACH_TURN: &str = r#"
while read last; do
    read count
    lowest=9999
    while [ "$count" -gt 0 ]; do
        read row column
        place=$((row * 100 + column))
        if [ $place -lt $lowest ]; then lowest=$place; first="$row $column"; fi
        count=$((count - 1))
    done
    ANSWER
done
"#;

/// A folder for a test's bots and files, with a home of its own. The program runs in this folder.
pub struct BotFolder {
    directory: TempDir,
    pub home: Home,
}

impl BotFolder {
    pub fn new() -> Self {
        Self { directory: TempDir::new().unwrap(), home: Home::new() }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path_of(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path_of(name)).unwrap()
    }

    /// Saves a shell script, and returns it as a player. The space in its name needs the quotes.
    pub fn bot(&self, protocol: &str, script: &str) -> String {
        self.write("my bot.sh", format!("cd '{}'\n{script}", self.directory.path().display()));
        format!("{protocol}:sh '{}'", self.path_of("my bot.sh").display())
    }

    /// Returns a CodinGame bot that runs `answer` on each turn. `$first` is the first legal move.
    pub fn bot_that(&self, answer: &str) -> String {
        self.bot("codingame", &EACH_TURN.replace("ANSWER", answer))
    }

    pub fn first_move_bot(&self) -> String {
        self.bot_that("echo $first")
    }

    /// Returns a bot that spawns a child, writes both process ids to `ids`, and never answers.
    pub fn hanging_bot(&self) -> String {
        self.bot("codingame", "sleep 600 &\necho $$ $! >>ids\nwait")
    }

    /// Waits until a [hanging bot](Self::hanging_bot) has started.
    pub fn wait_for_hanging_bot(&self) {
        let has_started =
            || fs::read_to_string(self.path_of("ids")).is_ok_and(|ids| !ids.is_empty());
        eventually("the bot starts", has_started);
    }

    /// Checks that every [hanging bot](Self::hanging_bot) has ended, and its child too.
    #[track_caller]
    pub fn assert_nothing_is_left_running(&self) {
        let ids = self.read("ids");
        assert!(!ids.is_empty());
        for id in ids.split_whitespace() {
            eventually("the bot and its helper end", || has_ended(id.parse().unwrap()));
        }
    }

    /// Builds a command whose arguments are the `words`, and then each of the `players` whole.
    pub fn command(&self, words: &str, players: &[&str]) -> Command {
        let mut command = command(self.home.path(), words);
        command.args(players).current_dir(self.directory.path());
        command
    }

    pub fn run(&self, words: &str, players: &[&str]) -> Piped {
        run_to_end(self.command(words, players), "")
    }
}

/// Returns this program's own `engine` as a player.
pub fn our_engine(protocol: &str, flags: &str) -> String {
    format!("{protocol}:'{}' engine {protocol} {flags}", program())
}

/// Returns the words of a report, without the times, which differ from run to run.
pub fn without_times(report: &str) -> Vec<&str> {
    let words: Vec<&str> = report.split_whitespace().collect();
    let is_a_time = |index: usize| words.get(index + 1).is_some_and(|next| next.starts_with("ms"));
    (0..words.len()).filter(|&index| !is_a_time(index)).map(|index| words[index]).collect()
}

/// An orphan stays a zombie until init reaps it, which in a container may be never.
fn has_ended(id: i32) -> bool {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    status.contains("zombie") || test_kill_process(Pid::from_raw(id).unwrap()).is_err()
}

#[track_caller]
fn eventually(what: &str, has_happened: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !has_happened() {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
