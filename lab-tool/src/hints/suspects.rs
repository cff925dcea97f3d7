//! The parts of a student's code that ours can take the place of, and the steps that wrote them.

use super::names::Side;
use crate::code::outline::{Function, Item};
use crate::code::tokens::line_of;
use crate::course::draft::Draft;
use crate::course::history::Place;
use std::collections::BTreeSet;

pub struct Suspect<'a> {
    /// These put our code in its place.
    pub switches: Vec<String>,
    /// A function of theirs, and then the helpers of their own that it calls.
    pub functions: Vec<&'a Function>,
    pub steps: BTreeSet<Place>,
    /// For each line of ours, the steps that wrote it, one after another.
    pub lines: Vec<Vec<Place>>,
}

/// Each function that both sides have.
pub fn functions<'a>(draft: &Draft, ours: Side, theirs: Side<'a>) -> Vec<Suspect<'a>> {
    let steps_of = |item: &Item, bytes: &std::ops::Range<usize>| {
        let (text, marks) = draft.marked(&item.file);
        let first = line_of(&text, bytes.start) - 1;
        // A brace or a comment cannot be a step's mistake.
        let is_code =
            |line: &str| line.contains(char::is_alphanumeric) && !line.trim().starts_with("//");
        let lines = text[bytes.clone()].lines().zip(&marks[first..]);
        let lines = lines.filter(|(line, _)| is_code(line));
        Vec::from_iter(lines.map(|(_, marks)| marks.clone()))
    };
    let suspect = |our: &Function| {
        let their = theirs
            .outline
            .function(&our.key())
            .filter(|_| !our.is_test)?;
        let mut lines = Vec::new();
        for function in ours.with_helpers(our, theirs) {
            let words = ours.words(function);
            let constants = ours
                .outline
                .constants
                .iter()
                .filter(|it| words.contains(&&*it.name));
            // A constant of ours is no suspect if they have one with the same value.
            let has_twin = |our: &Item| {
                theirs
                    .outline
                    .constants
                    .iter()
                    .any(|it| theirs.value(it) == ours.value(our))
            };
            lines.extend(
                constants
                    .filter(|it| !has_twin(it))
                    .flat_map(|it| steps_of(it, &it.bytes)),
            );
            lines.extend(steps_of(&function.item, &function.body));
        }
        Some(Suspect {
            switches: vec![our.key()],
            functions: theirs.with_helpers(their, ours),
            steps: lines
                .concat()
                .into_iter()
                .filter(|&step| step > 0)
                .collect(),
            lines,
        })
    };
    ours.outline.functions.iter().filter_map(suspect).collect()
}

/// Each helper of their own that several of these functions call. Only replacing all of those
/// takes it out of the game.
pub fn shared_helpers<'a>(functions: &[Suspect<'a>], theirs: Side<'a>) -> Vec<Suspect<'a>> {
    let suspect = |helper: &'a Function| {
        let calls_it = |it: &&Suspect| it.functions[1..].iter().any(|it| std::ptr::eq(*it, helper));
        let callers = Vec::from_iter(functions.iter().filter(calls_it));
        let their_functions = callers.iter().map(|it| it.functions[0]);
        (callers.len() > 1).then(|| Suspect {
            switches: callers.iter().flat_map(|it| it.switches.clone()).collect(),
            functions: [helper].into_iter().chain(their_functions).collect(),
            steps: callers.iter().flat_map(|it| it.steps.clone()).collect(),
            lines: callers.iter().flat_map(|it| it.lines.clone()).collect(),
        })
    };
    theirs
        .outline
        .functions
        .iter()
        .filter_map(suspect)
        .collect()
}
