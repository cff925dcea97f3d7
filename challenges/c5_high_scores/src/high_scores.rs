use crate::score_file::{Entry, as_lines};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

/// The most players that the table shows.
const TABLE_LENGTH: usize = 5;

/// Each player's highest score, under their name.
fn best_scores(entries: &[Entry]) -> HashMap<&str, u32> {
    let mut bests = HashMap::new();
    for entry in entries {
        let best = bests.entry(entry.name.as_str()).or_insert(0);
        if entry.score > *best {
            *best = entry.score;
        }
    }
    bests
}

/// The best players, as text.
pub fn table(entries: &[Entry]) -> String {
    let mut rows: Vec<Row> = best_scores(entries)
        .into_iter()
        .filter(|(_, best)| *best > 0)
        .map(|(name, best)| Row { name, best })
        .collect();
    // A HashMap has no order, so the names must settle a tie.
    rows.sort_by_key(|row| (Reverse(row.best), row.name));
    rows.truncate(TABLE_LENGTH);
    format!("High scores\n{}", as_lines(&rows))
}

/// One line of the table.
struct Row<'a> {
    name: &'a str,
    best: u32,
}

impl fmt::Display for Row<'_> {
    /// Writes the name and the score.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.best)
    }
}
