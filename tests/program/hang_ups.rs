//! What SIGHUP does to `tictactoe serve`, on 127.0.0.1.

use rustix::process::Signal;
use tempfile::tempdir;

use crate::openssh::{listening_port, ssh};
use crate::program;
use crate::pty::{Launch, Terminal};

/// Starts a server through `env`, whose flag sets the server's disposition for SIGHUP. It would
/// otherwise inherit that of the tests, which may be running under `nohup`.
fn serve_with(flag: &str) -> (Terminal, u16) {
    let command = Launch::new("env").arg(flag).arg(program());
    let mut server = command.args("serve --listen 127.0.0.1:0").spawn();
    let port = listening_port(&mut server);
    (server, port)
}

#[test]
fn a_hang_up_stops_a_server_in_good_order() {
    let (mut server, _) = serve_with("--default-signal=HUP");
    assert!(server.signal(Signal::HUP).exit().success());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_server_outlasts_its_terminal_if_hang_ups_are_ignored_as_under_nohup() {
    let (mut server, port) = serve_with("--ignore-signal=HUP");
    server.hang_up().signal(Signal::HUP);

    let folder = tempdir().unwrap();
    let mut ann = ssh(folder.path(), port).arg("ann@127.0.0.1").spawn();
    ann.choose("Play someone").wait_for("Open a table");
    assert!(server.signal(Signal::TERM).exit().success());
}
