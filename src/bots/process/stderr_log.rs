//! A bounded buffer for a bot's standard error, which keeps only the latest bytes.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

const MAX_BYTES: usize = 256 * 1024;

/// A handle to a log. Its clones share one buffer, and may be on any thread.
#[derive(Debug, Clone, Default)]
pub struct StderrLog(Arc<Mutex<VecDeque<u8>>>);

impl StderrLog {
    pub fn add(&self, bytes: &[u8]) {
        let mut kept = self.0.lock();
        kept.extend(bytes);
        let excess = kept.len().saturating_sub(MAX_BYTES);
        kept.drain(..excess);
    }

    /// Returns the text as the bot wrote it, which is not safe for a terminal.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.0.lock().make_contiguous()).into_owned()
    }
}
