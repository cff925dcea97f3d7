//! How many of cargo-mutants' small faults `cargo lab check` catches, and traces to the right step.

use crate::cargo;
use lab_tool::code::Code;
use lab_tool::course::Course;
use lab_tool::course::history::Place;
use lab_tool::hints;
use lab_tool::runner::Compiler;
use lab_tool::source::{self, Files};
use lab_tool::student;
use lab_tool::verdict::{Goal, Judge, Verdict};
use playtest::{STYLES, model_written};
use serde_json::Value;
use std::path::Path;
use std::time::Instant;
use tempfile::TempDir;

/// It changes no file, so it needs no clone. `$MUTANTS` can pick some by name, as in `habits 5|ball.rs`.
pub fn trace(_clone: &Path) {
    let course = Course::at(playtest::root());
    let judge = Judge::new(&course);
    let wanted = std::env::var("MUTANTS").unwrap_or_default();
    println!("| Code | Mutants that compile | Caught | Right step | No step | Wrong step |");
    println!("|---|---|---|---|---|---|");
    for (style, number) in STYLES
        .into_iter()
        .flat_map(|style| [(style, 5), (style, 9)])
    {
        let (version, all) = (&course.versions[number], model_written(&course, style));
        let steps = &all[..=judge.history().unwrap().end_of(version)];
        let (right, mut counts) = (steps.last().unwrap(), [0; 5]);
        for mutant in list(&course, right) {
            let name = format!("{style} {number} {}", mutant["name"].as_str().unwrap());
            if !wanted.split('|').any(|part| name.contains(part)) {
                continue;
            }
            let (files, lines) = mutate(right, &mutant);
            let Some((is_caught, named, seconds)) = check(&judge, Goal::Sheet(version), files)
            else {
                continue;
            };
            let typists = typists(steps, mutant["file"].as_str().unwrap())[lines].concat();
            let column = match named {
                Some(step) if typists.contains(&step) => 2,
                None => 3,
                Some(_) => 4,
            };
            counts[0] += 1;
            counts[1] += usize::from(is_caught);
            counts[column] += usize::from(is_caught);
            let id = |&step: &Place| &judge.history().unwrap().steps[step].id;
            let outcome = if is_caught {
                ["right", "none", "WRONG"][column - 2]
            } else {
                "passed"
            };
            let (named, typed) = (named.as_ref().map(id), typists.iter().max().map(id));
            eprintln!("{outcome} {seconds:.2?} {name}: named {named:?}, typed in {typed:?}");
        }
        println!(
            "| {style}, v{number} | {} |",
            counts.map(|it| it.to_string()).join(" | ")
        );
    }
}

pub fn on_disk(course: &Course, files: Files) -> TempDir {
    let folder = TempDir::new().unwrap();
    let files = student::standalone(course, student::NAME, files).unwrap();
    source::write(folder.path(), &files).unwrap();
    folder
}

pub fn list(course: &Course, files: &Files) -> Vec<Value> {
    let folder = on_disk(course, files.clone());
    let words = "mutants --list --json -e stage.rs -e dialogs.rs";
    let listed = cargo(folder.path(), words).output().unwrap().stdout;
    serde_json::from_slice(&listed).expect("cargo-mutants is missing")
}

/// The files with the mutant in them, and the indexes of the lines that it changes.
pub fn mutate(files: &Files, mutant: &Value) -> (Files, std::ops::RangeInclusive<usize>) {
    let mut files = files.clone();
    let text = files.get_mut(mutant["file"].as_str().unwrap()).unwrap();
    let [(first, start), (last, end)] = ["start", "end"].map(|end| {
        let [line, column] =
            ["line", "column"].map(|key| mutant["span"][end][key].as_u64().unwrap() as usize - 1);
        let before: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        (line, before + column)
    });
    text.replace_range(start..end, mutant["replacement"].as_str().unwrap());
    (files, first..=last)
}

/// For each line of a file: the step that typed it, and those that typed the lines that it replaced.
fn typists(steps: &[Files], file: &str) -> Vec<Vec<Place>> {
    let (mut typists, mut old) = (Vec::<Vec<Place>>::new(), "");
    for (place, new) in steps
        .iter()
        .enumerate()
        .filter_map(|(place, it)| Some((place, it.get(file)?)))
    {
        let (diff, mut now) = (source::compare(old, new), Vec::new());
        for (_, was, is) in diff.ops().iter().map(|op| op.as_tag_tuple()) {
            match diff.old_slices()[was.clone()] == diff.new_slices()[is.clone()] {
                true => now.extend_from_slice(&typists[was]),
                false => {
                    now.extend(is.map(|_| [typists[was.clone()].concat(), vec![place]].concat()))
                }
            }
        }
        (typists, old) = (now, new);
    }
    typists
}

/// Whether the check fails, the step that it names, and the seconds to the verdict and to the hint.
/// `None` if the code does not compile.
fn check(judge: &Judge, goal: Goal, files: Files) -> Option<(bool, Option<Place>, [f32; 2])> {
    let (folder, began) = (on_disk(judge.course, files), Instant::now());
    let code = Code::read(folder.path()).unwrap();
    let compiler = Compiler::new(judge.course, &code).unwrap();
    let Verdict::Played { report, .. } = judge.judge(&compiler, goal).unwrap() else {
        return None;
    };
    let to_verdict = began.elapsed().as_secs_f32();
    let named = match hints::hint(judge, &compiler, &report).unwrap() {
        Some(hint) => hint.step,
        None => report.next.as_ref().map(|(next, _)| *next),
    };
    Some((
        !report.passes,
        named,
        [to_verdict, began.elapsed().as_secs_f32()],
    ))
}
