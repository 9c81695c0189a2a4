//! The `tictactoe` program. It reads the command line and picks a front end, and every front end
//! plays through the library's public API. `docs/architecture.md` is the map.

#![cfg_attr(
    not(feature = "ssh"),
    allow(dead_code, unused_imports, reason = "no guest can come without hosting")
)]

mod app;
mod bots;
mod cli;
mod club;
mod coach;
mod commands;
mod formats;
mod frontend;
mod play;
#[cfg(feature = "ssh")]
mod server;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod ui;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use tictactoe::{Engine, Level};

use app::{App, Model, Subject, Transition};
use bots::Lineup;
use cli::{Cli, ClubCommand, Command, HostFlags, ServeFlags};
use commands::{Analyzer, GameStyle, Reading, Style};
use frontend::failure::{Failure, warn};
use frontend::{bot_log, local, plain, signals};
use play::{Ladder, Player, Series};
use store::{Folder, Store};
use text::time::TimeZone;
use tui::{Display, Hosting, Pool, Services, Session};

/// One thread thinks for the host, and one for a guest.
const THINKING_THREADS: usize = 2;

fn main() -> ExitCode {
    let _stops_bots_on_drop = bots::Leash;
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
        None => play(&cli),
        Some(Command::Host(_)) => host(&cli),
        Some(Command::Serve(flags)) => serve(&cli, flags),
        Some(Command::Club(command)) => club(&cli, command),
        Some(Command::Analyze { json, lines, moves }) => {
            let analyzer = Analyzer {
                engine: Engine::default(),
                budget: cli.think_options().budget(),
                lines: usize::from(*lines),
                style: style(*json),
            };
            analyzer.run(cli.board, moves)
        }
        Some(Command::Review { json, sgf, game, source }) => {
            review(&cli, source, *game, game_style(*json, *sgf))
        }
        Some(Command::Puzzle { json }) => puzzle(&cli, style(*json)),
        Some(Command::Match(flags)) => commands::bots::play_match(&cli, flags),
        Some(Command::Examine(flags)) => commands::bots::examine(&cli, flags),
        Some(Command::Engine(flags)) => commands::bots::engine(&cli, flags),
        Some(Command::Games { json, sgf }) => {
            commands::games(store_of_record(&cli)?.folder(), cli.board, game_style(*json, *sgf))
        }
        Some(Command::Stats { json }) => {
            commands::stats(store_of_record(&cli)?.folder(), cli.board, style(*json))
        }
        Some(Command::Keys) => print_keys(&cli),
        Some(Command::Man) => Ok(cli::manual::print_page()?),
        Some(Command::Completions { shell }) => Ok(cli::manual::print_completions(*shell)?),
    }
}

fn play(cli: &Cli) -> Result<(), Failure> {
    if !is_plain(cli) {
        return full_screen(cli, Transition::Stay);
    }
    let settings = cli.settings_from_flags();
    cli.check_opening(settings.rules)?;
    let ladder = if cli.needs_the_ladder() { store(cli).ladder() } else { Ladder::default() };
    let own_rung = ladder.standing_on(settings.rules).rung;
    let against_random = [Player::LOCAL, Player::from(Level::Random)];
    let players = cli.players(settings, own_rung).unwrap_or(against_random);
    let series = Series::new(settings.rules, players, settings.play_as)
        .with_clock(settings.clock)
        .with_opening(settings.opening);
    with_bots(cli, cli.lineup(settings.rules)?, |bots| {
        let store = store_for_plain_mode(cli);
        let form = cli.plain_form();
        plain::game::run(series, bots, ladder, form, settings.bell, cli.think_options(), store)
    })
}

/// Runs a game in plain mode. However that ends, its bots end too, and their log is published.
fn with_bots(
    cli: &Cli,
    mut bots: Lineup,
    play: impl FnOnce(&mut Lineup) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let named = bots.named();
    if named.is_empty() {
        return play(&mut bots);
    }
    let signals_store = store(cli);
    signals::stop_bots_before_dying(move || bot_log::publish_seated(&named, &signals_store))?;

    let played = play(&mut bots);
    bots.dismiss();
    bot_log::publish_seated(&bots.named(), &store(cli));
    played
}

fn host(cli: &Cli) -> Result<(), Failure> {
    if !has_full_screen() {
        let message = "hosting needs a terminal; over SSH, connect with ssh -t";
        return Err(Failure::Failed(message.into()));
    }
    full_screen(cli, Transition::Stay)
}

#[cfg(feature = "ssh")]
fn serve(cli: &Cli, flags: &ServeFlags) -> Result<(), Failure> {
    let settings = cli.settings_from_flags();
    cli.check_opening(settings.rules)?;
    server::serve(
        flags.listen,
        flags.authorized_keys.as_deref(),
        settings,
        cli.think_options(),
        store(cli),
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
    let club = commands::ClubFolder(folder);
    match command {
        ClubCommand::Standings { json } => club.standings(cli.board, style(*json)),
        ClubCommand::Games { json, sgf } => club.games(cli.board, game_style(*json, *sgf)),
        ClubCommand::Remove { name } => club.remove(name),
        ClubCommand::Backup { file } => club.back_up(file),
    }
}

#[cfg(not(feature = "ssh"))]
fn club(_: &Cli, _: &ClubCommand) -> Result<(), Failure> {
    Err(Failure::Failed("this build has no club; install one with the ssh feature".into()))
}

fn review(
    cli: &Cli,
    source: &[String],
    number: Option<usize>,
    style: GameStyle,
) -> Result<(), Failure> {
    let reading = commands::read_source(source, cli.board, number)?;
    if source == ["-"] {
        local::read_keys_from_terminal();
    }
    let is_printed = style != GameStyle::ForPeople || is_plain(cli);
    match reading {
        Reading::One(game) if is_printed => {
            commands::review(*game, &cli.think_options().budget(), style)
        }
        Reading::Several(games) if is_printed => commands::list(&games, style),
        Reading::One(game) => full_screen(cli, Transition::review(Subject::Imported(*game))),
        Reading::Several(games) => full_screen(cli, Transition::GameList(games)),
    }
}

fn puzzle(cli: &Cli, style: Style) -> Result<(), Failure> {
    let rules = cli.settings_from_flags().rules;
    if style == Style::Json {
        commands::puzzle(rules, cli.think_options())
    } else if is_plain(cli) {
        plain::puzzle::run(rules, cli.plain_form(), cli.think_options(), store_for_plain_mode(cli))
    } else {
        full_screen(cli, Transition::Puzzles)
    }
}

fn print_keys(cli: &Cli) -> Result<(), Failure> {
    let (keymap, fault) = cli.keymap();
    if let Some(fault) = fault {
        warn(&fault);
    }
    io::stdout().write_all(keymap.to_toml().as_bytes())?;
    Ok(())
}

/// Runs the full-screen game, which opens on the screen that `opening` leads to.
fn full_screen(cli: &Cli, opening: Transition) -> Result<(), Failure> {
    let mut store = store(cli);
    let mut app = App::new(model(cli, &mut store));
    cli.check_opening(app.model.settings.rules)?;
    let lineup = cli.lineup(app.model.settings.rules)?;
    app.go(opening);

    local::run(|waker| {
        let pool = Pool::new(THINKING_THREADS);
        let mut services = Services::new(store, pool.clone(), cli.think_options(), waker);
        services.bots.lineup = lineup;
        services.hosting = hosting(cli, pool);
        let display = Display::new(cli.theme(), cli.mouse());
        let mut session = Session::new(app, display, services);
        if matches!(cli.command, Some(Command::Host(_))) {
            session.invite(Instant::now()).map_err(Failure::Failed)?;
        }
        Ok(session)
    })
}

/// Returns the model that the stored files and the flags call for.
fn model(cli: &Cli, store: &mut Store) -> Model {
    let settings = store.settings().with(cli.overrides());
    let mut model = Model::new(settings, store.saved_games(), Instant::now());
    model.time_zone = TimeZone::Local;
    model.flagged_board = cli.board;
    model.has_chosen_mark |= cli.play_as.is_some();

    let (keymap, fault) = cli.keymap();
    model.keymap = keymap;
    model.notices.extend(fault);

    model.ladder = store.ladder();
    let own_rung = model.ladder.standing_on(settings.rules).rung;
    if let Some(players) = cli.players(settings, own_rung) {
        model.start(players);
    }
    model
}

#[cfg(feature = "ssh")]
fn hosting(cli: &Cli, pool: Pool) -> Option<Box<dyn Hosting>> {
    let HostFlags { listen, advertise } = match &cli.command {
        Some(Command::Host(flags)) => flags.clone(),
        _ => HostFlags::default(),
    };
    Some(Box::new(server::Host::new(listen, advertise, pool, cli.think_options())))
}

#[cfg(not(feature = "ssh"))]
fn hosting(_: &Cli, _: Pool) -> Option<Box<dyn Hosting>> {
    None
}

fn store(cli: &Cli) -> Store {
    signals::survive_file_size_limit();
    if cli.no_save { Store::off() } else { Store::new(Folder::of_user()) }
}

/// Games that a script pipes in are not the player's own, so they are not saved.
fn store_for_plain_mode(cli: &Cli) -> Store {
    if io::stdin().is_terminal() { store(cli) } else { Store::off() }
}

/// Returns the store for a command whose whole work is to read the record.
fn store_of_record(cli: &Cli) -> Result<Store, Failure> {
    if cli.no_save {
        let message =
            "this reads what is stored, and --no-save forbids reading it; leave that flag out";
        return Err(Failure::WrongCall(message.into()));
    }
    Ok(store(cli))
}

fn style(has_json_flag: bool) -> Style {
    if has_json_flag { Style::Json } else { Style::ForPeople }
}

fn game_style(has_json_flag: bool, has_sgf_flag: bool) -> GameStyle {
    if has_json_flag {
        GameStyle::Json
    } else if has_sgf_flag {
        GameStyle::Sgf
    } else {
        GameStyle::ForPeople
    }
}

fn is_plain(cli: &Cli) -> bool {
    cli.asks_for_plain_mode() || !has_full_screen()
}

fn has_full_screen() -> bool {
    let is_dumb = std::env::var("TERM").is_ok_and(|term| tui::is_dumb(&term));
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return false;
    }
    if let Some(reason) = local::why_keys_cannot_be_read() {
        warn(reason);
        return false;
    }
    true
}
