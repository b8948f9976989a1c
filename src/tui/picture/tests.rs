use ratatui::widgets::{Clear, Widget};

use super::*;
use crate::config::{Config, ThemeName};
use crate::explain::{self, WalkOptions};
use crate::fixtures;
use crate::grid::{Candidate, CandidateSet};
use crate::step::Technique;
use crate::tui::look::Depth;

fn style(look: &Look, has_pixel_mouse: bool) -> PictureStyle {
    PictureStyle { character: Size::new(10, 19), has_pixel_mouse, colours: colours(&Config::default(), look, None) }
}

#[test]
fn the_parts_of_the_screen_fit_and_never_overlap() {
    for character in [(8, 16), (10, 19), (7, 21), (12, 12), (20, 42), (80, 160)].map(Size::from) {
        for width in (80..300).step_by(7) {
            for area in (24..120).step_by(5).map(|height| Rect::new(0, 0, width, height)) {
                let Some(stage) = stage(area, character) else { continue };
                let parts = [stage.board, stage.panel, stage.footer];
                for (index, part) in parts.iter().enumerate() {
                    assert_eq!(area.intersection(*part), *part, "{area} {character}");
                    assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{area} {character}");
                }
                assert!(stage.panel.width >= 31 && stage.panel.height >= 14, "{area} {character}");
                assert!(stage.board.bottom().max(stage.panel.bottom()) < area.bottom(), "{area} {character}");
            }
        }
    }
    assert_eq!(stage(Rect::new(0, 0, 80, 24), Size::new(10, 19)).unwrap().board.as_size(), Size::new(44, 23));
    assert_eq!(stage(Rect::new(0, 0, 80, 24), Size::new(6, 13)), None);
}

#[test]
fn a_click_picks_the_candidate_under_it() {
    let position = fixtures::example("xy-chain-8").position();
    let look = Look::new(&Config::default(), Depth::True);
    let view = BoardView::new(position.board(), &look);
    // Without pixels a click is known only to the character, which from 120x40 is enough.
    for (area, has_pixel_mouse) in [(Rect::new(0, 0, 44, 23), true), (Rect::new(3, 1, 75, 39), false)] {
        let style = style(&look, has_pixel_mouse);
        for candidate @ Candidate { cell, digit } in position.board().candidates().iter() {
            let spot = style.corner(area.as_position()) + style.geometry(area).spot(candidate);
            let place = if has_pixel_mouse { spot } else { spot / style.pixels(Size::new(1, 1)) };
            let pointer = Pointer::new(Position::new(place.x as u16, place.y as u16), Some(&style));
            assert_eq!(style.hit(&view, area, pointer), Some(Hit { cell, digit: Some(digit) }));
        }
        assert_eq!(style.hit(&view, area, Pointer::new(Position::ORIGIN, Some(&style))), None);
    }
}

#[test]
fn in_a_walk_a_click_finds_each_mark_where_it_is_drawn() {
    let look = Look::new(&Config::default(), Depth::True);
    let style = style(&look, true);
    let area = Rect::new(0, 0, 75, 39);
    let mut uneven = 0;
    for example in fixtures::examples() {
        let position = example.position();
        for frame in explain::walk(position.board(), &example.step(), WalkOptions::default()).frames {
            let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) };
            let diagram = view::diagram(&view);
            let geometry = diagram.fitted(style.geometry(area));
            uneven += usize::from(!diagram.enlarged.is_empty());
            for &mark in frame.scene.highlights.keys().filter(|&&mark| diagram.shown.contains(mark)) {
                let spot = geometry.spot(Candidate { digit: *diagram.slots.get(&mark).unwrap_or(&mark.digit), ..mark });
                let pointer = Pointer::new(Position::new(spot.x as u16, spot.y as u16), Some(&style));
                let hit = Hit { cell: mark.cell, digit: Some(mark.digit) };
                assert_eq!(style.hit(&view, area, pointer), Some(hit), "{}", example.name);
            }
        }
    }
    assert!(uneven > 20);
}

#[test]
fn a_net_writes_in_what_it_has_forced_and_hides_no_mark_by_that() {
    let look = Look::new(&Config::default(), Depth::True);
    let position = fixtures::drill(Technique::ForcingNet, 1);
    let step = &fixtures::steps(&position, Technique::ForcingNet)[0];
    let mut written = 0;
    for frame in explain::walk(position.board(), step, WalkOptions::default()).frames {
        let diagram =
            view::diagram(&BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) });
        assert!(frame.scene.highlights.keys().all(|&mark| diagram.shown.contains(mark)));
        let in_filled = (diagram.shown | diagram.dotted) & CandidateSet::in_cells(diagram.large.cells());
        assert_eq!(in_filled - frame.scene.highlighted(explain::Highlight::Off), diagram.large);
        written += diagram.large.len();
    }
    assert!(written > 5);
}

#[test]
fn where_one_digit_is_shown_an_idle_candidate_keeps_its_slot() {
    let look = Look::new(&Config::default(), Depth::True);
    let position = fixtures::drill(Technique::Skyscraper, 1);
    let step = &fixtures::steps(&position, Technique::Skyscraper)[0];
    for frame in explain::walk(position.board(), step, WalkOptions::default()).frames {
        let diagram =
            view::diagram(&BoardView { scene: Some(&frame.scene), ..BoardView::new(position.board(), &look) });
        assert!(diagram.shown.len() > diagram.slots.len());
        assert_eq!(diagram.slots.keys().copied().collect::<CandidateSet>(), frame.scene.outlook.marked);
    }
}

#[test]
fn a_box_over_the_board_is_cut_out_of_the_picture() {
    let position = fixtures::example("xy-chain-8").position();
    let look = Look::new(&Config::default(), Depth::True);
    let style = style(&look, false);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let mut picture = style.board(&BoardView::new(position.board(), &look), Rect::new(0, 0, 44, 23));
    picture.reserve(&mut buffer);
    Clear.render(Rect::new(30, 5, 30, 4), &mut buffer);
    style.cut_out(&mut picture, &mut buffer);
    assert_eq!(picture.covered, Some(Rect::new(30, 5, 14, 4)));
    let raster = crate::drawing::Raster::new(&picture.drawing);
    let under_box = crate::drawing::PixelRect { x: 300, y: 95, width: 140, height: 76 };
    assert!(
        raster.rows(under_box).flatten().all(|pixel| pixel.to_be_bytes()[1..] == style.colours[Tint::Background].rgb)
    );
}

#[test]
fn the_picture_has_the_background_of_the_text_and_is_grey_without_a_theme() {
    let indexed = Look::new(&Config::default(), Depth::Indexed);
    assert_eq!(
        Some(style(&indexed, false).colours[Tint::Background].rgb),
        indexed.fill(Tint::Background).and_then(look::rgb)
    );
    let config = Config { theme: ThemeName::None, ..Config::default() };
    let white = Colour::opaque([255; 3]);
    let greys = colours(&config, &Look::new(&config, Depth::True), Some(white));
    assert_eq!(greys[Tint::Background], white);
    assert!(greys[Tint::On] == greys[Tint::On].grey() && !greys[Tint::Text].is_light());
}
