//! `cargo lab diff A HAND-IN`

use crate::entry::Entry;
use crate::{hand_in, scratch};
use anstream::eprintln;
use anyhow::Result;
use lab_tool::commands::diff::{self, Options};
use lab_tool::course::Course;
use lab_tool::source;

pub fn run(course: &Course, options: &Options) -> Result<()> {
    diff::run(course, options, &|path| {
        let folder = scratch::folder(course)?;
        let hand_in = hand_in::open(
            course,
            &[Entry::at(path)?],
            hand_in::ANY_SHEET,
            folder.path(),
        )?;
        eprintln!("{hand_in}");
        source::read_crate(folder.path())
    })
}
