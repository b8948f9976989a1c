//! A lesson, page by page.

use super::course::Track;
use super::focus_picker::FocusPicker;
use super::request::{DrillRequest, MakeTransition};
use super::with_advice;
use crate::config::{Action, Context};
use crate::practice::{Lesson, Page};
use crate::store::ProgressEvent;
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition, Work};
use crate::tui::board::BoardView;
use crate::tui::parts::Pager;
use crate::tui::stage::Panel;

/// Opens a lesson over a hint or a drill, to which Esc comes back.
pub fn open_lesson(lesson: &'static Lesson, services: &Services) -> Transition {
    read(lesson, None, Transition::Push, services)
}

pub(super) fn read(
    lesson: &'static Lesson,
    track: Option<Track>,
    transition: MakeTransition,
    services: &Services,
) -> Transition {
    let notation = services.config.notation;
    let make_pages = move |cancel: &_| Ok(lesson.pages(notation, cancel));
    Transition::Work(Work::anywhere("Opening the lesson", make_pages, move |pages, services| {
        let reader = pages.map(|pages| LessonReader {
            lesson,
            track,
            pager: Pager::new(pages.len()),
            pages,
            is_read: false,
            focus_picker: FocusPicker::default(),
        });
        services.or_report(reader.map(|reader| transition(Box::new(reader))))
    }))
}

struct LessonReader {
    lesson: &'static Lesson,
    /// None for a lesson that is no part of a course.
    track: Option<Track>,
    pages: Vec<Page>,
    pager: Pager,
    is_read: bool,
    /// Lessons speak of the focus, so it can be tried on their boards.
    focus_picker: FocusPicker,
}

impl LessonReader {
    const fn is_at_end(&self) -> bool {
        self.pager.is_at_end()
    }

    /// The end of this lemma, or else the next heading.
    fn skip_target(&self) -> Option<usize> {
        let page = self.pages.get(self.pager.index())?;
        let next_part =
            || (self.pager.index()..self.pages.len()).find(|&later| self.pages[later].heading != page.heading);
        page.frame.skip_to.filter(|&target| target > self.pager.index()).or_else(next_part)
    }
}

impl Screen for LessonReader {
    fn keys(&self) -> Keys {
        if self.focus_picker.is_open {
            return FocusPicker::keys().also(&[Action::Left, Action::Right]);
        }
        Keys::new(Context::Walk)
            .offer_if(self.is_at_end(), Action::Confirm, "try it")
            .offer_all(&[Action::Back, Action::Next], "turn the page")
            .offer_if(!self.is_at_end(), Action::SkipLemma, "skip ahead")
            .offer(Action::Focus, "focus")
            .offer(Action::Close, if self.track.is_some() { "lessons" } else { "go back" })
            .also(&[Action::Confirm])
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        if self.focus_picker.update(&input) {
            return Transition::Stay;
        }
        match input {
            Input::Action(Action::Close) => return Transition::Pop,
            Input::Action(Action::Confirm) if self.is_at_end() => {
                return DrillRequest::after_lesson(self.lesson, self.track, services);
            }
            Input::Action(Action::Confirm) => self.pager.update(&Input::Action(Action::Next)),
            Input::Action(Action::SkipLemma) => self.pager.go_to(self.skip_target().unwrap_or(self.pager.index())),
            _ => self.pager.update(&input),
        }
        if self.is_at_end() && !std::mem::replace(&mut self.is_read, true) {
            services.progress_store.add(ProgressEvent::Read(self.lesson));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Some(Page { heading, board, frame }), look) = (self.pages.get(self.pager.index()), canvas.look) else {
            return;
        };
        if self.focus_picker.is_open {
            canvas.board(BoardView { focus: self.focus_picker.focus, ..BoardView::new(board, look) });
            return canvas.panel(self.focus_picker.panel(canvas));
        }
        canvas.board(BoardView { scene: Some(&frame.scene), ..BoardView::new(board, look) });
        let title = self.lesson.title();
        let corner = format!("{}/{}", self.pager.index() + 1, self.pages.len());
        let panel = match canvas.has_tall_panel() {
            true => Panel::new(look, title).paragraph(heading, look.accent),
            false => Panel::new(look, format!("{heading} · {title}")),
        };
        let part = self.pages[..=self.pager.index()].iter().filter(|page| page.heading == *heading);
        let told: Vec<_> = part.map(|page| page.frame.clone()).collect();
        let panel =
            Panel { corner, told: &told, legend: Some(&frame.scene), ..panel }.paragraph(&frame.text, look.text);
        let invitation = format!("Press {} to try it yourself.", canvas.key(Action::Confirm));
        canvas.panel(if self.is_at_end() { with_advice(panel, invitation, canvas) } else { panel });
    }
}
