//! Every rate of the draw, counted over seeded rolls. Expected values are written out here, not
//! read from the pack.

use std::collections::{BTreeMap, BTreeSet};

use locanda::dice::Dice;
use locanda::loot::draw::{Mode, Opening, Plan, Prize, Slot};
use locanda::loot::pack::{Container, ContainerKind, Gear, Item, NpcKind, Pack, Ratio, Source};

use crate::fixtures::{INN, edited};

const ROLLS: usize = 40_000;
const COIN_TIERS: [(u32, u32, f64); 4] = [
    (1, 50, 8.0),
    (51, 100, 4.0),
    (101, 250, 2.0),
    (251, 1000, 1.0),
];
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

fn container(id: &str) -> &'static Container {
    INN.containers.iter().find(|it| it.id == id).unwrap()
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

#[test]
fn a_humanoid_carries_each_piece_six_times_in_ten_each_on_its_own() {
    let openings = rolls("bandit");
    for gear in Gear::ALL {
        let found = prizes(&openings, Slot::Gear(gear));
        assert_rate(gear.name(), found.len(), ROLLS, 0.6);
        let fits = |item: &Item| item.class == gear.name() || item.has_tag(gear.name());
        assert!(items(&found).all(|item| item.has_tag("brigand") && fits(item)));
    }
    let pieces = |opening: &&Opening| {
        opening
            .drops
            .iter()
            .filter(|drop| drop.0 != Slot::Extra)
            .count()
    };
    for (count, chance) in [(0, 0.4_f64.powi(5)), (5, 0.6_f64.powi(5))] {
        let hits = openings.iter().filter(|it| pieces(it) == count).count();
        assert_rate("a whole outfit, or none", hits, ROLLS, chance);
    }
    assert!(prizes(&openings, Slot::Signature).is_empty());
    assert_enchanted(&INN, &prizes(&openings, Slot::Gear(Gear::Weapon)), 0.1);
}

#[test]
fn monsters_drop_their_signature_three_times_in_four_and_only_the_armed_a_weapon() {
    for (id, signature, armed) in [
        ("minotaur", "minotaur-horn", 0.6),
        ("grey-wolf", "grey-wolf-pelt", 0.0),
    ] {
        let openings = rolls(id);
        let found = prizes(&openings, Slot::Signature);
        assert_rate("a signature item", found.len(), ROLLS, 0.75);
        assert!(items(&found).all(|item| item.id == signature));
        for gear in Gear::ALL {
            let chance = if gear == Gear::Weapon { armed } else { 0.0 };
            assert_rate(
                gear.name(),
                prizes(&openings, Slot::Gear(gear)).len(),
                ROLLS,
                chance,
            );
        }
    }
}

#[test]
fn an_extra_slot_holds_an_item_six_times_in_ten_and_coins_once() {
    for id in ["bandit", "minotaur", "grey-wolf"] {
        let found = prizes(&rolls(id), Slot::Extra);
        assert_rate("an extra item", items(&found).count(), ROLLS, 0.6);
        assert_rate("extra coins", coins(&found).len(), ROLLS, 0.1);
        assert_coin_tiers(&coins(&found));
    }
    assert_enchanted(&INN, &prizes(&rolls("red-dragon"), Slot::Extra), 0.1);
}

#[test]
fn an_elite_has_two_or_three_extra_slots() {
    let openings = rolls("bandit-chief");
    let three = openings.iter().filter(|it| it.slots == 5 + 3).count();
    assert_rate("three extra slots", three, ROLLS, 0.5);
    let filled = prizes(&openings, Slot::Extra).len();
    assert_rate("a filled extra slot", filled, 2 * ROLLS + three, 0.7);
}

#[test]
fn no_humanoid_drops_a_second_piece_even_if_its_extras_admit_everything() {
    let pack = edited(|draft| {
        draft
            .npcs
            .iter_mut()
            .for_each(|npc| npc.extras = Default::default())
    });
    for npc in pack.npcs.iter().filter(|npc| npc.kind == NpcKind::Humanoid) {
        let extras = prizes(&open(&pack, &npc.id, Mode::New, 1_500), Slot::Extra);
        for item in items(&extras) {
            let worn = ["head", "torso", "hands", "feet"]
                .iter()
                .any(|tag| item.has_tag(tag));
            assert!(
                !worn && item.class != "weapon" && item.class != "card",
                "{}",
                item.id
            );
        }
    }
}

#[test]
fn the_old_system_has_fixed_slots_and_picks_one_item_in_892() {
    let openings = open(&INN, "chest", Mode::Old, ROLLS);
    assert!(openings.iter().all(|it| it.drops.len() == 5));
    let prizes = prizes(&openings, Slot::Any);
    assert_eq!(coins(&prizes), [0; 0]);
    let (counts, each) = (
        tally(prizes.iter().filter_map(position)),
        prizes.len() as f64 / 892.0,
    );
    assert_eq!(counts.len(), 892);
    assert_fits(
        counts
            .values()
            .map(|count| (count - each).powi(2) / each)
            .sum(),
        892,
    );
}

#[test]
fn the_old_systems_other_tables_hold_no_rares_or_nothing_common() {
    let indices = |id| {
        let prizes = prizes(&open(&INN, id, Mode::Old, 3_000), Slot::Any);
        BTreeSet::from_iter(prizes.iter().filter_map(position).map(|at| INN.index(at)))
    };
    assert_eq!(indices("wicker-basket").first(), Some(&30_000));
    assert_eq!(indices("master-potions").last(), Some(&50_000));
    for source in INN
        .sources()
        .filter(|source| matches!(source, Source::Npc(_)))
    {
        let [old, new] = [Mode::Old, Mode::New].map(|mode| open(&INN, source.id(), mode, 5));
        assert_eq!(old, new);
    }
}
