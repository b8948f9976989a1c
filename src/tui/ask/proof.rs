//! The answer to "why": the verdict, each step that it needs on the board as it then stands, and the upshot.

use super::Tour;
use crate::config::{Action, Context};
use crate::explain::{self, Frame, Narrator, Role, Words};
use crate::grid::{Board, CandidateSet, CellSet, Notation};
use crate::inquiry::{self, Answer, Finding};
use crate::step::Node;
use crate::tui::app::{Canvas, Input, Keys};
use crate::tui::board::BoardView;
use crate::tui::parts::{Player, counted};
use crate::tui::stage::Panel;

enum Page {
    Verdict,
    Step(usize, Box<Tour>),
    Upshot,
}

/// Steps through an [`Answer`].
pub struct Proof {
    answer: Answer,
    notation: Notation,
    /// The first page and the last, each with its board.
    covers: [(Board, Frame); 2],
    page: Page,
}

impl Proof {
    /// None if the answer has no steps.
    pub fn new(answer: Answer, notation: Notation) -> Option<Self> {
        let ((first, _), (last, step)) = (answer.steps.first()?, answer.steps.last()?);
        let (candidate, board) = (answer.candidate, first.board());
        let mut narrator = Narrator::new(board, notation);
        match answer.finding {
            Finding::True => narrator.place(CandidateSet::only(candidate)),
            _ => narrator.eliminate(CandidateSet::only(candidate)),
        }
        narrator.set_role(CellSet::only(candidate.cell), Role::Start);
        let verdict = Frame { text: answer.summary(board, notation), scene: narrator.scene, ..Frame::default() };
        // The last step may settle the candidate only by placing a digit that sees it, which its walk does not say.
        let upshot = if step.conclusions().contains(candidate) {
            let claim = Words { board, notation }.state(Node::of(candidate), answer.finding == Finding::True);
            Frame { text: format!("That settles it: {claim}."), ..verdict.clone() }
        } else {
            inquiry::question(last.board(), step, candidate, notation).pop()?
        };
        let covers = [(board.clone(), verdict), (last.board().clone(), upshot)];
        Some(Self { answer, notation, covers, page: Page::Verdict })
    }

    pub const fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The walk that is showing, if one is.
    pub fn tour(&self) -> Option<&Tour> {
        if let Page::Step(_, tour) = &self.page { Some(tour) } else { None }
    }

    /// `own` adds the owner's keys, which work while no question is open.
    pub fn keys(&self, own: impl FnOnce(Keys) -> Keys) -> Keys {
        let keys = Keys::new(Context::Walk);
        match &self.page {
            Page::Verdict => own(keys.offer(Action::Next, "walk me through it").also(&[Action::Hint])),
            Page::Step(_, tour) => tour.keys(|keys| {
                let needs_skip = !tour.player.is_in_lemma() && self.answer.steps.len() > 1;
                own(keys).offer_if(needs_skip, Action::SkipLemma, "skip step").also(&[Action::Hint])
            }),
            Page::Upshot => own(keys.offer(Action::Back, "back")),
        }
    }

    pub fn update(&mut self, input: &Input) {
        let input = if *input == Input::Action(Action::Hint) { &Input::Action(Action::Next) } else { input };
        match (&mut self.page, input) {
            (Page::Verdict, Input::Action(Action::Next)) => self.open(0),
            (Page::Upshot, Input::Action(Action::Back)) => self.go_back_from(self.answer.steps.len()),
            (&mut Page::Step(index, ref mut tour), _) => match input {
                _ if tour.is_aside() => tour.update(input),
                Input::Action(Action::Next) if tour.player.is_at_end() => self.open(index + 1),
                Input::Action(Action::SkipLemma) if !tour.player.is_in_lemma() => self.open(index + 1),
                Input::Action(Action::Back) if tour.player.is_at_start() => self.go_back_from(index),
                _ => tour.update(input),
            },
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (look, count) = (canvas.look, self.answer.steps.len());
        let (next, apply) = (canvas.key(Action::Next), canvas.key(Action::Confirm));
        let steps = if count == 1 { "the step".to_owned() } else { format!("the {count} steps") };
        let ((board, frame), offer) = match &self.page {
            Page::Step(_, tour) => return tour.draw(canvas),
            Page::Verdict => (&self.covers[0], format!("{next} walks you through {steps}.")),
            Page::Upshot => {
                let close = canvas.key(Action::Close);
                (&self.covers[1], format!("{apply} applies {steps} as one move; {close} leaves your board as it was."))
            }
        };
        canvas.board(BoardView { scene: Some(&frame.scene), ..BoardView::new(board, look) });
        let title =
            format!("What about {}?", Words { board, notation: self.notation }.candidate(self.answer.candidate));
        let outline: Vec<Frame> = self
            .answer
            .steps
            .iter()
            .zip(1..)
            .map(|((_, step), number)| {
                let text = format!("{number}. {}: {}", step.technique, explain::conclusion(step, self.notation));
                Frame { recap: Some(explain::Recap { link: None, text }), ..Frame::default() }
            })
            .collect();
        let panel = Panel {
            corner: counted(count, "step"),
            told: &outline,
            legend: Some(&frame.scene),
            ..Panel::new(look, title)
        };
        canvas.panel(panel.paragraph(&frame.text, look.text).paragraph(offer, look.accent));
    }

    fn open(&mut self, index: usize) {
        let count = self.answer.steps.len();
        self.page = self.answer.steps.get(index).map_or(Page::Upshot, |(position, step)| {
            let mut player = Player::new(position.board().clone(), step.clone(), self.notation);
            player.place = (count > 1).then(|| format!("step {} of {count}", index + 1));
            Page::Step(index, Box::new(Tour::new(player)))
        });
    }

    fn go_back_from(&mut self, index: usize) {
        let Some(earlier) = index.checked_sub(1) else { return self.page = Page::Verdict };
        self.open(earlier);
        self.update(&Input::Scroll(isize::MAX));
    }
}
