//! `cargo lab check N HAND-IN… [--report FOLDER]`

use crate::code::Code;
use crate::course::Course;
use crate::hand_in::{self, class, class::Student};
use crate::marking::student_page::{self, Work};
use crate::marking::{self, Grade, Row, class_page, spreadsheet};
use crate::transaction::Transaction;
use crate::verdict::{Goal, Judge};
use crate::{BAD, GOOD};
use anstream::{eprintln, println};
use anyhow::{Result, anyhow, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::{fs, thread};

/// How much of a name goes into the name of its page.
const LONGEST_FILE_NAME: usize = 40;

struct Marker<'a> {
    course: &'a Course,
    judge: &'a Judge<'a>,
    goal: Goal<'a>,
    title: String,
}

pub fn run(
    course: &Course,
    judge: &Judge,
    goal: Goal,
    paths: &[PathBuf],
    report: Option<&Path>,
) -> Result<bool> {
    let title = match goal {
        Goal::Sheet(lesson) => format!("sheet {}", lesson.label()),
        Goal::Exercise(exercise) => format!("exercise {exercise}"),
        Goal::Anywhere => bail!("say which sheet to mark, as in `cargo lab check 5 download.zip`"),
    };
    let (marker, students) = (
        Marker {
            course,
            judge,
            goal,
            title,
        },
        class::students(paths)?,
    );
    let Some(report) = report else {
        return Ok(marker
            .mark_all(students, None)?
            .iter()
            .all(|row| row.grade == Grade::Pass));
    };
    // Its spreadsheet may have the instructor's own marks in it by now.
    ensure!(
        !report.exists() || fs::remove_dir(report).is_ok(),
        "{} is there already, and was left as it is; delete it, or choose another name",
        report.display()
    );
    let mut changes = Transaction::begin(report.parent().unwrap_or(report))?;
    changes.put(report, |folder| {
        fs::create_dir_all(folder.join("students"))?;
        // A course's repository is often public.
        fs::write(folder.join(".gitignore"), "*\n")?;
        let rows = marker.mark_all(students, Some(folder))?;
        let title = format!("Marks for {}", marker.title);
        fs::write(
            folder.join("index.html"),
            class_page::page(judge.history()?, &title, &rows),
        )?;
        spreadsheet::write(&folder.join("marks.csv"), &rows)
    })?;
    changes.commit()?;
    println!(
        "Open {} in a browser, or marks.csv beside it.",
        report.join("index.html").display()
    );
    Ok(true)
}

impl Marker<'_> {
    /// On every core. Each row is printed as soon as those before it are.
    fn mark_all(&self, students: Vec<Student>, folder: Option<&Path>) -> Result<Vec<Row>> {
        let (count, is_stopped) = (students.len(), Arc::new(AtomicBool::new(false)));
        let width = students
            .iter()
            .map(|student| student.name.chars().count())
            .max()
            .unwrap_or(0);
        // Ctrl+C lets each build tidy up after itself.
        signal_hook::flag::register(signal_hook::consts::SIGINT, is_stopped.clone())?;
        eprintln!("Checking {count} against {}...", self.title);
        let waiting = Mutex::new(students.into_iter().enumerate());
        let next = || {
            waiting
                .lock()
                .unwrap()
                .next()
                .filter(|_| !is_stopped.load(Ordering::Relaxed))
        };
        let (mut rows, mut early) = (Vec::new(), BTreeMap::new());
        thread::scope(|scope| {
            let (sender, marked) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let sender = sender.clone();
                scope.spawn(move || {
                    std::iter::from_fn(next).try_for_each(|(index, student)| {
                        sender.send((index, self.mark(index, student, folder))).ok()
                    })
                });
            }
            drop(sender);
            for (index, row) in marked {
                ensure!(!is_stopped.load(Ordering::Relaxed), "stopped by Ctrl+C");
                early.insert(index, row?);
                while let Some(row) = early.remove(&rows.len()) {
                    print_row(&row, &format!("{}/{count}", rows.len() + 1), width);
                    rows.push(row);
                }
            }
            Ok(())
        })?;
        ensure!(rows.len() == count, "stopped by Ctrl+C");
        println!(
            "\n{} of {count} passed.",
            rows.iter().filter(|row| row.grade == Grade::Pass).count()
        );
        Ok(rows)
    }

    /// An error is trouble with the report. Trouble with the hand-in is in its row.
    fn mark(&self, index: usize, student: Student, folder: Option<&Path>) -> Result<Row> {
        let letters = student.name.chars().map(|letter| {
            if letter.is_alphanumeric() {
                letter
            } else {
                '_'
            }
        });
        let page = format!(
            "students/{}_{}.html",
            index + 1,
            String::from_iter(letters.take(LONGEST_FILE_NAME))
        );
        let of = marking::out_of(self.judge, self.goal)?;
        let mut row = Row {
            name: student.name.clone(),
            of,
            page,
            ..Row::default()
        };
        let work = self.examine(student, &mut row);
        let work = work.inspect_err(|error| {
            row.first_fault = anstream::adapter::strip_str(&format!("{error:#}")).to_string()
        });
        if let Some(folder) = folder {
            fs::write(
                folder.join(&row.page),
                student_page::page(self.judge.history()?, &self.title, &row, work.ok()),
            )?;
        }
        Ok(row)
    }

    fn examine(&self, student: Student, row: &mut Row) -> Result<Work<'_>> {
        let hand_in = hand_in::open(self.course, student.files.map_err(|error| anyhow!(error))?)?;
        row.taken = hand_in.taken.clone();
        let (verdict, faults) = marking::mark(
            self.judge,
            self.goal,
            &Code::read(hand_in.folder.path())?,
            row,
        )?;
        let lesson = match self.goal {
            Goal::Sheet(lesson) => lesson,
            Goal::Exercise(exercise) => exercise.lesson,
            Goal::Anywhere => unreachable!(),
        };
        let ours = (lesson.name.as_str(), lesson.files()?);
        Ok(Work {
            files: hand_in.files,
            ours,
            verdict,
            faults,
        })
    }
}

fn print_row(row: &Row, progress: &str, width: usize) {
    let (style, word, summary) = match row.grade {
        Grade::Pass if row.is_ahead => (GOOD, "pass", format!("it is ahead, at {}", row.reached)),
        Grade::Pass => (GOOD, "pass", "all hold".into()),
        _ => (
            BAD,
            "FAIL",
            row.first_fault.lines().next().unwrap_or_default().into(),
        ),
    };
    let taken = if row.taken.is_empty() {
        String::new()
    } else {
        format!(" ({})", row.taken)
    };
    let [name, summary] =
        [row.name.clone(), summary + &taken].map(|text| text.replace(char::is_control, " "));
    anstream::eprint!("{progress:>9}  ");
    println!("{name:width$}  {style}{word}{style:#}  {summary}");
}
