use matrix_sdk::ruma::user_id;

use super::values::KEYS;
use super::*;

const EXAMPLE: &str = include_str!("../../../config.example.toml");
const MANUAL: &str = include_str!("../../../docs/hosting.md");
const LEAST: &str = r#"
[matrix]
homeserver = "https://matrix.example.org"
user = "@bastide:example.org"
password = "hunter2"
"#;

fn config_with(text: &str, variables: &[(&str, &str)]) -> Result<Config> {
    let folder = Path::new("etc");
    let variables: Vec<_> =
        variables.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let values = Values::new(values::parse_file(text)?, folder, &variables)?;
    Config::new(&values, folder)
}

fn config(text: &str) -> Config {
    config_with(text, &[]).unwrap()
}

#[test]
fn the_homeserver_the_user_and_one_secret_are_enough() {
    let user = user_id!("@bastide:example.org");
    let account = Account {
        homeserver: "https://matrix.example.org".into(),
        user: user.to_owned(),
        login: Login::Password(Secret::new("hunter2".into())),
        recovery_key: None,
        allow: Allow::server_of(user),
    };
    let (data_dir, language) = ("etc/data".into(), Language::default());
    assert_eq!(config(LEAST), Config { data_dir, language, json_logs: false, account, web: None });
}

#[test]
fn the_example_shows_the_defaults_and_needs_only_a_secret() {
    let example = config_with(EXAMPLE, &[("BASTIDE_MATRIX__PASSWORD", "hunter2")]);
    assert_eq!(example.unwrap(), config(LEAST));
}

#[test]
fn the_example_has_every_key_and_no_other() {
    let (mut section, mut keys) = (String::new(), Vec::new());
    for line in EXAMPLE.lines().map(|line| line.trim_start_matches("# ")) {
        if let Some(name) = line.strip_prefix('[') {
            section = name.replace(']', ".");
        } else if let Some((key, _)) = line.split_once(" = ") {
            keys.push(format!("{section}{key}"));
        }
    }
    assert_eq!(keys, KEYS);
}

#[test]
fn the_manual_has_every_key_and_no_other() {
    let section = MANUAL.split("\n## ").find(|section| section.starts_with("Config")).unwrap();
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(rows.collect::<Vec<_>>(), KEYS);
}

fn with_password_file(bytes: &[u8]) -> Result<Login> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let variable = ("BASTIDE_MATRIX__PASSWORD_FILE", file.path().to_str().unwrap());
    Ok(config_with(LEAST, &[variable])?.account.login)
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    assert_eq!(config(&LEAST.replace('\n', "\r\n")), config(LEAST));
    let windows = "\u{feff}café\r\n";
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["café".as_bytes(), "café\n".as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(with_password_file(bytes).unwrap(), Login::Password(Secret::new("café".into())));
    }
}

#[test]
fn a_file_that_is_not_text_or_is_too_large_is_refused() {
    let large = vec![b'a'; (1 << 20) + 1];
    for (bytes, cause) in [(&b"caf\xe9"[..], "line 1 is not UTF-8"), (&large, "larger than 1 MiB")]
    {
        let error = format!("{:#}", with_password_file(bytes).unwrap_err());
        assert!(error.contains("matrix.password_file") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_homeserver_may_be_written_as_people_type_it() {
    for (typed, meant) in [
        ("matrix.example.org", "https://matrix.example.org"),
        (" HTTPS://Matrix.Example.org/ ", "https://matrix.example.org"),
        ("example.org:8448", "https://example.org:8448"),
        ("https://example.org/chat/_matrix/client/", "https://example.org/chat"),
        ("localhost:8008", "http://localhost:8008"),
        ("[::1]:8008", "http://[::1]:8008"),
    ] {
        let config = config_with(LEAST, &[("BASTIDE_MATRIX__HOMESERVER", typed)]).unwrap();
        assert_eq!(config.account.homeserver, meant);
    }
}

#[test]
fn the_web_board_listens_on_loopback_unless_told_otherwise() {
    for (section, address) in [
        ("[web]", "127.0.0.1:8080"),
        ("[web]\nlisten = 9000", "127.0.0.1:9000"),
        ("[web]\nlisten = \"localhost:9000\"", "127.0.0.1:9000"),
        ("[web]\nlisten = \"0.0.0.0:80\"", "0.0.0.0:80"),
    ] {
        assert_eq!(config(&format!("{LEAST}{section}")).web.unwrap().listen.to_string(), address);
    }
}

#[test]
fn a_secret_in_the_environment_replaces_that_of_the_file() {
    let variables = [("BASTIDE_MATRIX__ACCESS_TOKEN", "syt_a"), ("BASTIDE_PORT", "tcp://other")];
    let login = config_with(LEAST, &variables).unwrap().account.login;
    assert_eq!(login, Login::Token(Secret::new("syt_a".into())));
}

#[test]
fn a_mistake_is_named_with_its_remedy_and_without_the_secret() {
    let changed = |from, to| LEAST.replace(from, to);
    for (text, expected) in [
        (changed("password", "pasword"), "unknown key matrix.pasword: did you mean password"),
        (format!("{LEAST}language = \"fr\""), "did you mean language, above any section?"),
        (changed("[matrix]", "[matrx]"), "unknown section [matrx]"),
        (changed("\"hunter2\"", "hunter2"), "line 5 (matrix.password)"),
        (changed("\"hunter2\"", "“hunter2”"), "use straight quotes"),
        (changed("\"hunter2\"", "2"), "matrix.password must be text"),
        (changed("\"hunter2\"", "\"\""), "no secret is set"),
        (format!("{LEAST}access_token = \"hunter2\""), "keep only one"),
        (changed("password", "password_file").replace("hunter2", "no"), "password_file: cannot"),
        (changed("https://", "https://bot:hunter2@"), "matrix.homeserver is not a plain web"),
        (changed(":example.org", ""), "matrix.user is \"@bastide\": write the whole id"),
        (format!("{LEAST}allow = [\"example.org\"]"), "matrix.allow has \"example.org\""),
        (format!("{LEAST}[web]\nlisten = \"everywhere\""), "web.listen is \"everywhere\""),
        (format!("data_dir = \"C:\\new\"{LEAST}"), "write the path in single quotes"),
        (format!("log_format = \"xml\"{LEAST}"), "write \"text\" or \"json\""),
        (format!("language = \"tlh\"{LEAST}"), "language: "),
        (String::new(), "matrix.homeserver is missing"),
    ] {
        let error = format!("{:#}", config_with(&text, &[]).unwrap_err());
        assert!(error.contains(expected) && !error.contains("hunter2"), "{error}");
    }
}

#[test]
fn a_misspelt_variable_is_named() {
    let error = config_with(LEAST, &[("BASTIDE_MATRIX_PASSWORD", "hunter2")]).unwrap_err();
    let expected =
        "unknown variable BASTIDE_MATRIX_PASSWORD: did you mean BASTIDE_MATRIX__PASSWORD?";
    assert_eq!(error.to_string(), expected);
}
