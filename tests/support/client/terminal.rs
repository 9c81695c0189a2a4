//! The visitor's end of an SSH channel: it sends keys, and shows what comes back.

use russh::client::{Handle, Msg};
use russh::{Channel, ChannelMsg};
use tokio::time::timeout;

use super::link::AcceptAnyHostKey;
use super::{Link, TIMEOUT, with_timeout};

/// A client that has logged in, and its screen. Dropping the client closes the connection.
pub struct Client {
    pub session: Handle<AcceptAnyHostKey>,
    pub channel: Channel<Msg>,
    emulator: vt100::Parser,
    exit_status: Option<u32>,
}

impl Client {
    /// Opens a channel on a link that has logged in.
    pub async fn open(link: Link) -> Self {
        let channel = link.session.channel_open_session().await.unwrap();
        Self {
            session: link.session,
            channel,
            emulator: vt100::Parser::default(),
            exit_status: None,
        }
    }

    /// Requests a pty with this `TERM` and size, and then a shell. The emulator stays at 80x24.
    pub async fn ask_for_game(&self, term: &str, columns: u32, rows: u32) {
        let want_reply = true;
        self.channel.request_pty(want_reply, term, columns, rows, 0, 0, &[]).await.unwrap();
        self.channel.request_shell(want_reply).await.unwrap();
    }

    pub async fn send(&self, keys: &str) {
        with_timeout(self.channel.data(keys.as_bytes())).await.unwrap();
    }

    /// Sends keys to a server that may have gone, in which case they are lost.
    pub async fn send_if_open(&self, keys: &str) {
        let _ = with_timeout(self.channel.data(keys.as_bytes())).await;
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The text on the screen.
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Reads until the condition holds. `what` names the condition, should the test fail.
    pub async fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let is_open = timeout(TIMEOUT, self.receive()).await;
            assert!(is_open == Ok(true), "no {what:?} on:\n{}", self.text());
        }
    }

    /// Reads until `text` is on the screen.
    pub async fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |client| client.shows(text)).await;
    }

    /// Reads until the server closes the channel, and returns the exit status if one was sent.
    pub async fn wait_for_close(&mut self) -> Option<u32> {
        while with_timeout(self.receive()).await {}
        self.exit_status
    }

    /// Receives one message, and returns whether the channel is still open.
    pub async fn receive(&mut self) -> bool {
        match self.channel.wait().await {
            Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => {
                self.emulator.process(&data);
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => self.exit_status = Some(exit_status),
            Some(ChannelMsg::Close) | None => return false,
            Some(_) => {}
        }
        true
    }
}
