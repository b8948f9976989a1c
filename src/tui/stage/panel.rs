//! The words that go with the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::wrap::{GLUE, wrap};
use super::{legend, mentions, recaps};
use crate::explain::{Frame, Scene, Walk};
use crate::tui::board::Unused;
use crate::tui::look::Look;

/// A panel lower than this has no blank lines to spare.
const AIRY_HEIGHT: usize = 12;
/// The room to leave below the text, so that the legend loses no entry.
const WHOLE_LEGEND: usize = 12;
/// The fewest recaps worth listing.
const FEWEST_RECAPS: usize = 4;
/// The least of a title that is worth showing beside a supposition.
const SHORTEST_TITLE: usize = 14;

/// How much room a text takes, the least first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Tight,
    /// A blank line parts them.
    Paragraphs,
    /// Each sentence of a frame also starts a line, so that its claims can be checked one at a time.
    Sentences,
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
    /// How the board shows the candidates that the frame has no use for, which the legend then says.
    pub unused: Unused,
}

impl<'a> Panel<'a> {
    pub fn new(look: &'a Look, title: impl Into<String>) -> Self {
        let title = title.into();
        Self {
            look,
            title,
            corner: String::new(),
            paragraphs: Vec::new(),
            told: &[],
            written: None,
            legend: None,
            unused: Unused::Plain,
        }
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

    /// A frame's own text has the board's colours.
    fn prose(&self, text: &str, style: Style, width: usize, spacing: Spacing) -> Vec<Line<'static>> {
        let Some(frame) = self.told.last().filter(|frame| frame.text.ends_with(text)) else {
            return self.wrap(text, style, width);
        };
        let parts = if spacing == Spacing::Sentences { text.split_inclusive(". ").collect() } else { vec![text] };
        let mut lines: Vec<Line> = parts.iter().flat_map(|part| self.wrap(part.trim_end(), style, width)).collect();
        mentions::colour(self.look, &frame.scene, &mut lines);
        lines
    }

    fn body(&self, paragraphs: &[(String, Style)], width: usize, spacing: Spacing) -> Vec<Line<'static>> {
        let wrapped: Vec<_> = paragraphs.iter().map(|(text, style)| self.prose(text, *style, width, spacing)).collect();
        if spacing == Spacing::Tight { wrapped.concat() } else { wrapped.join(&Line::default()) }
    }

    /// The title on one line, cut short if need be, then `aside`, and the corner at the right edge.
    fn heading(&self, title: &str, aside: String, width: usize) -> Line<'static> {
        let corner = self.look.spell(&self.corner);
        let room = width.saturating_sub(aside.width() + corner.width() + usize::from(!corner.is_empty()));
        let mut title = self.look.spell(title);
        if title.width() > room {
            let ellipsis = self.look.spell("…");
            while title.width() + ellipsis.width() > room && title.pop().is_some() {}
            title += &ellipsis;
        }
        let gap = " ".repeat(width.saturating_sub(title.width() + aside.width() + corner.width()));
        Line::from(vec![
            Span::styled(title, self.look.title),
            Span::styled(aside, self.look.accent),
            gap.into(),
            Span::styled(corner, self.look.accent),
        ])
    }

    /// The heading of a low panel. It has no list, so the supposition in force stands beside the title.
    fn low_heading(&self, width: usize) -> Line<'static> {
        let supposition = recaps::supposition(self.told).map(|text| format!("  {}", self.look.spell(&text)));
        let fits = |text: &String| SHORTEST_TITLE + text.width() + self.corner.width() < width;
        self.heading(&self.title, supposition.filter(fits).unwrap_or_default(), width)
    }

    /// The heading and the text in very few lines. A text that would overflow starts on the heading's line.
    fn tight_lines(&self, width: usize, height: usize) -> Vec<Line<'static>> {
        let body = self.body(&self.paragraphs, width, Spacing::Tight);
        if let [(text, style)] = &self.paragraphs[..]
            && body.len() >= height
        {
            for (split, _) in text.match_indices(' ').take_while(|&(split, _)| split < width / 2) {
                let lead = self.look.spell(&text[..split]);
                let rest = self.prose(&text[split + 1..], *style, width, Spacing::Tight);
                if rest.len() < height {
                    let mut heading = self.low_heading(width.saturating_sub(lead.width() + 2));
                    heading.push_span(Span::styled(format!("  {lead}"), *style));
                    return [vec![heading], rest].concat();
                }
            }
        }
        [vec![self.low_heading(width)], body].concat()
    }

    fn airy_lines(&self, width: usize, spacing: Spacing) -> Vec<Line<'static>> {
        let title = wrap(&self.title, width.saturating_sub(self.corner.width() + 2));
        let mut lines = vec![self.heading(title.first().map_or("", |first| first), String::new(), width)];
        lines.extend(title.iter().skip(1).map(|more| Line::styled(self.look.spell(more), self.look.title)));
        lines.push(Line::default());
        let mut body = self.body(&self.paragraphs, width, spacing);
        if !self.told.is_empty() {
            // Room for the longest text, so that what follows holds still from frame to frame.
            let longest = Frame::LONGEST.div_ceil(width.saturating_sub(3).max(1));
            body.resize(body.len().max(longest + usize::from(spacing == Spacing::Sentences)), Line::default());
        }
        [lines, body].concat()
    }

    fn legend(&self, width: usize, height: usize) -> Vec<Line<'static>> {
        self.legend.map_or_else(Vec::new, |scene| legend::lines(self.look, scene, self.unused, width, height))
    }

    /// Under the board: the text, then the chain's last few cells if a line is spare, and the legend.
    fn low(&self, width: usize, height: usize) -> Parts {
        let has_legend = !self.legend(width, 1).is_empty();
        let top = self.tight_lines(width, height.saturating_sub(has_legend.into()));
        let room = height.saturating_sub(top.len());
        let legend_height =
            if self.legend.is_none_or(|scene| legend::fits_one_line(self.look, scene, width)) { 1 } else { 2 };
        // A blank line keeps the text apart from what follows, before any is spent on the trail.
        let trail = Some(recaps::trail(self.look, self.told, width))
            .filter(|line| line.width() > 0 && room > legend_height + 1);
        let legend = self.legend(width, room.saturating_sub(trail.iter().len()).min(if room > 3 { 3 } else { 2 }));
        Parts { top, foot: trail.into_iter().chain(legend).collect() }
    }

    /// Beside the board: the text and the list, and at the foot the written chain and the legend.
    fn tall(&self, mut top: Vec<Line<'static>>, width: usize, height: usize) -> Parts {
        let mut room = height - top.len();
        let kept_for_recaps = if self.told.is_empty() { 0 } else { FEWEST_RECAPS + 1 };
        // The legend leaves the list half of the room. Each part has a blank line above it.
        let legend_height = if self.told.is_empty() { room.saturating_sub(1) } else { (room / 2).saturating_sub(1) };
        let mut foot = self.legend(width, legend_height.max(room.min(3)));
        if !foot.is_empty() && foot.len() < room {
            foot.insert(0, Line::default());
        }
        room -= foot.len();
        if let Some(chain) = self.written {
            let chain = chain.replace(", ", &format!(",{GLUE}"));
            let written = self.wrap(&format!("As players write it: {chain}"), self.look.dim, width);
            if written.len() + kept_for_recaps < room {
                room -= written.len() + 1;
                foot = [vec![Line::default()], written, foot].concat();
            }
        }
        // A long list also takes the room that is kept for a longer text.
        let spare = top.iter().rev().take_while(|line| line.width() == 0).count();
        if room + spare > 1 {
            let list = recaps::list(self.look, self.told, width, room + spare - 1);
            top.resize((top.len() + 1).min(top.len() + room - list.len()), Line::default());
            top.extend(list);
        }
        Parts { top, foot }
    }
}

/// The lines at the top of a panel, and those at its foot.
struct Parts {
    top: Vec<Line<'static>>,
    foot: Vec<Line<'static>>,
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(area.width);
        let height = usize::from(area.height);
        let spaced = |(spacing, for_the_legend): (Spacing, usize)| {
            let lines = self.airy_lines(width, spacing);
            let needed = lines.len() + if self.legend.is_some() { for_the_legend } else { 0 };
            (needed.max(AIRY_HEIGHT) <= height).then_some(lines)
        };
        let airy = [(Spacing::Sentences, WHOLE_LEGEND), (Spacing::Paragraphs, 1)].into_iter().find_map(spaced);
        let Parts { mut top, foot } = airy.map_or_else(|| self.low(width, height), |top| self.tall(top, width, height));
        top.resize(height - foot.len(), Line::default());
        for (line, row) in top.iter().chain(&foot).zip(area.rows()) {
            line.render(row, buffer);
        }
    }
}
