use locanda::loot::pack::{Gear, NpcKind};

use super::*;
use crate::fixtures::edited;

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
