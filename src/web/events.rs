//! Server-sent events, whose large parts are serialised and compressed once for all who get them.
//!
//! A compressor for each open page would cost a third of a megabyte, and its work again for each
//! watcher. Flushed blocks of deflate can follow each other in any order, so none is needed.

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;
use zlib_rs::{Deflate, DeflateFlush};

/// An event after so long lets a page tell a quiet club from a dead connection.
pub const PULSE: Duration = Duration::from_secs(15);
/// RFC 1952, with no name and no date.
const GZIP_HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
const LEVEL: i32 = 4;
/// Anything shorter is sent as it is.
const WORTH_COMPRESSING: usize = 200;

/// A piece of an event's text.
pub struct Part {
    text: String,
    blocks: OnceLock<Vec<u8>>,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.text == other.text
    }
}

impl Part {
    pub fn of(value: &impl Serialize) -> Arc<Self> {
        Self::plain(serde_json::to_string(value).expect("a view's maps have text for keys"))
    }

    fn plain(text: String) -> Arc<Self> {
        Arc::new(Self { text, blocks: OnceLock::new() })
    }

    fn blocks(&self) -> &[u8] {
        self.blocks.get_or_init(|| {
            let text = self.text.as_bytes();
            if text.len() < WORTH_COMPRESSING {
                let length = text.len() as u16;
                return [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), text].concat();
            }
            let (mut deflate, mut blocks) =
                (Deflate::new(LEVEL, false, 15), vec![0; 2 * text.len()]);
            deflate
                .compress(text, &mut blocks, DeflateFlush::SyncFlush)
                .expect("the stream is new, and has room");
            blocks[..deflate.total_out() as usize].to_vec()
        })
    }
}

pub struct Event(Vec<Arc<Part>>);

impl Event {
    pub fn new(name: &str, data: Arc<Part>) -> Self {
        Self(vec![Part::plain(format!("event: {name}\ndata: ")), data, Part::plain("\n\n".into())])
    }

    /// One whose data is an object. No key needs escaping, and there is at least one.
    pub fn of_fields<'a>(
        name: &str,
        fields: impl IntoIterator<Item = (&'a str, Arc<Part>)>,
    ) -> Self {
        let (mut parts, mut before) = (Vec::new(), format!("event: {name}\ndata: {{"));
        for (key, value) in fields {
            parts.extend([Part::plain(format!("{before}\"{key}\":")), value]);
            before = ",".into();
        }
        parts.push(Part::plain("}\n\n".into()));
        Self(parts)
    }
}

pub fn respond(
    request: &HeaderMap,
    events: impl Stream<Item = Event> + Send + 'static,
) -> Response {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    let is_compressed = accepted.is_some_and(|it| it.split(',').any(|it| it.trim() == "gzip"));
    let chunks = events.map(move |Event(parts)| {
        let parts =
            parts.iter().map(|it| if is_compressed { it.blocks() } else { it.text.as_bytes() });
        parts.collect::<Vec<_>>().concat()
    });
    let body = stream::iter(is_compressed.then(|| GZIP_HEADER.to_vec())).chain(chunks);
    let headers = [
        ("content-type", "text/event-stream"),
        // Or nginx would hold events back.
        ("x-accel-buffering", "no"),
        ("cache-control", "no-store, no-transform"),
    ];
    let encoding = is_compressed.then_some([(header::CONTENT_ENCODING, "gzip")]);
    (headers, encoding, Body::from_stream(body.map(Ok::<_, Infallible>))).into_response()
}
