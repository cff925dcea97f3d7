//! The book's preprocessor: mdBook gives it the pages as JSON, and takes them back.

mod answers;
mod blocks;
mod extra_pages;

use anyhow::Result;
use lab_tool::course::Course;
use serde_json::{Value, json};
use std::io;
use std::path::Path;

/// The pages have this for the repository's address, and say between the two marks what it means.
const ADDRESS: &str = "COURSE_ADDRESS";
const WITHOUT_ADDRESS: [&str; 2] = ["<!-- without an address -->", "<!-- end -->"];

fn main() -> Result<()> {
    let (context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    let address = context["config"]["output"]["html"]["git-repository-url"].as_str();
    let course = Course::find()?;
    let items = book["items"].as_array_mut().unwrap();
    items
        .iter_mut()
        .for_each(|item| rework(item, &course, address));
    for (part, pages) in extra_pages::parts(&course)? {
        items.push(json!({ "PartTitle": part }));
        items.extend(pages.into_iter().map(|page| {
            json!({ "Chapter": {
                "name": page.name, "content": page.text, "path": page.path,
                "number": null, "source_path": null, "sub_items": [], "parent_names": [],
            }})
        }));
    }
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn rework(item: &mut Value, course: &Course, address: Option<&str>) {
    let Some(page) = item.get_mut("Chapter") else {
        return;
    };
    let mut text = page["content"].as_str().unwrap().to_string();
    if let Some(address) = address {
        while let [Some(start), Some(end)] = WITHOUT_ADDRESS.map(|mark| text.find(mark)) {
            text.replace_range(start..end + WITHOUT_ADDRESS[1].len(), "");
        }
        text = text.replace(ADDRESS, address);
    }
    let path = page["path"].as_str().unwrap_or_default();
    text = blocks::set(&extra_pages::link_to_them(course, path, text));
    if Path::new(path).starts_with("answers") {
        text = answers::wrap_each(&text);
    }
    page["content"] = answers::mark_folds(&text).into();
    for item in page["sub_items"].as_array_mut().unwrap() {
        rework(item, course, address);
    }
}
