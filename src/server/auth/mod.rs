//! Who may log in, and the key by which clients know the server.

pub mod admission;
pub mod authorized_keys;
pub mod host_key;
