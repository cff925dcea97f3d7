//! `cargo lab start N`

use crate::course::{Course, Version};
use crate::source;
use crate::student::{self, NAME, way_to};
use anstream::println;
use anyhow::{Context, Result, ensure};
use std::{env, fs};

pub fn run(course: &Course, lesson: &Version, catch_up: bool) -> Result<()> {
    let (number, base) = (lesson.number, course.before(lesson));
    let page = course.sheet(lesson)?.page;
    let files = student::standalone(course, NAME, base.files()?)?;
    let folder = course.root.join(NAME);
    if folder.exists() {
        ensure!(
            catch_up,
            "{NAME} is there already, so nothing was changed.\n\
            To go on with your own code, follow {page}, and use `cargo run` in {NAME}.\n\
            To save it and go on from ours: cargo lab start {number} --catch-up"
        );
        let name = format!("{NAME}_before_{number}");
        let names =
            std::iter::once(name.clone()).chain((2..).map(|count| format!("{name}_{count}")));
        let saved = names
            .map(|name| course.root.join(name))
            .find(|path| !path.exists())
            .unwrap();
        student::copy(&folder, &saved)?;
        println!("Your work is saved in {}.", saved.display());
        // Empty it in place: on Windows, a folder that a terminal is in cannot be moved.
        if folder.join("src").exists() {
            fs::remove_dir_all(folder.join("src")).context("cannot replace the code")?;
        }
    }
    source::write(&folder, &files)?;
    println!(
        "{NAME} is ready for sheet {number}: it is a copy of {}.",
        base.name
    );
    if number == 1 {
        println!(
            "If you are new to Rust, read {} first.",
            course.sheet(base)?.page
        );
    }
    println!("Follow {page}. To run your game:\n");
    if env::current_dir()? != folder {
        println!("    cd {}", way_to(course, NAME));
    }
    println!("    cargo run");
    Ok(())
}
