//! The ZIP for Moodle's "Upload multiple feedback files in a zip".

use crate::platform::Platform;
use crate::row::Row;
use anyhow::{Context, Result};
use std::fs::File;
use std::io;
use std::path::Path;
use zip::write::{SimpleFileOptions, ZipWriter};

/// Packs each row's page from the folder `report`. Returns the names of the rows that are
/// left out, because they have no page or no Moodle ID of their own.
pub fn write_zip(file: &Path, rows: &[Row], report: &Path) -> Result<Vec<String>> {
    let cannot_write = || format!("cannot write {}", file.display());
    let mut zip = ZipWriter::new(File::create(file).with_context(cannot_write)?);
    let from_moodle = |row: &Row| row.platform == Platform::Moodle && !row.id.is_empty();
    let mut left_out = Vec::new();
    for row in rows {
        let with_this_id = rows
            .iter()
            .filter(|other| from_moodle(other) && other.id == row.id);
        if !from_moodle(row) || row.page.is_empty() || with_this_id.count() > 1 {
            left_out.push(row.name.clone());
            continue;
        }
        let page = report.join(&row.page);
        let mut page =
            File::open(&page).with_context(|| format!("cannot read {}", page.display()))?;
        zip.start_file(name_in_zip(row), SimpleFileOptions::default())
            .with_context(cannot_write)?;
        io::copy(&mut page, &mut zip).with_context(cannot_write)?;
    }
    zip.finish().with_context(cannot_write)?;
    Ok(left_out)
}

/// Moodle splits this at `_` and goes by the ID alone. It skips a name that starts with `.` or `~`.
fn name_in_zip(row: &Row) -> String {
    let words = row.name.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    format!(
        "{}_{}_assignsubmission_file_feedback.html",
        words.join(" "),
        row.id
    )
}
