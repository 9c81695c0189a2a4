//! Games as other people and programs write them. The simple game needs none of this.

pub mod export;
pub mod import;
pub mod study;
