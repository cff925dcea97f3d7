//! One check for each exercise. In place of a step it has the exercise's number.

mod motion;
mod results;
mod scoring;

use super::check::Check;
use std::sync::LazyLock;

pub static ALL: LazyLock<Vec<Check>> = LazyLock::new(|| {
    let all = [motion::checks(), scoring::checks(), results::checks()];
    all.into_iter().flatten().collect()
});
