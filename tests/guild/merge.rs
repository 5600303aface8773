//! Two browsers passing links.

use locanda::guild::*;

use crate::fixtures::*;

/// Opens the other copy's link, expecting that relation, and takes its word.
#[track_caller]
fn open(local: &Guild, other: &Guild, expected: Relation) -> Guild {
    let link = by_link(other);
    assert_eq!(local.compare(&link), expected);
    local.merged(&link).unwrap()
}

fn win(guild: &mut Guild, battles: usize) {
    for _ in 0..battles {
        start(guild, boss("rat"), &[]);
        finish(guild, Tactic::Sensible);
    }
}

fn numbers(guild: &Guild) -> Vec<u32> {
    guild
        .now()
        .battles
        .iter()
        .map(|battle| battle.number())
        .collect()
}

fn under_way() -> Guild {
    let mut guild = facing(boss("rat"), &[]);
    attack(&mut guild, 2);
    guild
}

#[test]
fn a_later_link_fast_forwards_and_pays_once() {
    let (here, mut there) = (under_way(), under_way());
    finish(&mut there, Tactic::Sensible);
    let caught_up = open(&here, &there, Relation::Extends);
    assert_eq!(caught_up, there);
    assert_eq!(
        open(&caught_up, &there, Relation::Same).hall().treasury,
        100
    );
}

#[test]
fn an_older_link_changes_nothing_however_old() {
    let (mut here, there) = (under_way(), under_way());
    finish(&mut here, Tactic::Sensible);
    assert_eq!(open(&here, &there, Relation::Older), here);
    win(&mut here, 20);
    assert!(here.base().revision > there.now().revision);
    assert_eq!(open(&here, &there, Relation::Older), here);
    assert_eq!(numbers(&here), (1..=21).collect::<Vec<_>>());
}

#[test]
fn an_undo_extends_the_history() {
    let (here, mut there) = (under_way(), under_way());
    act(&mut there, RANGER, Action::Undo);
    assert_eq!(turn(&open(&here, &there, Relation::Extends)), RANGER);
}

#[test]
fn keeping_the_other_branch_replaces_the_rewards() {
    let (mut here, mut there) = (under_way(), under_way());
    finish(&mut here, Tactic::Sensible);
    act(&mut there, WARRIOR, Action::Surrender);
    let merged = open(&here, &there, Relation::Diverged { fork: Some(3) });
    assert_eq!((here.hall().treasury, merged.hall().treasury), (100, 50));
    assert_eq!(merged, there);
}

#[test]
fn purchases_diverge_too() {
    let (mut here, mut there) = (sample(), sample());
    here.apply(WARRIOR, potion("tonic")).unwrap();
    there.apply(MAGE, gear(&there, MAGE, "wand")).unwrap();
    start(&mut there, boss("rat"), &[]);
    assert_eq!(
        open(&here, &there, Relation::Diverged { fork: Some(0) }),
        there
    );
}

#[test]
fn a_link_from_the_next_battle_finishes_the_one_under_way() {
    let (here, mut there) = (under_way(), under_way());
    finish(&mut there, Tactic::Sensible);
    there.apply(MAGE, gear(&there, MAGE, "wand")).unwrap();
    start(&mut there, boss("wolf"), &[]);
    assert_eq!(open(&here, &there, Relation::Extends), there);
}

#[test]
fn a_short_link_keeps_the_local_past() {
    let mut here = sample();
    win(&mut here, 15);
    let mut there = here.clone();
    win(&mut there, 2);
    assert_eq!(numbers(&by_link(&there)), [14, 15, 16, 17]);
    assert_eq!(open(&here, &there, Relation::Extends), there);
}

#[test]
fn after_a_long_absence_the_progress_arrives_without_the_missed_battles() {
    let mut here = sample();
    win(&mut here, 1);
    start(&mut here, boss("rat"), &[]);
    let mut there = here.clone();
    finish(&mut there, Tactic::Sensible);
    win(&mut there, 6);
    let merged = open(&here, &there, Relation::Distant);
    assert_eq!(
        (merged.hall(), numbers(&merged)),
        (there.hall(), vec![1, 5, 6, 7, 8])
    );
}

#[test]
fn branches_that_parted_before_the_link_starts_still_diverge() {
    let (mut here, mut there) = (sample(), sample());
    there.apply(WARRIOR, potion("tonic")).unwrap();
    win(&mut here, 6);
    win(&mut there, 6);
    let merged = open(&here, &there, Relation::Diverged { fork: None });
    assert_eq!(
        (merged.hall(), battle(&merged)),
        (there.hall(), battle(&there))
    );
}
