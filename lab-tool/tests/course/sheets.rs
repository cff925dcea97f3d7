//! The sheets agree with the code, and have the shape that CONTRIBUTING.md describes.

use crate::sandbox::{Sandbox, assert_says};
use lab_tool::course::draft::Draft;
use lab_tool::course::history::History;
use lab_tool::course::sheet::{Action, EXERCISES, MISTAKES, QUESTIONS, Section, Sheet};
use lab_tool::course::{Course, proof};
use lab_tool::{checks, source};

/// "About 20" new lines between two points where the program is tried.
const MOST_NEW_LINES: usize = 22;
/// A lab has two hours, and some of that is for showing and asking.
const MOST_MINUTES_IN_A_LAB: u32 = 100;
/// From this sheet on, the student writes at least half of the rules.
const HALF_FROM: usize = 5;

fn disagreements(course: &Course) -> String {
    proof::all_disagreements(course).unwrap().join("\n")
}

#[test]
fn following_each_sheet_gives_its_version() {
    let found = disagreements(&crate::course());
    assert!(found.is_empty(), "\n{found}");
}

#[test]
fn a_checkout_with_windows_line_ends_agrees_too() {
    let sandbox = Sandbox::new("line ends");
    sandbox.save_as_on_windows("");
    assert_eq!(disagreements(&sandbox.course()), "");
}

#[test]
fn a_line_changed_on_one_side_alone_is_named() {
    let sandbox = Sandbox::new("one side");
    let (code, page) = (
        "v9_advanced_collision/src/collision.rs",
        "lab-notes/v9_advanced_collision.md",
    );
    let line = sandbox
        .read(page)
        .lines()
        .position(|line| line.contains("gap_x <= 0.0"))
        .unwrap()
        + 1;
    let place = format!("{page}, Step 4: Round the corners, line {line}:");
    for file in [code, page] {
        sandbox.edit(file, "gap_x <= 0.0", "gap_x < 0.0");
        assert_says(
            &disagreements(&sandbox.course()),
            &[&place, code, "gap_x < 0.0"],
        );
        sandbox.edit(file, "gap_x < 0.0", "gap_x <= 0.0");
    }
    sandbox.edit(page, "-    true", "-    false");
    assert_says(
        &disagreements(&sandbox.course()),
        &["Step 4", "does not have `false`"],
    );
}

fn count(section: &Section, label: &str) -> usize {
    section
        .labels
        .iter()
        .filter(|other| *other == label)
        .count()
}

/// Neither empty, nor a comment, nor brackets alone.
fn is_code(line: &&str) -> bool {
    !line.trim().starts_with("//") && line.contains(char::is_alphanumeric)
}

#[test]
fn steps_are_small_and_numbered_and_end_by_trying_the_program() {
    crate::for_each_sheet(|_, _, sheet| {
        for (number, step) in (1..).zip(sheet.steps()) {
            let place = format!("{}, {}", sheet.page, step.heading);
            assert_eq!(step.step().unwrap().0, number, "{place}");
            let mut new_lines = None;
            for action in &step.actions {
                match action {
                    Action::Edit(edit) => {
                        *new_lines.get_or_insert(0) += edit.added().filter(is_code).count()
                    }
                    Action::Try(_) => new_lines = None,
                    _ => {}
                }
                assert!(
                    new_lines <= Some(MOST_NEW_LINES),
                    "{place} has {new_lines:?} new lines"
                );
            }
            assert!(
                new_lines.is_none(),
                "{place} does not end by running the program"
            );
            let [turns, hints, answers] =
                ["Your turn.", "Hint", "Answer"].map(|label| count(step, label));
            assert!(
                hints >= turns && answers == turns,
                "{place}: each turn needs a hint and an answer"
            );
        }
    });
}

#[test]
fn each_sheet_has_its_predictions_mistakes_questions_and_exercises() {
    crate::for_each_sheet(|course, version, sheet| {
        let page = &sheet.page;
        let predictions: usize = sheet.steps().map(|step| count(step, "Predict.")).sum();
        assert!(
            predictions >= 2,
            "{page} needs two paragraphs that start **Predict.**"
        );
        if version.number == 0 {
            return;
        }
        for (part, labels) in [
            (MISTAKES, &["Wrong", "Right:"][..]),
            (QUESTIONS, &["Answer"]),
        ] {
            assert!(
                (2..=3).contains(&sheet.under(part).count()),
                "{page} needs two or three under {part:?}"
            );
            for section in sheet.under(part) {
                assert!(
                    labels.iter().all(|label| count(section, label) == 1),
                    "{page}, {}: {labels:?}",
                    section.heading
                );
            }
        }
        let is_proved = |question: &Section| {
            question
                .actions
                .iter()
                .any(|action| matches!(action, Action::Try(_)))
        };
        assert!(
            sheet.under(QUESTIONS).all(is_proved),
            "{page}: an answer makes no claim that can be proved"
        );
        for (exercise, section) in course
            .exercises(version)
            .unwrap()
            .iter()
            .zip(sheet.under(EXERCISES))
        {
            assert_eq!(count(section, "Hint"), 1, "{page}, {}", section.heading);
            let has_check = checks::exercises::ALL
                .iter()
                .any(|check| check.step == exercise.to_string());
            assert!(
                has_check,
                "exercise {exercise} needs a check in lab-tool/src/checks/exercises"
            );
        }
    });
}

#[test]
fn the_first_nine_sheets_fit_the_labs() {
    let course = crate::course();
    let minutes = course.versions[..=9].iter().map(|version| {
        let text =
            source::read_text(&course.root.join(course.sheet(version).unwrap().page)).unwrap();
        let time = text.split_once("**Time:** ").unwrap().1.split(' ').next();
        time.unwrap().parse::<u32>().unwrap()
    });
    let guide = source::read_text(&course.root.join("lab-notes/instructors/guide.md")).unwrap();
    let plan = guide
        .lines()
        .skip_while(|line| !line.starts_with("| Lab | Steps | Minutes |"))
        .skip(2);
    let labs =
        Vec::from_iter(plan.map_while(|row| row.split('|').nth(3)?.trim().parse::<u32>().ok()));
    assert!(
        labs.iter().all(|&lab| lab <= MOST_MINUTES_IN_A_LAB),
        "{labs:?}"
    );
    assert_eq!(labs.iter().sum::<u32>(), minutes.sum::<u32>());
}

#[test]
fn no_prediction_is_followed_by_the_news_that_the_code_fails() {
    crate::for_each_sheet(|course, _, sheet| {
        let text = source::read_text(&course.root.join(&sheet.page)).unwrap();
        for after in text.split("**Predict.**").skip(1) {
            let open = after.split("<details>").next().unwrap();
            let tells = ["**See it fail.**", "**It does not compile.**"]
                .iter()
                .any(|it| open.contains(it));
            assert!(!tells, "{}: {open}", sheet.page);
        }
    });
}

/// The lines of rules that the student writes, and all that the sheet adds and keeps.
fn share(sheet: &Sheet, finished: &source::Files) -> (usize, usize) {
    let edits = sheet.steps().flat_map(Section::edits);
    let rules = edits.filter(|edit| edit.file != source::MAIN && source::is_typed_rust(&edit.file));
    let each = rules.map(|edit| {
        let kept = edit
            .added()
            .filter(is_code)
            .filter(|line| finished[&edit.file].lines().any(|kept| kept == *line));
        (edit.is_own, kept.count())
    });
    each.fold((0, 0), |(own, all), (is_own, lines)| {
        (own + lines * usize::from(is_own), all + lines)
    })
}

/// `--nocapture` shows the figures.
#[test]
fn the_help_fades() {
    crate::for_each_sheet(|_, version, sheet| {
        let (own, all) = share(sheet, &version.files().unwrap());
        println!("{}: the student writes {own} of {all} lines", sheet.page);
        match version.label().parse() {
            Ok(0) => assert_eq!(own, 0),
            Ok(..HALF_FROM) => assert!(own > 0, "{} needs a Your turn step", sheet.page),
            _ => assert!(
                2 * own >= all,
                "{}: only {own} of {all} lines are Your turn; make it half",
                sheet.page
            ),
        }
    });
}

#[test]
fn no_step_that_is_shown_is_placed_by_a_line_that_the_student_wrote() {
    for course in crate::course()
        .guided()
        .unwrap()
        .into_iter()
        .chain([crate::course()])
    {
        let history = History::read(&course).unwrap();
        let steps: Vec<_> = history.sheets[1..].iter().flat_map(Sheet::steps).collect();
        let plain = |line: &str| line.trim().trim_end_matches(" {").to_string();
        for (done, step) in steps.iter().enumerate() {
            let draft = Draft::at(&course, done).unwrap();
            for edit in step
                .edits()
                .filter(|edit| !edit.is_own && draft.files().contains_key(&edit.file))
            {
                let (text, typists) = draft.marked(&edit.file);
                for (_, line) in edit
                    .lines
                    .iter()
                    .filter(|(sign, line)| *sign != '+' && is_code(&line.as_str()))
                {
                    let typist = text
                        .lines()
                        .position(|other| other == line)
                        .map(|index| *typists[index].last().unwrap());
                    let Some(typist) = typist
                        .filter(|&typist| typist > 0)
                        .map(|typist| steps[typist - 1])
                    else {
                        continue;
                    };
                    let is_own = typist
                        .edits()
                        .any(|edit| edit.is_own && edit.added().any(|added| added == line));
                    let is_given = [typist, step]
                        .iter()
                        .any(|step| step.spans.contains(&plain(line)));
                    assert!(
                        !is_own || is_given,
                        "{} is placed by `{}`, which students write in their own way; make it Your turn",
                        step.heading,
                        line.trim()
                    );
                }
            }
        }
    }
}

#[test]
fn each_step_that_a_check_names_is_in_a_sheet() {
    checks::sheets::expect_known_steps(&History::read(&crate::course()).unwrap()).unwrap();
}

#[test]
fn each_first_line_that_a_check_asks_for_is_in_the_code() {
    let mut code = String::new();
    crate::for_each_sheet(|_, _, sheet| {
        code.extend(sheet.steps().flat_map(|step| step.lines_with('+')));
    });
    let additions = checks::probes::additions();
    for function in additions.probes.iter().flat_map(|probe| probe.calls) {
        assert!(
            code.contains(&format!("{} {{", function.first_line)),
            "{}",
            function.key
        );
    }
}

#[test]
fn each_lesson_has_a_check_of_its_own() {
    let course = crate::course();
    let history = History::read(&course).unwrap();
    for lesson in course.lessons() {
        assert!(
            !checks::sheets::of_step(&history, history.end_of(lesson)).is_empty(),
            "{} needs a check for its last step, in lab-tool/src/checks/sheets",
            lesson.name
        );
    }
}
