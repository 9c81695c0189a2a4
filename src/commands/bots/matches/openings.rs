//! Reads the file of `--openings`.

use std::fs::File;
use std::path::Path;

use tictactoe::{Game, Rules};

use crate::formats::import::Collection;
use crate::frontend::failure::Failure;

pub fn read_openings(path: &Path, rules: Rules) -> Result<Vec<Game>, Failure> {
    let file = File::open(path).map_err(|error| error.to_string());
    file.and_then(|file| Collection::read_openings(file, rules)).map_err(|cause| {
        Failure::Failed(format!("cannot use the openings in {}: {cause}", path.display()))
    })
}
