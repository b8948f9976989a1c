use std::fmt::Write;

use super::{Frame, Highlight, LinkKind, Role, Shade, Walk, WalkOptions, readings, walk};
use crate::fixtures::{drill, example, examples, steps, stuck_positions};
use crate::generate::{self, Share};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, Notation, Region};
use crate::position::Position;
use crate::step::{Chain, Form, Step, Technique, verify};

fn transcript(walk: &Walk) -> String {
    let mut text = format!("{}\nLook: {}\n", walk.title, walk.clue.text);
    walk.frames.iter().for_each(|frame| writeln!(text, "- {}", frame.text).unwrap());
    text + walk.written.as_deref().unwrap_or_default()
}

#[test]
fn the_worked_examples_read_as_they_should() {
    for example in examples() {
        let told = walk(example.position().board(), &example.step(), WalkOptions::default());
        insta::assert_snapshot!(example.name.clone(), transcript(&told));
    }
}

#[test]
fn the_arrow_notation_reaches_every_sentence() {
    let example = example("perfect-loop");
    let told = walk(
        example.position().board(),
        &example.step(),
        WalkOptions { notation: Notation::Arrows, is_reversed: true },
    );
    insta::assert_snapshot!(transcript(&told));
}

/// Steps of every technique on its home layout, and whatever the variants' positions offer.
fn samples() -> Vec<(Position, Step)> {
    let drills =
        Technique::ALL.iter().flat_map(|&technique| (0..4).map(move |seed| (drill(technique, seed), technique)));
    let variants = (0..25).flat_map(|seed| stuck_positions(seed).into_iter().take(1));
    let variants = variants.flat_map(|position| {
        Technique::ALL
            .iter()
            .filter(|&&technique| technique != Technique::NestedForcingNet)
            .map(move |&technique| (position.clone(), technique))
    });
    let with_steps = drills.chain(variants).map(|(position, technique)| (steps(&position, technique), position));
    with_steps
        .flat_map(|(steps, position)| steps.into_iter().take(3).map(move |step| (position.clone(), step)))
        .collect()
}

/// The region that a sentence names at the start of `text`.
fn region_at(board: &Board, text: &str) -> Option<Region> {
    let layout = board.layout();
    layout.regions().find(|&region| text.starts_with(&Notation::Eureka.region(layout.kind(region))))
}

fn cells_in(text: &str) -> Vec<Cell> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| word.len() == 4)
        .filter_map(Cell::parse)
        .collect()
}

/// No two greens of a frame rule each other out unless it says so, and an open chain ends without taking sides.
fn check_colours(board: &Board, step: &Step, told: &Walk) {
    for frame in told.frames.iter().filter(|frame| !frame.is_contradiction) {
        let on = frame.scene.highlighted(Highlight::On);
        assert!(on.iter().all(|green| !on.intersects(&board.layout().seen_by(green))), "{}", frame.text);
    }
    if let Some((first, last)) = step.chain().filter(|chain| chain.form == Form::Open).map(Chain::ends) {
        let scene = told.last_scene();
        let decided = scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off);
        let ends = first.candidates() | last.candidates();
        assert!(!ends.intersects(&decided), "{}", transcript(told));
        assert!(told.frames.iter().any(|frame| frame.scene.highlighted(Highlight::OneOf).intersects(&ends)));
        let diamonds = told.frames[told.frames.len() - 1].scene.highlighted(Highlight::OneOf);
        assert!(diamonds.is_subset(&ends) || step.technique == Technique::RemotePair, "{}", transcript(told));
    }
}

/// Reads claims back out of a sentence and holds them to the board. Returns how many there were.
fn check_claims(board: &Board, text: &str) -> usize {
    let text = text.to_lowercase();
    let digit_at = |at: usize| Digit::from_char(text[at..].chars().next()?);
    let mut claims = 0;
    for at in (0..text.len()).filter(|&at| text.is_char_boundary(at)) {
        if let Some(region) = region_at(board, &text[at..]) {
            let end = at + Notation::Eureka.region(board.layout().kind(region)).len();
            if let Some(rest) = text[end..].strip_prefix(" has only one other ") {
                let digit = digit_at(text.len() - rest.trim_start_matches("place for ").len());
                assert_eq!(board.places_in(region, digit.unwrap()).len(), 2, "{text}");
                claims += 1;
            }
            // `r3c6 shares box 2 with r1c5`: the region holds that cell.
            if text[end..].starts_with(" with r") {
                let witness = cells_in(&text[end..])[0];
                assert!(board.layout().cells(region).contains(witness), "{text}");
                claims += 1;
            }
        }
        for (phrase, line) in
            [(" in the same row", Cell::row as fn(Cell) -> usize), (" in the same column", Cell::column)]
        {
            if text[at..].starts_with(phrase) {
                let [ref earlier @ .., named] = cells_in(&text[..at])[..] else { panic!("{text}") };
                assert!(
                    earlier.is_empty()
                        || text.contains("that rules out")
                        || earlier.iter().any(|&cell| line(cell) == line(named)),
                    "{text}"
                );
                claims += 1;
            }
        }
        let is_claim = |rest: &&str| rest.starts_with(" has only two candidates");
        if let (Some(cell), Some(_)) = (text.get(at..at + 4).and_then(Cell::parse), text.get(at + 4..).filter(is_claim))
        {
            let (a, b) = board.marks(cell).pair().unwrap();
            assert!(text[at..].contains(&format!("{a} and {b}")), "{text}");
            claims += 1;
        }
    }
    claims
}

pub fn check_walk(board: &Board, step: &Step, told: &Walk) -> usize {
    let all = transcript(told);
    check_colours(board, step, told);
    assert!(told.frames.iter().all(|frame| (1..=Frame::LONGEST).contains(&frame.text.chars().count())), "{all}");
    assert!(told.frames.windows(2).all(|pair| pair[0].text != pair[1].text), "{all}");
    assert!(!["  ", " .", " ,", "()", "sees."].iter().any(|slip| all.contains(slip)), "{all}");
    let last = &told.frames[told.frames.len() - 1].scene;
    let is_shown = |candidate: Candidate, mark| {
        let names_it =
            |text: &str| text.contains(&candidate.cell.to_string()) && text.contains(candidate.digit.to_char());
        last.highlights.get(&candidate) == Some(&mark) && told.frames.iter().any(|frame| names_it(&frame.text))
    };
    assert!(step.eliminate.iter().all(|candidate| is_shown(candidate, Highlight::Eliminated)), "{all}");
    assert!(step.place.iter().all(|candidate| is_shown(candidate, Highlight::Placed)), "{all}");
    let mut links = told.frames.iter().flat_map(|frame| &frame.scene.links);
    // A hidden single also points from placed digits at the places that they have taken.
    let is_real = |link: &super::Link| board.contains(link.from) && board.contains(link.to);
    assert!(links.all(|link| is_real(link) || board.value(link.from.cell) == Some(link.to.digit)), "{all}");
    assert!(told.clue.scene.highlights.values().all(|&mark| mark == Highlight::Pattern), "{all}");
    told.frames.iter().map(|frame| check_claims(board, &frame.text)).sum()
}

#[test]
fn every_reading_is_proven_and_says_only_what_the_board_shows() {
    let mut claims = 0;
    for (position, step) in samples() {
        for reading in readings(position.board(), &step) {
            assert_eq!(verify(position.board(), position.unique_by(), &reading), Ok(()), "{reading:?}");
            for is_reversed in [false, true] {
                let told = walk(position.board(), &reading, WalkOptions { is_reversed, ..WalkOptions::default() });
                claims += check_walk(position.board(), &reading, &told);
            }
        }
    }
    assert!(claims > 5000, "{claims}");
}

#[test]
fn one_deduction_has_several_readings() {
    use Technique as T;
    let told_as = |position: &Position, step: &Step| {
        readings(position.board(), step).iter().map(|step| step.technique).collect::<Vec<_>>()
    };
    let of_example = |name| told_as(&example(name).position(), &example(name).step());
    let of_drill = |technique| told_as(&drill(technique, 1), &steps(&drill(technique, 1), technique)[0]);
    assert_eq!(of_example("x-wing-columns"), [T::XWing, T::XCycle]);
    assert_eq!(of_example("xyz-wing"), [T::XyzWing, T::XyzWing, T::AlsAic]);
    assert_eq!(of_example("imperfect-loop-removes"), [T::XCycle, T::XChain]);
    assert_eq!(of_drill(T::XyWing), [T::XyWing, T::XyChain]);
    assert_eq!(of_drill(T::Skyscraper), [T::Skyscraper, T::XChain, T::XCycle]);
}

#[test]
fn each_lemma_can_be_skipped_to_its_result() {
    let position = drill(Technique::NestedForcingNet, 1);
    let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
    let openings: Vec<&Frame> =
        told.frames.iter().filter(|frame| frame.text.contains("suppose for a moment")).collect();
    assert!(!openings.is_empty());
    assert!(openings.iter().all(|frame| told.frames[frame.skip_to.unwrap()].text.starts_with("That ends")));
}

#[test]
fn a_long_net_opens_with_an_outline_whose_stages_lead_to_their_details() {
    let mut outlined = 0;
    for seed in 0..6 {
        let position = drill(Technique::NestedForcingNet, seed);
        let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
        let (outline, proof) = told.frames.split_at(told.frames.iter().take_while(|frame| frame.is_outline).count());
        assert_eq!(outline.is_empty(), proof.len() <= 25);
        let Some(opening) = outline.first() else { continue };
        assert!(
            opening.text.contains(&format!("{} frames", proof.len())) && outline.len() <= 12,
            "{}",
            transcript(&told)
        );
        let details: Vec<usize> = outline.iter().filter_map(|frame| frame.skip_to).collect();
        assert!(details.len() > 1 && details.is_sorted() && details[0] == outline.len() + 1);
        outlined += 1;
    }
    assert!(outlined > 0);
}

#[test]
fn a_set_has_one_letter_in_every_picture_of_its_step() {
    for (technique, seed) in [Technique::AlsChain, Technique::AlsAic, Technique::DeathBlossom]
        .into_iter()
        .flat_map(|one| (0..6).map(move |seed| (one, seed)))
    {
        let position = drill(technique, seed);
        let board = position.board();
        let step = &steps(&position, technique)[0];
        let walks = [false, true]
            .map(|is_reversed| walk(board, step, WalkOptions { is_reversed, ..WalkOptions::default() }).frames);
        let answers =
            step.eliminate.iter().flat_map(|target| crate::inquiry::question(board, step, target, Notation::Eureka));
        for frame in walks.into_iter().flatten().chain(answers) {
            for (&cell, role) in &frame.scene.roles {
                let Role::Set(number) = *role else { continue };
                assert!(step.proof.sets()[usize::from(number)].contains(cell), "{}", frame.text);
            }
        }
    }
}

/// The walks of a few drills.
fn walks_of(technique: Technique) -> impl Iterator<Item = (Step, Walk)> {
    (0..4).map(move |seed| {
        let position = drill(technique, seed);
        let step = steps(&position, technique).swap_remove(0);
        let told = walk(position.board(), &step, WalkOptions::default());
        (step, told)
    })
}

#[test]
fn a_walk_says_where_a_box_is_the_first_time_only() {
    for (_, told) in walks_of(Technique::Pointing) {
        let text = told.frames.iter().map(|frame| frame.text.to_lowercase()).collect::<String>();
        let mentions: Vec<&str> = text.split("box ").skip(1).map(|after| &after[1..]).collect();
        assert!(mentions[0].starts_with(" (") && !mentions[1..].iter().any(|after| after.starts_with(" (")), "{text}");
    }
}

#[test]
fn an_open_chain_crosses_its_targets_out_last_and_keeps_both_ends() {
    let walks = [Technique::XyChain, Technique::SWing, Technique::EmptyRectangle].into_iter().flat_map(walks_of);
    for (step, told) in walks.filter(|(step, _)| step.chain().is_some_and(|chain| chain.form == Form::Open)) {
        let is_crossed = |frame: &&Frame| !frame.scene.highlighted(Highlight::Eliminated).is_empty();
        let verdicts: Vec<&Frame> = told.frames.iter().skip_while(|frame| !is_crossed(frame)).collect();
        assert!(verdicts.len() <= step.eliminate.len() && verdicts.iter().all(is_crossed), "{}", transcript(&told));
        let scene = told.last_scene();
        let ends = scene.highlighted(Highlight::OneOf);
        assert!(ends.len() > 1 && ends.cells().iter().all(|cell| scene.roles[&cell] == Role::Start), "{step:?}");
    }
}

#[test]
fn a_swap_shows_what_each_cell_held_before() {
    let techniques = [Technique::UniqueRectangle, Technique::ExtendedRectangle, Technique::UniqueLoop];
    for (_, told) in techniques.into_iter().flat_map(walks_of) {
        let swapped = told.frames.iter().map(|frame| &frame.scene).find(|scene| !scene.before_swap.is_empty()).unwrap();
        assert!(swapped.what_if.iter().all(|(cell, digit)| swapped.before_swap[cell] != *digit));
        assert!(told.last_scene().what_if.is_empty());
    }
}

#[test]
fn a_verdict_takes_no_side_and_goes_target_by_target_if_its_lines_would_be_many() {
    let techniques =
        [Technique::XyChain, Technique::Aic, Technique::AlsXz, Technique::AlsChain, Technique::FinnedSwordfish];
    let mut further = 0;
    for (step, told) in techniques.into_iter().flat_map(walks_of) {
        for scene in told.frames.iter().map(|frame| &frame.scene).filter(|scene| scene.fades_the_chain) {
            let arrows = scene.links.iter().filter(|&&link| link.kind == LinkKind::Sight && scene.has_arrowhead(link));
            assert!(arrows.count() <= 4, "{}", transcript(&told));
            assert!((scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off)).is_empty(), "{step:?}");
            further += usize::from(scene.highlighted(Highlight::Eliminated) != step.eliminate);
        }
    }
    assert!(further > 0);
}

#[test]
fn each_of_a_few_ends_has_its_own_arrow_to_the_target() {
    let techniques = [Technique::AlsXz, Technique::EmptyRectangle, Technique::GroupedAic, Technique::FinnedSwordfish];
    let mut with_groups = 0;
    for (_, told) in techniques.into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.scene.fades_the_chain) {
            let ends = scene.highlighted(Highlight::OneOf);
            let crossed = scene.highlighted(Highlight::Eliminated);
            let sights = || scene.links.iter().filter(|link| link.kind == LinkKind::Sight);
            assert!(sights().all(|link| crossed.contains(link.to)), "{text}");
            if ends.len() <= 3 && text.starts_with("One of") {
                assert_eq!(sights().map(|link| link.from).collect::<CandidateSet>(), ends, "{text}");
                with_groups += usize::from(ends.len() == 3);
            }
        }
    }
    assert!(with_groups > 0);
}

#[test]
fn a_subset_opens_among_all_the_candidates_and_then_keeps_those_of_its_region() {
    for seed in 0..4 {
        let position = drill(Technique::HiddenTriple, seed);
        let board = position.board();
        let told = walk(board, &steps(&position, Technique::HiddenTriple)[0], WalkOptions::default());
        assert!(!told.frames[0].scene.is_a_close_up);
        for Frame { scene, text, .. } in &told.frames[1..] {
            assert!(scene.hides_the_rest, "{text}");
            assert_eq!(scene.needed, board.candidates_in(board.layout().cells_of_all(scene.regions)), "{text}");
        }
    }
}

#[test]
fn a_side_argument_gives_no_letter_a_second_meaning() {
    for seed in [0, 1, 2, 3, 771] {
        let position = drill(Technique::NestedForcingNet, seed);
        let told = walk(position.board(), &steps(&position, Technique::NestedForcingNet)[0], WalkOptions::default());
        let recaps = told.frames.iter().flat_map(|frame| &frame.recaps);
        assert_eq!(recaps.filter(|recap| recap.letter == Some('a')).count(), 1, "{}", transcript(&told));
    }
}

#[test]
fn an_outline_draws_the_route_that_the_chain_then_takes() {
    for (_, told) in walks_of(Technique::XyChain).filter(|(step, _)| step.chain().unwrap().form == Form::Open) {
        let whole = told.frames.iter().find(|frame| frame.text.starts_with("Here is the whole chain")).unwrap();
        let hops = whole.scene.links.iter().map(|link| [link.from, link.to]);
        let route = told.frames[1].scene.links.iter().map(|link| [link.from, link.to]);
        assert_eq!(route.collect::<Vec<_>>(), hops.collect::<Vec<_>>());
    }
}

#[test]
fn a_chain_of_sets_has_all_its_sets_before_its_cases_and_leaves_no_old_line_to_a_group_in_one() {
    for (step, told) in [Technique::AlsChain, Technique::AlsXyWing].into_iter().flat_map(walks_of) {
        let Some(second) = told.frames.iter().position(|frame| frame.text.starts_with("Case 2")) else { continue };
        let introduced = told.frames[..second].iter().filter(|frame| frame.text.starts_with("Set ")).count();
        assert_eq!(introduced, step.proof.sets().len(), "{}", transcript(&told));
        for scene in told.frames.iter().map(|frame| &frame.scene) {
            let is_plain = |link: &super::Link| scene.highlights.get(&link.to) != Some(&Highlight::OneOf);
            let is_in_a_set = |link: &&super::Link| {
                scene
                    .sets
                    .values()
                    .any(|set| set.len() > 2 && set.contains(link.from.cell) && set.contains(link.to.cell))
            };
            assert!(scene.links.iter().filter(is_in_a_set).all(|link| link.is_current || is_plain(link)), "{step:?}");
        }
    }
}

#[test]
fn a_group_is_bonded_and_has_one_link() {
    let mut groups = 0;
    for (_, told) in walks_of(Technique::GroupedXCycle) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.starts_with("One of")) {
            let links: Vec<_> =
                scene.links.iter().filter(|link| link.is_current && link.kind != LinkKind::Bond).collect();
            assert_eq!(links.len(), 1, "{text}");
            assert!(
                scene.group_of(links[0].from).is_subset(&(scene.highlighted(Highlight::OneOf) - scene.past)),
                "{text}"
            );
            assert!(scene.group_of(links[0].from).len() > 1, "{text}");
            groups += 1;
        }
    }
    assert!(groups > 0);
}

#[test]
fn only_the_supposition_and_the_step_in_hand_are_bright_until_the_chain_is_shown_whole() {
    for (_, told) in walks_of(Technique::XyChain).filter(|(step, _)| step.chain().unwrap().form == Form::Open) {
        let whole = told.frames.iter().position(|frame| frame.text.starts_with("Here is the whole chain")).unwrap();
        assert!(told.frames[whole].scene.past.is_empty());
        for Frame { scene, text, .. } in &told.frames[4..whole] {
            let bright = (scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off)) - scene.past;
            let named: CellSet = cells_in(text).into_iter().collect();
            assert_eq!(bright.cells(), named | scene.supposed.cells(), "{text}");
        }
    }
}

#[test]
fn steps_that_are_retold_for_another_target_use_the_first_only_to_start() {
    // Here the first target also sees a place of a later group.
    let text = ":0000:x:5...9....+2..47......6+5+28.+3..2+1.8..5.+8.9+7...+123..2+14+86+9.8.1....3..2..71.8..4+8.2.7.:312 322 344 \
        418 437 477 552 577 592 595 627 656 685 713 741 977::";
    let position = Position::new(crate::fixtures::board(text, Default::default())).unwrap();
    let steps = steps(&position, Technique::GroupedXCycle);
    let mut retold = 0;
    for step in steps.iter().filter(|step| step.eliminate.len() > 1) {
        let Form::Refutes(first) = step.chain().unwrap().form else { continue };
        let told = walk(position.board(), step, WalkOptions::default());
        let whole = told.frames.iter().find(|frame| frame.text.starts_with("A loop on one digit")).unwrap();
        assert_eq!(whole.scene.links.iter().filter(|link| link.from == first).count(), 1, "{}", transcript(&told));
        retold += 1;
    }
    assert!(retold > 0);
}

#[test]
fn a_loop_that_fails_takes_no_green_back() {
    let walks = [Technique::XCycle, Technique::GroupedXCycle].into_iter().flat_map(walks_of);
    for (_, told) in walks.filter(|(step, _)| step.chain().unwrap().form != Form::Perfect) {
        let steps = told.frames.iter().take_while(|frame| !frame.text.starts_with("Supposing that"));
        let greens: Vec<CandidateSet> = steps.map(|frame| frame.scene.highlighted(Highlight::On)).collect();
        assert!(greens.windows(2).all(|pair| pair[0].is_subset(&pair[1])), "{}", transcript(&told));
    }
}

#[test]
fn a_finned_fish_rules_every_target_out_with_its_fins_and_without_them() {
    let techniques = [Technique::FinnedXWing, Technique::SashimiSwordfish, Technique::FinnedJellyfish];
    for (step, told) in techniques.into_iter().flat_map(walks_of) {
        let second = told.frames.iter().position(|frame| frame.text.starts_with("Case 2")).unwrap();
        for frame in &told.frames[second - 1..=second] {
            assert!(step.eliminate.is_subset(&frame.scene.highlighted(Highlight::Off)), "{}", transcript(&told));
        }
    }
}

#[test]
fn a_sashimi_x_wing_without_its_fins_is_followed_step_by_step() {
    for (step, told) in walks_of(Technique::SashimiXWing) {
        let first = told.frames.iter().find(|frame| frame.text.contains("Case 1")).unwrap();
        assert_eq!(first.scene.highlighted(Highlight::On).len(), 1, "{step:?}");
    }
}

#[test]
fn a_drill_has_small_sets_that_do_not_overlap() {
    for technique in [Technique::AlsXz, Technique::AlsXyWing, Technique::AlsChain, Technique::DeathBlossom] {
        for made in generate::examples(technique.into(), Share { index: 0, among: 3 }, &Default::default()) {
            let made = made.unwrap();
            assert!(!made.step.proof.has_overlap(), "{:?}", made.step);
            assert!(made.step.proof.sets().iter().all(|set| set.len() <= 4), "{:?}", made.step);
        }
    }
}

#[test]
fn a_mixed_fish_paints_fewer_regions_than_it_needs_digits() {
    let mut counts = 0;
    for (_, told) in walks_of(Technique::ComplexFish) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.contains("is now painted")) {
            let paints = Shade::ALL.map(|shade| scene.highlighted(Highlight::Shade(shade)));
            assert!(paints.iter().filter(|paint| !paint.is_empty()).count() < scene.base.len(), "{text}");
            assert!(scene.highlighted(Highlight::Pattern).is_empty(), "{text}");
            counts += 1;
        }
    }
    assert!(counts > 0);
}

#[test]
fn what_a_set_must_hold_fades_whole_or_not_at_all() {
    for (_, told) in [Technique::AlsXz, Technique::AlsChain, Technique::AlsAic].into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in &told.frames {
            for (&set, digit) in scene.sets.values().flat_map(|set| Digit::all().map(move |digit| (set, digit))) {
                let group = CandidateSet::of_digit(digit, set) & scene.highlighted(Highlight::OneOf);
                assert!(group.is_subset(&scene.past) || !group.intersects(&scene.past), "{text}");
            }
        }
    }
}

#[test]
fn a_verdict_on_two_sets_keeps_their_colours_and_points_from_every_end_or_from_none() {
    for (step, told) in walks_of(Technique::AlsXz).filter(|(_, told)| told.frames.last().unwrap().scene.fades_the_chain)
    {
        let scene = &told.frames.last().unwrap().scene;
        for set in step.proof.sets() {
            assert!(set.iter().all(|cell| matches!(scene.roles[&cell], Role::Set(_))), "{step:?}");
        }
        let pointing: CandidateSet = scene.links.iter().map(|link| link.from).collect();
        assert!(
            pointing == scene.highlighted(Highlight::OneOf) || (pointing.is_empty() && !scene.regions.is_empty()),
            "{step:?}"
        );
    }
}

#[test]
fn an_xy_chain_is_lettered_from_its_outline_on_and_keeps_those_letters() {
    for (step, told) in walks_of(Technique::XyChain).filter(|(step, _)| step.chain().unwrap().form == Form::Open) {
        let outline = &told.frames[1].scene.letters;
        assert_eq!(outline.len(), step.chain().unwrap().cells().len());
        for frame in &told.frames[2..] {
            assert!(frame.scene.letters.iter().all(|(cell, letter)| outline[cell] == *letter), "{}", frame.text);
        }
    }
}

#[test]
fn a_remote_pairs_verdict_leads_with_its_lines_of_sight() {
    for (_, told) in walks_of(Technique::RemotePair) {
        let current: Vec<_> = told.frames.last().unwrap().scene.links.iter().filter(|link| link.is_current).collect();
        assert!(current.len() == 2 && current.iter().all(|link| link.kind == LinkKind::Sight), "{current:?}");
    }
}

#[test]
fn a_fishs_example_has_one_digit_in_each_of_its_lines() {
    let mut examples = 0;
    for (step, told) in [Technique::Swordfish, Technique::FinnedJellyfish].into_iter().flat_map(walks_of) {
        let crate::step::Proof::Fish(fish) = &step.proof else { panic!("{step:?}") };
        for frame in told.frames.iter().filter(|frame| frame.text.contains("Teal shows")) {
            let cells = frame.scene.highlighted(Highlight::Shade(super::Shade::Teal)).cells();
            let count =
                |line: fn(Cell) -> usize| cells.iter().map(line).collect::<std::collections::BTreeSet<_>>().len();
            assert_eq!([cells.len(), count(Cell::row), count(Cell::column)], [fish.base.len(); 3], "{}", frame.text);
            assert!(!cells.intersects(fish.fins), "{}", frame.text);
            examples += 1;
        }
    }
    assert!(examples > 2, "{examples}");
}

#[test]
fn a_verdict_on_a_finned_fish_calls_no_end_a_start() {
    for (step, told) in [Technique::FinnedXWing, Technique::SashimiSwordfish].into_iter().flat_map(walks_of) {
        assert!(told.frames.last().unwrap().scene.cells_with(Role::Start).is_empty(), "{step:?}");
    }
}

#[test]
fn the_extra_candidates_of_a_bug_stay_false_while_its_cells_are_swapped() {
    for (_, told) in walks_of(Technique::BugPlusOne) {
        let frame = told.frames.iter().find(|frame| frame.text.contains("every grey cell")).unwrap();
        assert_eq!(frame.scene.highlighted(Highlight::Off).len(), 1, "{}", frame.text);
    }
}

#[test]
fn a_group_that_is_true_has_one_ring_or_a_line_to_each_of_its_candidates() {
    for seed in [0, 1, 2, 851] {
        let position = drill(Technique::EmptyRectangle, seed);
        let told = walk(position.board(), &steps(&position, Technique::EmptyRectangle)[0], WalkOptions::default());
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.scene.premise.is_some()) {
            let group = scene.highlighted(Highlight::OneOf);
            let is_forced =
                |link: &&super::Link| link.is_current && link.kind == LinkKind::Strong && group.contains(link.to);
            let reached: CandidateSet = scene.links.iter().filter(is_forced).map(|link| link.to).collect();
            assert!(reached.is_empty() || reached == group || scene.rings().contains(&group), "{text}");
        }
    }
}

#[test]
fn a_net_shows_the_letter_of_each_step_that_it_names() {
    for (_, told) in [Technique::ForcingNet, Technique::NestedForcingNet].into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| !frame.is_outline) {
            for letter in text.split("(step ").skip(1).filter_map(|rest| rest.chars().next()) {
                assert!(scene.letters.values().any(|&shown| shown == letter), "{text}");
            }
        }
    }
}

#[test]
fn a_generalized_x_wing_is_told_by_two_ways_that_fill_opposite_corners() {
    for (step, told) in walks_of(Technique::GeneralizedXWing) {
        let greens = told.frames.iter().map(|frame| frame.scene.highlighted(Highlight::On).cells());
        let ways: Vec<_> = greens.filter(|cells| cells.is_several()).collect();
        assert_eq!(ways.len(), 2, "{}", transcript(&told));
        assert_eq!(ways[0] | ways[1], step.chain().unwrap().cells());
    }
}

#[test]
fn a_finned_fishs_verdict_shades_the_line_through_which_the_fish_reaches_its_target() {
    let position = drill(Technique::FinnedXWing, 1111);
    let told = walk(position.board(), &steps(&position, Technique::FinnedXWing)[0], WalkOptions::default());
    assert_eq!(told.frames.last().unwrap().scene.regions_name.as_deref(), Some("column 2 and box 7"));
}

#[test]
fn a_kraken_takes_each_fin_by_itself_only_where_each_has_a_case() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let position = drill(Technique::KrakenFish, seed);
        let step = steps(&position, Technique::KrakenFish).swap_remove(0);
        let told = walk(position.board(), &step, WalkOptions::default());
        if let Some(frame) = told.frames.iter().find(|frame| frame.text.starts_with("Either no fin")) {
            let fins = frame.scene.tags.len();
            let cases = told.frames.iter().filter(|frame| frame.text.contains(": suppose")).count();
            assert_eq!(frame.text.contains("each fin by itself"), cases == fins + 1, "{}", frame.text);
            seen.insert(cases == fins + 1);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn no_arrow_in_a_chain_of_sets_joins_cells_that_have_nothing_in_common() {
    let layout = crate::grid::Layout::classic();
    for (_, told) in [Technique::AlsChain, Technique::AlsXyWing, Technique::AlsAic].into_iter().flat_map(walks_of) {
        for frame in &told.frames {
            let is_near =
                |link: &super::Link| link.is_inside_a_cell() || layout.peers(link.from.cell).contains(link.to.cell);
            assert!(frame.scene.links.iter().all(is_near), "{}", frame.text);
        }
    }
}

#[test]
fn the_first_set_never_shares_its_colour_with_a_deadly_pattern() {
    let text = "263579814791864...584321697315496782946287351827153...4789.2...65.7.8...13.645.78";
    let position = Position::new(crate::fixtures::board(text, "classic".parse().unwrap())).unwrap();
    let step = steps(&position, Technique::BugPlusN).swap_remove(0);
    let told = walk(position.board(), &step, WalkOptions::default());
    let mut with_a_set = told.frames.iter().filter(|frame| !frame.scene.cells_with(Role::Set(0)).is_empty()).peekable();
    assert!(with_a_set.peek().is_some());
    assert!(with_a_set.all(|frame| frame.scene.cells_with(Role::Deadly).is_empty()));
}
