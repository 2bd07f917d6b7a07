//! The steps from an empty database to this release's. What a released one does never changes.
//!
//! They run as one transaction, so a kill leaves the database as it was.

mod to_2;
pub mod to_3;
mod to_3_clubs;
mod to_3_competitions;

use rusqlite_migration::M;

pub(super) fn migrations() -> Vec<M<'static>> {
    vec![
        M::up(include_str!("schema-1.sql")),
        M::up_with_hook(include_str!("schema-2.sql"), to_2::migrate),
        M::up_with_hook(include_str!("schema-3.sql"), to_3::migrate),
    ]
}
