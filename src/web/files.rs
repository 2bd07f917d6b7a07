//! The pages and their scripts, embedded as they are written.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{HeaderName, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, File, include_dir};

use super::art;
use crate::words::Line;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");

pub fn all() -> impl Iterator<Item = &'static File<'static>> {
    FILES.files().chain(FILES.dirs().flat_map(Dir::files))
}

/// The page whose files are in this folder. Its addresses are relative, since a proxy may serve the
/// site under any path: `root` leads from the page to the top.
pub fn page(folder: &str, root: &str, title: &str) -> Html<String> {
    let text = FILES.get_file(format!("{folder}/index.html")).and_then(File::contents_utf8);
    let text = text.unwrap_or_default().replace("{files}", &format!("{root}/files/{}", version()));
    Html(text.replace("{title}", &Line::text(title).html().replace('"', "&quot;")))
}

pub async fn asset(Path((version, name)): Path<(String, String)>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("css") => Some("text/css; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        _ => None,
    };
    match kind.zip(FILES.get_file(&name)) {
        Some((kind, file)) => (headers(kind, &version), file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// A file's address has the version in it, so a browser need never ask for it again.
pub fn headers(kind: &'static str, asked_version: &str) -> [(HeaderName, &'static str); 2] {
    let life = if asked_version == version() { "max-age=31536000, immutable" } else { "no-store" };
    [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, life)]
}

/// A page that sees this change has outlived an upgrade, and reloads.
pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        all().for_each(|file| file.contents().hash(&mut hasher));
        (env!("CARGO_PKG_VERSION"), art::sample()).hash(&mut hasher);
        format!("{:x}", hasher.finish())
    });
    &VERSION
}
