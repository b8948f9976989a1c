//! The router's promises, on random links.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::scenes;
use crate::config::Config;
use crate::explain::{Link, LinkKind};
use crate::grid::Board;
use crate::tui::board::digit_layout::{DigitLayout, Occupant};
use crate::tui::board::geometry::{Placement, Point};
use crate::tui::board::router::{MOST_STRAY, Route, route, stray};
use crate::tui::board::{BoardView, Scale};
use crate::tui::look::{Depth, Look};

static LOOK: LazyLock<Look> = LazyLock::new(|| Look::new(&Config::default(), Depth::None));
static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| scenes::examples().into_iter().map(|named| named.1).collect());

fn digit_layout(board: &Board, scale: Scale) -> DigitLayout {
    DigitLayout::new(&BoardView::new(board, &LOOK), Placement::new(scale.size().into()))
}

/// A board, a scale, and up to `most` links, each between two candidates that see each other.
fn tangle(most: usize) -> impl Strategy<Value = (&'static Board, Scale, Vec<Link>)> {
    let picks = prop::collection::vec(any::<(Index, Index)>(), 1..=most);
    (0..BOARDS.len(), prop::sample::select(&[Scale::Small, Scale::Large]), picks).prop_map(|(number, scale, picks)| {
        let board = &BOARDS[number];
        let link = |(first, second): (Index, Index)| {
            let from = *first.get(&board.candidates().iter().collect::<Vec<_>>());
            let seen = board.layout().seen_by(from) & *board.candidates();
            let others: Vec<_> = seen.iter().filter(|&other| other != from).collect();
            (!others.is_empty()).then(|| Link {
                from,
                to: *second.get(&others),
                kind: LinkKind::Weak,
                is_current: false,
            })
        };
        (board, scale, picks.into_iter().filter_map(link).collect())
    })
}

/// The links as a walk shows them after `count` frames.
fn frame(links: &[Link], count: usize) -> Vec<Link> {
    (1..=count).zip(links).map(|(number, &link)| Link { is_current: number == count, ..link }).collect()
}

fn points(route: &Route) -> Vec<Point> {
    let mut points: Vec<_> = route.segments.iter().map(|segment| segment.point).collect();
    points.sort();
    points
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn routes_join_their_ends_nearby_and_share_no_stretch((board, scale, links) in tangle(40)) {
        let digit_layout = digit_layout(board, scale);
        let routes = route(&digit_layout, &frame(&links, links.len()));
        for (index, route) in routes.iter().enumerate() {
            let (start, goal) = (digit_layout.point(route.link.from).unwrap(), digit_layout.point(route.link.to).unwrap());
            let first = route.segments[0];
            let (mut at, mut direction) = (first.point.step(first.arrives.reversed()), first.arrives);
            let is_at_or_next_to = |a: Point, b: Point| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= 1;
            prop_assert!(is_at_or_next_to(at, start) && digit_layout.occupants[first.point] == Occupant::Blank);
            for segment in &route.segments {
                prop_assert_eq!((segment.point, segment.arrives), (at.step(direction), direction));
                prop_assert!(stray(segment.point, start, goal) <= MOST_STRAY);
                prop_assert!(digit_layout.occupants[segment.point] == Occupant::Blank || segment.arrives == segment.leaves);
                (at, direction) = (segment.point, segment.leaves);
            }
            prop_assert!(is_at_or_next_to(at.step(direction), goal) && digit_layout.occupants[at] == Occupant::Blank);
            prop_assert!(routes[..index].iter().all(|earlier| !earlier.overlaps(route)));
        }
    }

    #[test]
    fn later_links_never_move_earlier_ones((board, scale, links) in tangle(25), cut in any::<Index>()) {
        let digit_layout = digit_layout(board, scale);
        let (before, after) = (route(&digit_layout, &links[..cut.index(links.len() + 1)]), route(&digit_layout, &links));
        prop_assert!(before.len() <= after.len());
        prop_assert!(before.iter().zip(&after).all(|(early, late)| points(early) == points(late)));
    }

    #[test]
    fn a_link_told_backwards_keeps_its_place((board, scale, links) in tangle(15)) {
        let digit_layout = digit_layout(board, scale);
        let backwards: Vec<Link> = links.iter().map(|&link| Link { from: link.to, to: link.from, ..link }).collect();
        let [there, back] = [links, backwards].map(|links| route(&digit_layout, &links).iter().map(points).collect::<Vec<_>>());
        prop_assert_eq!(there, back);
    }

    #[test]
    fn the_current_link_is_always_drawn((board, scale, links) in tangle(40)) {
        let links = frame(&links, links.len());
        let routes = route(&digit_layout(board, scale), &links);
        prop_assert!(links.last().is_none_or(|last| routes.iter().any(|route| route.link == *last)));
    }
}

#[test]
fn a_long_chain_is_drawn_whole() {
    let (board, scene) = scenes::long_chain();
    for scale in [Scale::Small, Scale::Large] {
        assert_eq!(route(&digit_layout(&board, scale), &scene.links).len(), scene.links.len());
    }
}
