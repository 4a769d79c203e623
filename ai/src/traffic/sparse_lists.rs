//! Lists by index, most of them empty, and all emptied at once.

use smallvec::SmallVec;

/// The lists in use lie side by side in the order in which they were first added to. Drivers come
/// in the same order in every pass, so each finds its own list next to the last driver's.
#[derive(Clone, Debug)]
pub(super) struct SparseLists<T> {
    /// One bit for each index. It stays in the cache, so that looking at an empty list costs nothing.
    is_used: Vec<u64>,
    places: Vec<u32>,
    lists: Vec<List<T>>,
    in_use: usize,
}

pub(super) type List<T> = SmallVec<[T; 3]>;

impl<T> SparseLists<T> {
    pub fn new(count: usize) -> Self {
        Self {
            is_used: vec![0; count.div_ceil(64)],
            places: vec![0; count],
            lists: Vec::new(),
            in_use: 0,
        }
    }

    fn holds(&self, index: usize) -> bool {
        self.is_used[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn get(&self, index: usize) -> &[T] {
        if self.holds(index) {
            &self.lists[self.places[index] as usize]
        } else {
            &[]
        }
    }

    pub fn for_adding(&mut self, index: usize) -> &mut List<T> {
        if !self.holds(index) {
            self.is_used[index / 64] |= 1 << (index % 64);
            self.places[index] = self.in_use as u32;
            match self.lists.get_mut(self.in_use) {
                Some(list) => list.clear(),
                None => self.lists.push(List::new()),
            }
            self.in_use += 1;
        }
        &mut self.lists[self.places[index] as usize]
    }

    pub fn clear(&mut self) {
        self.is_used.fill(0);
        self.in_use = 0;
    }
}
