//! `marks.csv` and `marks.xlsx`, which have the same columns.

use crate::row::Row;
use anyhow::{Context, Result};
use rust_xlsxwriter::{Format, Workbook};
use std::fs;
use std::path::Path;

/// Far more than a cell shows, and far fewer than the 32,767 that Excel's can hold.
const LONGEST_TEXT: usize = 1000;
const WIDEST_COLUMN_PIXELS: u16 = 400;

enum Cell {
    Text(String),
    Number(Option<u32>),
}

/// Each column's heading, and this row's cell in it.
fn cells(row: &Row) -> [(&'static str, Cell); 13] {
    let text = |text: &str| {
        // XML forbids the last two, and one of them would spoil the whole workbook.
        let line = text
            .replace(char::is_control, " ")
            .replace(['\u{fffe}', '\u{ffff}'], " ");
        Cell::Text(line.trim().chars().take(LONGEST_TEXT).collect())
    };
    let count = |count: usize| Cell::Number(count.try_into().ok());
    [
        ("name", text(&row.name)),
        ("id", text(&row.id)),
        ("late", text(if row.late { "late" } else { "" })),
        ("mark", Cell::Number(row.mark)),
        ("needs a look", text(&row.needs_a_look)),
        ("first fault", text(&row.first_fault)),
        ("step reached", text(&row.step_reached)),
        ("same as", text(&row.same_as)),
        ("warnings", count(row.warnings)),
        ("tests passed", count(row.tests_passed)),
        ("tests failed", count(row.tests_failed)),
        ("crate", text(&row.taken)),
        ("page", text(&row.page)),
    ]
}

fn headings() -> [&'static str; 13] {
    cells(&Row::default()).map(|(heading, _)| heading)
}

pub fn write_csv(file: &Path, rows: &[Row]) -> Result<()> {
    // Without a byte-order mark, Excel does not read it as UTF-8.
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    csv.write_record(headings())?;
    for row in rows {
        csv.write_record(cells(row).map(|(_, cell)| match cell {
            Cell::Text(text) => no_formula(&text),
            Cell::Number(number) => number.map_or(String::new(), |number| number.to_string()),
        }))?;
    }
    fs::write(file, csv.into_inner()?).with_context(|| format!("cannot write {}", file.display()))
}

/// A cell that no spreadsheet takes for a formula, even one that splits rows at `;`.
fn no_formula(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@']);
    String::from(if is_formula { "'" } else { "" }) + &text.replace(';', ",")
}

/// The marks are on the first sheet, and the date and the course's commit on the second.
pub fn write_xlsx(file: &Path, rows: &[Row], date: &str, commit: &str) -> Result<()> {
    let (mut book, bold) = (Workbook::new(), Format::new().set_bold());
    let sheet = book.add_worksheet().set_name("Marks")?;
    sheet.write_row_with_format(0, 0, headings(), &bold)?;
    for (line, row) in (1..).zip(rows) {
        for (column, (_, cell)) in (0..).zip(cells(row)) {
            match cell {
                Cell::Text(text) => sheet.write_string(line, column, text)?,
                Cell::Number(number) => sheet.write(line, column, number)?,
            };
        }
    }
    sheet.autofilter(0, 0, rows.len().try_into()?, headings().len() as u16 - 1)?;
    sheet
        .set_freeze_panes(1, 1)?
        .autofit_to_max_width(WIDEST_COLUMN_PIXELS);

    let about = book.add_worksheet().set_name("About")?;
    about.write_column_with_format(0, 0, ["Marked on", "Course's commit"], &bold)?;
    about.write_column(0, 1, [date, commit])?.autofit();
    fs::write(file, book.save_to_buffer()?)
        .with_context(|| format!("cannot write {}", file.display()))
}
