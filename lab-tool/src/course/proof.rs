//! Follows a sheet as a student would, to prove that it gives its version.

use super::draft::Draft;
use super::{Course, Version};
use crate::source::{self, Files, MAIN, lesson_part};
use anyhow::Result;
use similar::DiffTag;

/// Every way in which this version's sheet, with its mistakes, questions and answers, does not fit the code.
pub fn disagreements(course: &Course, version: &Version) -> Result<Vec<String>> {
    let sheet = course.sheet(version)?;
    let mut draft = Draft::before(course, version)?;
    let mut problems = Vec::new();
    for step in sheet.steps() {
        for action in &step.actions {
            if let Err(error) = draft.apply(&step.heading, action) {
                problems.push(format!("{}, {}, {error}", sheet.page, step.heading));
            }
        }
    }
    if !problems.is_empty() {
        return Ok(problems);
    }
    let (typed, real) = (draft.files(), lesson_part(version.files()?));
    let [typed, real] = [typed, real].map(without_its_name);
    for [file, typed, real] in source::changes(&typed, &real) {
        let diff = source::compare(typed, real);
        for (tag, old, new) in diff.ops().iter().map(|op| op.as_tag_tuple()) {
            let show = |lines: &[&str]| {
                lines
                    .first()
                    .map_or("nothing".into(), |line| format!("`{}`", line.trim_end()))
            };
            if tag != DiffTag::Equal {
                problems.push(format!(
                    "{}, {}: the sheet gives {} where {}/{file}:{} has {}",
                    sheet.page,
                    draft.blame(file, old.start),
                    show(&diff.old_slices()[old.clone()]),
                    version.name,
                    new.start + 1,
                    show(&diff.new_slices()[new.clone()]),
                ));
            }
        }
    }
    // The mistakes and the questions' edits are made in the finished version.
    for mistake in sheet
        .sections
        .iter()
        .filter(|section| section.step().is_none())
    {
        let mut draft = Draft::of(course, version)?;
        for action in &mistake.actions {
            if let Err(error) = draft.apply(&mistake.heading, action) {
                problems.push(format!("{}, {}, {error}", sheet.page, mistake.heading));
            }
        }
    }
    for exercise in course.exercises(version)? {
        if let Err(error) = exercise.answer(course) {
            problems.push(format!("{error:#}"));
        }
    }
    Ok(problems)
}

/// The opening comment and the window's title name the version, and no sheet changes them.
pub fn without_its_name(mut files: Files) -> Files {
    let plain = |line: &str| match line.split_once("Stage::open(app, \"") {
        Some((before, after)) => {
            format!("{before}{}\n", after.split_once('"').unwrap_or_default().1)
        }
        None if line.starts_with("//! Pong, ") => "\n".into(),
        None => format!("{line}\n"),
    };
    if let Some(main) = files.get_mut(MAIN) {
        *main = main.lines().map(plain).collect();
    }
    files
}

/// The same for every sheet.
pub fn all_disagreements(course: &Course) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for version in &course.versions {
        problems.extend(disagreements(course, version)?);
    }
    for way in course.guided()? {
        problems.extend(disagreements(&way, way.last())?);
    }
    Ok(problems)
}
