//! Takes the screenshots in lab-notes/pictures: `cargo run -p playtest --bin pictures`.

mod challenges;
mod versions;

fn main() {
    let folder = playtest::root().join("lab-notes/pictures");
    versions::take(&folder);
    challenges::take(&folder);
}
