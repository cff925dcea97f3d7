use crate::ball::Ball;
use crate::collision::overlaps;
use crate::player::Player;
use crate::stage::{HEIGHT, WIDTH};

/// A player's size, and the margin that it keeps from the top and bottom, in pixels.
const PLAYER_WIDTH: f32 = 20.0;
const PLAYER_HEIGHT: f32 = 100.0;
const MARGIN: f32 = 10.0;
/// How fast each player can move, in pixels per tick.
const PERSON_SPEED: f32 = 8.0;
const COMPUTER_SPEED: f32 = 5.5;
/// How long the ball waits in the centre before each serve, in ticks.
const SERVE_TICKS: u32 = 45;

/// What the ball is doing.
enum State {
    Serving { ticks_left: u32 },
    Playing,
}

/// The rules. They need no window.
pub struct Game {
    ball: Ball,
    person: Player,
    computer: Player,
    person_score: u32,
    computer_score: u32,
    state: State,
}

impl Game {
    /// A game with no points yet.
    pub fn new() -> Game {
        let x = PLAYER_WIDTH / 2.0;
        Game {
            ball: Ball::new(),
            person: Player::new(x, PLAYER_WIDTH, PLAYER_HEIGHT, MARGIN),
            computer: Player::new(WIDTH - x, PLAYER_WIDTH, PLAYER_HEIGHT, MARGIN),
            person_score: 0,
            computer_score: 0,
            state: State::Serving {
                ticks_left: SERVE_TICKS,
            },
        }
    }

    /// The ball, to look at.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The person's player and the computer's, to look at.
    pub fn players(&self) -> [&Player; 2] {
        [&self.person, &self.computer]
    }

    /// The person's points and the computer's.
    pub fn scores(&self) -> [u32; 2] {
        [self.person_score, self.computer_score]
    }

    /// Moves the game on by one sixtieth of a second. `steering` is -1, 0 or 1.
    pub fn tick(&mut self, steering: f32) {
        self.person.set_direction(steering * PERSON_SPEED);
        self.computer.set_direction(self.computer_direction());
        self.person.update();
        self.computer.update();
        match &mut self.state {
            State::Serving { ticks_left: 0 } => self.state = State::Playing,
            State::Serving { ticks_left } => *ticks_left -= 1,
            State::Playing => self.play(),
        }
    }

    /// The computer chases a ball that is coming, and otherwise goes back to the middle.
    fn computer_direction(&self) -> f32 {
        let target = if self.ball.is_moving_right() {
            self.ball.position().y
        } else {
            HEIGHT / 2.0
        };
        (target - self.computer.position().y).clamp(-COMPUTER_SPEED, COMPUTER_SPEED)
    }

    /// Plays one tick of a rally.
    fn play(&mut self) {
        self.ball.update();
        let (centre, radius) = (self.ball.position(), self.ball.radius());
        // A ball that is hit goes to the front of the player, so that it cannot stick inside.
        let front = PLAYER_WIDTH + radius;
        if centre.x < 0.0 {
            self.computer_score += 1;
            self.serve();
        } else if centre.x > WIDTH {
            self.person_score += 1;
            self.serve();
        } else if overlaps(centre, radius, &self.person) {
            self.ball.hit(front);
        } else if overlaps(centre, radius, &self.computer) {
            self.ball.hit(WIDTH - front);
        }
    }

    /// Puts a new ball in the centre.
    fn serve(&mut self) {
        self.ball = Ball::new();
        self.state = State::Serving {
            ticks_left: SERVE_TICKS,
        };
    }
}
