//! The syntax that the stored text files share.

pub mod document;
pub mod fields;
pub mod format;
pub mod opening;
