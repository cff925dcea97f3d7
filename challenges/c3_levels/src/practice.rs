use crate::ball::Ball;

/// How long the second ball keeps each speed, in ticks.
const TICKS_PER_SPEED: u32 = 100;

/// A test of `Ball` alone: two balls between four walls, with no paddle.
pub struct Practice {
    steady: Ball,
    quickening: Ball,
    ticks: u32,
}

impl Practice {
    /// Two balls that have just been served.
    pub fn new() -> Practice {
        Practice {
            steady: Ball::new(),
            quickening: Ball::new(),
            ticks: 0,
        }
    }

    /// The two balls, to look at.
    pub fn balls(&self) -> [&Ball; 2] {
        [&self.steady, &self.quickening]
    }

    /// Moves both balls on by one sixtieth of a second.
    pub fn tick(&mut self) {
        self.steady.travel(1.0);
        self.quickening.travel(1.0);
        self.ticks += 1;
        if self.ticks == TICKS_PER_SPEED {
            self.ticks = 0;
            self.quickening.go_faster();
        }
    }
}
