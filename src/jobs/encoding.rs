//! Decoding a text file, where the encoding tables are.

use serde::{Deserialize, Serialize};

use super::Job;

#[derive(Serialize, Deserialize)]
pub struct Decode(pub Vec<u8>);

impl Job for Decode {
    const NAME: &'static str = "decode";
    type Report = String;

    #[cfg(feature = "sheets")]
    fn run(self, report: &mut dyn FnMut(String)) {
        report(crate::format::encoding::decode(&self.0));
    }

    #[cfg(not(feature = "sheets"))]
    fn run(self, _: &mut dyn FnMut(String)) {
        unreachable!("only the sheets module runs this job");
    }
}
