//! Marks every student, on every core.

use crate::assessment::Assessment;
use crate::confine::Confinement;
use crate::download::Student;
use crate::manifest::Libraries;
use crate::privacy::Privacy;
use crate::problem::Problem;
use crate::row::Row;
use crate::task::Task;
use crate::worker::Job;
use crate::{hand_in, mark, scratch};
use anyhow::{Context, Result, anyhow, ensure};
use lab_tool::code::Code;
use lab_tool::commands::marking::Permissions;
use lab_tool::course::Course;
use lab_tool::error::Trouble;
use lab_tool::runner::Compiler;
use lab_tool::source;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, RwLock, mpsc};
use std::{env, fs, iter, thread};
use tempfile::TempDir;

/// Takes each student's result, in the download's order.
pub type Take<'a> = &'a mut dyn FnMut(Row, &Assessment) -> Result<()>;

pub struct Marker<'a> {
    course: &'a Course,
    task: &'a Task,
    libraries: Libraries,
    confinement: Option<Confinement>,
    privacy: Privacy,
    own_program: PathBuf,
    scratch: TempDir,
    /// Shared by the hand-ins that are running, unless one is to run alone.
    computer: RwLock<()>,
}

impl<'a> Marker<'a> {
    /// Tests the confinement, builds the libraries, and marks the course's own answer.
    pub fn new(
        course: &'a Course,
        task: &'a Task,
        permissions: &Permissions,
    ) -> Result<Marker<'a>> {
        let scratch = scratch::folder(course)?;
        let crates = [course.last(), task.course.last()].map(|it| it.folder.clone());
        let marker = Marker {
            course,
            task,
            libraries: Libraries::new(&crates, &permissions.allow)?,
            confinement: Confinement::unless(permissions.trust, scratch.path())?,
            privacy: Privacy::new(&course.root)?,
            own_program: env::current_exe()?,
            scratch,
            computer: RwLock::default(),
        };
        marker.mark_our_own()?;
        Ok(marker)
    }

    pub fn mark_all(&self, students: &[Student], take: Take) -> Result<()> {
        let waiting = Mutex::new(students.iter().enumerate());
        let next = || waiting.lock().unwrap().next();
        thread::scope(|scope| {
            let (sender, marked) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let sender = sender.clone();
                let send = move |(index, student)| sender.send((index, self.mark(student))).ok();
                scope.spawn(move || iter::from_fn(next).try_for_each(send));
            }
            drop(sender);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (index, result) in marked {
                early.insert(index, result?);
                while let Some((row, assessment)) = early.remove(&due) {
                    take(row, &assessment)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    /// A hand-in can look like trouble with the computer, or cause some for its neighbour. So after
    /// trouble it runs again alone, and it is to blame only if our own answer then still passes.
    fn mark(&self, student: &Student) -> Result<(Row, Assessment)> {
        let shared = self.computer.read().unwrap();
        let first = self.attempt(student);
        drop(shared);
        let (mut row, assessment) = match first {
            Ok((row, Ok(assessment))) => (row, assessment),
            _ => {
                let _alone = self.computer.write().unwrap();
                match self.attempt(student)? {
                    (row, Ok(assessment)) => (row, assessment),
                    (row, Err(said)) => {
                        self.mark_our_own()?;
                        (
                            row,
                            Assessment::withheld(format!(
                                "it stops the compiler or the check itself: {said}"
                            )),
                        )
                    }
                }
            }
        };
        let assessment = self.privacy.clean(assessment)?;
        row.needs_a_look = self.privacy.clean(row.needs_a_look)?;
        row.record(&assessment);
        Ok((row, assessment))
    }

    fn attempt(&self, student: &Student) -> Result<(Row, Result<Assessment, String>)> {
        let (mut row, (job, _scratch)) = (Row::new(student), self.job()?);
        let hand_in = match hand_in::open(
            self.course,
            &student.files,
            &self.task.label()?,
            &job.folder(),
        ) {
            Ok(hand_in) => hand_in,
            Err(Problem::Unreadable(reason)) => return Ok((row, Ok(Assessment::withheld(reason)))),
            Err(Problem::Computer(error)) => return Err(error.context(Trouble)),
        };
        row.taken = hand_in.taken;
        hand_in.doubts.iter().for_each(|it| row.add_doubt(it));
        let refused = self.libraries.impose(&job.folder()).context(Trouble)?;
        let mut result = job.run(&self.own_program)?;
        if let (
            Ok(Assessment {
                withheld: Some(reason),
                ..
            }),
            [_, ..],
        ) = (&mut result, &refused[..])
        {
            *reason += &format!(
                "; its Cargo.toml asks for {}, which the marking did not allow",
                refused.join(", ")
            );
        }
        Ok((row, result))
    }

    /// An assignment has no answer, so it is enough that the checks run on the version before it.
    fn mark_our_own(&self) -> Result<()> {
        let (job, _scratch) = self.job()?;
        let answer = self.task.answer()?;
        let files = answer.clone().map_or_else(|| self.task.start(), Ok)?;
        source::write(&job.folder(), &files).context(Trouble)?;
        self.libraries.impose(&job.folder()).context(Trouble)?;
        // This builds the libraries, which a worker's limits are too tight for.
        Compiler::new(self.course, &Code::read(&job.folder())?)?;
        let ours = job.run(&self.own_program)?.map_err(|said| anyhow!(said));
        let ours = ours
            .context("the course's own code cannot be checked")
            .context(Trouble)?;
        ensure!(
            answer.is_none() || mark::of(&ours.parts) == Some(100),
            "the course's own answer does not pass, so nobody was marked: {}",
            ours.fault
                .map(|it| it.what_happened)
                .or(ours.withheld)
                .unwrap_or_default()
        );
        Ok(())
    }

    fn job(&self) -> Result<(Job, TempDir)> {
        let scratch = TempDir::new_in(&self.scratch).context(Trouble)?;
        let job = Job {
            course: self.course.root.clone(),
            task: self.task.word.clone(),
            confinement: self.confinement.clone(),
            scratch: scratch.path().into(),
        };
        fs::create_dir(job.folder()).context(Trouble)?;
        Ok((job, scratch))
    }
}
