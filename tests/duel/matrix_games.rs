//! Games in which both players choose at once.

use locanda::duel::solver::matrix_game::{MAX_CHOICES, MatrixGame};
use proptest::prelude::*;

use crate::support::seeded;

fn game(payoff: &[&[f64]]) -> MatrixGame {
    let mut game = MatrixGame {
        rows: payoff.len(),
        columns: payoff[0].len(),
        ..MatrixGame::default()
    };
    for (row, gains) in game.payoff.iter_mut().zip(payoff) {
        row[..gains.len()].copy_from_slice(gains);
    }
    game
}

#[track_caller]
fn check(payoff: &[&[f64]], value: f64, rows: &[f64], columns: &[f64]) {
    let found = game(payoff).solve();
    let near = |one: &[f64], two: &[f64]| one.iter().zip(two).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(
        near(&[found.value], &[value]) && near(&found.rows, rows) && near(&found.columns, columns),
        "{found:?}"
    );
}

#[test]
fn matching_pennies_is_even() {
    check(&[&[1.0, 0.0], &[0.0, 1.0]], 0.5, &[0.5; 2], &[0.5; 2]);
}

#[test]
fn rock_paper_scissors_mixes_all_three() {
    let payoff: [&[f64]; 3] = [&[0.5, 0.0, 1.0], &[1.0, 0.5, 0.0], &[0.0, 1.0, 0.5]];
    check(&payoff, 0.5, &[1.0 / 3.0; 3], &[1.0 / 3.0; 3]);
}

#[test]
fn a_saddle_point_needs_no_mixing() {
    check(&[&[0.2, 0.1], &[0.9, 0.4]], 0.4, &[0.0, 1.0], &[0.0, 1.0]);
}

#[test]
fn dominated_choices_are_never_made() {
    let payoff: [&[f64]; 3] = [&[1.0, 0.0, 1.0], &[0.0, 0.5, 0.9], &[0.0, 0.2, 0.3]];
    let odds = [1.0 / 3.0, 2.0 / 3.0, 0.0];
    check(&payoff, 1.0 / 3.0, &odds, &odds);
}

#[test]
fn guessing_one_of_six_wins_a_sixth() {
    let rows: [[f64; 6]; 6] =
        std::array::from_fn(|row| std::array::from_fn(|column| f64::from(row == column)));
    let sixth = [1.0 / 6.0; 6];
    check(
        &rows.each_ref().map(|row| &row[..]),
        sixth[0],
        &sixth,
        &sixth,
    );
}

proptest! {
    #![proptest_config(seeded(5000))]

    /// Few distinct payoffs make the degenerate games that real fights give.
    #[test]
    fn neither_player_can_do_better_than_the_value(
        (rows, columns) in (1..=MAX_CHOICES, 1..=MAX_CHOICES),
        steps in prop::sample::select(vec![1_u8, 2, 6, 255]),
        cells in any::<[[u8; MAX_CHOICES]; MAX_CHOICES]>(),
    ) {
        let gain = |cell| f64::from(u16::from(cell) % (u16::from(steps) + 1)) / f64::from(steps);
        let payoff = cells.map(|row| row.map(gain));
        let found = MatrixGame { rows, columns, payoff }.solve();
        for odds in [&found.rows[..rows], &found.columns[..columns]] {
            prop_assert!(odds.iter().all(|&share| share >= 0.0));
            prop_assert!((odds.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        }
        for row in &payoff[..rows] {
            let gain: f64 = row.iter().zip(found.columns).map(|(gain, share)| gain * share).sum();
            prop_assert!(gain <= found.value + 1e-9);
        }
        for column in 0..columns {
            let gains = payoff.iter().zip(found.rows).map(|(row, share)| row[column] * share);
            prop_assert!(gains.sum::<f64>() >= found.value - 1e-9);
        }
    }
}
