//! A guest played by russh's client. It connects to 127.0.0.1 only, from anywhere in 127.0.0.0/8.

#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use russh::client::{AuthResult, Config, Handle, Handler, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::net::TcpSocket;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(60);

pub fn key_from_seed(seed: u8) -> PrivateKey {
    Ed25519Keypair::from_seed(&[seed; 32]).into()
}

/// Fails a test that would otherwise hang.
pub async fn patiently<T>(future: impl Future<Output = T>) -> T {
    timeout(PATIENCE, future).await.expect("nothing happened")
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
    /// A name or a code.
    pub user: String,
    pub from: Ipv4Addr,
    /// The seed of the key to log in with.
    pub key: Option<u8>,
}

impl Address {
    /// Reads the invitation line out of any text.
    pub fn find(text: &str) -> Self {
        let (_, line) = text.split_once("ssh -p ").expect("an invitation");
        let (port, rest) = line.split_once(' ').unwrap();
        Self::new(port.parse().unwrap(), rest.split_once("@127.0.0.1").unwrap().0)
    }

    pub fn new(port: u16, user: &str) -> Self {
        Self { port, user: user.into(), from: Ipv4Addr::LOCALHOST, key: None }
    }

    pub fn with_key(self, seed: u8) -> Self {
        Self { key: Some(seed), ..self }
    }

    pub async fn connect(&self) -> Handle<Trusting> {
        self.connect_with(Config::default()).await
    }

    async fn connect_with(&self, config: Config) -> Handle<Trusting> {
        let config = Arc::new(config);
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((self.from, 0).into()).and_then(|()| socket.set_nodelay(true)).unwrap();
        let stream = socket.connect((Ipv4Addr::LOCALHOST, self.port).into()).await.unwrap();
        patiently(russh::client::connect_stream(config, stream, Trusting)).await.unwrap()
    }

    pub async fn log_in(&self) -> Handle<Trusting> {
        self.log_in_with(Config::default()).await
    }

    pub async fn log_in_with(&self, config: Config) -> Handle<Trusting> {
        let mut session = self.connect_with(config).await;
        assert!(self.authenticate(&mut session).await, "{} is not let in", self.user);
        session
    }

    /// In the order that OpenSSH tries.
    pub async fn authenticate(&self, session: &mut Handle<Trusting>) -> bool {
        let is_success = |answer: Result<AuthResult, _>| answer.is_ok_and(|it| it.success());
        is_success(session.authenticate_none(&self.user).await)
            || is_success(match self.key {
                Some(seed) => {
                    let key = PrivateKeyWithHashAlg::new(key_from_seed(seed).into(), None);
                    session.authenticate_publickey(&self.user, key).await
                }
                None => session.authenticate_password(&self.user, "").await,
            })
    }

    /// Asks for the game, at 80x24.
    pub async fn enter(&self) -> Guest {
        let guest = Guest::open(self.log_in().await).await;
        guest.sit("xterm", 80, 24).await;
        guest
    }

    /// After `opening`, sends keys, clicks and garbage at the largest size, as fast as they are taken.
    pub async fn flood(&self, opening: &str, is_over: &AtomicBool) {
        let mut guest = Guest::open(self.log_in().await).await;
        guest.sit("xterm", 300, 100).await;
        let keys = "wasd\x1b[<0;1;1M\x1b[9;9;9zxxxxu".repeat(200);
        guest.send(opening).await;
        while !is_over.load(Ordering::Relaxed) {
            guest.send(&keys).await;
            while timeout(Duration::ZERO, guest.channel.wait()).await.is_ok() {}
        }
    }

    /// Sits down at a host's table, and waits for the first frame.
    pub async fn join(&self) -> Guest {
        let mut guest = self.enter().await;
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

    pub async fn send(&mut self, keys: &str) -> &mut Self {
        patiently(self.channel.data(keys.as_bytes())).await.unwrap();
        self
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

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    pub async fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            let is_open = timeout(PATIENCE / 2, self.receive()).await;
            assert!(is_open == Ok(true), "no {text:?} in:\n{}", self.text());
        }
        self
    }

    /// The code that follows a label on the screen.
    pub async fn code(&mut self, label: &str) -> String {
        self.wait_for(label).await.text().split_once(label).unwrap().1[..14].into()
    }

    /// The exit status, if one was sent.
    pub async fn wait_for_close(&mut self) -> Option<u32> {
        while self.receive().await {}
        self.status
    }
}
