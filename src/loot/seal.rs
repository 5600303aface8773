//! Sealed rolls: the master commits to a secret, a player adds a phrase, and the dice follow from both.

use std::fmt;

use super::draw::ALGORITHM;
use super::order::Order;
use super::pack::Fingerprint;
use crate::dice::{Seed, digest};
use crate::fold::fold;

/// Lengths are in characters.
pub const MAX_PLAYER: usize = 80;
pub const MAX_NOTE: usize = 500;
pub const MAX_PHRASE: usize = 500;

/// Everything that a seal fixes before the player replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub algorithm: u8,
    pub pack: Fingerprint,
    pub order: Order,
    /// Whose reply counts.
    pub player: String,
    pub note: String,
}

impl Terms {
    pub fn new(pack: Fingerprint, order: Order, player: &str, note: &str) -> Self {
        let (player, note) = (player.trim().to_owned(), note.trim().to_owned());
        Self {
            algorithm: ALGORITHM,
            pack,
            order,
            player,
            note,
        }
    }

    pub fn is_within_limits(&self) -> bool {
        self.order.is_within_limits()
            && (1..=MAX_PLAYER).contains(&self.player.chars().count())
            && self.note.chars().count() <= MAX_NOTE
    }

    pub fn seal(self, secret: &Seed) -> Seal {
        Seal {
            commitment: self.commitment(secret),
            terms: self,
        }
    }

    fn commitment(&self, secret: &Seed) -> Seed {
        let lines = &self.order.lines;
        let counts: Vec<_> = lines.iter().map(|line| line.count.to_le_bytes()).collect();
        let algorithm = [self.algorithm];
        let mut parts: Vec<&[u8]> = vec![
            b"locanda seal",
            &algorithm,
            &self.pack.0,
            self.order.mode.name().as_bytes(),
            self.player.as_bytes(),
            self.note.as_bytes(),
            secret,
        ];
        for (line, count) in lines.iter().zip(&counts) {
            parts.extend([line.source.as_bytes(), count]);
        }
        digest(&parts)
    }
}

/// What the master posts. It tells nothing about the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    pub terms: Terms,
    pub commitment: Seed,
}

/// The first 128 bits of a commitment. Quoting it in a reply pins the seal, even if its post is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub [u8; 16]);

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(2).map(hex::encode_upper).collect();
        formatter.write_str(&groups.join("-"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhraseError {
    #[error("the phrase has no letter from a to z and no digit, apart from the code")]
    Empty,
    #[error("the phrase has more than {MAX_PHRASE} letters and digits")]
    TooLong,
}

impl Code {
    /// The part of a reply that reaches the dice: its letters and digits, without this code.
    pub fn phrase(&self, reply: &str) -> Result<String, PhraseError> {
        let code = hex::encode(self.0);
        let mut phrase = String::new();
        for letter in letters(reply).chars() {
            phrase.push(letter);
            if phrase.ends_with(&code) {
                phrase.truncate(phrase.len() - code.len());
            }
        }
        match phrase.len() {
            0 => Err(PhraseError::Empty),
            1..=MAX_PHRASE => Ok(phrase),
            _ => Err(PhraseError::TooLong),
        }
    }

    pub fn is_quoted_in(&self, reply: &str) -> bool {
        letters(reply).contains(&hex::encode(self.0))
    }
}

fn letters(text: &str) -> String {
    fold(text)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect()
}

impl Seal {
    pub fn code(&self) -> Code {
        Code(std::array::from_fn(|at| self.commitment[at]))
    }

    pub fn open(self, secret: Seed, reply: &str) -> Result<Receipt, PhraseError> {
        Ok(Receipt {
            phrase: self.code().phrase(reply)?,
            seal: self,
            secret,
        })
    }
}

/// An opened seal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub seal: Seal,
    pub secret: Seed,
    /// Folded. The reply as written is not carried: a look-alike letter in it could hide a change.
    pub phrase: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forgery {
    #[error("the secret and the terms are not those that were sealed")]
    Commitment,
    #[error("the phrase is not folded to a-z and 0-9, so its spelling was chosen")]
    Spelling,
    #[error("the reply does not quote this receipt's code, so it answers another seal")]
    OtherSeal,
    #[error("the roll used another phrase than the reply's")]
    OtherPhrase,
}

impl Receipt {
    pub fn seed(&self) -> Seed {
        digest(&[
            b"locanda roll",
            &self.seal.commitment,
            &self.secret,
            self.phrase.as_bytes(),
        ])
    }

    /// Checks all that the receipt can show by itself.
    pub fn check(&self) -> Result<(), Forgery> {
        if self.seal.terms.commitment(&self.secret) != self.seal.commitment {
            Err(Forgery::Commitment)
        } else if self.seal.code().phrase(&self.phrase).as_ref() != Ok(&self.phrase) {
            Err(Forgery::Spelling)
        } else {
            Ok(())
        }
    }

    /// Checks that this is the seal that the player answered, opened with their phrase.
    pub fn check_reply(&self, reply: &str) -> Result<(), Forgery> {
        let code = self.seal.code();
        if !code.is_quoted_in(reply) {
            Err(Forgery::OtherSeal)
        } else if code.phrase(reply).as_ref() != Ok(&self.phrase) {
            Err(Forgery::OtherPhrase)
        } else {
            Ok(())
        }
    }
}

/// A seal in its master's keeping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    /// Seconds since 1970.
    pub at: u64,
    pub terms: Terms,
    pub secret: Seed,
    /// The master points paid for it.
    pub cost: u64,
    /// The phrase that opened it.
    pub phrase: Option<String>,
}

impl Held {
    pub fn seal(&self) -> Seal {
        self.terms.clone().seal(&self.secret)
    }

    /// A seal opens once: later calls give the first receipt, whatever their reply.
    pub fn open(&mut self, reply: &str) -> Result<Receipt, PhraseError> {
        let receipt = self
            .seal()
            .open(self.secret, self.phrase.as_deref().unwrap_or(reply))?;
        self.phrase = Some(receipt.phrase.clone());
        Ok(receipt)
    }
}

/// A reply in its player's keeping, to hold the receipt against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub seal: Seal,
    /// As posted, with the code.
    pub text: String,
}
