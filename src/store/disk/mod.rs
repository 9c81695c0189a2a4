//! How a file is locked, replaced and synced, whatever it holds.

pub mod folder;
pub mod unsynced;
