use locanda::dice::{Dice, digest};

/// RFC 8439, appendix A.1, first vector: the key stream of the zero key.
#[test]
fn dice_follow_the_chacha20_key_stream() {
    let mut dice = Dice::new([0; 32]);
    let first = u64::from_le_bytes([0x76, 0xb8, 0xe0, 0xad, 0xa0, 0xf1, 0x3d, 0x90]);
    let second = u64::from_le_bytes([0x40, 0x5d, 0x6a, 0xe5, 0x53, 0x86, 0xbd, 0x28]);
    assert_eq!(dice.below(1_000_003), first % 1_000_003);
    assert_eq!(u64::from(dice.range(80, 120)), 80 + second % 41);
}

#[test]
fn parts_cannot_run_into_each_other() {
    assert_ne!(digest(&[b"ab", b"c"]), digest(&[b"a", b"bc"]));
}

#[test]
fn weighted_picks_are_proportional() {
    let mut dice = Dice::derived(&[b"weights"]);
    let mut counts = [0_u32; 4];
    for _ in 0..100_000 {
        counts[dice.weighted([1, 0, 3, 6].into_iter()).unwrap()] += 1;
    }
    assert_eq!(counts[1], 0);
    for (count, expected) in counts.into_iter().zip([10_000, 0, 30_000, 60_000]) {
        assert!(count.abs_diff(expected) < 700, "{counts:?}");
    }
    assert_eq!(dice.weighted([0, 0].into_iter()), None);
}
