//! Scenes on the worked examples. They are written out here, so that a change of wording moves no snapshot.

use crate::explain::{Highlight, Link, LinkKind, Role, Scene, Shade};
use crate::format::{self, Defaults};
use crate::grid::{Board, Candidate, Cell, Layout, Region, Variant};

pub fn examples() -> Vec<(String, Board)> {
    let examples: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/data/examples.json")).unwrap();
    let read = |example: &serde_json::Value| {
        let text = |field: &str| example[field].as_str().unwrap();
        let defaults = Defaults { variant: text("variant").parse().unwrap(), jigsaw: None };
        (text("name").to_owned(), format::read(text("position").as_bytes(), &defaults).next().unwrap().unwrap().board)
    };
    examples.iter().map(read).collect()
}

pub fn example(name: &str) -> Board {
    examples().into_iter().find(|(known, _)| known == name).unwrap().1
}

pub fn candidate(text: &str) -> Candidate {
    Candidate::parse(text).unwrap()
}

/// Marks the candidates, and gives their cells the role.
fn highlight(scene: &mut Scene, candidates: &str, highlight: Highlight, role: Option<Role>) {
    for candidate in candidates.split(' ').map(candidate) {
        scene.highlights.insert(candidate, highlight);
        scene.roles.extend(role.map(|role| (candidate.cell, role)));
    }
}

fn link(scene: &mut Scene, from: &str, to: &str, kind: LinkKind, is_current: bool) {
    scene.links.push(Link { from: candidate(from), to: candidate(to), kind, is_current });
}

/// A chain from OFF to ON and so on, whose links are strong and weak in turn.
fn chain(stops: &str) -> Scene {
    let stops: Vec<&str> = stops.split(' ').collect();
    let mut scene = Scene::default();
    for (index, stop) in stops.iter().enumerate() {
        highlight(&mut scene, stop, [Highlight::Off, Highlight::On][index % 2], (index == 0).then_some(Role::Start));
    }
    for (index, pair) in stops.windows(2).enumerate() {
        link(&mut scene, pair[0], pair[1], [LinkKind::Strong, LinkKind::Weak][index % 2], false);
    }
    scene
}

fn conclude(scene: &mut Scene, target: &str, witnesses: [&str; 2]) {
    highlight(scene, target, Highlight::Eliminated, Some(Role::Target));
    witnesses.into_iter().for_each(|witness| link(scene, witness, target, LinkKind::Sight, true));
}

pub fn perfect_loop() -> (Board, Scene) {
    let mut scene = chain("7r4c7 7r8c7 7r8c5 7r5c5 7r5c2 7r4c3 7r4c7");
    scene.links[3].kind = LinkKind::StrongAsWeak;
    scene.links[5].is_current = true;
    scene.regions.insert(Region::row(3));
    highlight(&mut scene, "7r4c6 7r4c9", Highlight::Eliminated, Some(Role::Target));
    (example("perfect-loop"), scene)
}

pub fn long_chain() -> (Board, Scene) {
    let mut scene =
        chain("5r2c5 7r2c5 7r2c6 2r2c6 2r5c6 7r5c6 7r5c9 6r5c9 6r4c9 7r4c9 7r4c1 5r4c1 5r4c7 4r4c7 4r5c7 5r5c7");
    conclude(&mut scene, "5r5c5", ["5r2c5", "5r5c7"]);
    scene.regions = [Region::row(4), Region::column(4)].into_iter().collect();
    (example("xy-chain-8"), scene)
}

pub fn diagonal_fish() -> (Board, Scene) {
    let board = example("diagonal-as-cover");
    let mut scene = chain("9r1c1 9r5c1 9r5c9 9r9c9 9r1c1");
    scene.base = [Region::column(0), Region::column(8)].into_iter().collect();
    scene.cover = board.layout().regions_holding(["r1c1", "r9c9"].into_iter().filter_map(Cell::parse).collect());
    scene.cover.insert(Region::row(4));
    highlight(&mut scene, "9r5c3 9r3c3 9r6c6", Highlight::Eliminated, Some(Role::Target));
    (board, scene)
}

/// No argument, but one of everything else that a scene can hold.
pub fn sampler() -> (Board, Scene) {
    let mut board = example("xyz-wing");
    let mut scene = Scene::default();
    board.place(candidate("7r1c1"));
    highlight(&mut scene, "4r4c4 7r4c4 4r5c5", Highlight::Pattern, Some(Role::Set(0)));
    highlight(&mut scene, "1r5c1", Highlight::Pattern, Some(Role::Set(1)));
    highlight(&mut scene, "1r9c2", Highlight::Extra, Some(Role::Fin));
    highlight(&mut scene, "2r7c1", Highlight::Placed, Some(Role::Solved));
    highlight(&mut scene, "6r9c9", Highlight::Pattern, Some(Role::Pattern));
    let shades = [("3r1c2", Shade::Blue), ("3r2c9", Shade::Orange), ("9r4c8", Shade::Pink), ("9r6c7", Shade::Teal)];
    shades.into_iter().for_each(|(candidate, shade)| highlight(&mut scene, candidate, Highlight::Shade(shade), None));
    link(&mut scene, "4r4c4", "4r5c5", LinkKind::Bond, false);
    conclude(&mut scene, "7r5c6", ["7r4c4", "7r5c5"]);
    scene.what_if.extend(["6r8c5", "7r8c6"].map(candidate).map(|filled| (filled.cell, filled.digit)));
    (board, scene)
}

/// A jigsaw with windows and diagonals, so nearly empty that its cells have eight or nine candidates.
pub fn crowded_jigsaw() -> Board {
    let pieces = "111122333 111222333 114222233 444455563 444555666 745556666 778888699 777888999 777889999";
    let mut board = Board::empty(Layout::new(Variant::DIAGONAL_WINDOKU, Some(pieces.parse().unwrap())));
    ["1r1c2", "2r1c4", "5r5c5", "3r9c8"].map(candidate).into_iter().for_each(|filled| board.place(filled));
    board
}
