//! `cargo lab carry`.

use crate::sandbox::{Sandbox, assert_says};

fn clone(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.commit();
    sandbox
}

fn changed_files(sandbox: &Sandbox) -> usize {
    sandbox.git("status --porcelain").lines().count()
}

#[test]
fn an_edit_reaches_every_later_version_and_its_step_is_named() {
    let sandbox = clone("carry");
    sandbox.refuses("carry 2", "no uncommitted edit");
    sandbox.edit("v2_paddle/src/paddle.rs", "f32 = 50.0", "f32 = 40.0");
    sandbox.save_as_on_windows("v2_paddle/src");
    let said = sandbox.lab("carry 2");
    assert_says(&said, &["lab-notes/v2_paddle.md, Step 7: Guard the height"]);
    assert_eq!(said.matches("changed ").count(), 7);
    assert_says(
        &sandbox.read("v9_advanced_collision/src/paddle.rs"),
        &["f32 = 40.0"],
    );

    sandbox.edit("lab-notes/v2_paddle.md", "f32 = 50.0", "f32 = 40.0");
    assert_eq!(
        sandbox.lab("carry 2").trim(),
        "The sheets still agree with the code."
    );
}

#[test]
fn the_stage_is_carried_to_the_starter_and_the_challenges_too() {
    let sandbox = clone("carry stage");
    sandbox.edit("v1_ball/src/stage.rs", "DARKGRAY", "GOLD");
    sandbox.lab("carry 1");
    assert_eq!(
        changed_files(&sandbox),
        10 + sandbox.course().challenges().len()
    );
    assert_says(
        &sandbox.read("challenges/c4_arcade/src/stage.rs"),
        &["GOLD"],
    );
}

#[test]
fn a_conflict_is_located_and_changes_nothing() {
    let sandbox = clone("conflict");
    sandbox.edit("v3_collision/src/ball.rs", "random(3.0", "random(2.0");
    sandbox.edit(
        "v3_collision/src/collision.rs",
        "distance_x <= ball",
        "distance_x < ball",
    );
    let said = sandbox.lab_fails("carry 3");
    assert_says(
        &said,
        &[
            "v9_advanced_collision",
            "collision.rs near line",
            "nothing was changed",
        ],
    );
    assert_eq!(changed_files(&sandbox), 2);
}
