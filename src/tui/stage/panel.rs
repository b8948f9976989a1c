//! The words that go with the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{LOWEST_PANEL, legend};
use crate::explain::{Frame, Recap, RecapKind, Scene, Walk};
use crate::tui::look::Look;

/// A panel lower than this has no blank lines to spare.
const AIRY_HEIGHT: usize = 12;
/// The fewest recaps worth listing.
const FEWEST_RECAPS: usize = 3;

/// A space at which a line must not break.
const GLUE: char = '\u{a0}';

/// Breaks at spaces, and after the hyphens that part a chain's nodes. A digit stays with the word before it.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut glued = String::new();
    let mut follows_digit = true;
    for word in text.split(' ') {
        let is_digit = matches!(word.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'.' | b',' | b':' | b';']);
        glued.push(if is_digit && !follows_digit { GLUE } else { ' ' });
        glued += word;
        follows_digit = is_digit;
    }
    let after_hyphens =
        |word: &str| word.match_indices('-').map(|(at, _)| at + 1).filter(|&at| at < word.len()).collect();
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::Custom(after_hyphens));
    textwrap::wrap(&glued[1..], options).into_iter().map(|line| line.replace(GLUE, " ")).collect()
}

/// A title and paragraphs, and then whatever else there is room for.
#[derive(Clone)]
pub struct Panel<'a> {
    pub look: &'a Look,
    pub title: String,
    /// To the right of the title, such as `3/10`.
    pub corner: String,
    pub paragraphs: Vec<(String, Style)>,
    /// The frames so far, the current one last. Their recaps are listed.
    pub told: &'a [Frame],
    pub written: Option<&'a str>,
    /// The scene whose marks the legend explains.
    pub legend: Option<&'a Scene>,
}

impl<'a> Panel<'a> {
    pub fn new(look: &'a Look, title: impl Into<String>) -> Self {
        let title = title.into();
        Self { look, title, corner: String::new(), paragraphs: Vec::new(), told: &[], written: None, legend: None }
    }

    /// The frame of a walk at an index from 0.
    pub fn walk(look: &'a Look, walk: &'a Walk, index: usize) -> Self {
        let told = walk.frames.get(..=index).unwrap_or(&walk.frames);
        Self {
            corner: format!("{}/{}", told.len(), walk.frames.len()),
            paragraphs: told.last().map(|frame| (frame.text.clone(), look.text)).into_iter().collect(),
            told,
            // The conclusion waits for the last frame.
            written: walk.written.as_deref().map(|chain| match chain.rsplit_once(" => ") {
                Some((links, _)) if told.len() < walk.frames.len() => links,
                _ => chain,
            }),
            legend: told.last().map(|frame| &frame.scene),
            ..Self::new(look, &walk.title)
        }
    }

    pub fn paragraph(mut self, text: impl Into<String>, style: Style) -> Self {
        self.paragraphs.push((text.into(), style));
        self
    }

    fn wrap(&self, text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
        wrap(&self.look.spell(text), width).into_iter().map(|line| Line::styled(line, style)).collect()
    }

    fn body(&self, paragraphs: &[(String, Style)], width: usize, is_airy: bool) -> Vec<Line<'static>> {
        let wrapped: Vec<_> = paragraphs.iter().map(|(text, style)| self.wrap(text, *style, width)).collect();
        if is_airy { wrapped.join(&Line::default()) } else { wrapped.concat() }
    }

    /// The title on one line, cut short if need be, and the corner at the right edge.
    fn heading(&self, title: &str, width: usize) -> Line<'static> {
        let corner = self.look.spell(&self.corner);
        let room = width.saturating_sub(corner.width() + usize::from(!corner.is_empty()));
        let mut title = self.look.spell(title);
        if title.width() > room {
            let ellipsis = self.look.spell("…");
            while title.width() + ellipsis.width() > room && title.pop().is_some() {}
            title += &ellipsis;
        }
        let gap = " ".repeat(width.saturating_sub(title.width() + corner.width()));
        Line::from(vec![Span::styled(title, self.look.title), gap.into(), Span::styled(corner, self.look.accent)])
    }

    /// The heading and the text in very few lines. A text that would overflow starts on the heading's line.
    fn tight_lines(&self, width: usize, height: usize) -> Vec<Line<'static>> {
        let body = self.body(&self.paragraphs, width, false);
        if let ([(text, style)], true) = (&self.paragraphs[..], body.len() >= height) {
            for (split, _) in text.match_indices(' ').take_while(|&(split, _)| split < width / 2) {
                let (lead, rest) = (self.look.spell(&text[..split]), self.wrap(&text[split + 1..], *style, width));
                if rest.len() < height {
                    let mut heading = self.heading(&self.title, width.saturating_sub(lead.width() + 2));
                    heading.push_span(Span::styled(format!("  {lead}"), *style));
                    return [vec![heading], rest].concat();
                }
            }
        }
        [vec![self.heading(&self.title, width)], body].concat()
    }

    fn airy_lines(&self, width: usize) -> Vec<Line<'static>> {
        let title = textwrap::wrap(&self.title, width.saturating_sub(self.corner.width() + 2));
        let mut lines = vec![self.heading(title.first().map_or("", |first| first), width)];
        lines.extend(title.iter().skip(1).map(|more| Line::styled(self.look.spell(more), self.look.title)));
        lines.push(Line::default());
        let mut body = self.body(&self.paragraphs, width, true);
        if !self.told.is_empty() {
            // Room for the longest text, so that what follows holds still from frame to frame.
            body.resize(body.len().max(Frame::LONGEST.div_ceil(width.saturating_sub(3).max(1))), Line::default());
        }
        [lines, body].concat()
    }

    fn recap(&self, recap: &Recap, is_current: bool, width: usize) -> Vec<Line<'static>> {
        let style = if is_current { self.look.text } else { self.look.dim };
        let mut stroke = match recap.kind {
            RecapKind::Link(kind) => Some(legend::stroke(self.look, kind, is_current)),
            _ => None,
        };
        let indent = |line: Line<'static>| {
            let lead = stroke.take().unwrap_or_else(|| "  ".into());
            Line::from(vec![lead, " ".into(), Span::styled(line.to_string(), style)])
        };
        self.wrap(&recap.text, style, width.saturating_sub(3)).into_iter().map(indent).collect()
    }

    /// The latest recaps that fit, whole.
    fn recaps(&self, width: usize, height: usize) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (age, frame) in self.told.iter().rev().enumerate() {
            let Some(recap) = &frame.recap else { continue };
            let earlier = self.recap(recap, age == 0, width);
            if lines.len() + earlier.len() > height {
                break;
            }
            lines.splice(..0, earlier);
        }
        lines
    }
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let mut lines = Some(self.airy_lines(width))
            .filter(|lines| height >= AIRY_HEIGHT && lines.len() <= height)
            .unwrap_or_else(|| self.tight_lines(width, height));
        let legend = self.legend.map(|scene| legend::lines(self.look, scene, width)).unwrap_or_default();
        let written = self
            .written
            .map(|chain| self.wrap(&chain.replace(", ", &format!(",{GLUE}")), self.look.accent, width))
            .unwrap_or_default();

        // Each extra takes a blank line and its own. The legend and the chain stand at the foot.
        let mut foot = Vec::new();
        // A short text keeps the room of a long one, or extras would come and go with it.
        lines.resize(lines.len().max(LOWEST_PANEL.into()), Line::default());
        let mut room = height.saturating_sub(lines.len());
        let kept_for_recaps = if self.told.is_empty() { 0 } else { FEWEST_RECAPS + 1 };
        for (extra, kept) in [(legend, 0), (written, kept_for_recaps)] {
            if !extra.is_empty() && extra.len() + kept < room {
                room -= extra.len() + 1;
                foot = [vec![Line::default()], extra, foot].concat();
            }
        }
        if room > FEWEST_RECAPS {
            lines.push(Line::default());
            lines.extend(self.recaps(width, room - 1));
        }
        lines.resize(height - foot.len(), Line::default());
        for (line, row) in lines.iter().chain(&foot).zip(area.rows()) {
            line.render(row, buffer);
        }
    }
}
