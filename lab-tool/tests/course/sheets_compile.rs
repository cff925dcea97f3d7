//! What a sheet says of the compiler is what the compiler does.

use crate::sandbox::{Sandbox, assert_says, expect};
use lab_tool::cargo::{Build, Scratch};
use lab_tool::proof::Draft;
use lab_tool::sheet::{Action, Prompt};
use lab_tool::{solution, source};
use std::collections::BTreeSet;
use std::process::Command;

fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

fn warnings(build: &Build) -> BTreeSet<String> {
    let messages = build
        .warnings
        .iter()
        .map(|warning| warning["message"].as_str().unwrap());
    messages
        .map(|message| format!("warning: {message}"))
        .collect()
}

fn cargo_test(scratch: &Scratch) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("test").current_dir(&scratch.folder);
    cargo
}

fn quote(action: Option<&Action>) -> Vec<&str> {
    match action {
        Some(Action::Quote(lines)) => lines.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

#[test]
#[ignore = "slow"]
fn the_program_compiles_wherever_a_sheet_says_so_with_the_warnings_it_lists() {
    let course = crate::course();
    let scratch = Scratch::new(&course, "steps");
    let mut wrong = String::new();
    for version in &course.versions {
        let sheet = course.sheet(version).unwrap();
        let mut draft = Draft::before(&course, version).unwrap();
        for step in sheet.steps() {
            for (index, action) in step.actions.iter().enumerate() {
                draft.apply(&step.heading, action).unwrap();
                let Action::Try(prompt) = action else {
                    continue;
                };
                let place = format!("{}, {}", sheet.page, step.heading);
                let quoted = quote(step.actions.get(index + 1));
                let build = scratch.build(&course, draft.files()).unwrap();
                match (prompt, &build.errors) {
                    (Prompt::Fail, Some(errors)) => assert_says(&plain(errors), &quoted),
                    (Prompt::Fail, None) => panic!("{place} compiles"),
                    (_, Some(errors)) => panic!("{place}:\n{errors}"),
                    (Prompt::Test, None) => {
                        let passes = !quoted.concat().contains("FAILED");
                        assert_says(&expect(passes, &mut cargo_test(&scratch)), &quoted);
                    }
                    (Prompt::Run, None) => {
                        if !warnings(&build).iter().eq(BTreeSet::from_iter(quoted)) {
                            wrong += &format!("{place} should list {:#?}\n", warnings(&build));
                        }
                    }
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
#[ignore = "slow"]
fn each_mistake_gives_what_its_sheet_quotes() {
    let sandbox = Sandbox::new("mistakes");
    let course = sandbox.course();
    for lesson in course.lessons() {
        let sheet = course.sheet(lesson).unwrap();
        for mistake in sheet
            .sections
            .iter()
            .filter(|part| part.step().is_none() && part.edits().count() > 0)
        {
            let mut draft = Draft::of(&course, lesson).unwrap();
            for action in &mistake.actions {
                draft.apply(&mistake.heading, action).unwrap();
            }
            let mut files = draft.files();
            files.remove(source::MANIFEST);
            sandbox.finish(lesson.number);
            source::write(&sandbox.root.join("my_pong"), &files).unwrap();
            let quoted = quote(mistake.actions.last());
            assert!(!quoted.is_empty(), "{}: {}", sheet.page, mistake.heading);
            let said = sandbox.lab_fails(&format!("check {}", lesson.number));
            assert_says(&said, &quoted);
            if let Some((_, step)) = said.split_once("Reread: ") {
                assert!(step.starts_with(&sheet.page), "{}: {step}", mistake.heading);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn each_worked_solution_compiles_and_passes_its_own_tests() {
    let course = crate::course();
    let scratch = Scratch::new(&course, "solutions");
    for lesson in course.lessons() {
        for name in solution::names(&course, lesson).unwrap() {
            let files = solution::apply(&course, lesson, &name).unwrap();
            assert!(files != lesson.files().unwrap(), "{name} changes nothing");
            let has_tests = files.values().any(|text| text.contains("#[test]"));
            let build = scratch.build(&course, files).unwrap();
            assert_eq!(
                (&build.errors, warnings(&build)),
                (&None, BTreeSet::new()),
                "{name}"
            );
            if has_tests {
                expect(true, &mut cargo_test(&scratch));
            }
        }
    }
}
