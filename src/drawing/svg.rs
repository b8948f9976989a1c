//! A frame as an SVG picture that needs no other file.

use std::collections::BTreeSet;

use quick_xml::escape::escape;

use crate::explain::{Frame, Highlight, Link, LinkKind, Role, Scene, Shade};
use crate::grid::{Board, Candidate, Cell, CellSet, Notation, RegionKind};

const CELL: f64 = 72.0;
const GRID: f64 = 9.0 * CELL;
const MARGIN: f64 = 40.0;
const WIDTH: f64 = GRID + 2.0 * MARGIN;
const TOP: f64 = 84.0;
/// The distance between neighbouring candidates of a cell, and the radius of a marked one.
const PITCH: f64 = 22.0;
const RADIUS: f64 = 10.0;
const LINE_HEIGHT: f64 = 24.0;
const CHARACTERS_IN_A_LINE: usize = 70;

const INK: &str = "#1f2937";
const FAINT: &str = "#6b7280";
const PLACED: &str = "#1d4ed8";
const RED: &str = "#dc2626";
const SET_TINTS: [&str; 4] = ["#dbeafe", "#fce7f3", "#ccfbf1", "#ede9fe"];

type Point = (f64, f64);

/// The board with the frame's scene, the title above it and the frame's text below.
pub fn svg(board: &Board, frame: &Frame, title: &str, notation: Notation) -> String {
    let scene = &frame.scene;
    let (legend, mut bottom) = legend(scene, TOP + GRID + 28.0);
    let mut caption = String::new();
    for line in textwrap::wrap(&frame.text, CHARACTERS_IN_A_LINE) {
        bottom += LINE_HEIGHT;
        caption += &text((MARGIN, bottom), 16.0, INK, "", &line);
    }
    let height = bottom + 28.0;
    let title_size = (1100.0 / title.chars().count() as f64).min(22.0);
    [
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" font-family="Inter, 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif">"#),
        format!("\n<title>{}</title>\n<desc>{}</desc>\n", escape(title), escape(&frame.text)),
        format!("<rect width=\"{WIDTH}\" height=\"{height}\" fill=\"white\"/>\n"),
        text((MARGIN, 42.0), title_size, INK, r#" font-weight="bold""#, title),
        tints(board, scene),
        rules(board, notation),
        scene.links.iter().map(link).collect(),
        Cell::all().map(|cell| contents(board, scene, cell)).collect(),
        legend,
        caption,
        "</svg>\n".to_owned(),
    ]
    .concat()
}

fn text((x, y): Point, size: f64, colour: &str, style: &str, words: &str) -> String {
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.0}\" fill=\"{colour}\"{style}>{}</text>\n",
        escape(words)
    )
}

fn centred((x, y): Point, size: f64, colour: &str, is_bold: bool, words: &str) -> String {
    let style = if is_bold { r#" text-anchor="middle" font-weight="bold""# } else { r#" text-anchor="middle""# };
    text((x, y + 0.36 * size), size, colour, style, words)
}

fn stroke(path: &str, colour: &str, width: f64, style: &str) -> String {
    format!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"round\"{style}/>\n"
    )
}

fn corner(cell: Cell) -> Point {
    (MARGIN + CELL * cell.column() as f64, TOP + CELL * cell.row() as f64)
}

fn middle(cell: Cell) -> Point {
    let (x, y) = corner(cell);
    (x + CELL / 2.0, y + CELL / 2.0)
}

fn spot(Candidate { cell, digit }: Candidate) -> Point {
    let ((x, y), index) = (middle(cell), digit.index());
    (x + PITCH * ((index % 3) as f64 - 1.0), y + PITCH * ((index / 3) as f64 - 1.0))
}

fn fill(cells: CellSet, colour: &str, opacity: f64) -> String {
    let path: String = cells.iter().map(corner).map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect();
    if path.is_empty() { path } else { format!("<path d=\"{path}\" fill=\"{colour}\" fill-opacity=\"{opacity}\"/>\n") }
}

fn tints(board: &Board, scene: &Scene) -> String {
    let layout = board.layout();
    let windows = layout.regions().filter(|&region| matches!(layout.kind(region), RegionKind::Window(_))).collect();
    let mut shapes = fill(layout.cells_of_all(windows), "#64748b", 0.14)
        + &fill(layout.cells_of_all(scene.base), "#3b82f6", 0.13)
        + &fill(layout.cells_of_all(scene.cover), "#f97316", 0.11)
        + &fill(layout.cells_of_all(scene.regions), "#38bdf8", 0.1);
    for (&cell, role) in &scene.roles {
        let tint = match *role {
            Role::Start => "#fde68a",
            Role::Target => "#fee2e2",
            Role::Solved => "#dcfce7",
            Role::Pattern => "#fef9c3",
            Role::Set(number) => SET_TINTS[usize::from(number) % SET_TINTS.len()],
            Role::Fin => "#f3e8ff",
        };
        shapes += &fill(CellSet::only(cell), tint, 0.9);
    }
    shapes
}

/// The grid's lines, its diagonals and its labels.
fn rules(board: &Board, notation: Notation) -> String {
    let layout = board.layout();
    let (mut thin, mut thick, mut rest) =
        (String::new(), format!("M{MARGIN} {TOP}h{GRID}v{GRID}h-{GRID}z"), String::new());
    let block_of = |cell| {
        layout
            .regions_of(cell)
            .iter()
            .find(|&region| matches!(layout.kind(region), RegionKind::Box(_) | RegionKind::Piece(_)))
    };
    for cell in Cell::all() {
        let ((x, y), row, column) = (corner(cell), cell.row(), cell.column());
        let above = row.checked_sub(1).map(|row| (Cell::at(row, column), 'h'));
        let left = column.checked_sub(1).map(|column| (Cell::at(row, column), 'v'));
        for (neighbour, direction) in above.into_iter().chain(left) {
            *if block_of(cell) == block_of(neighbour) { &mut thin } else { &mut thick } +=
                &format!("M{x} {y}{direction}{CELL}");
        }
    }
    if layout.variant().diagonal {
        rest += &stroke(
            &format!("M{MARGIN} {TOP}l{GRID} {GRID}m0 -{GRID}l-{GRID} {GRID}"),
            "#94a3b8",
            1.5,
            r#" opacity="0.6""#,
        );
    }
    for index in 0..9 {
        let (x, y) = middle(Cell::at(index, index));
        rest += &centred((x, TOP - 13.0), 12.0, FAINT, false, &notation.column_label(index));
        rest += &centred((MARGIN - 17.0, y), 12.0, FAINT, false, &notation.row_label(index));
    }
    stroke(&thin, "#cbd5e1", 1.0, "") + &rest + &stroke(&thick, INK, 2.5, "")
}

fn contents(board: &Board, scene: &Scene, cell: Cell) -> String {
    let is_given = board.givens().contains(cell);
    let filled = board.value(cell).map(|digit| (digit, if is_given { INK } else { PLACED }));
    if let Some((digit, colour)) = scene.what_if.get(&cell).map(|&digit| (digit, "#9333ea")).or(filled) {
        return centred(middle(cell), 38.0, colour, is_given, &digit.to_string());
    }
    let candidates = board.marks(cell).iter().map(|digit| Candidate::new(cell, digit));
    let mut shapes: String =
        candidates.map(|one| marked(spot(one), scene.highlights.get(&one).copied(), &one.digit.to_string())).collect();
    if let Some(&Role::Set(number)) = scene.roles.get(&cell) {
        let (x, y) = corner(cell);
        shapes += &centred(
            (x + CELL / 2.0 - PITCH / 2.0, y + 6.0),
            10.0,
            PLACED,
            true,
            &Role::set_letter(number).to_string(),
        );
    }
    shapes
}

/// A mark's name, its paper and its ink.
const fn look(mark: Highlight) -> (&'static str, &'static str, &'static str) {
    match mark {
        Highlight::On => ("ON", "#15803d", "white"),
        Highlight::Off => ("OFF", RED, "white"),
        Highlight::OneOf => ("one is true", INK, "white"),
        Highlight::Eliminated => ("removed", "white", RED),
        Highlight::Placed => ("placed", PLACED, "white"),
        Highlight::Pattern => ("pattern", "#facc15", INK),
        Highlight::Extra => ("extra", "#9333ea", "white"),
        Highlight::Shade(shade @ Shade::Blue) => (shade.name(), "#2563eb", "white"),
        Highlight::Shade(shade @ Shade::Orange) => (shade.name(), "#fb923c", INK),
        Highlight::Shade(shade @ Shade::Pink) => (shade.name(), "#f9a8d4", INK),
        Highlight::Shade(shade @ Shade::Teal) => (shade.name(), "#0f766e", "white"),
    }
}

fn marked((x, y): Point, mark: Option<Highlight>, digit: &str) -> String {
    let Some(mark) = mark else { return centred((x, y), 15.0, "#4b5563", false, digit) };
    let (_, paper, ink) = look(mark);
    // OFF is square, so that it differs from ON without colour too.
    let rounding = if mark == Highlight::Off { 3.0 } else { RADIUS };
    let edge = if mark == Highlight::Eliminated { ink } else { paper };
    let (left, top, size) = (x - RADIUS, y - RADIUS, 2.0 * RADIUS);
    let badge = format!(
        "<rect x=\"{left}\" y=\"{top}\" width=\"{size}\" height=\"{size}\" rx=\"{rounding}\" fill=\"{paper}\" stroke=\"{edge}\" stroke-width=\"1.5\"/>\n"
    );
    let slash = (mark == Highlight::Eliminated)
        .then(|| stroke(&format!("M{} {}l14 -14", x - 7.0, y + 7.0), ink, 1.2, r#" opacity="0.45""#));
    badge + &slash.unwrap_or_default() + &centred((x, y), 15.0, ink, true, digit)
}

/// A line's name, its colour, its width and its dashes.
const fn pen(kind: LinkKind) -> (&'static str, &'static str, f64, &'static str) {
    match kind {
        LinkKind::Strong | LinkKind::StrongAsWeak => ("strong link", "#4338ca", 2.4, ""),
        LinkKind::Weak => ("weak link", "#4338ca", 2.0, r#" stroke-dasharray="6 6""#),
        LinkKind::Sight => ("sees", RED, 1.8, r#" stroke-dasharray="0.5 5""#),
        LinkKind::Bond => ("group", "#a5b4fc", 6.0, ""),
    }
}

/// A link bows a little, so that it misses the candidates that lie in line between its ends.
fn link(link: &Link) -> String {
    let (from, to, (_, colour, width, dashes)) = (spot(link.from), spot(link.to), pen(link.kind));
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = across.hypot(down).max(1.0);
    let bow = match link.kind {
        LinkKind::Bond => 0.0,
        _ if length < 2.0 * PITCH => 30.0,
        _ => (0.16 * length).clamp(14.0, 34.0),
    };
    let control = (from.0.midpoint(to.0) + bow * down / length, from.1.midpoint(to.1) - bow * across / length);
    let toward_control = |end: Point, distance: f64| {
        let (x, y) = (control.0 - end.0, control.1 - end.1);
        let scale = distance / x.hypot(y).max(1.0);
        (end.0 + x * scale, end.1 + y * scale)
    };
    let has_head = link.kind != LinkKind::Bond;
    let (start, tip) = (toward_control(from, RADIUS), toward_control(to, RADIUS + 1.0));
    let neck = if has_head { toward_control(to, RADIUS + 10.0) } else { tip };
    let at = |(x, y): Point| format!("{x:.1} {y:.1}");
    let mut shapes = stroke(&format!("M{}Q{} {}", at(start), at(control), at(neck)), colour, width, dashes);
    if has_head {
        let barb = |side: f64| at((neck.0 + side * (tip.1 - neck.1), neck.1 - side * (tip.0 - neck.0)));
        shapes += &format!("<path d=\"M{}L{}L{}z\" fill=\"{colour}\"/>\n", at(tip), barb(0.5), barb(-0.5));
    }
    format!("<g opacity=\"{}\">\n{shapes}</g>\n", if link.is_current { 1.0 } else { 0.7 })
}

/// A key to the marks and lines in use, and where it ends.
fn legend(scene: &Scene, top: f64) -> (String, f64) {
    let marks: BTreeSet<Highlight> = scene.highlights.values().copied().collect();
    let as_drawn = |kind| if kind == LinkKind::StrongAsWeak { LinkKind::Strong } else { kind };
    let kinds: BTreeSet<LinkKind> = scene.links.iter().map(|link| as_drawn(link.kind)).collect();
    let (mut shapes, mut x, mut y) = (String::new(), MARGIN, top);
    let mut add = |name: &str, sample_width: f64, sample: &dyn Fn(Point) -> String| {
        let width = sample_width + 24.0 + 7.0 * name.len() as f64;
        if x + width > WIDTH {
            (x, y) = (MARGIN, y + LINE_HEIGHT + 4.0);
        }
        shapes += &(sample((x, y)) + &text((x + sample_width + 6.0, y + 4.5), 13.0, FAINT, "", name));
        x += width;
    };
    for mark in marks {
        add(look(mark).0, 2.0 * RADIUS, &|(x, y)| marked((x + RADIUS, y), Some(mark), ""));
    }
    for (name, colour, width, dashes) in kinds.into_iter().map(pen) {
        add(name, 30.0, &|(x, y)| stroke(&format!("M{x} {y}h30"), colour, width, dashes));
    }
    (shapes, y + 14.0)
}
