//! The commands that print an answer and leave.

mod analyze;
mod stats;

pub use analyze::Analyst;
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
