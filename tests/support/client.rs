//! A guest played by russh's client. It connects to 127.0.0.1 only.

#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::sync::Arc;
use std::time::Duration;

use russh::client::{Config, Handle, Handler, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg};

/// Fails a test that would otherwise hang.
pub async fn patiently<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), future).await.expect("nothing happened")
}

pub struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

#[derive(Clone)]
pub struct Address {
    pub port: u16,
    pub code: String,
}

impl Address {
    /// Reads the invitation line out of any text.
    pub fn find(text: &str) -> Self {
        let (_, line) = text.split_once("ssh -p ").expect("an invitation");
        let (port, rest) = line.split_once(' ').unwrap();
        Self { port: port.parse().unwrap(), code: rest.split_once("@127.0.0.1").unwrap().0.into() }
    }

    pub async fn connect(&self) -> Handle<Trusting> {
        self.connect_with(Config::default()).await
    }

    async fn connect_with(&self, config: Config) -> Handle<Trusting> {
        let config = Arc::new(Config { nodelay: true, ..config });
        patiently(russh::client::connect(config, ("127.0.0.1", self.port), Trusting)).await.unwrap()
    }

    pub async fn log_in(&self) -> Handle<Trusting> {
        self.log_in_with(Config::default()).await
    }

    pub async fn log_in_with(&self, config: Config) -> Handle<Trusting> {
        let mut session = self.connect_with(config).await;
        assert!(session.authenticate_none(&self.code).await.unwrap().success());
        session
    }

    /// Sits down at 80x24, and waits for the first frame.
    pub async fn join(&self) -> Guest {
        let mut guest = Guest::open(self.log_in().await).await;
        guest.sit("xterm", 80, 24).await;
        guest.wait_for("Esc leave").await;
        guest
    }
}

pub struct Guest {
    pub session: Handle<Trusting>,
    pub channel: Channel<Msg>,
    pub screen: vt100::Parser,
    status: Option<u32>,
}

impl Guest {
    pub async fn open(session: Handle<Trusting>) -> Self {
        let channel = session.channel_open_session().await.unwrap();
        Self { session, channel, screen: vt100::Parser::default(), status: None }
    }

    pub async fn sit(&self, term: &str, columns: u32, rows: u32) {
        self.channel.request_pty(true, term, columns, rows, 0, 0, &[]).await.unwrap();
        self.channel.request_shell(true).await.unwrap();
    }

    pub async fn send(&mut self, keys: &str) {
        patiently(self.channel.data(keys.as_bytes())).await.unwrap();
    }

    /// Takes one message; false once the channel has closed.
    pub async fn receive(&mut self) -> bool {
        match patiently(self.channel.wait()).await {
            Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => {
                self.screen.process(&data)
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
            Some(ChannelMsg::Close) | None => return false,
            Some(_) => {}
        }
        true
    }

    pub async fn wait_for(&mut self, text: &str) {
        while !self.screen.screen().contents().contains(text) {
            assert!(self.receive().await, "no {text:?} in:\n{}", self.screen.screen().contents());
        }
    }

    /// The exit status, if one was sent.
    pub async fn wait_for_close(&mut self) -> Option<u32> {
        while self.receive().await {}
        self.status
    }
}
