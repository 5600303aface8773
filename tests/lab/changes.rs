use locanda::duel::data::{Attack, Change, Draft, GameData};

use crate::fixtures::{current, gamemaster, id, starter};

#[test]
fn the_same_data_has_no_changes() {
    assert_eq!(starter().changes_since(&starter()), []);
}

#[test]
fn each_edit_is_one_change() {
    let old = starter();
    let mut draft = Draft {
        moves: old.all_moves().to_vec(),
        species: old.all_species().to_vec(),
        ..Draft::default()
    };
    let bubble = draft
        .moves
        .iter_mut()
        .find(|known| known.id() == id("BUBBLE"));
    if let Attack::Fast(fast) = &mut bubble.unwrap().attack {
        fast.power += 1;
    }
    let azumarill = &mut draft.species[old.position("azumarill").unwrap()];
    azumarill.base.hp += 1;
    azumarill.moves.remove(0);
    draft.species[old.position("medicham").unwrap()].id = "newcomer".to_owned();
    assert_eq!(
        GameData::new(draft).unwrap().changes_since(&old),
        [
            Change::MoveFigures(id("BUBBLE")),
            Change::BaseStats("azumarill".to_owned()),
            Change::Forgets("azumarill".to_owned(), vec![id("BUBBLE")]),
            Change::SpeciesAdded("newcomer".to_owned()),
            Change::SpeciesRemoved("medicham".to_owned()),
        ]
    );
}

#[test]
fn two_seasons_differ_as_the_files_do() {
    let (Some(old), Some(new)) = (gamemaster("gamemaster-2024-06.json"), current()) else {
        return;
    };
    let changes = new.changes_since(&old);
    let count = |is: fn(&Change) -> bool| changes.iter().filter(|change| is(change)).count();
    let added = count(|change| matches!(change, Change::SpeciesAdded(_)));
    let removed = count(|change| matches!(change, Change::SpeciesRemoved(_)));
    assert_eq!(added - removed, 1736 - 1586);
    assert!(changes.contains(&Change::MoveFigures(id("COUNTER"))));
    assert!(changes.contains(&Change::CupRemoved("jungle".to_owned())));
}
