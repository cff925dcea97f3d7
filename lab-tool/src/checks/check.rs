//! One sentence about the game, and the play that tests it. Steps are named by their ids.

use super::failure::Outcome;
use super::play::driver::Driver;

pub struct Check {
    /// The step that makes it true.
    pub step: &'static str,
    pub claim: &'static str,
    /// Other steps whose code it depends on, the likeliest to be at fault first.
    pub needs: &'static [&'static str],
    /// It applies once `from` is done, and for as long as `until` is not.
    pub from: &'static str,
    pub until: Option<&'static str>,
    /// No game can be played unless it passes, so it runs first.
    pub is_gate: bool,
    /// It can pass before its step is done, so it does not show how far the code has come.
    pub can_pass_early: bool,
    /// It only calls functions, so it works while the game cannot start.
    pub needs_no_window: bool,
    pub run: fn(&mut Driver) -> Outcome,
}

pub fn check(step: &'static str, claim: &'static str, run: fn(&mut Driver) -> Outcome) -> Check {
    Check {
        step,
        claim,
        needs: &[],
        from: step,
        until: None,
        is_gate: false,
        can_pass_early: false,
        needs_no_window: false,
        run,
    }
}

impl Check {
    pub fn needs(mut self, steps: &'static [&'static str]) -> Check {
        self.needs = steps;
        self
    }

    pub fn from(mut self, step: &'static str) -> Check {
        self.from = step;
        self
    }

    pub fn until(mut self, step: &'static str) -> Check {
        self.until = Some(step);
        self
    }

    pub fn gate(mut self) -> Check {
        self.is_gate = true;
        self
    }

    pub fn can_pass_early(mut self) -> Check {
        self.can_pass_early = true;
        self
    }

    pub fn needs_no_window(mut self) -> Check {
        self.needs_no_window = true;
        self
    }

    /// Whether its passing shows that its step has been begun.
    pub fn shows_progress(&self) -> bool {
        self.from == self.step && !self.can_pass_early
    }
}
