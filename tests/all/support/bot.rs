//! The real binary, with an account and a folder of its own.

use std::io::{BufRead, BufReader, PipeReader};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{ExitStatus, Output, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Account, Homeserver, Proxy, eventually, free_port, http, patiently};

pub struct Bot {
    pub account: Account,
    /// Written to `config.toml` before each command.
    pub config: toml::Table,
    pub env: Vec<(&'static str, String)>,
    /// A program and its arguments, which run the binary with less than the test's own rights.
    pub launcher: Vec<&'static str>,
    child: Option<Child>,
    log: Arc<Mutex<String>>,
    folder: TempDir,
}

impl Bot {
    pub const DATABASE: &str = "data/games.sqlite3";

    /// A bot on the shared Synapse that is set up, but not started.
    pub async fn new() -> Self {
        Self::on(Homeserver::shared()).await
    }

    pub async fn on(server: &'static Homeserver) -> Self {
        Self::of(Account::on(server, "bastide").await)
    }

    pub fn of(account: Account) -> Self {
        let (url, user, password) = (&*account.server.url, &*account.id, &*account.password);
        let config = toml::toml! {
            data_dir = "data"
            [matrix]
            homeserver = url
            user = user
            password = password
        };
        let folder = TempDir::with_prefix("bastide-bot-").unwrap();
        Self {
            account,
            config,
            env: Vec::new(),
            launcher: Vec::new(),
            child: None,
            log: Arc::default(),
            folder,
        }
    }

    pub async fn running() -> Self {
        let mut bot = Self::new().await;
        bot.start();
        bot
    }

    /// A running bot whose every request goes through the proxy.
    pub async fn behind_proxy() -> (Self, Proxy) {
        let mut bot = Self::new().await;
        let proxy = bot.put_behind_proxy().await;
        bot.start();
        (bot, proxy)
    }

    pub async fn put_behind_proxy(&mut self) -> Proxy {
        let proxy = Proxy::before(self.account.server).await;
        self.matrix().insert("homeserver".into(), proxy.url.clone().into());
        proxy
    }

    /// The address of the shared Synapse.
    pub fn homeserver() -> &'static str {
        &Homeserver::shared().url
    }

    /// The config's `[matrix]` table.
    pub fn matrix(&mut self) -> &mut toml::Table {
        self.config["matrix"].as_table_mut().unwrap()
    }

    /// Turns `[web]` on, and gives its address.
    fn web(&mut self) -> String {
        let listen = format!("127.0.0.1:{}", free_port());
        let url = format!("http://{listen}");
        let public_url = url.as_str();
        self.config.extend(toml::toml! { [web] listen = listen public_url = public_url });
        url
    }

    /// Turns `[web]` on with `monitor`, whose address it gives.
    pub fn monitor(&mut self) -> String {
        self.web();
        let monitor = format!("127.0.0.1:{}", free_port());
        self.config["web"].as_table_mut().unwrap().insert("monitor".into(), monitor.clone().into());
        format!("http://{monitor}")
    }

    /// Starts the bot with `[web]`, and gives its address once it is healthy.
    pub async fn start_with_web(&mut self) -> String {
        let url = self.web();
        self.start_until_healthy(url).await
    }

    /// The same, with the address of `web.monitor`.
    pub async fn start_monitored(&mut self) -> String {
        let url = self.monitor();
        self.start_until_healthy(url).await
    }

    async fn start_until_healthy(&mut self, url: String) -> String {
        self.start();
        eventually("/healthz", async || {
            let answer = http().get(format!("{url}/healthz")).send().await;
            answer.is_ok_and(|answer| answer.status().is_success())
        })
        .await;
        url
    }

    /// A path in the folder where the bot runs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The games' database. Write to it only while the bot is stopped.
    pub fn database(&self) -> rusqlite::Connection {
        let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE;
        rusqlite::Connection::open_with_flags(self.path(Self::DATABASE), flags).unwrap()
    }

    /// Makes a stopped bot believe that it has run for so much longer.
    pub fn advance_clock(&self, time: Duration) {
        let millis = i64::try_from(time.as_millis()).unwrap();
        assert_eq!(
            self.database().execute("UPDATE progress SET clock = clock + ?1", [millis]),
            Ok(1)
        );
    }

    /// Makes the modes of files bind the bot, even if the tests run as root.
    pub fn obey_permissions(&mut self) {
        if self.folder.path().metadata().unwrap().uid() == 0 {
            self.launcher = vec!["/usr/bin/setpriv", "--bounding-set=-all", "--inh-caps=-all"];
        }
    }

    /// Runs a subcommand to its end.
    pub async fn command(&self, arguments: &[&str]) -> Output {
        patiently("the command to end", self.prepare(arguments).output()).await.unwrap()
    }

    pub fn start(&mut self) {
        assert!(self.child.is_none(), "the bot is running");
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = self.prepare(&["run"]);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        self.child = Some(command.spawn().unwrap());
        let log = Arc::clone(&self.log);
        std::thread::spawn(move || copy_lines(reader, &log));
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().and_then(Child::id).expect("the bot should be running")
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        let mut child = self.child.take().unwrap();
        assert_eq!(child.try_wait().unwrap(), None, "the bot had stopped by itself");
        child.kill().await.unwrap();
    }

    /// `kill -9`, and a new start.
    pub async fn restart(&mut self) {
        self.kill().await;
        self.start();
    }

    /// A clean restart, in which the bot's own clock jumps by `time`.
    pub async fn restart_after(&mut self, time: Duration) {
        self.stop().await;
        self.advance_clock(time);
        self.start();
    }

    /// SIGTERM, which must end in success.
    pub async fn stop(&mut self) {
        let kill = format!("kill -TERM {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
        assert_eq!(self.exit().await.code(), Some(0));
    }

    pub async fn exit(&mut self) -> ExitStatus {
        patiently("the bot to stop", self.child.take().unwrap().wait()).await.unwrap()
    }

    /// Waits until the bot hears the homeserver, after its `starts`th start.
    pub async fn await_ready(&self, starts: usize) {
        eventually("the bot to be ready", async || self.log().matches(" ready").count() >= starts)
            .await;
    }

    /// All that every `run` has printed.
    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub async fn await_log(&self, text: &str) {
        eventually(&format!("{text:?} in the log"), async || self.log().contains(text)).await;
    }

    fn prepare(&self, arguments: &[&str]) -> Command {
        std::fs::write(self.path("config.toml"), self.config.to_string()).unwrap();
        // With SIGXFSZ ignored, a limit on the size of files acts like a full disk.
        let mut command = Command::new("/bin/sh");
        command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).args(&self.launcher).arg(binary());
        command.args(arguments).current_dir(&self.folder).env_clear().envs(self.env.clone());
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }
}

fn binary() -> String {
    std::env::var("BASTIDE_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_bastide").into())
}

fn copy_lines(output: PipeReader, log: &Mutex<String>) {
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        log.lock().unwrap().extend([&line, "\n"]);
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            let lines: Vec<&str> = log.lines().collect();
            let end = lines[lines.len().saturating_sub(40)..].join("\n");
            eprintln!("The end of the log of {}:\n{end}", self.account.id);
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
