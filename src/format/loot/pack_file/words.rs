//! A text as a file holds it: a string, or `{"en": …, "it": …}`.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::loot::pack::{Text, Tongue};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Text);

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Both<T> {
    en: T,
    it: T,
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (en, it) = (self.0.get(Tongue::En), self.0.get(Tongue::It));
        if en == it {
            serializer.serialize_str(en)
        } else {
            Both { en, it }.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordsVisitor).map(Self)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#"a text in quotes, or {"en": …, "it": …}"#)
    }

    fn visit_str<E: Error>(self, words: &str) -> Result<Text, E> {
        Ok(Text::plain(words))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        let both = Both::<String>::deserialize(MapAccessDeserializer::new(map))?;
        let text = Text::new(both.en, both.it);
        Ok(Text::new(text.get(Tongue::En), text.get(Tongue::It)))
    }
}
