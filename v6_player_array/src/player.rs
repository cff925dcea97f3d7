use crate::game::GAMES;
use std::fmt;

/// The most characters of a name that are kept.
const NAME_LENGTH: usize = 6;

/// The player: a name, and a score for each game that is finished.
pub struct Player {
    name: String,
    scores: [u32; GAMES],
    games_played: usize,
}

impl Player {
    /// A player with no scores yet.
    pub fn new(name: &str) -> Player {
        let mut player = Player {
            name: String::new(),
            scores: [0; GAMES],
            games_played: 0,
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
        &self.scores[..self.games_played]
    }

    /// Records the score of a finished game.
    pub fn add_score(&mut self, score: u32) {
        self.scores[self.games_played] = score;
        self.games_played += 1;
    }
}

impl fmt::Display for Player {
    /// Writes the table of scores.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Scores for {}", self.name)?;
        for (index, score) in self.scores().iter().enumerate() {
            writeln!(f, "     Score {}: {score}", index + 1)?;
        }
        Ok(())
    }
}
