//! What the tool's additions to a student's code call.

use protocol::{AND, SWITCH};
use std::sync::{LazyLock, OnceLock};

/// A name, and code that calls the student's functions with some numbers and a text.
pub type Probe = (&'static str, fn(&[f32], &str) -> String);

static PROBES: OnceLock<&[Probe]> = OnceLock::new();

/// The first thing that `main` does.
pub fn start(probes: &'static [Probe]) {
    crate::link::connect();
    let _ = PROBES.set(probes);
}

/// Whether to run the code that the tool has put behind this switch.
pub fn is_on(switch: &str) -> bool {
    static ON: LazyLock<String> = LazyLock::new(|| std::env::var(SWITCH).unwrap_or_default());
    ON.split(AND).any(|on| on == switch)
}

pub(crate) fn call(name: &str, numbers: &[f32], text: &str) -> Option<String> {
    let (_, probe) = PROBES.get()?.iter().find(|(known, _)| *known == name)?;
    Some(probe(numbers, text))
}
