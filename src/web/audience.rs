//! The open pages of a table, which share the work of a view.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::events::Part;
use super::{limits, view};
use crate::club::{Career, Club};
use crate::room::{ClubReader, Unsaved};
use crate::table::Table;

/// By the table's key, or by another name for the pages that share a limit.
#[derive(Default)]
pub struct Audiences(Mutex<HashMap<String, Weak<Audience>>>);

/// Each open page holds it once.
#[derive(Default)]
pub struct Audience {
    ratings: tokio::sync::Mutex<Option<Arc<Ratings>>>,
    worded: Mutex<Option<Worded>>,
}

/// A club's careers, as they were after so many games and renames.
pub struct Ratings {
    games_ended: u32,
    renames: u32,
    pub careers: Vec<Career>,
}

/// A view, and what it was made from.
struct Worded {
    table: Arc<Table>,
    ratings: Arc<Ratings>,
    view: Arc<Part>,
}

impl Audiences {
    /// None if there is no place left.
    pub fn join(&self, key: &str, most: usize) -> Option<Arc<Audience>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, audience| audience.strong_count() > 0);
        let here = all.get(key).map_or(0, Weak::strong_count);
        let everywhere: usize = all.values().map(Weak::strong_count).sum();
        if here >= most || everywhere >= limits::PAGES {
            return None;
        }
        let audience = all.get(key).and_then(Weak::upgrade).unwrap_or_default();
        all.insert(key.to_owned(), Arc::downgrade(&audience));
        Some(audience)
    }
}

impl Audience {
    pub async fn ratings(
        &self,
        club: &Club,
        club_reader: &ClubReader,
    ) -> Result<Arc<Ratings>, Unsaved> {
        let Club { games_ended, renames, .. } = *club;
        let mut last = self.ratings.lock().await;
        last.take_if(|it| (it.games_ended, it.renames) != (games_ended, renames));
        if let Some(ratings) = &*last {
            return Ok(ratings.clone());
        }
        let careers = club_reader.careers().await?;
        Ok(last.insert(Arc::new(Ratings { games_ended, renames, careers })).clone())
    }

    pub fn view_of(&self, table: Arc<Table>, ratings: Arc<Ratings>) -> Arc<Part> {
        let mut last = self.worded.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|it| !Arc::ptr_eq(&it.table, &table) || !Arc::ptr_eq(&it.ratings, &ratings));
        let word = || {
            let view = Part::of(&view::table(&table, &ratings.careers));
            Worded { table, ratings, view }
        };
        last.get_or_insert_with(word).view.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_of_all_tables_share_one_limit() {
        let audiences = Audiences::default();
        let open =
            |number: usize| audiences.join(&(number % 100).to_string(), limits::PAGES_A_TABLE);
        let mut pages: Vec<_> = (0..limits::PAGES).map(|number| open(number).unwrap()).collect();
        assert!(audiences.join("another", 1).is_none());
        pages.pop();
        assert!(audiences.join("another", 1).is_some());
    }
}
