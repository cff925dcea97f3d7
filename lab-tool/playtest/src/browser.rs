//! A real Chromium, driven through chromedriver.

use crate::wait_for;
use serde_json::{Value, json};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct Browser {
    driver: Child,
    session: String,
}

impl Browser {
    pub fn open() -> Browser {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let mut driver = Command::new("chromedriver");
        let driver = driver
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .spawn();
        let driver = driver.expect("chromedriver is missing: .ci/packages lists what to install");
        let session = format!("http://127.0.0.1:{port}/session");
        wait_for("chromedriver", || {
            std::net::TcpStream::connect(("127.0.0.1", port)).ok()
        });
        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            // Chromium trusts `localhost` as it does https, so a plain server needs another name.
            "--host-resolver-rules=MAP book.test 127.0.0.1",
        ];
        // Chromium will not start its sandbox for root.
        if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
            flags.push("--no-sandbox");
        }
        let mut browser = Browser { driver, session };
        let wishes = json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": flags } } } });
        let id = browser.send("", wishes)["sessionId"].take();
        browser.session += &format!("/{}", id.as_str().unwrap());
        browser
    }

    /// Any command of WebDriver's.
    pub fn send(&self, path: &str, body: Value) -> Value {
        let request = minreq::post(format!("{}{path}", self.session)).with_body(body.to_string());
        let mut reply: Value = serde_json::from_slice(request.send().unwrap().as_bytes()).unwrap();
        assert!(reply["value"].get("error").is_none(), "{path}: {reply}");
        reply["value"].take()
    }

    /// Any command of Chromium's own.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.send(
            "/goog/cdp/execute",
            json!({ "cmd": command, "params": parameters }),
        )
    }

    pub fn go(&self, page: &Path, query: &str) {
        self.send(
            "/url",
            json!({ "url": format!("file://{}{query}", page.display()) }),
        );
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", size);
    }

    /// What a function with this body gives. `all(selector)` is a list of elements.
    pub fn run(&self, body: &str) -> Value {
        let script =
            format!("const all = (selector) => [...document.querySelectorAll(selector)]; {body}");
        self.send("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// Clicks the first element that matches, with the mouse.
    pub fn click(&self, selector: &str) {
        // At the window's edge, a fixed menu could be in the way.
        self.run(&format!(
            "all({})[0].scrollIntoView({{ block: 'center' }})",
            json!(selector)
        ));
        let found = self.send(
            "/element",
            json!({ "using": "css selector", "value": selector }),
        );
        let id = found.as_object().unwrap().values().next().unwrap();
        self.send(
            &format!("/element/{}/click", id.as_str().unwrap()),
            json!({}),
        );
    }

    /// Presses these keys together, and lets them go.
    pub fn press(&self, keys: &[&str]) {
        let each = |kind| {
            keys.iter()
                .map(move |key| json!({ "type": kind, "value": key }))
        };
        let actions = Vec::from_iter(each("keyDown").chain(each("keyUp")));
        self.send(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }),
        );
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = minreq::delete(&self.session).send();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
