use std::{fmt, fs, io};

/// The file of scores, in the folder that the game is run from.
const FILE: &str = "high_scores.txt";

/// Why the scores could not be loaded or saved.
#[derive(Debug)]
pub enum ScoreError {
    /// The computer could not read or write the file, for this reason.
    File(io::Error),
    /// The line with this number is not a score and a name.
    BadLine(usize),
}

impl fmt::Display for ScoreError {
    /// Says what is wrong, for the player.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ScoreError::File(error) => write!(f, "cannot use {FILE}: {error}"),
            ScoreError::BadLine(number) => write!(f, "line {number} of {FILE} is damaged"),
        }
    }
}

impl From<io::Error> for ScoreError {
    /// Lets `?` turn a file's error into ours.
    fn from(error: io::Error) -> ScoreError {
        ScoreError::File(error)
    }
}

/// One finished game, which is one line of the file.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub score: u32,
    pub name: String,
}

impl fmt::Display for Entry {
    /// Writes the entry as a line of the file.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.score, self.name.replace('\n', " "))
    }
}

/// Reads a line such as `7,Ada`.
fn parse_line(line: &str) -> Option<Entry> {
    let (score, name) = line.split_once(',')?;
    let score = score.trim().parse().ok()?;
    let name = name.trim().to_string();
    if name.is_empty() {
        return None;
    }
    Some(Entry { score, name })
}

/// Reads the whole text of the file. Empty lines are skipped.
fn parse_all(text: &str) -> Result<Vec<Entry>, ScoreError> {
    // Notepad can start a file with this invisible character.
    let text = text.trim_start_matches('\u{feff}');
    let mut entries = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if !line.trim().is_empty() {
            match parse_line(line) {
                Some(entry) => entries.push(entry),
                None => return Err(ScoreError::BadLine(index + 1)),
            }
        }
    }
    Ok(entries)
}

/// Every game that has been saved.
fn load() -> Result<Vec<Entry>, ScoreError> {
    if !fs::exists(FILE)? {
        return Ok(Vec::new());
    }
    let text = fs::read_to_string(FILE)?;
    parse_all(&text)
}

/// Replaces the file. If the program is stopped on the way, the old file is still whole.
fn save(entries: &[Entry]) -> Result<(), ScoreError> {
    let new_file = "high_scores.new";
    fs::write(new_file, as_lines(entries))?;
    fs::rename(new_file, FILE)?;
    Ok(())
}

/// Adds a player's games to the file, and returns all that is then in it.
pub fn record(name: &str, scores: &[u32]) -> Result<Vec<Entry>, ScoreError> {
    // If the file is damaged, this returns at once, and the file stays as it is.
    let mut entries = load()?;
    for score in scores {
        entries.push(Entry {
            score: *score,
            name: name.to_string(),
        });
    }
    save(&entries)?;
    Ok(entries)
}

/// Any list as text, with each item on a line of its own.
pub fn as_lines<T: fmt::Display>(items: &[T]) -> String {
    let mut text = String::new();
    for item in items {
        text += &format!("{item}\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(score: u32, name: &str) -> Entry {
        let name = name.to_string();
        Entry { score, name }
    }

    #[test]
    fn a_file_from_notepad_is_read() {
        let entries = parse_all("\u{feff}7,Ada\r\n\r\n2,Zoë\r\n").unwrap();
        assert_eq!(entries, [entry(7, "Ada"), entry(2, "Zoë")]);
    }

    #[test]
    fn a_damaged_line_is_reported_with_its_number() {
        let result = parse_all("7,Ada\n\noops\n");
        assert!(matches!(result, Err(ScoreError::BadLine(3))));
    }

    #[test]
    fn a_line_has_a_score_and_a_name() {
        assert_eq!(parse_line("7,Ada"), Some(entry(7, "Ada")));
    }

    #[test]
    fn spaces_are_ignored() {
        assert_eq!(parse_line(" 7 , Ada "), Some(entry(7, "Ada")));
    }

    #[test]
    fn a_name_can_have_a_comma() {
        assert_eq!(parse_line("7,A,B"), Some(entry(7, "A,B")));
    }

    #[test]
    fn other_lines_are_refused() {
        for line in ["Ada", "x,Ada", "-1,Ada", "7,"] {
            assert_eq!(parse_line(line), None);
        }
    }
}
