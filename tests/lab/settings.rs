use locanda::duel::build::Build;
use locanda::duel::league::League;
use locanda::duel::rules::Order;
use locanda::duel::side::BySide;
use locanda::format::duel::lab_settings::{Pick, Settings};

use crate::fixtures::starter;
use crate::support;

#[test]
fn mutants_are_refused_or_usable() {
    let data = starter();
    let settings = Settings {
        league: League::ULTRA,
        cup: Some("retro".to_owned()),
        order: Order::ChargedFirst,
        shields: BySide::new(0, 2),
        group: Pick::Saved("17".to_owned()),
    };
    support::check_save(&settings, |settings| {
        let mut build = Build::new("azumarill");
        build.start.shields = settings.shields.a.max(settings.shields.b);
        let resolved = build.resolve(&data, settings.league);
        assert!(
            resolved.is_ok() || settings.league.cp_cap < 30,
            "{settings:?}"
        );
    });
}
