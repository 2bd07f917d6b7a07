//! Who may invite the bot.

use matrix_sdk::ruma::UserId;
use wildmatch::WildMatch;

/// Patterns of user ids, in which `*` stands for any text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allow(Vec<String>);

impl Allow {
    pub fn server_of(user: &UserId) -> Self {
        Self(vec![format!("*:{}", user.server_name())])
    }

    /// Fails with a pattern that no user could match.
    pub fn new(patterns: Vec<String>) -> Result<Self, String> {
        let is_sound = |pattern: &str| {
            let whole = pattern.contains(':') || pattern.ends_with('*');
            pattern.starts_with(['@', '*']) && whole && !pattern.contains([' ', ','])
        };
        match patterns.iter().find(|pattern| !is_sound(pattern)) {
            Some(pattern) => Err(pattern.clone()),
            None => Ok(Self(patterns)),
        }
    }

    pub fn admits(&self, user: &UserId) -> bool {
        self.0.iter().any(|pattern| WildMatch::new_case_insensitive(pattern).matches(user.as_str()))
    }

    /// The line of the config that would admit `user` too.
    pub fn line_admitting(&self, user: &UserId) -> String {
        let patterns = self.0.iter().map(String::as_str).chain([user.as_str()]);
        format!("allow = {}", toml::Value::from(patterns.collect::<Vec<_>>()))
    }
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::user_id;

    use super::*;

    #[test]
    fn by_default_only_the_bots_own_server_is_admitted() {
        let allow = Allow::server_of(user_id!("@bastide:example.org"));
        assert!(allow.admits(user_id!("@ada:example.org")));
        assert!(!allow.admits(user_id!("@ada:notexample.org")));
        assert!(!allow.admits(user_id!("@ada:example.org.example.net")));
        assert_eq!(
            allow.line_admitting(user_id!("@bo:example.net")),
            r#"allow = ["*:example.org", "@bo:example.net"]"#
        );
    }

    #[test]
    fn a_pattern_that_could_match_nobody_is_refused() {
        for pattern in ["example.org", "@ada", "ada:example.org", "@a:b.org, @c:d.org", ""] {
            assert_eq!(Allow::new(vec!["*".into(), pattern.into()]), Err(pattern.into()));
        }
    }
}
