//! Follows a sheet as a student would, to prove that it gives its version.

use crate::course::{Course, Version};
use crate::sheet::{Action, Edit};
use crate::solution;
use crate::source::{self, Files, lesson_part};
use anyhow::{Result, bail, ensure};
use similar::DiffTag;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A crate part of the way through a sheet.
pub struct Draft {
    /// Any folder that is as deep in the course as the student's crate.
    place: PathBuf,
    files: BTreeMap<String, Vec<Line>>,
}

struct Line {
    text: String,
    /// The step that last showed this line, and where on the page.
    shown: Option<(String, usize)>,
}

fn lines(text: &str) -> Vec<Line> {
    text.lines()
        .map(|text| Line {
            text: text.into(),
            shown: None,
        })
        .collect()
}

impl Draft {
    pub fn of(course: &Course, version: &Version) -> Result<Draft> {
        let files = lesson_part(version.files()?).into_iter();
        let files = files.map(|(name, text)| (name, lines(&text))).collect();
        Ok(Draft {
            place: course.lessons()[0].folder.clone(),
            files,
        })
    }

    /// Where the sheet for this version starts. Sheet 0 starts and ends with the starter.
    pub fn before(course: &Course, version: &Version) -> Result<Draft> {
        Draft::of(course, &course.versions[version.number.saturating_sub(1)])
    }

    pub fn files(&self) -> Files {
        let text = |lines: &[Line]| lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        self.files
            .iter()
            .map(|(name, lines)| (name.clone(), text(lines)))
            .collect()
    }

    /// Does what the action asks of the files. An error starts with the page's line.
    pub fn apply(&mut self, step: &str, action: &Action) -> Result<()> {
        match action {
            Action::Edit(edit) => self.edit(step, edit)?,
            Action::Copy { from, to } => {
                self.files.insert(
                    to.clone(),
                    lines(&source::read_text(&self.place.join(from))?),
                );
            }
            Action::Try(_) | Action::Quote(_) => {}
        }
        Ok(())
    }

    fn edit(&mut self, step: &str, edit: &Edit) -> Result<()> {
        let Edit {
            file: name,
            page_line,
            ..
        } = edit;
        let file = self.files.entry(name.clone()).or_default();
        let numbered = || (*page_line..).zip(&edit.lines);
        let old: Vec<_> = numbered().filter(|(_, (mark, _))| *mark != '+').collect();
        ensure!(
            !old.is_empty() || file.is_empty(),
            "line {page_line}: nothing shows where in {name} this goes"
        );
        let fitting = |start: usize| {
            let pairs = file[start..].iter().zip(&old);
            pairs
                .take_while(|(line, (_, (_, text)))| line.text == *text)
                .count()
        };
        let places: Vec<_> = (0..=file.len())
            .filter(|&start| fitting(start) == old.len())
            .collect();
        let start = match places[..] {
            [start] => start,
            [] => {
                let (line, (_, text)) = old[(0..=file.len()).map(fitting).max().unwrap()];
                bail!("line {line}: {name} does not have `{}` there", text.trim());
            }
            _ => bail!(
                "line {page_line}: this fits {} places in {name}",
                places.len()
            ),
        };
        let new = numbered().filter(|(_, (mark, _))| *mark != '-');
        let new = new.map(|(line, (_, text))| Line {
            text: text.clone(),
            shown: Some((step.into(), line)),
        });
        file.splice(start..start + old.len(), new);
        Ok(())
    }

    /// The step nearest to this line of a file.
    fn blame(&self, file: &str, index: usize) -> String {
        let lines = self.files.get(file).into_iter().flatten().enumerate();
        let shown = lines.filter_map(|(at, line)| Some((at.abs_diff(index), line.shown.as_ref()?)));
        match shown.min() {
            Some((0, (step, line))) => format!("{step}, line {line}"),
            Some((_, (step, line))) => format!("near {step}, line {line}"),
            None => format!("no step touches {file}"),
        }
    }
}

/// Every way in which this version's sheet, with its mistakes and solutions, does not fit the code.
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
    // The mistakes at the end of the sheet are made in the finished version.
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
    for name in solution::names(course, version)? {
        if let Err(error) = solution::apply(course, version, &name) {
            problems.push(format!("{error:#}"));
        }
    }
    Ok(problems)
}
