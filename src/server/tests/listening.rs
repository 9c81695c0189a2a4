//! A server on its own thread, with a real listener on 127.0.0.1.

use std::net::TcpListener;
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

use super::client::{Link, User, key_from_seed, read_invitation, with_timeout};
use super::fixture::{LOOPBACK, THINK_OPTIONS, eventually, hosts_table};
use crate::club::Club;
use crate::server::Host;
use crate::server::auth::admission::Admission;
use crate::server::connections::listener;
use crate::server::limits::{Cap, Limits};
use crate::server::shared::Server;
use crate::server::thread::ServerThread;
use crate::store::Store;
use crate::tui::{Hosting, Pool};

/// Longer than any test waits, so that no timeout of the server's ends a connection.
const NEVER: Duration = Duration::from_secs(3600);
const UNHURRIED: Limits = Limits {
    login_timeout: NEVER,
    silence_interval: NEVER,
    write_timeout: NEVER,
    ..Limits::STANDARD
};

/// Returns an open club's thread, and its port.
fn start_club(limits: Limits) -> (ServerThread, u16) {
    let listener = listener::bind((LOOPBACK, 0).into()).unwrap();
    let port = listener.local_addr().unwrap().port();
    let club = Club::empty(limits.club);
    let server = Server::new(Admission::Open, club, limits, Pool::new(1), THINK_OPTIONS);
    (server.start(listener, key_from_seed(0)).unwrap(), port)
}

fn new_host() -> Host {
    Host::new(Some((LOOPBACK, 0).into()), None, Pool::new(1), THINK_OPTIONS)
}

/// Returns the port and the user of a new invitation.
fn invite(host: &mut Host) -> (u16, User) {
    let invitation = host.open(hosts_table(), &mut Store::off()).unwrap();
    read_invitation(invitation.command())
}

/// Returns a connection that the server has greeted, and that has said nothing.
async fn connect_silently(port: u16) -> TcpStream {
    let mut stream = TcpStream::connect((LOOPBACK, port)).await.unwrap();
    with_timeout(stream.read_u8()).await.unwrap();
    stream
}

async fn wait_for_hang_up(mut stream: TcpStream) {
    // A hang-up comes as the end of the stream, or as an error.
    let _ = with_timeout(stream.read_to_end(&mut Vec::new())).await;
}

#[tokio::test]
async fn a_cap_evicts_the_oldest_pending_connection_and_no_visitor() {
    for pending in [Cap { in_all: 2, per_address: 9 }, Cap { in_all: 9, per_address: 2 }] {
        let (_server, port) = start_club(Limits { pending, ..UNHURRIED });
        let mut ann = Link::to_port(port).await.enter(&User::named("ann")).await;
        ann.wait_for("Play someone").await;

        let first = connect_silently(port).await;
        // Logging in is not enough: a connection is pending until its game begins.
        let second = Link::to_port(port).await.log_in(&User::named("bob")).await;
        let _third = connect_silently(port).await;
        wait_for_hang_up(first).await;
        let _fourth = connect_silently(port).await;
        let _how_it_ended = with_timeout(second.session).await;

        ann.go_to_lobby().await;
    }
}

#[tokio::test]
async fn the_end_of_the_servers_thread_is_noticed() {
    let (server, _port) = start_club(UNHURRIED);
    assert!(!server.has_ended());

    server.close();
    eventually(|| server.has_ended()).await;
}

#[tokio::test]
async fn an_invitation_leads_to_the_table_and_closing_frees_the_port() {
    let mut host = new_host();
    let (port, invited) = invite(&mut host);
    let mut friend = Link::to_port(port).await.enter(&invited).await;
    friend.wait_for("Waiting for an opponent").await;
    let is_port_free = || TcpListener::bind((LOOPBACK, port)).is_ok();
    assert!(!is_port_free());

    host.close();
    eventually(is_port_free).await;
}

#[test]
fn each_invitation_has_a_new_code_whatever_the_seed() {
    let (_, first) = invite(&mut new_host());
    let (_, second) = invite(&mut new_host());
    assert_ne!(first.name, second.name);
}
