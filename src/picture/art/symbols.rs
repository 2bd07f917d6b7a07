//! The drawings that tiles and pieces share, by their ids in the SVG sources.

use std::collections::HashMap;
use std::sync::LazyLock;

pub const SOURCES: [&str; 6] = [
    include_str!("../../../assets/art/town.svg"),
    include_str!("../../../assets/art/country.svg"),
    include_str!("../../../assets/art/pieces.svg"),
    include_str!("../../../assets/art/abbot.svg"),
    include_str!("../../../assets/art/dragon.svg"),
    include_str!("../../../assets/art/king.svg"),
];

/// The markup of a symbol. It has no id, so a page may hold it any number of times.
pub fn symbol(id: &str) -> &'static str {
    static SYMBOLS: LazyLock<HashMap<String, String>> =
        LazyLock::new(|| SOURCES.into_iter().flat_map(read).collect());
    &SYMBOLS[id]
}

fn read(source: &str) -> Vec<(String, String)> {
    let document = roxmltree::Document::parse(source).expect("the embedded art is XML");
    let symbols = document.root_element().children().filter_map(|node| {
        let id = node.attribute("id")?;
        let markup: String = source[node.range()].lines().map(str::trim).collect();
        Some((id.to_owned(), markup.replacen(&format!(" id=\"{id}\""), "", 1)))
    });
    symbols.collect()
}
