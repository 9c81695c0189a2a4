//! `keys.toml`, which is only ever read.

use etcetera::BaseStrategy;

use super::format::{small_file, whole_line};
use super::{Fault, Folder};

pub const KEYS_FILE: &str = "keys.toml";

/// Empty if there is no such file.
pub fn read_keys_file() -> Result<String, Fault> {
    let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
        return Ok(String::new());
    };
    let folder = Folder::at(base.config_dir().join("tictactoe"));
    let Some(file) = folder.open(KEYS_FILE)? else { return Ok(String::new()) };
    let (mut lines, mut text) = (small_file(file)?, String::new());
    while let Some(line) = whole_line(&mut lines)? {
        text += &(line + "\n");
    }
    Ok(text)
}
