//! Hosting in a build without the `ssh` feature: every invitation is refused.

use std::net::SocketAddr;

use crate::app::{Event, Invitation};
use crate::coach::ThinkOptions;
use crate::play::Series;
use crate::store::Store;

pub struct Hosting;

impl Hosting {
    pub fn new(_: Option<SocketAddr>) -> Self {
        Self
    }

    pub fn open(
        &mut self,
        _: &mut Store,
        _: ThinkOptions,
        _: impl Fn(Event),
    ) -> Result<Invitation, String> {
        Err("this build cannot host; install one with the ssh feature".into())
    }

    pub fn share(&self, _: Series) {}

    pub fn close(&mut self) {}
}
