use locanda::duel::glossary::Glossary;
use locanda::duel::types::Type;

use crate::fixtures::{current, italian};

#[test]
fn at_least_95_percent_of_the_moves_have_an_italian_name() {
    const SAME_IN_BOTH: [&str; 4] = ["Octazooka", "Poltergeist", "Splash", "Surf"];
    let (Some(data), italian) = (current(), italian()) else {
        return;
    };
    let named = data.all_moves().iter().filter(|known| {
        italian.move_name(&known.name, known.kind()) != known.name
            || SAME_IN_BOTH.contains(&known.name.as_str())
    });
    assert!(named.count() * 100 >= data.all_moves().len() * 95);
}

#[test]
fn every_type_has_an_italian_name() {
    let (italian, english) = (italian(), Glossary::default());
    for kind in Type::ALL {
        assert_ne!(italian.type_name(kind), english.type_name(kind));
    }
    assert_eq!(italian.type_name(Type::Fairy), "Folletto");
    assert_eq!(english.type_name(Type::Fairy), "Fairy");
}

#[test]
fn names_are_the_official_ones_or_stay_in_english() {
    let italian = italian();
    for (english, kind, expected) in [
        ("Dragon Claw", Type::Dragon, "Dragartigli"),
        ("Discharge", Type::Electric, "Scarica"),
        ("Lock On", Type::Normal, "Localizza"),
        ("Weather Ball (Ice)", Type::Ice, "Palla Clima (Ghiaccio)"),
        ("Unheard Of (Yet)", Type::Bug, "Unheard Of (Yet)"),
    ] {
        assert_eq!(italian.move_name(english, kind), expected);
    }
    let name = |english| italian.species_name(english);
    assert_eq!(name("Marowak (Alolan) (Shadow)"), "Marowak (Alola) (Ombra)");
    assert_eq!(name("Giratina (Altered)"), "Giratina (Altered)");
}
