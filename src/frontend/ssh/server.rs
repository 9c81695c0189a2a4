//! Accepting connections. russh's own loop has no caps, no login deadline, and ends on any error.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::PrivateKey;
use russh::server::{Config, start_stream};
use russh::{MethodKind, MethodSet};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::{Id, JoinSet};
use tokio::time::{sleep, timeout};

use super::handler::ConnectionHandler;
use super::throttle::Throttled;
use super::{Limits, Server, guest};

/// An error such as "too many open files" would otherwise repeat at full speed.
const AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);

/// Serves until the server closes.
pub async fn serve(listener: TcpListener, key: PrivateKey, server: Arc<Server>) {
    let config = Arc::new(config(key, &server.limits));
    let mut connections = JoinSet::new();
    let mut addresses = HashMap::<Id, IpAddr>::new();
    loop {
        tokio::select! {
            biased;
            () = server.closed() => break,
            Some(ended) = connections.join_next_with_id() => {
                addresses.remove(&ended.map_or_else(|panicked| panicked.id(), |(id, ())| id));
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) if has_room(&server.limits, &addresses, peer.ip()) => {
                    let task = connections.spawn(converse(stream, config.clone(), server.clone()));
                    addresses.insert(task.id(), peer.ip());
                }
                Ok(_) => {}
                Err(_) => sleep(AFTER_ACCEPT_ERROR).await,
            },
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

fn has_room(limits: &Limits, addresses: &HashMap<Id, IpAddr>, peer: IpAddr) -> bool {
    addresses.len() < limits.connections
        && addresses.values().filter(|&&address| address == peer).count()
            < limits.connections_per_address
}

fn config(key: PrivateKey, limits: &Limits) -> Config {
    Config {
        keys: vec![key],
        // With nothing left to offer after "none", OpenSSH would ask for a password.
        methods: MethodSet::from(&[MethodKind::None, MethodKind::PublicKey][..]),
        auth_rejection_time: Duration::from_millis(100),
        window_size: limits.waiting_input as u32,
        keepalive_interval: Some(limits.keepalive_interval),
        keepalive_max: limits.keepalives as usize,
        // Keepalives stop while a write is blocked, and this does not.
        inactivity_timeout: Some(limits.keepalive_interval * (limits.keepalives + 1)),
        ..Config::default()
    }
}

/// One connection. Returning drops it, at whatever stage it is.
async fn converse(stream: TcpStream, config: Arc<Config>, server: Arc<Server>) {
    // Without this, the second of two quick frames waits 40 ms.
    let _ = stream.set_nodelay(true);
    let (input, output) = stream.into_split();
    let stream = tokio::io::join(Throttled::new(input, server.limits.bytes_per_second), output);
    let (arrive, arrival) = oneshot::channel();
    let protocol = async {
        start_stream(config, stream, ConnectionHandler::new(server.clone(), arrive)).await?.1.await
    };
    let visit = async {
        let arrival = tokio::select! {
            () = server.closed() => return,
            arrival = timeout(server.limits.login_time, arrival) => arrival,
        };
        if let Ok(Ok(arrival)) = arrival {
            guest::visit(&server, arrival).await;
        }
    };
    tokio::select! {
        _ = protocol => {}
        () = visit => {}
    }
}
