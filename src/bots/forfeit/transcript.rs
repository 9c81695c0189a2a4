//! A bot's last exchange, and how a forfeit quotes it.

use crate::text::words::{counted, printable};

/// A long request is shortened to this many of its first lines, and this many of its last.
const FIRST_LINES_SENT: usize = 3;
const LAST_LINES_SENT: usize = 2;
const LAST_LINES_OF_STDERR: usize = 4;
/// A longer line is shortened in the middle.
const MAX_LINE_LENGTH: usize = 120;

/// The text here is as the bot wrote it, and is not safe for a terminal.
#[derive(Default)]
pub struct Transcript {
    /// The lines of the last request.
    pub sent: String,
    /// The last lines of the response.
    pub answered: Vec<String>,
    /// The end of the bot's standard error in this game.
    pub stderr: String,
}

impl Transcript {
    /// Returns each part as a heading and indented lines, which are safe for a terminal.
    pub fn quoted(&self) -> Vec<String> {
        let mut lines = section("It was sent:", &shortened_request(&self.sent));
        if self.answered.is_empty() {
            lines.push("It answered nothing.".to_owned());
        }
        lines.extend(section("It answered:", &self.answered));
        lines.extend(section("Its standard error ends with:", &end_of_stderr(&self.stderr)));
        lines
    }
}

fn section(heading: &str, lines: &[String]) -> Vec<String> {
    if lines.is_empty() {
        return Vec::new();
    }
    let mut section = vec![heading.to_owned()];
    section.extend(lines.iter().map(|line| format!("    {}", shortened_line(line))));
    section
}

fn shortened_request(request: &str) -> Vec<String> {
    let mut lines: Vec<String> = request.lines().map(str::to_owned).collect();
    let left_out = lines.len().saturating_sub(FIRST_LINES_SENT + LAST_LINES_SENT);
    if left_out > 1 {
        let remark = format!("... ({})", counted(left_out as u64, "more line"));
        lines.splice(FIRST_LINES_SENT..FIRST_LINES_SENT + left_out, [remark]);
    }
    lines
}

/// Java and node print a long stack trace after an error's message, so its frames are left out.
fn end_of_stderr(stderr: &str) -> Vec<String> {
    let is_frame = |line: &str| line.starts_with("    at ") || line.starts_with("\tat ");
    let lines = stderr.lines().filter(|line| !line.trim().is_empty() && !is_frame(line));
    let mut last: Vec<String> = lines.rev().take(LAST_LINES_OF_STDERR).map(str::to_owned).collect();
    last.reverse();
    last
}

/// Shortening comes after escaping, which makes a line longer and leaves only ASCII.
fn shortened_line(line: &str) -> String {
    let ascii = printable(line.trim_end());
    if ascii.len() <= MAX_LINE_LENGTH {
        return ascii;
    }
    let start = &ascii[..MAX_LINE_LENGTH / 2];
    let end = &ascii[ascii.len() - MAX_LINE_LENGTH / 2..];
    format!("{start}...{end}")
}
