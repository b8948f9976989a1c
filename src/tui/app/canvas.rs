//! What a screen draws on. It also works out what lies under the mouse, so clicks always match the picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::keys::key_name;
use super::services::Notice;
use super::{Input, Services};
use crate::config::{Action, Config, GlyphSet};
use crate::explain::{self, Scene, Term};
use crate::grid::Cell;
use crate::photo::Rgb;
use crate::tui::board::{BoardView, Unused};
use crate::tui::look::Look;
use crate::tui::picture::{self, Picture, PictureStyle, Pointer};
use crate::tui::stage::{Panel, Stage};

/// Lines kept free for a message at the foot of a page.
const NOTICE_LINES: u16 = 3;
/// A panel this high has room for a list, or for a message besides its own text.
const TALL_PANEL: u16 = 12;
const PAGE_WIDTH: u16 = 72;
const PAGE_HEIGHT: u16 = 32;
const PLAIN_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// One frame in the making. A screen draws either a [`board`](Self::board) and its panel, or a [`page`](Self::page).
pub struct Canvas<'a> {
    pub look: &'a Look,
    pub(super) services: &'a Services,
    pub(super) footer: Rect,
    buffer: &'a mut Buffer,
    stage: Stage,
    /// The message, until it has been drawn, and the area at whose foot it goes.
    notice: Option<&'a Notice>,
    notice_area: Rect,
    pointer: Option<Pointer>,
    /// None where the board is made of characters.
    picture_style: Option<&'a PictureStyle>,
    /// Whether the board keeps the candidates that a scene about one digit would hide.
    shows_every_digit: bool,
    unused: Unused,
    /// What the character board shows in place of a scene that it had no room for.
    untangled: Option<Scene>,
    /// Whether the picture has dots for hidden candidates.
    has_dots: bool,
    painted: Painted,
}

/// What comes of a frame, besides its text.
#[derive(Default)]
pub(super) struct Painted {
    pub pictures: Vec<Picture>,
    /// What a click at the pointer would mean.
    pub hit: Option<Input>,
    /// What the panel's words and the board's marks mean.
    pub terms: Vec<Term>,
}

impl<'a> Canvas<'a> {
    /// None if the buffer is too small, in which case it now says so.
    pub(super) fn new(
        buffer: &'a mut Buffer,
        look: &'a Look,
        picture_style: Option<&'a PictureStyle>,
        services: &'a Services,
        pointer: Option<Pointer>,
    ) -> Option<Self> {
        let Some(stage) = Stage::fit(buffer.area) else {
            ask_for_room(buffer, look);
            return None;
        };
        let for_picture = picture_style.and_then(|style| picture::stage(buffer.area, style.character));
        let picture_style = picture_style.filter(|_| for_picture.is_some());
        let stage = for_picture.unwrap_or(stage);
        let notice = services.notice.as_ref();
        let notice_area = stage.panel;
        Some(Self {
            look,
            services,
            footer: stage.footer,
            buffer,
            stage,
            notice,
            notice_area,
            pointer,
            picture_style,
            shows_every_digit: false,
            unused: Unused::Plain,
            untangled: None,
            has_dots: false,
            painted: Painted::default(),
        })
    }

    /// Draws the message if no panel took it.
    pub(super) fn finish(mut self) -> Painted {
        if let Some(notice) = self.notice {
            let area = self.notice_area;
            let lines = textwrap::wrap(&notice.text, usize::from(area.width)).len().min(area.height.into());
            let area = Self::below(area, area.height - lines as u16);
            Clear.render(area, self.buffer);
            self.paragraph(area, &notice.text, self.notice_style(notice));
        }
        self.painted
    }

    pub const fn config(&self) -> &'a Config {
        &self.services.config
    }

    /// The name of an action's key.
    pub fn key(&self, action: Action) -> String {
        key_name(&self.config().keys, action)
    }

    pub fn glyph(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.config().glyphs == GlyphSet::Ascii { ascii } else { unicode }
    }

    /// What is left of an area without its first rows.
    pub fn below(area: Rect, rows: u16) -> Rect {
        let rows = rows.min(area.height);
        Rect { y: area.y + rows, height: area.height - rows, ..area }
    }

    /// Writes on the area's first row, as far as it goes, and returns the rest of that row.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        if area.intersection(self.buffer.area).is_empty() {
            return area;
        }
        let (x, _) = self.buffer.set_stringn(area.x, area.y, self.look.spell(text), area.width.into(), style);
        Rect::new(x, area.y, area.right().saturating_sub(x), 1)
    }

    /// Writes wrapped text, and returns the area below it.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in textwrap::wrap(&self.look.spell(text), usize::from(area.width)) {
            self.write(area, &line, style);
            area = Self::below(area, 1);
        }
        area
    }

    /// Makes a click in the area mean this. What is drawn later lies on top.
    pub fn target(&mut self, area: Rect, input: Input) {
        if self.pointer.is_some_and(|pointer| area.contains(pointer.character)) {
            self.painted.hit = Some(input);
        }
    }

    pub fn board(&mut self, view: BoardView) {
        let area = self.stage.board;
        self.shows_every_digit = !view.is_following();
        self.unused = if self.picture_style.is_none() { view.unused(area) } else { Unused::Plain };
        self.untangled = self.picture_style.is_none().then(|| view.untangled(area)).flatten();
        let untangled = self.untangled.clone();
        let view = BoardView { scene: untangled.as_ref().or(view.scene), ..view };
        let hit = match (self.picture_style, self.pointer) {
            (None, None) => return self.characters(view, area),
            (Some(style), None) => {
                self.has_dots = !view.dotted().is_empty();
                return self.picture(style.board(&view, area));
            }
            (None, Some(pointer)) => view.hit(area, pointer.character),
            (Some(style), Some(pointer)) => style.hit(&view, area, pointer),
        };
        self.painted.hit = hit.map(|hit| Input::Cell { cell: hit.cell, digit: hit.digit, is_right_button: false });
    }

    fn characters(&mut self, view: BoardView, area: Rect) {
        view.render(area, self.buffer);
        // The legend explains the sign for hidden candidates only if a cell has needed it.
        let is_a_sign = |at| self.buffer[at].symbol().starts_with(self.look.glyphs.more);
        if self.unused == Unused::Hidden && !area.positions().any(is_a_sign) {
            self.unused = Unused::Cleared;
        }
    }

    /// Takes the foot of the panel for a photographed grid, if the terminal shows images and the text keeps its room.
    pub fn photo(&mut self, photo: &Rgb, cursor: Cell) {
        let room = Self::below(self.stage.panel, TALL_PANEL);
        if let Some(picture) = self.picture_style.and_then(|style| style.photo(photo, cursor, room)) {
            self.stage.panel.height -= picture.area.height;
            self.picture(picture);
        }
    }

    fn picture(&mut self, picture: Picture) {
        picture.reserve(self.buffer);
        self.painted.pictures.push(picture);
    }

    pub const fn has_tall_panel(&self) -> bool {
        self.stage.panel.height >= TALL_PANEL
    }

    /// Draws the panel. A message joins its text, or takes the text's place where room is short.
    pub fn panel(&mut self, panel: Panel) {
        let drawn = panel.legend.map(|scene| {
            let scene = self.untangled.take().unwrap_or_else(|| scene.clone());
            Scene { digit: scene.digit.filter(|_| !self.shows_every_digit), ..scene }
        });
        let mut panel = Panel { legend: drawn.as_ref(), unused: self.unused, ..panel };
        let words = panel.paragraphs.iter().fold(panel.title.clone(), |words, (text, _)| words + " " + text);
        self.painted.terms = explain::terms(&words, panel.legend.unwrap_or(&Scene::default()));
        if let Some(notice) = self.notice.take() {
            if !self.has_tall_panel() {
                panel.paragraphs.clear();
            }
            panel.paragraphs.push((notice.text.clone(), self.notice_style(notice)));
        }
        let mut area = self.stage.panel;
        if let Some(style) = self.picture_style
            && let Some(scene) = panel.legend.take()
        {
            // The text comes first: its title, and each paragraph with a blank line.
            let rows = |text: &str| textwrap::wrap(text, usize::from(area.width) - 2).len() as u16;
            let needed = rows(&panel.title) + panel.paragraphs.iter().map(|(text, _)| rows(text) + 1).sum::<u16>();
            if let Some(legend) =
                style.legend(scene, self.has_dots, self.look, area, area.height.saturating_sub(needed))
            {
                // A blank line parts it from a list.
                area.height = (area.height - legend.area.height).saturating_sub(1).max(needed);
                self.picture(legend);
            }
        }
        panel.render(area, self.buffer);
    }

    /// The last rows of the panel.
    pub fn panel_foot(&self, rows: usize) -> Rect {
        let panel = self.stage.panel;
        Self::below(panel, panel.height.saturating_sub(rows as u16))
    }

    /// Gives the panel only a heading, and returns the rest of it.
    pub fn panel_below(&mut self, title: &str, corner: &str) -> Rect {
        let rows = if self.has_tall_panel() { 2 } else { 1 };
        let heading = Panel { corner: corner.to_owned(), ..Panel::new(self.look, title) };
        heading.render(Rect { height: 1, ..self.stage.panel }, self.buffer);
        Self::below(self.stage.panel, rows)
    }

    /// Room for so many rows under a title: in the panel if that is tall, or else in a box over the board.
    pub fn sheet(&mut self, title: &str, rows: usize) -> Rect {
        if self.has_tall_panel() {
            return self.panel_below(title, "");
        }
        let area = centred(self.stage.board, 52, rows.min(14) as u16 + 4);
        Clear.render(area, self.buffer);
        self.painted.hit.take_if(|_| self.pointer.is_some_and(|pointer| area.contains(pointer.character)));
        let inside = self.frame(area, usize::from(area.height) - 2);
        self.write(inside, title, self.look.title);
        Self::below(inside, 2)
    }

    /// Draws a box with so many rows inside it at the top of the area, and returns them.
    pub fn frame(&mut self, area: Rect, rows: usize) -> Rect {
        let area = Rect { height: area.height.min(rows as u16 + 2), ..area };
        let border = if self.config().glyphs == GlyphSet::Ascii { PLAIN_BORDER } else { border::ROUNDED };
        Block::bordered().border_set(border).border_style(self.look.dim).render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// A page without a board. Returns the room under its heading.
    pub fn page(&mut self, title: &str, about: &str) -> Rect {
        let body = self.open_page(PAGE_WIDTH);
        self.heading(body, title, about)
    }

    /// A page that is as wide as the screen.
    pub fn wide_page(&mut self, title: &str, about: &str) -> Rect {
        let body = self.open_page(u16::MAX);
        self.heading(body, title, about)
    }

    /// A page without a heading. Returns so many rows in the middle of it.
    pub fn centre(&mut self, rows: usize) -> Rect {
        let body = self.open_page(PAGE_WIDTH - 8);
        centred(body, body.width, rows as u16)
    }

    fn open_page(&mut self, width: u16) -> Rect {
        let page = centred(self.buffer.area, width, PAGE_HEIGHT);
        self.footer = Rect { width: self.buffer.area.right() - page.x, ..Self::below(page, page.height - 1) };
        self.notice_area = Rect { height: page.height - 1, ..page };
        Self::below(Rect { height: page.height - 1 - NOTICE_LINES, ..page }, 1)
    }

    fn heading(&mut self, area: Rect, title: &str, about: &str) -> Rect {
        self.write(area, title, self.look.title);
        let rest = Self::below(area, 1);
        Self::below(if about.is_empty() { rest } else { self.paragraph(rest, about, self.look.dim) }, 1)
    }

    const fn notice_style(&self, notice: &Notice) -> Style {
        if notice.is_warning { self.look.warning } else { self.look.accent }
    }
}

fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(width.into(), height.into())
}

fn ask_for_room(buffer: &mut Buffer, look: &Look) {
    let area = buffer.area;
    let needed = Stage::SMALLEST;
    let text = format!("niceloop needs {needed} and this terminal is {}. Enlarge it: nothing is lost.", area.as_size());
    let lines = textwrap::wrap(&text, usize::from(area.width).max(1));
    let fits = lines.len() <= area.height.into();
    let lines = if fits { lines } else { vec![format!("Needs {needed}").into()] };
    for (line, row) in lines.iter().zip(centred(area, area.width, lines.len() as u16).rows()) {
        let row = centred(row, line.width() as u16, 1);
        if !row.is_empty() {
            buffer.set_stringn(row.x, row.y, line, row.width.into(), look.text);
        }
    }
}
