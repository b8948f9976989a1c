//! A lesson, page by page.

use super::advised;
use super::course::Track;
use super::lens::Lens;
use super::order::{Entrance, Order};
use crate::config::{Action, Context};
use crate::practice::{Lesson, Page};
use crate::store::ProgressEvent;
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition, Work};
use crate::tui::board::BoardView;
use crate::tui::stage::Panel;

/// Opens a lesson over a hint or a drill, to which Esc comes back.
pub fn read_aside(lesson: &'static Lesson, services: &Services) -> Transition {
    read(lesson, None, Transition::Push, services)
}

pub(super) fn read(
    lesson: &'static Lesson,
    track: Option<Track>,
    entrance: Entrance,
    services: &Services,
) -> Transition {
    let notation = services.config.notation;
    let set_out = move |cancel: &_| Ok(lesson.pages(notation, cancel));
    Transition::Work(Work::anywhere("Opening the lesson", set_out, move |pages, services| {
        let reader =
            pages.map(|pages| Reader { lesson, track, pages, index: 0, is_read: false, lens: Lens::default() });
        services.or_report(reader.map(|reader| entrance(Box::new(reader))))
    }))
}

struct Reader {
    lesson: &'static Lesson,
    /// None for a lesson that is no part of a course.
    track: Option<Track>,
    pages: Vec<Page>,
    index: usize,
    is_read: bool,
    /// Lessons speak of the focus, so it can be tried on their boards.
    lens: Lens,
}

impl Reader {
    const fn is_at_end(&self) -> bool {
        self.index + 1 >= self.pages.len()
    }

    /// The end of this lemma, or else the next heading.
    fn skip_target(&self) -> Option<usize> {
        let page = self.pages.get(self.index)?;
        let next_part = || (self.index..self.pages.len()).find(|&later| self.pages[later].heading != page.heading);
        page.frame.skip_to.filter(|&target| target > self.index).or_else(next_part)
    }
}

impl Screen for Reader {
    fn keys(&self) -> Keys {
        if self.lens.is_open {
            return Lens::keys().also(&[Action::Left, Action::Right]);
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
        if self.lens.update(&input) {
            return Transition::Stay;
        }
        let wanted = match input {
            Input::Action(Action::Close) => return Transition::Pop,
            Input::Action(Action::Confirm) if self.is_at_end() => {
                return Order::round_off(self.lesson, self.track, services);
            }
            Input::Action(Action::Confirm | Action::Next) => self.index + 1,
            Input::Action(Action::Back) => self.index.saturating_sub(1),
            Input::Action(Action::SkipLemma) => self.skip_target().unwrap_or(self.index),
            Input::Scroll(pages) => self.index.saturating_add_signed(pages),
            _ => self.index,
        };
        self.index = wanted.min(self.pages.len().saturating_sub(1));
        if self.is_at_end() && !std::mem::replace(&mut self.is_read, true) {
            services.progress_store.add(ProgressEvent::Read(self.lesson));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Some(Page { heading, board, frame }), look) = (self.pages.get(self.index), canvas.look) else { return };
        if self.lens.is_open {
            canvas.board(BoardView { focus: self.lens.focus, ..BoardView::new(board, look) });
            return canvas.panel(self.lens.panel(canvas));
        }
        canvas.board(BoardView { scene: Some(&frame.scene), ..BoardView::new(board, look) });
        let (title, corner) = (self.lesson.title(), format!("{}/{}", self.index + 1, self.pages.len()));
        let panel = match canvas.has_tall_panel() {
            true => Panel::new(look, title).paragraph(heading, look.accent),
            false => Panel::new(look, format!("{heading} · {title}")),
        };
        let part = self.pages[..=self.index].iter().filter(|page| page.heading == *heading);
        let told: Vec<_> = part.map(|page| page.frame.clone()).collect();
        let panel =
            Panel { corner, told: &told, legend: Some(&frame.scene), ..panel }.paragraph(&frame.text, look.text);
        let invitation = format!("Press {} to try it yourself.", canvas.key(Action::Confirm));
        canvas.panel(if self.is_at_end() { advised(panel, invitation, canvas) } else { panel });
    }
}
