//! `cargo lab start N`

use crate::course::Course;
use crate::source::{self, Files};
use crate::student::{self, NAME, copy, editor, way_to};
use crate::transaction::Transaction;
use anstream::println;
use anyhow::{Result, ensure};
use std::env;
use std::path::Path;
use walkdir::WalkDir;

pub fn run(course: &Course, word: &str, catch_up: bool) -> Result<()> {
    let step = course.step(word)?;
    let lesson = step.map_or_else(|| course.lesson(word), |step| Ok(step.lesson))?;
    let (base, here) = (course.before(lesson), env::current_dir()?);
    let page = course.sheet(lesson)?.page;
    let (number, code, ready) = match step {
        Some(step) => (
            step.to_string(),
            step.code_before(course)?,
            format!("step {} of sheet {}", step.number, lesson.number),
        ),
        None => (
            lesson.number.to_string(),
            base.files()?,
            format!("sheet {}: it is a copy of {}", lesson.number, base.name),
        ),
    };
    let files = student::standalone(course, NAME, code)?;
    let folder = match catch_up && here != course.root {
        true => student::own_folder(course)?,
        false => course.root.join(NAME),
    };
    let name = student::name(&folder);
    ensure!(
        catch_up || !folder.exists(),
        "{NAME} is there already, so nothing was changed.\n\
        To go on with your own code, follow {page}, and use `cargo run` in your crate.\n\
        To save it and go on from ours, in your crate: cargo lab start {number} --catch-up"
    );

    let mut changes = Transaction::begin(&course.root)?;
    let mut saved = None;
    if folder.exists() {
        let what = number.replace('.', "_");
        saved = Some(copy::save_before(&mut changes, course, &folder, &what)?);
        // File by file: on Windows, a folder that a terminal is in cannot be moved.
        for old in WalkDir::new(folder.join("src")).into_iter().flatten() {
            let is_ours = files.keys().any(|file| folder.join(file) == old.path());
            if !old.file_type().is_dir() && !is_ours {
                changes.remove(old.path())?;
            }
        }
        for (file, text) in &files {
            changes.write(&folder.join(file), text)?;
        }
    } else {
        changes.put(&folder, |new| write_new(new, files))?;
    }
    let settings = course.root.join(editor::FILE);
    if name == NAME && !settings.exists() {
        changes.write(&settings, &editor::for_the_course())?;
    }
    changes.commit()?;

    if let Some(saved) = saved {
        println!("Your work in {name} is saved in {}.", student::name(&saved));
    }
    println!("{name} is ready for {ready}.");
    if number == "1" {
        println!(
            "If you are new to Rust, read {} first.",
            course.sheet(base)?.page
        );
    }
    println!("Follow {page}. To run your game:\n");
    if !here.starts_with(&folder) {
        println!("    cd {}", way_to(course, NAME));
    }
    println!("    cargo run");
    Ok(())
}

/// A challenge gets a crate of its own, so that the finished game stays where it is.
pub fn challenge(course: &Course) -> Result<()> {
    let (challenge, base) = (course.last(), course.before(course.last()));
    ensure!(
        !course.starts_empty(),
        "this challenge starts from an empty folder; follow lab-notes/{}.md",
        challenge.name
    );
    let name = format!("my_{}", challenge.label());
    let folder = course.root.join(&name);
    ensure!(
        !folder.exists(),
        "{name} is there already, so nothing was changed; to start afresh, rename it first"
    );
    let mut files = student::standalone(course, &name, base.files()?)?;
    let manifest = files.get_mut(source::MANIFEST).unwrap();
    let note = format!(
        "\nmetadata.{} = \"{}\"\n\n",
        student::CHALLENGE,
        challenge.name
    );
    *manifest = manifest.replacen("\n\n", &note, 1);
    let mut changes = Transaction::begin(&course.root)?;
    changes.put(&folder, |new| write_new(new, files))?;
    changes.commit()?;
    println!("{name} is ready: it is a copy of {}.", base.name);
    println!(
        "Follow lab-notes/{}.md. To run your game:\n",
        challenge.name
    );
    println!("    cd {}\n    cargo run", way_to(course, &name));
    Ok(())
}

fn write_new(folder: &Path, mut files: Files) -> Result<()> {
    files.insert(editor::FILE.into(), editor::for_a_crate());
    source::write(folder, &files)
}
