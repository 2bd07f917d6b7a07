//! A message's HTML, as the text that its sender says.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri, OwnedUserId};
use ruma_html::{Children, ElementData, Html, NodeData, NodeRef};

/// Far above a command in reply to our longest caption. The parser's work can grow with its square.
const MOST_TAGS: usize = 400;

/// Without what is quoted or struck out, and with each pill as its user's id. None past the limit.
pub fn said_in(html: &str) -> Option<String> {
    (html.matches('<').count() <= MOST_TAGS).then(|| {
        let mut text = String::new();
        write_all(Html::parse(html).children(), &mut text);
        text
    })
}

fn write_all(nodes: Children, text: &mut String) {
    for node in nodes {
        match node.data() {
            NodeData::Text(run) => text.push_str(&run.borrow()),
            NodeData::Element(element) => write(&node, element, text),
            NodeData::Document | NodeData::Other => {}
        }
    }
}

fn write(node: &NodeRef, element: &ElementData, text: &mut String) {
    match &*element.name.local {
        "mx-reply" | "blockquote" | "q" | "del" | "s" | "strike" => text.push(' '),
        "script" | "style" | "title" | "template" => {}
        "img" => text.push('\u{fffc}'),
        "a" if let Some(user) = attribute(element, "href").and_then(|it| linked_user(&it)) => {
            text.extend([" ", user.as_str(), " "]);
        }
        // Markdown makes a list of `9.`, and a reader still sees that.
        "ol" => {
            text.extend(["\n", attribute(element, "start").as_deref().unwrap_or("1"), ". "]);
            write_all(node.children(), text);
        }
        "br" | "hr" | "p" | "div" | "pre" | "li" | "td" | "th" | "summary" | "h1" | "h2" | "h3"
        | "h4" | "h5" | "h6" => {
            text.push('\n');
            write_all(node.children(), text);
            text.push('\n');
        }
        _ => write_all(node.children(), text),
    }
}

fn attribute(element: &ElementData, name: &str) -> Option<String> {
    let attributes = element.attrs.borrow();
    attributes.iter().find(|it| &*it.name.local == name).map(|it| it.value.to_string())
}

/// The user that a `matrix.to` or `matrix:` link names.
pub fn linked_user(link: &str) -> Option<OwnedUserId> {
    // Only links to users get as far as ruma, which panics on an empty part of an event's.
    let id = match link.strip_prefix("https://matrix.to/#/") {
        Some(id) if id.starts_with(['@', '%']) => {
            let id = id.split('?').next()?.trim_end_matches('/').replace('/', "%2F");
            MatrixToUri::parse(&format!("https://matrix.to/#/{id}")).ok()?.id().clone()
        }
        None if link.starts_with("matrix:u") => MatrixUri::parse(link).ok()?.id().clone(),
        _ => return None,
    };
    if let MatrixId::User(user) = id { Some(user) } else { None }
}
