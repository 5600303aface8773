//! Item tables, read and written where the spreadsheet libraries are.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::format::loot::table::{self, ItemTable, Options, Sheet, TableError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TableSource {
    File(Vec<u8>),
    Pasted(String),
}

#[derive(Serialize, Deserialize)]
pub struct ReadTable {
    pub source: TableSource,
    pub options: Options,
}

impl Job for ReadTable {
    const NAME: &'static str = "read-table";
    type Report = Result<ItemTable, TableError>;

    fn run(self, report: &mut dyn FnMut(Self::Report)) {
        report(match &self.source {
            TableSource::Pasted(text) => table::read_text(text, &self.options),
            #[cfg(feature = "sheets")]
            TableSource::File(bytes) => table::read_file(bytes, &self.options),
            #[cfg(not(feature = "sheets"))]
            TableSource::File(_) => unreachable!("only the sheets module runs this job"),
        });
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteWorkbook(pub Sheet);

impl Job for WriteWorkbook {
    const NAME: &'static str = "write-workbook";
    type Report = Result<Vec<u8>, TableError>;

    #[cfg(feature = "sheets")]
    fn run(self, report: &mut dyn FnMut(Self::Report)) {
        report(table::write_xlsx(&self.0));
    }

    #[cfg(not(feature = "sheets"))]
    fn run(self, _: &mut dyn FnMut(Self::Report)) {
        unreachable!("only the sheets module runs this job");
    }
}
