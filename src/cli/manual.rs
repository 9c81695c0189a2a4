//! The command line as it is described to the user: `--help`, completions and the manual page.

use std::io::{self, Write};

use clap::{Arg, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;

/// The general flags that affect every command which takes the whole screen.
const SCREEN_FLAGS: [&str; 7] =
    ["board", "keys", "ascii", "unicode", "color", "no_mouse", "no_save"];

/// Whether a general flag affects a command. A command accepts the others too, so that a shell
/// alias with flags in it works for every command.
fn affects(flag: &str, command: &str) -> bool {
    // Wherever a search's time can be set, so can its threads.
    let flag = if flag == "threads" { "think" } else { flag };
    let is_screen_flag = SCREEN_FLAGS.contains(&flag);
    match command {
        "host" => {
            is_screen_flag || matches!(flag, "play_as" | "swap2" | "clock" | "no_bell" | "think")
        }
        "review" => is_screen_flag || matches!(flag, "plain" | "screen_reader" | "think"),
        "puzzle" => is_screen_flag || matches!(flag, "plain" | "screen_reader" | "seed"),
        "serve" => matches!(flag, "board" | "swap2" | "clock" | "no_bell" | "think" | "no_save"),
        "analyze" => matches!(flag, "board" | "think"),
        "match" | "examine" => {
            matches!(flag, "board" | "think" | "margin" | "startup" | "seed" | "no_save")
        }
        "engine" => matches!(flag, "board" | "think" | "seed"),
        "stats" | "games" | "standings" => flag == "board",
        "keys" => matches!(flag, "keys" | "no_save"),
        _ => false,
    }
}

/// Returns the command line's description, in which each command hides the flags that it ignores.
pub fn described() -> clap::Command {
    hide_flags_in_subcommands(Cli::command())
}

fn hide_flags_in_subcommands(parent: clap::Command) -> clap::Command {
    // clap copies the general flags into a command as it builds that command, so hiding them has to
    // be deferred until then.
    parent.mut_subcommands(|command| command.defer(hide_ignored_flags))
}

fn hide_ignored_flags(command: clap::Command) -> clap::Command {
    let name = command.get_name().to_owned();
    hide_flags_in_subcommands(command.mut_args(|flag| described_for(&name, flag)))
}

fn described_for(command: &str, flag: Arg) -> Arg {
    if !flag.is_global_set() {
        return flag;
    }
    let is_ignored = !affects(flag.get_id().as_str(), command);
    let flag = flag.hide(is_ignored);
    match (flag.get_id().as_str(), command) {
        ("board", "stats" | "games") => flag.help("Only the games on this board"),
        ("board", "standings") => flag.help("Only the ratings on this board"),
        ("board", "engine") => {
            flag.help("The board [default: ultimate-most; for gomocup, the manager sets it]")
        }
        ("think", "engine") => {
            flag.help("The time for a move [default: 100; for gomocup, the manager sets it]")
        }
        ("threads", "match" | "examine" | "engine" | "serve") => {
            flag.help("How many threads one of our searches may use [default: 1]")
        }
        _ => flag,
    }
}

pub fn print_completions(shell: Shell) -> io::Result<()> {
    // clap_complete panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tictactoe", &mut script);
    io::stdout().write_all(&script)
}

/// Prints one manual page with a section for each command. Left to itself, clap_mangen would refer
/// to a further page for each.
pub fn print_page() -> io::Result<()> {
    let mut root = described();
    root.build();
    let mut page = general_sections(&root)?;
    page.push_str(".SH COMMANDS\n");
    for command in listed_commands(&root) {
        let name = command.get_name();
        page.push_str(&section_for(command, name)?);
        for inner in listed_commands(command) {
            page.push_str(&section_for(inner, &format!("{name} {}", inner.get_name()))?);
        }
    }
    io::stdout().write_all(page.as_bytes())
}

fn listed_commands(parent: &clap::Command) -> impl Iterator<Item = &clap::Command> {
    parent
        .get_subcommands()
        .filter(|command| !command.is_hide_set() && command.get_name() != "help")
}

fn general_sections(root: &clap::Command) -> io::Result<String> {
    let man = Man::new(root.clone());
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    man.render_extra_section(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).replace(".SH EXTRA", ".SH SETTINGS"))
}

/// Returns a command's own page, with its headings (`.SH`) turned into one subheading (`.SS`).
fn section_for(command: &clap::Command, title: &str) -> io::Result<String> {
    let man = Man::new(command.clone());
    let mut roff = Vec::new();
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let section = String::from_utf8_lossy(&roff)
        .replace(".SH SYNOPSIS", &format!(".SS {title}"))
        .replace(".SH DESCRIPTION", ".PP")
        .replace(".SH OPTIONS\n", "");
    Ok(section)
}
