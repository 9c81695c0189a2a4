//! `tictactoe serve`: the server with no terminal. It keeps the tables on disk, and a log.

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;
use std::{fs, thread};

use super::admission::{Admission, fingerprint};
use super::log::Log;
use super::{Limits, Server, authorized_keys, host_key, listener};
use crate::coach::ThinkOptions;
use crate::frontend::failure::Failure;
use crate::frontend::signals::await_order_to_stop;
use crate::play::Settings;
use crate::play::club::Club;
use crate::store::Store;
use crate::text::words::{counted, printable};
use crate::tui::Pool;

/// Each may hold 96 MiB while it searches.
const MOST_THINKING_THREADS: usize = 4;
const HOW_TO_OPEN: &str =
    "only this machine can connect; to let others in, add --listen 0.0.0.0:2222";

/// Serves until a signal says to stop. `settings` are what a visitor's menu begins with.
pub fn serve(
    address: SocketAddr,
    authorized_keys: Option<&Path>,
    settings: Settings,
    options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    let cannot = |error: &dyn std::fmt::Display| Failure::Failed(format!("cannot serve: {error}"));
    let admission = authorized_keys.map_or(Ok(Admission::Open), read_keys)?;
    let (stop_ordered, log) =
        (await_order_to_stop().map_err(|error| cannot(&error))?, Log::start()?);
    let listener =
        listener::bind(address.ip(), address.port()..=address.port()).map_err(Failure::Failed)?;
    let claim = match store.claim_tables() {
        Err(error) if error.kind() == ErrorKind::WouldBlock => {
            return Err(cannot(
                &"another server keeps its tables in this state folder; give this one its own, or --no-save",
            ));
        }
        claim => claim
            .inspect_err(|error| log.say(format!("cannot use the state folder: {error}")))
            .unwrap_or_default(),
    };
    store.tidy();
    let (key, is_key_temporary) = host_key::obtain(&mut store).map_err(|error| cannot(&error))?;
    let (limits, saved) = (Limits::STANDARD.within_open_files(), store.tables());

    store.take_notices().iter().for_each(|notice| log.say(printable(notice)));
    log.say(format!(
        "host key {}{}",
        fingerprint(key.public_key()),
        if is_key_temporary { " (temporary)" } else { "" }
    ));
    log.say(match claim {
        Some(_) => format!("{} restored", counted(saved.len() as u64, "table")),
        None => "nothing is stored, so games will not outlast a restart".into(),
    });
    log.say(format!("room for {}", counted(limits.visitors.in_all as u64, "visitor")));
    address.ip().is_loopback().then(|| log.say(HOW_TO_OPEN.into()));

    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THINKING_THREADS);
    let (club, servers_log, address) =
        (Club::new(limits.club, saved), log.clone(), listener.local_addr()?);
    let server = Server {
        settings,
        saves_tables: claim.is_some(),
        logger: Some(Box::new(move |line| servers_log.say(line))),
        ..Server::new(admission, club.clone(), limits, Pool::in_background(threads), options)
    };
    let running = server.start(listener, key).map_err(|error| cannot(&error))?;
    // Whoever started it need not be listening.
    let _ = writeln!(io::stdout(), "Listening on {address}");

    let (order, ordered) = mpsc::channel::<()>();
    thread::Builder::new().spawn(move || (stop_ordered(), drop(order)))?;
    let mut on_disk = Vec::new();
    while ordered.recv_timeout(limits.upkeep_interval) == Err(RecvTimeoutError::Timeout)
        && !running.has_ended()
    {
        club.sweep(Instant::now());
        let tables = club.to_save();
        if claim.is_some() && tables != on_disk {
            store
                .save_tables(&tables)
                .unwrap_or_else(|error| log.say(format!("cannot save the tables: {error}")));
            on_disk = tables;
        }
    }
    let has_crashed = running.has_ended();
    drop(running);
    let tables = club.to_save();
    let saved = claim.as_ref().map(|_| store.save_tables(&tables)).transpose();
    log.say(format!("stopped with {}", counted(tables.len() as u64, "table")));
    log.finish();
    saved.map_err(|error| Failure::Failed(format!("cannot save the tables: {error}")))?;
    if has_crashed { Err(cannot(&"a panic has stopped the listener")) } else { Ok(()) }
}

fn read_keys(path: &Path) -> Result<Admission, Failure> {
    let cannot_use = |cause| Failure::Failed(format!("cannot use {}: {cause}", path.display()));
    let file = fs::read(path).map_err(|error| cannot_use(error.to_string()))?;
    let keys = authorized_keys::read(&file).map_err(|error| cannot_use(error.to_string()))?;
    Ok(Admission::Keys(keys))
}
