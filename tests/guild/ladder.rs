//! The balance of the content, by simulation. `--nocapture` prints each boss's figures.

use locanda::guild::chance::estimate;
use locanda::guild::content::Rung;
use locanda::guild::*;

use crate::fixtures::*;

/// The sample guild at a level, with the weapons and armour usual for it and no potions.
fn party(level: u32) -> Hall {
    let mut hall = CONTENT.sample_hall("Sample");
    let kit = match level {
        ..=2 => None,
        3..=5 => Some(["sword", "wand", "hide"]),
        6..=8 => Some(["axe", "staff", "mail"]),
        _ => Some(["runic", "orb", "plate"]),
    };
    for member in &mut hall.members {
        member.xp = CONTENT.levels[level as usize - 1];
        if let Some([blade, focus, armour]) = kit {
            let weapon = if member.id < MAGE { blade } else { focus };
            member.gear = [Some(weapon.into()), Some(armour.into()), None];
        }
    }
    hall
}

fn percent(hall: &Hall, rung: &Rung, tactic: Tactic) -> u32 {
    let battle = Battle::start(1, CONTENT.setup([0; 8], hall, rung.boss(), &[])).unwrap();
    (estimate(battle.fight(), tactic).share() * 100.0).round() as u32
}

fn turns_a_member(rung: &Rung) -> f64 {
    let turns = (0..100).map(|id| {
        let mut guild = Guild::found([0; 8], party(rung.level)).unwrap();
        let setup = CONTENT.setup([id; 8], guild.hall(), rung.boss(), &[]);
        guild.apply(WARRIOR, Deed::Start(setup.into())).unwrap();
        finish(&mut guild, Tactic::Sensible);
        battle(&guild).steps().len()
    });
    turns.sum::<usize>() as f64 / 400.0
}

#[test]
fn the_minotaur_has_its_traditional_figures() {
    let Boss {
        health,
        strength,
        defence,
        coins,
        xp,
        penalty,
        ..
    } = boss("minotaur");
    assert_eq!(
        [health, strength, defence, coins, xp, penalty],
        [100, 150, 50, 100, 200, 50]
    );
}

#[test]
fn sensible_play_beats_always_attacking() {
    let tactics = [Tactic::AlwaysAttack, Tactic::NeverHeal, Tactic::Sensible];
    let rows = CONTENT.bosses.iter().map(|rung| {
        let row = tactics.map(|tactic| percent(&party(rung.level), rung, tactic));
        let (name, turns) = (&rung.name.en, turns_a_member(rung));
        let [attack, cast, sensible] = row;
        println!(
            "| {name} | {} | {attack}% | {cast}% | {sensible}% | {turns:.1} |",
            rung.level
        );
        (row, turns)
    });
    let rows: Vec<_> = rows.collect();
    for (at, &([attack, _, sensible], turns)) in rows.iter().enumerate() {
        let fair = sensible >= 80 && (2.0..=3.7).contains(&turns);
        assert!(fair, "boss {at} is fair");
        match at {
            0 => assert_eq!(attack, 100, "anyone wins the first fight"),
            _ => assert!(sensible >= attack + 20, "spells matter against boss {at}"),
        }
    }
    let healing_matters = |([_, cast, sensible], _): &&([u32; 3], f64)| *sensible >= cast + 15;
    assert!(rows.iter().filter(healing_matters).count() >= 5);
}

#[test]
fn the_last_boss_needs_a_seasoned_guild() {
    assert!(CONTENT.bosses.len() >= 8 && CONTENT.bosses.is_sorted_by_key(|rung| rung.level));
    assert_eq!(
        percent(&party(7), CONTENT.bosses.last().unwrap(), Tactic::Sensible),
        0
    );
}

#[test]
fn one_win_a_rung_pays_for_the_level_and_gear_of_all_but_the_last() {
    let mut hall = CONTENT.sample_hall("Sample");
    for rung in &CONTENT.bosses[..CONTENT.bosses.len() - 1] {
        for (member, wanted) in hall.members.iter_mut().zip(party(rung.level).members) {
            assert!(member.xp >= wanted.xp, "XP for {}", rung.id);
            let new = wanted.gear.iter().filter(|id| !member.gear.contains(id));
            let items = new.flatten().map(|id| CONTENT.item(id).unwrap());
            let cost: u32 = items.map(|item| CONTENT.price_for(member, item)).sum();
            assert!(cost <= hall.treasury, "coins for {}", rung.id);
            hall.treasury -= cost;
            member.gear = wanted.gear;
            member.xp += rung.xp;
        }
        hall.treasury += rung.coins;
    }
}
