use super::*;
use crate::explain::Highlight;
use crate::solve;
use crate::step::verify;

#[test]
fn every_technique_has_a_lesson_and_the_course_is_whole() {
    for text in FILES {
        toml::from_str::<File>(text).unwrap();
    }
    assert_eq!(Lesson::ladder().map(|lesson| lesson.technique).collect::<Vec<_>>(), Technique::ALL);
    assert_eq!(Lesson::chain_course().map(Lesson::id).collect::<Vec<_>>(), LIBRARY.course);
    assert!(LIBRARY.lesson.iter().filter_map(|lesson| lesson.id.as_ref()).all(|id| LIBRARY.course.contains(id)));
    assert!(Lesson::find("lnks").unwrap_err().to_string().contains("did you mean links?"));
}

#[test]
fn every_example_holds_and_every_near_miss_fails() {
    let cancel = &Cancel::default();
    for lesson in &LIBRARY.lesson {
        let id = lesson.id();
        let Material { position, step, near_miss, .. } = lesson.material(Notation::Eureka, cancel).unwrap();
        assert_eq!(verify(position.board(), position.unique_by(), &step), Ok(()), "{id}");

        let spoilt = Position::new(near_miss.board).unwrap();
        assert!(step.conclusions().is_subset(spoilt.board().candidates()), "{id}");
        assert!(verify(spoilt.board(), spoilt.unique_by(), &step).is_err(), "{id}");
        if step.technique != Technique::NestedForcingNet {
            let rivals = solve::instances(&spoilt, step.technique, cancel).unwrap();
            assert!(rivals.iter().all(|rival| !rival.conclusions().intersects(&step.conclusions())), "{id}");
        }
        for spoiler in (step.pattern(spoilt.board()) - step.pattern(position.board())).iter() {
            let frame = &near_miss.frames[0];
            assert_eq!(frame.scene.highlights[&spoiler], Highlight::Extra, "{id}");
            assert!(frame.text.contains(&spoiler.cell.to_string()), "{id}: {}", frame.text);
        }
    }
}

#[test]
fn every_page_fits_and_follows_the_notation() {
    for lesson in &LIBRARY.lesson {
        for Page { board, frame, .. } in lesson.pages(Notation::Arrows, &Cancel::default()).unwrap() {
            let text = &frame.text;
            assert!((1..=Frame::LONGEST).contains(&text.chars().count()), "{text}");
            assert!(!text.contains('{'), "{}: {text}", lesson.id());
            assert!(!text.as_bytes().windows(3).any(|name| matches!(name, [b'r', b'1'..=b'9', b'c'])), "{text}");
            assert!(frame.scene.highlights.keys().all(|&candidate| board.contains(candidate)), "{text}");
        }
    }
}

#[test]
fn an_x_cycle_hint_opens_the_lesson_of_its_outcome() {
    let ids = Outcome::ALL.map(|outcome| {
        let example = generate::examples(Topic::x_cycle(outcome), &Cancel::default()).next().unwrap().unwrap();
        Lesson::for_step(&example.step).unwrap().id()
    });
    assert_eq!(ids, ["perfect-loop", "loop-that-places", "loop-that-removes"]);
}
