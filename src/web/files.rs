//! The pages and their scripts, embedded as they are written.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, File, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");

pub fn all() -> impl Iterator<Item = &'static File<'static>> {
    FILES.files().chain(FILES.dirs().flat_map(Dir::files))
}

/// The page whose files are in this folder.
pub fn page(folder: &str) -> Html<&'static [u8]> {
    Html(FILES.get_file(format!("{folder}/index.html")).map_or(&[], File::contents))
}

pub async fn asset(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("css") => Some("text/css; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        _ => None,
    };
    match kind.zip(FILES.get_file(&name)) {
        Some((kind, file)) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// A page that sees this change has outlived an upgrade, and reloads.
pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        all().for_each(|file| file.contents().hash(&mut hasher));
        format!("{:x}", hasher.finish())
    });
    &VERSION
}
