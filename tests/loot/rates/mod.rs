//! Every rate of the draw, counted over seeded rolls. Expected values are written out here, not
//! read from the pack.

mod containers;
mod npcs;
mod old_system;

use std::collections::BTreeMap;

use locanda::dice::Dice;
use locanda::loot::draw::{Mode, Opening, Plan, Prize, Slot};
use locanda::loot::pack::{Item, Pack};

use crate::fixtures::INN;

const ROLLS: usize = 40_000;
const COIN_TIERS: [(u32, u32, f64); 4] = [
    (1, 50, 8.0),
    (51, 100, 4.0),
    (101, 250, 2.0),
    (251, 1000, 1.0),
];

fn open<'a>(pack: &'a Pack, id: &str, mode: Mode, times: usize) -> Vec<Opening<'a>> {
    let plan = Plan::new(pack, pack.source(id).unwrap(), mode);
    let mut dice = Dice::derived(&[b"rates", id.as_bytes()]);
    let openings: Vec<_> = (0..times).map(|_| plan.open(&mut dice)).collect();
    let span = mode.slots(plan.source);
    assert!(
        openings
            .iter()
            .all(|it| (span.min..=span.max).contains(&it.slots))
    );
    openings
}

fn rolls(id: &str) -> Vec<Opening<'static>> {
    open(&INN, id, Mode::New, ROLLS)
}

fn prizes(openings: &[Opening], slot: Slot) -> Vec<Prize> {
    let drops = openings.iter().flat_map(|opening| &opening.drops);
    drops
        .filter(|drop| drop.0 == slot)
        .map(|drop| drop.1)
        .collect()
}

fn position(prize: &Prize) -> Option<usize> {
    match prize {
        Prize::Item { item, .. } => Some(*item),
        Prize::Coins(_) => None,
    }
}

fn items(prizes: &[Prize]) -> impl Iterator<Item = &'static Item> {
    prizes.iter().filter_map(position).map(|at| &INN.items[at])
}

fn coins(prizes: &[Prize]) -> Vec<u32> {
    let amount = |prize: &Prize| match prize {
        Prize::Coins(amount) => Some(*amount),
        Prize::Item { .. } => None,
    };
    prizes.iter().filter_map(amount).collect()
}

/// Within four standard deviations.
#[track_caller]
fn assert_rate(what: &str, hits: usize, tries: usize, chance: f64) {
    assert!(tries >= 1_000, "{what}: only {tries} tries");
    let (found, margin) = (
        hits as f64 / tries as f64,
        4.0 * (chance * (1.0 - chance) / tries as f64).sqrt(),
    );
    assert!(
        (found - chance).abs() <= margin,
        "{what}: {found:.4}, not {chance:.4}"
    );
}

/// Pearson's statistic is within four standard deviations of its mean.
#[track_caller]
fn assert_fits(statistic: f64, cells: usize) {
    let freedom = (cells - 1) as f64;
    let limit = freedom + 4.0 * (2.0 * freedom).sqrt();
    assert!(
        statistic < limit,
        "chi-squared is {statistic:.0}, past {limit:.0}"
    );
}

fn tally(positions: impl Iterator<Item = usize>) -> BTreeMap<usize, f64> {
    let mut counts = BTreeMap::new();
    positions.for_each(|at| *counts.entry(at).or_default() += 1.0);
    counts
}

fn assert_coin_tiers(amounts: &[u32]) {
    assert!(amounts.iter().all(|amount| (1..=1000).contains(amount)));
    for (low, high, share) in COIN_TIERS {
        let hits = amounts
            .iter()
            .filter(|amount| (low..=high).contains(*amount));
        assert_rate("a coin tier", hits.count(), amounts.len(), share / 15.0);
    }
}

fn assert_enchanted(pack: &Pack, prizes: &[Prize], chance: f64) {
    let (mut weapons, mut enchanted) = (0, 0);
    for prize in prizes {
        if let Prize::Item { item, enchantment } = *prize {
            let is_weapon = pack.items[item].class == "weapon";
            assert!(is_weapon || enchantment.is_none());
            weapons += usize::from(is_weapon);
            enchanted += usize::from(enchantment.is_some());
        }
    }
    assert_rate("enchanted weapons", enchanted, weapons, chance);
}
