//! The loop that accepts new connections, and starts a task for each.
//!
//! russh has such a loop too, but that one has no caps, no login timeout, and ends on any error.

use std::sync::Arc;
use std::time::Duration;

use russh::keys::PrivateKey;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::{JoinSet, yield_now};
use tokio::time::sleep;

use super::address::origin_of;
use super::connection::{Connection, protocol_config};
use super::login::LoginStage;
use super::pending::{PendingConnection, PendingConnections};
use crate::server::shared::Server;

/// Without a delay, an error such as "too many open files" would repeat at full speed.
const DELAY_AFTER_ERROR: Duration = Duration::from_millis(100);

/// Accepts connections until the server is closed, and then waits for them all to end.
pub async fn accept_until_closed(listener: TcpListener, host_key: PrivateKey, server: Arc<Server>) {
    let config = Arc::new(protocol_config(host_key, &server));
    let mut tasks = JoinSet::new();
    let mut pending = PendingConnections::new(server.limits.pending);

    loop {
        let accepted = tokio::select! {
            biased;
            () = server.closed() => break,
            Some(ended) = tasks.join_next() => {
                if let Err(error) = ended && error.is_panic() {
                    server.log("a panic has ended one connection".into());
                }
                continue;
            }
            accepted = listener.accept() => accepted,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                server.log(format!("cannot take a connection: {error}"));
                sleep(DELAY_AFTER_ERROR).await;
                continue;
            }
        };

        // With Nagle's algorithm on, the second of two quick frames would wait 40 ms.
        let _ = stream.set_nodelay(true);
        let (input, output) = stream.into_split();
        let origin = origin_of(peer.ip());
        let (stage, seen_stage) = watch::channel(LoginStage::Pending);
        let connection =
            Connection { server: server.clone(), config: config.clone(), origin, stage };
        let task = tasks.spawn(connection.run(input, output));
        pending.add(PendingConnection { task, origin, stage: seen_stage });

        // Yielding keeps a burst of handshakes from starving the games.
        yield_now().await;
    }

    drop(listener);
    while tasks.join_next().await.is_some() {}
}
