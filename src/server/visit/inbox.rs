//! The inbox buffers a visitor's input until their event loop takes it. The SSH handler adds to it,
//! and never blocks.

use parking_lot::Mutex;
use ratatui::layout::Size;
use tokio::sync::Notify;

/// What has come since the inbox was last emptied.
#[derive(Default)]
pub struct Received {
    pub typed: Vec<u8>,
    /// The window's latest size, if it has changed.
    pub new_size: Option<Size>,
    /// Whether the client has closed its channel.
    pub is_closed: bool,
}

pub struct Inbox {
    received: Mutex<Received>,
    changed: Notify,
    /// The most bytes of input that are buffered.
    capacity: usize,
}

impl Inbox {
    pub fn new(capacity: usize) -> Self {
        Self { received: Mutex::default(), changed: Notify::new(), capacity }
    }

    /// Adds as many of the bytes as there is room for, and drops the rest.
    pub fn add_typed(&self, bytes: &[u8]) {
        let mut received = self.received.lock();
        let room = self.capacity.saturating_sub(received.typed.len());
        received.typed.extend(bytes.iter().take(room));
        self.changed.notify_one();
    }

    pub fn resize(&self, size: Size) {
        self.received.lock().new_size = Some(size);
        self.changed.notify_one();
    }

    pub fn close(&self) {
        self.received.lock().is_closed = true;
        self.changed.notify_one();
    }

    /// Waits until something has come. What came before the call counts too.
    pub async fn changed(&self) {
        self.changed.notified().await;
    }

    /// Empties the inbox, except for an incomplete UTF-8 character at its end.
    pub fn take(&self) -> Received {
        let mut received = self.received.lock();
        let mut taken = std::mem::take(&mut *received);
        let last_chunk = taken.typed.utf8_chunks().last();
        let unfinished = last_chunk.map_or(0, |chunk| chunk.invalid().len());
        received.typed = taken.typed.split_off(taken.typed.len() - unfinished);
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::Inbox;

    #[test]
    fn a_character_that_is_split_between_packets_waits_for_its_end() {
        let inbox = Inbox::new(16);
        let (first_packet, second_packet) = "aц".as_bytes().split_at(2);

        inbox.add_typed(first_packet);
        assert_eq!(inbox.take().typed, b"a");
        inbox.add_typed(second_packet);
        assert_eq!(inbox.take().typed, "ц".as_bytes());
    }
}
