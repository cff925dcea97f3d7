//! Traces a failed check to a step and a line, by trials.
//!
//! First it finds a function that works once ours takes its place. If several steps wrote that
//! function, small changes to the student's lines show which step's part of it is wrong.

use super::locations::{Location, locations};
use super::names::Side;
use super::suspects::{self, Suspect};
use super::trials::{self, Nudge};
use crate::checks::check::Check;
use crate::checks::failure::Failure;
use crate::checks::play::driver::Driver;
use crate::checks::{probes, sheets};
use crate::code::{self, Code};
use crate::course::draft::Draft;
use crate::course::history::{History, Place};
use crate::runner::{Compiler, Game, Program};
use crate::source::MAIN;
use crate::verdict::{Finding, Judge, Report, run, run_until_failure};
use anyhow::Result;
use std::collections::BTreeSet;

const MOST_TRIALS: u32 = 150;
/// A trial that meets an endless loop is slow, so it counts as this many.
const COST_OF_A_LOOP: u32 = 50;

#[derive(Default)]
pub struct Hint {
    /// The step whose code, in our words, fixed the failure. `None` if no trial showed one.
    pub step: Option<Place>,
    /// Later steps that replace lines of that step in the same function. No trial can tell them apart.
    pub replaced_by: Vec<Place>,
    /// Where our code went when it fixed the failure, the likeliest line first.
    pub locations: Vec<Location>,
    /// The steps that the failing check depends on, its own first. If a trial has shown the
    /// function, only those that wrote it.
    pub depends_on: Vec<Place>,
}

struct Search<'a> {
    game: &'a Game,
    history: &'a History,
    place: Place,
    findings: &'a [Finding],
    first: &'a Finding,
    trials_left: u32,
}

/// For the report's first failure, if it has one.
pub fn hint(judge: &Judge, compiler: &Compiler, report: &Report) -> Result<Option<Hint>> {
    let (history, Some((first, failure))) = (judge.history()?, report.failures().next()) else {
        return Ok(None);
    };
    let found = match failure {
        Failure::Missing(_) => None,
        _ => search(judge, compiler, report, first)?,
    };
    let depends_on = depends_on(history, first.check, report.judged);
    Ok(found.or(Some(Hint {
        depends_on,
        ..Hint::default()
    })))
}

fn depends_on(history: &History, check: &Check, place: Place) -> Vec<Place> {
    let ids = [&check.step].into_iter().chain(check.needs);
    let steps = ids.map(|id| history.place_of(id));
    steps.filter(|&step| step <= place).collect()
}

/// Whether no check of an old step applies after this one. A crash that was made on purpose
/// does not count, since this step is there to mend it.
fn ends(history: &History, step: Place, old: Place) -> bool {
    let checks = sheets::of_step(history, old);
    let ends_here = |it: &&Check| it.until == Some(&history.steps[step].id);
    !checks.is_empty() && checks.iter().all(ends_here) && sheets::is_playable(history, old)
}

fn search(
    judge: &Judge,
    compiler: &Compiler,
    report: &Report,
    first: &Finding,
) -> Result<Option<Hint>> {
    let (history, place) = (judge.history()?, report.judged);
    let draft = Draft::at(judge.course, place)?;
    let our_files = draft.files();
    let (our_outline, _) =
        code::parse(&[(MAIN, "crate")], &|file| Ok(our_files.get(file).cloned()))?;
    let ours = Side {
        outline: &our_outline,
        files: &our_files,
    };
    let theirs = Side {
        outline: &compiler.code.outline,
        files: &compiler.code.files,
    };
    let mut additions = probes::additions();
    trials::add_our_functions(&mut additions, ours, theirs);
    let mut nudged = additions.clone();
    let nudges = trials::add_nudges(&mut nudged, theirs);
    let built = Game::build(compiler, &nudged).map(|game| (game, nudges));
    let Ok((game, nudges)) =
        built.or_else(|_| anyhow::Ok((Game::build(compiler, &additions)?, Vec::new())))
    else {
        return Ok(None);
    };

    // The verdict needed only the first failure. The others help to find the step.
    let mut findings = report.findings.clone();
    if !first.failure().is_some_and(Failure::is_final) {
        let mut later = sheets::at(history, place);
        later.retain(|check| findings.iter().all(|it| !std::ptr::eq(it.check, *check)));
        later.retain(|check| {
            report
                .goal
                .is_none_or(|goal| history.place_of(check.step) <= goal)
        });
        findings.extend(run(
            &mut Driver::new(Program::new(&game), history),
            place,
            &later,
        )?);
    }
    let findings = &findings;
    let mut search = Search {
        game: &game,
        history,
        place,
        findings,
        first,
        trials_left: MOST_TRIALS,
    };
    let functions = suspects::functions(&draft, ours, theirs);
    let helpers = suspects::shared_helpers(&functions, theirs);
    let found = match search.function(functions, theirs)? {
        None => search.function(helpers, theirs)?,
        found => found,
    };
    let found = found.map(|(suspect, after)| search.step(&suspect, &after, &nudges, compiler.code));
    found.transpose()
}

impl<'a> Search<'a> {
    /// The function whose replacement fixes the first failure, and leaves the fewest others.
    /// With it comes what each check found then.
    fn function<'b>(
        &mut self,
        mut suspects: Vec<Suspect<'b>>,
        theirs: Side,
    ) -> Result<Option<(Suspect<'b>, Vec<Finding>)>> {
        let (check, is_endless) = (
            self.first.check,
            self.first.failure().is_some_and(Failure::is_final),
        );
        suspects.sort_by_cached_key(|suspect| {
            let has = |id: &&str| suspect.steps.contains(&self.history.place_of(id));
            let mut words = suspect.functions.iter().flat_map(|it| theirs.words(it));
            let has_loop = is_endless && words.any(|word| ["while", "loop"].contains(&word));
            (
                !has_loop,
                !has(&check.step),
                !check.needs.iter().any(has),
                suspect.steps.len(),
            )
        });
        let checks = Vec::from_iter(self.findings.iter().map(|it| it.check));
        let mut best = None;
        for suspect in suspects {
            let mut driver = self.driver(&suspect.switches.join(protocol::AND));
            if self.trials_left == 0 || self.trial(&mut driver, &[check])?.is_some() {
                continue;
            }
            let after = run(&mut driver, self.place, &checks)?;
            let breaks_another = self
                .findings
                .iter()
                .zip(&after)
                .any(|(old, new)| old.passed() && !new.passed());
            let left = after.iter().filter(|it| !it.passed()).count();
            if !breaks_another && best.as_ref().is_none_or(|(fewest, _)| left < *fewest) {
                best = Some((left, (suspect, after)));
                if left == 0 {
                    break;
                }
            }
        }
        Ok(best.map(|(_, found)| found))
    }

    /// Which of the steps that wrote this function is at fault, and where.
    fn step(
        &mut self,
        suspect: &Suspect,
        after: &[Finding],
        nudges: &[Nudge],
        code: &Code,
    ) -> Result<Hint> {
        let history = self.history;
        let is_its_own = |id: &&str| suspect.steps.contains(&history.place_of(id));
        // A check that fails with our code too says nothing about theirs.
        let both = self.findings.iter().zip(after);
        let telling = both.filter(|(old, new)| new.passed() && is_its_own(&old.check.step));
        let findings = Vec::from_iter(telling.map(|(old, _)| old));
        let mut nudges = Vec::from_iter(nudges.iter().filter(|nudge| {
            suspect
                .functions
                .iter()
                .any(|it| std::ptr::eq(*it, nudge.function))
        }));
        nudges.sort_by_key(|it| {
            !code.files[&it.function.item.file][it.bytes.clone()].starts_with("while")
        });
        let failing = findings.iter().position(|it| it.failure().is_some());
        let (step, nudge) = match failing {
            _ if suspect.steps.len() == 1 => (suspect.steps.first().copied(), None),
            Some(failing) => {
                let (index, nudge) = self.line(&findings, failing, &nudges)?;
                (
                    index.map(|it| history.place_of(findings[it].check.step)),
                    nudge,
                )
            }
            None => {
                let mut needs = self.first.check.needs.iter().copied();
                (needs.find(is_its_own).map(|id| history.place_of(id)), None)
            }
        };
        let lines_of = |step| suspect.lines.iter().filter(move |it| it.contains(&step));
        // Where one step has taken over from another, a helper of their own may date from either.
        let is_in_doubt = |&step: &Place| {
            let takes_over = suspect.steps.iter().any(|&old| ends(history, step, old));
            let is_taken_over = lines_of(step).all(|it| it.last() != Some(&step));
            let is_first_to_fail =
                failing.is_none_or(|it| history.place_of(findings[it].check.step) == step);
            suspect.functions.len() > 1 && (takes_over || (is_taken_over && !is_first_to_fail))
        };
        let step = step.filter(|it| !is_in_doubt(it));
        let its_lines = step.into_iter().flat_map(lines_of);
        let later = BTreeSet::from_iter(its_lines.flatten().copied().filter(|&it| Some(it) > step));
        let mut depends_on = depends_on(history, self.first.check, self.place);
        if depends_on.iter().any(|it| suspect.steps.contains(it)) {
            depends_on.retain(|it| suspect.steps.contains(it));
        }
        Ok(Hint {
            step,
            replaced_by: Vec::from_iter(later),
            locations: locations(suspect, nudge, self.first, code),
            depends_on,
        })
    }

    /// Tries each nudge on the checks of a function's steps, of which the one at `failing` is
    /// the first to fail. Returns the check whose step is at fault, and the likeliest line.
    fn line<'n>(
        &mut self,
        findings: &[&Finding],
        failing: usize,
        nudges: &[&'n Nudge<'n>],
    ) -> Result<(Option<usize>, Option<&'n Nudge<'n>>)> {
        let checks = Vec::from_iter(findings.iter().map(|it| it.check));
        let said = |it: &Finding| {
            it.failure()
                .filter(|it| !it.is_final())
                .map(ToString::to_string)
        };
        let (mut furthest, mut likeliest) = (failing, None);
        for &nudge in nudges {
            let mut driver = self.driver(&nudge.switch);
            if self.trials_left == 0 {
                break;
            }
            let outcome = self.trial(&mut driver, &checks[failing..=failing])?;
            let tells_nothing = |it: &Finding| {
                likeliest.is_some() || said(it).is_none() || said(it) == said(findings[failing])
            };
            if outcome.as_ref().is_some_and(tells_nothing) {
                continue;
            }
            match self.first_to_fail(&mut driver, &checks)? {
                // The nudge fixes everything. What its line is there for shows without the line.
                None => {
                    let holds_it = |it: &&&Nudge| {
                        it.is_removal
                            && std::ptr::eq(it.function, nudge.function)
                            && it.bytes.contains(&nudge.bytes.start)
                    };
                    let removal = nudges
                        .iter()
                        .find(holds_it)
                        .map(|it| self.driver(&it.switch));
                    let index = removal
                        .map(|mut it| self.first_to_fail(&mut it, &checks))
                        .transpose()?;
                    // A line that can simply go is the student's own, and no step's.
                    let is_sum = nudge
                        .function
                        .sums
                        .iter()
                        .any(|(sum, _)| *sum == nudge.bytes);
                    return Ok((index.unwrap_or(is_sum.then_some(failing)), Some(nudge)));
                }
                // The line broke this check, and is there for a later one.
                Some(later) if later > furthest => (furthest, likeliest) = (later, Some(nudge)),
                // The failing check depends on the line, and no earlier one does.
                Some(same) if same == failing && likeliest.is_none() => likeliest = Some(nudge),
                Some(_) => {}
            }
        }
        // A gate fails for any step's mistake, so alone it shows nothing.
        let is_shown = likeliest.is_some() || !checks[furthest].is_gate;
        Ok((is_shown.then_some(furthest), likeliest))
    }

    fn first_to_fail(
        &mut self,
        driver: &mut Driver,
        checks: &[&'static Check],
    ) -> Result<Option<usize>> {
        let failed = self.trial(driver, checks)?;
        Ok(failed.and_then(|it| {
            checks
                .iter()
                .position(|check| std::ptr::eq(*check, it.check))
        }))
    }

    fn driver(&self, switch: &str) -> Driver<'a> {
        Driver::new(Program::with_switch(self.game, switch), self.history)
    }

    fn trial(&mut self, driver: &mut Driver, checks: &[&'static Check]) -> Result<Option<Finding>> {
        let failed = run_until_failure(driver, self.place, checks)?;
        let is_endless = failed
            .as_ref()
            .and_then(Finding::failure)
            .is_some_and(Failure::is_final);
        self.trials_left =
            self.trials_left
                .saturating_sub(if is_endless { COST_OF_A_LOOP } else { 1 });
        Ok(failed)
    }
}
