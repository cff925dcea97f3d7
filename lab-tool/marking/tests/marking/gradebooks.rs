//! Filling in Moodle's worksheet and Canvas's gradebook.

use crate::files::{on_disk, one};
use lab_marking::gradebook::{Filled, Gradebook};
use lab_marking::platform::Platform::{self, Canvas, Moodle};
use lab_marking::row::Row;
use std::fs;

/// Each `@` is a cell that a test expects to be filled.
const MOODLE: &str = "\u{feff}Identifier,Full name,ID number,Status,Grade,Maximum grade,\
    Grade can be changed,Last modified (grade),Feedback comments\n\
    Participant 11,Ada Test,007,Submitted,@,20.00,Yes,-,\"Two\nlines, \"\"quoted\"\"\"\n\
    Participant 12,Bo Test,008,Submitted,5.00,20.00,Yes,\"Monday, 6 October 2025, 9:30 AM\", =1 \n\
    Participant 13,Cy Test,009,No submission,,20.00,Yes,-,\n";
const CANVAS: &str = "Student,ID,SIS Login ID,Section,Sheet 4 (76),Sheet 5 (77),Current Score (2025)\n\
    ,,,,,Manual Posting,\n    Points Possible,,,,10.00,15.00,(read only)\n\
    \"Test, Ada\",11,ada,A,9.00,@,90.00\n\
    \"Test, Bo\",12,bo,A,,EX,\n\
    \"Test, Cy\",13,cy,A,,@,\n";

fn rows(platform: Platform, rows: &[(&str, &str, Option<u32>)]) -> Vec<Row> {
    let row = |&(name, id, mark): &(&str, &str, _)| Row {
        name: name.into(),
        id: id.into(),
        platform,
        mark,
        ..Row::default()
    };
    rows.iter().map(row).collect()
}

fn read(bytes: impl Into<Vec<u8>>, column: Option<&str>) -> Result<Gradebook, String> {
    let folder = on_disk(&one("grades.csv", bytes));
    Gradebook::read(&folder.path().join("grades.csv"), column)
        .map_err(|error| error.root_cause().to_string())
}

/// The copy is the same, byte for byte, but for these cells in place of each `@`.
#[track_caller]
fn assert_fills(text: &str, column: Option<&str>, rows: &[Row], cells: &[&str]) -> Filled {
    let gradebook = read(text.replace('@', ""), column).unwrap();
    gradebook.check(rows).unwrap();
    let folder = on_disk(&Vec::new());
    let filled = gradebook
        .fill(rows, &folder.path().join("copy.csv"))
        .unwrap();
    let expected = cells
        .iter()
        .fold(text.to_string(), |text, cell| text.replacen('@', cell, 1));
    assert_eq!(
        fs::read_to_string(folder.path().join("copy.csv")).unwrap(),
        expected
    );
    filled
}

#[test]
fn moodles_worksheet_is_filled_and_those_in_only_one_are_listed() {
    let rows = rows(
        Moodle,
        &[
            ("Ada Test", "11", Some(83)),
            ("Bo Test", "12", None),
            ("Di", "14", Some(1)),
        ],
    );
    let expected = Filled {
        marks: 1,
        only_in_download: vec!["Di".into()],
        only_in_gradebook: vec!["Cy Test (Participant 13)".into()],
        notes: vec![],
    };
    assert_eq!(assert_fills(MOODLE, None, &rows, &["16.6"]), expected);
}

#[test]
fn a_worksheet_is_read_in_any_language_and_form() {
    let rows = rows(
        Moodle,
        &[
            ("Teilnehmerin (11)", "11", Some(75)),
            ("Teilnehmerin (12)", "12", Some(0)),
        ],
    );
    let german = "ID;Status;Bewertung;Bestwertung;Änderbar\r\n\
        Teilnehmer/in11;Abgegeben;@;10,00;Ja\r\nTeilnehmer/in12;Abgegeben;@;10,00;Ja\r\n;;;;\r\n";
    assert_fills(german, None, &rows, &["7,5", "0"]);
    let french =
        "Identifiant,Statut,Note,Note maximale,Modifiable\nParticipant 11,Remis,@,\"2,50\",Oui\n";
    assert_fills(french, None, &rows, &["\"1,88\""]);
    assert_fills(
        "ID\t状態\t評点\t最大評点\t変更可\n参加者11\t提出\t@\t100\tYes\n",
        None,
        &rows,
        &["75"],
    );
}

#[test]
fn a_moodle_group_goes_by_its_name_and_not_by_an_id_that_is_someone_elses() {
    let text = "Identifier,Full name,Status,Group,Marker,Grade,Maximum grade,State\n\
        Participant 1,Ada,Submitted,Red_team,Di,@,100.00,Released\n\
        Participant 2,Bo,Submitted,Red_team,Di,@,100.00,Released\n\
        Participant 3,Cy,Submitted,Default group,Di,@,100.00,Released\n\
        Participant 4,Di,No submission,Blue,Di,,100.00,Released\n";
    let groups = rows(
        Moodle,
        &[("Red team", "4", Some(80)), ("Default group", "", Some(60))],
    );
    assert_fills(text, None, &groups, &["80", "80", "60"]);
    // A student who has the marker's name is no group.
    let people = rows(Moodle, &[("Di", "4", None), ("Ada", "1", Some(50))]);
    assert_fills(text, None, &people, &["50", "", ""]);
}

#[test]
fn canvas_takes_the_marks_in_the_column_that_is_named() {
    let rows = rows(
        Canvas,
        &[
            ("testada", "11", Some(100)),
            ("testbo", "12", Some(50)),
            ("testcy_13", "", Some(33)),
        ],
    );
    for column in ["Sheet 5 (77)", "sheet 5", "77"] {
        let filled = assert_fills(CANVAS, Some(column), &rows, &["15", "4.95"]);
        assert_eq!(filled.notes, ["Test, Bo has EX, which was kept"]);
    }
    let choices = "name one of these:\n  Sheet 4 (76)\n  Sheet 5 (77)";
    let error = |column| read(CANVAS, column).err().unwrap();
    assert_eq!(
        error(None),
        format!("several columns could take the marks; {choices}")
    );
    assert_eq!(
        error(Some("6")),
        format!("it has no column \"6\"; {choices}")
    );

    let text = "\u{feff}LastName;FirstName;ID;Section;Blatt 5 (77)\r\n    Points Possible;;;;7,50\r\nTest;Ada;11;A;@\r\n";
    assert_fills(text, None, &rows, &["7,5"]);
}

#[test]
fn a_mark_that_is_replaced_or_held_back_is_noted() {
    let rows = rows(
        Moodle,
        &[
            ("Ada", "11", Some(1)),
            ("Ada #2", "11", Some(2)),
            ("Bo", "12", Some(50)),
        ],
    );
    let (gradebook, folder) = (
        read(MOODLE.replace('@', ""), None).unwrap(),
        on_disk(&Vec::new()),
    );
    let filled = gradebook
        .fill(&rows, &folder.path().join("copy.csv"))
        .unwrap();
    assert_eq!(filled.marks, 1);
    assert_eq!(
        filled.notes,
        [
            "Ada Test (Participant 11) has several rows, so no mark was filled in",
            "Bo Test (Participant 12) had 5.00, and now has 10",
        ]
    );
}

#[test]
fn a_file_that_cannot_be_filled_is_refused_before_any_marking() {
    for (bytes, reason) in [
        (&b""[..], "it is empty"),
        (b"PK\x03\x04\0", "it is not a CSV file in UTF-8"),
        (b"Zo\xeb", "it is not a CSV file in UTF-8"),
        (b"name,mark\nAda,1\n", "it is not Moodle's"),
        (b"a,b\nc\n", "row 2 does not have as many cells"),
        (
            b"Id,Status,Grade,Scale,Open\nP 1,Sent,,\"Fail\nPass\",Yes\n",
            "it has no column for marks",
        ),
        (
            b"Id,Name,Phone,Room,Status,Grade,Max,Open\nP 1,Ada,,7,Sent,,10,Yes\n",
            "several columns",
        ),
        (
            b"Student,ID,Section,A (1)\nPoints Possible,,,0.00\nAda,1,A,\n",
            "A (1) is worth no points",
        ),
    ] {
        let error = read(bytes, None).err().unwrap();
        assert!(error.starts_with(reason), "{error}");
    }
    let moodle = read(MOODLE.replace('@', ""), None).unwrap();
    for others in [
        rows(Moodle, &[("Ada", "99", None)]),
        rows(Canvas, &[("ada", "11", None)]),
    ] {
        let error = moodle.check(&others).unwrap_err().to_string();
        assert!(error.starts_with("nobody in the download is in this Moodle gradebook"));
    }
}
