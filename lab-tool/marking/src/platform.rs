//! How each learning platform names a student's files in its download.

use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
    Brightspace,
    /// A folder or an archive that is simply named after its student.
    #[default]
    Plain,
}

/// The first pattern that fits is used, so the loosest come last.
const PATTERNS: [(Platform, &str); 5] = [
    // Ada Lovelace_12_assignsubmission_file, then `/` or `_main.rs`. The default group has no ID.
    (
        Platform::Moodle,
        r"^(?<name>.*?)(_(?<id>\d+))?_assignsubmission_[a-z0-9]+(_(?<file>.*))?$",
    ),
    // Sheet 5_ada_attempt_2025-10-01-09-30-00, then `_main.rs` or `.txt`.
    (
        Platform::Blackboard,
        r"^(?<name>.+?)_attempt_(?<time>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)?$",
    ),
    // 12-900 - Ada Lovelace - Oct 1, 2025 930 AM, then `/` or ` - main.rs`.
    (
        Platform::Brightspace,
        r"^(?<id>\d+)-\d+ - (?<name>.+?) - (?<time>([^-]|\S-)*\b20\d\d\b[^-]*?)( - (?<file>.+))?$",
    ),
    // LATE_anon_k3Jd_900_main.rs. The `anon_` stays, so that the ID is never taken for a user's.
    (
        Platform::Canvas,
        r"^(?<late>LATE_)?(?<name>(?<id>anon_[[:alnum:]]+))_((?<number>\d+)_|(text|link)\.html$)(?<file>.*)$",
    ),
    // lovelaceada_LATE_12_900_main.rs, or lovelaceada_12_text.html.
    (
        Platform::Canvas,
        r"^(?<name>[^ .]*?)_(?<late>LATE_|late_)?(?<id>\d+)_((?<number>\d+)_|(text|link)\.html$)(?<file>.*)$",
    ),
];

/// What a name in a download says. A part that it does not have is empty.
#[derive(Clone)]
pub(crate) struct Label {
    pub owner: Owner,
    pub late: bool,
    /// When this attempt was made, as the platform wrote it.
    pub time: String,
    /// Canvas's number for the file.
    pub number: String,
    /// The student's own name for the file.
    pub file: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Owner {
    pub platform: Platform,
    pub name: String,
    pub id: String,
}

pub(crate) fn label(name: &str) -> Option<Label> {
    static COMPILED: LazyLock<[(Platform, Regex); PATTERNS.len()]> =
        LazyLock::new(|| PATTERNS.map(|(platform, text)| (platform, Regex::new(text).unwrap())));
    COMPILED.iter().find_map(|(platform, pattern)| {
        let found = pattern.captures(name)?;
        let part = |name| {
            found
                .name(name)
                .map_or("", |part| part.as_str())
                .to_string()
        };
        Some(Label {
            owner: Owner {
                platform: *platform,
                name: part("name"),
                id: part("id"),
            },
            late: found.name("late").is_some(),
            time: part("time"),
            number: part("number"),
            file: part("file"),
        })
    })
}
