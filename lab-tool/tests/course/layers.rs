//! The tool's modules are in layers, and each uses only those below it.

use lab_tool::code::tokens::tokens;
use lab_tool::source;

/// From the bottom up.
const LAYERS: [&str; 12] = [
    "error",
    "source",
    "transaction",
    "html",
    "code",
    "course",
    "student",
    "runner",
    "checks",
    "verdict",
    "hints",
    "commands",
];

#[test]
fn no_module_uses_one_above_it() {
    let files = source::read_folder(&crate::course().root.join("lab-tool/src"), &["rs"]).unwrap();
    let layer = |name: &str| LAYERS.iter().position(|it| *it == name);
    for (file, text) in files
        .iter()
        .filter(|(file, _)| !file.starts_with("bin/") && *file != "lib.rs")
    {
        let own = layer(file.split(['/', '.']).next().unwrap()).expect(file);
        let words = Vec::from_iter(tokens(text).iter().map(|it| it.text));
        for (index, _) in words
            .iter()
            .enumerate()
            .filter(|(_, word)| **word == "crate")
        {
            let used = match words.get(index + 1..index + 4) {
                Some([":", ":", "{"]) => {
                    Vec::from_iter(words[index + 4..].iter().take_while(|it| **it != "}"))
                }
                Some([":", ":", name]) => vec![name],
                _ => continue,
            };
            for name in used {
                assert!(layer(name).is_none_or(|it| it <= own), "{file} uses {name}");
                let reads_text = *name == "code" && LAYERS[own] == "checks";
                assert!(
                    !reads_text,
                    "{file} is a check, and reads the student's text"
                );
            }
        }
    }
}
