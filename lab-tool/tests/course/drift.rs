//! The copies cannot drift apart. The proof of the sheets covers the versions' own files.

use crate::sandbox::Sandbox;
use lab_tool::course::Course;
use lab_tool::source::{self, MANIFEST, STAGE};

fn drifted(course: &Course) -> Vec<String> {
    let stage = &course.versions[0].files().unwrap()[STAGE];
    let challenges = course
        .challenges()
        .into_iter()
        .filter(|it| it.join(STAGE).exists());
    let differing =
        challenges.filter(|folder| source::read_text(&folder.join(STAGE)).unwrap() != *stage);
    differing
        .map(|folder| lab_tool::student::name(&folder))
        .collect()
}

#[test]
fn every_challenge_has_the_same_stage() {
    assert_eq!(drifted(&crate::course()), [""; 0]);
    let sandbox = Sandbox::new("drift");
    sandbox.edit("challenges/c2_versus/src/stage.rs", "\n", " // Drifted.\n");
    assert_eq!(drifted(&sandbox.course()), ["c2_versus"]);
}

#[test]
fn each_version_is_a_package_of_its_own_name_in_both_of_the_workspaces_lists() {
    let course = crate::course();
    let workspace = source::read_text(&course.root.join(MANIFEST)).unwrap();
    let head = |manifest: &str| manifest.split("\n\n").next().unwrap().to_string();
    let starters = head(&course.versions[0].files().unwrap()[MANIFEST]);
    for lesson in course.lessons() {
        let name = &lesson.name;
        let listed = workspace.matches(&format!("\"{name}\"")).count();
        assert_eq!(
            listed, 2,
            "add {name} to `members` and `default-members` in the top Cargo.toml"
        );
        let package = head(&lesson.files().unwrap()[MANIFEST]);
        assert_eq!(
            package,
            starters.replace("starter", name),
            "in {name}/Cargo.toml"
        );
    }
}
