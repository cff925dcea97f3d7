use std::fmt;

/// The most characters of a name that are kept.
const NAME_LENGTH: usize = 6;

/// The player: a name, and a score for each game that is finished.
pub struct Player {
    name: String,
    scores: Vec<u32>,
}

impl Player {
    /// A player with no scores yet.
    pub fn new(name: &str) -> Player {
        let mut player = Player {
            name: String::new(),
            scores: Vec::new(),
        };
        player.set_name(name);
        player
    }

    /// The name, as it was kept.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Keeps the start of the name. An empty one becomes "Player".
    pub fn set_name(&mut self, name: &str) {
        let start: String = name.trim().chars().take(NAME_LENGTH).collect();
        // The cut can leave a space at the end: "Marie Curie".
        self.name = start.trim().to_string();
        if self.name.is_empty() {
            self.name = "Player".to_string();
        }
    }

    /// The scores of the games played so far.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Records the score of a finished game.
    pub fn add_score(&mut self, score: u32) {
        self.scores.push(score);
    }

    /// The best score, if any game has been played.
    pub fn highest_score(&self) -> Option<u32> {
        self.scores().iter().max().copied()
    }

    /// The worst score, if any game has been played.
    pub fn lowest_score(&self) -> Option<u32> {
        self.scores().iter().min().copied()
    }

    /// The average score, if any game has been played.
    pub fn average_score(&self) -> Option<f64> {
        if self.scores().is_empty() {
            return None;
        }
        let total: u32 = self.scores().iter().sum();
        // Convert first: dividing whole numbers would drop the fraction.
        Some(total as f64 / self.scores().len() as f64)
    }
}

impl fmt::Display for Player {
    /// Writes the table of scores.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Scores for {}", self.name)?;
        for (index, score) in self.scores().iter().enumerate() {
            writeln!(f, "     Score {}: {score}", index + 1)?;
        }
        if let Some(highest) = self.highest_score() {
            writeln!(f, "\nHighest Score: {highest}")?;
        }
        if let Some(lowest) = self.lowest_score() {
            writeln!(f, "Lowest Score:  {lowest}")?;
        }
        if let Some(average) = self.average_score() {
            writeln!(f, "Average Score: {average:.1}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_average_keeps_its_fraction() {
        let mut player = Player::new("Ada");
        player.add_score(1);
        player.add_score(2);
        assert_eq!(player.average_score(), Some(1.5));
    }
}
