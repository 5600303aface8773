use locanda::duel::build::{Build, SpreadChoice};
use locanda::duel::fighter::Start;
use locanda::duel::league::League;
use locanda::duel::spread::Spread;
use locanda::duel::stats::{Ivs, Level, Stages};
use locanda::format::duel::pvpoke_link::{self, Battle};

use crate::fixtures::{id, starter};
use crate::support;

const FULL: &str = "2500-40/azumarill-39.5-4-15-13-5-2-1-1-p-d-1000/swampert-20-1-2-3-4-4-1-shadow/\
                    02/0-2-3/MUD_SHOT-HYDRO_CANNON-0/100-999/35-0/";

fn read(path: &str) -> Result<Battle, String> {
    let link = format!("https://pvpoke.com/battle/{path}");
    pvpoke_link::read(&link, &starter()).map_err(|error| error.to_string())
}

#[test]
fn a_bare_link_has_the_datas_ivs_and_automatic_moves() {
    for ending in ["", "/", "/?ref=chat", "/)."] {
        let battle = read(&format!("1500/azumarill/registeel/11{ending}")).unwrap();
        let expected = Build {
            spread: SpreadChoice::FromData,
            ..Build::new("registeel")
        };
        assert_eq!((battle.league, battle.builds.b), (League::GREAT, expected));
    }
}

#[test]
fn a_full_link_sets_everything() {
    let Battle { league, builds } = read(FULL).unwrap();
    assert_eq!((league.cp_cap, league.level_cap), (2500, Level::whole(40)));
    let azumarill = Build {
        spread: SpreadChoice::Exact(Spread {
            level: "39.5".parse().unwrap(),
            ivs: Ivs::new(4, 15, 13).unwrap(),
        }),
        start: Start {
            hp: Some(100),
            energy: 35,
            stages: Stages::new(1, -2),
            shields: 0,
        },
        ..Build::new("azumarill")
    };
    let charged = [Some(id("ICE_BEAM")), Some(id("PLAY_ROUGH"))];
    assert_eq!(builds.a, azumarill.with_moves(id("BUBBLE"), charged));
    let swampert = builds.b.clone();
    assert_eq!(
        (swampert.shadow, swampert.start),
        (true, Start::with_shields(2))
    );
    assert_eq!(
        builds.b,
        swampert.with_moves(id("MUD_SHOT"), [Some(id("HYDRO_CANNON")), None])
    );
}

#[test]
fn positions_count_return_and_frustration() {
    let builds = read("1500/sableye/swampert_shadow/11/0-5-0/0-2-0/")
        .unwrap()
        .builds;
    for (build, expected) in [(builds.a, "RETURN"), (builds.b, "FRUSTRATION")] {
        let entrant = build.resolve(&starter(), League::GREAT).unwrap();
        assert_eq!(
            entrant.against(&entrant).charged[0].unwrap().id,
            id(expected)
        );
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    for (path, fault) in [
        ("multi/1500/all/azumarill/11/0-2-3/2-1/", "not a link"),
        ("1500/azumarill/registeel", "cut short"),
        ("1500/azumarill/registeel/11/0-2-3", "cut short"),
        ("1234/azumarill/registeel/11", "`1234` is not a league"),
        ("1500/agumon/registeel/11", "unknown species `agumon`"),
        (
            "1500/azumarill-40-16-0-0-4-4-1/registeel/11",
            "not a fighter",
        ),
        ("1500/azumarill-40-1-0-0-9-4-1/registeel/11", "stages"),
        ("1500/azumarill/registeel/13", "`13` is not two numbers"),
        (
            "1500/azumarill/registeel/11/0-9-1/0-1-2",
            "`0-9-1` is not a set",
        ),
        (
            "1500/azumarill/registeel/11/COUNTER-1-2/0-1-2",
            "not a fast move",
        ),
        (
            "1500/azumarill/registeel/11/0-1-2/0-1-2/9-9/101-0",
            "energy",
        ),
    ] {
        let error = read(path).unwrap_err();
        assert!(error.contains(fault), "{path}: {error}");
    }
}

#[test]
fn mutants_are_refused_or_resolve() {
    let data = starter();
    for mutant in support::mutants(format!("/battle/{FULL}").as_bytes(), 3000) {
        if let Ok(battle) = pvpoke_link::read(&String::from_utf8_lossy(&mutant), &data) {
            let resolves = battle
                .builds
                .map(|build| build.resolve(&data, battle.league).is_ok());
            assert!(resolves.a && resolves.b);
        }
    }
}
