//! `marks.csv` and `marks.xlsx`, which have the same columns.

use crate::mark::Part;
use crate::row::Row;
use anyhow::{Context, Result};
use rust_xlsxwriter::{Format, Formula, Workbook, cell_range};
use std::fs;
use std::path::Path;

/// Far more than a cell shows, and far fewer than the 32,767 that Excel's can hold.
const LONGEST_TEXT: usize = 1000;
const WIDEST_COLUMN_PIXELS: u16 = 400;

enum Cell {
    Text(String),
    Number(Option<u32>),
    /// The share of `worth` in so many cells to its left, once all are filled in.
    Total {
        cells: u16,
        worth: u32,
    },
}

/// The parts of the work, if a person marks some of them.
fn parts_to_complete(rows: &[Row]) -> &[Part] {
    let mut all = rows.iter().map(|row| &row.parts[..]);
    all.find(|parts| parts.iter().any(|it| it.earned.is_none()))
        .unwrap_or_default()
}

fn mark_cells(row: &Row, parts: &[Part]) -> Vec<(String, Cell)> {
    if parts.is_empty() {
        return vec![("mark".into(), Cell::Number(row.mark))];
    }
    let (by_hand, automatic): (Vec<_>, Vec<_>) = parts.iter().partition(|it| it.earned.is_none());
    let worth = |parts: &[&Part]| parts.iter().map(|it| it.worth).sum::<u32>();
    let mut cells = vec![(
        format!("automatic, of {}", worth(&automatic)),
        Cell::Number(row.automatic),
    )];
    let empty = |part: &&Part| {
        (
            format!("{}, of {}", part.title.to_lowercase(), part.worth),
            Cell::Number(None),
        )
    };
    cells.extend(by_hand.iter().map(empty));
    let total = Cell::Total {
        cells: cells.len() as u16,
        worth: worth(&automatic) + worth(&by_hand),
    };
    cells.push(("mark".into(), total));
    cells
}

/// Each column's heading, and this row's cell in it.
fn cells(row: &Row, parts: &[Part]) -> Vec<(String, Cell)> {
    let text = |text: &str| {
        // XML forbids the last two, and one of them would spoil the whole workbook.
        let line = text
            .replace(char::is_control, " ")
            .replace(['\u{fffe}', '\u{ffff}'], " ");
        Cell::Text(line.trim().chars().take(LONGEST_TEXT).collect())
    };
    let count = |count: usize| Cell::Number(count.try_into().ok());
    let before = [
        ("name", text(&row.name)),
        ("id", text(&row.id)),
        ("late", text(if row.late { "late" } else { "" })),
    ];
    let after = [
        ("needs a look", text(&row.needs_a_look)),
        ("first fault", text(&row.first_fault)),
        ("step reached", text(&row.step_reached)),
        ("same as", text(&row.same_as)),
        ("warnings", count(row.warnings)),
        ("tests passed", count(row.tests_passed)),
        ("tests failed", count(row.tests_failed)),
        ("crate", text(&row.taken)),
        ("page", text(&row.page)),
    ];
    let owned = |(heading, cell): (&str, Cell)| (heading.into(), cell);
    let all = before.map(owned).into_iter().chain(mark_cells(row, parts));
    all.chain(after.map(owned)).collect()
}

fn headings(parts: &[Part]) -> Vec<String> {
    Vec::from_iter(
        cells(&Row::default(), parts)
            .into_iter()
            .map(|(heading, _)| heading),
    )
}

pub fn write_csv(file: &Path, rows: &[Row]) -> Result<()> {
    // Without a byte-order mark, Excel does not read it as UTF-8.
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let parts = parts_to_complete(rows);
    csv.write_record(headings(parts))?;
    for row in rows {
        csv.write_record(cells(row, parts).into_iter().map(|(_, cell)| match cell {
            Cell::Text(text) => no_formula(&text),
            Cell::Number(number) => number.map_or(String::new(), |number| number.to_string()),
            Cell::Total { .. } => String::new(),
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
    // LibreOffice shows this until it has worked a formula out.
    sheet.set_formula_result_default("");
    let parts = parts_to_complete(rows);
    sheet.write_row_with_format(0, 0, headings(parts), &bold)?;
    for (line, row) in (1..).zip(rows) {
        for (column, (_, cell)) in (0..).zip(cells(row, parts)) {
            match cell {
                Cell::Text(text) => sheet.write_string(line, column, text)?,
                Cell::Number(number) => sheet.write(line, column, number)?,
                Cell::Total { cells, worth } => {
                    let range = cell_range(line, column - cells, line, column - 1);
                    let total = format!(
                        "=IF(COUNT({range})={cells},ROUND(100*SUM({range})/{worth},0),\"\")"
                    );
                    sheet.write_formula(line, column, Formula::new(total))?
                }
            };
        }
    }
    sheet.autofilter(
        0,
        0,
        rows.len().try_into()?,
        headings(parts).len() as u16 - 1,
    )?;
    sheet
        .set_freeze_panes(1, 1)?
        .autofit_to_max_width(WIDEST_COLUMN_PIXELS);

    let about = book.add_worksheet().set_name("About")?;
    about.write_column_with_format(0, 0, ["Marked on", "Course's commit"], &bold)?;
    about.write_column(0, 1, [date, commit])?.autofit();
    fs::write(file, book.save_to_buffer()?)
        .with_context(|| format!("cannot write {}", file.display()))
}
