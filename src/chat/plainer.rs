//! What stands in for a message that the network will not take as it is.

use super::spots;
use crate::picture::Subject;
use crate::post::{Attachment, Post};
use crate::table::Topic;
use crate::words::{Line, say};

/// Says that the upload was refused, and gives in words what a move needs of the picture.
pub fn without_attachment(post: &Post) -> Vec<Line> {
    let language = post.language;
    let Some(Attachment::Picture(scene)) = &post.attachment else {
        return vec![say!(language, "upload-refused")];
    };
    let game = scene.record.replay().ok().filter(|_| matches!(scene.subject, Subject::Turn { .. }));
    match game.as_ref().and_then(|game| Some((game.state(), game.hand()?))) {
        Some((state, tile)) => {
            let heading = say!(language, "turn-upload-refused");
            [heading].into_iter().chain(spots::in_words(language, state, tile)).collect()
        }
        None => vec![say!(language, "upload-refused")],
    }
}

/// A caption with no word of any user's in it.
pub fn plain_caption(post: &Post) -> Line {
    let is_turn = matches!(post.topic, Some(Topic::Turn(_)));
    say!(post.language, if is_turn { "turn-words-refused" } else { "words-refused" })
}
