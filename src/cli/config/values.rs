//! The config's keys and values, from the file and the environment, before they are judged.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use toml::{Table, Value};

pub const SECRETS: [&str; 4] =
    ["matrix.password", "matrix.password_file", "matrix.access_token", "matrix.access_token_file"];
pub const RECOVERY_KEYS: [&str; 2] = ["matrix.recovery_key", "matrix.recovery_key_file"];
pub const KEYS: [&str; 15] = [
    "data_dir",
    "language",
    "log_format",
    "matrix.homeserver",
    "matrix.user",
    SECRETS[0],
    SECRETS[1],
    SECRETS[2],
    SECRETS[3],
    RECOVERY_KEYS[0],
    RECOVERY_KEYS[1],
    "matrix.allow",
    "web.listen",
    "web.public_url",
    "web.monitor",
];

#[derive(Default)]
pub struct Values {
    /// With the folder that a relative path starts from.
    values: BTreeMap<&'static str, (Value, PathBuf)>,
    pub has_web: bool,
}

pub fn variable(key: &str) -> String {
    format!("BASTIDE_{}", key.to_uppercase().replace('.', "__"))
}

impl Values {
    pub fn read_file(&mut self, text: &str, folder: &Path) -> Result<()> {
        for (name, value) in text.parse::<Table>().map_err(|error| syntax(text, &error))? {
            match value {
                Value::Table(section) if name == "matrix" || name == "web" => {
                    self.has_web |= name == "web";
                    for (key, value) in section {
                        self.set(&format!("{name}.{key}"), value, folder)?;
                    }
                }
                Value::Table(_) => {
                    bail!("unknown section [{name}]: the sections are [matrix] and [web]")
                }
                value => self.set(&name, value, folder)?,
            }
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: Value, folder: &Path) -> Result<()> {
        let Some(key) = KEYS.into_iter().find(|key| *key == name) else {
            let last_word = |key: &str| key.rsplit('.').next().unwrap_or(key).to_lowercase();
            let distance =
                |key: &&str| strsim::damerau_levenshtein(&last_word(key), &last_word(name));
            let nearest = KEYS.into_iter().min_by_key(distance).filter(|key| distance(key) <= 2);
            match nearest.map(|key| key.split_once('.').ok_or(key)) {
                Some(Ok((section, key))) => {
                    bail!("unknown key {name}: did you mean {key}, under [{section}]?")
                }
                Some(Err(key)) => {
                    bail!("unknown key {name}: did you mean {key}, above any section?")
                }
                None => bail!("unknown key {name}: the keys are {}", KEYS.join(", ")),
            }
        };
        if value.as_str() != Some("") {
            self.values.insert(key, (value, folder.to_owned()));
        }
        Ok(())
    }

    /// A secret from the environment takes the place of the file's, whichever form each has.
    pub fn read_environment(&mut self, variables: &[(String, String)]) -> Result<()> {
        let set = || variables.iter().filter(|(_, value)| !value.is_empty());
        for forms in [&SECRETS[..], &RECOVERY_KEYS] {
            if set().any(|(name, _)| forms.iter().any(|key| variable(key) == *name)) {
                self.values.retain(|key, _| !forms.contains(key));
            }
        }
        for (name, value) in set().filter(|(name, _)| name.starts_with("BASTIDE_")) {
            let distance = |key: &&str| strsim::damerau_levenshtein(&variable(key), name);
            let key = KEYS.into_iter().min_by_key(distance).unwrap_or_default();
            match distance(&key) {
                0 => self.set(key, Value::String(value.clone()), Path::new(""))?,
                1..=2 => bail!("unknown variable {name}: did you mean {}?", variable(key)),
                _ if name.contains("__") => {
                    bail!("unknown variable {name}: they are {}", KEYS.map(variable).join(", "))
                }
                // Others use the prefix too: Kubernetes sets BASTIDE_PORT for a service so named.
                _ => continue,
            }
            self.has_web |= key.starts_with("web.");
        }
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.values.get(key).map(|(value, _)| value)
    }

    /// As it is written, spaces and all.
    pub fn exact(&self, key: &str) -> Result<Option<&str>> {
        let not_text = || anyhow!("{key} must be text: put its value in double quotes");
        self.get(key).map(|value| value.as_str().ok_or_else(not_text)).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<&str>> {
        Ok(self.exact(key)?.map(str::trim))
    }

    pub fn path(&self, key: &str) -> Result<Option<PathBuf>> {
        let Some(path) = self.text(key)? else { return Ok(None) };
        if path.contains(char::is_control) {
            bail!("{key} holds a backslash escape: write the path in single quotes");
        }
        let home = path.strip_prefix("~/").zip(std::env::home_dir());
        Ok(Some(home.map_or_else(|| self.values[key].1.join(path), |(rest, home)| home.join(rest))))
    }

    /// A list, or text with commas between its items.
    pub fn list(&self, key: &str) -> Result<Option<Vec<String>>> {
        let tidy = |item: &str| item.trim_matches([' ', '"', '\'', '[', ']']).to_owned();
        let items = match self.get(key) {
            None => return Ok(None),
            Some(Value::String(text)) => Some(text.split(',').map(tidy).collect()),
            Some(Value::Array(items)) => {
                items.iter().map(|item| Some(item.as_str()?.trim().to_owned())).collect()
            }
            Some(_) => None,
        };
        items
            .map(Some)
            .ok_or_else(|| anyhow!("{key} must be a list of texts, as in [\"a\", \"b\"]"))
    }
}

/// The parser's own message quotes the line, which may hold the password.
fn syntax(text: &str, error: &toml::de::Error) -> anyhow::Error {
    let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
    let number = before.matches('\n').count();
    let line = text.lines().nth(number).unwrap_or_default();
    let first_word = line.trim_start().split([' ', '=', ':']).next().unwrap_or_default();
    let key = KEYS.into_iter().find(|key| key.rsplit('.').next() == Some(first_word));
    let remedy = if line.contains(['“', '”', '‘', '’', '„', '«']) {
        "use straight quotes, not curly ones"
    } else if line.contains(|char: char| char.is_whitespace() && !char.is_ascii()) {
        "retype the line's spaces, since one is a no-break space"
    } else if error.message().contains("duplicate") {
        "keep only one of them"
    } else if line.contains('\\') {
        "write a value that has backslashes in single quotes"
    } else {
        "write it as key = \"value\""
    };
    let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
    anyhow!("line {}{key}: {}: {remedy}", number + 1, error.message())
}
