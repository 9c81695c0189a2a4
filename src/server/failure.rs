//! The failures that keep a server from starting.

use std::fmt::Display;

use crate::frontend::failure::Failure;
use crate::store::{DATABASE_FILE, Folder, StoreError};

pub fn cannot_serve(cause: impl Display) -> Failure {
    Failure::Failed(format!("cannot serve: {cause}"))
}

/// Returns the failure for a database that cannot be used. The file is left untouched.
pub fn cannot_use_database(folder: &Folder, error: &StoreError) -> Failure {
    let advice = match error {
        StoreError::Newer => "; upgrade tictactoe to use it",
        StoreError::Damaged(_) => "; restore a backup, or move it away to begin a new club",
        StoreError::Io(_) => "",
    };
    Failure::Failed(format!("{} {error}{advice}", folder.path_of(DATABASE_FILE).display()))
}
