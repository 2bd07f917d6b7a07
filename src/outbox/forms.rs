//! Ever plainer forms of a post, for a room that refuses it without saying which part.

use std::borrow::Cow;

use crate::chat;
use crate::post::Post;
use crate::store::{Form, OutgoingMessage, Wording};

/// No server refuses a smaller message for its size.
const LARGE: usize = 3_000;

/// The next form to try. The thread goes first, then the size, the words, and the attachment.
pub fn plainer(
    post: &Post,
    OutgoingMessage { thread, form, .. }: &OutgoingMessage,
) -> Option<Form> {
    let in_thread = Form { unthreaded: false, ..*form };
    Some(match form.wording {
        _ if thread.is_some() && !form.unthreaded => Form { unthreaded: true, ..*form },
        Wording::Bare => return None,
        _ if !form.lean && shaped(post, *form).size() > LARGE => Form { lean: true, ..in_thread },
        Wording::Whole => Form { wording: Wording::Plain, lean: false, ..in_thread },
        Wording::Plain if post.attachment.is_some() && !form.unattached => {
            Form { unattached: true, is_attachment_refused: true, ..Form::default() }
        }
        Wording::Plain => Form { wording: Wording::Bare, ..in_thread },
    })
}

pub fn shaped(post: &Post, form: Form) -> Cow<'_, Post> {
    let plain = || Post { lines: vec![chat::plain_caption(post)], ..Post::default() };
    let mut shaped = match form.wording {
        Wording::Whole => Cow::Borrowed(post),
        Wording::Plain => Cow::Owned(Post {
            mentions: post.mentions.clone(),
            turn: post.turn.clone(),
            call: post.call.clone(),
            ..plain()
        }),
        Wording::Bare => return Cow::Owned(plain()),
    };
    if form.unattached {
        let words = chat::without_attachment(post, shaped.is_described, form.is_attachment_refused);
        shaped.to_mut().lines.extend(words);
    }
    if form.lean {
        let lean = shaped.to_mut();
        (lean.turn, lean.standings, lean.is_unformatted) = (None, None, post.spoiler.is_none());
    }
    shaped
}
