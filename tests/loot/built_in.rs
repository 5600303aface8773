//! What the built-in pack holds.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use locanda::format::loot::pack_file;
use locanda::loot::pack::{
    Attributes, Container, ContainerKind, Gear, Item, Npc, NpcKind, OldTable, Pack, Rates, Source,
    Span, Text, Tier, tag,
};

use crate::support;

const PATH: &str = "public/data/packs/inn-1.json";

static FILE: LazyLock<String> =
    LazyLock::new(|| fs::read_to_string(support::project(PATH)).unwrap());
static PACK: LazyLock<Pack> =
    LazyLock::new(|| Pack::check(pack_file::read(&FILE).unwrap()).unwrap());

fn item(id: &str) -> &'static Item {
    &PACK.items[PACK.position(id).unwrap()]
}

fn container(id: &str) -> &'static Container {
    match PACK.source(id) {
        Some(Source::Container(container)) => container,
        other => panic!("{id} is {other:?}"),
    }
}

fn npc(id: &str) -> &'static Npc {
    match PACK.source(id) {
        Some(Source::Npc(npc)) => npc,
        other => panic!("{id} is {other:?}"),
    }
}

fn count(class: &str) -> usize {
    PACK.items.iter().filter(|item| item.class == class).count()
}

fn classes_in(id: &str) -> BTreeSet<&'static str> {
    let admitted = PACK.admitted(container(id));
    admitted.map(|at| PACK.items[at].class.as_str()).collect()
}

/// The name, description and attributes of every item and enchantment.
fn entries() -> impl Iterator<Item = (&'static Text, &'static Text, &'static Attributes)> {
    let items = PACK.items.iter();
    let enchantments = PACK.enchantments.iter();
    items
        .map(|item| (&item.name, &item.description, &item.attributes))
        .chain(enchantments.map(|magic| (&magic.name, &magic.description, &magic.attributes)))
}

fn assert_unique<'a>(texts: impl Iterator<Item = &'a Text>) {
    let (mut english, mut italian) = (BTreeSet::new(), BTreeSet::new());
    for text in texts {
        assert!(english.insert(text.en.to_lowercase()), "{}", text.en);
        assert!(italian.insert(text.it.to_lowercase()), "{}", text.it);
    }
}

#[test]
fn the_file_is_laid_out_as_the_editor_saves_it() {
    let saved = pack_file::write(&PACK);
    for (ours, theirs) in FILE.lines().zip(saved.lines()) {
        assert_eq!(ours, theirs);
    }
    assert_eq!(FILE.len(), saved.len());
}

#[test]
fn eight_classes_hold_1184_items_and_cards_come_on_top() {
    let sizes = ["consumable", "armour", "apparel", "misc"].map(count);
    assert_eq!(sizes, [70, 224, 289, 295]);
    let others = ["weapon", "plant", "food", "book"].map(count);
    assert_eq!(others, [108, 56, 66, 76]);
    assert_eq!(count("card"), 40);
    assert_eq!(PACK.items.len(), 1184 + 40);
}

#[test]
fn the_d100_gives_15_to_coins_3_to_consumables_and_32_to_the_other_classes() {
    assert_eq!(PACK.rates, Rates::default());
    let coins: u32 = PACK.rates.coins.iter().map(|tier| tier.share).sum();
    let (first, others) = PACK.classes.split_first().unwrap();
    let shares: u32 = others.iter().map(|class| class.share).sum();
    assert_eq!(first.id, "consumable");
    assert_eq!((coins, first.share, shares), (15, 3, 32));
    assert!(others.iter().all(|class| class.cards == (class.share == 0)));
}

#[test]
fn ids_are_kebab_case() {
    let items = PACK.items.iter().map(|item| item.id.as_str());
    let enchantments = PACK.enchantments.iter().map(|magic| magic.id.as_str());
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase());
    for id in items
        .chain(enchantments)
        .chain(PACK.sources().map(Source::id))
    {
        assert!(id.split('-').all(is_word), "{id}");
    }
}

#[test]
fn no_name_or_description_is_used_twice() {
    assert_unique(entries().map(|(name, ..)| name));
    assert_unique(entries().map(|(_, description, _)| description));
    assert_unique(PACK.sources().map(Source::name));
}

#[test]
fn everything_is_worded_in_both_languages() {
    let names = entries()
        .map(|(name, ..)| name)
        .chain(PACK.sources().map(Source::name))
        .chain(PACK.classes.iter().map(|class| &class.name))
        .chain(PACK.archetypes.iter().map(|archetype| &archetype.name))
        .chain(PACK.attributes.iter().map(|attribute| &attribute.name));
    let alike = names.filter(|name| name.is_plain());
    assert_eq!(
        alike.map(|name| name.en.as_str()).collect::<Vec<_>>(),
        [
            "Panacea", "Bezoar", "Ambrosia", "Goblin", "Ogre", "Lich", "Troll"
        ]
    );
    for (name, description, attributes) in entries() {
        assert!(!description.is_plain(), "{}", name.en);
        let effect = attributes.get("effect");
        assert!(!effect.is_some_and(Text::is_plain), "{}", name.en);
    }
}

#[test]
fn items_have_tags_and_the_attributes_of_their_class() {
    let labelled = |id: &String| PACK.attributes.iter().any(|label| &label.id == id);
    assert!(entries().all(|(.., attributes)| attributes.keys().all(labelled)));
    for item in &PACK.items {
        let needed: &[&str] = match item.class.as_str() {
            "weapon" => &["damage", "weight"],
            "armour" => &["weight"],
            "consumable" => &["effect"],
            _ => &[],
        };
        let has = |id: &&str| item.attributes.contains_key(*id);
        assert!(needed.iter().all(has), "{}", item.id);
        assert!(!item.tags.is_empty(), "{}", item.id);
    }
}

#[test]
fn the_small_healing_potion_is_worth_30_and_so_has_index_75000() {
    let potion = item("small-healing-potion");
    assert_eq!(potion.name.it, "Pozione di cura piccola");
    assert_eq!(potion.class, "consumable");
    assert_eq!((potion.value, potion.rarity), (30, None));
    assert_eq!(PACK.index_of(potion), 75_000);
}

#[test]
fn meat_is_cheap_and_does_nothing() {
    let meat = PACK.items.iter().filter(|item| item.has_tag("meat"));
    assert_eq!(meat.clone().count(), 10);
    for cut in meat {
        assert!(cut.value <= 5 && cut.has_tag(tag::EDIBLE), "{}", cut.id);
        assert!(cut.attributes.keys().all(|id| id == "weight"), "{}", cut.id);
    }
}

#[test]
fn every_class_runs_from_junk_to_legend() {
    assert!(item("rude-parchment").name.it.contains("Scemo chi legge"));
    for class in &PACK.classes {
        let items = PACK.items.iter().filter(|item| item.class == class.id);
        let junk = items.clone().filter(|item| item.value < 10).count();
        assert!(junk >= 10, "{}", class.id);
        let tiers: BTreeSet<_> = items.map(|item| Tier::of(PACK.index_of(item))).collect();
        assert!(tiers.contains(&Tier::Rare), "{}", class.id);
        assert!(tiers.contains(&Tier::Legendary), "{}", class.id);
    }
}

#[test]
fn enchantments_follow_a_weapon_of_either_gender() {
    assert_eq!(PACK.enchantments.len(), 40);
    for Text { en, it } in PACK.enchantments.iter().map(|magic| &magic.name) {
        assert!(en.starts_with("of ") && it.starts_with("del"), "{it}");
    }
}

#[test]
fn the_chest_has_no_limits() {
    let chest = container("chest");
    assert_eq!(PACK.admitted(chest).count(), 1184);
    assert!(chest.holds_coins() && !chest.no_duplicates);
    assert!(chest.guaranteed.is_empty() && chest.enchanted.is_none());
}

#[test]
fn baskets_and_pockets_hold_only_what_fits() {
    assert_eq!(container("wicker-basket").slots, Span::new(3, 5));
    let mut classes = classes_in("chest");
    classes.remove("weapon");
    assert_eq!(classes_in("wicker-basket"), classes);
    classes.remove("armour");
    assert_eq!(classes_in("pockets"), classes);
    let anvil = PACK.position("anvil").unwrap();
    for id in ["wicker-basket", "pockets", "sack"] {
        assert!(PACK.admitted(container(id)).all(|at| at != anvil), "{id}");
    }
}

#[test]
fn the_containers_use_every_feature() {
    assert_eq!(container("sarcophagus").guaranteed, ["ferrymans-obol"]);
    assert!(container("sarcophagus").admits.no_perishable);
    assert!(container("strongbox").no_duplicates);
    assert!(container("barrel").admits.rarest.is_some());
    assert!(container("weapon-rack").enchanted.is_some());
    assert!(!container("dragon-hoard").admits.excluded.is_empty());
    let of_kind = |kind| PACK.containers.iter().filter(move |one| one.kind == kind);
    assert_eq!(of_kind(ContainerKind::Ordinary).count(), 18);
    assert_eq!(of_kind(ContainerKind::Cards).count(), 3);
    assert_eq!(of_kind(ContainerKind::Master).count(), 6);
    for master in of_kind(ContainerKind::Master) {
        assert!(master.cost > 0, "{}", master.id);
        assert_eq!(classes_in(&master.id).len(), 1, "{}", master.id);
    }
}

#[test]
fn the_old_tables_hold_892_items_then_no_rares_then_nothing_cheap() {
    let table = |id, expected| {
        assert_eq!(container(id).table(), expected);
        PACK.old_table(container(id))
    };
    assert_eq!(table("chest", OldTable::Everything).count(), 892);
    let rarest = table("wicker-basket", OldTable::NoRares).map(|at| Tier::of(PACK.index(at)));
    assert_eq!(rarest.max(), Some(Tier::Uncommon));
    let values = table("master-potions", OldTable::Special).map(|at| PACK.items[at].value);
    assert_eq!(values.min(), Some(50));
}

#[test]
fn each_kind_of_npc_has_ordinary_and_elite_members() {
    assert_eq!(PACK.npcs.len(), 39);
    for (id, kind, signature) in [
        ("bandit", NpcKind::Humanoid, ""),
        ("minotaur", NpcKind::Armed, "minotaur-horn"),
        ("grey-wolf", NpcKind::Beast, "grey-wolf-pelt"),
    ] {
        let one = npc(id);
        assert_eq!((one.kind, one.signature.as_str()), (kind, signature));
        assert_eq!(one.extra_slots, Span::new(1, 1));
        let elite = |npc: &Npc| npc.kind == kind && npc.extra_slots == Span::new(2, 3);
        assert!(PACK.npcs.iter().any(elite), "{kind:?}");
    }
}

#[test]
fn every_archetype_has_a_choice_in_all_five_slots() {
    assert_eq!(PACK.archetypes.len(), 14);
    for archetype in &PACK.archetypes {
        let wears = |npc: &&Npc| npc.kind == NpcKind::Humanoid && npc.archetype == archetype.id;
        let wearer = PACK.npcs.iter().find(wears).unwrap();
        for gear in Gear::ALL {
            let choices = PACK.gear(wearer, gear).count();
            assert!(choices >= 5, "{} {gear:?}", archetype.id);
        }
    }
}

#[test]
fn archers_carry_only_ranged_weapons_and_mages_only_arcane_ones() {
    for (id, kind) in [("poacher", "ranged"), ("hedge-wizard", "arcane")] {
        for weapon in PACK.gear(npc(id), Gear::Weapon).map(|at| &PACK.items[at]) {
            assert!(weapon.has_tag(kind), "{}", weapon.id);
        }
    }
}
