//! Through the real OpenSSH, on 127.0.0.1. Run these with `cargo test -- --ignored`.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::program;
use crate::pty::Launch;

/// A client that uses nothing of the person running the tests.
pub fn ssh(scratch: &Path, port: u16) -> Launch {
    let options = [
        &format!("UserKnownHostsFile={}", scratch.join("known_hosts").display()),
        &format!("IdentityFile={}", scratch.join("key").display()),
        "IdentitiesOnly=yes",
        "IdentityAgent=none",
        "StrictHostKeyChecking=accept-new",
    ];
    let launch = Launch::new("ssh").args(&format!("-F /dev/null -p {port}"));
    options.into_iter().fold(launch, |launch, option| launch.arg("-o").arg(option))
}

pub fn make_key(path: &Path) {
    let mut keygen = Command::new("ssh-keygen");
    assert!(
        keygen.args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(path).status().unwrap().success()
    );
}

#[test]
#[ignore = "needs OpenSSH's server and client"]
fn a_whole_game_with_a_resize_through_sshd() {
    let scratch = tempdir().unwrap();
    let (key, config) = (scratch.path().join("key"), scratch.path().join("sshd_config"));
    make_key(&key);
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let settings = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {0}\nAuthorizedKeysFile {0}.pub\nPidFile none\n\
         StrictModes no\nUsePAM no\nDisableForwarding yes\nPermitUserRC no\n\
         ForceCommand {1} --no-save\n",
        key.display(),
        program(),
    );
    fs::write(&config, settings).unwrap();
    let mut sshd = Launch::new("/usr/sbin/sshd").args("-D -e -f").arg(&config).spawn();
    sshd.wait_until("listener", |_| TcpStream::connect(("127.0.0.1", port)).is_ok());

    let mut terminal = ssh(scratch.path(), port).args("-t 127.0.0.1").spawn();
    terminal.wait_for("> Start: you vs CPU").send(" \r14").wait_for("Last move: O at A2");
    terminal.resize(20, 8).wait_for("2 [O] .  .").send("253").wait_for("Player 1 (X) wins!");
    assert!(terminal.send("qq").exit().success());
    terminal.assert_restored();
}

#[cfg(feature = "ssh")]
mod hosting {
    use rustix::process::Signal;

    use super::*;
    use crate::pty::Terminal;
    use crate::{launch, piped_in};

    /// The host's terminal, and the port and destination that it shows.
    fn host(home: &Path, flags: &str) -> (Terminal, u16, String) {
        let arguments = format!("host --listen 127.0.0.1:0 {flags}");
        let mut host = launch(&arguments).home(home).env("NO_COLOR", "1").env("LANG", "C").spawn();
        let text = host.wait_for("Esc leave").text();
        let mut words = text.split_once("ssh -p ").unwrap().1.split_whitespace();
        let (port, destination) = (words.next().unwrap().parse().unwrap(), words.next().unwrap());
        (host, port, destination.into())
    }

    #[test]
    fn an_advertised_name_comes_first_and_the_real_address_after_it() {
        let home = tempdir().unwrap();
        let (mut host, _, destination) = host(home.path(), "--advertise games.example.org");
        assert!(destination.ends_with("@games.example.org"));
        host.send("d").wait_for("@127.0.0.1").wait_for("works only on this machine");
    }

    #[test]
    fn a_port_that_cannot_be_opened_is_a_clear_failure() {
        let home = tempdir().unwrap();
        let (first, port, _) = host(home.path(), "");
        assert!(!first.captures_mouse());
        let mut second = launch(&format!("host --listen 127.0.0.1:{port}")).size(200, 24).spawn();
        assert_eq!(second.exit().code(), Some(1));
        assert!(second.text().contains(&format!("cannot listen on 127.0.0.1:{port}")));
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn two_games_with_a_resize_a_drop_and_a_review() {
        let home = tempdir().unwrap();
        let (mut host, port, destination) = host(home.path(), "");
        let join = || ssh(home.path(), port).arg(&destination).spawn();
        let mut guest = join();
        guest.wait_for("Friend's turn (X)").wait_for("║").send("9").wait_for("Not your turn");
        assert!(host.wait_for("Your turn (X)").captures_mouse());
        host.send("1");
        let row = guest.wait_for("Your turn (O)").find("2 │");
        guest.click((row.0 + 5, row.1));
        host.wait_for("Last move: O at A2").send("2");
        guest.wait_for("Last move: X at B1").resize(20, 8).wait_for("1  X  X  .");

        guest.signal(Signal::KILL).exit();
        host.wait_for("Friend has gone").wait_for(&destination);
        let mut guest = join();
        guest.wait_for("Last move: X at B1").send("5");
        host.wait_for("Last move: O at B2").send("3").wait_for("You win!");
        guest
            .wait_for("Friend wins!")
            .send("s")
            .press_until("\r", "better line")
            .wait_for("threw away the draw");

        host.press_until("\r", "You asked for another game");
        guest.send("q").wait_for("Friend asks for another game").send("\r");
        for (own, other, reply) in [("1", "4", "O at A2"), ("2", "5", "O at B2")] {
            guest.wait_for("Your turn (X)").send(own);
            host.wait_for("Your turn (O)").send(other).wait_for(reply);
            guest.wait_for(reply);
        }
        guest.send("3").wait_for("You: 1   Friend: 1");
        host.wait_for("Friend wins!")
            .send("q")
            .wait_for("Leave the game?")
            .send("s")
            .press_until("\r", "Start: you vs CPU");
        assert!(guest.exit().success() && guest.text().contains("The host has left"));
        guest.assert_restored();
        assert!(!host.text().contains("Continue"));
        assert!(
            piped_in(home.path(), "stats --json", "")
                .out
                .contains(r#""opponent":"friend","games":2,"wins":1"#)
        );
    }

    /// Longer than the 45 s in which a silent link is given up. The wait is the input under test.
    const A_WHILE: std::time::Duration = std::time::Duration::from_secs(62);

    #[test]
    #[ignore = "needs OpenSSH's client, and a minute"]
    fn a_friend_may_take_a_while_over_the_fingerprint_and_a_host_may_be_stopped_as_long() {
        let (home, other_home) = (tempdir().unwrap(), tempdir().unwrap());
        let (mut stopped, port, destination) = host(home.path(), "");
        let mut guest = ssh(home.path(), port).args("-c aes128-ctr").arg(&destination).spawn();
        guest.wait_for("Friend's turn");
        stopped.wait_for("Your turn").signal(Signal::STOP);

        let (_waiting, port, destination) = host(other_home.path(), "");
        let asking = format!(
            "-F /dev/null -p {port} -o UserKnownHostsFile=/dev/null -o PubkeyAuthentication=no"
        );
        let mut careful = Launch::new("ssh").args(&asking).arg(&destination).spawn();
        careful.wait_for("yes/no");

        std::thread::sleep(A_WHILE);
        careful.send("yes\r").wait_for("Friend's turn");
        stopped.signal(Signal::CONT).press_until("1", "X at A1");
        guest.wait_for("X at A1").send("5");
        stopped.wait_for("O at B2");
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn a_wrong_code_is_named_to_a_friend_with_many_keys() {
        let home = tempdir().unwrap();
        let (_host, port, _) = host(home.path(), "");
        let with_key = |launch: Launch, number: u8| {
            let key = home.path().join(format!("key{number}"));
            make_key(&key);
            launch.arg("-i").arg(key)
        };
        let launch = (0..11).fold(ssh(home.path(), port), with_key).size(200, 24);
        let mut friend = launch.arg("abcd-efgh-jkmn@127.0.0.1").spawn();
        assert!(!friend.exit().success() && friend.text().contains("That code is wrong"));
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn strangers_and_commands_are_refused_while_a_guest_plays() {
        let home = tempdir().unwrap();
        let (mut host, port, destination) = host(home.path(), "--board ultimate --play-as o");
        let mut guest = ssh(home.path(), port).arg(destination.to_uppercase()).spawn();
        guest.wait_for("Your turn (X)");
        for (arguments, words) in [
            ("abcd-efgh-jkmn@127.0.0.1".into(), "That code is wrong"),
            (format!("{destination} id"), "runs no commands"),
            (format!("-t {destination} id"), "runs no commands"),
            (format!("-s {destination} sftp"), "runs no commands"),
            (format!("-T {destination}"), "needs a terminal"),
            (format!("-W 127.0.0.1:{port} {destination}"), "open failed"),
        ] {
            let mut other = ssh(home.path(), port).args(&arguments).size(200, 24).spawn();
            assert!(
                !other.exit().success() && other.text().contains(words),
                "{arguments}: {}",
                other.text()
            );
        }
        guest.send("\r");
        host.wait_for("Last move: X at E5").signal(Signal::TERM);
        assert!(guest.exit().success() && guest.text().contains("The host has left"));
    }
}
