use crate::ball::Ball;
use crate::paddle::Paddle;

/// Whether the ball touches the paddle: the exact test for a circle and a rectangle.
pub fn touches(ball: &Ball, paddle: &Paddle) -> bool {
    let distance_x = (ball.x() - paddle.x()).abs();
    let distance_y = (ball.y() - paddle.y()).abs();
    // How far the ball's centre is beyond the paddle's side, and beyond its end.
    let gap_x = distance_x - paddle.width() / 2.0;
    let gap_y = distance_y - paddle.height() / 2.0;
    let radius = ball.radius();
    if gap_x > radius || gap_y > radius {
        return false;
    }
    if gap_x <= 0.0 || gap_y <= 0.0 {
        return true;
    }
    // The ball is off a corner, and Pythagoras gives the distance to it.
    gap_x * gap_x + gap_y * gap_y <= radius * radius
}
