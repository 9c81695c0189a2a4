//! Accepting connections. russh's own loop has no caps, no login deadline, and ends on any error.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::{Config, start_stream};
use russh::{Disconnect, MethodKind, MethodSet};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{oneshot, watch};
use tokio::task::{JoinError, JoinSet, yield_now};
use tokio::time::{sleep, timeout};

use super::admission::Admission;
use super::handler::{ConnectionHandler, Login};
use super::slots::{Slot, Slots, origin};
use super::throttle::Throttled;
use super::{Limits, Server, guest};

/// An error such as "too many open files" would otherwise repeat at full speed.
const AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);
const WRONG_CODE: &str = "That code is wrong, or its table has gone. Check the part before the @.";
/// A client may offer many keys before the right one.
const MOST_ATTEMPTS: usize = 32;

/// Serves until the server is closed.
pub async fn serve(listener: TcpListener, key: PrivateKey, server: Arc<Server>) {
    let config = Arc::new(config(key, &server.admission, &server.limits));
    let (mut connections, mut slots) = (JoinSet::new(), Slots::default());
    loop {
        tokio::select! {
            biased;
            () = server.closed() => break,
            Some(ended) = connections.join_next() => {
                if ended.is_err_and(|cut_short: JoinError| cut_short.is_panic()) {
                    server.log("a panic has ended one connection".into());
                }
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    let (origin, (progress, login)) = (origin(peer.ip()), watch::channel(Login::Pending));
                    let connection = converse(stream, origin, config.clone(), server.clone(), progress);
                    slots.add(Slot { task: connections.spawn(connection), origin, login }, server.limits.strangers);
                    // A crowd's handshakes take turns with the games.
                    yield_now().await;
                }
                Err(error) => {
                    server.log(format!("cannot take a connection: {error}"));
                    sleep(AFTER_ACCEPT_ERROR).await;
                }
            },
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

fn config(key: PrivateKey, admission: &Admission, limits: &Limits) -> Config {
    let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    Config {
        keys: vec![key],
        // "none" may be accepted but must not be listed (RFC 4252, 5.2). Nor is "password" listed, as
        // OpenSSH would ask for one.
        methods: MethodSet::from(
            &methods[..if matches!(admission, Admission::Keys(_)) { 1 } else { 2 }],
        ),
        max_auth_attempts: MOST_ATTEMPTS,
        // A server refuses every first attempt, and nobody should wait for that.
        auth_rejection_time_initial: (!matches!(admission, Admission::Invitation(_)))
            .then_some(Duration::ZERO),
        auth_rejection_time: Duration::from_millis(100),
        window_size: limits.waiting_input as u32,
        keepalive_interval: Some(limits.silence_interval * limits.intervals_to_ask),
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
    origin: IpAddr,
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
    let handler = ConnectionHandler::new(server.clone(), origin, login, arrive);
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
                () = silence(&has_spoken, &server) => {}
            }
        }
    };
    tokio::select! { _ = protocol => {}, () = visit => {} }
}

/// Ends when the link is dead. It counts intervals and not time, so that however long this process
/// was stopped, that counts as one.
async fn silence(has_spoken: &AtomicBool, Server { limits, started, .. }: &Server) {
    let mut silent_intervals = 0;
    while silent_intervals < limits.intervals_to_drop {
        // All connections look at the same moments, so that an idle server wakes once for them all.
        let into_interval = started.elapsed().as_nanos() % limits.silence_interval.as_nanos();
        sleep(limits.silence_interval - Duration::from_nanos(into_interval as u64)).await;
        silent_intervals =
            if has_spoken.swap(false, Ordering::Relaxed) { 0 } else { silent_intervals + 1 };
    }
}
