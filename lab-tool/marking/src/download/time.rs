//! Puts a student's attempts in order.

use regex_lite::Regex;
use std::sync::LazyLock;

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// Numbers that sort by time, from Blackboard's `2025-10-01-09-30-00`, or from Brightspace's
/// `Oct 1, 2025 930 AM` or `1 October 2025 0930`. `None` for any other form.
pub fn order(time: &str) -> Option<Vec<u32>> {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        let date =
            r"(?<day>\d\d? )?(?<month>[a-z]{3})[a-z]*\.?,? (?<day_after>\d\d?, )?(?<year>\d{4})";
        Regex::new(&format!(
            r"^{date} (?<hour>\d\d?)[:_]?(?<minute>\d\d)(?<half> [ap]m)?$"
        ))
        .unwrap()
    });
    if let Ok(numbers) = time.split('-').map(str::parse).collect() {
        return Some(numbers);
    }
    let time = time.to_lowercase();
    let found = WORDS.captures(&time)?;
    let number = |name| {
        found
            .name(name)?
            .as_str()
            .trim_matches([' ', ','])
            .parse::<u32>()
            .ok()
    };
    let month = MONTHS.iter().position(|month| *month == &found["month"])? as u32;
    let hour = match found.name("half").map(|half| half.as_str()) {
        Some(" am") => number("hour")? % 12,
        Some(_) => number("hour")? % 12 + 12,
        None => number("hour")?,
    };
    let day = number("day").or(number("day_after"))?;
    Some(vec![number("year")?, month, day, hour, number("minute")?])
}
