//! A list of fixed capacity that, unlike `ArrayVec`, is `Copy`.

use std::ops::{Deref, DerefMut, Index, IndexMut};

#[derive(Clone, Copy, Debug)]
pub(super) struct List<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy, const N: usize> List<T, N> {
    /// An empty list. `filler` only occupies the unused room.
    pub const fn new(filler: T) -> Self {
        Self { items: [filler; N], len: 0 }
    }

    pub fn push(&mut self, item: T) {
        self.items[self.len] = item;
        self.len += 1;
    }

    /// The room after the last item, for items that [`List::grow`] may then take in.
    /// Writing more than is kept spares the processor a guess at how many there are.
    pub fn spare<const COUNT: usize>(&mut self) -> &mut [T; COUNT] {
        self.items[self.len..].first_chunk_mut().expect("the capacity allows for it")
    }

    pub fn grow(&mut self, count: usize) {
        self.len += count;
    }

    /// The items and the room after them, of which [`List::set_len`] may then take some in.
    pub fn room(&mut self) -> &mut [T; N] {
        &mut self.items
    }

    pub fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    /// Like assignment, but skips the unused room.
    pub fn copy_from(&mut self, other: &Self) {
        self.len = other.len;
        self.items[..other.len].copy_from_slice(other);
    }

    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> T {
        let item = self[index];
        self.len -= 1;
        self.items[index] = self.items[self.len];
        item
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}

/// Checked against the capacity, which unlike the length need not be read from memory.
impl<T, const N: usize> Index<usize> for List<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        debug_assert!(index < self.len);
        &self.items[index]
    }
}

impl<T, const N: usize> IndexMut<usize> for List<T, N> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        debug_assert!(index < self.len);
        &mut self.items[index]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq, const N: usize> Eq for List<T, N> {}
