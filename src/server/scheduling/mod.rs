//! Shares the server's one thread fairly among its visitors.

pub mod pace;
pub mod work_queue;
