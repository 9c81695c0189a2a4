//! The game through the real OpenSSH, on 127.0.0.1: behind its server, and as a host for its
//! client.
//!
//! The tests that need OpenSSH are ignored by default. Run them with `cargo test -- --ignored`.

#[cfg(feature = "ssh")]
mod hosting;
#[cfg(feature = "ssh")]
mod unusual_clients;

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::program;
use crate::pty::Launch;
use crate::pty::keys::QUIT;

/// Returns an `ssh` command that ignores the user's own configuration and keys. Its known hosts are
/// kept in `scratch`, and it logs in with the file `key` there, if there is one.
pub fn ssh(scratch: &Path, port: u16) -> Launch {
    let known_hosts = format!("UserKnownHostsFile={}", scratch.join("known_hosts").display());
    let identity = format!("IdentityFile={}", scratch.join("key").display());

    let mut launch = Launch::new("ssh").args(&format!("-F /dev/null -p {port}"));
    for option in [
        &known_hosts,
        &identity,
        "IdentitiesOnly=yes",
        "IdentityAgent=none",
        "StrictHostKeyChecking=accept-new",
    ] {
        launch = launch.arg("-o").arg(option);
    }
    launch
}

/// Makes a key with no passphrase at `path`, and its public key beside it.
pub fn make_key(path: &Path) {
    let mut keygen = Command::new("ssh-keygen");
    keygen.args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(path);
    assert!(keygen.status().unwrap().success());
}

/// Waits for `tictactoe serve` to say where it listens, and returns the port.
#[cfg(feature = "ssh")]
pub fn listening_port(server: &mut crate::pty::Terminal) -> u16 {
    let label = "Listening on 127.0.0.1:";
    let text = server.wait_for(label).text();
    let (_, rest) = text.split_once(label).unwrap();
    rest.lines().next().unwrap().trim().parse().unwrap()
}

fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

/// Returns the settings of an sshd that runs the game for whoever has `key`, which is its host key
/// too.
fn sshd_config(port: u16, key: &Path) -> String {
    let key = key.display();
    let game = program();
    format!(
        "ListenAddress 127.0.0.1:{port}\n\
         HostKey {key}\n\
         AuthorizedKeysFile {key}.pub\n\
         PidFile none\n\
         StrictModes no\n\
         UsePAM no\n\
         DisableForwarding yes\n\
         PermitUserRC no\n\
         ForceCommand {game} --no-save\n"
    )
}

#[test]
#[ignore = "needs OpenSSH's server and client"]
fn a_whole_game_with_a_resize_through_sshd() {
    let scratch = tempdir().unwrap();
    let key = scratch.path().join("key");
    make_key(&key);
    let port = free_port();
    let config = scratch.path().join("sshd_config");
    fs::write(&config, sshd_config(port, &key)).unwrap();
    let mut sshd = Launch::new("/usr/sbin/sshd").args("-D -e -f").arg(&config).spawn();
    sshd.wait_for("Server listening");

    let mut terminal = ssh(scratch.path(), port).args("-t 127.0.0.1").spawn();
    terminal.choose("Start: two players").place(&["a1", "a2"]).wait_for("Last move: O at A2");
    terminal.resize(20, 8).wait_for("2 [O] ·  ·");
    terminal.place(&["b1", "b2", "c1"]).wait_for("Player 1 (X) wins!");

    terminal.send(QUIT).wait_for("Tic Tac Toe!");
    assert!(terminal.send(QUIT).exit().success());
    terminal.assert_restored();
}
