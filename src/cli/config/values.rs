//! The config's keys and values, from the file and the environment, before they are judged.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use config::{Config, Environment, File, FileFormat, Map, Value, ValueKind};
use toml::Table;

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

/// What the `config` crate gives as the origin of a variable's value.
const ENVIRONMENT: &str = "the environment";

pub struct Values {
    layers: Config,
    /// That of the file, from which its relative paths start.
    folder: PathBuf,
}

pub fn variable(key: &str) -> String {
    format!("BASTIDE_{}", key.to_uppercase().replace('.', "__"))
}

/// The keys of a config file, if all are known.
pub fn parse_file(text: &str) -> Result<Table> {
    let file: Table = text.parse().map_err(|error| syntax(text, &error))?;
    for (name, value) in &file {
        match value.as_table() {
            Some(section) if name == "matrix" || name == "web" => {
                section.keys().try_for_each(|key| check_key(&format!("{name}.{key}")))?;
            }
            Some(_) => bail!("unknown section [{name}]: the sections are [matrix] and [web]"),
            None => check_key(name)?,
        }
    }
    Ok(file)
}

fn check_key(name: &str) -> Result<()> {
    let last_word = |key: &str| key.rsplit('.').next().unwrap_or(key).to_lowercase();
    let distance = |key: &&str| strsim::damerau_levenshtein(&last_word(key), &last_word(name));
    let nearest = KEYS.into_iter().min_by_key(distance).filter(|key| distance(key) <= 2);
    match nearest.map(|key| key.split_once('.').ok_or(key)) {
        _ if KEYS.contains(&name) => Ok(()),
        Some(Ok((section, key))) => {
            bail!("unknown key {name}: did you mean {key}, under [{section}]?")
        }
        Some(Err(key)) => bail!("unknown key {name}: did you mean {key}, above any section?"),
        None => bail!("unknown key {name}: the keys are {}", KEYS.join(", ")),
    }
}

/// Whether a variable with the prefix is ours. Kubernetes sets `BASTIDE_PORT` for a service so named.
fn is_ours(name: &str) -> Result<bool> {
    let distance = |known: &String| strsim::damerau_levenshtein(known, name);
    let nearest = KEYS.map(variable).into_iter().min_by_key(distance).unwrap_or_default();
    match distance(&nearest) {
        0 => Ok(true),
        1..=2 => bail!("unknown variable {name}: did you mean {nearest}?"),
        _ if name.contains("__") => {
            bail!("unknown variable {name}: they are {}", KEYS.map(variable).join(", "))
        }
        _ => Ok(false),
    }
}

impl Values {
    /// A secret from the environment takes the place of the file's, whichever form each has.
    pub fn new(mut file: Table, folder: &Path, variables: &[(String, String)]) -> Result<Self> {
        let mut ours = Map::new();
        for (name, value) in variables {
            if name.starts_with("BASTIDE_") && !value.is_empty() && is_ours(name)? {
                ours.insert(name.clone(), value.clone());
            }
        }
        for forms in [&SECRETS[..], &RECOVERY_KEYS] {
            if let Some(toml::Value::Table(matrix)) = file.get_mut("matrix")
                && forms.iter().any(|key| ours.contains_key(&variable(key)))
            {
                matrix.retain(|key, _| !forms.contains(&&*format!("matrix.{key}")));
            }
        }
        let environment = Environment::with_prefix("BASTIDE").prefix_separator("_").separator("__");
        let layers = Config::builder()
            .add_source(File::from_str(&file.to_string(), FileFormat::Toml))
            .add_source(environment.source(Some(ours)));
        Ok(Self { layers: layers.build()?, folder: folder.to_owned() })
    }

    /// Empty text counts as no value.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let value = key.split('.').try_fold(&self.layers.cache, |value, name| match &value.kind {
            ValueKind::Table(table) => table.get(name),
            _ => None,
        });
        value.filter(|value| as_text(value) != Some(""))
    }

    /// As it is written, spaces and all.
    pub fn exact(&self, key: &str) -> Result<Option<&str>> {
        let not_text = || anyhow!("{key} must be text: put its value in double quotes");
        self.get(key).map(|value| as_text(value).ok_or_else(not_text)).transpose()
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
        let is_variable = self.get(key).and_then(Value::origin) == Some(ENVIRONMENT);
        let folder = if is_variable { Path::new("") } else { &self.folder };
        Ok(Some(home.map_or_else(|| folder.join(path), |(rest, home)| home.join(rest))))
    }

    /// A list, or text with commas between its items.
    pub fn list(&self, key: &str) -> Result<Option<Vec<String>>> {
        let tidy = |item: &str| item.trim_matches([' ', '"', '\'', '[', ']']).to_owned();
        let items = match self.get(key).map(|value| &value.kind) {
            None => return Ok(None),
            Some(ValueKind::String(text)) => Some(text.split(',').map(tidy).collect()),
            Some(ValueKind::Array(items)) => {
                items.iter().map(|item| Some(as_text(item)?.trim().to_owned())).collect()
            }
            Some(_) => None,
        };
        items
            .map(Some)
            .ok_or_else(|| anyhow!("{key} must be a list of texts, as in [\"a\", \"b\"]"))
    }
}

fn as_text(value: &Value) -> Option<&str> {
    if let ValueKind::String(text) = &value.kind { Some(text) } else { None }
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
