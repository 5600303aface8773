use locanda::format::backup::{Backup, BackupError, Place, Record};
use locanda::format::restore::{Effect, Plan};
use locanda::format::save;
use locanda::format::settings::{Language, Reminder, Settings, Theme};

use crate::support::{check_save, json_mutants, project};

fn record(key: &str, revision: u64, data: &str) -> Record {
    Record {
        place: Place::Local,
        key: key.into(),
        text: format!(r#"{{"version":1,"revision":{revision},"data":{data}}}"#),
    }
}

fn backup() -> Backup {
    let damaged = Record {
        place: Place::Bulk,
        key: "loot.pack.x".into(),
        text: "{\"vers".into(),
    };
    Backup {
        made: 1_798_200_000_000,
        records: vec![record("guild.a", 3, "\"è\""), damaged],
    }
}

#[test]
fn a_backup_opens_whole_or_not_at_all() {
    let text = backup().write();
    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(Backup::read(from_notepad.as_bytes()), Ok(backup()));
    for mutant in json_mutants(&text, 2000) {
        if let Ok(opened) = Backup::read(mutant.as_bytes()) {
            assert_eq!(opened, backup());
        }
    }
}

#[test]
fn a_refused_backup_names_its_cause() {
    let text = backup().write();
    let refusal = |text: &str| Backup::read(text.as_bytes()).unwrap_err();
    assert_eq!(refusal("name,class"), BackupError::NotABackup);
    assert_eq!(refusal(&text[..text.len() / 2]), BackupError::Damaged);
    assert_eq!(
        refusal(&text.replace("guild.a", "guild.b")),
        BackupError::Damaged
    );
    assert_eq!(
        refusal(&text.replace("\"version\": 1", "\"version\": 2")),
        BackupError::Newer(2)
    );
}

#[test]
fn a_restore_keeps_what_is_set_aside_and_outranks_open_tabs() {
    let present = [
        record("changed", 9, "1"),
        record("gone", 1, "1"),
        record("kept.1.x", 1, "1"),
        record("same", 5, "1"),
    ];
    let saved = [
        record("changed", 2, "2"),
        record("new", 4, "1"),
        record("same", 1, "1"),
    ];
    let plan = Plan::new(&present, &saved);
    let steps: Vec<_> = plan
        .0
        .iter()
        .map(|step| (step.key.as_str(), step.effect, step.write.clone()))
        .collect();
    assert_eq!(
        steps,
        [
            ("changed", Effect::Replaced, Some(record("", 10, "2").text)),
            ("gone", Effect::Removed, None),
            ("kept.1.x", Effect::Unchanged, None),
            ("new", Effect::Added, Some(record("", 4, "1").text)),
            ("same", Effect::Unchanged, None),
        ]
    );
    assert!(plan.loses_anything());
    assert!(!Plan::new(&[], &saved).loses_anything());
}

#[test]
fn the_reminder_waits_a_week() {
    let day = 24 * 60 * 60 * 1000;
    let reminder = Reminder {
        last_backup: None,
        quiet_since: Some(day),
    };
    assert_eq!(
        [0, 8 * day, 9 * day].map(|now| reminder.is_due(now)),
        [false, false, true]
    );
    check_save(&reminder, |opened| _ = opened.is_due(day));
    check_save(
        &Settings {
            language: Some(Language::Italian),
            theme: None,
        },
        drop,
    );
}

#[test]
fn the_backup_of_release_1_opens() {
    let bytes = std::fs::read(project("tests/released/v1/site/backup.json")).unwrap();
    let backup = Backup::read(&bytes).unwrap();
    assert_eq!((backup.made, backup.records.len()), (1_798_213_577_464, 14));
    let text = |key| &backup.records.iter().find(|it| it.key == key).unwrap().text;
    let (settings, _) = save::decode::<Settings>(text("settings")).unwrap();
    assert_eq!(
        (settings.language, settings.theme),
        (None, Some(Theme::Dark))
    );
    let (reminder, _) = save::decode::<Reminder>(text("reminder")).unwrap();
    assert_eq!(reminder.last_backup, Some(1_798_213_577_411));
}
