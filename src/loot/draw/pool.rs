//! Items to pick one from, in proportion to their weights.

use crate::dice::Dice;

#[derive(Clone, Debug, Default)]
pub struct Pool {
    /// Positions in the pack, rising.
    items: Vec<usize>,
    /// The weight of each item and of all those before it.
    reach: Vec<u64>,
}

impl Pool {
    /// Takes items with their weights, in the pack's order.
    pub fn new(entries: impl IntoIterator<Item = (usize, u32)>) -> Self {
        let mut pool = Self::default();
        entries
            .into_iter()
            .for_each(|(item, weight)| pool.push(item, weight));
        pool
    }

    pub fn push(&mut self, item: usize, weight: u32) {
        self.reach.push(self.total() + u64::from(weight));
        self.items.push(item);
    }

    pub fn total(&self) -> u64 {
        self.reach.last().copied().unwrap_or(0)
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, u32)> {
        (0..self.items.len()).map(|at| (self.items[at], self.weight(at) as u32))
    }

    fn weight(&self, at: usize) -> u64 {
        self.reach[at] - at.checked_sub(1).map_or(0, |before| self.reach[before])
    }

    /// One item that is not among `taken`, which rise. With none left, no dice are used.
    pub fn pick(&self, dice: &mut Dice, taken: &[usize]) -> Option<usize> {
        let gaps = taken
            .iter()
            .filter_map(|item| self.items.binary_search(item).ok());
        let left = self.total() - gaps.clone().map(|at| self.weight(at)).sum::<u64>();
        if left == 0 {
            return None;
        }
        let mut target = dice.below(left);
        for at in gaps {
            if target >= self.reach[at] - self.weight(at) {
                target += self.weight(at);
            }
        }
        Some(self.items[self.reach.partition_point(|&reach| reach <= target)])
    }
}
