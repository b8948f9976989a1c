//! What lies under the digits and the links: the cells' colours, the grid, the labels and the selection.

use super::diagram::Painter;
use super::shapes::{Font, Pen, Text, line, rounded_rectangle};
use super::{Colour, Colours, Point};
use crate::config::Tint;
use crate::explain::{Highlight, Role};
use crate::grid::{Cell, CellSet, Layout, Pieces, Region, RegionKind};

const MOST_FRAMED: usize = 5;

pub(super) fn draw(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    let layout = diagram.board.layout();
    for cell in Cell::all() {
        painter.drawing.rectangle(geometry.corner(cell), geometry.size(cell), painter.fill(cell));
    }

    draw_diagonals(painter, layout);
    draw_grid(painter, layout);
    outline(painter, windows(layout), geometry.line_width(0.03), colours[Tint::Focus].with_opacity(0.55));
    diagram.scene.cover.iter().for_each(|region| frame_region(painter, layout.cells(region), Tint::CoverCell));
    diagram.scene.base.iter().for_each(|region| frame_region(painter, layout.cells(region), Tint::BaseCell));
    // Coloured cells break a shaded region up, and several would run together into one shape.
    for region in diagram.scene.regions.iter().filter(|_| diagram.scene.regions.len() <= MOST_FRAMED) {
        frame_region(painter, layout.cells(region), Tint::of_regions(&diagram.scene));
    }
    for (&cell, &role) in diagram.scene.roles.iter().filter(|(_, role)| role.outlasts_a_cross()) {
        if painter.fill(cell) != colours[Tint::of_role(role)] && !diagram.scene.resting.contains(cell) {
            share_with_role(painter, cell, role);
        }
    }
    for cell in diagram.scene.framed.iter() {
        let colour = frame_colour(painter);
        outline(painter, CellSet::only(cell), geometry.line_width(0.045), colour);
    }
    join_corners(painter);
    outline(painter, diagram.selection, geometry.line_width(0.06), colours[Tint::Cursor]);
    draw_labels(painter);
}

/// The colour of the line round a fish's base, which shows even where its cells have other colours.
pub(super) const BASE_FRAME: Tint = Tint::Accent;

/// Regions can fill half the board, so they are paler than a single cell would be.
pub(super) fn band_colour(colours: &Colours, tint: Tint) -> Colour {
    let share = match tint {
        Tint::BaseCell | Tint::CoverCell => 0.48,
        Tint::RegionCell | Tint::WrongCell => 0.25,
        _ => 0.0,
    };
    colours[tint].towards(colours[Tint::Cell], share)
}

/// A cell that is only going to lose a candidate is quieter than once it has, so that an arrow shows on it.
pub(super) fn role_colour(colours: &Colours, role: Role) -> Colour {
    colours[Tint::of_role(role)].towards(colours[Tint::Cell], if role == Role::Target { 0.35 } else { 0.0 })
}

/// Inside the grid's lines, so that the boxes still show.
fn frame_region(painter: &mut Painter, cells: CellSet, tint: Tint) {
    let geometry = painter.geometry;
    let colours = painter.colours;
    let colour =
        if tint == Tint::BaseCell { colours[BASE_FRAME] } else { colours[tint].legible_on(colours[tint], 2.0) };
    let width = geometry.line_width(0.025);
    let Some((first, last)) = cells.first().zip(cells.iter().last()) else { return };
    let is_inside = |cell: &Cell| {
        (first.row()..=last.row()).contains(&cell.row()) && (first.column()..=last.column()).contains(&cell.column())
    };
    if cells != Cell::all().filter(is_inside).collect() {
        return outline(painter, cells, width, colour);
    }
    let inset = Point::from(geometry.cell * 0.05);
    let corner = geometry.corner(first) + inset;
    let size = geometry.corner(last) + geometry.size(last) - inset - corner;
    painter.drawing.stroke(rounded_rectangle(corner, size, geometry.cell * 0.16), Pen::solid(colour, width));
}

/// That of a deadly pattern, unless a set has taken it.
fn frame_colour(&Painter { colours, diagram, .. }: &Painter) -> Colour {
    let role = if diagram.scene.outlook.in_sets.is_empty() { Role::Deadly } else { Role::Pattern };
    colours[Tint::of_role(role)].legible_on(colours[Tint::Cell], 4.0)
}

/// A thin line round the rectangle that the framed cells are the corners of, if they are.
fn join_corners(painter: &mut Painter) {
    let Painter { geometry, diagram, .. } = *painter;
    let cells = diagram.scene.framed;
    let Some((first, last)) = cells.first().zip(cells.last()) else { return };
    let is_cornered =
        [Cell::at(first.row(), last.column()), Cell::at(last.row(), first.column())].map(|one| cells.contains(one));
    let is_on_a_side =
        |line: fn(Cell) -> usize| cells.iter().all(|cell| [line(first), line(last)].contains(&line(cell)));
    if is_cornered == [true; 2]
        && (is_on_a_side(Cell::row) || is_on_a_side(Cell::column))
        && diagram.scene.digit.is_none()
    {
        let corner = geometry.corner(first) + Point::from(0.5);
        let size = geometry.corner(last) + geometry.size(last) - geometry.corner(first);
        let colour = frame_colour(painter);
        painter.drawing.stroke(rounded_rectangle(corner, size, 0.0), Pen::solid(colour, geometry.line_width(0.035)));
    }
}

/// A cell that loses a candidate keeps the colour of its part in the pattern, as a thick rim.
fn share_with_role(painter: &mut Painter, cell: Cell, role: Role) {
    let geometry = painter.geometry;
    let width = geometry.line_width(0.05);
    let corner = geometry.corner(cell) + Point::from(width / 2.0 + 1.0);
    let rim = rounded_rectangle(corner, geometry.size(cell) - Point::from(width + 1.0), 0.0);
    painter.drawing.stroke(rim, Pen::solid(painter.colours[Tint::of_role(role)], width));
}

impl Painter<'_> {
    /// The colour of a cell.
    pub fn fill(&self, cell: Cell) -> Colour {
        let scene = &self.diagram.scene;
        let layout = self.diagram.board.layout();
        let regions = layout.regions_of(cell);
        let is_variant = |region| {
            matches!(layout.kind(region), RegionKind::Window(_) | RegionKind::MainDiagonal | RegionKind::AntiDiagonal)
        };
        let is_eliminated = |candidate| {
            scene.highlights.get(&candidate) == Some(&Highlight::Eliminated) && !scene.past.contains(candidate)
        };
        let tint = if self.diagram.wrong.contains(cell) {
            Tint::WrongCell
        } else if self.diagram.candidates(cell).any(is_eliminated) {
            Tint::of_role(scene.removal_role())
        } else if let Some(shade) = scene.shade_of(cell) {
            Tint::of_shaded_cell(shade)
        } else if let Some(role) = scene.shown_role(cell) {
            let is_resting = matches!(role, Role::Set(_)) && scene.resting.contains(cell);
            return role_colour(self.colours, role)
                .towards(self.colours[Tint::Cell], if is_resting { 0.6 } else { 0.0 });
        } else if let Some(&(_, tint)) = self.diagram.coloured.iter().find(|(cells, _)| cells.contains(cell)) {
            tint
        } else {
            match [scene.base, scene.cover, scene.regions].map(|layer| !(layer & regions).is_empty()) {
                [true, true, _] => {
                    return self.colours[Tint::BaseCell]
                        .towards(self.colours[Tint::CoverCell], 0.5)
                        .towards(self.colours[Tint::Cell], 0.2);
                }
                [_, true, _] => return band_colour(self.colours, Tint::CoverCell),
                [.., true] => return band_colour(self.colours, Tint::of_regions(scene)),
                [true, ..] => return band_colour(self.colours, Tint::BaseCell),
                _ if (regions - scene.idle_diagonals()).iter().any(is_variant) => Tint::VariantCell,
                _ => Tint::Cell,
            }
        };
        self.colours[tint]
    }
}

fn windows(layout: &Layout) -> CellSet {
    layout
        .cells_of_all(layout.regions().filter(|&region| matches!(layout.kind(region), RegionKind::Window(_))).collect())
}

/// Faint, and only at the corners between cells, where it crosses no digit and cannot be taken for a link.
fn draw_diagonals(painter: &mut Painter, layout: &Layout) {
    let geometry = painter.geometry;
    let pen = Pen::solid(painter.colours[Tint::Focus].with_opacity(0.6), geometry.cell * 0.03);
    let idle = painter.diagram.scene.idle_diagonals();
    for step in 1..9 {
        let ways = layout.diagonals().iter().zip([(step, 1.0), (9 - step, -1.0)]);
        for (_, (column, across)) in ways.filter(|&(diagonal, _)| !idle.contains(diagonal)) {
            let corner = geometry.corner(Cell::at(step, column)) + Point::from(0.5);
            let arm = Point::new(across, 1.0) * (geometry.cell * 0.1);
            painter.drawing.stroke(line(corner - arm, corner + arm), pen);
        }
    }
}

fn draw_grid(painter: &mut Painter, layout: &Layout) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    let thin = geometry.line_width(0.012);
    let thick = geometry.line_width(0.04).max(2.0);
    let mut rule = |from: Point, along: Point, width: f32, colour| {
        painter.drawing.rectangle(from - Point::from((width / 2.0).floor()), along + Point::from(width), colour);
    };
    let across = Point::new(1.0, 0.0);
    let down = Point::new(0.0, 1.0);
    let border = colours[Tint::Grid].towards(colours[Tint::Text], 0.3);
    for (along, aside) in [(across, down), (down, across)] {
        for index in 1..9 {
            let from = geometry.origin + aside * (geometry.crossing(index) - geometry.origin);
            rule(from, along * geometry.side(), thin, colours[Tint::Grid].towards(colours[Tint::Cell], 0.5));
        }
    }
    for (along, aside) in [(across, down), (down, across)] {
        rule(geometry.origin, along * geometry.side(), thick, border);
        rule(geometry.origin + aside * geometry.side(), along * geometry.side(), thick, border);
    }
    let sides = || {
        let of_cell =
            |cell| [(neighbour(cell, -1, 0), across), (neighbour(cell, 0, -1), down)].map(|side| (cell, side));
        Cell::all().flat_map(of_cell).filter_map(|(cell, (other, along))| Some((cell, other?, along)))
    };
    // The usual line is lost between two coloured cells, which would then look like one.
    let is_coloured = |cell| diagram.scene.shown_role(cell).is_some();
    let rings = diagram.scene.rings();
    let are_grouped = |a, b| rings.iter().any(|ring| ring.cells().contains(a) && ring.cells().contains(b));
    for (cell, _, along) in
        sides().filter(|&(cell, other, _)| is_coloured(cell) && is_coloured(other) && !are_grouped(cell, other))
    {
        let inset = along * thick;
        rule(
            geometry.corner(cell) + inset,
            along * geometry.size(cell) - inset * 2.0,
            thick,
            colours[Tint::Background],
        );
    }
    let pieces = layout.jigsaw().unwrap_or_else(Pieces::boxes);
    for (cell, _, along) in sides().filter(|&(cell, other, _)| pieces.of(other) != pieces.of(cell)) {
        rule(geometry.corner(cell), along * geometry.size(cell), thick, border);
    }
}

fn neighbour(cell: Cell, down: isize, right: isize) -> Option<Cell> {
    let moved = |index: usize, by| index.checked_add_signed(by).filter(|&index| index < 9);
    Some(Cell::at(moved(cell.row(), down)?, moved(cell.column(), right)?))
}

/// Frames the cells along the edges that they do not share with each other.
fn outline(painter: &mut Painter, cells: CellSet, width: f32, colour: Colour) {
    let geometry = painter.geometry;
    // Astride the grid's lines, so that it touches no candidate.
    let outset = (width / 2.0).floor();
    for cell in cells.iter() {
        let sides = geometry.size(cell) + Point::from(1.0 + 2.0 * outset);
        let far = sides - Point::from(width);
        let edges = [
            (neighbour(cell, -1, 0), Point::ZERO, Point::new(sides.x, width)),
            (neighbour(cell, 1, 0), Point::new(0.0, far.y), Point::new(sides.x, width)),
            (neighbour(cell, 0, -1), Point::ZERO, Point::new(width, sides.y)),
            (neighbour(cell, 0, 1), Point::new(far.x, 0.0), Point::new(width, sides.y)),
        ];
        for (other, offset, size) in edges {
            if !other.is_some_and(|other| cells.contains(other)) {
                painter.drawing.rectangle(geometry.corner(cell) + offset - Point::from(outset), size, colour);
            }
        }
    }
}

/// Names the rows and columns. Those of the selection and of the regions in play stand out.
fn draw_labels(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    let scene = &diagram.scene;
    let layout = diagram.board.layout();
    let in_play = scene.regions | scene.base | scene.cover;
    let size = (geometry.cell * 0.2).max(12.0).min(geometry.cell * 0.27);
    let edge = geometry.origin - Point::from(geometry.label_distance());
    for index in 0..9 {
        let centre = geometry.centre(Cell::at(index, index));
        let labels = [
            (Region::row(index), diagram.notation.row_label(index), Point::new(edge.x, centre.y)),
            (Region::column(index), diagram.notation.column_label(index), Point::new(centre.x, edge.y)),
        ];
        for (region, name, at) in labels {
            let is_lit = in_play.contains(region) || !(layout.cells(region) & diagram.selection).is_empty();
            let tint = if is_lit { Tint::Text } else { Tint::Dim };
            painter.drawing.text(Text::centred(name, at, Font { size, is_bold: is_lit }, colours[tint]));
        }
    }
}
