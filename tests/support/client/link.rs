//! Connects and logs in. Over TCP, a link goes to 127.0.0.1 and nowhere else.

use std::net::Ipv4Addr;
use std::sync::Arc;

use russh::client::{AuthResult, Config, Handle, Handler, connect_stream};
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpSocket;

use super::{Client, key_from_seed, with_timeout};

/// Whom to log in as.
#[derive(Debug, Clone)]
pub struct User {
    /// A name or a code.
    pub name: String,
    key_seed: Option<u32>,
}

impl User {
    /// Returns a user who has no key.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), key_seed: None }
    }

    pub fn with_key(self, seed: u32) -> Self {
        Self { key_seed: Some(seed), ..self }
    }
}

/// Accepts any host key.
pub struct AcceptAnyHostKey;

impl Handler for AcceptAnyHostKey {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// An SSH connection on which no shell has been requested yet.
pub struct Link {
    pub session: Handle<AcceptAnyHostKey>,
}

impl Link {
    pub async fn over(
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        config: Config,
    ) -> Self {
        let connecting = connect_stream(Arc::new(config), stream, AcceptAnyHostKey);
        Self { session: with_timeout(connecting).await.unwrap() }
    }

    pub async fn to_port(port: u16) -> Self {
        Self::from_address(Ipv4Addr::LOCALHOST, port).await
    }

    /// Connects from another loopback address. On Linux, all of 127.0.0.0/8 can be used.
    pub async fn from_address(source: Ipv4Addr, port: u16) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((source, 0).into()).unwrap();
        socket.set_nodelay(true).unwrap();
        let stream = socket.connect((Ipv4Addr::LOCALHOST, port).into()).await.unwrap();
        Self::over(stream, Config::default()).await
    }

    /// Tries to log in, and returns whether it could. Like OpenSSH, it starts with `none`.
    pub async fn try_to_log_in(&mut self, user: &User) -> bool {
        let first_answer = self.session.authenticate_none(&user.name).await;
        if first_answer.as_ref().is_ok_and(AuthResult::success) {
            return true;
        }
        let second_answer = match user.key_seed {
            Some(seed) => {
                let key = PrivateKeyWithHashAlg::new(Arc::new(key_from_seed(seed)), None);
                self.session.authenticate_publickey(&user.name, key).await
            }
            None => self.session.authenticate_password(&user.name, "").await,
        };
        second_answer.as_ref().is_ok_and(AuthResult::success)
    }

    /// Logs in and opens a channel, but requests no pty or shell on it.
    pub async fn log_in(mut self, user: &User) -> Client {
        assert!(self.try_to_log_in(user).await, "{user:?} is not let in");
        Client::open(self).await
    }

    /// Logs in and asks for the game, in a window of 80x24.
    pub async fn enter(self, user: &User) -> Client {
        let client = self.log_in(user).await;
        client.ask_for_game("xterm-256color", 80, 24).await;
        client
    }
}
