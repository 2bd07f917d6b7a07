//! Draws a scene.

mod scene;

pub use scene::{Mistake, Player, Scene, Subject};
