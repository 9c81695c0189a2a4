//! The `tictactoe` program. It reads the command line and picks a front end; all of them play
//! through the library's public API. `docs/architecture.md` is the map.

#![cfg_attr(
    not(feature = "ssh"),
    allow(dead_code, unused_imports, reason = "no guest can come without hosting")
)]

mod app;
mod cli;
mod coach;
mod frontend;
mod play;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod ui;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use tictactoe::Engine;

use app::{App, Model, Subject, Transition};
use cli::{Cli, Command};
use frontend::commands::{Analyzer, Style};
use frontend::failure::{Failure, warn};
use frontend::{commands, local, plain, signals};
use play::{Player, Series, Settings};
use store::{Folder, Store};
use tui::{Display, Pool, Services, Session};

/// One for the host and one for a guest.
const THINKING_THREADS: usize = 2;

fn main() -> ExitCode {
    let outcome = Cli::from_arguments().and_then(|cli| cli.as_ref().map_or(Ok(()), run));
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(cli: &Cli) -> Result<(), Failure> {
    let store = || {
        signals::survive_file_size_limit();
        if cli.no_save { Store::off() } else { Store::new(Folder::of_user()) }
    };
    let store_for_plain_mode = || if io::stdin().is_terminal() { store() } else { Store::off() };
    let form = cli.plain().unwrap_or(plain::Form::Grid);
    let flags_only = Settings::default().with(cli.overrides());
    match &cli.command {
        None if is_plain(cli) => {
            let level = flags_only.level;
            let players = cli.players(level).unwrap_or([Player::LOCAL, Player::Cpu(level)]);
            let series = Series::new(flags_only.rules, players, flags_only.play_as);
            plain::game::run(series, form, cli.think_options(), store_for_plain_mode())
        }
        Some(Command::Host { .. }) if !has_full_screen() => {
            Err(Failure::Failed("hosting needs a terminal; over SSH, connect with ssh -t".into()))
        }
        None | Some(Command::Host { .. }) => full_screen(cli, store(), Transition::Stay),
        #[cfg(feature = "ssh")]
        Some(Command::Serve { listen, authorized_keys }) => frontend::ssh::serve(
            *listen,
            authorized_keys.as_deref(),
            flags_only,
            cli.think_options(),
            store(),
        ),
        #[cfg(not(feature = "ssh"))]
        Some(Command::Serve { .. }) => {
            Err(Failure::Failed("this build cannot serve; install one with the ssh feature".into()))
        }
        Some(Command::Review { json, source }) => {
            let imported = commands::read_source(source, cli.board)?;
            if source == &["-"] {
                local::read_keys_from_terminal();
            }
            if *json || is_plain(cli) {
                return commands::review(imported, &cli.think_options().budget(), style(*json));
            }
            full_screen(cli, store(), Transition::Review(Subject::Imported(imported).into()))
        }
        Some(Command::Puzzle { json: true }) => {
            commands::puzzle(flags_only.rules, cli.think_options())
        }
        Some(Command::Puzzle { .. }) if is_plain(cli) => {
            plain::puzzle::run(flags_only.rules, form, cli.think_options(), store_for_plain_mode())
        }
        Some(Command::Puzzle { .. }) => full_screen(cli, store(), Transition::Puzzles),
        Some(Command::Analyze { json, lines, moves }) => {
            let budget = cli.think_options().budget();
            let (lines, style) = (lines.unwrap_or(1).into(), style(*json));
            Analyzer { engine: Engine::default(), budget, lines, style }.run(cli.board, moves)
        }
        Some(Command::Stats { .. } | Command::Games { .. }) if cli.no_save => {
            Err(Failure::WrongCall(
                "this reads the record, and --no-save forbids reading it; leave that flag out"
                    .into(),
            ))
        }
        Some(Command::Stats { json }) => commands::stats(store().folder(), cli.board, style(*json)),
        Some(Command::Games { json }) => commands::games(store().folder(), cli.board, style(*json)),
        Some(Command::Keys) => {
            let (keymap, fault) = cli.keymap();
            fault.as_deref().map(warn);
            Ok(io::stdout().write_all(keymap.to_toml().as_bytes())?)
        }
        Some(Command::Man) => Ok(cli::manual::print_page()?),
        Some(Command::Completions { shell }) => Ok(cli::manual::print_completions(*shell)?),
    }
}

fn is_plain(cli: &Cli) -> bool {
    cli.plain().is_some() || !has_full_screen()
}

fn has_full_screen() -> bool {
    let is_dumb = std::env::var("TERM").is_ok_and(|term| tui::is_dumb(&term));
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    is_terminal && local::why_keys_cannot_be_read().map(warn).is_none()
}

fn full_screen(cli: &Cli, mut store: Store, opening: Transition) -> Result<(), Failure> {
    let settings = store.settings().with(cli.overrides());
    let mut model = Model::new(settings, store.unfinished(), Instant::now());
    let (keymap, fault) = cli.keymap();
    (model.keymap, model.flagged_board) = (keymap, cli.board);
    model.has_chosen_mark |= cli.play_as.is_some();
    model.notices.extend(fault);
    if let Some(players) = cli.players(settings.level) {
        model.start(players);
    }
    let mut app = App::new(model);
    app.go(opening);
    let (pool, options) = (Pool::new(THINKING_THREADS), cli.think_options());
    local::run(|waker| {
        let services = Services::new(store, pool.clone(), options, waker);
        let mut session = Session::new(app, Display::new(cli.theme(), cli.mouse()), services);
        #[cfg(feature = "ssh")]
        {
            let (listen, advertise) = match &cli.command {
                Some(Command::Host { listen, advertise }) => (*listen, advertise.clone()),
                _ => (None, None),
            };
            let host = frontend::ssh::Host::new(listen, advertise, pool, options);
            session.services.hosting = Some(Box::new(host));
        }
        if matches!(cli.command, Some(Command::Host { .. })) {
            session.invite(Instant::now()).map_err(Failure::Failed)?;
        }
        Ok(session)
    })
}

fn style(has_json_flag: bool) -> Style {
    if has_json_flag { Style::Json } else { Style::ForPeople }
}
