//! Small controls that every tool shares. Their styles are in `style/widgets`.

mod buttons;
mod choice;
mod dialog;
mod field;
mod icon;
mod meter;
mod notice;
mod subnav;
mod table;
mod toast;

pub use buttons::{CopyButton, FileButton, IconButton};
pub use choice::{Checkbox, Segmented, Select};
pub use dialog::{ConfirmButton, Dialog};
pub use field::{CopyField, NumberField, TextField, unique_id};
pub use icon::{Glyph, Icon};
pub use meter::{Loading, Meter};
pub use notice::{ErrorNotice, Notice, Tone};
pub use subnav::{SubNav, SubTab};
pub use table::{Column, Entry, Table};
pub(super) use toast::Toasts;
pub use toast::{announce, toast, toast_with_undo};
