//! The rules of a challenge or an assignment, each with the play that tests it.
//!
//! This is all that a file of such checks needs: `use lab_tool::checks::brief::*;`

pub use super::failure::{Failure, Outcome};
pub use super::player::Player;
pub use super::screen::{Screen, TOLERANCE, is_about, is_at, number_after};
pub use crate::expect;
pub use protocol::{Answer, Dialog, Key, Point, Shape};

pub struct Brief {
    pub title: String,
    /// The version that students begin with, or 0 for the starter. The rest of their code is new.
    pub starts_from: usize,
    pub rules: Vec<Rule>,
    /// What a person marks, and its worth.
    pub by_hand: Vec<(String, u32)>,
    pub runs_tests: bool,
}

pub struct Rule {
    pub claim: String,
    pub marks: u32,
    pub play: fn(&mut Player) -> Outcome,
}

impl Brief {
    pub fn new(title: &str, starts_from: usize) -> Brief {
        Brief {
            title: title.into(),
            starts_from,
            rules: Vec::new(),
            by_hand: Vec::new(),
            runs_tests: false,
        }
    }

    /// A rule that earns all of its marks or none.
    pub fn rule(mut self, marks: u32, claim: &str, play: fn(&mut Player) -> Outcome) -> Brief {
        let claim = claim.into();
        self.rules.push(Rule { claim, marks, play });
        self
    }

    /// An empty column of the spreadsheet, which counts towards the total.
    pub fn by_hand(mut self, marks: u32, title: &str) -> Brief {
        self.by_hand.push((title.into(), marks));
        self
    }

    /// Lets a rule call `Player::run_tests`. The game can then be given no arguments.
    pub fn with_tests(mut self) -> Brief {
        self.runs_tests = true;
        self
    }
}
