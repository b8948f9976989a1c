//! Puts pictures on the terminal, and takes them off again.
//!
//! A picture is cut into tiles along the edges of characters, and only the tiles that changed are sent.

use std::io::{self, Write};
use std::{panic, thread};

use crossterm::{cursor, queue};
use data_encoding::BASE64;
use ratatui::layout::{Rect, Size};

use super::probe::{Graphics, Protocol};
use super::sixel;
use crate::drawing::{Fidelity, Indexed, PixelRect, Raster};
use crate::tui::picture::Picture;

pub const DELETE_KITTY_IMAGES: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most that kitty takes in one escape sequence.
const KITTY_CHUNK: usize = 4096;
const TILE_ROWS: u16 = 4;
/// Where a character is so many pixels high, edges are too fine for their blends to be told apart, and fewer will do.
const DENSE_CHARACTER: u16 = 30;
const ON_A_DENSE_SCREEN: Fidelity = Fidelity { tolerance: 26, ..Fidelity::BEST };
/// xterm cuts a Sixel image off beyond this many pixels each way.
const LARGEST_SIXEL: u16 = 1000;
/// Each colour costs a pass over its band, so Sixel makes do with fewer blends, and a crowded board with fewer still.
const SIXEL_TOLERANCES: [u32; 2] = [24, 44];
/// A Sixel image is crowded if it takes more than so many bytes, and more than a byte for so many pixels. A board and
/// its legend then stay within 100 KB in a window of 120x40.
const BOARD_BYTES: usize = 76_000;
const LEGEND_BYTES: usize = 20_000;
const PIXELS_TO_A_BYTE: usize = 8;

/// The pictures that are on the terminal.
#[derive(Default)]
pub struct Images {
    pictures: Vec<Picture>,
    tiles: Vec<Tile>,
    last_id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tile {
    area: Rect,
    fingerprint: u64,
    /// Its name in kitty's protocol.
    id: u32,
}

impl Images {
    /// Shows these in place of the last ones. Says whether any image was sent.
    pub fn show(&mut self, pictures: &[Picture], graphics: Graphics, out: &mut Vec<u8>) -> io::Result<bool> {
        if pictures == self.pictures {
            return Ok(false);
        }
        let is_sixel = matches!(graphics.protocol, Protocol::Sixel { .. });
        // xterm remembers only its latest few images, and would lose an old tile when it next repaints.
        let can_keep = !is_sixel;
        let old = std::mem::take(&mut self.tiles);
        let first_id = self.last_id;
        for picture in pictures {
            if can_keep && self.pictures.contains(picture) {
                self.tiles.extend(old.iter().filter(|tile| tile.area.intersects(picture.area)));
                continue;
            }
            let raster = if is_sixel { Raster::thrifty(&picture.drawing) } else { Raster::new(&picture.drawing) };
            let mut changed = Vec::new();
            for area in tile_areas(picture, graphics) {
                let part = pixels(area, picture.area, graphics.character);
                let fingerprint = if can_keep { fingerprint(&raster, part) } else { 0 };
                let same = old.iter().find(|tile| can_keep && tile.area == area && tile.fingerprint == fingerprint);
                self.last_id += u32::from(same.is_none());
                let tile = same.copied().unwrap_or(Tile { area, fingerprint, id: self.last_id });
                changed.extend(same.is_none().then_some((tile, part)));
                self.tiles.push(tile);
            }
            send_all(&changed, &raster, graphics, out)?;
        }
        // Only now that the new ones cover them, or the board would blink. In the other protocols text wipes them off.
        for tile in old.iter().filter(|tile| graphics.protocol == Protocol::Kitty && !self.tiles.contains(tile)) {
            write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", tile.id)?;
        }
        self.pictures = pictures.to_vec();
        Ok(self.last_id != first_id)
    }
}

fn tile_areas(picture: &Picture, graphics: Graphics) -> impl Iterator<Item = Rect> {
    let area = picture.area;
    let Size { width, height } = match graphics.protocol {
        // Six rows of characters are a whole number of bands, whatever their height.
        Protocol::Sixel { .. } => {
            Size::new(LARGEST_SIXEL / graphics.character.width, LARGEST_SIXEL / graphics.character.height / 6 * 6)
        }
        Protocol::Kitty | Protocol::Iterm => Size::new(area.width, TILE_ROWS),
    };
    let tiles = (area.top()..area.bottom()).step_by(height.into()).flat_map(move |y| {
        (area.left()..area.right())
            .step_by(width.into())
            .map(move |x| Rect::new(x, y, width, height).intersection(area))
    });
    // kitty's images lie over text, so they must go round it.
    let hole = picture.covered.filter(|_| graphics.protocol == Protocol::Kitty);
    tiles.flat_map(move |tile| around(tile, hole))
}

/// The parts of the tile above, beside and below the hole.
fn around(tile: Rect, hole: Option<Rect>) -> Vec<Rect> {
    let Some(hole) = hole.filter(|hole| hole.intersects(tile)).map(|hole| hole.intersection(tile)) else {
        return vec![tile];
    };
    let parts = [
        Rect { height: hole.y - tile.y, ..tile },
        Rect { x: tile.x, width: hole.x - tile.x, ..hole },
        Rect { x: hole.right(), width: tile.right() - hole.right(), ..hole },
        Rect { y: hole.bottom(), height: tile.bottom() - hole.bottom(), ..tile },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}

/// Where a tile lies in its picture.
fn pixels(tile: Rect, picture: Rect, character: Size) -> PixelRect {
    let across = |columns: u16| usize::from(columns) * usize::from(character.width);
    let down = |rows: u16| usize::from(rows) * usize::from(character.height);
    PixelRect {
        x: across(tile.x - picture.x),
        y: down(tile.y - picture.y),
        width: across(tile.width),
        height: down(tile.height),
    }
}

fn fingerprint(raster: &Raster, part: PixelRect) -> u64 {
    // Any large odd number spreads the bits. Two pixels at a time, as each multiplication waits for the last.
    let mix = |hash: u64, pair: &[u32]| {
        let pixels = u64::from(pair[0]) << 32 | u64::from(pair[pair.len() - 1]);
        (hash.rotate_left(23) ^ pixels).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    raster.rows(part).fold(0, |hash, row| row.chunks(2).fold(hash, mix))
}

/// Encoding takes most of a frame's time, so a second thread does half of it.
fn send_all(tiles: &[(Tile, PixelRect)], raster: &Raster, graphics: Graphics, out: &mut Vec<u8>) -> io::Result<()> {
    let encoded = |tiles: &[(Tile, PixelRect)]| -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        tiles.iter().try_for_each(|&(tile, part)| send(tile, raster, part, graphics, &mut bytes))?;
        Ok(bytes)
    };
    let (first, second) = tiles.split_at(tiles.len().div_ceil(2));
    thread::scope(|scope| {
        let helper =
            (!second.is_empty()).then(|| thread::Builder::new().spawn_scoped(scope, || encoded(second)).ok()).flatten();
        out.extend(encoded(first)?);
        out.extend(match helper {
            Some(helper) => helper.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?,
            None => encoded(second)?,
        });
        Ok(())
    })
}

fn send(tile: Tile, raster: &Raster, part: PixelRect, graphics: Graphics, out: &mut Vec<u8>) -> io::Result<()> {
    let Rect { x, y, width, height } = tile.area;
    let fidelity = if graphics.character.height < DENSE_CHARACTER { Fidelity::BEST } else { ON_A_DENSE_SCREEN };
    let png = || Indexed::new(raster, part, fidelity).png();
    queue!(out, cursor::MoveTo(x, y))?;
    match graphics.protocol {
        Protocol::Kitty => {
            let data = BASE64.encode(&png());
            let count = data.len().div_ceil(KITTY_CHUNK);
            // Without moving the cursor, and without a reply.
            let mut keys = format!("a=T,f=100,i={},c={width},r={height},C=1,", tile.id);
            for (chunk, number) in data.as_bytes().chunks(KITTY_CHUNK).zip(1..) {
                write!(out, "\x1b_G{}q=2,m={};", std::mem::take(&mut keys), u8::from(number < count))?;
                out.extend(chunk);
                out.extend(b"\x1b\\");
            }
            Ok(())
        }
        Protocol::Iterm => {
            let png = png();
            let place = format!("width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1");
            write!(out, "\x1b]1337;File=inline=1;size={};{place}:{}\x07", png.len(), BASE64.encode(&png))
        }
        Protocol::Sixel { colours } => {
            // Part of a band would reach into the next row of text, and from the last row it would scroll the screen.
            let part = PixelRect { height: part.height / sixel::BAND * sixel::BAND, ..part };
            let budget = if part.height * 4 > part.width * 3 { BOARD_BYTES } else { LEGEND_BYTES };
            let start = out.len();
            for tolerance in SIXEL_TOLERANCES {
                out.truncate(start);
                sixel::write(&Indexed::new(raster, part, Fidelity { colours, tolerance }), out)?;
                if out.len() - start <= budget.max(part.width * part.height / PIXELS_TO_A_BYTE) {
                    break;
                }
            }
            Ok(())
        }
    }
}
