//! Accepting connections. russh's own loop has no caps, no login deadline, and ends on any error.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::{Config, start_stream};
use russh::{Disconnect, MethodKind, MethodSet};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::handler::{ConnectionHandler, Login};
use super::slots::{Slot, Slots};
use super::throttle::Throttled;
use super::{Limits, Server, guest};

/// An error such as "too many open files" would otherwise repeat at full speed.
const AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);
const WRONG_CODE: &str =
    "That code is wrong. Check the part before the @ against the host's screen.";

/// Serves until the host closes the server.
pub async fn serve(listener: TcpListener, key: PrivateKey, server: Arc<Server>) {
    let config = Arc::new(config(key, &server.limits));
    let (mut connections, mut slots) = (JoinSet::new(), Slots::default());
    loop {
        tokio::select! {
            biased;
            () = server.closed() => break,
            Some(ended) = connections.join_next_with_id() => {
                slots.remove(ended.map_or_else(|cut_short| cut_short.id(), |(id, ())| id));
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) if slots.make_room(peer.ip(), &server.limits) => {
                    let (progress, login) = watch::channel(Login::Pending);
                    let connection = converse(stream, config.clone(), server.clone(), progress);
                    slots.add(Slot { task: connections.spawn(connection), peer: peer.ip(), login });
                }
                Ok(_) => {}
                Err(_) => sleep(AFTER_ACCEPT_ERROR).await,
            },
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

fn config(key: PrivateKey, limits: &Limits) -> Config {
    Config {
        keys: vec![key],
        // "none" is accepted but must not be listed (RFC 4252, 5.2). Nor is "password" listed, as
        // OpenSSH would ask for one.
        methods: MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]),
        auth_rejection_time: Duration::from_millis(100),
        window_size: limits.waiting_input as u32,
        keepalive_interval: Some(limits.keepalive_interval),
        // russh's deadlines would drop a friend who is reading the fingerprint, and every guest of
        // a host who comes back from Ctrl-Z. `silence` stands in for them.
        keepalive_max: 0,
        inactivity_timeout: None,
        ..Config::default()
    }
}

/// One connection. Returning drops it, at whatever stage it is.
async fn converse(
    stream: TcpStream,
    config: Arc<Config>,
    server: Arc<Server>,
    login: watch::Sender<Login>,
) {
    // Without this, the second of two quick frames waits 40 ms.
    let _ = stream.set_nodelay(true);
    let (input, output) = stream.into_split();
    let input = Throttled::new(input, server.limits.bytes_per_second);
    let (has_spoken, mut progress) = (input.has_read.clone(), login.subscribe());
    let (arrive, arrival) = oneshot::channel();
    let handler = ConnectionHandler::new(server.clone(), login, arrive);
    let protocol = async {
        let (client, session) =
            start_stream(config, tokio::io::join(input, output), handler).await?;
        let refusal = async {
            if progress.wait_for(|&login| login == Login::WrongCode).await.is_ok() {
                client
                    .disconnect(Disconnect::IllegalUserName, WRONG_CODE.into(), "en".into())
                    .await?;
            }
            sleep(server.limits.farewell_time).await;
            Ok(())
        };
        tokio::select! { ended = session => ended, refused = refusal => refused }
    };
    let visit = async {
        let arrival = tokio::select! {
            () = server.closed() => return,
            arrival = timeout(server.limits.login_time, arrival) => arrival,
        };
        if let Ok(Ok(arrival)) = arrival {
            tokio::select! {
                () = guest::visit(&server, arrival) => {}
                () = silence(&has_spoken, &server.limits) => {}
            }
        }
    };
    tokio::select! { _ = protocol => {}, () = visit => {} }
}

/// Ends when the link is dead. It counts intervals and not time, so that however long this process
/// was stopped, that counts as one.
async fn silence(has_spoken: &AtomicBool, limits: &Limits) {
    let mut silent_intervals = 0;
    while silent_intervals < limits.keepalives {
        sleep(limits.keepalive_interval).await;
        silent_intervals =
            if has_spoken.swap(false, Ordering::Relaxed) { 0 } else { silent_intervals + 1 };
    }
}
