//! `locanda loot verify`.

use locanda::format::link;
use locanda::format::loot::links::encode_proof;
use locanda::loot::draw::Mode;
use locanda::loot::order::Order;
use locanda::loot::proof::Proof;
use locanda::loot::seal::Terms;
use serde_json::Value;

use super::{INN, MILL, MILL_FILE, SECRET, WORDS, opened, receipt, seal, terms};
use crate::support;

pub fn report(arguments: &[&str]) -> Value {
    let output = support::locanda(&[&["loot", "verify"], arguments].concat());
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn assert_fails(arguments: &[&str], reason: &str) {
    let output = support::locanda(&[&["loot", "verify"], arguments].concat());
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(
        output.stdout.is_empty() && stderr.contains(reason),
        "{output:?}"
    );
}

#[test]
fn a_receipt_is_verified_and_rolled() {
    let address = format!(
        "https://example.org/#/loot/verify/{}",
        link::encode(&receipt())
    );
    let alone = report(&[&address]);
    assert_eq!(alone["verdict"], "verified");
    assert_eq!(alone["replyChecked"], false);
    assert_eq!(alone["code"], seal().code().to_string());
    assert_eq!(alone["phrase"], "percheno3volte");
    assert_eq!(alone["player"], "Lydia");
    assert_eq!(alone["openings"][3]["container"], "chest");

    let compared = report(&[&address, "--reply", &seal().code().reply(WORDS)]);
    assert_eq!(compared["replyChecked"], true);
    assert_eq!(compared["openings"], alone["openings"]);
}

#[test]
fn an_unsealed_roll_is_only_replayable() {
    let link = encode_proof(&Proof::unsealed(&INN, terms().order, SECRET));
    assert_eq!(report(&[&link])["verdict"], "replayable");
    assert_fails(&[&link, "--reply", WORDS], "was not sealed");
}

#[test]
fn each_failure_names_its_reason() {
    let honest = link::encode(&receipt());
    let (mut secret, mut spelling) = (receipt(), receipt());
    secret.secret[0] ^= 1;
    spelling.phrase.make_ascii_uppercase();
    let newer = opened(Terms {
        algorithm: 9,
        ..terms()
    });
    assert_fails(&[&link::encode(&secret)], "not those that were sealed");
    assert_fails(&[&link::encode(&spelling)], "spelling");
    assert_fails(&[&link::encode(&newer)], "algorithm 9");
    assert_fails(&[&honest[..honest.len() - 4]], "cut short");
    assert_fails(&[&link::encode(&seal())], "a seal, not its receipt");
    assert_fails(&[&honest, "--reply", WORDS], "another seal");
    assert_fails(
        &[&honest, "--reply", &seal().code().reply("no")],
        "another phrase",
    );
}

#[test]
fn a_receipt_from_a_masters_pack_asks_for_that_file() {
    let order = Order::single("ogre", Mode::New);
    let link = link::encode(&opened(Terms::new(MILL.fingerprint, order, "Lydia", "")));
    let (mill, inn) = (
        support::project(MILL_FILE),
        support::project("public/data/packs/inn-1.json"),
    );
    assert_fails(&[&link], "--pack");
    assert_fails(
        &[&link, "--pack", inn.to_str().unwrap()],
        &MILL.fingerprint.to_string(),
    );
    let report = report(&[&link, "--pack", mill.to_str().unwrap()]);
    assert_eq!(report["openings"][0]["container"], "ogre");
}
