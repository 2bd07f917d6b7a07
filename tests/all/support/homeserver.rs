//! The one homeserver that most tests share, and the script that runs Synapse.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;

use matrix_sdk::reqwest::Url;
use serde::Deserialize;

#[derive(Deserialize, PartialEq)]
pub struct Homeserver {
    pub url: String,
    /// Only a Synapse that the tests have started has this, and the name that ends its users' ids.
    pub(super) admin_token: Option<String>,
    #[serde(default)]
    pub name: String,
}

impl Homeserver {
    /// A Synapse that federates with nobody, or the server that `BASTIDE_HOMESERVER` names.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<(Homeserver, Option<Script>)> = LazyLock::new(|| {
            if let Ok(url) = std::env::var("BASTIDE_HOMESERVER") {
                return (Homeserver::running_at(&url), None);
            }
            let mut script = Script::start(&[]);
            (script.next_server(), Some(script))
        });
        &SHARED.0
    }

    /// Another Synapse, which keeps its default limits on rooms, invites and joins.
    pub fn with_default_limits() -> &'static Self {
        static LIMITED: LazyLock<(Homeserver, Script)> = LazyLock::new(|| {
            let mut script = Script::start(&["--default-limits"]);
            (script.next_server(), script)
        });
        &LIMITED.0
    }

    fn running_at(url: &str) -> Self {
        let host = Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned));
        let is_loopback = matches!(host.as_deref(), Some("127.0.0.1" | "localhost" | "[::1]"));
        assert!(is_loopback, "BASTIDE_HOMESERVER must be on loopback, as in http://127.0.0.1:6167");
        Self { url: url.trim_end_matches('/').to_owned(), admin_token: None, name: String::new() }
    }

    pub fn is_own_synapse(&self) -> bool {
        self.admin_token.is_some()
    }
}

pub(super) struct Script {
    /// Holds the script's standard input. However the tests end, that closes and Synapse stops.
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Script {
    pub fn start(arguments: &[&str]) -> Self {
        let mut child = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/synapse"))
            .args(["--no-thumbnails", "--until-eof"])
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn next_server(&mut self) -> Homeserver {
        serde_json::from_str(&self.next_line()).expect("scripts/synapse should start")
    }

    /// Returns once the order is carried out.
    pub fn order(&mut self, word: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{word}").unwrap();
        assert_eq!(self.next_line().trim(), word);
    }

    fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line
    }
}
