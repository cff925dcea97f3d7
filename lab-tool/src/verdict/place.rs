//! Finds how far a game has come, and whether it is right there.
//!
//! A game has reached the last step of which a check passes. The names in its code only choose
//! among places that have the same verdict.

use super::findings::{Finding, run, run_until_failure};
use super::report::Report;
use crate::checks::check::Check;
use crate::checks::failure::Failure;
use crate::checks::play::driver::Driver;
use crate::checks::sheets;
use crate::course::history::{History, Place};
use anyhow::Result;

pub struct Search<'a, 'b> {
    pub driver: &'a mut Driver<'b>,
    pub history: &'a History,
    /// The names that the student's code defines.
    pub names: Vec<&'a str>,
    pub goal: Option<Place>,
}

/// The findings by the rules of one place.
struct Attempt {
    place: Place,
    findings: Vec<Finding>,
}

enum Reached {
    Place(Place),
    /// The search met a loop that never ends.
    Stopped(Attempt),
}

impl Search<'_, '_> {
    pub fn report(&mut self) -> Result<Report> {
        let mut failed = Vec::new();
        if let Some(goal) = self.goal {
            let attempt = self.attempt(goal)?;
            if attempt.passes() {
                // Only the words of the report depend on how far ahead the code is.
                let is_ahead = self.suggested() > goal;
                return match is_ahead.then(|| self.reached()).transpose()? {
                    Some(Reached::Place(place)) => self.right_so_far(place.max(goal), attempt),
                    _ => self.right_so_far(goal, attempt),
                };
            }
            if attempt.first_failure().is_some_and(|(_, it)| it.is_final()) {
                return Ok(self.wrong(self.likely(0), attempt));
            }
            failed.push(attempt);
        }
        let reached = match self.reached()? {
            Reached::Place(place) => place,
            Reached::Stopped(stopped) => {
                let likely = self.attempt(self.suggested())?;
                let attempt = if likely.passes() { stopped } else { likely };
                return Ok(self.wrong(self.suggested(), attempt));
            }
        };
        // While the game crashes on purpose, an earlier sheet's checks cannot be run.
        let is_ahead = self.goal.is_some_and(|goal| reached > goal);
        if !is_ahead || sheets::is_playable(self.history, reached) {
            let attempt = self.attempt(reached)?;
            if attempt.passes() {
                return self.right_so_far(reached, attempt);
            }
            failed.insert(0, attempt);
        }

        // It is wrong. A step that is half done can break an older rule, and a crash hides
        // how far the code has come. So describe it by the rules that it keeps for longest.
        let likely = self.likely(reached);
        let next = self
            .next_change(reached)
            .filter(|&next| next <= self.goal.unwrap_or(likely));
        for place in next.into_iter().chain([likely, self.suggested()]) {
            if failed.iter().all(|it| it.place != place) {
                failed.push(self.attempt(place)?);
            }
        }
        let fit = |attempt: &Attempt| {
            let (check, _) = attempt.first_failure()?;
            let kept_until = if check.is_gate {
                0
            } else {
                self.history.place_of(check.step)
            };
            Some((kept_until, attempt.place == likely))
        };
        let best = failed.into_iter().rev().max_by_key(fit).unwrap();
        Ok(self.wrong(reached, best))
    }

    /// Runs the checks of this place, but none that belongs to a step after the goal.
    fn attempt(&mut self, place: Place) -> Result<Attempt> {
        let mut checks = sheets::at(self.history, place);
        checks.retain(|it| {
            self.goal
                .is_none_or(|goal| self.history.place_of(it.step) <= goal)
        });
        let findings = run(self.driver, place, &checks)?;
        Ok(Attempt { place, findings })
    }

    fn reached(&mut self) -> Result<Reached> {
        for place in (1..=self.history.last()).rev() {
            let checks = sheets::of_step(self.history, place).into_iter();
            for check in checks.filter(|check| check.shows_progress()) {
                match run_until_failure(self.driver, place, &[check])? {
                    None => return Ok(Reached::Place(place)),
                    Some(finding) if finding.failure().is_some_and(Failure::is_final) => {
                        let findings = vec![finding];
                        return Ok(Reached::Stopped(Attempt { place, findings }));
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(Reached::Place(0))
    }

    /// Moves on past each step whose checks pass too. If a step has none, its names must be there.
    fn right_so_far(&mut self, mut reached: Place, attempt: Attempt) -> Result<Report> {
        let next = loop {
            let Some(next) = self.next_change(reached) else {
                break None;
            };
            let checks = sheets::of_step(self.history, next);
            let failed = run_until_failure(self.driver, next, &checks)?;
            if failed.is_some() || (checks.is_empty() && !self.has_names_of(next)) {
                break Some((next, failed));
            }
            reached = next;
        };
        let passes = self.goal.is_none_or(|goal| attempt.place >= goal);
        // The sheet is not finished. If its next step has been begun, say what is wrong with it.
        let is_begun = next
            .as_ref()
            .is_some_and(|(next, _)| self.suggested() >= *next);
        if let Some(goal) = self
            .goal
            .filter(|&goal| !passes && (is_begun || reached >= goal))
        {
            let further = self.attempt(self.likely(reached).min(goal))?;
            if !further.passes() {
                return Ok(self.wrong(reached, further));
            }
        }
        Ok(Report {
            passes,
            next,
            ..self.wrong(reached, attempt)
        })
    }

    fn wrong(&self, reached: Place, attempt: Attempt) -> Report {
        Report {
            reached,
            goal: self.goal,
            judged: attempt.place,
            findings: attempt.findings,
            ..Report::default()
        }
    }

    fn next_change(&self, place: Place) -> Option<Place> {
        (place + 1..=self.history.last()).find(|&next| !self.history.steps[next].leaves_no_trace)
    }

    /// Where the code most likely is: at the goal, unless it lacks names that it would have there.
    fn likely(&self, reached: Place) -> Place {
        let place = reached.max(self.suggested());
        let has_no_names = |step: Place| self.history.steps[step].new_names.is_empty();
        self.goal
            .filter(|&goal| goal > place && (place + 1..=goal).all(has_no_names))
            .unwrap_or(place)
    }

    /// The last step whose names the code has.
    fn suggested(&self) -> Place {
        let mut places = 1..=self.history.last();
        places.rfind(|&place| self.has_names_of(place)).unwrap_or(0)
    }

    fn has_names_of(&self, place: Place) -> bool {
        let ours = &self.history.steps[place].new_names;
        let shared = ours
            .iter()
            .filter(|name| self.names.contains(&name.as_str()))
            .count();
        shared > 0 && 2 * shared >= ours.len()
    }
}

impl Attempt {
    fn passes(&self) -> bool {
        self.findings.iter().all(Finding::passed)
    }

    fn first_failure(&self) -> Option<(&Check, &Failure)> {
        self.findings
            .iter()
            .find_map(|it| Some((it.check, it.failure()?)))
    }
}
