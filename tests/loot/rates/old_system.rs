use std::collections::BTreeSet;

use locanda::loot::pack::Source;

use super::*;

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
