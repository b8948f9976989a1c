//! The digits, large and small, and the letters of chains and sets.

use super::diagram::Painter;
use super::letters::Letter;
use super::marks::Mark;
use super::routing::Route;
use super::shapes::{Font, Pen, Text, circle, line, rounded_square};
use super::{Colour, Diagram, Geometry, Point};
use crate::config::Tint;
use crate::explain::{Highlight, Role};
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::sort;

/// The least contrast of a digit with its cell: for one that is to be read, and for one that recedes.
const CLEAR: f32 = 4.5;
const LEGIBLE: f32 = 3.0;
const FAINT: f32 = 1.65;
const FAINT_AND_LARGE: f32 = 1.6;

/// The size of a hidden candidate's dot, as a share of a mark's.
pub(super) const DOT: f32 = 0.17;

pub(super) fn draw_values(painter: &mut Painter) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    for cell in Cell::all() {
        let Some(digit) = diagram.value(cell) else { continue };
        let value = Candidate::new(cell, digit);
        let centre = geometry.centre(cell);
        let paper = painter.fill(cell);
        let is_what_if = diagram.scene.what_if.contains_key(&cell);
        if let Some(&highlight) = diagram.scene.highlights.get(&value) {
            let mark = Mark {
                highlight,
                digit: Some(digit),
                centre,
                radius: geometry.digit_room() * 0.34,
                paper,
                is_faded: false,
                shoulder: Mark::SHOULDERS[0],
            };
            mark.draw(painter.drawing, colours);
        } else if is_what_if {
            let ink = colours[Tint::Accent].legible_on(paper, CLEAR);
            match diagram.scene.before_swap.get(&cell) {
                Some(&old) => draw_swap(painter.drawing, [old, digit], centre, geometry.digit_room(), ink),
                None => draw_what_if(painter.drawing, digit, centre, geometry.digit_room(), ink),
            }
        } else {
            // A proof does not care who filled a cell, unless it is about that.
            let is_in_a_proof =
                diagram.scene.outlook.is_known && diagram.selection.is_empty() && diagram.scene.framed.is_empty();
            let is_given =
                diagram.board.givens().contains(cell) || (is_in_a_proof && diagram.emphasised.contains(value));
            let ink = colours[if is_given { Tint::Given } else { Tint::Entered }];
            let is_clear = diagram.emphasised.contains(value) || diagram.wrong.contains(cell);
            let is_unrivalled = diagram.scene.links.is_empty() || diagram.scene.roles.contains_key(&cell);
            let ink = match (is_clear, is_unrivalled) {
                (true, true) => ink.legible_on(paper, CLEAR),
                // Even the digits that matter are quieter than a chain.
                (true, false) => ink.towards(paper, 0.5).legible_on(paper, 3.0),
                (false, _) => ink.towards(paper, 0.76).legible_on(paper, FAINT_AND_LARGE),
            };
            painter.drawing.text(Text::centred(
                digit,
                centre,
                Font { size: geometry.digit_room() * 0.62, is_bold: is_given },
                ink,
            ));
        }
    }
}

/// A digit that is only imagined, in a dashed frame.
pub(super) fn draw_what_if(drawing: &mut super::Drawing, digit: Digit, centre: Point, side: f32, ink: Colour) {
    let pen = Pen { colour: ink, width: (side * 0.025).max(1.0), dashes: Some([side * 0.08, side * 0.09]) };
    drawing.stroke(rounded_square(centre, side * 0.38, side * 0.12), pen);
    drawing.text(Text::centred(digit, centre, Font::bold(side * 0.55), ink));
}

/// A red slash across a mark, which leaves its digit clear.
pub(super) fn strike(drawing: &mut super::Drawing, centre: Point, radius: f32, colours: &super::Colours) {
    for arm in [1.0, -1.0].map(|way| Point::new(way, -way) * radius) {
        drawing.stroke(line(centre + arm * 0.5, centre + arm * 1.1), Pen::solid(colours[Tint::Bad], radius * 0.26));
    }
}

/// The old digit, small, and an arrow to the new one.
fn draw_swap(drawing: &mut super::Drawing, [old, new]: [Digit; 2], centre: Point, side: f32, ink: Colour) {
    drawing.text(Text::centred(
        format!("{old}→"),
        centre - Point::new(side * 0.2, 0.0),
        Font::regular(side * 0.3),
        ink,
    ));
    drawing.text(Text::centred(new, centre + Point::new(side * 0.23, 0.0), Font::bold(side * 0.55), ink));
}

/// The place for a cross that is clear of arrows, of letters, of other digits and of the cell's edge.
fn freest_shoulder(
    diagram: &Diagram,
    geometry: Geometry,
    routes: &[Route],
    letters: &[Letter],
    target: Candidate,
    radius: f32,
) -> Point {
    let centre = diagram.spot(geometry, target);
    let crowding = |shoulder: &Point| {
        let at = centre + *shoulder * radius;
        let arrows = routes.iter().filter(|route| route.curve.passes(at, radius * 1.2)).count();
        let others =
            Cell::all().filter(|cell| cell.steps_to(target.cell) <= 2).flat_map(|cell| diagram.candidates(cell));
        let touched =
            others.filter(|&other| other != target && diagram.spot(geometry, other).distance_to(at) < radius * 1.6);
        let is_outside = geometry.cell_at(at + *shoulder * (radius * 0.3)) != Some(target.cell);
        let lettered = letters.iter().filter(|letter| letter.at.distance_to(at) < radius * 1.3).count();
        3 * (arrows + lettered + touched.count()) + usize::from(is_outside)
    };
    let is_crossed = diagram.scene.highlights.get(&target) == Some(&Highlight::Eliminated);
    Mark::SHOULDERS.into_iter().filter(|_| is_crossed).min_by_key(crowding).unwrap_or(Mark::SHOULDERS[0])
}

/// A dot under an arrow or by a group's outline would seem to belong to it. Such dots go, unless that leaves a cell none.
fn draw_dots(painter: &mut Painter, routes: &[Route]) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    let radius = geometry.mark_radius();
    let ringed = diagram.scene.rings().into_iter().fold(CellSet::EMPTY, |all, ring| all | ring.cells());
    for cell in diagram.dotted.cells().iter() {
        let dots: Vec<Point> =
            diagram.dotted.iter().filter(|dot| dot.cell == cell).map(|dot| diagram.spot(geometry, dot)).collect();
        let is_clear =
            |&at: &Point| !ringed.contains(cell) && !routes.iter().any(|route| route.curve.passes(at, radius * 0.7));
        let mut shown: Vec<Point> = dots.iter().copied().filter(is_clear).collect();
        if shown.is_empty() {
            shown.extend(dots.into_iter().max_by_key(|at| at.distance_to(geometry.centre(cell)) as u32));
        }
        let ink = colours[Tint::Faded].legible_on(painter.fill(cell), FAINT);
        shown.into_iter().for_each(|at| painter.drawing.fill(circle(at, radius * DOT), ink));
    }
}

/// `no 5`, where in its cell the fewest links cross it.
fn draw_absences(painter: &mut Painter, routes: &[Route]) {
    const PLACES: [[f32; 2]; 5] = [[0.0, 0.0], [0.0, 0.28], [0.0, -0.28], [0.22, 0.0], [-0.22, 0.0]];
    let Painter { geometry, colours, diagram, .. } = *painter;
    let font = Font::regular((geometry.cell * 0.24).max(11.0));
    let is_crossed = |at: Point| routes.iter().any(|route| route.curve.passes(at, font.size * 0.7));
    let crossings =
        |&at: &Point| [-0.6, 0.0, 0.6].into_iter().filter(|&x| is_crossed(at + Point::new(x * font.size, 0.0))).count();
    for Candidate { cell, digit } in
        diagram.scene.absent.iter().filter(|gone| diagram.candidates(gone.cell).next().is_none())
    {
        let paper = painter.fill(cell);
        let places = PLACES.map(|offset| geometry.centre(cell) + geometry.size(cell) * Point::from(offset));
        let at = places.into_iter().min_by_key(crossings).unwrap_or(places[0]);
        let note = Text::centred(format!("no {digit}"), at, font, colours[Tint::Faded].legible_on(paper, CLEAR));
        painter
            .drawing
            .text(Text { halo: is_crossed(at).then_some(Pen::solid(paper, geometry.pitch() * 0.2)), ..note });
    }
}

/// They lie over the links, so that none is hidden.
pub(super) fn draw_candidates(painter: &mut Painter, routes: &[Route], letters: &[Letter]) {
    let Painter { geometry, colours, diagram, .. } = *painter;
    let radius = geometry.mark_radius();
    let halo = |at: Point, paper| {
        let is_crossed = routes.iter().any(|route| route.curve.passes(at, geometry.pitch() * 0.6));
        is_crossed.then_some(Pen::solid(paper, geometry.pitch() * 0.2))
    };
    let size_for = |pitch: f32| (pitch * 0.8).max(12.5).min(pitch * 0.95);
    // A player who is looking for something must still be able to read what has receded.
    let share = if diagram.scene.hides_the_rest && diagram.selection.is_empty() { 0.45 } else { 0.0 };
    let goal = diagram.scene.goal();
    // Many bright rings would outshine the pattern.
    let is_goal_quiet = diagram.scene.is_under_way && goal.len() > 2;
    let shaded = diagram.board.layout().cells_of_all(diagram.scene.regions);
    draw_dots(painter, routes);
    draw_absences(painter, routes);
    let mut marks = Vec::new();
    for candidate in Cell::all().flat_map(|cell| diagram.candidates(cell)) {
        let Candidate { cell, digit } = candidate;
        let centre = diagram.spot(geometry, candidate);
        let size = size_for(if goal.contains(candidate) { geometry.pitch() } else { geometry.pitch_in(cell) });
        let paper = painter.fill(cell);
        if let Some(&highlight) = diagram.scene.highlights.get(&candidate) {
            // Crosses and diamonds reach further than other marks, and would run into a neighbour.
            let marked = || diagram.candidates(cell).filter(|other| diagram.scene.highlights.contains_key(other));
            let spots = || marked().map(|other| diagram.spot(geometry, other));
            let is_crowded = spots().any(|a| spots().any(|b| a != b && a.distance_to(b) < 1.2 * geometry.pitch()));
            let radius = if is_crowded { radius.min(geometry.pitch() * 0.46) } else { radius };
            let is_faded = diagram.scene.is_faded(candidate);
            // What the frame speaks of stands out by its size too.
            let is_in_hand = !diagram.scene.past.is_empty() || diagram.scene.fades_the_chain;
            let radius = radius
                * if is_faded {
                    0.85
                } else if is_in_hand && !is_crowded {
                    1.1
                } else {
                    1.0
                };
            let shoulder = freest_shoulder(diagram, geometry, routes, letters, candidate, radius);
            let mut mark = Mark { highlight, digit: Some(digit), centre, radius, paper, is_faded, shoulder };
            // An answer that has its cell to itself is as large as a solved digit.
            let is_alone = diagram.candidates(cell).count() == 1 && !diagram.scene.is_link_end(candidate);
            if highlight == Highlight::Placed && is_alone {
                (mark.centre, mark.radius) = (geometry.centre(cell), geometry.cell * 0.33);
            }
            if diagram.large.contains(candidate) {
                mark.radius = geometry.cell * 0.27;
            } else if diagram.large.cells().contains(cell) {
                mark.radius = mark.radius.min(geometry.cell * 0.16);
            }
            marks.push(mark);
        } else if diagram.focused.contains(candidate) {
            painter.drawing.fill(circle(centre, radius * 0.92), colours[Tint::Focus]);
            painter.drawing.text(Text::centred(digit, centre, Font::bold(size), colours[Tint::Focus].ink()));
        } else {
            // A set is all of its candidates, so they are there to be counted.
            let is_bold = matches!(diagram.scene.roles.get(&cell), Some(Role::Set(_) | Role::Subset))
                || (goal.contains(candidate) && !is_goal_quiet);
            let receding = colours[Tint::Faded].towards(colours[Tint::Unused], 0.5).towards(paper, share);
            let ink = match diagram.emphasised.contains(candidate) || goal.contains(candidate) {
                true if diagram.scene.resting.contains(cell) && !goal.contains(candidate) => {
                    receding.legible_on(paper, LEGIBLE)
                }
                true if goal.contains(candidate) && is_goal_quiet => receding.legible_on(paper, CLEAR),
                true if is_bold => colours[Tint::Text].legible_on(paper, CLEAR),
                true => colours[Tint::Candidate].legible_on(paper, CLEAR),
                // The reader checks "only two places" against these.
                false if shaded.contains(cell) => receding.legible_on(paper, LEGIBLE),
                false => receding
                    .legible_on(paper, if paper.is_light() == colours[Tint::Cell].is_light() { FAINT } else { CLEAR }),
            };
            painter
                .drawing
                .text(Text { halo: halo(centre, paper), ..Text::centred(digit, centre, Font { size, is_bold }, ink) });
            if goal.contains(candidate) {
                painter.drawing.stroke(circle(centre, radius * 0.95), Pen::solid(ink, radius * 0.1));
            }
            if diagram.underlined.contains(candidate) {
                let [from, to] = [-0.32, 0.32].map(|x| centre + Point::new(x, 0.5) * size);
                painter.drawing.stroke(line(from, to), Pen::solid(colours[Tint::Accent], (size * 0.1).max(1.0)));
            }
        }
    }
    let letter_size = size_for(geometry.pitch()).min((geometry.cell * 0.25).max(12.5)) * 1.05;
    for &Letter { symbol, cell, at } in letters {
        if symbol.is_ascii_uppercase() {
            let rim =
                colours[Tint::of_role(Role::Set(symbol as u8 - b'A'))].legible_on(colours[Tint::Background], LEGIBLE);
            let tab = || rounded_square(at, letter_size * 0.48, letter_size * 0.16);
            painter.drawing.fill(tab(), colours[Tint::Background]);
            painter.drawing.stroke(tab(), Pen::solid(rim, 1.0));
            painter.drawing.text(Text::centred(symbol, at, Font::bold(letter_size * 0.82), colours[Tint::Text]));
            continue;
        }
        let paper = painter.fill(cell);
        let ink = colours[if symbol.is_alphabetic() { Tint::Letter } else { Tint::Text }].legible_on(paper, CLEAR);
        // A group's outline would run into it.
        let is_ringed = diagram.scene.rings().iter().any(|ring| ring.cells().contains(cell));
        let halo = halo(at, paper).or(is_ringed.then_some(Pen::solid(paper, letter_size * 0.5)));
        painter.drawing.text(Text { halo, ..Text::centred(symbol, at, Font::bold(letter_size), ink) });
    }
    // Conclusions come late in the order of highlights, and so lie on top. A cross lies over the mark to its right.
    marks.reverse();
    sort::by_key(&mut marks, |mark| mark.highlight);
    marks.into_iter().for_each(|mark| mark.draw(painter.drawing, colours));
    for struck in diagram.scene.struck.iter() {
        strike(painter.drawing, diagram.spot(geometry, struck), radius, colours);
    }
    if let Some(candidate) = diagram.pointed_at {
        let ink = colours[Tint::Cursor].legible_on(painter.fill(candidate.cell), CLEAR);
        painter.drawing.stroke(circle(diagram.spot(geometry, candidate), radius * 1.4), Pen::solid(ink, radius * 0.22));
    }
}
