//! The one Synapse that all tests share.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub struct Synapse {
    pub url: String,
    pub admin_token: String,
    /// Holds the script's standard input. However the tests end, that closes and Synapse stops.
    _script: Child,
}

pub static SYNAPSE: LazyLock<Synapse> = LazyLock::new(|| {
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/synapse"))
        .args(["--no-thumbnails", "--until-eof"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(script.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let ready: Value = line.parse().expect("scripts/synapse should start");
    let text = |key: &str| ready[key].as_str().unwrap().to_owned();
    Synapse { url: text("url"), admin_token: text("admin_token"), _script: script }
});
