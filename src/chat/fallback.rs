//! What stands in for a message that the network will not take as it is.

use super::describe::Describer;
use super::parse::vocabulary::first_word;
use crate::picture::Subject;
use crate::post::{Attachment, Post};
use crate::table::Topic;
use crate::words::{Line, say};

/// Says that the upload failed or that the room refuses it, and gives in words what a move needs of
/// the picture, unless the caption that is sent `is_described` already.
pub fn without_attachment(post: &Post, is_described: bool, by_room: bool) -> Vec<Line> {
    let (language, id) =
        (post.language, if by_room { "attachment-refused" } else { "upload-refused" });
    let Some(Attachment::Picture(scene)) = &post.attachment else {
        return vec![say!(language, id)];
    };
    let game = scene.record.replay().ok().filter(|_| matches!(scene.subject, Subject::Turn { .. }));
    let Some(game) = game else { return vec![say!(language, id)] };
    let mut lines = vec![say!(language, format!("turn-{id}"))];
    if !is_described {
        // By colour, since the server may refuse a name too.
        let names = scene.players.iter().map(|it| first_word(language, it.colour.name())).collect();
        lines.extend(
            Describer::new(language, game.state(), names, !post.lacks_aids)
                .turn(&game, game.tiles_to_come()),
        );
    }
    lines
}

/// A caption with no word of any user's in it.
pub fn plain_caption(post: &Post) -> Line {
    let is_turn = matches!(post.topic, Some(Topic::Turn(_)));
    say!(post.language, if is_turn { "turn-words-refused" } else { "words-refused" })
}
