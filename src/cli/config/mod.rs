//! The config. Every error names its key and says how to mend it, and none shows a secret.

#[cfg(test)]
mod tests;
mod values;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use url::{Host, Url};
use values::{RECOVERY_KEYS, SECRETS, Values, variable};

use crate::matrix::{Account, Allow, Login, OwnedUserId, Secret};
use crate::text;
use crate::words::Language;

const DEFAULT_FILE: &str = "config.toml";
const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
const LARGEST_FILE: u64 = 1 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The config file [default: config.toml]
    #[arg(long, short, value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(Debug, PartialEq)]
pub struct Config {
    pub data_dir: PathBuf,
    pub language: Language,
    pub json_logs: bool,
    pub account: Account,
    pub web: Option<Web>,
}

#[derive(Debug, PartialEq)]
pub struct Web {
    pub listen: SocketAddr,
    /// Without a closing slash.
    pub public_url: Option<String>,
    /// Where the metrics and the causes of bad health are served, if anywhere.
    pub monitor: Option<SocketAddr>,
}

impl Args {
    pub fn config(&self) -> Result<Config> {
        Config::new(&self.values()?, self.folder())
    }

    /// For a command that needs nothing else, and so no secret.
    pub fn data_dir(&self) -> Result<PathBuf> {
        data_dir(&self.values()?, self.folder())
    }

    fn file(&self) -> &Path {
        self.config.as_deref().unwrap_or(Path::new(DEFAULT_FILE))
    }

    fn folder(&self) -> &Path {
        self.file().parent().filter(|_| self.file() != "-").unwrap_or(Path::new(""))
    }

    fn values(&self) -> Result<Values> {
        let variables: Vec<_> = std::env::vars_os()
            .map(|(name, value)| (name.display().to_string(), value.display().to_string()))
            .collect();
        let file = self.file();
        let is_set = |key| variables.iter().any(|(name, _)| *name == variable(key));
        let keys = match read(file) {
            Ok(text) => {
                values::parse_file(&text).with_context(|| format!("in {}", file.display()))?
            }
            Err(error) if error.kind() == ErrorKind::NotFound && self.config.is_none() => {
                ensure!(
                    is_set("matrix.homeserver") || is_set("data_dir"),
                    "there is no {DEFAULT_FILE} here: copy config.example.toml to it, or name \
                     another file with --config"
                );
                toml::Table::new()
            }
            Err(error) => bail!("cannot read the config {}: {error}", file.display()),
        };
        Values::new(keys, self.folder(), &variables)
    }
}

fn read(file: &Path) -> io::Result<String> {
    let source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    if source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    Ok(text::decode(&bytes).map_err(io::Error::other)?.into_owned())
}

fn data_dir(values: &Values, folder: &Path) -> Result<PathBuf> {
    Ok(values.path("data_dir")?.unwrap_or_else(|| folder.join("data")))
}

impl Config {
    fn new(values: &Values, folder: &Path) -> Result<Self> {
        let language = values.text("language")?.map(str::parse).transpose().context("language")?;
        let json_logs = match values.text("log_format")?.map(str::to_lowercase).as_deref() {
            None | Some("text") => false,
            Some("json") => true,
            Some(other) => bail!("log_format is \"{other}\": write \"text\" or \"json\""),
        };
        let web = || {
            anyhow::Ok(Web {
                listen: address(values, "web.listen")?.unwrap_or(USUAL_ADDRESS),
                public_url: url(values, "web.public_url")?,
                monitor: address(values, "web.monitor")?,
            })
        };
        Ok(Self {
            data_dir: data_dir(values, folder)?,
            language: language.unwrap_or_default(),
            json_logs,
            account: account(values)?,
            web: values.get("web").is_some().then(web).transpose()?,
        })
    }
}

fn account(values: &Values) -> Result<Account> {
    let missing = |key: &str, example: &str| {
        anyhow!("matrix.{key} is missing: under [matrix], add {key} = \"{example}\"")
    };
    let homeserver = url(values, "matrix.homeserver")?
        .ok_or_else(|| missing("homeserver", "https://matrix.example.org"))?;
    let user =
        values.text("matrix.user")?.ok_or_else(|| missing("user", "@bastide:example.org"))?;
    let id = format!("@{}", user.trim_start_matches('@'));
    let id = id.try_into().ok().filter(|_| !user.contains(char::is_whitespace));
    let user: OwnedUserId = id.with_context(|| {
        format!("matrix.user is \"{user}\": write the whole id, as in \"@bastide:example.org\"")
    })?;
    let allow = match values.list("matrix.allow")? {
        None => Allow::server_of(&user),
        Some(patterns) => Allow::new(patterns).map_err(|pattern| {
            anyhow!(
                "matrix.allow has \"{pattern}\": write \"@ada:example.org\" for a user, \
                 \"*:example.org\" for a server, or \"*\" for everyone"
            )
        })?,
    };
    let recovery_key =
        secret(values, &RECOVERY_KEYS)?.map(|(_, key)| Secret::new(key.trim().to_owned()));
    Ok(Account { homeserver, user, login: login(values)?, recovery_key, allow })
}

/// The one of `forms` that is set, and the secret that it gives.
fn secret(values: &Values, forms: &[&'static str]) -> Result<Option<(&'static str, String)>> {
    let given: Vec<_> = forms.iter().copied().filter(|key| values.get(key).is_some()).collect();
    let key = match given[..] {
        [key] => key,
        [] => return Ok(None),
        _ => bail!("{} are set: keep only one", given.join(" and ")),
    };
    let secret = match key.ends_with("_file").then(|| values.path(key)).transpose()?.flatten() {
        Some(file) => {
            let text =
                read(&file).with_context(|| format!("{key}: cannot read {}", file.display()))?;
            text.trim_end_matches(['\r', '\n']).to_owned()
        }
        None => values.exact(key)?.unwrap_or_default().to_owned(),
    };
    ensure!(!secret.is_empty(), "{key} names an empty file: put the secret in it");
    Ok(Some((key, secret)))
}

fn login(values: &Values) -> Result<Login> {
    let Some((key, secret)) = secret(values, &SECRETS)? else {
        bail!("no secret is set: set one of {}", SECRETS.join(", "));
    };
    if key.contains("password") {
        return Ok(Login::Password(Secret::new(secret)));
    }
    let token = secret.trim();
    ensure!(
        token.chars().all(|char| char.is_ascii_graphic()),
        "{key} holds more than a token: give the token alone, on one line"
    );
    Ok(Login::Token(Secret::new(token.to_owned())))
}

/// A bare host name means HTTPS, except on this machine.
fn url(values: &Values, key: &str) -> Result<Option<String>> {
    let Some(text) = values.text(key)? else { return Ok(None) };
    let is_loopback = |url: &Url| match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    let url = if text.contains("://") {
        Url::parse(text)
    } else {
        let plain = Url::parse(&format!("http://{text}")).ok().filter(is_loopback);
        plain.map_or_else(|| Url::parse(&format!("https://{text}")), Ok)
    };
    // The value is not shown, since an address can hold a password.
    let url = url.ok().filter(|url| {
        let is_plain = url.query().or(url.fragment()).is_none() && !text.contains('@');
        matches!(url.scheme(), "http" | "https") && is_plain
    });
    let url = url.with_context(|| {
        format!("{key} is not a plain web address: write it as in \"https://example.org\"")
    })?;
    let base = url.as_str().split("/_matrix").next().unwrap_or_default();
    Ok(Some(base.trim_end_matches('/').to_owned()))
}

/// A port alone means this machine only.
fn address(values: &Values, key: &str) -> Result<Option<SocketAddr>> {
    let text = match values.get(key).map(|value| &value.kind) {
        Some(config::ValueKind::I64(port)) => Some(port.to_string()),
        _ => values.text(key)?.map(str::to_owned),
    };
    let Some(text) = text else { return Ok(None) };
    let port = text.trim_start_matches("localhost:").parse::<u16>();
    let address = port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| text.parse());
    address.map(Some).map_err(|_| {
        anyhow!("{key} is \"{text}\": write an IP address and a port, as in \"127.0.0.1:8080\"")
    })
}
