//! Accepts TCP connections, and speaks SSH on each until its visit begins.

pub mod accept;
pub mod address;
pub mod connection;
pub mod counts;
pub mod handler;
pub mod listener;
pub mod login;
pub mod pending;
pub mod throttle;
