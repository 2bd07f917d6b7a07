//! The steps from an empty database to this release's. A released one is never edited.

use rusqlite_migration::M;

pub(super) fn migrations() -> Vec<M<'static>> {
    vec![M::up(include_str!("schema-1.sql")), M::up(include_str!("schema-2.sql"))]
}
