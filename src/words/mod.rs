//! The bot's wording, in Fluent files, and the room's language.

mod line;
#[cfg(test)]
mod tests;
mod typed;

use include_dir::{Dir, File, include_dir};
use std::str::FromStr;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub use line::Line;
use serde::{Deserialize, Serialize};
pub use typed::{fold, means, normalise};

/// A message in a language: `say!(language, "tiles-left", count = 27)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id.as_ref(), &[$((stringify!($name), $crate::words::Argument::from($value))),*])
    };
}
pub(crate) use say;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/words");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Fr,
    De,
}

#[derive(Debug, thiserror::Error)]
#[error("unknown language {0:?}: use en, fr or de")]
pub struct UnknownLanguage(String);

/// A value to put in a message. Text stays text; only a [`Line`] brings markup.
pub enum Argument {
    Number(f64),
    Markup(Line),
}

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(Language::bundle));

impl Language {
    pub const ALL: [Self; 3] = [Self::En, Self::Fr, Self::De];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
            Self::De => "de",
        }
    }

    /// The text of its Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        FILES.get_dir(self.code()).into_iter().flat_map(Dir::files).filter_map(File::contents_utf8)
    }

    pub fn say(self, id: &str, arguments: &[(&str, Argument)]) -> Line {
        let bundle = &BUNDLES[self as usize];
        let values = arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => (*name, FluentValue::from(*number)),
            Argument::Markup(line) => (*name, FluentValue::from(line.markup())),
        });
        let (values, mut errors) = (values.collect::<FluentArgs>(), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {self:?}: {errors:?}");
        Line::from_markup(text.map_or_else(|| id.to_owned(), Into::into))
    }

    /// "a, b and c".
    pub fn all_of(self, items: impl IntoIterator<Item = Line>) -> Line {
        self.list("list-and", items)
    }

    /// "a, b or c".
    pub fn one_of(self, items: impl IntoIterator<Item = Line>) -> Line {
        self.list("list-or", items)
    }

    fn list(self, id: &str, items: impl IntoIterator<Item = Line>) -> Line {
        let mut items: Vec<Line> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, id, first = Line::join(items, ", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let locale: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would be copied along with the commands that messages teach.
        bundle.set_use_isolating(false);
        bundle.add_function("ELIDE", elide).expect("it is the only function");
        for source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

/// `ELIDE("de", $name)` is "de Bo", but "d'Ada".
fn elide<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(word), FluentValue::String(name)]
            if fold(name).starts_with(['a', 'e', 'i', 'o', 'u']) =>
        {
            format!("{}'{name}", word.trim_end_matches('e')).into()
        }
        [FluentValue::String(word), FluentValue::String(name)] => format!("{word} {name}").into(),
        [_, name] => name.clone(),
        _ => FluentValue::Error,
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code.trim()));
        found.ok_or_else(|| UnknownLanguage(code.to_owned()))
    }
}

impl From<Line> for Argument {
    fn from(line: Line) -> Self {
        Self::Markup(line)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Markup(Line::text(text))
    }
}

/// For a selector with the variants `yes` and `no`.
impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        if flag { "yes" } else { "no" }.into()
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i64);
