//! Finds and reads `keys.toml`, which the player writes and the game never changes.

use etcetera::BaseStrategy;

use crate::store::syntax::format::{lines_of_small_file, next_line};
use crate::store::{Folder, StoreError};

pub const KEYS_FILE: &str = "keys.toml";

/// Returns the file's text, which is empty if there is no such file.
pub fn read_keys_file() -> Result<String, StoreError> {
    let Ok(home) = etcetera::base_strategy::choose_native_strategy() else {
        return Ok(String::new());
    };
    let folder = Folder::at(home.config_dir().join("tictactoe"));
    let Some(file) = folder.open(KEYS_FILE)? else {
        return Ok(String::new());
    };

    let mut lines = lines_of_small_file(file)?;
    let mut text = String::new();
    while let Some(line) = next_line(&mut lines)? {
        text.push_str(&line);
        text.push('\n');
    }
    Ok(text)
}
