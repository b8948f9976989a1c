//! A screenshot or a photograph as an entry.

use std::io::Read;
use std::sync::Arc;

use super::raw::RawPosition;
use super::{Defaults, Entry, Problem};
use crate::grid::{Cell, Layout};
use crate::photo;

pub fn read(mut source: impl Read, defaults: &Defaults) -> Result<Entry, Problem> {
    let layout = Layout::new(defaults.variant, defaults.jigsaw);
    let reading = photo::read(&mut source, &layout)?;
    let mut raw = RawPosition { marks: reading.marks, ..RawPosition::default() };
    Cell::all().for_each(|cell| raw.set(cell, reading.values[cell.index()], reading.givens.contains(cell)));
    Ok(Entry { reading: Some(Arc::new(reading)), ..raw.into_entry(layout, 1) })
}
