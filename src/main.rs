//! The `tictactoe` program. It parses the command line and picks a front end, and every front end
//! plays through the library's public API. `docs/architecture.md` is the map.

#![cfg_attr(
    not(feature = "ssh"),
    allow(dead_code, unused_imports, reason = "nobody can join without the ssh feature")
)]

mod app;
mod bots;
mod cli;
mod club;
mod coach;
mod commands;
mod formats;
mod frontend;
mod launch;
mod play;
#[cfg(feature = "ssh")]
mod server;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod ui;

use std::process::ExitCode;

use cli::Cli;
use frontend::failure::Failure;

fn main() -> ExitCode {
    let _stops_bots_on_drop = bots::KillOnDrop;
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run() -> Result<(), Failure> {
    let Some(cli) = Cli::from_arguments()? else {
        return Ok(());
    };
    match &cli.command {
        None => launch::play(&cli),
        Some(command) => commands::run(&cli, command),
    }
}
