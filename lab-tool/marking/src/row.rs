//! All that is kept of a student once their page is written.

use crate::download::Student;
use crate::platform::Platform;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub name: String,
    pub id: String,
    /// Whose ID that is.
    pub platform: Platform,
    pub late: bool,
    /// From 0 to 100, or `None` if a person must give it.
    pub mark: Option<u32>,
    /// Why, or empty.
    pub needs_a_look: String,
    pub first_fault: String,
    pub step_reached: String,
    pub same_as: String,
    pub warnings: usize,
    pub tests_passed: usize,
    pub tests_failed: usize,
    /// Which crate was marked.
    pub taken: String,
    /// The student's page, as a path in the report's folder, or empty.
    pub page: String,
}

impl Row {
    /// A row with what the download says, and no mark yet.
    pub fn new(student: &Student) -> Row {
        Row {
            name: student.name.clone(),
            id: student.id.clone(),
            platform: student.platform,
            late: student.late,
            needs_a_look: student.doubt.clone().unwrap_or_default(),
            ..Row::default()
        }
    }
}
