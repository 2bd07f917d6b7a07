//! The forms in which a post can be sent, and what a room has shown that it does not take.

use crate::stored::Stored;
use rusqlite::{Result, params};

use super::{Db, TableId, json};
use crate::post::{Attachment, Post, Route};
use crate::table::{Seconds, Time};

/// Then the whole form is tried again, since a room's rules can change.
const REMEMBERED_FOR: Seconds = Seconds::HOUR;

/// How a post is sent. Each refusal makes it plainer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub wording: Wording,
    pub unthreaded: bool,
    pub unattached: bool,
    /// Whether that is because the room does not take it, and not because its upload failed.
    pub is_attachment_refused: bool,
    /// Without its field for programs and its markup, which are most of its size.
    pub lean: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wording {
    #[default]
    Whole,
    /// With a fixed caption.
    Plain,
    /// That caption, and nothing else.
    Bare,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limits {
    pub(super) refuses_pictures: bool,
    /// The size of the smallest post that had to go lean.
    pub(super) too_large: Option<usize>,
    pub(super) until: Time,
}

fn has_picture(post: &Post) -> bool {
    matches!(post.attachment, Some(Attachment::Picture(_) | Attachment::Sheet(_)))
}

impl Limits {
    /// The form to try first. The answer to `!board` always tries its picture.
    pub fn form_for(self, post: &Post) -> Form {
        let is_asked_again = post.route == Route::Answer && post.turn.is_some();
        let unattached = self.refuses_pictures && has_picture(post) && !is_asked_again;
        let lean = self.too_large.is_some_and(|size| size <= post.size());
        Form { unattached, is_attachment_refused: unattached, lean, ..Form::default() }
    }
}

impl Db<'_> {
    pub(super) fn limits(&self, table: TableId) -> Result<Limits> {
        let sql = "SELECT limits, clock FROM tables, progress WHERE tables.id = ?";
        let current = |row: &rusqlite::Row| {
            let now = Time(row.get(1)?);
            Ok(json::<Limits>(row, 0)?.filter(|limits| now < limits.until))
        };
        Ok(self.first(sql, [table.0], current)?.flatten().unwrap_or_default())
    }

    /// Notes what follows from the room having taken a post in this form.
    pub(super) fn learn_limits(&self, table: TableId, post: &Post, form: Form) -> Result<()> {
        let known = self.limits(table)?;
        let mut limits = known;
        if form.wording == Wording::Bare {
            return Ok(());
        } else if has_picture(post) && form.unattached == form.is_attachment_refused {
            limits.refuses_pictures = form.unattached;
        }
        if form.lean {
            limits.too_large = limits.too_large.into_iter().chain([post.size()]).min();
        }
        if limits == known {
            return Ok(());
        }
        limits.until = self.saved_time()? + REMEMBERED_FOR;
        let sql = "UPDATE tables SET limits = ? WHERE id = ?";
        self.execute(sql, params![limits.to_json(), table.0]).map(drop)
    }
}
