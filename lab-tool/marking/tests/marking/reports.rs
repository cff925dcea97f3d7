//! The spreadsheets, and the ZIP of feedback.

use crate::files::{on_disk, one};
use lab_marking::platform::Platform;
use lab_marking::row::Row;
use lab_marking::{feedback, spreadsheet};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use zip::ZipArchive;

fn rows() -> [Row; 2] {
    let marked = Row {
        name: "Zoë".into(),
        id: "007".into(),
        late: true,
        mark: Some(83),
        first_fault: "step 2: \"a\", b".into(),
        step_reached: "5-2".into(),
        same_as: "v5".into(),
        warnings: 1,
        tests_passed: 2,
        tests_failed: 3,
        taken: "my_pong".into(),
        page: "zoe.html".into(),
        ..Row::default()
    };
    let unmarked = Row {
        name: " =1+1;=2".into(),
        needs_a_look: "\t@two\nlines\u{ffff}".into(),
        ..Row::default()
    };
    [marked, unmarked]
}

fn in_zip(zip: &Path, name: &str) -> String {
    let mut zip = ZipArchive::new(File::open(zip).unwrap()).unwrap();
    io::read_to_string(zip.by_name(name).unwrap()).unwrap()
}

#[test]
fn the_csv_has_no_formulas() {
    let folder = on_disk(&Vec::new());
    let file = folder.path().join("marks.csv");
    spreadsheet::write_csv(&file, &rows()).unwrap();
    assert_eq!(
        fs::read_to_string(file).unwrap(),
        "\u{feff}name,id,late,mark,needs a look,first fault,step reached,same as,warnings,\
        tests passed,tests failed,crate,page\r\n\
        Zoë,007,late,83,,\"step 2: \"\"a\"\", b\",5-2,v5,1,2,3,my_pong,zoe.html\r\n\
        \"'=1+1,=2\",,,,'@two lines,,,,0,0,0,,\r\n"
    );
}

#[test]
fn in_the_workbook_a_mark_is_a_number_and_text_stays_text() {
    let folder = on_disk(&Vec::new());
    let file = folder.path().join("marks.xlsx");
    spreadsheet::write_xlsx(&file, &rows(), "2025-10-06", "1234e56").unwrap();
    let (sheet, texts) = (
        in_zip(&file, "xl/worksheets/sheet1.xml"),
        in_zip(&file, "xl/sharedStrings.xml"),
    );
    assert!(sheet.contains("<c r=\"D2\"><v>83</v></c>"));
    assert!(!sheet.contains("\"D3\"") && !sheet.contains("<f>"));
    for text in ["Zoë", "007", "5-2", "=1+1;=2", "2025-10-06", "1234e56"] {
        assert!(texts.contains(&format!("<t>{text}</t>")), "{text}");
    }
    spreadsheet::write_xlsx(&file, &[], "", "").unwrap();
}

#[test]
fn feedback_is_named_so_that_moodle_finds_the_id() {
    let folder = on_disk(&[one("a.html", "for Ada"), one("b.html", "for Zoë")].concat());
    let row = |name: &str, id: &str, platform, page: &str| Row {
        name: name.into(),
        id: id.into(),
        platform,
        page: page.into(),
        ..Row::default()
    };
    let rows = [
        row("Ada Test (11)", "11", Platform::Moodle, "a.html"),
        row(". Zoë_13/x", "12", Platform::Moodle, "b.html"),
        row("Default group", "", Platform::Moodle, "a.html"),
        row("No page", "14", Platform::Moodle, ""),
        row("Canvas", "11", Platform::Canvas, "a.html"),
    ];
    let file = folder.path().join("feedback.zip");
    let left_out = feedback::write_zip(&file, &rows, folder.path()).unwrap();
    assert_eq!(left_out, ["Default group", "No page", "Canvas"]);
    assert_eq!(
        ZipArchive::new(File::open(&file).unwrap()).unwrap().len(),
        2
    );
    assert_eq!(
        in_zip(&file, "Ada Test 11_11_assignsubmission_file_feedback.html"),
        "for Ada"
    );
    assert_eq!(
        in_zip(&file, "Zoë 13 x_12_assignsubmission_file_feedback.html"),
        "for Zoë"
    );
}
