//! One connection, from its first byte to its last.
//!
//! Two things run side by side: the SSH protocol, and the visit that begins once the client has
//! logged in and asked for the game. When either ends, the connection is dropped.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use russh::keys::{PrivateKey, ssh_encoding};
use russh::server::{Config, Handle, start_stream};
use russh::{Disconnect, Error, MethodKind, MethodSet};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::handler::ConnectionHandler;
use super::login::{Login, LoginStage};
use super::throttle::Throttled;
use crate::server::auth::admission::Admission;
use crate::server::shared::Server;
use crate::server::visit::{Arrival, visit};

const WRONG_CODE: &str = "That code is wrong, or its table has gone. Check the part before the @.";
const NOT_UTF8: &str = "its user name, TERM or an environment variable is not UTF-8";
/// A client may offer many keys before the right one.
const MOST_LOGIN_ATTEMPTS: usize = 32;
/// The delay before a failed attempt to log in is rejected.
const REJECTION_DELAY: Duration = Duration::from_millis(100);

/// Returns russh's settings for a server's connections.
pub fn protocol_config(host_key: PrivateKey, server: &Server) -> Config {
    // The method "none" may be accepted, but must not be listed (RFC 4252, 5.2). "password" is not
    // listed either, because OpenSSH would then ask for one.
    let methods: &[MethodKind] = match server.admission {
        Admission::Keys(_) => &[MethodKind::PublicKey],
        Admission::Invitation(_) | Admission::Open => {
            &[MethodKind::PublicKey, MethodKind::KeyboardInteractive]
        }
    };
    // A club rejects the first attempt of nearly every visitor, and none of them should wait for
    // it.
    let first_rejection_delay = match server.admission {
        Admission::Invitation(_) => None,
        Admission::Open | Admission::Keys(_) => Some(Duration::ZERO),
    };

    Config {
        keys: vec![host_key],
        methods: MethodSet::from(methods),
        max_auth_attempts: MOST_LOGIN_ATTEMPTS,
        auth_rejection_time_initial: first_rejection_delay,
        auth_rejection_time: REJECTION_DELAY,
        window_size: server.limits.input_buffer_size as u32,
        // russh would send its keepalives even before authentication, which RFC 4252 forbids in
        // section 6, and OpenSSH gives up when it gets one. russh's inactivity timeout would drop a
        // friend who is reading the fingerprint, and everyone connected to a host who resumes after
        // Ctrl-Z. Both are off, and `wait_for_dead_link` does their job.
        keepalive_interval: None,
        inactivity_timeout: None,
        ..Config::default()
    }
}

pub struct Connection {
    pub server: Arc<Server>,
    pub config: Arc<Config>,
    /// The address that the client is counted under.
    pub origin: IpAddr,
    /// The client's login stage is published here.
    pub stage: watch::Sender<LoginStage>,
}

impl Connection {
    /// Serves the client at the other end of `input` and `output`. Returning closes the connection.
    pub async fn run(
        self,
        input: impl AsyncRead + Unpin + Send + 'static,
        output: impl AsyncWrite + Unpin + Send + 'static,
    ) {
        let Self { server, config, origin, stage } = self;
        let input = Throttled::new(input, server.limits.bytes_per_second);
        let has_sent_data = input.has_read.clone();
        let seen_stage = stage.subscribe();
        let (arrival_sender, arrival) = oneshot::channel();
        let login = Login::new(server.clone(), origin, stage);
        let handler = ConnectionHandler::new(server.clone(), login, arrival_sender);

        let protocol = async {
            let stream = tokio::io::join(input, output);
            let Ok((client, session)) = start_stream(config, stream, handler).await else {
                return;
            };
            tokio::select! {
                ended = session => {
                    if ended.is_err_and(|error| is_about_utf8(&error)) {
                        server.log(format!("{origin} was cut off: {NOT_UTF8}"));
                    }
                }
                () = turn_away_wrong_code(&client, seen_stage, &server) => {}
            }
        };
        tokio::select! {
            () = protocol => {}
            () = receive_visitor(&server, arrival, &has_sent_data) => {}
        }
    }
}

/// russh ends a connection on which any text is not UTF-8, before the handler sees that text. The
/// client cannot be told why, so the operator is.
fn is_about_utf8(error: &Error) -> bool {
    matches!(error, Error::SshEncoding(ssh_encoding::Error::CharacterEncoding))
}

/// Waits for the client to give a wrong code, and then tells it why it is being disconnected.
async fn turn_away_wrong_code(
    client: &Handle,
    mut stage: watch::Receiver<LoginStage>,
    server: &Server,
) {
    let is_wrong = stage.wait_for(|&stage| stage == LoginStage::WrongCode).await.is_ok();
    if is_wrong {
        let told = client.disconnect(Disconnect::IllegalUserName, WRONG_CODE.into(), "en".into());
        if told.await.is_err() {
            return;
        }
    }
    sleep(server.limits.farewell_timeout).await;
}

/// Waits for the client to log in and ask for the game, and then runs the visit to its end.
async fn receive_visitor(
    server: &Server,
    arrival: oneshot::Receiver<(Arrival, Handle)>,
    has_sent_data: &AtomicBool,
) {
    let arrival = tokio::select! {
        () = server.closed() => return,
        arrival = timeout(server.limits.login_timeout, arrival) => arrival,
    };
    // Otherwise the login has timed out, or the client has gone.
    if let Ok(Ok((arrival, client))) = arrival {
        tokio::select! {
            () = visit(server, arrival) => {}
            () = wait_for_dead_link(server, &client, has_sent_data) => {}
        }
    }
}

/// Waits until the client has been silent for too long, in spite of a keepalive. Silence is counted
/// in intervals and not in time, so that however long this process is stopped by Ctrl-Z, that
/// counts as one interval.
async fn wait_for_dead_link(server: &Server, client: &Handle, has_sent_data: &AtomicBool) {
    let mut silent_intervals = 0;
    while silent_intervals < server.limits.intervals_to_drop {
        let interval_end = Instant::now() + rest_of_interval(server);
        if silent_intervals == server.limits.intervals_to_keepalive {
            // A dead link never replies, and a reply that comes late still sets `has_sent_data`.
            let _ = timeout_at(interval_end, send_keepalive(client)).await;
        }
        sleep_until(interval_end).await;

        if has_sent_data.swap(false, Ordering::Relaxed) {
            silent_intervals = 0;
        } else {
            silent_intervals += 1;
        }
    }
}

/// Sends a request that the client must reply to, and waits for the reply.
///
/// A client replies to any global request, if only to refuse it (RFC 4254, 4). russh's `Handle`
/// cannot send the usual `keepalive@openssh.com`, so this request is to cancel a port forwarding
/// that never existed, which changes nothing.
async fn send_keepalive(client: &Handle) {
    let _refusal = client.cancel_forward_tcpip(String::new(), 0).await;
}

/// All connections share the same intervals, so that an idle server wakes once for them all.
fn rest_of_interval(server: &Server) -> Duration {
    let interval = server.limits.silence_interval;
    let nanos_gone = server.started.elapsed().as_nanos() % interval.as_nanos();
    interval - Duration::from_nanos(nanos_gone as u64)
}
