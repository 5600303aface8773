use std::collections::BTreeSet;

use locanda::loot::pack::{Container, ContainerKind, Ratio};

use super::*;
use crate::fixtures::edited;

const SHARES: [(&str, f64); 8] = [
    ("consumable", 0.03),
    ("weapon", 0.04),
    ("armour", 0.05),
    ("apparel", 0.05),
    ("misc", 0.07),
    ("plant", 0.03),
    ("food", 0.05),
    ("book", 0.03),
];

fn container(id: &str) -> &'static Container {
    INN.containers.iter().find(|it| it.id == id).unwrap()
}

#[test]
fn the_slot_count_is_uniform_and_every_slot_is_filled() {
    let openings = rolls("chest");
    for slots in 3..=6 {
        let hits = openings.iter().filter(|it| it.slots == slots).count();
        assert_rate("a slot count", hits, ROLLS, 0.25);
    }
    assert!(
        openings
            .iter()
            .all(|it| it.drops.len() == it.slots as usize)
    );
}

#[test]
fn fifteen_slots_in_a_hundred_hold_coins_uniform_within_four_tiers() {
    let prizes = prizes(&rolls("chest"), Slot::Any);
    let amounts = coins(&prizes);
    assert_rate("coins", amounts.len(), prizes.len(), 0.15);
    assert_coin_tiers(&amounts);
    for (low, high, _) in COIN_TIERS {
        let tier = amounts
            .iter()
            .filter(|amount| (low..=high).contains(*amount));
        let lower = tier.clone().filter(|&&amount| amount <= (low + high) / 2);
        assert_rate("a tier's lower half", lower.count(), tier.count(), 0.5);
    }
    assert!(
        [1, 50, 51, 100, 101, 250]
            .iter()
            .all(|end| amounts.contains(end))
    );
}

/// A class gets its own faces and its part of the open draw, which takes `open` of the faces.
fn assert_class_rates(id: &str, open: f64) {
    let prizes = prizes(&rolls(id), Slot::Any);
    let weight = |wanted: &dyn Fn(&Item) -> bool| -> f64 {
        let admitted = INN
            .admitted(container(id))
            .filter(|&at| wanted(&INN.items[at]));
        admitted.map(|at| f64::from(INN.index(at))).sum()
    };
    for (class, share) in SHARES {
        let part = weight(&|item| item.class == class) / weight(&|_| true);
        let chance = if part == 0.0 {
            0.0
        } else {
            share + open * part
        };
        let hits = items(&prizes).filter(|item| item.class == class).count();
        assert_rate(class, hits, prizes.len(), chance);
    }
}

#[test]
fn classes_take_their_faces_and_half_the_slots_are_an_open_draw() {
    assert_class_rates("chest", 0.50);
}

#[test]
fn a_barred_class_falls_through_to_the_open_draw() {
    assert_class_rates("wicker-basket", 0.50 + 0.04);
    assert_class_rates("pockets", 0.50 + 0.04 + 0.05);
    // No coins either.
    assert_class_rates("pantry", 1.0 - 0.03 - 0.05);
}

#[test]
fn the_weighted_pick_agrees_with_the_literal_retry_loop() {
    let pack = edited(|draft| {
        draft
            .containers
            .iter_mut()
            .for_each(|it| it.no_duplicates = false)
    });
    let picked = prizes(&open(&pack, "bookshelf", Mode::New, ROLLS), Slot::Any);
    let books: Vec<_> = INN.admitted(container("bookshelf")).collect();
    let mut dice = Dice::derived(&[b"retry loop"]);
    let retried = tally(picked.iter().map(|_| {
        loop {
            let candidate = books[dice.below(books.len() as u64) as usize];
            if dice.range(1, 100_000) <= INN.index(candidate) {
                break candidate;
            }
        }
    }));
    let picked = tally(picked.iter().filter_map(position));
    let gap = |at| {
        let [one, other] = [&picked, &retried].map(|counts| counts.get(at).copied().unwrap_or(0.0));
        (one - other).powi(2) / (one + other)
    };
    assert_fits(books.iter().map(gap).sum(), books.len());
}

#[test]
fn a_containers_weapon_is_enchanted_four_times_in_six_unless_it_sets_a_rate() {
    let found = prizes(&rolls("chest"), Slot::Any);
    assert_enchanted(&INN, &found, 4.0 / 6.0);
    let used = found.iter().filter_map(|prize| match prize {
        Prize::Item { enchantment, .. } => *enchantment,
        Prize::Coins(_) => None,
    });
    let used = tally(used);
    let each = used.values().sum::<f64>() / INN.enchantments.len() as f64;
    assert_eq!(used.len(), INN.enchantments.len());
    assert_fits(
        used.values()
            .map(|count| (count - each).powi(2) / each)
            .sum(),
        used.len(),
    );

    let pack = edited(|draft| draft.containers[0].enchanted = Some(Ratio::new(1, 2)));
    assert_enchanted(
        &pack,
        &prizes(&open(&pack, "chest", Mode::New, ROLLS), Slot::Any),
        0.5,
    );
}

#[test]
fn every_container_keeps_to_its_limits() {
    for container in &INN.containers {
        let (id, admits) = (&container.id, &container.admits);
        for opening in open(&INN, id, Mode::New, 1_500) {
            let (first, rest) = opening.drops.split_at(container.guaranteed.len());
            for (drop, wanted) in first.iter().zip(&container.guaranteed) {
                assert_eq!(
                    (drop.0, position(&drop.1)),
                    (Slot::Guaranteed, INN.position(wanted))
                );
            }
            assert!(rest.iter().all(|drop| drop.0 == Slot::Any));
            assert_eq!(opening.drops.len(), opening.slots as usize, "{id}");
            let found: Vec<_> = opening
                .drops
                .iter()
                .filter_map(|drop| position(&drop.1))
                .collect();
            let coinless = container.no_coins || container.kind != ContainerKind::Ordinary;
            assert!(
                !coinless || found.len() == opening.drops.len(),
                "{id} held coins"
            );
            let distinct = BTreeSet::from_iter(&found).len();
            assert!(
                !container.no_duplicates || distinct == found.len(),
                "{id} held a duplicate"
            );
            for at in found {
                let item = &INN.items[at];
                let fits = (admits.classes.is_empty() || admits.classes.contains(&item.class))
                    && (item.class == "card") == (container.kind == ContainerKind::Cards)
                    && !(admits.no_perishable && item.has_tag("perishable"))
                    && !(admits.no_edible && item.has_tag("edible"))
                    && INN.index(at) >= admits.rarest.unwrap_or(1)
                    && !admits.excluded.contains(&item.id);
                assert!(fits, "{id} held {}", item.id);
            }
        }
    }
}

#[test]
fn duplicates_are_allowed_by_default() {
    let repeats = |opening: &Opening| {
        let found: Vec<_> = opening
            .drops
            .iter()
            .filter_map(|drop| position(&drop.1))
            .collect();
        BTreeSet::from_iter(&found).len() < found.len()
    };
    assert!(rolls("chest").iter().any(repeats));
}

#[test]
fn cards_are_picked_by_their_index() {
    let prizes = prizes(&rolls("card-pack"), Slot::Any);
    let cards = (0..INN.items.len()).filter(|&at| INN.items[at].class == "card");
    let total: f64 = cards.clone().map(|at| f64::from(INN.index(at))).sum();
    let counts = tally(prizes.iter().filter_map(position));
    let gap = |at: usize| {
        let expected = prizes.len() as f64 * f64::from(INN.index(at)) / total;
        (counts.get(&at).unwrap_or(&0.0) - expected).powi(2) / expected
    };
    assert_fits(cards.clone().map(gap).sum(), cards.count());
}
