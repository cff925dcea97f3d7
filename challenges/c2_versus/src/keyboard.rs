use nannou::prelude::*;
use std::collections::HashSet;

/// The keys that are down now, and those that have been pressed since the last tick.
pub struct Keyboard {
    held: HashSet<Key>,
    tapped: HashSet<Key>,
}

impl Keyboard {
    /// A keyboard with no key down.
    pub fn new() -> Keyboard {
        Keyboard {
            held: HashSet::new(),
            tapped: HashSet::new(),
        }
    }

    /// Notes that a key went down.
    pub fn press(&mut self, key: Key) {
        self.held.insert(key);
        self.tapped.insert(key);
    }

    /// Notes that a key came up.
    pub fn release(&mut self, key: Key) {
        self.held.remove(&key);
    }

    /// Which way to go in this tick: -1 is up, 1 is down and 0 is neither.
    pub fn steer(&mut self) -> f32 {
        let mut steering = 0.0;
        if self.counts(Key::W) || self.counts(Key::Up) {
            steering -= 1.0;
        }
        if self.counts(Key::S) || self.counts(Key::Down) {
            steering += 1.0;
        }
        self.tapped.clear();
        steering
    }

    /// A key can go down and come up between two ticks. It still counts, once.
    fn counts(&self, key: Key) -> bool {
        self.held.contains(&key) || self.tapped.contains(&key)
    }
}
