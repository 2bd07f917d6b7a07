use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Each message's id, with the names of its arguments.
fn signatures(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    for source in language.sources() {
        if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
            panic!("{language:?}: {errors:?}");
        }
        let mut id = String::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap().to_owned();
                assert!(messages.insert(id.clone(), BTreeSet::new()).is_none(), "{id} twice");
            }
            for after in line.split('$').skip(1) {
                let name = after.split(|c: char| !c.is_ascii_alphabetic() && c != '_').next();
                messages.get_mut(&id).unwrap().insert(name.unwrap().to_owned());
            }
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = signatures(Language::En);
    assert_eq!(english["tiles-left"], BTreeSet::from(["count".to_owned()]));
    for language in Language::ALL {
        let translated = signatures(language);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_message_formats_with_its_marks_closed() {
    for language in Language::ALL {
        for (id, names) in signatures(language) {
            let arguments: Vec<_> = names.iter().map(|name| (name.as_str(), 2u8.into())).collect();
            let html = language.say(&id, &arguments).html();
            for tag in ["b>", "code>"] {
                let count = |start: &str| html.matches(&format!("{start}{tag}")).count();
                assert_eq!(count("<"), count("</"), "{id} in {language:?}");
            }
        }
    }
}

#[test]
fn plurals_follow_the_language() {
    let left = |language: Language, count: u8| say!(language, "tiles-left", count = count).plain();
    assert_eq!(left(Language::En, 0), "0 tiles left");
    assert_eq!(left(Language::En, 1), "1 tile left");
    assert_eq!(left(Language::Fr, 0), "0 tuile restante");
    assert_eq!(left(Language::Fr, 2), "2 tuiles restantes");
}

#[test]
fn what_users_write_stays_text() {
    let line = say!(Language::En, "list-or", first = r"<b>*x*</b> `y` \", last = Line::code("a&b"));
    assert_eq!(line.plain(), r"<b>*x*</b> `y` \ or `a&b`");
    assert_eq!(line.html(), r"&lt;b&gt;*x*&lt;/b&gt; `y` \ or <code>a&amp;b</code>");
    assert!(!Line::text("@room").plain().contains("@room"));
}

#[test]
fn no_language_is_left_in_english() {
    for language in Language::ALL.into_iter().skip(1) {
        for (id, names) in signatures(language) {
            let arguments: Vec<_> = names.iter().map(|name| (name.as_str(), 2u8.into())).collect();
            let text = language.say(&id, &arguments).plain();
            let words = text.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
            let copied = text == Language::En.say(&id, &arguments).plain();
            assert!(!copied || words.count() < 3, "{id} in {language:?}");
        }
    }
}

#[test]
fn french_elides_before_a_vowel() {
    let of = |name: &str| say!(Language::Fr, "by-stand-in", name = name).plain();
    assert_eq!(
        ["Ada", "Émile", "Bo"].map(of),
        ["d'Ada", "d'Émile", "de Bo"].map(|it| format!("Le remplaçant {it}"))
    );
}
