use super::svg;
use crate::explain::{self, WalkOptions};
use crate::fixtures;
use crate::grid::Notation;

#[test]
fn a_picture_is_well_formed_and_draws_each_link() {
    let example = fixtures::example("perfect-loop");
    let position = example.position();
    let step = example.step();
    for frame in explain::walk(position.board(), &step, WalkOptions::default()).frames {
        let picture = svg(position.board(), &frame, "A <loop> & more", Notation::Eureka);
        let mut reader = quick_xml::Reader::from_str(&picture);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
        assert_eq!(picture.matches("<g ").count(), frame.scene.links.len());
        assert!(picture.contains("A &lt;loop&gt; &amp; more") && !picture.contains("NaN"));
    }
}
