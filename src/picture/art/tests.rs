//! Holds the art to the tile table.
