//! The simple hit test, with both its faults: versions 3 to 8.

use super::hits::expect_touch;
use crate::rig::reread;

#[test]
fn the_hit_zone_is_a_box_around_the_left_edge_of_the_paddle() {
    reread("Ask whether they touch");
    expect_touch(
        true,
        "in a corner of the hit zone",
        &[(570.0, 240.0), (590.0, 360.0)],
    );
    expect_touch(
        false,
        "beyond the hit zone",
        &[(591.0, 300.0), (605.0, 300.0)],
    );
}
