//! A link along a diagonal, drawn as one straight line: of Braille dots, which are eight to a character, or of blocks.

use std::collections::BTreeMap;

use ratatui::style::Style;

use super::BoardView;
use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use crate::explain::{Link, LinkKind};
use crate::grid::{Layout, RegionKind};

const ACROSS: i32 = 2;
const DOWN: i32 = 4;
/// The bit of each dot of a Braille character, line by line.
const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const NO_DOTS: u32 = 0x2800;

/// A link, and the characters that show it.
pub(super) struct Slant {
    pub link: Link,
    /// From its start to its end, each with the bits of its dots.
    pub pieces: Vec<(Point, u32)>,
    head: char,
}

impl Slant {
    /// None unless the link's ends share a diagonal and nothing else.
    pub fn new(view: &BoardView, layout: &DigitLayout, link: Link) -> Option<Self> {
        if !view.look.glyphs.has_blocks || !is_along_a_diagonal(view.board.layout(), link) {
            return None;
        }
        let [start, goal] = [layout.point(link.from)?, layout.point(link.to)?];
        let mut pieces: Vec<(Point, u32)> = Vec::new();
        for dot in dots(start, goal) {
            let point = Point { x: dot.x.div_euclid(ACROSS), y: dot.y.div_euclid(DOWN) };
            let bit = BITS[dot.y.rem_euclid(DOWN) as usize][dot.x.rem_euclid(ACROSS) as usize];
            match pieces.iter_mut().find(|(own, _)| *own == point) {
                Some((_, bits)) => *bits |= bit,
                None => pieces.push((point, bit)),
            }
        }
        pieces.retain(|&(point, _)| layout.is_open_to_lines(point));
        // Beside the end, or over or under it, the head points straight at it.
        let &(last, _) = pieces.last()?;
        let head = match ((goal.x - last.x).signum(), (goal.y - last.y).signum()) {
            (0, -1) => '▲',
            (0, _) => '▼',
            (1, 0) => '►',
            (_, 0) => '◄',
            (1, -1) => '◥',
            (1, _) => '◢',
            (_, -1) => '◤',
            _ => '◣',
        };
        Some(Self { link, pieces, head })
    }
}

fn is_along_a_diagonal(rules: &Layout, link: Link) -> bool {
    let shared = rules.regions_of(link.from.cell) & rules.regions_of(link.to.cell);
    let is_diagonal = |region| matches!(rules.kind(region), RegionKind::MainDiagonal | RegionKind::AntiDiagonal);
    shared.len() == 1 && shared.iter().any(is_diagonal)
}

/// The dots between the middles of two characters.
fn dots(start: Point, goal: Point) -> impl Iterator<Item = Point> {
    let [across, down] = [(goal.x - start.x) * ACROSS, (goal.y - start.y) * DOWN];
    let steps = across.abs().max(down.abs());
    let share = move |way: i32, step: i32| (2 * way * step + steps).div_euclid(2 * steps);
    (0..=steps)
        .map(move |step| Point { x: start.x * ACROSS + share(across, step), y: start.y * DOWN + 1 + share(down, step) })
}

/// The quarter blocks that cover the dots, for a line that has to look solid.
fn blocks(bits: u32) -> char {
    let quarters = [0x03, 0x18, 0x44, 0xa0].into_iter().enumerate();
    let index: usize = quarters.map(|(place, dots)| usize::from(bits & dots != 0) << place).sum();
    " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().nth(index).unwrap_or(' ')
}

/// Where two cross, a character has the dots of both.
pub(super) fn draw(painter: &mut Painter, layout: &DigitLayout, slants: &[Slant], style: impl Fn(Link) -> Style) {
    let mut inked: BTreeMap<Point, u32> = BTreeMap::new();
    for slant in slants {
        for &(point, bits) in &slant.pieces {
            let all = inked.entry(point).or_insert(NO_DOTS);
            *all |= bits;
            let is_solid = matches!(slant.link.kind, LinkKind::Strong | LinkKind::Pair);
            let symbol = if is_solid { blocks(bits) } else { char::from_u32(*all).unwrap_or(' ') };
            painter.print(point, symbol, style(slant.link));
        }
    }
    for slant in slants.iter().filter(|slant| layout.scene.has_arrowhead(slant.link)) {
        slant.pieces.last().into_iter().for_each(|&(point, _)| painter.print(point, slant.head, style(slant.link)));
    }
}
