//! Runs the command that the command line names.

use std::io::{self, Write};

use tictactoe::Engine;

use super::coaching::analyze::Analyzer;
use super::coaching::review;
use super::coaching::source::{Purpose, ReviewInput, Source};
use super::records::games::games;
use super::records::stats::stats;
use super::{GameStyle, bots, coaching, game_style, style};
use crate::app::{Subject, Transition};
use crate::cli::{self, Cli, ClubCommand, Command, ServeFlags};
use crate::formats::import::Collection;
use crate::frontend::failure::{Failure, warn};
use crate::frontend::local;
use crate::launch::{full_screen, has_full_screen, is_plain};
use crate::store::Store;

pub fn run(cli: &Cli, command: &Command) -> Result<(), Failure> {
    match command {
        Command::Host(_) => host(cli),
        Command::Review { json, sgf, game, source } => {
            review(cli, source, *game, game_style(*json, *sgf))
        }
        Command::Puzzle { lesson: Some(number), .. } => coaching::puzzle::lessons(cli, *number),
        Command::Puzzle { json, daily: true, .. } => coaching::puzzle::daily(cli, style(*json)),
        Command::Puzzle { json, .. } => coaching::puzzle::practise(cli, style(*json)),
        Command::Serve(flags) => serve(cli, flags),
        Command::Club(command) => club(cli, command),
        Command::Analyze { json, lines, game, source } => {
            let analyzer = Analyzer {
                engine: Engine::default(),
                budget: cli.think_options().budget(),
                lines: usize::from(*lines),
                style: style(*json),
            };
            analyzer.run(source, cli.board, *game)
        }
        Command::Match(flags) => bots::play_match(cli, flags),
        Command::Examine(flags) => bots::examine(cli, flags),
        Command::Engine(flags) => bots::engine(cli, flags),
        Command::Games { json, sgf } => {
            games(store_of_record(cli)?.folder(), cli.board, game_style(*json, *sgf))
        }
        Command::Stats { json } => stats(store_of_record(cli)?.folder(), cli.board, style(*json)),
        Command::Keys => print_keys(cli),
        Command::Man => Ok(cli::manual::print_page()?),
        Command::Completions { shell } => Ok(cli::manual::print_completions(*shell)?),
    }
}

#[cfg(feature = "ssh")]
fn serve(cli: &Cli, flags: &ServeFlags) -> Result<(), Failure> {
    let settings = cli.settings_from_flags();
    cli.check_opening(settings.rules)?;
    crate::server::serve(
        flags.listen,
        flags.authorized_keys.as_deref(),
        settings,
        cli.shared_think_options(),
        cli.store(),
    )
}

#[cfg(not(feature = "ssh"))]
fn serve(_: &Cli, _: &ServeFlags) -> Result<(), Failure> {
    Err(Failure::Failed("this build cannot serve; install one with the ssh feature".into()))
}

#[cfg(feature = "ssh")]
fn club(cli: &Cli, command: &ClubCommand) -> Result<(), Failure> {
    let Some(folder) = store_of_record(cli)?.folder().cloned() else {
        return Err(Failure::Failed("there is no home folder, and so no club".into()));
    };
    let club = super::records::club::ClubFolder(folder);
    match command {
        ClubCommand::Standings { json } => club.standings(cli.board, style(*json)),
        ClubCommand::Games { json, sgf } => club.games(cli.board, game_style(*json, *sgf)),
        ClubCommand::Members { json } => club.members(style(*json)),
        ClubCommand::Recover { name } => club.recover(name),
        ClubCommand::Rename { name, new } => club.rename(name, new),
        ClubCommand::Ban { name } => club.ban(name),
        ClubCommand::Unban { name } => club.unban(name),
        ClubCommand::Remove { name } => club.remove(name),
        ClubCommand::Tournaments { json } => club.tournaments(cli.board, style(*json)),
        ClubCommand::CancelTournament => club.cancel_tournament(),
        ClubCommand::Backup { file } => club.back_up(file),
    }
}

#[cfg(not(feature = "ssh"))]
fn club(_: &Cli, _: &ClubCommand) -> Result<(), Failure> {
    Err(Failure::Failed("this build has no club; install one with the ssh feature".into()))
}

fn print_keys(cli: &Cli) -> Result<(), Failure> {
    let (keymap, fault) = cli.keymap();
    if let Some(fault) = fault {
        warn(&fault);
    }
    io::stdout().write_all(keymap.to_toml().as_bytes())?;
    Ok(())
}

/// Returns the store for a command that only reads stored data, and so cannot take `--no-save`.
fn store_of_record(cli: &Cli) -> Result<Store, Failure> {
    if cli.no_save {
        let message =
            "this reads what is stored, and --no-save forbids reading it; leave that flag out";
        return Err(Failure::Usage(message.into()));
    }
    Ok(cli.store())
}

fn host(cli: &Cli) -> Result<(), Failure> {
    if !has_full_screen() {
        let message = "hosting needs a terminal; over SSH, connect with ssh -t";
        return Err(Failure::Failed(message.into()));
    }
    full_screen(cli, Transition::Stay)
}

fn review(
    cli: &Cli,
    source: &[String],
    number: Option<usize>,
    style: GameStyle,
) -> Result<(), Failure> {
    // Whether there is a terminal is known only once piped input has been read.
    let is_printed = || style != GameStyle::ForPeople || is_plain(cli);
    if source.is_empty() {
        if is_printed() {
            return review::print_latest(cli, style);
        }
        let subject = cli.board.map_or(Subject::Latest, Subject::LatestOn);
        return full_screen(cli, Transition::analysis(subject));
    }

    let games = Source::read(source, cli.board, Purpose::Review)?;
    if source == ["-"] {
        local::read_keys_from_terminal();
    }
    if is_printed() {
        return review::print(cli, games, number, style);
    }
    match games.pick(number, Collection::study)? {
        ReviewInput::One(study) => full_screen(cli, Transition::analysis(Subject::Study(*study))),
        ReviewInput::Several(games) => full_screen(cli, Transition::GameList(games)),
    }
}
