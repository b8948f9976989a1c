//! A link along a diagonal, drawn as a slanting line. A stroke takes it down each line of text, and a level stretch on to the next.

use ratatui::style::Style;

use super::BoardView;
use super::digit_layout::DigitLayout;
use super::geometry::Point;
use super::painter::Painter;
use crate::explain::{Link, LinkKind};
use crate::grid::RegionKind;
use crate::tui::look::Direction;

/// A link, and the characters that show it.
pub(super) struct Slant {
    pub link: Link,
    pub pieces: Vec<(Point, char)>,
    /// The way that its arrowhead points.
    heading: Direction,
}

impl Slant {
    /// None unless the link's ends share a diagonal and nothing else.
    pub fn new(view: &BoardView, layout: &DigitLayout, link: Link) -> Option<Self> {
        let rules = view.board.layout();
        let shared = rules.regions_of(link.from.cell) & rules.regions_of(link.to.cell);
        let is_diagonal = matches!(
            rules.kind(shared.first().filter(|_| shared.len() == 1)?),
            RegionKind::MainDiagonal | RegionKind::AntiDiagonal
        );
        // Between neighbours there is room for only a stroke or two.
        if !is_diagonal || link.from.cell.row().abs_diff(link.to.cell.row()) == 1 || !view.look.glyphs.has_blocks {
            return None;
        }
        let start = layout.point(link.from)?;
        let goal = layout.point(link.to)?;
        let [top, bottom] = if start.y < goal.y { [start, goal] } else { [goal, start] };
        let across = (bottom.x - top.x).signum();
        let glyphs = view.look.glyphs;
        let stroke = if across > 0 { glyphs.main_diagonal } else { glyphs.anti_diagonal };
        let is_solid = !matches!(link.kind, LinkKind::Weak | LinkKind::Sight | LinkKind::Bond);
        let run = (bottom.x - top.x).abs();
        let line_at = |step: i32| top.y + (step * (bottom.y - top.y) + run - 2) / (run - 1).max(1);
        let piece = |step: i32| {
            let symbol = if line_at(step) > line_at(step - 1) {
                Some(stroke)
            } else {
                (is_solid || step % 2 == 0).then_some('▁')
            };
            Some((Point { x: top.x + step * across, y: line_at(step).min(bottom.y) }, symbol?))
        };
        let mut pieces: Vec<_> =
            (1..run).filter_map(piece).filter(|&(point, _)| layout.is_open_to_lines(point)).collect();
        if start.y > goal.y {
            pieces.reverse();
        }
        let &(last, _) = pieces.last()?;
        let heading = match (last.y == goal.y, last.x < goal.x, start.y < goal.y) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        Some(Self { link, pieces, heading })
    }
}

pub(super) fn draw(painter: &mut Painter, slant: &Slant, has_head: bool, style: Style) {
    slant.pieces.iter().for_each(|&(point, symbol)| painter.print(point, symbol, style));
    if let Some(&(point, _)) = slant.pieces.last().filter(|_| has_head) {
        let head = painter.look.glyphs.arrowheads[slant.heading as usize];
        painter.print(point, head, style);
    }
}
