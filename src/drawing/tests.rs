use super::letters::Letter;
use super::*;
use crate::config::Tint;
use crate::explain::{self, LinkKind, Scene, WalkOptions};
use crate::fixtures;
use crate::grid::{Board, CandidateSet, CellSet, Notation};
use crate::step::Technique;

fn diagram(board: &Board, scene: Scene) -> Diagram<'_> {
    Diagram {
        enlarged: CellSet::EMPTY,
        large: CandidateSet::EMPTY,
        slots: Default::default(),
        board,
        notation: Notation::Eureka,
        scene,
        shown: *board.candidates(),
        emphasised: CandidateSet::ALL,
        dotted: CandidateSet::EMPTY,
        focused: CandidateSet::EMPTY,
        underlined: CandidateSet::EMPTY,
        pairs: Vec::new(),
        coloured: Vec::new(),
        selection: CellSet::EMPTY,
        wrong: CellSet::EMPTY,
        pointed_at: None,
    }
}

/// Every tint differs clearly from every other.
fn colours() -> Colours {
    Colours::new(|tint| Colour::opaque([1, 4, 16].map(|step| tint as u8 / step % 4 * 80)))
}

fn for_each_frame(mut check: impl FnMut(&str, &Diagram)) {
    for example in fixtures::examples() {
        let position = example.position();
        for frame in explain::walk(position.board(), &example.step(), WalkOptions::default()).frames {
            check(&example.name, &diagram(position.board(), frame.scene));
        }
    }
}

fn for_each_tagged_frame(mut check: impl FnMut(&str, &Diagram)) {
    for technique in [Technique::XyWing, Technique::WWing, Technique::FinnedSwordfish, Technique::DeathBlossom] {
        let position = fixtures::drill(technique, 1);
        let walk = explain::walk(position.board(), &fixtures::steps(&position, technique)[0], WalkOptions::default());
        for frame in walk.frames.into_iter().filter(|frame| !frame.scene.tags.is_empty()) {
            check(technique.name(), &diagram(position.board(), frame.scene));
        }
    }
}

#[test]
fn every_link_can_be_seen_and_passes_through_no_other_mark() {
    for_each_frame(|name, diagram| {
        for geometry in [432.0, 738.0].map(|side| Geometry::fit(Point::ZERO, side)) {
            let tags = tags::places(diagram, geometry);
            let routes = routing::route(diagram, geometry, &Letter::place_all(diagram, geometry, &tags), &tags);
            assert_eq!(routes.len(), diagram.scene.links.len(), "{name}");
            for route in routes.iter().filter(|route| route.link.kind != LinkKind::Bond) {
                let ends = [route.link.from, route.link.to];
                assert!(route.curve.length() >= geometry.cell * 0.22, "{name}: {ends:?} is hidden");
                for &other in diagram.scene.highlights.keys().filter(|other| !ends.contains(other)) {
                    let is_hit = route.curve.passes(geometry.spot(other), geometry.mark_radius() * 0.8);
                    assert!(!is_hit, "{name}: {ends:?} runs through {other:?}");
                }
            }
        }
    });
}

#[test]
fn a_thrifty_raster_smooths_only_text_that_stands_out() {
    let shades = |ink: u8| {
        let mut drawing = Drawing::new(40, 40, Colour::opaque([255; 3]));
        drawing.text(shapes::Text::centred('8', Point::from(20.0), shapes::Font::bold(30.0), Colour::opaque([ink; 3])));
        let raster = Raster::thrifty(&drawing);
        raster.rows(raster.whole()).flatten().collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(shades(200), 2);
    assert!(shades(0) > 10);
}

#[test]
fn a_letter_lies_in_its_cell_and_on_no_candidate() {
    let geometry = Geometry::fit(Point::ZERO, 432.0);
    for_each_frame(|name, diagram| {
        let letters = Letter::place_all(diagram, geometry, &tags::places(diagram, geometry));
        for &cell in diagram.scene.letters.keys() {
            let letter = letters.iter().find(|letter| geometry.cell_at(letter.at) == Some(cell)).unwrap();
            assert!(diagram.candidates(cell).all(|candidate| geometry.spot(candidate) != letter.at), "{name}");
        }
    });
}

#[test]
fn both_exports_read_back_and_show_the_marks() {
    let example = fixtures::example("perfect-loop");
    let position = example.position();
    let walk = explain::walk(position.board(), &example.step(), WalkOptions::default());
    let diagram = diagram(position.board(), walk.last_scene());
    let page = Page::new(&diagram, &[], "A <loop> & more", "The words", &colours());

    let svg = page.svg();
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(svg.contains("A &lt;loop&gt; &amp; more") && svg.contains("stroke-dasharray") && !svg.contains("NaN"));

    let mut decoder = png::Decoder::new(std::io::Cursor::new(page.png()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    for tint in [Tint::Background, Tint::Cell, Tint::TargetCell, Tint::Eliminated] {
        let [red, green, blue] = colours()[tint].rgb;
        assert!(svg.contains(&format!("#{red:02x}{green:02x}{blue:02x}")), "{tint:?}");
        assert!(pixels.chunks(3).filter(|pixel| *pixel == [red, green, blue]).count() > 200, "{tint:?}");
    }
}

#[test]
fn shapes_that_cross_the_edge_are_clipped() {
    let white = Colour::opaque([255; 3]);
    let mut drawing = Drawing::new(20, 20, Colour::opaque([0; 3]));
    for centre in [[0.0, 0.0], [20.0, 20.0], [-50.0, 10.0], [10.0, 90.0], [90.0, 10.0]] {
        drawing.fill(shapes::circle(centre.into(), 5.0), white);
        drawing.rectangle(centre.into(), Point::from(2.0), white);
    }
    let raster = Raster::new(&drawing);
    let rows: Vec<_> = raster.rows(raster.whole()).collect();
    assert_eq!([rows[2][2], rows[10][0], rows[10][19], rows[18][18]], [0xff_ffff, 0, 0, 0xff_ffff]);
}

#[test]
fn a_tag_touches_its_cell_and_hides_neither_a_mark_nor_a_candidate_of_its_own() {
    let geometry = Geometry::fit(Point::ZERO, 540.0);
    let mut count = 0;
    for_each_tagged_frame(|name, diagram| {
        let places = tags::places(diagram, geometry);
        assert_eq!(places.len(), diagram.scene.tags.len(), "{name}");
        for (cell, at) in places {
            assert!(geometry.cell_at(at).unwrap().steps_to(cell) <= 1, "{name}");
            count += 1;
        }
        for hidden in tags::hidden(diagram, geometry).iter() {
            assert!(!diagram.scene.highlights.contains_key(&hidden), "{name}");
            assert!(!diagram.scene.tags.contains_key(&hidden.cell), "{name}");
        }
    });
    assert!(count > 4);
}
