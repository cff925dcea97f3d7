//! Builds a program against the stand-in.

use super::adapt;
use super::compiler::Compiler;
use super::diagnostics::{self, Diagnostic};
use super::launch::Launcher;
use super::probe::{Probe, Replacement};
use crate::code::edit::{self, Edit};
use crate::code::outline::{Bytes, Function};
use crate::code::tokens::tokens;
use crate::error::{CannotJudge, Trouble};
use crate::source;
use anyhow::{Context, Result, anyhow};
use std::path::PathBuf;

/// What is added to the program. Whatever of it does not compile is left out.
#[derive(Clone, Default)]
pub struct Additions<'a> {
    pub probes: Vec<&'a Probe>,
    pub replacements: Vec<&'a Replacement>,
    pub edits: Vec<Edit>,
    /// Rust's test harness takes the command line, so a game that reads it must go without.
    pub leaves_out_tests: bool,
}

/// A program that runs in the stand-in.
pub struct Game {
    pub(super) program: PathBuf,
    pub(super) launcher: Launcher,
    /// The functions that it has, by key.
    pub(super) functions: Vec<String>,
    /// The names of the additions that did not compile.
    pub left_out: Vec<String>,
    pub(super) has_tests: bool,
    /// Why its tests are not in it.
    pub(super) test_error: Option<String>,
    /// A `static` would carry something over from one game to the next.
    pub(super) has_statics: bool,
}

impl Additions<'_> {
    /// Makes a function return `value` while the switch of this name is on.
    pub fn add_switch(&mut self, function: &Function, name: &str, value: &str) {
        self.edits.extend(adapt::switch(function, name, value));
    }
}

impl Game {
    pub fn build(compiler: &Compiler, additions: &Additions) -> Result<Game> {
        let code = compiler.code;
        if let Some(error) = &code.outline.error {
            return Err(anyhow!("it cannot read {error}").context(CannotJudge));
        }
        let edits = adapt::edits(code, &additions.probes, &additions.replacements);
        let mut edits = edits
            .context("it finds no `fn main`")
            .context(CannotJudge)?;
        edits.extend(additions.edits.iter().cloned());
        let mut has_tests =
            code.outline.functions.iter().any(|it| it.is_test) && !additions.leaves_out_tests;
        let (mut left_out, mut test_error) = (Vec::new(), None);
        let program = loop {
            let (files, places) = edit::apply(&code.files, &edits);
            let (messages, program) = compiler.stand_in(&files, has_tests).context(Trouble)?;
            let Some(first) = messages.errors.first() else {
                break program;
            };
            let misfits = fall_back(&mut edits, &places, &messages.errors);
            match misfits.is_empty() {
                false => left_out.extend(misfits),
                true if has_tests => (has_tests, test_error) = (false, Some(first.message.clone())),
                true => return Err(lacking(first).context(CannotJudge)),
            }
        };
        let mut typed = code
            .files
            .iter()
            .filter(|(file, _)| !source::is_given(file));
        Ok(Game {
            program,
            launcher: compiler.launcher.clone(),
            functions: code.outline.functions.iter().map(Function::key).collect(),
            left_out,
            has_tests,
            test_error,
            has_statics: typed.any(|(_, text)| has_a_static_that_can_change(text)),
        })
    }
}

/// One that is not `mut`, and holds only numbers and texts, cannot.
fn has_a_static_that_can_change(text: &str) -> bool {
    const PLAIN: &str = "bool char str f32 f64 u8 u16 u32 u64 usize i8 i16 i32 i64 isize";
    let words = Vec::from_iter(tokens(text).into_iter().map(|it| it.text));
    words.split(|word| *word == "static").skip(1).any(|rest| {
        // After `mut` comes the name, which is no plain type.
        let mut its_type = rest.iter().skip(1).take_while(|word| **word != "=");
        let is_a_name = |word: &str| word.starts_with(|it: char| it.is_alphabetic() || it == '_');
        its_type.any(|word| is_a_name(word) && !PLAIN.split(' ').any(|plain| plain == *word))
    })
}

/// Replaces each edit that has an error in it by its fallback. Returns their names.
fn fall_back(edits: &mut [Edit], places: &[Bytes], errors: &[Diagnostic]) -> Vec<String> {
    let mut names = Vec::new();
    for (edit, place) in edits.iter_mut().zip(places) {
        let is_wrong = errors.iter().filter_map(diagnostics::span).any(|span| {
            diagnostics::file(span) == edit.file && place.contains(&(span.byte_start as usize))
        });
        if let Some((name, fallback)) = edit.fallback.take_if(|_| is_wrong) {
            edit.text = fallback;
            names.push(name);
        }
    }
    names
}

fn lacking(error: &Diagnostic) -> anyhow::Error {
    let place = diagnostics::span(error).map_or("the code".into(), |span| {
        format!("line {} of {}", span.line_start, diagnostics::file(span))
    });
    anyhow!(
        "{place} uses something that the check's window does not have, such as a rare part of \
        nannou or your own addition to a given file ({}). Play the game to test it",
        error.message
    )
}
