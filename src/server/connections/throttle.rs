//! Limits the rate at which a connection is read. The limit is below the SSH layer, so it covers
//! every kind of flood.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::{Instant, Sleep, sleep};

const PERIODS_PER_SECOND: usize = 10;
const PERIOD: Duration = Duration::from_millis(1000 / PERIODS_PER_SECOND as u64);

/// A stream that gives a fixed number of bytes in each period. Once they are read, it makes the
/// reader wait for the period's end.
pub struct Throttled<S> {
    /// Set whenever bytes arrive. The connection's keepalive loop clears it.
    pub has_read: Arc<AtomicBool>,
    stream: S,
    bytes_per_period: usize,
    /// How many bytes may still be read in this period.
    bytes_left: usize,
    period_end: Pin<Box<Sleep>>,
}

impl<S> Throttled<S> {
    pub fn new(stream: S, bytes_per_second: usize) -> Self {
        let bytes_per_period = bytes_per_second.div_ceil(PERIODS_PER_SECOND);
        Self {
            has_read: Arc::default(),
            stream,
            bytes_per_period,
            bytes_left: bytes_per_period,
            period_end: Box::pin(sleep(PERIOD)),
        }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Throttled<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.bytes_left == 0 {
            ready!(self.period_end.as_mut().poll(context));
            self.period_end.as_mut().reset(Instant::now() + PERIOD);
            self.bytes_left = self.bytes_per_period;
        }

        // The stream is shown only as much of the buffer as it may fill.
        let room = self.bytes_left.min(buffer.remaining());
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(room));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let count = part.filled().len();
        buffer.advance(count);

        self.bytes_left -= count;
        if count > 0 {
            self.has_read.store(true, Ordering::Relaxed);
        }
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::io::AsyncReadExt;
    use tokio::time::Instant;

    use super::Throttled;

    #[tokio::test(start_paused = true)]
    async fn a_flood_is_read_no_faster_than_the_limit() {
        let started = Instant::now();
        let mut flood = Throttled::new(tokio::io::repeat(0), 1000);
        // The first period's 100 bytes are read at once.
        flood.read_exact(&mut [0; 5100]).await.unwrap();
        assert_eq!(started.elapsed(), Duration::from_secs(5));
    }
}
