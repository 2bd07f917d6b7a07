//! A cache of sprites that all threads share, bounded in bytes.

use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

/// Roughly what an entry costs beside its pixels.
const OVERHEAD: usize = 160;

/// A rectangle of pixels, in reading order.
pub struct Sprite<P> {
    pub width: i32,
    pub pixels: Vec<P>,
}

impl<P> Sprite<P> {
    fn bytes(&self) -> usize {
        size_of_val(self.pixels.as_slice()) + OVERHEAD
    }
}

pub struct Cache<K, P> {
    budget: usize,
    store: Mutex<Store<K, P>>,
}

struct Store<K, P> {
    sprites: LruCache<K, Arc<Sprite<P>>>,
    bytes: usize,
}

impl<K: Eq + Hash, P> Cache<K, P> {
    pub fn new(budget: usize) -> Self {
        Self { budget, store: Mutex::new(Store { sprites: LruCache::new_unbounded(), bytes: 0 }) }
    }

    /// The sprite for `key`. The lock is not held while a missing one is made.
    pub fn get(&self, key: K, make: impl FnOnce() -> Sprite<P>) -> Arc<Sprite<P>> {
        if let Some(sprite) = self.lock().sprites.get(&key) {
            return Arc::clone(sprite);
        }
        let sprite = Arc::new(make());
        let mut store = self.lock();
        store.bytes += sprite.bytes();
        store.bytes -=
            store.sprites.insert(key, Arc::clone(&sprite)).map_or(0, |twin| twin.bytes());
        while store.bytes > self.budget
            && let Some((_, oldest)) = store.sprites.remove_lru()
        {
            store.bytes -= oldest.bytes();
        }
        sprite
    }

    fn lock(&self) -> MutexGuard<'_, Store<K, P>> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_forgets_the_sprite_used_longest_ago() {
        let cache = Cache::new(2 * (1000 + OVERHEAD));
        let get = |key: char, fill: u8| {
            cache.get(key, || Sprite { width: 10, pixels: vec![fill; 1000] }).pixels[0]
        };
        assert_eq!([get('a', 1), get('b', 2), get('a', 3), get('c', 4)], [1, 2, 1, 4]);
        assert_eq!([get('a', 5), get('b', 6)], [1, 6]);
    }
}
