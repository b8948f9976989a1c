use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Panel, Stage, meanings};
use crate::config::{Config, GlyphSet};
use crate::drawing::Sample;
use crate::explain::{Frame, Highlight, Link, LinkKind, Recap, RecapKind, Walk};
use crate::grid::Candidate;
use crate::tui::board::{self, BoardView, tests::sample_walks};
use crate::tui::look::{Depth, Look};

fn stage(width: u16, height: u16) -> Option<Stage> {
    Stage::fit(Rect::new(0, 0, width, height))
}

fn shown(panel: Panel, area: Rect) -> String {
    let mut buffer = Buffer::empty(area);
    panel.render(area, &mut buffer);
    let line = |row: Rect| row.positions().map(|position| buffer[position].symbol()).collect::<String>();
    area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn walk(text: &str) -> Walk {
    let [from, to] = ["3r2c1", "3r2c7"].map(|name| Candidate::parse(name).unwrap());
    let mut frames = vec![Frame { text: text.to_owned(), ..Frame::default() }; 30];
    for (number, frame) in (1..).zip(&mut frames) {
        let letter = ('a'..='z').cycle().nth(number);
        frame.recaps = vec![Recap { letter, kind: RecapKind::Link(LinkKind::Weak), text: format!("recap {number}") }];
        frame.scene.highlights = [(from, Highlight::On), (to, Highlight::Off)].into();
        frame.scene.links = vec![Link { from, to, kind: LinkKind::Weak, is_current: true }];
    }
    frames[0].recaps = vec![Recap { letter: None, kind: RecapKind::Supposition, text: "If r2c1 is 3:".to_owned() }];
    let title = "X-Cycle on 3, imperfect loop (Two-String Kite)".to_owned();
    Walk { title, frames, written: Some("(3, B1) ⇒ (3, B7) ⇔ (3, G7)".to_owned()), ..Walk::default() }
}

#[test]
fn every_size_from_the_smallest_has_a_stage_whose_parts_fit() {
    for area in (0..200).flat_map(|width| (0..70).map(move |height| Rect::new(0, 0, width, height))) {
        let stage = Stage::fit(area);
        assert_eq!(stage.is_some(), area.width >= 80 && area.height >= 24, "{area}");
        let Some(Stage { board, panel, footer }) = stage else { continue };
        assert!([board, panel, footer].iter().all(|&part| area.intersection(part) == part), "{area}");
        assert!(!board.intersects(panel) && !board.intersects(footer) && !panel.intersects(footer), "{area}");
    }
}

#[test]
fn the_board_grows_and_the_panel_moves_beside_it_when_there_is_room() {
    let arrangement = |width, height| {
        let Stage { board, panel, .. } = stage(width, height).unwrap();
        (board.width, board.height, panel.x > board.x)
    };
    assert_eq!(arrangement(80, 24), (80, 18, false));
    assert_eq!(arrangement(120, 24), (76, 20, true));
    assert_eq!(arrangement(80, 50), (80, 38, false));
    assert_eq!(arrangement(120, 40), (76, 38, true));
    assert_eq!(arrangement(160, 48), (112, 47, true));
    assert_eq!(arrangement(200, 55), (148, 54, true));
}

#[test]
fn a_side_panel_has_the_latest_recaps_the_chain_and_a_legend_of_the_marks_in_use() {
    let look = Look::new(&Config { glyphs: GlyphSet::Ascii, ..Config::default() }, Depth::True);
    let walk = walk("Row 2 can hold only one 3. r2c1 is 3, so r2c7 is not.");
    insta::assert_snapshot!(shown(Panel::walk(&look, &walk, 24), stage(120, 26).unwrap().panel));
}

#[test]
fn the_supposition_stays_in_view_in_a_long_chain() {
    let look = Look::new(&Config::default(), Depth::True);
    let walk = walk("Row 2 can hold only one 3. r2c1 is 3, so r2c7 is not.");
    for (width, height) in [(80, 24), (120, 24), (80, 50), (120, 40), (200, 55)] {
        for index in 1..walk.frames.len() {
            let screen = shown(Panel::walk(&look, &walk, index), stage(width, height).unwrap().panel);
            assert!(screen.contains("If r2c1 is 3:"), "{screen}");
        }
    }
}

#[test]
fn every_highlight_and_link_of_a_real_walk_is_in_the_legend_under_its_whole_text() {
    let look = Look::new(&Config::default(), Depth::True);
    let flowing = |text: &str| text.split_whitespace().collect::<String>();
    let sizes = [(80, 24), (113, 24), (120, 40)];
    for ((position, walk), (width, height)) in sample_walks().iter().flat_map(|sample| sizes.map(|size| (sample, size)))
    {
        let stage = stage(width, height).unwrap();
        let mut walk = walk.clone();
        walk.frames.truncate(40);
        for Frame { scene, .. } in &mut walk.frames {
            let view = BoardView { scene: Some(scene), ..BoardView::new(position, &look) };
            *scene = view.untangled(stage.board).unwrap_or_else(|| scene.clone());
        }
        for (index, frame) in walk.frames.iter().enumerate() {
            let kinds = board::lines(&frame.scene).into_iter().map(|link| look.drawn_as(link.kind));
            let entries = meanings::entries(&frame.scene, kinds).into_iter();
            let marks = entries.filter(|entry| matches!(entry.sample, Sample::Mark(..) | Sample::Link(..)));
            let meanings: Vec<_> = marks.map(|entry| (entry.sample, entry.wordings)).collect();
            let screen = shown(Panel::walk(&look, &walk, index), stage.panel);
            let flowed = flowing(&screen);
            let (_, after_text) = flowed.split_once(&flowing(&frame.text)).expect(&screen);
            // A single line of legend may have no room for a group's bond.
            let is_needed = |sample: &Sample| width > 80 || !matches!(sample, Sample::Link(LinkKind::Bond, _));
            for (_, wordings) in meanings.iter().filter(|(sample, _)| is_needed(sample)) {
                assert!(wordings.iter().any(|words| after_text.contains(&flowing(words))), "{wordings:?}\n{screen}");
            }
        }
    }
}

#[test]
fn a_panel_survives_any_area() {
    let look = Look::new(&Config::default(), Depth::None);
    let walk = walk("Suppose r2c1 is 3.");
    for (width, height) in (0..12).flat_map(|width| (0..40).map(move |height| (width, height))) {
        let text = shown(Panel::walk(&look, &walk, 99), Rect::new(0, 0, width, height));
        assert!(text.lines().all(|line| line.chars().count() <= width.into()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_longest_text_is_whole_at_every_size(
        words in prop::collection::vec("[a-z]{1,16}", 120),
        (width, height) in prop::sample::select(&[(80, 24), (80, 25), (113, 24), (80, 42), (120, 40)]),
    ) {
        let text = &words.join(" ")[..Frame::LONGEST];
        let look = Look::new(&Config::default(), Depth::None);
        let screen = shown(Panel::walk(&look, &walk(text), 11), stage(width, height).unwrap().panel);
        let flowing = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        prop_assert!(flowing(&screen).contains(&flowing(text)), "{screen}");
        prop_assert!(["true", "false", "╺╺ "].iter().all(|word| screen.contains(word)), "{screen}");
        prop_assert!(screen.starts_with("X-Cycle on 3") && screen.contains("12/30"), "{screen}");
    }
}

#[test]
fn lines_break_between_nodes_and_never_before_a_lone_digit() {
    let look = Look::new(&Config::default(), Depth::None);
    let panel = Panel::new(&look, "").paragraph("Therefore r4c9 is 3.", look.text);
    let panel = panel.paragraph("(5=4)r5c7-(4-5)r4c7", look.text);
    assert_eq!(shown(panel, Rect::new(0, 0, 18, 5)), "\nTherefore r4c9\nis 3.\n(5=4)r5c7-\n(4-5)r4c7\n");
}

#[test]
fn only_a_colourings_legend_calls_one_paint_the_opposite_of_another() {
    let mut paints = 0;
    let scenes = sample_walks().iter().flat_map(|(_, walk)| &walk.frames).map(|frame| &frame.scene);
    for scene in scenes.filter(|scene| !scene.is_a_colouring) {
        for entry in meanings::entries(scene, std::iter::empty()) {
            if matches!(entry.sample, Sample::Mark(Highlight::Shade(_), _)) {
                assert!(entry.wordings.iter().all(|words| !words.contains("opposite")), "{:?}", entry.wordings);
                paints += 1;
            }
        }
    }
    assert!(paints > 0);
}
