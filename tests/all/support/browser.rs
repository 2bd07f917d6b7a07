//! A headless Chromium, driven through WebDriver.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{eventually, free_port, http, patiently, reqwest};

/// With these nothing glides, so a click lands where it was aimed.
const FLAGS: &str = include_str!("../../../scripts/kit/chromium-flags.txt");

static AXE: LazyLock<String> = LazyLock::new(|| {
    let mut install = Command::new("python3");
    install.args(["-m", "kit.node"]).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts"));
    let folder = String::from_utf8(install.stderr(Stdio::inherit()).output().unwrap().stdout);
    let script = std::fs::read_to_string(format!("{}/axe-core/axe.min.js", folder.unwrap().trim()));
    script.expect("axe-core should install")
});

/// It has a profile of its own, and so its own cookies.
pub struct Browser {
    url: String,
    http: reqwest::Client,
    /// However the tests end, its input closes, and it ends the process group that it leads.
    shell: Child,
    _profile: TempDir,
}

impl Browser {
    pub async fn new() -> Self {
        let driver = Command::new("chromedriver").arg("--version").output();
        driver.expect("these tests need chromedriver: apt install chromium chromium-driver");
        let (port, profile) = (free_port(), TempDir::with_prefix("bastide-browser-").unwrap());
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("chromedriver --port={port} & read -r _; kill -KILL 0")]);
        shell.process_group(0).env("TMPDIR", profile.path());
        let shell = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();

        let mut flags: Vec<&str> = FLAGS.lines().collect();
        if profile.path().metadata().unwrap().uid() == 0 {
            flags.push("--no-sandbox");
        }
        let url = format!("http://127.0.0.1:{port}");
        let mut browser = Self { url, http: http(), shell, _profile: profile };
        let status = format!("{}/status", browser.url);
        eventually("chromedriver", async || browser.http.get(&status).send().await.is_ok()).await;
        let wishes = json!({"goog:chromeOptions": {"args": flags}, "timeouts": {"script": null}});
        let session =
            browser.call("session", json!({"capabilities": {"alwaysMatch": wishes}})).await;
        browser.url = format!("{}/session/{}", browser.url, session["sessionId"].as_str().unwrap());
        browser
    }

    pub async fn open(&self, url: &str) {
        self.call("url", json!({"url": url})).await;
        self.find("#tabs button").await;
    }

    pub async fn reload(&self) {
        self.call("refresh", json!({})).await;
    }

    /// A screen of this size, with a dark or a light scheme.
    pub async fn emulate(&self, width: u32, height: u32, scheme: &str) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        let media = json!({"features": [
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": "reduce"},
        ]});
        self.devtools("Emulation.setDeviceMetricsOverride", size).await;
        self.devtools("Emulation.setEmulatedMedia", media).await;
        self.value("new Promise(done => requestAnimationFrame(() => setTimeout(done)))").await;
    }

    pub async fn devtools(&self, command: &str, params: Value) {
        self.call("goog/cdp/execute", json!({"cmd": command, "params": params})).await;
    }

    /// The value of a JavaScript expression, in which `$` and `$$` select.
    pub async fn value(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = it => document.querySelector(it), $$ = it => [...document.querySelectorAll(it)];
             return {expression};"
        );
        patiently(expression, self.call("execute/sync", json!({"script": script, "args": []})))
            .await
    }

    /// Awaits a value that is true to JavaScript.
    pub async fn until(&self, expression: &str) -> Value {
        let poll = format!("const it = {expression}; it ? done(it) : setTimeout(poll, 20);");
        self.value(&format!("new Promise(done => (function poll() {{ {poll} }})())")).await
    }

    /// Awaits an element, and gives WebDriver's reference to it.
    pub async fn find(&self, selector: &str) -> Value {
        self.until(&format!("$({selector:?})")).await
    }

    pub async fn text(&self, selector: &str) -> String {
        self.until(&format!("$({selector:?})?.textContent")).await.as_str().unwrap().to_owned()
    }

    /// Clicks as a person would: on something that is there, enabled and not covered.
    pub async fn click(&self, selector: &str) {
        loop {
            let element =
                self.find(&format!("body:not([aria-busy]) {selector}:not(:disabled)")).await;
            let id = element.as_object().unwrap().values().next().unwrap().as_str().unwrap();
            match self.try_call(&format!("element/{id}/click"), json!({})).await {
                Ok(_) => return,
                Err(error) if error["error"] == "stale element reference" => {}
                Err(error) => panic!("cannot click {selector}: {}", error["message"]),
            }
        }
    }

    pub async fn press(&self, keys: &str) {
        let press = |key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let actions: Vec<Value> = keys.chars().flat_map(press).collect();
        self.perform(json!([{"type": "key", "id": "keyboard", "actions": actions}])).await;
    }

    /// WebDriver's actions, by input source.
    pub async fn perform(&self, sources: Value) {
        self.call("actions", json!({"actions": sources})).await;
    }

    /// No finding of axe-core, and nothing wider than the screen.
    pub async fn assert_accessible(&self) {
        if self.value("typeof axe").await == "undefined" {
            self.call("execute/sync", json!({"script": *AXE, "args": []})).await;
        }
        let findings = "axe.run({preload: false, resultTypes: ['violations']}).then(it => \
            it.violations.flatMap(rule => rule.nodes.map(node => [node.html, node.failureSummary])))";
        assert_eq!(self.value(findings).await, json!([]));
        let outside = "$$('button:not(#world *)').filter(it => \
            it.getBoundingClientRect().right > innerWidth || it.getBoundingClientRect().left < 0)";
        assert_eq!(self.value(&format!("{outside}.map(it => it.id)")).await, json!([]));
    }

    /// What the console has shown since the last call: errors, failed loads and broken policies.
    pub async fn complaints(&self) -> Vec<String> {
        let log = self.call("se/log", json!({"type": "browser"})).await;
        log.as_array().unwrap().iter().map(|entry| entry["message"].to_string()).collect()
    }

    async fn call(&self, path: &str, body: Value) -> Value {
        let answer = self.try_call(path, body).await;
        answer.unwrap_or_else(|error| panic!("{path}: {}", error["message"]))
    }

    async fn try_call(&self, path: &str, body: Value) -> Result<Value, Value> {
        let request = self.http.post(format!("{}/{path}", self.url)).body(body.to_string());
        let response = request.send().await.unwrap();
        let succeeded = response.status().is_success();
        let mut answer: Value = serde_json::from_slice(&response.bytes().await.unwrap()).unwrap();
        if succeeded { Ok(answer["value"].take()) } else { Err(answer["value"].take()) }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.shell.wait();
    }
}
