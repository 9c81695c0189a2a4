//! Decodes what a terminal sends into keys, clicks and pastes.

pub mod decoder;
pub mod raw;
pub mod sequence;
