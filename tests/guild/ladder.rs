//! The balance of the content, by simulation. `--nocapture` prints the table of `docs/guild.md`.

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
    for (at, ([attack, cast, sensible], turns)) in rows.collect::<Vec<_>>().into_iter().enumerate()
    {
        assert!(
            sensible >= 70 && (2.0..=4.0).contains(&turns),
            "boss {at} is fair"
        );
        assert!(at > 0 || attack == 100, "anyone wins the first fight");
        assert!(
            at < 1 || sensible >= attack + 20,
            "spells matter against boss {at}"
        );
        assert!(
            at < 3 || sensible >= cast + 15,
            "healing matters against boss {at}"
        );
    }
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
fn one_win_a_rung_reaches_the_level_of_all_but_the_last() {
    let mut xp = 0;
    for rung in &CONTENT.bosses[..CONTENT.bosses.len() - 1] {
        assert!(CONTENT.level(xp) >= rung.level, "{}", rung.id);
        xp += rung.xp;
    }
}
