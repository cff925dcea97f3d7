//! What a sheet says of the compiler, the tests and the check is what they do.

use crate::sandbox::{Sandbox, assert_says, expect};
use lab_tool::code::Code;
use lab_tool::course::draft::Draft;
use lab_tool::course::sheet::{Action, MISTAKES, Prompt, QUESTIONS, Section};
use lab_tool::runner::Compiler;
use lab_tool::source::MAIN;
use std::collections::BTreeSet;
use std::process::Command;

fn quote(action: Option<&Action>) -> Vec<&str> {
    match action {
        Some(Action::Quote(lines)) => lines.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

/// With other rules a quoted number is a sentence to reread, and `carry` lists those.
fn plain(text: &str) -> String {
    match crate::has_the_original_numbers() {
        true => text.into(),
        false => text.replace(|it: char| it.is_ascii_digit() || it == '.', ""),
    }
}

/// Does what a section says, and gives each of its claims that is not true.
fn untruths(sandbox: &Sandbox, draft: &mut Draft, section: &Section) -> String {
    let (course, mut program, mut wrong) = (sandbox.course(), None, String::new());
    for (index, action) in section.actions.iter().enumerate() {
        draft.apply(&section.heading, action).unwrap();
        if let Action::Program(text) = action {
            program = Some(text.clone());
        }
        let Action::Try(prompt) = *action else {
            continue;
        };
        let mut files = draft.files();
        files.extend(program.take().map(|text| (MAIN.into(), text)));
        sandbox.make_mine(files);
        let code = Code::read(&sandbox.root.join("my_pong")).unwrap();
        let compiler = Compiler::new(&course, &code).unwrap();
        let (build, built) = match prompt {
            Prompt::Print => compiler.build().unwrap(),
            _ => (compiler.type_check().unwrap(), Default::default()),
        };
        let errors: String = build.errors.iter().map(ToString::to_string).collect();
        let errors = anstream::adapter::strip_str(&errors).to_string();
        let quoted = quote(section.actions.get(index + 1));
        let warnings = BTreeSet::from_iter(
            build
                .warnings
                .iter()
                .map(|said| format!("warning: {}", said.message)),
        );
        let truth = match prompt {
            Prompt::Fail
                if !quoted.is_empty() && quoted.iter().all(|line| errors.contains(line)) =>
            {
                continue;
            }
            _ if prompt == Prompt::Fail || !errors.is_empty() => errors,
            Prompt::Run if !warnings.iter().eq(BTreeSet::from_iter(quoted.clone())) => {
                format!("{warnings:#?}")
            }
            Prompt::Print => match expect(true, &mut Command::new(built)) {
                printed if printed.lines().eq(quoted) => continue,
                printed => printed,
            },
            Prompt::Test => {
                let passes = !quoted.concat().contains("FAILED");
                assert_says(
                    &expect(passes, &mut sandbox.cargo("my_pong", "test")),
                    &quoted,
                );
                continue;
            }
            _ => continue,
        };
        wrong += &format!("{} really gives:\n{truth}\n", section.heading);
    }
    wrong
}

#[test]
#[ignore = "slow"]
fn each_step_and_each_answer_to_a_question_does_what_it_says() {
    let sandbox = Sandbox::new("steps");
    let mut wrong = String::new();
    crate::for_each_sheet(|course, version, sheet| {
        let mut draft = Draft::before(course, version).unwrap();
        for step in sheet.steps() {
            wrong += &untruths(&sandbox, &mut draft, step);
        }
        for question in sheet.under(QUESTIONS) {
            wrong += &untruths(&sandbox, &mut Draft::of(course, version).unwrap(), question);
        }
    });
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
#[ignore = "slow"]
fn each_mistake_gives_what_its_sheet_quotes() {
    let (sandbox, mut wrong) = (Sandbox::new("mistakes"), String::new());
    crate::for_each_sheet(|course, version, sheet| {
        for mistake in sheet.under(MISTAKES) {
            let mut draft = Draft::of(course, version).unwrap();
            draft.follow(mistake).unwrap();
            sandbox.make_mine(draft.files());
            let (quoted, (said, passes)) = (
                quote(mistake.actions.last()),
                sandbox.check(&version.label()),
            );
            let blamed = said
                .split_once("Reread: ")
                .map_or(&*sheet.page, |(_, step)| step);
            let is_quoted = !quoted.is_empty()
                && quoted
                    .iter()
                    .all(|line| plain(&said).contains(&plain(line)));
            if passes || !is_quoted || !blamed.starts_with(&sheet.page) {
                wrong += &format!("{}:\n{said}\n", mistake.heading);
            }
        }
    });
    assert!(wrong.is_empty(), "{wrong}");
}
