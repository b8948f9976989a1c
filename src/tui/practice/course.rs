//! The list of lessons.

use super::reader;
use crate::config::Action;
use crate::practice::Lesson;
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition};
use crate::tui::parts::{Item, List, Tabs};

/// An order in which to take the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Chains,
    Ladder,
}

impl Track {
    fn lessons(self) -> Vec<&'static Lesson> {
        match self {
            Self::Chains => Lesson::chain_course().collect(),
            Self::Ladder => Lesson::ladder().collect(),
        }
    }

    pub fn after(self, lesson: &Lesson) -> Option<&'static Lesson> {
        self.lessons().into_iter().skip_while(|other| other.id() != lesson.id()).nth(1)
    }

    const fn about(self) -> &'static str {
        match self {
            Self::Chains => "From links to AICs, one idea at a time. Singles and pairs are enough.",
            Self::Ladder => "One lesson for each technique, easiest first.",
        }
    }
}

/// The two courses, each open at its first unread lesson.
pub struct Course {
    tracks: Tabs<Track>,
    lessons: List<&'static Lesson>,
    /// The lesson to open at once.
    wanted: Option<&'static Lesson>,
}

impl Course {
    pub fn new(wanted: Option<&'static Lesson>) -> Self {
        let tracks = [(Track::Chains, "The chain course"), (Track::Ladder, "Every technique")];
        let mut tracks = Tabs::new(tracks.map(|(track, name)| (track, name.to_owned())));
        if wanted.is_some_and(|wanted| Lesson::chain_course().all(|lesson| lesson.id() != wanted.id())) {
            tracks.update(&Input::Action(Action::Right));
        }
        Self { tracks, lessons: List::new([]), wanted }
    }

    fn track(&self) -> Track {
        self.tracks.chosen().copied().unwrap_or(Track::Chains)
    }

    /// Selects the first unread lesson, from this one on.
    fn list(&mut self, from: Option<&Lesson>, services: &mut Services) {
        let progress = services.progress_store.progress();
        let lessons = self.track().lessons();
        let items = lessons.iter().zip(1..).map(|(&lesson, number)| {
            let state = if progress.has_read(lesson) { "read" } else { "" };
            Item::new(lesson, format!("{number:2}  {}", lesson.title()), format!("{state:4} {}", lesson.id()))
        });
        self.lessons = List::new(items);
        self.lessons.select(|lesson| from.is_some_and(|from| from.id() == lesson.id()));
        if self.lessons.selected().is_some_and(|lesson| progress.has_read(lesson)) {
            self.lessons.seek(true, |lesson| !progress.has_read(lesson));
        }
    }
}

impl Screen for Course {
    fn keys(&self) -> Keys {
        self.lessons.keys("read").offer_all(Tabs::<Track>::ACTIONS, "course").offer(Action::Close, "back")
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.list(self.wanted.or(self.lessons.selected().copied()), services);
        let open = |lesson| reader::read(lesson, Some(self.track()), Transition::Push, services);
        let opening = self.wanted.map_or(Transition::Stay, open);
        self.wanted = None;
        opening
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        let before = self.track();
        self.tracks.update(&input);
        if self.track() != before {
            self.list(None, services);
        }
        match self.lessons.update(&input) {
            Some(&lesson) => reader::read(lesson, Some(self.track()), Transition::Push, services),
            None if input == Input::Action(Action::Close) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.page("Learn", self.track().about());
        let body = self.tracks.draw(canvas, body);
        self.lessons.draw(canvas, body);
    }
}
