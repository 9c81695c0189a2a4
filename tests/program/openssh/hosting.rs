//! `tictactoe host` on 127.0.0.1, with OpenSSH's client as the friend.

use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use super::{make_key, ssh};
use crate::pty::keys::{CTRL_C, ENTER, QUIT, RIGHT};
use crate::pty::{Launch, Terminal};
use crate::{launch, piped_in};

/// In a window this wide, no message wraps.
const WIDE: u16 = 200;
const WRONG_DESTINATION: &str = "abcd-efgh-jkmn@127.0.0.1";

/// A program that is hosting, and the invitation that it shows.
struct HostProcess {
    terminal: Terminal,
    port: u16,
    /// The end of the `ssh` line: the code, `@`, and the address.
    destination: String,
    home: TempDir,
}

impl HostProcess {
    /// The host's own screen is in plain ASCII, to tell its theme from a friend's.
    fn start(flags: &str) -> Self {
        let home = tempdir().unwrap();
        let mut terminal = launch(&format!("host --listen 127.0.0.1:0 {flags}"))
            .home(home.path())
            .env("NO_COLOR", "1")
            .env("LANG", "C")
            .spawn();

        let text = terminal.wait_for("Esc leave").text();
        let (_, arguments) = text.split_once("ssh -p ").unwrap();
        let mut words = arguments.split_whitespace();
        let port = words.next().unwrap().parse().unwrap();
        let destination = words.next().unwrap().into();
        Self { terminal, port, destination, home }
    }

    /// Returns an `ssh` command for this host's port, with no destination yet.
    fn ssh(&self) -> Launch {
        ssh(self.home.path(), self.port)
    }

    /// Runs the `ssh` command that the invitation shows.
    fn join(&self) -> Terminal {
        self.ssh().arg(&self.destination).spawn()
    }

    /// Leaves a game, and waits for the menu.
    fn leave(&mut self) {
        self.terminal.send(QUIT).wait_for("Leave the game?");
        self.terminal.select("Leave").press_until(ENTER, "Start: you vs CPU");
    }
}

/// Has `mover` place a mark, and waits until both screens show it.
fn play(mover: &mut Terminal, square: &str, opponent: &mut Terminal) {
    let last_move = format!(" at {}", square.to_uppercase());
    mover.wait_for("Your turn").place(&[square]).wait_for(&last_move);
    opponent.wait_for(&last_move);
}

/// Plays a game that X wins along the top row.
fn play_a_win_for_x(x: &mut Terminal, o: &mut Terminal) {
    play(x, "a1", o);
    play(o, "a2", x);
    play(x, "b1", o);
    play(o, "b2", x);
    x.place(&["c1"]).wait_for("You win!");
    o.wait_for("Friend wins!");
}

#[track_caller]
fn assert_told_that_the_host_has_left(mut friend: Terminal) {
    assert!(friend.exit().success());
    assert!(friend.shows("The host has left"), "{}", friend.text());
    friend.assert_restored();
}

#[test]
fn an_advertised_name_comes_first_and_the_real_address_after_it() {
    let mut host = HostProcess::start("--advertise games.example.org");
    assert!(host.destination.ends_with("@games.example.org"));
    host.terminal.send(RIGHT).wait_for("@127.0.0.1").wait_for("works only on this machine");
}

#[test]
fn a_port_that_cannot_be_opened_is_a_clear_failure() {
    let first = HostProcess::start("");
    let address = format!("127.0.0.1:{}", first.port);

    let mut second = launch(&format!("host --listen {address}")).size(WIDE, 24).spawn();
    assert_eq!(second.exit().code(), Some(1));
    assert!(second.shows(&format!("cannot listen on {address}")));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_mouse_is_free_to_copy_the_line_until_the_friend_comes() {
    let mut host = HostProcess::start("");
    assert!(!host.terminal.captures_mouse());

    let _friend = host.join();
    host.terminal.wait_until("mouse capture", |terminal| terminal.captures_mouse());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_friend_has_their_own_glyphs_mouse_and_window() {
    let mut host = HostProcess::start("");
    let mut friend = host.join();
    friend.wait_for("Friend's turn (X)").wait_for("┃");
    friend.place(&["c3"]).wait_for("Not your turn");
    play(&mut host.terminal, "a1", &mut friend);

    // The middle of A2 is a few columns to the right of its row's number.
    let (column, row) = friend.find("2 │");
    friend.click((column + 5, row));
    host.terminal.wait_for("Last move: O at A2");

    play(&mut host.terminal, "b1", &mut friend);
    friend.resize(20, 8).wait_for("1  X  X  ·");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_dropped_friend_comes_back_by_the_same_line() {
    let mut host = HostProcess::start("");
    let mut friend = host.join();
    play(&mut host.terminal, "a1", &mut friend);

    friend.signal(Signal::KILL).exit();
    host.terminal.wait_for("Friend has gone").wait_for(&host.destination);

    let mut friend = host.join();
    friend.wait_for("Last move: X at A1");
    play(&mut friend, "b2", &mut host.terminal);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn two_games_with_a_review_between_them_go_into_the_hosts_record() {
    let mut host = HostProcess::start("");
    let mut friend = host.join();
    play_a_win_for_x(&mut host.terminal, &mut friend);

    friend.choose_after_game("Review", "Best lines").wait_for("You played A2 here");
    host.terminal.choose_after_game("Play again", "You asked for another game");
    friend.send(QUIT).wait_for("Friend asks for another game");
    friend.choose_after_game("Play again", "Your turn (X)");

    play_a_win_for_x(&mut friend, &mut host.terminal);
    friend.wait_for("Play again").wait_for_wins("You", 1).wait_for_wins("Friend", 1);
    host.terminal.wait_for("Play again").send(QUIT).wait_for("Start: you vs CPU");
    assert_told_that_the_host_has_left(friend);

    let stats = piped_in(host.home.path(), "stats --json", "").out;
    assert!(stats.contains(r#""opponent":"friend","games":2,"wins":1"#), "{stats}");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn an_unfinished_game_is_not_kept_to_continue() {
    let mut host = HostProcess::start("");
    let mut friend = host.join();
    play(&mut host.terminal, "a1", &mut friend);

    host.leave();
    assert!(!host.terminal.shows("Continue"), "{}", host.terminal.text());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_new_friend_is_asked_about_the_fingerprint_that_the_host_sees() {
    let host = HostProcess::start("");
    let hosts_screen = host.terminal.text();
    let fingerprint = hosts_screen.split_whitespace().find(|word| word.starts_with("SHA256:"));

    let mut friend = Launch::new("ssh")
        .args(&format!("-F /dev/null -p {}", host.port))
        .args("-o UserKnownHostsFile=/dev/null -o PubkeyAuthentication=no")
        .arg(&host.destination)
        .size(WIDE, 24)
        .spawn();
    friend.wait_for("yes/no").wait_for(fingerprint.unwrap());
    friend.type_line("yes").wait_for("Friend's turn");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn play_goes_on_after_the_host_was_stopped_and_with_an_old_cipher() {
    let mut host = HostProcess::start("--play-as o");
    let mut friend = host.ssh().args("-c aes128-ctr").arg(&host.destination).spawn();
    friend.wait_for("Your turn (X)");

    host.terminal.wait_for("Friend's turn").signal(Signal::STOP);
    friend.place(&["a1"]);
    host.terminal.signal(Signal::CONT).wait_for("X at A1");
    friend.wait_for("X at A1");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_wrong_code_is_named_to_a_friend_with_many_keys() {
    let host = HostProcess::start("");
    let mut command = host.ssh().size(WIDE, 24);
    for number in 1..=11 {
        let key = host.home.path().join(format!("key{number}"));
        make_key(&key);
        command = command.arg("-i").arg(key);
    }

    let mut friend = command.arg(WRONG_DESTINATION).spawn();
    assert!(!friend.exit().success());
    assert!(friend.shows("That code is wrong"), "{}", friend.text());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn strangers_and_commands_are_refused_while_a_friend_plays() {
    let mut host = HostProcess::start("--board ultimate --play-as o");
    let destination = &host.destination;
    let mut friend = host.ssh().arg(destination.to_uppercase()).spawn();
    friend.wait_for("Your turn (X)");

    for (arguments, reason) in [
        (WRONG_DESTINATION.into(), "That code is wrong"),
        (format!("{destination} id"), "runs no commands"),
        (format!("-t {destination} id"), "runs no commands"),
        (format!("-s {destination} sftp"), "runs no commands"),
        (format!("-T {destination}"), "needs a terminal"),
        (format!("-W 127.0.0.1:{} {destination}", host.port), "open failed"),
    ] {
        let mut other = host.ssh().args(&arguments).size(WIDE, 24).spawn();
        assert!(!other.exit().success(), "{arguments}");
        assert!(other.shows(reason), "{arguments}: {}", other.text());
    }

    play(&mut friend, "e5", &mut host.terminal);
    host.terminal.signal(Signal::TERM);
    assert_told_that_the_host_has_left(friend);
}

/// The byte that rings a terminal's bell.
const BELL: char = '\x07';

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_bell_rings_when_the_friend_sits_down_unless_a_flag_silences_it() {
    for (flags, rings) in [("", 1), ("--no-bell", 0)] {
        let mut host = HostProcess::start(flags);
        let _friend = host.join();
        host.terminal.wait_for("Your turn");
        assert_eq!(host.terminal.received().matches(BELL).count(), rings, "{flags}");
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_friend_is_told_that_a_host_who_leaves_or_quits_has_resigned() {
    let ways_out: [fn(&mut HostProcess); 2] =
        [HostProcess::leave, |host| _ = host.terminal.send(CTRL_C)];
    for way_out in ways_out {
        let mut host = HostProcess::start("");
        let mut friend = host.join();
        play(&mut host.terminal, "a1", &mut friend);
        play(&mut friend, "b2", &mut host.terminal);
        way_out(&mut host);
        friend.wait_for("The host has left").wait_for("You win! Friend resigned.");
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_flag_falls_on_both_screens() {
    let mut host = HostProcess::start("--clock 0.05+0");
    let mut friend = host.join();
    play(&mut host.terminal, "a1", &mut friend);
    friend.place(&["b2"]).wait_for("You win!").wait_for("Friend ran out of time");
    host.terminal.wait_for("Friend wins!").wait_for("You ran out of time");
}
