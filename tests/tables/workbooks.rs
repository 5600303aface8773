use locanda::format::loot::table::{Options, TableError, read_file};
use rust_xlsxwriter::{Formula, Workbook, Worksheet};

use crate::fixtures::{problems, read};

pub fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "Il mio bottino").unwrap();
    sheet
        .write_row(2, 1, ["Nome", "Classe", "Valore", "Peso"])
        .unwrap();
    sheet.write_row(3, 1, ["Ascia", "arma", "1.200"]).unwrap();
    fill(sheet);
    book.save_to_buffer().unwrap()
}

#[test]
fn numbers_and_formulas_give_what_the_sheet_shows() {
    let bytes = workbook(|sheet| {
        sheet.write_row(5, 1, ["Pane", "cibo"]).unwrap();
        sheet
            .write(
                5,
                3,
                Formula::new("=0.1*3*100").set_result("30.000000000000004"),
            )
            .unwrap();
        sheet.write(5, 4, 0.1 + 0.2).unwrap();
    });
    let table = read(bytes).unwrap();
    assert_eq!(table.rows, [4, 6]);
    assert_eq!((table.items[0].value, table.items[1].value), (1200, 30));
    assert_eq!(table.items[1].attributes["Peso"].it, "0.3");
}

#[test]
fn a_stored_fraction_is_not_taken_for_thousands() {
    let bytes = workbook(|sheet| _ = sheet.write(3, 3, 1.234).unwrap());
    assert_eq!(
        problems(bytes),
        ["row 4: the value \"1.234\" is not a whole number"]
    );
}

#[test]
fn the_first_visible_sheet_with_a_header_is_read_unless_another_is_chosen() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Istruzioni").unwrap();
    for name in ["Vecchi", "Armi", "Cibi"] {
        let sheet = book.add_worksheet().set_name(name).unwrap();
        sheet.set_hidden(name == "Vecchi");
        sheet
            .write_row_matrix(0, 0, [["nome", "classe", "valore"], [name, "x", "1"]])
            .unwrap();
    }
    let bytes = book.save_to_buffer().unwrap();
    let table = read(&bytes).unwrap();
    assert_eq!(table.items[0].name.it, "Armi");
    assert_eq!(table.sheets, ["Armi", "Cibi"]);

    let chosen = |name: &str| {
        let options = Options {
            sheet: Some(name.into()),
            ..Options::default()
        };
        read_file(&bytes, &options).map(|table| table.items[0].name.it.clone())
    };
    assert_eq!(chosen("Cibi"), Ok("Cibi".into()));
    assert_eq!(
        chosen("Libri"),
        Err(TableError::NoSuchSheet("Libri".into()))
    );
}
