//! The one Synapse that most tests share, and the script that runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize, PartialEq)]
pub struct Synapse {
    /// What follows the colon in its users' ids.
    pub name: String,
    pub url: String,
    pub(super) admin_token: String,
}

impl Synapse {
    /// It federates with nobody.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<(Synapse, Script)> = LazyLock::new(|| {
            let mut script = Script::start(&[]);
            (script.next_server(), script)
        });
        &SHARED.0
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

    pub fn next_server(&mut self) -> Synapse {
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
