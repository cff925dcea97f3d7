//! All the sheets as one row of steps.

use super::sheet::Sheet;
use super::{Course, Version};
use crate::code::tokens::defined_names;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fmt;

/// A step, by how many are done once it is. 0 is the starter.
pub type Place = usize;

pub struct History {
    pub sheets: Vec<Sheet>,
    pub steps: Vec<Step>,
    /// The id of every step in the course, on this way through it or another.
    ids: BTreeSet<String>,
}

#[derive(Default)]
pub struct Step {
    pub id: String,
    /// As `Version::label` returns it.
    pub sheet: String,
    pub number: usize,
    pub title: String,
    pub page: String,
    pub anchor: String,
    /// It is an experiment, which leaves the code as it was.
    pub leaves_no_trace: bool,
    /// The functions, types, modules and constants that it is the first to define.
    pub new_names: Vec<String>,
}

impl History {
    pub fn read(course: &Course) -> Result<History> {
        let sheets = course.versions.iter().map(|version| course.sheet(version));
        let sheets = sheets.collect::<Result<Vec<_>>>()?;
        let starter = course.versions[0].files()?;
        let mut known = BTreeSet::from_iter(
            defined_names(&starter[crate::source::MAIN])
                .into_iter()
                .map(String::from),
        );
        // The rest of sheet 0 is experiments.
        let first = sheets[0].steps().next().context("sheet 0 has no step")?;
        let mut steps = vec![Step {
            id: if course.starts_empty() {
                String::new()
            } else {
                first.id.clone()
            },
            sheet: "0".into(),
            number: 1,
            title: first.step().unwrap().1.into(),
            anchor: first.anchor(),
            page: sheets[0].page.clone(),
            ..Step::default()
        }];
        for (version, sheet) in course.versions.iter().zip(&sheets).skip(1) {
            for section in sheet.steps() {
                let (number, title) = section.step().unwrap();
                let [mut added, mut removed] = ['+', '-'].map(|sign| section.lines_with(sign));
                let text = added.join("\n");
                let names = defined_names(&text).into_iter().map(String::from);
                added.sort();
                removed.sort();
                steps.push(Step {
                    id: section.id.clone(),
                    sheet: version.label(),
                    number,
                    title: title.into(),
                    page: sheet.page.clone(),
                    anchor: section.anchor(),
                    leaves_no_trace: added == removed,
                    new_names: names.filter(|name| known.insert(name.clone())).collect(),
                });
            }
        }
        let others = course.other_sheets()?;
        let mut ids = BTreeSet::new();
        for sheet in sheets.iter().chain(&others) {
            for step in sheet.steps() {
                ensure!(
                    !step.id.is_empty() && ids.insert(step.id.clone()),
                    "{}, {}: the next line must be `<!-- id: … -->`, with an id of its own",
                    sheet.page,
                    step.heading
                );
            }
        }
        Ok(History { sheets, steps, ids })
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// A step that is on another way through the course is never reached.
    #[track_caller]
    pub fn place_of(&self, id: &str) -> Place {
        let place = self.steps.iter().position(|step| step.id == id);
        assert!(
            place.is_some() || self.has_id(id),
            "no step has the id {id:?}"
        );
        place.unwrap_or(Place::MAX)
    }

    pub fn last(&self) -> Place {
        self.steps.len() - 1
    }

    pub fn end_of(&self, version: &Version) -> Place {
        let label = version.label();
        let last = self.steps.iter().rposition(|step| step.sheet == label);
        last.unwrap_or_default()
    }

    pub fn ends_a_sheet(&self, place: Place) -> bool {
        self.steps
            .get(place + 1)
            .is_none_or(|next| next.number == 1)
    }
}

impl Step {
    /// "step 2 of sheet 8"
    pub fn short(&self) -> String {
        format!("step {} of sheet {}", self.number, self.sheet)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, step {}: {}", self.page, self.number, self.title)
    }
}
