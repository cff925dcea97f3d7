use crate::ball::Ball;
use crate::paddle::{PADDLE_HEIGHT, Paddle};

/// How much of the next tick, from 0 to 1, the ball takes to reach the paddle's line.
/// `None` if it does not get there in that tick.
pub fn time_to_reach(ball: &Ball, paddle: &Paddle) -> Option<f32> {
    let gap = paddle.left_edge() - ball.right_edge();
    if ball.speed_x() > 0.0 && gap <= ball.speed_x() {
        Some(gap / ball.speed_x())
    } else {
        None
    }
}

/// Whether any part of the ball is level with the paddle.
pub fn lines_up(ball: &Ball, paddle: &Paddle) -> bool {
    (ball.y() - paddle.y()).abs() <= PADDLE_HEIGHT / 2.0 + ball.radius()
}
