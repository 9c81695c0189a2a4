//! The failures that keep a server from starting.

use std::fmt::Display;

use crate::frontend::failure::Failure;
use crate::store::{DATABASE_FILE, Fault, Folder};

pub fn cannot_serve(cause: impl Display) -> Failure {
    Failure::Failed(format!("cannot serve: {cause}"))
}

/// Returns the failure for a database that cannot be used. The file is left untouched.
pub fn cannot_use_database(folder: &Folder, fault: &Fault) -> Failure {
    let advice = match fault {
        Fault::Newer => "; upgrade tictactoe to use it",
        Fault::Damaged(_) => "; restore a backup, or move it away to begin a new club",
        Fault::Io(_) => "",
    };
    Failure::Failed(format!("{} {fault}{advice}", folder.path_of(DATABASE_FILE).display()))
}
