//! What is being marked: a sheet, the guided challenge or an exercise.

use anyhow::Result;
use lab_tool::course::Course;
use lab_tool::source::Files;
use lab_tool::verdict::Goal;

pub struct Task {
    /// As the marker typed it, such as `5`, `c0` or `5-2`.
    pub word: String,
    /// The way through the course that leads to it.
    pub course: Course,
}

impl Task {
    pub fn new(course: &Course, word: &str) -> Result<Task> {
        let course = course
            .way_to_challenge(word)?
            .unwrap_or_else(|| Course::at(&course.root));
        Ok(Task {
            word: word.into(),
            course,
        })
    }

    pub fn goal(&self) -> Result<Goal<'_>> {
        Ok(match self.course.exercise(&self.word)? {
            Some(exercise) => Goal::Exercise(exercise),
            None if self.course.way_to_challenge(&self.word)?.is_some() => {
                Goal::Sheet(self.course.last())
            }
            None => Goal::Sheet(self.course.lesson(&self.word)?),
        })
    }

    /// Such as `5`, however the marker wrote it.
    pub fn label(&self) -> Result<String> {
        Ok(match self.goal()? {
            Goal::Exercise(exercise) => exercise.to_string(),
            Goal::Sheet(lesson) => lesson.label(),
            Goal::Anywhere => unreachable!(),
        })
    }

    /// Such as `sheet 5`.
    pub fn title(&self) -> Result<String> {
        let is_exercise = matches!(self.goal()?, Goal::Exercise(_));
        Ok(format!(
            "{} {}",
            if is_exercise { "exercise" } else { "sheet" },
            self.label()?
        ))
    }

    /// The course's own answer.
    pub fn answer(&self) -> Result<Files> {
        match self.goal()? {
            Goal::Exercise(exercise) => exercise.answer(&self.course),
            Goal::Sheet(lesson) => lesson.files(),
            Goal::Anywhere => unreachable!(),
        }
    }
}
