//! Stand-ins for the console, the dice and the dialogs, so that a version's own
//! rules can be played with no window and no test hook in its source.

#[macro_use]
pub mod console;
pub mod dialogs;
pub mod stage;

use std::cell::Cell;

thread_local!(static STEP: Cell<&str> = const { Cell::new("") });

/// Names the sheet's step, by its title, that is to blame if the check now fails.
/// `cargo lab check` reads this line.
pub fn reread(step: &'static str) {
    STEP.set(step);
    std::println!("reread: {step}");
}

/// Blames another step while `part` of a check runs.
pub fn blaming(step: &'static str, part: impl FnOnce()) {
    let before = STEP.get();
    reread(step);
    part();
    reread(before);
}

/// The generator for property tests: the same numbers on every run.
pub fn seeded() -> rand::rngs::StdRng {
    rand::SeedableRng::seed_from_u64(9)
}
