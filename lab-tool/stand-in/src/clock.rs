//! The game's time. It moves only when a frame is played, so every run is the same.

use std::cell::Cell;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::sync::Mutex;
use std::time::Duration;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// It starts late enough for a program to look back from it.
static NOW: Mutex<Instant> = Mutex::new(Instant(Duration::from_secs(1_000_000)));

thread_local! {
    /// The ticks of this frame, and how often it has asked for them.
    pub static TICKS: Cell<u32> = const { Cell::new(0) };
    pub static READS: Cell<u32> = const { Cell::new(0) };
}

pub fn advance(time: Duration) {
    *NOW.lock().unwrap() += time;
}

/// In place of `std::time::Instant`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Instant {
        *NOW.lock().unwrap()
    }

    pub fn elapsed(&self) -> Duration {
        Instant::now() - *self
    }

    pub fn duration_since(&self, earlier: Instant) -> Duration {
        *self - earlier
    }

    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration {
        *self - earlier
    }
}

impl Sub for Instant {
    type Output = Duration;
    fn sub(self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Instant {
    type Output = Instant;
    fn add(self, time: Duration) -> Instant {
        Instant(self.0 + time)
    }
}

impl Sub<Duration> for Instant {
    type Output = Instant;
    fn sub(self, time: Duration) -> Instant {
        Instant(self.0 - time)
    }
}

impl AddAssign<Duration> for Instant {
    fn add_assign(&mut self, time: Duration) {
        self.0 += time;
    }
}

impl SubAssign<Duration> for Instant {
    fn sub_assign(&mut self, time: Duration) {
        self.0 -= time;
    }
}
