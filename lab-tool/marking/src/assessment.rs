//! All that was found out about one crate. It names nobody, so the student may see all of it.

use crate::mark::{self, Part};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Assessment {
    pub parts: Vec<Part>,
    /// Why there is no automatic mark.
    pub withheld: Option<String>,
    /// The one to fix first.
    pub fault: Option<Fault>,
    pub step_reached: String,
    pub warnings: Vec<String>,
    pub tests_passed: usize,
    /// What each failing test of the student's own said.
    pub failed_tests: Vec<String>,
    pub fingerprint: Option<u64>,
    /// For a challenge or an assignment.
    pub new_code: Vec<NewCode>,
}

/// A file that differs from the version which the work began with.
#[derive(Serialize, Deserialize)]
pub struct NewCode {
    pub file: String,
    pub text: String,
    /// In order, counting from 0.
    pub new_lines: Vec<usize>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Fault {
    pub heading: String,
    pub what_happened: String,
    /// The compiler's message, or what the game printed for its author.
    pub output: String,
    /// The likeliest first.
    pub excerpts: Vec<Excerpt>,
    /// Sentences that say what to do next.
    pub advice: Vec<String>,
    /// As SVG.
    pub picture: Option<String>,
}

/// Some of the student's own lines.
#[derive(Serialize, Deserialize)]
pub struct Excerpt {
    pub file: String,
    pub first_line: usize,
    pub text: String,
    /// The line to look at, and why.
    pub line: usize,
    pub reason: String,
}

impl Assessment {
    pub fn withheld(reason: impl Into<String>) -> Assessment {
        Assessment {
            withheld: Some(reason.into()),
            ..Assessment::default()
        }
    }

    pub fn mark(&self) -> Option<u32> {
        mark::of(&self.parts).filter(|_| self.withheld.is_none())
    }

    /// What the checks gave, in the parts' own unit, if a person has to give the rest.
    pub fn automatic(&self) -> Option<u32> {
        let is_open = self.parts.iter().any(|it| it.earned.is_none());
        (is_open && self.withheld.is_none())
            .then(|| self.parts.iter().filter_map(|it| it.earned).sum())
    }
}
