//! `tictactoe serve` on 127.0.0.1, and OpenSSH clients that send what most do not.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use super::{listening_port, make_key, ssh};
use crate::launch;
use crate::pty::{Launch, Terminal};

/// In a window this wide, no line of the log wraps.
const WIDE: u16 = 200;
/// These options leave a client no other way to log in than with its certificate.
const ONLY_A_CERTIFICATE: &str =
    "-o BatchMode=yes -o PubkeyAcceptedAlgorithms=ssh-ed25519-cert-v01@openssh.com";

/// Starts a server, and returns the terminal that shows its log, and its port.
fn serve(flags: &str) -> (Terminal, u16) {
    let arguments = format!("serve --listen 127.0.0.1:0 {flags}");
    let mut server = launch(&arguments).size(WIDE, 24).spawn();
    let port = listening_port(&mut server);
    (server, port)
}

/// Returns a folder with a certificate authority's key, and a visitor's key and certificate.
fn certified_key() -> TempDir {
    let folder = tempdir().unwrap();
    make_key(&folder.path().join("authority"));
    make_key(&folder.path().join("key"));

    let mut keygen = Command::new("ssh-keygen");
    keygen.args(["-q", "-s", "authority", "-I", "ann", "key.pub"]).current_dir(&folder);
    assert!(keygen.status().unwrap().success());
    folder
}

fn ssh_as_ann(folder: &Path, port: u16, options: &str) -> Launch {
    ssh(folder, port).args(options).arg("ann@127.0.0.1")
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_certificate_is_the_same_visitor_as_the_key_inside_it() {
    let folder = certified_key();
    let (_server, port) = serve("");
    let mut ann = ssh_as_ann(folder.path(), port, ONLY_A_CERTIFICATE).spawn();
    ann.choose("Play someone").choose("Open a table").wait_for("Waiting for an opponent");

    fs::remove_file(folder.path().join("key-cert.pub")).unwrap();
    let mut ann_with_bare_key = ssh_as_ann(folder.path(), port, "").spawn();
    ann_with_bare_key.wait_for("Waiting for an opponent");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_list_of_keys_goes_by_a_certificates_key_and_not_by_its_signer() {
    let folder = certified_key();
    let listing = |name| format!("--authorized-keys {}", folder.path().join(name).display());

    let (_server, port) = serve(&listing("key.pub"));
    ssh_as_ann(folder.path(), port, ONLY_A_CERTIFICATE).spawn().wait_for("Play someone");

    let (mut server, port) = serve(&listing("authority.pub"));
    let mut ann = ssh_as_ann(folder.path(), port, ONLY_A_CERTIFICATE).spawn();
    assert!(!ann.exit().success());
    server.wait_for("is not listed");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_log_says_why_a_client_with_a_value_in_latin_1_is_cut_off() {
    let folder = tempdir().unwrap();
    let (mut server, port) = serve("");
    let name_in_latin_1 = OsStr::from_bytes(b"Andr\xe9");

    let command = ssh_as_ann(folder.path(), port, "-o SendEnv=LC_NAME");
    let mut ann = command.env("LC_NAME", name_in_latin_1).spawn();
    assert!(!ann.exit().success());
    server.wait_for("127.0.0.1 was cut off").wait_for("an environment variable is not UTF-8");
}
