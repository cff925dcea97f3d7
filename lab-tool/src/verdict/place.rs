//! Finds how far a game has come, and whether it is right there.
//!
//! A game has reached the last step of which a check passes. The names in its code only choose
//! the words of the report, and never whether it passes.

use super::findings::{Finding, run_until_failure};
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

/// The first check that fails by the rules of one place, if any does.
struct Attempt {
    place: Place,
    failed: Option<Finding>,
}

impl Search<'_, '_> {
    pub fn report(&mut self) -> Result<Report> {
        let mut attempts = Vec::new();
        if let Some(goal) = self.goal {
            let attempt = self.attempt(goal)?;
            if attempt.failed.is_none() {
                let further = (self.suggested() > goal)
                    .then(|| self.reached())
                    .transpose()?;
                let further = further.filter(|it| it.failed.is_none());
                return self.right_so_far(further.map_or(goal, |it| it.place.max(goal)), goal);
            }
            if attempt.is_final() {
                return Ok(self.wrong(self.likely(0), attempt));
            }
            attempts.push(attempt);
        }
        let reached = self.reached()?;
        if reached.failed.is_some() {
            let likely = self.attempt(self.suggested())?;
            if likely.failed.is_some() {
                return Ok(self.wrong(likely.place, likely));
            }
            // Only a later step's check met the loop, and those before it were not run.
            let (goal, judged, findings) =
                (self.goal, reached.place, Vec::from_iter(reached.failed));
            return Ok(Report {
                reached: likely.place,
                goal,
                judged,
                findings,
                ..Report::default()
            });
        }
        let reached = reached.place;
        // While the game crashes on purpose, an earlier sheet's checks cannot be run.
        let is_ahead = self.goal.is_some_and(|goal| reached > goal);
        if Some(reached) != self.goal && (!is_ahead || sheets::is_playable(self.history, reached)) {
            let attempt = self.attempt(reached)?;
            if attempt.failed.is_none() {
                return self.right_so_far(reached, reached);
            }
            attempts.insert(0, attempt);
        }
        let best = self.best_fit(reached, attempts)?;
        Ok(self.wrong(reached, best))
    }

    /// A step that is half done can break an older rule, and a crash hides how far the code has
    /// come. So wrong code is described by the rules that it keeps for longest.
    fn best_fit(&mut self, reached: Place, mut attempts: Vec<Attempt>) -> Result<Attempt> {
        let likely = self.likely(reached);
        let next = self
            .next_change(reached)
            .filter(|&next| next <= self.goal.unwrap_or(likely));
        for place in next.into_iter().chain([likely, self.suggested()]) {
            if attempts.iter().all(|it| it.place != place) {
                attempts.push(self.attempt(place)?);
            }
        }
        // Where other rules fail in the same words, they tell no more than the likely ones.
        let there = attempts.iter().find(|it| it.place == likely);
        let words = there.and_then(Attempt::words);
        attempts.retain(|it| it.place == likely || it.words() != words);
        let fit = |attempt: &Attempt| {
            let check = attempt.failed.as_ref()?.check;
            let kept_until = (!check.is_gate).then(|| self.history.place_of(check.step));
            Some((kept_until, attempt.place == likely))
        };
        Ok(attempts.into_iter().rev().max_by_key(fit).unwrap())
    }

    /// The checks of this place, but none that belongs to a step after the goal.
    fn checks(&self, place: Place) -> Vec<&'static Check> {
        let mut checks = sheets::at(self.history, place);
        checks.retain(|it| {
            self.goal
                .is_none_or(|goal| self.history.place_of(it.step) <= goal)
        });
        checks
    }

    fn attempt(&mut self, place: Place) -> Result<Attempt> {
        let checks = self.checks(place);
        let failed = run_until_failure(self.driver, place, &checks)?;
        Ok(Attempt { place, failed })
    }

    /// The last step of which a check passes. It has a failure only if it met an endless loop.
    fn reached(&mut self) -> Result<Attempt> {
        for place in (0..=self.history.last()).rev() {
            let checks = sheets::of_step(self.history, place).into_iter();
            for check in checks.filter(|check| check.shows_progress()) {
                let failed = run_until_failure(self.driver, place, &[check])?;
                let attempt = Attempt { place, failed };
                if attempt.failed.is_none() || attempt.is_final() {
                    return Ok(attempt);
                }
            }
        }
        Ok(Attempt {
            place: 0,
            failed: None,
        })
    }

    /// For code that passes every check at `judged`. It moves on past each step whose checks pass
    /// too. If a step has no checks, its names must be there.
    fn right_so_far(&mut self, mut reached: Place, judged: Place) -> Result<Report> {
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
        let passes = self.goal.is_none_or(|goal| judged >= goal);
        // If the sheet is not finished but its next step is begun, say what is wrong with that.
        let is_begun = next
            .as_ref()
            .is_some_and(|(next, _)| self.suggested() >= *next);
        if let Some(goal) = self
            .goal
            .filter(|&goal| !passes && (is_begun || reached >= goal))
        {
            let further = self.attempt(self.likely(reached).min(goal))?;
            if further.failed.is_some() {
                return Ok(self.wrong(reached, further));
            }
        }
        let findings = self
            .checks(judged)
            .into_iter()
            .map(Finding::passing)
            .collect();
        let goal = self.goal;
        Ok(Report {
            passes,
            reached,
            goal,
            judged,
            findings,
            next,
            ..Report::default()
        })
    }

    fn wrong(&self, reached: Place, attempt: Attempt) -> Report {
        let (checks, failed) = (self.checks(attempt.place), attempt.failed.unwrap());
        let before = checks
            .into_iter()
            .take_while(|it| !std::ptr::eq(*it, failed.check));
        let mut findings = Vec::from_iter(before.map(Finding::passing));
        findings.push(failed);
        let (goal, judged) = (self.goal, attempt.place);
        Report {
            reached,
            goal,
            judged,
            findings,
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
        let goal = self
            .goal
            .filter(|&goal| goal > place && (place + 1..=goal).all(has_no_names));
        goal.unwrap_or(place)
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
    fn words(&self) -> Option<String> {
        Some(self.failed.as_ref()?.failure()?.to_string())
    }

    fn is_final(&self) -> bool {
        self.failed
            .as_ref()
            .and_then(Finding::failure)
            .is_some_and(Failure::is_final)
    }
}
