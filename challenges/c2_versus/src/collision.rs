use crate::player::Player;
use nannou::prelude::*;

/// How many points of the rim are tested, and the degrees from one to the next.
const RIM_POINTS: u32 = 8;
const TURN: f32 = 360.0 / RIM_POINTS as f32;

/// Whether any of eight points on the rim of a circle is inside the player.
pub fn overlaps(centre: Vec2, radius: f32, player: &Player) -> bool {
    let mut spoke = vec2(radius, 0.0);
    for _ in 0..RIM_POINTS {
        if player.contains(centre + spoke) {
            return true;
        }
        spoke = rotate(spoke, TURN);
    }
    false
}

/// The same vector, turned clockwise on the court.
fn rotate(vector: Vec2, degrees: f32) -> Vec2 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    vec2(
        vector.x * cos - vector.y * sin,
        vector.x * sin + vector.y * cos,
    )
}
