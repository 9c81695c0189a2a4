//! The commands that print an answer and leave.

mod analyze;
mod stats;

use std::io::{self, Write};

use serde::Serialize;

pub use analyze::analyze;
pub use stats::stats;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    ForPeople,
    Json,
}

impl Style {
    pub fn json_if(flag: bool) -> Self {
        if flag { Self::Json } else { Self::ForPeople }
    }
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
