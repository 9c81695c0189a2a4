//! The command line as it is described: `--help`, completions and the manual page.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Call;

/// The general flags that affect a command. It accepts the others too, so that an alias works.
fn flags_of(command: &str) -> impl Iterator<Item = &'static str> {
    const SCREEN: &str = "board keys ascii unicode color no_mouse no_save";
    let flags = match command {
        "host" => [SCREEN, "play_as think"],
        "review" => [SCREEN, "plain screen_reader think"],
        "puzzle" => [SCREEN, "plain screen_reader seed"],
        "serve" => ["board", "think no_save"],
        "analyze" => ["board", "think"],
        "stats" | "games" => ["board", ""],
        "keys" => ["keys", "no_save"],
        _ => ["", ""],
    };
    flags.into_iter().flat_map(str::split_whitespace)
}

/// The command line's description, in which each command hides the flags that it ignores.
pub fn described() -> clap::Command {
    let mut root = Call::command();
    root.build();
    root.mut_subcommands(|command| {
        let (flags, is_of_record) = (
            Vec::from_iter(flags_of(command.get_name())),
            ["stats", "games"].contains(&command.get_name()),
        );
        command.mut_args(|flag| match flag.get_id().as_str() {
            "board" if is_of_record => flag.help("Only the games on this board"),
            name if flag.is_global_set() && !flags.contains(&name) => flag.hide(true),
            _ => flag,
        })
    })
}

pub fn print_completions(shell: Shell) -> io::Result<()> {
    // clap_complete panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "tictactoe", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with a section for each command where clap_mangen would refer to further pages.
pub fn print_page() -> io::Result<()> {
    let (root, mut page) = (described(), Vec::new());
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    let mut page =
        String::from_utf8_lossy(&page).replace(".SH EXTRA", ".SH SETTINGS") + ".SH COMMANDS\n";
    for command in
        root.get_subcommands().filter(|each| !each.is_hide_set() && each.get_name() != "help")
    {
        let (man, mut section) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        let text = String::from_utf8_lossy(&section)
            .replace(".SH SYNOPSIS", &format!(".SS {}", command.get_name()));
        page += &text.replace(".SH DESCRIPTION", ".PP").replace(".SH OPTIONS\n", "");
    }
    io::stdout().write_all(page.as_bytes())
}
