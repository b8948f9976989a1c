//! What lies under the digits and the links: the cells' colours, the grid, the labels and the cursor.

use ratatui::style::{Color, Style};

use super::contents::Content;
use super::digit_layout::DigitLayout;
use super::geometry::{MARGIN, Placement, Point};
use super::painter::Painter;
use super::{BoardView, CELL_TINTS};
use crate::config::Tint;
use crate::explain::{Highlight, Role, Scene, Shade};
use crate::grid::{Cell, CellSet, DigitSet, Layout, Pieces, Region, RegionKind, RegionSet};

pub(super) fn draw(painter: &mut Painter, view: &BoardView, digits: &DigitLayout) {
    let layout = view.board.layout();
    shade(painter, view, digits);
    rule(painter, layout);

    part_neighbours(painter, view, digits);
    mark_diagonals(painter, layout, &digits.scene);
    hatch(painter, layout, &digits.scene);
    label(painter, view, &digits.scene);
    letter_colours(painter, view);
    let [left, right] = painter.look.glyphs.cursor;
    let sides = |cell| [(-1, left), (digits.scale().width(cell), right)];
    view.selection.iter().for_each(|cell| flank(painter, cell, sides(cell), painter.look.ink(Tint::Accent)));
    view.cursor.into_iter().for_each(|cell| flank(painter, cell, sides(cell), painter.look.ink(Tint::Cursor)));
}

/// Where there is no colour for a cell that the player has coloured, the colour's initial stands before it.
fn letter_colours(painter: &mut Painter, view: &BoardView) {
    for ((cells, tint), shade) in view.coloured.into_iter().zip(CELL_TINTS).zip(Shade::ALL) {
        let initial = shade.name().chars().next().filter(|_| view.look.fill(tint).is_none());
        for (cell, initial) in cells.iter().filter_map(|cell| Some((cell, initial?))) {
            painter.print(painter.placement.scale.corner(cell).by(-1, 0), initial, view.look.accent);
        }
    }
}

fn regions_where(layout: &Layout, wanted: impl Fn(RegionKind) -> bool) -> RegionSet {
    layout.regions().filter(|&region| wanted(layout.kind(region))).collect()
}

fn windows(layout: &Layout) -> RegionSet {
    regions_where(layout, |kind| matches!(kind, RegionKind::Window(_)))
}

fn shade(painter: &mut Painter, view: &BoardView, digits: &DigitLayout) {
    let look = painter.look;
    let scale = digits.scale();
    let scene = &digits.scene;
    let layout = view.board.layout();
    let diagonals = layout.diagonals() - scene.idle_diagonals();
    let lines = regions_where(layout, RegionKind::is_line);
    // The first layer that has a cell gives it its colour. A box stays whole, and a base runs over its cover.
    let layers = [
        (scene.cover - lines, Tint::CoverCell),
        (if scene.regions.is_empty() { scene.base } else { RegionSet::EMPTY }, Tint::BaseCell),
        (scene.cover, Tint::CoverCell),
        (scene.regions, Tint::of_regions(scene)),
        (scene.base, Tint::BaseCell),
        (windows(layout) | diagonals, Tint::VariantCell),
    ];
    let layer_of = |regions: RegionSet| {
        layers.iter().find(|(layer, _)| !(*layer & regions).is_empty()).and_then(|&(_, tint)| look.fill(tint))
    };
    let crossing = |regions: RegionSet| {
        let is_in_both = [scene.base, scene.cover].into_iter().all(|bands| !(bands & regions).is_empty());
        look.crossing_fill().filter(|_| is_in_both)
    };
    let targets = (scene.highlighted(Highlight::Eliminated) - scene.past).cells();
    let in_view =
        view.counted_cells() | scene.needed.cells() | scene.highlights.keys().map(|marked| marked.cell).collect();
    let is_blank =
        |cell, shown: DigitSet| if view.hides_the_rest() { !in_view.contains(cell) } else { shown.is_empty() };
    let fill_if = |is_so: bool, tint| look.fill(tint).filter(|_| is_so);
    let fills: [Option<Color>; 81] = std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let layer = crossing(layout.regions_of(cell)).or_else(|| layer_of(layout.regions_of(cell)));
        // Only open cells are raised tiles. A solved one lies level with the gutters.
        let plain = match digits.contents[index] {
            Content::Candidates(shown) if view.is_following() && is_blank(cell, shown) => {
                let is_even = !(scene.base | scene.cover).is_empty();
                let band = layer.map(|fill| if is_even { look.wash(fill) } else { look.raised(fill) });
                band.or(look.fill(Tint::Cell).map(|fill| look.wash(fill)))
            }
            // A band stays even, and only the marks stand out of it.
            Content::Candidates(_) if view.is_following() && !(scene.base | scene.cover).is_empty() => {
                layer.map(|fill| look.wash(fill)).or(look.fill(Tint::Cell))
            }
            Content::Candidates(_) => layer.map(|fill| look.raised(fill)).or(look.fill(Tint::Cell)),
            Content::Value(..) => layer.map(|fill| look.wash(fill)),
        };
        fill_if(view.wrong.contains(cell), Tint::WrongCell)
            .or_else(|| fill_if(targets.contains(cell), Tint::of_role(scene.removal_role())))
            .or_else(|| look.fill(Tint::of_shaded_cell(scene.shade_of(cell)?)))
            .or_else(|| match scene.shown_role(cell)? {
                Role::Target => look.aim_fill(),
                role @ Role::Set(_) if scene.resting.contains(cell) => look.role_fill(role).map(|fill| look.wash(fill)),
                role => look.role_fill(role),
            })
            .or_else(|| look.fill(CELL_TINTS[view.coloured.iter().position(|cells| cells.contains(cell))?]))
            .or_else(|| fill_if(view.cursor == Some(cell) || view.selection.contains(cell), Tint::CursorCell))
            .or(plain)
    });
    // The gutters inside a region are washed with its colour, so that it reads as one band.
    let band = |point| {
        let [Some(a), Some(b), Some(c), Some(d)] = scale.around(point) else { return None };
        let regions = layout.regions_holding([a, b, c, d].into_iter().collect());
        crossing(regions).or_else(|| layer_of(regions)).map(|fill| look.wash(fill))
    };
    for point in digits.placement.bounds().points() {
        if let Some(fill) = digits.owner(point).map_or_else(|| band(point), |cell| fills[cell.index()]) {
            painter.fill(point, fill);
        }
    }

    // Inside a band, two flat cells with candidates would run together into one string of digits.
    let shows_some =
        |cell: Cell| !digits.candidates(cell).is_empty() || (view.counted_cells() & view.board.open()).contains(cell);
    let is_parted =
        |&cell: &Cell| cell.column() > 0 && shows_some(cell) && shows_some(Cell::at(cell.row(), cell.column() - 1));
    for cell in
        Cell::all().filter(|_| scale.is_flat() && view.is_following() && scene.digit.is_none()).filter(is_parted)
    {
        let gutter = scale.corner(cell).by(-1, 0);
        if digits.is_blank(gutter) {
            painter.fill(gutter, Color::Reset);
        }
    }
    // Highlights can cover the whole of a full flat cell, so a target's colour then takes the gutter after it.
    let is_full = |&cell: &Cell| {
        let is_covered = |x| matches!(digits.occupants[scale.corner(cell).by(x, 0)].candidate(), Some(own) if scene.highlights.contains_key(&own));
        (0..scale.width(cell)).all(is_covered)
    };
    for cell in targets.iter().filter(|_| scale.is_flat()).filter(is_full) {
        fills[cell.index()]
            .into_iter()
            .for_each(|fill| painter.fill(scale.corner(cell).by(scale.width(cell), 0), fill));
    }
}

/// Outlines the boxes or pieces and the windows, and dots the other corners.
fn rule(painter: &mut Painter, layout: &Layout) {
    let glyphs = painter.look.glyphs;
    let Placement { scale, has_frame, .. } = painter.placement;
    let style = painter.look.quiet(Tint::Grid);
    let pieces = layout.jigsaw().unwrap_or_else(Pieces::boxes);
    // Unlike boxes, pieces cannot be guessed, so their outlines are stronger.
    let border_style = if layout.jigsaw().is_some() { painter.look.ink(Tint::Dim) } else { style };
    let in_windows = layout.cells_of_all(windows(layout));
    // Without a colour to show where cells end, dots part them.
    let is_untiled = painter.look.fill(Tint::Cell).is_none();
    for point in scale.bounds().points().filter(|&point| scale.cell_at(point).is_none()) {
        let around = scale.around(point);
        if !has_frame && around.contains(&None) {
            continue;
        }
        let border = scale.outline(point, |cell| cell.map(|cell| pieces.of(cell)));
        let window = || scale.outline(point, |cell| cell.is_some_and(|cell| in_windows.contains(cell)));
        let parts_cells = around[0] != around[1] || (!scale.is_flat() && point.x % 2 == 0);
        if let Some(arms) = border {
            painter.sketch(point, glyphs.border.piece(|arm| arms[arm as usize]), border_style);
        } else if let Some(arms) = window() {
            painter.sketch(point, glyphs.window.piece(|arm| arms[arm as usize]), style);
        } else if scale.is_junction(point) || (is_untiled && parts_cells) {
            painter.sketch(point, glyphs.dot, style);
        }
    }
}

/// Two flat cells of a chain that lie side by side would read as one strip. So the edge between them is drawn.
fn part_neighbours(painter: &mut Painter, view: &BoardView, digits: &DigitLayout) {
    let scale = digits.scale();
    let layout = view.board.layout();
    let pieces = layout.jigsaw().unwrap_or_else(Pieces::boxes);
    let shows_two = |cell: Cell| digits.candidates(cell).is_several();
    let in_play =
        (digits.scene.cells_in_play() | digits.scene.needed.cells()) & view.reached_cells() & view.board.open();
    for cell in in_play.iter().filter(|cell| scale.is_flat() && view.hides_the_rest() && cell.column() > 0) {
        let left = Cell::at(cell.row(), cell.column() - 1);
        if in_play.contains(left) && (shows_two(left) || shows_two(cell)) && pieces.of(left) == pieces.of(cell) {
            let edge = (-1..=1).map(|y| scale.corner(cell).by(-1, y)).zip(painter.look.glyphs.edge);
            let is_free = |point: Point| {
                digits.is_blank(point)
                    && point.y != digits.placement.label_line()
                    && scale.outline(point, |cell| cell.map(|cell| pieces.of(cell))).is_none()
            };
            for (point, symbol) in edge.filter(|&(point, _)| is_free(point)) {
                painter.sketch(point, symbol, painter.look.ink(Tint::Faded));
            }
        }
    }
}

fn mark_diagonals(painter: &mut Painter, layout: &Layout, scene: &Scene) {
    let look = painter.look;
    let scale = painter.placement.scale;
    for region in (layout.diagonals() - scene.idle_diagonals()).iter() {
        let (symbol, rises) = match layout.kind(region) {
            RegionKind::MainDiagonal => (look.glyphs.main_diagonal, false),
            RegionKind::AntiDiagonal => (look.glyphs.anti_diagonal, true),
            _ => continue,
        };
        // Between each cell and the one before it.
        for cell in layout.cells(region).iter().skip(1) {
            let x = if rises { scale.width(cell) } else { -1 };
            painter.sketch(scale.corner(cell).by(x, -1), symbol, look.quiet(Tint::Faded));
        }
    }
}

/// Where there is no colour for the regions in play, gives their cells a texture at the sides.
fn hatch(painter: &mut Painter, layout: &Layout, scene: &Scene) {
    let look = painter.look;
    let cells = |regions, tint| if look.fill(tint).is_none() { layout.cells_of_all(regions) } else { CellSet::EMPTY };
    let covered = cells(scene.cover, Tint::CoverCell);
    let plain = cells(scene.base, Tint::BaseCell) | (cells(scene.regions, Tint::of_regions(scene)) - covered);
    for cell in (plain | covered).iter() {
        let left = if plain.contains(cell) { look.glyphs.region } else { look.glyphs.cover };
        let right = if covered.contains(cell) { look.glyphs.cover } else { look.glyphs.region };
        let last = painter.placement.scale.width(cell) - 1;
        flank(painter, cell, [(0, left), (last, right)], look.quiet(Tint::Grid));
    }
}

/// Draws two upright strips, at these distances from a cell's left edge.
fn flank(painter: &mut Painter, cell: Cell, strips: [(i32, char); 2], style: Style) {
    let scale = painter.placement.scale;
    for (x, symbol) in strips {
        (0..scale.height).for_each(|y| painter.sketch(scale.corner(cell).by(x, y), symbol, style));
    }
}

/// Names the rows and columns. Those of the cursor and of the regions in play stand out.
fn label(painter: &mut Painter, view: &BoardView, scene: &Scene) {
    let look = painter.look;
    let placement = painter.placement;
    let at_cursor = view.cursor.map(|cell| view.board.layout().regions_of(cell)).unwrap_or_default();
    let lit = scene.regions | scene.base | scene.cover | at_cursor;
    let style = |region| if lit.contains(region) { look.title } else { look.dim };
    for line in 0..9 {
        let centre = placement.scale.centre(Cell::at(line, line));
        let row = format!("{:>2}", look.notation.row_label(line));
        painter.write(Point { x: -MARGIN, y: centre.y }, &row, style(Region::row(line)));
        let column = format!(" {} ", look.notation.column_label(line));
        let start = Point { x: centre.x - column.len() as i32 / 2, y: placement.label_line() };
        painter.write(start, &column, style(Region::column(line)));
    }
}
