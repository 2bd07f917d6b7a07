//! A headless Chromium, Firefox or WebKit, driven through WebDriver.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{eventually, free_port, http, patiently, reqwest};

/// With these nothing glides, so a click lands where it was aimed.
const FLAGS: &str = include_str!("../../../scripts/kit/chromium-flags.txt");

/// It has a profile of its own, and so its own cookies.
pub struct Browser {
    is_firefox: bool,
    url: String,
    http: reqwest::Client,
    /// However the tests end, its input closes, and it ends the process group that it leads.
    shell: Child,
    _profile: TempDir,
}

impl Browser {
    /// Chromium if it is installed, unless `BASTIDE_BROWSER` is `firefox`.
    pub async fn new() -> Self {
        let has_chromium = Command::new("chromedriver").arg("--version").output().is_ok();
        if !has_chromium || std::env::var("BASTIDE_BROWSER").is_ok_and(|it| it == "firefox") {
            return Self::firefox().await;
        }
        let mut flags: Vec<&str> = FLAGS.lines().collect();
        if TempDir::new().unwrap().path().metadata().unwrap().uid() == 0 {
            flags.push("--no-sandbox");
        }
        Self::start(false, &["chromedriver"], json!({"goog:chromeOptions": {"args": flags}})).await
    }

    pub async fn firefox() -> Self {
        static FOUND: LazyLock<[String; 2]> = LazyLock::new(|| {
            ["firefox", "geckodriver"].map(|it| Browser::tool(&["kit.programs", it]))
        });
        // There is no desktop to show notifications.
        let prefs = json!({
            "ui.prefersReducedMotion": 1,
            "network.proxy.type": 0,
            "alerts.useSystemBackend": false,
        });
        let options = json!({"binary": FOUND[0], "args": ["-headless"], "prefs": prefs});
        // Only the browser's own scripts can make a page as narrow as a phone.
        let driver = [&*FOUND[1], "--allow-system-access", "--websocket-port=0"];
        let browser = Self::start(true, &driver, json!({"moz:firefoxOptions": options})).await;
        browser.call("window/rect", json!({"width": 1400, "height": 1000})).await;
        browser
    }

    /// The engine of Safari. It has no headless mode, so it gets a screen of its own.
    pub async fn webkit() -> Self {
        let driver = [
            "env",
            "no_proxy=127.0.0.1",
            "xvfb-run",
            "--auto-servernum",
            "--server-args=-screen 0 1280x900x24",
            "WebKitWebDriver",
        ];
        let browser = Self::start(false, &driver, json!({})).await;
        browser.call("window/rect", json!({"width": 1200, "height": 800})).await;
        browser
    }

    /// The path that a module of `scripts/kit` prints, once it has installed what is there.
    pub fn tool(module: &[&str]) -> String {
        let mut python = Command::new("python3");
        python.arg("-m").args(module).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts"));
        let output = python.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// A shell that runs a program, and ends it with all its children when its own input closes.
    pub fn leashed(program: &[&str], folder: &TempDir) -> Child {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", r#""$@" & read -r _; kill -KILL 0"#, "sh"]).args(program);
        shell.process_group(0).env("TMPDIR", folder.path()).env("HOME", folder.path());
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    async fn start(is_firefox: bool, driver: &[&str], mut wishes: Value) -> Self {
        let (port, profile) = (free_port(), TempDir::with_prefix("bastide-browser-").unwrap());
        let shell = Self::leashed(&[driver, &[&format!("--port={port}")]].concat(), &profile);
        let url = format!("http://127.0.0.1:{port}");
        let mut browser = Self { is_firefox, url, http: http(), shell, _profile: profile };
        let status = format!("{}/status", browser.url);
        eventually("the driver", async || browser.http.get(&status).send().await.is_ok()).await;
        // With no limit at all, Firefox gives null for every script.
        wishes["timeouts"] = json!({"script": 86_400_000});
        // The reverse proxy of one test makes its own certificate.
        wishes["acceptInsecureCerts"] = json!(true);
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
        self.find("#tabs button").await;
    }

    /// A screen of this size, with a dark or a light scheme.
    pub async fn emulate(&self, width: u32, height: u32, scheme: &str) {
        if self.is_firefox {
            self.as_firefox(&format!(
                "const it = gBrowser.selectedBrowser;
                 it.style.minWidth = it.style.maxWidth = '{width}px';
                 it.style.minHeight = it.style.maxHeight = '{height}px';
                 it.browsingContext.prefersColorSchemeOverride = '{scheme}';"
            ))
            .await;
        } else {
            let size =
                json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
            let media = json!({"features": [
                {"name": "prefers-color-scheme", "value": scheme},
                {"name": "prefers-reduced-motion", "value": "reduce"},
            ]});
            self.devtools("Emulation.setDeviceMetricsOverride", size).await;
            self.devtools("Emulation.setEmulatedMedia", media).await;
        }
        let has_scheme = format!("matchMedia('(prefers-color-scheme: {scheme})').matches");
        self.until(&format!("innerWidth === {width} && {has_scheme}")).await;
        self.frame().await;
    }

    /// A phone's screen, whose pointer is a finger.
    pub async fn emulate_phone(&self) {
        if self.is_firefox {
            self.as_firefox("Services.prefs.setIntPref('ui.primaryPointerCapabilities', 1)").await;
        } else {
            self.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
        }
        self.emulate(360, 640, "light").await;
    }

    pub async fn frame(&self) {
        self.value("new Promise(done => requestAnimationFrame(() => setTimeout(done)))").await;
    }

    async fn devtools(&self, command: &str, params: Value) {
        self.call("goog/cdp/execute", json!({"cmd": command, "params": params})).await;
    }

    /// Runs a script in Firefox's own window.
    async fn as_firefox(&self, script: &str) -> Value {
        self.call("moz/context", json!({"context": "chrome"})).await;
        let value = self.run(script).await;
        self.call("moz/context", json!({"context": "content"})).await;
        value
    }

    pub async fn run(&self, script: &str) -> Value {
        self.call("execute/sync", json!({"script": script, "args": []})).await
    }

    /// Does something while another tab hides the page.
    pub async fn while_hidden(&self, work: impl Future<Output = ()>) {
        let page = self.get("window").await;
        let other = self.call("window/new", json!({"type": "tab"})).await;
        self.call("window", json!({"handle": other["handle"]})).await;
        work.await;
        self.call("window", json!({"handle": page})).await;
    }

    /// The value of a JavaScript expression, in which `$` and `$$` select.
    pub async fn value(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = it => document.querySelector(it), $$ = it => [...document.querySelectorAll(it)];
             return {expression};"
        );
        patiently(expression, self.run(&script)).await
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

    pub async fn press(&self, keys: &str) {
        let press = |key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let actions: Vec<Value> = keys.chars().flat_map(press).collect();
        self.perform(json!([{"type": "key", "id": "keyboard", "actions": actions}])).await;
    }

    /// WebDriver's actions, by input source.
    pub async fn perform(&self, sources: Value) {
        self.call("actions", json!({"actions": sources})).await;
    }

    /// What the console has shown since the last call: errors, failed loads and broken policies.
    pub async fn complaints(&self) -> Vec<String> {
        if self.is_firefox {
            let errors = "const all = Services.console.getMessageArray(); Services.console.reset();
                return all.filter(it => it instanceof Ci.nsIScriptError && !(it.flags & 9))
                    .filter(it => /^http/.test(it.sourceName)).map(it => it.message)";
            return serde_json::from_value(self.as_firefox(errors).await).unwrap();
        }
        let log = self.call("se/log", json!({"type": "browser"})).await;
        log.as_array().unwrap().iter().map(|entry| entry["message"].to_string()).collect()
    }

    /// `BASTIDE_PICTURES` may name a folder to keep the screen in, to look at.
    pub async fn keep_picture(&self, name: &str) {
        let Some(folder) = std::env::var_os("BASTIDE_PICTURES") else { return };
        self.frame().await;
        let png: matrix_sdk::ruma::serde::Base64 =
            serde_json::from_value(self.get("screenshot").await).unwrap();
        let path = std::path::Path::new(&folder).join(format!("page-{name}.png"));
        std::fs::write(path, png.as_bytes()).unwrap();
    }

    pub async fn call(&self, path: &str, body: Value) -> Value {
        let request = self.http.post(format!("{}/{path}", self.url));
        answer(path, request.header("content-type", "application/json").body(body.to_string()))
            .await
    }

    pub async fn get(&self, path: &str) -> Value {
        answer(path, self.http.get(format!("{}/{path}", self.url))).await
    }
}

async fn answer(path: &str, request: reqwest::RequestBuilder) -> Value {
    let response = request.send().await.unwrap();
    let succeeded = response.status().is_success();
    let mut answer: Value = serde_json::from_slice(&response.bytes().await.unwrap()).unwrap();
    assert!(succeeded, "{path}: {}", answer["value"]["message"]);
    answer["value"].take()
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.shell.wait();
    }
}
