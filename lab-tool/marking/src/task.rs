//! What is being marked: a sheet, an exercise, a challenge or an assignment.

use crate::own;
use anyhow::{Context, Result};
use lab_tool::checks::brief::Brief;
use lab_tool::checks::briefs;
use lab_tool::course::Course;
use lab_tool::source::Files;
use lab_tool::student;
use lab_tool::verdict::Goal;
use std::fs;

pub struct Task {
    /// As the marker typed it, such as `5`, `c0`, `5-2`, `A`, or the path of their own folder.
    pub word: String,
    /// The way through the course that leads to it.
    pub course: Course,
    /// If it has one, it has no goal.
    pub brief: Option<Brief>,
    pub is_own: bool,
    is_challenge: bool,
}

impl Task {
    pub fn new(course: &Course, word: &str) -> Result<Task> {
        let (own, way) = (own::brief(), course.way_to_challenge(word)?);
        Ok(Task {
            word: word.into(),
            is_own: own.is_some(),
            is_challenge: way.is_some(),
            course: way.unwrap_or_else(|| Course::at(&course.root)),
            brief: own.or_else(|| briefs::named(word)),
        })
    }

    pub fn goal(&self) -> Result<Goal<'_>> {
        Ok(match self.course.exercise(&self.word)? {
            Some(exercise) => Goal::Exercise(exercise),
            None if self.is_challenge => Goal::Sheet(self.course.last()),
            None => Goal::Sheet(self.course.lesson(&self.word)?),
        })
    }

    /// Such as `5`, however the marker wrote it.
    pub fn label(&self) -> Result<String> {
        if self.is_own {
            return Ok(student::name(&fs::canonicalize(&self.word)?));
        } else if self.is_assignment() {
            return Ok(self.word.trim().to_uppercase());
        }
        Ok(match self.goal()? {
            Goal::Exercise(exercise) => exercise.to_string(),
            Goal::Sheet(lesson) => lesson.label(),
            Goal::Anywhere => unreachable!(),
        })
    }

    /// Such as `sheet 5`.
    pub fn title(&self) -> Result<String> {
        if let Some(brief) = &self.brief {
            return Ok(brief.title.clone());
        }
        let is_exercise = matches!(self.goal()?, Goal::Exercise(_));
        Ok(format!(
            "{} {}",
            if is_exercise { "exercise" } else { "sheet" },
            self.label()?
        ))
    }

    /// The course's own answer. An assignment has none.
    pub fn answer(&self) -> Result<Option<Files>> {
        if self.is_assignment() {
            return Ok(None);
        }
        Ok(Some(match self.goal()? {
            Goal::Exercise(exercise) => exercise.answer(&self.course)?,
            Goal::Sheet(lesson) => lesson.files()?,
            Goal::Anywhere => unreachable!(),
        }))
    }

    /// The code that students begin a brief with.
    pub fn start(&self) -> Result<Files> {
        let brief = self.brief.as_ref().context("only a brief has a start")?;
        self.course.version(&brief.starts_from.to_string())?.files()
    }

    pub fn has_parts_by_hand(&self) -> bool {
        self.brief.as_ref().is_some_and(|it| !it.by_hand.is_empty())
    }

    fn is_assignment(&self) -> bool {
        self.brief.is_some() && !self.is_challenge
    }
}
