//! A mark is the share that was earned of a list of parts.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub title: String,
    /// In any unit, so long as it is the same for all the parts.
    pub worth: u32,
    /// `None` if a person must say.
    pub earned: Option<u32>,
    /// Why it did not earn all that it is worth, or empty.
    pub failure: String,
}

impl Part {
    pub fn has_failed(&self) -> bool {
        self.earned.is_some_and(|it| it < self.worth)
    }

    /// One of several that are worth the same, and earn all or nothing.
    pub fn equal(title: String, failure: Option<String>) -> Part {
        let earned = Some(failure.is_none().into());
        Part {
            title,
            worth: 1,
            earned,
            failure: failure.unwrap_or_default(),
        }
    }
}

/// From 0 to 100, to the nearest. `None` unless every part has been judged.
pub fn of(parts: &[Part]) -> Option<u32> {
    let earned = parts.iter().map(|it| it.earned).sum::<Option<u32>>()?;
    let worth: u32 = parts.iter().map(|it| it.worth).sum();
    (100 * earned + worth / 2).checked_div(worth)
}
