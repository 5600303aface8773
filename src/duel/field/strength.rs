//! Strength from a round robin, where a result counts for more the stronger the opponent.
//!
//! A fighter's strength is the mean of its points, each opponent weighted by its own strength. That is
//! the table's Perron vector (Keener's method), and it has no parameter.

use super::cell::Cell;
use super::table::Table;

/// Ratings are near 500 on average, so the iteration settles in about ten steps.
const MAX_STEPS: usize = 100;
const SETTLED: f64 = 1e-9;

/// Each row's strength in a square table of ratings, the strongest being 1.
pub fn strengths(ratings: &Table<Cell>) -> Vec<f64> {
    let mut strengths = vec![1.0; ratings.rows()];
    for _ in 0..MAX_STEPS {
        let sums = (0..ratings.rows()).map(|row| weighted_sum(ratings.row(row), &strengths));
        let next = scaled(sums.collect());
        let settled = (next.iter().zip(&strengths)).all(|(new, old)| (new - old).abs() < SETTLED);
        strengths = next;
        if settled {
            break;
        }
    }
    strengths
}

fn weighted_sum(ratings: &[Cell], weights: &[f64]) -> f64 {
    let terms = ratings.iter().zip(weights);
    terms
        .map(|(cell, weight)| f64::from(cell.points()) * weight)
        .sum()
}

/// The values as shares of the highest; all alike if that is zero.
pub fn scaled(values: Vec<f64>) -> Vec<f64> {
    let top = values.iter().copied().fold(0.0, f64::max);
    let share = |value| if top > 0.0 { value / top } else { 1.0 };
    values.into_iter().map(share).collect()
}

/// The geometric mean of values from 0 to 1. Found by bisection, since `powf` may round
/// differently from one platform to another.
pub fn geometric_mean(values: &[f64]) -> f64 {
    let product: f64 = values.iter().product();
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = (low + high) / 2.0;
        if values.iter().map(|_| middle).product::<f64>() < product {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}
