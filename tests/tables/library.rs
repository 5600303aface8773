use locanda::format::loot::library::{Choice, Head, Journal, Label};
use locanda::format::save::{self, Saved};
use locanda::loot::edit::{Change, Field, Step, with_frame};
use locanda::loot::pack::{Draft, Pack, Text};

use crate::fixtures::mill;
use crate::support::{check_save, project};

/// The mill after each of some edits, from none on, and their journal.
fn history() -> (Vec<Draft>, Journal) {
    let mut draft = mill();
    let priced = |value| {
        let mut item = mill().items.remove(0);
        item.value = value;
        vec![(0, item)]
    };
    let mut frame = with_frame(&mut draft, |frame| frame.clone());
    frame.currency = Text::plain("gold");
    let (mut states, mut journal) = (vec![draft.clone()], Journal::default());
    for steps in [
        vec![Step::Set(priced(1))],
        vec![Step::Set(priced(12))],
        vec![Step::Frame(Box::new(frame)), Step::Insert(priced(7))],
        vec![Step::Insert(priced(8))],
        vec![Step::Remove(vec![1, 3])],
        vec![Step::Patch(vec![
            (0, Field::Rarity(Some(9))),
            (1, Field::Rarity(None)),
        ])],
        vec![Step::Patch(vec![
            (0, Field::Value(2)),
            (1, Field::Value(3)),
        ])],
    ] {
        journal.record(&Change(steps.clone()), 9);
        Change(steps).apply(&mut draft).unwrap();
        states.push(draft.clone());
    }
    (states, journal)
}

#[test]
fn a_journal_brings_any_earlier_state_up_to_date() {
    let (states, journal) = history();
    for (sequence, state) in (0..).zip(&states) {
        let mut draft = state.clone();
        journal.since(sequence).unwrap().apply(&mut draft).unwrap();
        assert_eq!(Some(&draft), states.last());
    }
    assert_eq!(
        journal.since(0).unwrap().0.len(),
        7,
        "typing keeps to one entry"
    );
    assert_eq!(journal.since(8), None);
}

#[test]
fn a_snapshot_takes_the_place_of_the_entries_in_it() {
    let (states, mut journal) = history();
    let at = |sequence| Head {
        sequence,
        writer: 1,
    };
    journal.rebase("next".into(), at(3));
    assert_eq!((journal.since(2), journal.head.writer), (None, 9));
    let mut draft = states[3].clone();
    journal.since(3).unwrap().apply(&mut draft).unwrap();
    assert_eq!(draft, states[7]);
    journal.rebase("ahead".into(), at(10));
    assert_eq!((journal.head, journal.size()), (at(10), 0));
}

#[test]
fn damaged_records_never_panic() {
    check_save(&mill(), |draft| _ = Pack::check(draft));
    check_save(&Choice::Own("a".into()), drop);
    check_save(&Label::of(&mill(), 5), drop);
    check_save(&history().1, |mut journal| {
        journal.record(&Change::default(), 1);
        if let Some(change) = journal.since(journal.base) {
            change.apply(&mut mill());
        }
    });
}

fn released<T: Saved>(name: &str) -> T {
    let path = project(&format!("tests/released/v1/packs/{name}.json"));
    save::decode(&std::fs::read_to_string(path).unwrap())
        .unwrap()
        .0
}

#[test]
fn a_released_pack_opens_with_its_edits() {
    let (mut draft, journal): (Draft, Journal) = (released("snapshot"), released("journal"));
    journal
        .since(journal.base)
        .unwrap()
        .apply(&mut draft)
        .unwrap();
    let items: Vec<_> = draft
        .items
        .iter()
        .map(|item| (item.name.it.as_str(), item.value))
        .collect();
    assert_eq!(
        items,
        [("Clava", 35), ("Clava (copia)", 35), ("Prosciutto", 4)]
    );
    assert_eq!(draft.currency, Text::new("pearls", "corone"));
    assert_eq!(
        (journal.label.name(), journal.label.items),
        (Text::plain("The mill"), 3)
    );
    assert!(matches!(released("active"), Choice::Own(id) if journal.snapshot.contains(&id)));
}

#[test]
fn a_released_pack_opens_with_its_edits_in_bulk() {
    let (mut draft, journal): (Draft, Journal) = (released("snapshot"), released("journal-bulk"));
    let edits = journal.since(journal.base).unwrap();
    edits.apply(&mut draft).unwrap();
    let items: Vec<_> = (draft.items.iter())
        .map(|item| {
            (
                item.class.as_str(),
                item.value,
                item.rarity,
                item.tags.join(" "),
            )
        })
        .collect();
    assert_eq!(
        items,
        [
            ("food", 45, None, "brute salted".into()),
            ("food", 6, None, "edible salted".into())
        ]
    );
}

#[test]
fn a_released_label_names_its_kept_revision() {
    let label: Label = released("kept-label");
    assert_eq!(label.name(), Text::new("The ferry", "Il traghetto"));
    assert_eq!(label.items, 7);
}
