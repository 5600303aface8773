use locanda::format::backup::BackupError;
use locanda::format::restore::Effect;
use locanda::ui::text::pick;

locanda::text! {
    title => "Backup", "Backup";
    save_heading => "Keep a copy", "Conserva una copia";
    save_help => "Your guilds, loot log, seals, packs and groups live only in this browser. One file holds them all. It also holds the secrets of unopened seals, so do not share it.",
        "Gilde, registro del bottino, sigilli, pacchetti e gruppi vivono solo in questo browser. Un solo file li contiene tutti. Contiene anche i segreti dei sigilli non ancora aperti: non condividerlo.";
    download => "Download a backup", "Scarica un backup";
    last(time: &str) => "Last backup: {time}", "Ultimo backup: {time}";
    none_yet => "No backup yet", "Ancora nessun backup";
    restore_heading => "Restore a copy", "Ripristina una copia";
    restore_help => "Brings this browser back to what a backup holds. You see what would change first.",
        "Riporta questo browser a ciò che contiene un backup. Prima vedrai che cosa cambierebbe.";
    choose => "Choose a backup file", "Scegli un file di backup";
    made(time: &str) => "Backup of {time}", "Backup del {time}";
    what => "What", "Che cosa";
    saves => "Saves", "Salvataggi";
    safety_copy => "What you have now is first set aside as a backup of its own, on this page, so you can go back to it.",
        "Ciò che hai ora viene prima messo da parte come backup, in questa pagina, così potrai tornarci.";
    restore => "Restore", "Ripristina";
    restored => "The backup is restored.", "Il backup è stato ripristinato.";
    restored_unsaved => "The backup is open in this tab, but the browser did not save all of it. Keep the file.",
        "Il backup è aperto in questa scheda, ma il browser non lo ha salvato tutto. Conserva il file.";
    nothing_changed => "Nothing was changed.", "Non è stato modificato nulla.";
    not_a_backup => "This file is not a Locanda backup.", "Questo file non è un backup della Locanda.";
    newer(version: u32) => "This backup comes from a newer Locanda (format {version}). Reload the page to update.",
        "Questo backup viene da una Locanda più recente (formato {version}). Ricarica la pagina per aggiornarla.";
    damaged => "This backup is damaged: it was cut short or altered. Try another copy.",
        "Questo backup è danneggiato: è stato troncato o modificato. Prova con un’altra copia.";
    too_many => "This backup holds too many saves.", "Questo backup contiene troppi salvataggi.";
    kept_help => "Locanda keeps these until you delete them.", "La Locanda li conserva finché non li elimini.";
    before_restore => "Everything, before a restore", "Tutto, prima di un ripristino";
    delete_kept => "Delete this copy for good?", "Eliminare per sempre questa copia?";
}

pub fn effect(effect: Effect) -> &'static str {
    match effect {
        Effect::Added => pick("added", "aggiunti"),
        Effect::Replaced => pick("replaced", "sostituiti"),
        Effect::Removed => pick("removed", "rimossi"),
        Effect::Unchanged => pick("unchanged", "invariati"),
    }
}

pub fn refusal(error: &BackupError) -> String {
    match error {
        BackupError::NotABackup => not_a_backup().into(),
        BackupError::Newer(version) => newer(*version),
        BackupError::Damaged => damaged().into(),
        BackupError::TooManyRecords => too_many().into(),
    }
}
