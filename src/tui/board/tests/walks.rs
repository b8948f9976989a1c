//! What the board promises, held against walks of every technique on generated positions.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::drawing::{LARGE, MEDIUM, SMALL, draw, text};

use crate::config::{Config, Tint};
use crate::explain::{self, Highlight, Link, LinkKind, Scene, Walk, WalkOptions};
use crate::fixtures::{drill, example, steps};
use crate::grid::{Board, Candidate, CandidateSet, Cell};
use crate::step::Technique;
use crate::tui::board::digit_layout::{DigitLayout, Occupant};
use crate::tui::board::geometry::Point;
use crate::tui::board::links::routes;
use crate::tui::board::route::Route;
use crate::tui::board::{BoardView, Scale, lines};
use crate::tui::look::{Depth, Look};

/// Two walks of each technique, with their boards.
pub fn sample_walks() -> &'static [(Board, Walk)] {
    static WALKS: LazyLock<Vec<(Board, Walk)>> = LazyLock::new(|| {
        let sample = |technique, seed| {
            let position = drill(technique, seed);
            let walk = explain::walk(position.board(), &steps(&position, technique)[0], WalkOptions::default());
            (position.board().clone(), walk)
        };
        Technique::ALL.iter().flat_map(|&technique| (0..2).map(move |seed| sample(technique, seed))).collect()
    });
    &WALKS
}

/// One frame, as drawn.
struct Shot<'a> {
    /// The frame's own scene, which the view may have made plainer.
    told: &'a Scene,
    view: BoardView<'a>,
    layout: DigitLayout,
    buffer: Buffer,
}

impl Shot<'_> {
    fn at(&self, point: Point) -> &ratatui::buffer::Cell {
        &self.buffer[self.layout.placement.on_screen(point).unwrap()]
    }

    fn is_part_of(&self, candidate: Candidate, point: Point) -> bool {
        self.layout.occupants[point].candidate() == Some(candidate)
    }
}

/// The last frames of each walk, which are its fullest, at three sizes.
fn each_shot(depth: Depth, mut check: impl FnMut(&Shot)) {
    let look = Look::new(&Config::default(), depth);
    for (board, walk) in sample_walks() {
        for (scale, frames) in [(SMALL, 5), (MEDIUM, 3), (LARGE, 1)] {
            for frame in walk.frames.iter().rev().take(frames) {
                let told = &frame.scene;
                let view = BoardView { scene: Some(told), ..BoardView::new(board, &look) };
                let untangled = view.untangled(scale.size().into());
                let view = BoardView { scene: untangled.as_ref().or(view.scene), ..view };
                let buffer = draw(view, scale);
                check(&Shot { told, view, layout: DigitLayout::new(&view, view.placement(buffer.area)), buffer });
            }
        }
    }
}

#[test]
fn a_step_that_a_frame_speaks_of_is_always_drawn_and_most_frames_keep_every_link() {
    let mut whole = 0;
    let mut thinned = 0;
    each_shot(Depth::True, |shot| {
        let routes = routes(&shot.view, &shot.layout, &[]);
        let visible =
            routes.iter().filter(|route| route.segments.iter().any(|piece| shot.layout.is_open_to_lines(piece.point)));
        let drawn: Vec<Link> = visible.map(|route| route.link).collect();
        let mut missing = lines(shot.told);
        missing.retain(|link| !drawn.iter().any(|other| link.is_same_line(other)));
        *if missing.is_empty() { &mut whole } else { &mut thinned } += 1;
        for link in missing.iter().filter(|link| link.is_current && !link.is_inside_a_cell()) {
            let shared = shot.view.board.layout().regions_holding([link.from.cell, link.to.cell].into_iter().collect());
            let is_shown_otherwise = match link.kind {
                LinkKind::Sight => !(shared & shot.layout.scene.regions).is_empty(),
                kind => matches!(kind, LinkKind::Bond | LinkKind::Leads),
            };
            assert!(is_shown_otherwise, "{link:?}\n{}", text(&shot.buffer));
        }
    });
    assert!(thinned * 3 < whole, "{thinned} frames are thinned, and {whole} whole");
}

#[test]
fn a_link_joins_its_ends_without_a_break_and_stays_between_their_rows_and_columns() {
    each_shot(Depth::True, |shot| {
        let scale = shot.layout.scale();
        let routes = routes(&shot.view, &shot.layout, &[]);
        for route in &routes {
            let Link { from, to, .. } = route.link;
            let first = route.segments[0];
            let mut point = first.point.step(first.arrives.reversed());
            let mut direction = first.arrives;
            // A line to or from a group may stop at its ring.
            let reaches = |end: Candidate, point: Point| {
                let is_ringed = |ring: &CandidateSet| ring.contains(end) && ring.len() > 1;
                let ring = shot.layout.scene.rings().into_iter().find(is_ringed).unwrap_or_default().cells();
                let is_inside = |(first, last)| scale.corridor(first, last).contains(point);
                shot.is_part_of(end, point) || ring.iter().any(|a| ring.iter().any(|b| is_inside((a, b))))
            };
            assert!(reaches(from, point));
            for segment in &route.segments {
                assert_eq!((segment.point, segment.arrives), (point.step(direction), direction));
                point = segment.point;
                direction = segment.leaves;
                let touched = || scale.around(point).into_iter().flatten();
                assert!(from.cell.row() != to.cell.row() || touched().any(|cell| cell.row() == to.cell.row()));
                assert!(
                    from.cell.column() != to.cell.column() || touched().any(|cell| cell.column() == to.cell.column())
                );
            }
            assert!(reaches(to, point.step(direction)));
        }
    });
}

#[test]
fn an_eliminated_candidate_has_its_cross_on_a_tinted_cell_and_every_letter_is_shown() {
    for depth in [Depth::True, Depth::None] {
        let mut crosses = 0;
        each_shot(depth, |shot| {
            let scene = &shot.layout.scene;
            let points = || shot.layout.placement.bounds().points();
            for (&candidate, _) in scene.highlights.iter().filter(|(_, kind)| **kind == Highlight::Eliminated) {
                // The last of a run of digits has the cross for them all.
                let home = shot.layout.point(candidate).unwrap();
                let run = (0..).map(|x| shot.layout.occupants[home.by(x, 0)]).map_while(|taken| match taken {
                    Occupant::Candidate(next) => {
                        Some(next).filter(|next| scene.highlights.get(next) == Some(&Highlight::Eliminated))
                    }
                    _ => None,
                });
                let last = run.last().unwrap();
                let is_cross = |point| shot.is_part_of(last, point) && shot.at(point).symbol() == "✗";
                assert!(points().any(is_cross), "{candidate:?}\n{}", text(&shot.buffer));
                crosses += 1;
                if let Some(tint) =
                    shot.view.look.fill(Tint::of_role(scene.removal_role())).filter(|_| !scene.past.contains(candidate))
                {
                    let corridor = shot.layout.scale().corridor(candidate.cell, candidate.cell);
                    let mut cell = points().filter(|&point| corridor.contains(point));
                    assert!(cell.any(|point| shot.at(point).bg == tint), "{candidate:?}\n{}", text(&shot.buffer));
                }
            }
            for &letter in scene.letters.values() {
                let is_its = |point: &Point| matches!(shot.layout.occupants[*point], Occupant::Badge(cell, own) if own == letter && scene.letters[&cell] == letter);
                let point = points().find(is_its);
                assert_eq!(shot.at(point.unwrap()).symbol(), letter.to_string());
            }
        });
        assert!(crosses > sample_walks().len());
    }
}

#[test]
fn a_chain_of_eight_cells_keeps_every_link_while_it_is_followed() {
    let example = example("xy-chain-8");
    let position = example.position();
    let look = Look::new(&Config::default(), Depth::True);
    for frame in explain::walk(position.board(), &example.step(), WalkOptions::default()).frames {
        let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) };
        for scale in Scale::all().filter(|_| !frame.scene.fades_the_chain) {
            assert_eq!(view.untangled(scale.size().into()), None, "{}", text(&draw(view, scale)));
        }
    }
}

#[test]
fn a_walk_shows_only_what_it_uses_until_the_player_points_at_a_cell() {
    let example = example("xy-chain-8");
    let position = example.position();
    let look = Look::new(&Config::default(), Depth::True);
    let frames = explain::walk(position.board(), &example.step(), WalkOptions::default()).frames;
    let shown = |index: usize, cursor| {
        let view = BoardView { scene: Some(&frames[index].scene), cursor, ..BoardView::new(position.board(), &look) };
        let layout = DigitLayout::new(&view, view.placement(SMALL.size().into()));
        position.board().candidates().iter().filter(|&candidate| layout.point(candidate).is_some()).count()
    };
    let all = position.board().candidates().len();
    assert!(shown(0, None) <= 2 * 8 + example.step().eliminate.len());
    assert_eq!(shown(frames.len() - 2, None), 2 * 8 + example.step().eliminate.len());
    assert_eq!(shown(frames.len() - 1, None), 2 * 2 + example.step().eliminate.len());
    assert_eq!(shown(frames.len() - 1, Cell::parse("r1c1")), all);
}

#[test]
fn a_marked_candidate_keeps_its_place_through_a_walk() {
    let look = Look::new(&Config::default(), Depth::True);
    // A BUG sorts each cell's pair by its colours.
    let is_steady = |walk: &explain::Walk| walk.frames.len() <= 30 && !walk.frames[0].scene.outlook.is_a_survey;
    for (board, walk) in sample_walks().iter().filter(|(_, walk)| is_steady(walk)) {
        for scale in [SMALL, MEDIUM] {
            let mut places = BTreeMap::new();
            for scene in walk.frames.iter().map(|frame| &frame.scene) {
                let view = BoardView { scene: Some(scene), ..BoardView::new(board, &look) };
                let layout = DigitLayout::new(&view, view.placement(scale.size().into()));
                // A tag or a second letter needs room that the cell does not keep.
                let is_plain =
                    |cell: Cell| !scene.outlook.tags.contains_key(&cell) && scene.set_letters(cell).len() < 2;
                let is_small = |one: &&Candidate| layout.candidates(one.cell).contains(one.digit) && is_plain(one.cell);
                // A net's marks last for one step, but for the greens that have their cells to themselves.
                let lasts = |one: &&Candidate| {
                    !scene.writes_greens_in
                        || (scene.written_in().contains(**one) && layout.candidates(one.cell).len() == 1)
                };
                for &marked in scene.highlights.keys().filter(is_small).filter(lasts) {
                    let point = layout.point(marked);
                    assert_eq!(*places.entry(marked).or_insert(point), point, "{marked} in {}", walk.title);
                }
            }
        }
    }
}

#[test]
fn the_marks_of_a_short_chain_have_wide_patches_and_no_cell_loses_its_sign_by_that() {
    let look = Look::new(&Config::default(), Depth::True);
    let mut wide = 0;
    for (board, walk) in sample_walks() {
        for scene in walk.frames.iter().map(|frame| &frame.scene).filter(|scene| scene.outlook.is_of_one_digit) {
            let view = BoardView { scene: Some(scene), ..BoardView::new(board, &look) };
            let layout = DigitLayout::new(&view, view.placement(SMALL.size().into()));
            let buffer = draw(view, SMALL);
            let at = |point| &buffer[layout.placement.on_screen(point).unwrap()];
            for green in (scene.highlighted(Highlight::On) - scene.past).iter().filter(|_| !scene.fades_the_chain) {
                let home = layout.point(green).unwrap();
                wide += usize::from([-1, 1].iter().all(|&x| at(home.by(x, 0)).bg == at(home).bg));
            }
            let plain = scene.upcoming.iter().map(|link| link.to).filter(|end| !scene.highlights.contains_key(end));
            for end in plain.filter(|end| board.marks(end.cell).is_several()) {
                let after = layout.point(end).unwrap().by(1, 0);
                assert!(!layout.is_padding(after) || at(after).symbol() == "…", "{}", text(&buffer));
            }
        }
    }
    assert!(wide > 30, "{wide}");
}

#[test]
fn a_link_keeps_its_way_while_a_chain_grows() {
    let example = example("xy-chain-8");
    let position = example.position();
    let look = Look::new(&Config::default(), Depth::True);
    let frames = explain::walk(position.board(), &example.step(), WalkOptions::default()).frames;
    let growing = frames.iter().filter(|frame| frame.scene.links.len() > 1 && !frame.scene.upcoming.is_empty());
    for scale in [SMALL, MEDIUM] {
        let mut ways = BTreeMap::new();

        for frame in growing.clone() {
            let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) };
            let layout = DigitLayout::new(&view, view.placement(scale.size().into()));
            for Route { link, segments } in routes(&view, &layout, &[]) {
                let first = ways.entry([link.from, link.to]).or_insert_with(|| segments.clone());
                assert_eq!(*first, segments, "{link:?}\n{}", text(&draw(view, scale)));
            }
        }
        assert!(ways.len() > 10);
    }
}

#[test]
fn a_walks_columns_keep_their_widths_and_a_click_finds_each_marked_candidate() {
    let look = Look::new(&Config::default(), Depth::True);
    let mut uneven = 0;
    for (name, scale) in ["xyz-wing", "xy-chain-8"].into_iter().flat_map(|name| [(name, SMALL), (name, MEDIUM)]) {
        let example = example(name);
        let position = example.position();
        let area = scale.size().into();
        let mut first = None;
        for frame in explain::walk(position.board(), &example.step(), WalkOptions::default()).frames {
            let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) };
            let placement = view.placement(area);
            assert_eq!(placement.scale, *first.get_or_insert(placement.scale));
            assert_eq!(placement.scale.size(), scale.size());
            let layout = DigitLayout::new(&view, placement);
            for &marked in frame.scene.highlights.keys() {
                let hit = view.hit(area, placement.on_screen(layout.point(marked).unwrap()).unwrap()).unwrap();
                assert_eq!((hit.cell, hit.digit), (marked.cell, Some(marked.digit)));
            }
        }
        uneven += usize::from(first != Some(scale));
    }
    assert!(uneven > 1);
}

#[test]
fn a_large_solved_digit_shows_beneath_a_link() {
    let mut beneath = 0;
    each_shot(Depth::True, |shot| {
        let scale = shot.layout.scale();
        let routes = routes(&shot.view, &shot.layout, &[]);
        for point in routes.iter().flat_map(|route| &route.segments).map(|piece| piece.point) {
            let Occupant::Value(value) = shot.layout.occupants[point] else { continue };
            beneath += usize::from(!scale.is_flat() && shot.at(point).bg != shot.at(scale.corner(value.cell)).bg);
        }
    });
    assert!(beneath > 300, "{beneath}");
}

#[test]
fn a_link_hides_no_small_solved_digit_and_cuts_no_large_one() {
    let mut passed = 0;
    each_shot(Depth::True, |shot| {
        let routes = routes(&shot.view, &shot.layout, &[]);
        for route in routes {
            for point in route.segments.iter().map(|piece| piece.point) {
                let Occupant::Value(value) = shot.layout.occupants[point] else { continue };
                let symbol = shot.at(point).symbol();
                assert!(!"█▀▄".contains(symbol) || !shot.layout.is_open_to_lines(point), "{}", text(&shot.buffer));
                let scale = shot.layout.scale();
                if scale.is_flat() {
                    let mut line = (0..scale.width(value.cell)).map(|x| shot.at(scale.corner(value.cell).by(x, 0)));
                    let is_shown = line.any(|one| one.symbol() == value.digit.to_string());
                    assert!(is_shown, "{}", text(&shot.buffer));
                    passed += 1;
                }
            }
        }
    });
    assert!(passed > 100, "{passed}");
}

#[test]
fn starting_digits_are_the_bright_ones_when_the_words_say_so() {
    let mut seen = 0;
    each_shot(Depth::True, |shot| {
        let board = shot.view.board;
        if !shot.layout.scale().is_flat() || shot.told.needed.cells() != board.givens() {
            return;
        }
        let bright = shot.view.look.fill(Tint::Given).unwrap();
        for cell in Cell::all().filter(|&cell| board.value(cell).is_some() || shot.told.what_if.contains_key(&cell)) {
            let ink = shot.at(shot.layout.scale().centre(cell)).fg;
            assert_eq!(ink == bright, board.givens().contains(cell), "{cell}\n{}", text(&shot.buffer));
        }
        seen += 1;
    });
    assert!(seen > 0);
}

#[test]
fn a_band_fills_the_gutter_between_neighbours_of_a_group() {
    let mut gutters = 0;
    each_shot(Depth::True, |shot| {
        let scene = &shot.layout.scene;
        let [group] = scene.rings()[..] else { return };
        let is_neighbour =
            |&cell: &Cell| cell.column() > 0 && group.cells().contains(Cell::at(cell.row(), cell.column() - 1));
        for cell in group.cells().iter().filter(is_neighbour) {
            let gutter = shot.at(shot.layout.scale().corner(cell).by(-1, 0));
            assert_eq!(Some(gutter.bg), shot.view.look.band_fill(scene, group), "{}", text(&shot.buffer));
            gutters += 1;
        }
    });
    assert!(gutters > 0);
}

#[test]
fn a_link_along_a_diagonal_keeps_to_its_cells_and_their_gutters() {
    let look = Look::new(&Config::default(), Depth::True);
    let mut stairs = 0;
    for seed in 0..4 {
        let position = crate::fixtures::drill(crate::step::Technique::GeneralizedXWing, seed);
        let step = &crate::fixtures::steps(&position, crate::step::Technique::GeneralizedXWing)[0];
        for frame in explain::walk(position.board(), step, WalkOptions::default()).frames {
            let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) };
            let layout = DigitLayout::new(&view, view.placement(SMALL.size().into()));
            for route in routes(&view, &layout, &[]).iter().filter(|route| layout.is_a_stair(route.link)) {
                let [from, to] = [route.link.from.cell, route.link.to.cell];
                let strays =
                    |cell: Cell| cell.row().abs_diff(from.row()).abs_diff(cell.column().abs_diff(from.column()));
                let mut passed = route.segments.iter().filter_map(|piece| layout.scale().cell_at(piece.point));
                assert!(passed.all(|cell| strays(cell) <= 1), "{from} to {to}\n{}", text(&draw(view, SMALL)));
                stairs += 1;
            }
        }
    }
    assert!(stairs > 4, "{stairs}");
}

#[test]
fn the_step_in_hand_reaches_each_of_a_group_that_lies_across_its_way() {
    let mut forks = 0;
    for scene in sample_walks().iter().flat_map(|(_, walk)| &walk.frames).map(|frame| &frame.scene) {
        let current = scene.links.iter().filter(|link| link.is_current && link.kind != LinkKind::Bond);
        let [step] = current.collect::<Vec<_>>()[..] else { continue };
        let [from, to] = [step.from, step.to].map(|end| scene.group_of(end));
        if step.kind == LinkKind::Weak
            && scene.premise.is_some()
            && scene.highlighted(Highlight::Eliminated).is_empty()
            && from.len() == 1
            && to.len() > 1
            && !explain::is_in_a_line(from | to)
        {
            let reached =
                lines(scene).into_iter().filter(|line| line.is_current && line.from == step.from).map(|line| line.to);
            assert_eq!(reached.collect::<CandidateSet>(), to);
            forks += 1;
        }
    }
    assert!(forks > 0);
}

#[test]
fn a_chains_link_between_upright_neighbours_mostly_has_a_shaft() {
    let (mut drops, mut bare) = (0, 0);
    each_shot(Depth::True, |shot| {
        let scene = &shot.layout.scene;
        for Route { link, segments } in routes(&shot.view, &shot.layout, &[]) {
            let [from, to] = [link.from.cell, link.to.cell];
            let is_a_step = matches!(link.kind, LinkKind::Strong | LinkKind::Weak) && !scene.letters.is_empty();
            if shot.layout.scale().is_flat() && is_a_step && from.column() == to.column() && from.steps_to(to) == 1 {
                drops += 1;
                bare += usize::from(segments.len() == 1);
            }
        }
    });
    assert!(drops > 10 && bare * 4 < drops, "{bare} of {drops}");
}

#[test]
fn a_frame_that_is_made_plainer_keeps_the_groups_of_its_step_whole() {
    let look = Look::new(&Config::default(), Depth::True);
    for (board, walk) in sample_walks() {
        for frame in &walk.frames {
            let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(board, &look) };
            let Some(plainer) = view.untangled(Rect::new(0, 0, 80, 18)).filter(|scene| !scene.fades_the_chain) else {
                continue;
            };
            for end in plainer.links.iter().filter(|link| link.is_current).flat_map(|link| [link.from, link.to]) {
                assert_eq!(plainer.group_of(end), frame.scene.group_of(end), "{}", frame.text);
            }
        }
    }
}
