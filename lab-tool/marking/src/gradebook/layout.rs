//! Finds the students and the marks' column in a gradebook, without reading translated words.

use crate::platform::Platform;
use anyhow::{Context, Result, bail, ensure};

/// A gradebook's lines, the headings first. All have the same number of cells.
pub type Lines = [Vec<String>];

pub struct Layout {
    pub platform: Platform,
    pub people: Vec<Person>,
    pub column: usize,
    pub maximum: f64,
    pub has_decimal_comma: bool,
}

pub struct Person {
    pub line: usize,
    pub id: String,
    pub name: String,
}

/// `wanted` names the column, if several could take the marks.
pub fn find(lines: &Lines, wanted: Option<&str>) -> Result<Layout> {
    let (platform, (people, mut columns)) = match (moodle(lines), canvas(lines)) {
        (Some(found), _) => (Platform::Moodle, found),
        (_, Some(found)) => (Platform::Canvas, found),
        _ => bail!(
            "it is not Moodle's grading worksheet or Canvas's gradebook, or it has no students"
        ),
    };
    ensure!(
        !columns.is_empty(),
        "it has no column for marks with a number as its maximum; set the assignment to use points"
    );
    let heading = |(column, _): &(usize, &str)| lines[0][*column].as_str();
    let choices = Vec::from_iter(columns.iter().map(heading)).join("\n  ");
    if let Some(wanted) = wanted {
        columns.retain(|column| is_called(heading(column), wanted));
        ensure!(
            !columns.is_empty(),
            "it has no column {wanted:?}; name one of these:\n  {choices}"
        );
    }
    let [(column, maximum)] = columns[..] else {
        bail!("several columns could take the marks; name one of these:\n  {choices}");
    };
    Ok(Layout {
        platform,
        people,
        column,
        maximum: number(maximum)
            .filter(|maximum| *maximum > 0.0)
            .with_context(|| format!("{} is worth no points", lines[0][column]))?,
        has_decimal_comma: maximum.contains(','),
    })
}

/// The people, and each column that could take the marks, with its maximum.
type Found<'a> = (Vec<Person>, Vec<(usize, &'a str)>);

/// Each line starts with a word and an ID. The grade is followed by the maximum, which is the
/// same in every line, and that by words.
fn moodle(lines: &Lines) -> Option<Found<'_>> {
    let mut people = Vec::new();
    for (line, cells) in lines.iter().enumerate().skip(1) {
        if cells.iter().any(|cell| !cell.is_empty()) {
            let first = cells[0].trim();
            let word = first.trim_end_matches(|letter: char| letter.is_ascii_digit());
            let id = first
                .strip_prefix(word)
                .filter(|id| !id.is_empty() && !word.is_empty())?;
            let name = format!("{} ({first})", cells.get(1)?);
            people.push(Person {
                line,
                id: id.into(),
                name,
            });
        }
    }
    let first = &lines[people.first()?.line];
    let is_grade = |column: &usize| {
        people
            .iter()
            .all(|person| match &lines[person.line][*column..] {
                [grade, maximum, words, ..] => {
                    (grade.is_empty() || number(grade).is_some())
                        && number(maximum)
                            .is_some_and(|maximum| Some(maximum) == number(&first[column + 1]))
                        && (!words.is_empty() && number(words).is_none())
                }
                _ => false,
            })
    };
    let columns = (2..first.len()).filter(is_grade);
    let columns = columns
        .map(|column| (column, first[column + 1].as_str()))
        .collect();
    Some((people, columns))
}

/// `ID` follows the name, which has one column or two. The line "Points Possible" has no ID.
/// An assignment's heading ends with its number in brackets.
fn canvas(lines: &Lines) -> Option<Found<'_>> {
    let id = (1..=2).find(|column| {
        lines[0]
            .get(*column)
            .is_some_and(|cell| cell.trim() == "ID")
    })?;
    let points = lines
        .iter()
        .find(|cells| cells[id].is_empty() && !cells[0].is_empty())?;
    let students = lines
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(_, cells)| !cells[id].is_empty());
    let people = Vec::from_iter(students.map(|(line, cells)| Person {
        line,
        id: cells[id].trim().into(),
        name: cells[..id].join(", "),
    }));
    let is_assignment = |column: &usize| {
        title_and_number(&lines[0][*column]).is_some() && number(&points[*column]).is_some()
    };
    let columns = (id..points.len()).filter(is_assignment);
    let columns = columns
        .map(|column| (column, points[column].as_str()))
        .collect();
    (!people.is_empty()).then_some((people, columns))
}

fn title_and_number(heading: &str) -> Option<(&str, &str)> {
    let parts = heading.trim().strip_suffix(')')?.rsplit_once(" (");
    parts.filter(|(_, number)| number.parse::<u64>().is_ok())
}

/// `Sheet 5 (77)` is called that, and `sheet 5`, and `77`.
fn is_called(heading: &str, wanted: &str) -> bool {
    let (title, number) = title_and_number(heading).unwrap_or((heading, heading));
    let names = [heading, title, number].map(|name| name.trim().to_lowercase());
    names.contains(&wanted.trim().to_lowercase())
}

/// With a decimal point or a decimal comma. Neither platform marks the thousands.
pub fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell.trim().replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}
