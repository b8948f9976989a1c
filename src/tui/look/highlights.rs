//! How each thing in a scene looks. The board and the legend both ask here, so they agree.

use ratatui::style::{Color, Style};

use super::{LineSet, Look, colour};
use crate::config::Tint;
use crate::explain::{Highlight, LinkKind, Role, Scene, Shade};
use crate::grid::CandidateSet;

impl Look {
    /// The style of a highlighted candidate. OFF's is underlined, and hollow too where hues cannot be relied on.
    pub fn highlight(&self, highlight: Highlight) -> Style {
        let tint = Tint::of_highlight(highlight);
        match (highlight, self.chip(tint)) {
            (Highlight::Off, Some(chip)) if !self.needs_signs => chip.bold().underlined(),
            (Highlight::Off, Some(_)) => {
                Style::new().bg(self.palette.get(Tint::Background)).fg(self.off_ink).bold().underlined()
            }
            (Highlight::Off, None) => Style::new().underlined().crossed_out(),
            // Opposite paints differ in style too. Where hues are enough, none shares OFF's underline.
            (Highlight::Shade(Shade::Orange), Some(chip)) if self.needs_signs => chip.bold().underlined(),
            (Highlight::Shade(Shade::Pink), Some(chip)) if self.needs_signs => chip.bold().italic(),
            (Highlight::Shade(Shade::Teal), Some(chip)) if self.needs_signs => chip.bold().italic().underlined(),
            (Highlight::Shade(Shade::Blue | Shade::Teal), Some(chip)) if !self.needs_signs => chip.bold().italic(),
            (_, Some(chip)) => chip.bold(),
            (Highlight::On | Highlight::Placed | Highlight::Shade(Shade::Blue | Shade::Pink), None) => {
                Style::new().reversed().bold()
            }
            (_, None) => Style::new().bold(),
        }
    }

    /// A highlight's colour as ink, for a large digit or a line.
    pub fn highlight_ink(&self, highlight: Highlight) -> Style {
        self.ink(Tint::of_highlight(highlight)).bold()
    }

    /// The style of a highlighted candidate that is only the background to what a frame says.
    pub fn faded_highlight(&self, highlight: Highlight) -> Style {
        let has_hues = self.has_shades() && !self.needs_signs;
        match (highlight, self.fill(Tint::of_highlight(highlight))) {
            // In another shade, green and red would no longer be the legend's. So they become the digit's own colour.
            (Highlight::On | Highlight::Shade(_), _) if has_hues => self.highlight_ink(highlight),
            (Highlight::Off, _) if has_hues => Style::new().fg(self.off_ink).bold().underlined(),
            (Highlight::On | Highlight::Off, _) | (_, None) => self.highlight(highlight).not_bold(),
            (_, Some(fill)) => Self::patch(self.wash(fill)),
        }
    }

    /// The style of paint that is false in the case in hand. A line through it shows badly, so it also gets a sign.
    pub fn struck(&self, highlight: Highlight) -> Style {
        match self.fill(Tint::of_highlight(highlight)).filter(|_| self.has_shades()) {
            Some(fill) => self.highlight_ink(highlight).bg(self.wash(self.wash(fill))),
            None => self.faded_highlight(highlight).not_underlined().crossed_out(),
        }
    }

    /// The style of a candidate that the walk is going to remove.
    pub fn goal(&self, scene: &Scene) -> Style {
        // Where its cell's colour does not point it out, the opening gives it a patch.
        let has_another_colour = |cell| scene.roles.get(&cell).is_some_and(|&role| role != Role::Target);
        let is_announced =
            !scene.is_under_way && scene.digit.is_none() && scene.goal().cells().iter().all(has_another_colour);
        // Among paint, yellow would pass for orange.
        if scene.is_a_colouring && !self.needs_signs {
            self.text.bold().reversed()
        } else if scene.is_under_way && scene.digit.is_some() && scene.goal().len() > 4 {
            // So many bright ones would outshine the pattern.
            self.fill(Tint::Warning).map_or(self.text, |ink| Style::new().fg(self.raised(ink)))
        } else if is_announced {
            self.ink(Tint::Warning).bold().reversed()
        } else {
            self.ink(Tint::Warning).bold()
        }
    }

    /// The style of the note on a digit that a cell lacks.
    pub fn absent(&self) -> Style {
        self.dim.italic()
    }

    /// The style of the candidates in focus.
    pub fn focus(&self) -> Style {
        self.chip(Tint::Focus).unwrap_or(Style::new().reversed()).bold()
    }

    /// A candidate's style, changed to show that the player is pointing at it.
    pub fn pointed_at(&self, style: Style) -> Style {
        match style.bg {
            Some(_) => style.reversed().bold(),
            None => self.chip(Tint::Cursor).unwrap_or(style.reversed()).bold().italic(),
        }
    }

    /// The sign on a highlighted candidate's patch.
    pub fn sign(&self, highlight: Highlight) -> Option<char> {
        match highlight {
            Highlight::OneOf => Some(self.glyphs.one_of),
            Highlight::Eliminated => Some(self.glyphs.eliminated),
            Highlight::Placed => Some(self.glyphs.placed),
            Highlight::Extra if self.needs_signs => Some('+'),
            Highlight::Shade(shade) if self.fill(Tint::of_highlight(highlight)).is_none() => {
                shade.name().chars().next()
            }
            _ => None,
        }
    }

    /// The sign in the corner of a cell with this role.
    pub fn badge(&self, role: Role) -> Option<char> {
        let lacks_colour = self.fill(Tint::of_role(role)).is_none();
        match role {
            Role::Impossible => lacks_colour.then_some('!'),
            Role::Fin => (lacks_colour && !self.needs_signs).then_some('+'),
            Role::Start | Role::Subset => (lacks_colour || self.needs_signs).then_some(self.glyphs.start),
            // A set's letter, and the highlights and signs of the others' candidates, say it already.
            Role::Set(_) | Role::Deadly | Role::Pattern | Role::Target | Role::Solved => None,
        }
    }

    /// The style of what stands in a cell's corner. A chain's letters have a colour of their own.
    pub fn badge_style(&self, badge: char) -> Style {
        match badge {
            // Slanted, a B is not read as an 8.
            'a'..='z' | 'A'..='Z' => self.ink(Tint::Letter).bold().italic(),
            _ => self.title,
        }
    }

    /// The colour of a cell that is going to lose a candidate, which is quieter than once it has.
    pub fn aim_fill(&self) -> Option<Color> {
        self.role_fill(Role::Target).map(|fill| self.raised(fill))
    }

    /// The colour of a cell that is in both a base and a cover.
    pub fn crossing_fill(&self) -> Option<Color> {
        let [base, cover] = [Tint::BaseCell, Tint::CoverCell].map(|tint| self.fill(tint));
        Some(colour::halfway(base?, cover?)).filter(|_| self.has_shades())
    }

    /// Whether there are colours for the bands that join the cells of groups.
    pub fn has_bands(&self) -> bool {
        self.role_fill(Role::Pattern).is_some() && self.has_shades() && !self.needs_signs
    }

    /// The colour of a group's band. Where the argument starts, it is that of its cells.
    pub fn band_fill(&self, scene: &Scene, group: CandidateSet) -> Option<Color> {
        let cell = self.role_fill(Role::Pattern).filter(|_| self.has_bands())?;
        if group.cells().is_subset(scene.cells_with(Role::Start)) {
            return self.role_fill(Role::Start);
        }
        let band = colour::halfway(cell, colour::halfway(cell, self.fill(Tint::Letter)?));
        Some(if group.iter().all(|member| scene.is_faded(member)) { self.wash(band) } else { band })
    }

    pub fn role_fill(&self, role: Role) -> Option<Color> {
        self.fill(Tint::of_role(role))
    }

    /// The kind that a link is drawn as, which is never `StrongAsWeak`.
    pub fn drawn_as(&self, kind: LinkKind) -> LinkKind {
        match kind {
            LinkKind::StrongAsWeak if self.links_alternate => LinkKind::Weak,
            LinkKind::StrongAsWeak => LinkKind::Strong,
            _ => kind,
        }
    }

    /// Draws links the other way from now on, and says which way that is.
    pub const fn switch_links(&mut self) -> &'static str {
        self.links_alternate = !self.links_alternate;
        if self.links_alternate {
            "Each link is now drawn by its job in the chain, so solid and dashed alternate."
        } else {
            "A digit's only two places in a row, column or box are now always joined by a solid line."
        }
    }

    /// The line of a step before the one in hand. Without shades, a thin one would pass for a group's.
    pub fn earlier_line(&self, kind: LinkKind) -> LineSet {
        match self.drawn_as(kind) {
            LinkKind::Strong | LinkKind::Pair if self.has_shades() => self.glyphs.earlier_strong,
            LinkKind::Weak if self.has_shades() => self.glyphs.earlier_weak,
            _ => self.link(kind, false).0,
        }
    }

    pub fn link(&self, kind: LinkKind, is_current: bool) -> (LineSet, Style) {
        let (line_set, bright, earlier) = match self.drawn_as(kind) {
            LinkKind::Strong | LinkKind::StrongAsWeak => {
                (self.glyphs.strong, Tint::StrongLink, Tint::EarlierStrongLink)
            }
            LinkKind::Weak => (self.glyphs.weak, Tint::WeakLink, Tint::EarlierWeakLink),
            // Where its colour tells it from a weak link, it can be as bold as one.
            LinkKind::Sight if is_current && self.has_shades() && !self.needs_signs => {
                (self.glyphs.weak, Tint::SightLine, Tint::EarlierSightLine)
            }
            LinkKind::Sight => (self.glyphs.sight, Tint::SightLine, Tint::EarlierSightLine),
            LinkKind::Pair | LinkKind::Leads => (self.glyphs.strong, Tint::Text, Tint::Dim),
            LinkKind::Bond => (self.glyphs.bond, Tint::Letter, Tint::Letter),
        };
        (line_set, if is_current { self.ink(bright).bold() } else { self.quiet(earlier) })
    }
}
