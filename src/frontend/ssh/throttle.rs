//! A cap on how fast a connection is read. It lies under SSH, so it covers every kind of flood.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::{Instant, Sleep, sleep};

const PERIODS_PER_SECOND: u32 = 10;
const PERIOD: Duration = Duration::from_millis(1000 / PERIODS_PER_SECOND as u64);

pub struct Throttled<S> {
    /// Set whenever bytes arrive.
    pub has_read: Arc<AtomicBool>,
    stream: S,
    per_period: usize,
    left: usize,
    period_end: Pin<Box<Sleep>>,
}

impl<S> Throttled<S> {
    pub fn new(stream: S, bytes_per_second: usize) -> Self {
        let per_period = bytes_per_second.div_ceil(PERIODS_PER_SECOND as usize);
        Self {
            has_read: Arc::default(),
            stream,
            per_period,
            left: per_period,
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
        if self.left == 0 {
            ready!(self.period_end.as_mut().poll(context));
            self.period_end.as_mut().reset(Instant::now() + PERIOD);
            self.left = self.per_period;
        }
        let mut allowed =
            ReadBuf::new(buffer.initialize_unfilled_to(self.left.min(buffer.remaining())));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut allowed))?;
        let read = allowed.filled().len();
        buffer.advance(read);
        self.left -= read;
        self.has_read.fetch_or(read > 0, Ordering::Relaxed);
        Poll::Ready(Ok(()))
    }
}
