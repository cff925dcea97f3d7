//! The pages, in Chromium.

use crate::lab::{Marks, assert_says, course, edited, place, version};
use playtest::{Browser, model_written};
use serde_json::json;

const PHONE: (u32, u32) = (375, 667);

#[test]
#[ignore = "slow"]
fn the_pages_open_with_what_matters_on_a_phone_on_paper_and_in_the_dark() {
    let all = model_written(&course(), "java_habits");
    let with = |edit| edited(all[place("end-tournament")].clone(), &[edit]);
    let marks = Marks::of(
        "5",
        &[
            ("Ada", all[place("end-tournament")].clone()),
            (
                "Bo",
                with(["game", "self.current_score = 0;", "self.current_score = 1;"]),
            ),
            (
                "Cy",
                with(["game", "self.current_score = 0;", "current_score = 0;"]),
            ),
            (
                "Di <img src=x>",
                with(["game", "\"Tournament Over!\"", "\"<script>Done\""]),
            ),
            ("Ed", with(["game", "self.game_ball.hit();", ""])),
            (
                "Flo",
                edited(
                    version(5),
                    &[["ball", "self.y = radius;", "self.y = HEIGHT;"]],
                ),
            ),
        ],
    );
    let browser = Browser::open();
    let text = |selector: &str| {
        let found = browser.run(&format!(
            "return all({selector:?}).map(it => it.textContent).join('|')"
        ));
        found.as_str().unwrap().to_string()
    };
    let open = |page: &str| {
        browser.go(&marks.report.join(page), "");
        assert_eq!(
            browser.run("return document.documentElement.scrollWidth <= innerWidth"),
            true,
            "{page}"
        );
        assert_eq!(browser.run("return all('img').length"), 0);
    };
    browser.resize(PHONE.0, PHONE.1);

    open(marks.cell("Bo", "page"));
    assert_says(&text("#fault h2"), &["each game starts with no score"]);
    assert_says(&text(".code"), &["self.current_score = 1;"]);
    assert_says(
        &text("#next"),
        &["Reread step 2 of sheet 5", "cargo lab check 5"],
    );
    assert_eq!(
        browser.run("return all('.here')[0].getBoundingClientRect().bottom < innerHeight"),
        true
    );
    assert_eq!(
        browser.run("return all('svg, a, script, button').length"),
        0
    );
    open(marks.cell("Cy", "page"));
    assert_eq!(text(".here code").trim(), "current_score = 0;");
    open(marks.cell("Di <img src=x>", "page"));
    assert_eq!(browser.run("return all('script').length"), 0);
    open(marks.cell("Ed", "page"));
    assert_eq!(text("svg"), "", "a few pixels would not show");
    open(marks.cell("Flo", "page"));
    assert_says(&text("svg text"), &["Your game"]);

    open("index.html");
    assert!(text("h2").starts_with("Needs a look: 3|"));
    assert_eq!(text("#look a"), "Bo|Cy|Ed");
    assert_eq!(text("details:nth-of-type(3) a"), "Di <img src=x>");
    browser.run("all('th button')[1].click()");
    assert_eq!(text("#rows a"), "Di <img src=x>|Ada|Flo|Bo|Cy|Ed");
    let shown = || text("#rows tr:not([hidden]) a");
    browser.run("const find = all('#find')[0]; find.value = 'ADA'; find.dispatchEvent(new Event('input')); find.value = ''");
    assert_eq!(shown(), "Ada");
    browser.run("const show = all('#show')[0]; show.value = 'look'; show.dispatchEvent(new Event('change'))");
    assert_eq!(shown(), "Bo|Cy|Ed");
    browser
        .run("all('#step')[0].click(); all('#following')[0].click(); all('#following')[0].click()");
    assert_says(&text("#position"), &["3 of 3", "an earlier sheet"]);
    browser.send("/frame", json!({ "id": 0 }));
    playtest::wait_for("Ed's page", || (text("h1") == "Ed: sheet 5").then_some(()));
    browser.send("/frame", json!({ "id": null }));

    for (media, background) in [
        ("screen", "rgb(18, 20, 24)"),
        ("print", "rgb(255, 255, 255)"),
    ] {
        let dark = json!({ "media": media, "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
        browser.devtools("Emulation.setEmulatedMedia", dark);
        assert_eq!(
            browser.run("return getComputedStyle(document.body).backgroundColor"),
            background
        );
    }
    assert_eq!(
        browser.run("return all('.controls').some(it => it.checkVisibility())"),
        false
    );
}

#[test]
#[ignore = "slow"]
fn a_page_asks_for_no_step_to_be_reread_unless_a_trial_has_shown_it() {
    let edit = [
        "main",
        "if model.game.is_over()",
        "if !model.game.is_over()",
    ];
    let marks = Marks::of("9", &[("Ada", edited(version(9), &[edit]))]);
    let page = marks.page("Ada");
    assert_says(&page, &["That check depends on step"]);
    assert!(!page.contains("Reread"), "{page}");
}
