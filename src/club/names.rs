//! Whom a typed name means.

use super::{Career, Refusal};
use crate::table::{Name, Person, Who};
use crate::words::{fold, means};

/// More than a table has seats, since some may come to watch.
pub const MOST_NAMES: usize = 12;
const MOST_WORDS_A_NAME: usize = 8;
const MOST_NAMESAKES: usize = 5;

/// The indexes of the careers that a name fits.
pub fn called(careers: &[Career], name: &Name) -> Result<Vec<usize>, Refusal> {
    let fitting = careers.iter().enumerate().filter(|(_, career)| career.who.is_called(name));
    let found: Vec<usize> = fitting.map(|(index, _)| index).take(MOST_NAMESAKES).collect();
    if found.is_empty() { Err(Refusal::NoCareer(Some(name.text.clone()))) } else { Ok(found) }
}

/// The members that a run of names means. A name may have spaces, so the longest that fits is taken.
pub fn members_named(text: &str, members: &[Person]) -> Result<Vec<Person>, Refusal> {
    members_among(text, members, MOST_NAMES)
}

/// The same, with another limit.
pub fn members_among(text: &str, members: &[Person], most: usize) -> Result<Vec<Person>, Refusal> {
    let everyone: Vec<Who> = members.iter().map(Who::from).collect();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut rest, mut named) = (words.as_slice(), Vec::<Person>::new());
    for _ in 0..3 * most {
        rest = &rest[rest.iter().take_while(|word| bare(word).is_empty()).count()..];
        let Some(first) = rest.first() else { return Ok(named) };
        let fitting = |length: usize| {
            let name = Name { text: bare(&rest[..length].join(" ")).to_owned(), ..Name::default() };
            let found = members.iter().zip(&everyone).filter(|(_, who)| who.is_called(&name));
            let found: Vec<&Person> =
                found.map(|(member, _)| member).take(MOST_NAMESAKES).collect();
            (!found.is_empty()).then_some((length, name.text, found))
        };
        let longest = (1..=rest.len().min(MOST_WORDS_A_NAME)).rev().find_map(fitting);
        // As in "1. Ada 2. Bo and Cy".
        let is_numeral = first.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
        if longest.is_none() && rest.len() > 1 && (is_numeral || means(&fold(first), "and")) {
            rest = &rest[1..];
            continue;
        }
        let (length, name, found) =
            longest.ok_or_else(|| Refusal::NoSuchMember(bare(first).into()))?;
        let [member] = found[..] else {
            return Err(Refusal::AmbiguousName(
                name,
                found.iter().map(|it| it.id.clone()).collect(),
            ));
        };
        named.extend((!named.contains(member)).then(|| member.clone()));
        rest = &rest[length..];
        if named.len() > most {
            break;
        }
    }
    Err(Refusal::TooManyNames(most))
}

/// A client ends a completed name with a colon, and people put commas between names.
fn bare(name: &str) -> &str {
    name.trim_matches([':', ',', '&', ' '])
}
