//! `keys.toml`, which is only ever read.

use std::io::Read;

use etcetera::BaseStrategy;

use super::{Fault, Folder};

pub const KEYS_FILE: &str = "keys.toml";
const LARGEST: u64 = 64 * 1024;

/// Empty if there is no such file.
pub fn read_keys_file() -> Result<String, Fault> {
    let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
        return Ok(String::new());
    };
    let mut bytes = Vec::new();
    if let Some(file) = Folder::at(base.config_dir().join("tictactoe")).open(KEYS_FILE)? {
        file.take(LARGEST).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}
