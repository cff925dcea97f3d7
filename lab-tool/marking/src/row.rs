//! All that is kept of a student once their page is written.

use crate::assessment::Assessment;
use crate::download::Student;
use crate::mark::Part;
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
    /// What the checks gave, if a person has to add to it.
    pub automatic: Option<u32>,
    pub parts: Vec<Part>,
    /// Why, or empty.
    pub needs_a_look: String,
    pub first_fault: String,
    pub step_reached: String,
    /// Of the code, if it could be read.
    pub fingerprint: Option<u64>,
    pub same_as: String,
    pub warnings: usize,
    pub tests_passed: usize,
    pub tests_failed: usize,
    /// Which crate was marked.
    pub taken: String,
    /// The student's page, as a path in the report's folder, or empty.
    pub page: String,
}

const LONGEST_TEXT: usize = 300;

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

    /// Whether the checks have done all that they can for it.
    pub fn is_marked(&self) -> bool {
        self.mark.or(self.automatic).is_some()
    }

    /// `83`, or `45+` while a person has yet to add to it.
    pub fn shown_mark(&self) -> Option<String> {
        let automatic = self.automatic.map(|it| format!("{it}+"));
        self.mark.map(|it| it.to_string()).or(automatic)
    }

    pub(crate) fn add_doubt(&mut self, doubt: &str) {
        if !self.needs_a_look.is_empty() {
            self.needs_a_look += "; ";
        }
        self.needs_a_look.extend(doubt.chars().take(LONGEST_TEXT));
    }

    pub(crate) fn record(&mut self, work: &Assessment) {
        if let Some(reason) = &work.withheld {
            self.add_doubt(reason);
        }
        if let Some(fault) = &work.fault {
            let place = fault
                .excerpts
                .first()
                .map(|it| format!("{}:{}: ", it.file, it.line));
            self.first_fault = place.unwrap_or_default();
            self.first_fault
                .extend(fault.what_happened.chars().take(LONGEST_TEXT));
        }
        self.mark = work.mark();
        self.automatic = work.automatic();
        self.parts = work.parts.clone();
        self.step_reached = work.step_reached.clone();
        self.fingerprint = work.fingerprint;
        self.warnings = work.warnings.len();
        self.tests_passed = work.tests_passed;
        self.tests_failed = work.failed_tests.len();
    }
}
