//! The drawings that tiles and pieces share, by their ids in the SVG sources.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

pub fn sources() -> impl Iterator<Item = &'static str> {
    let drawings =
        FILES.files().filter(|file| file.path().extension().is_some_and(|it| it == "svg"));
    drawings.filter_map(File::contents_utf8)
}

/// The markup of a symbol. It has no id, so a page may hold it any number of times.
pub fn symbol(id: &str) -> &'static str {
    static SYMBOLS: LazyLock<HashMap<String, String>> =
        LazyLock::new(|| sources().flat_map(read).collect());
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
