//! How each thing in a scene looks. The board and the legend both ask here, so they agree.

use ratatui::style::{Color, Style};

use super::{LineSet, Look};
use crate::config::{LinkStyle, Tint};
use crate::explain::{Highlight, LinkKind, Role, Shade};

impl Look {
    /// The style of a marked candidate's digit.
    pub fn highlight(&self, highlight: Highlight) -> Style {
        let chip = self.chip(highlight_tint(highlight));
        match highlight {
            Highlight::On | Highlight::Placed | Highlight::Shade(Shade::Blue | Shade::Pink) if chip.is_none() => {
                Style::new().reversed().bold()
            }
            Highlight::Off => chip.unwrap_or_default().underlined(),
            Highlight::Eliminated => chip.unwrap_or(Style::new().crossed_out()).bold(),
            _ => chip.unwrap_or_default().bold(),
        }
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

    /// The sign beside a marked candidate.
    pub fn sign(&self, highlight: Highlight) -> Option<(char, Style)> {
        let sign = match highlight {
            Highlight::Eliminated => self.glyphs.eliminated,
            Highlight::Placed => self.glyphs.placed,
            Highlight::Extra if self.needs_signs => '+',
            Highlight::Shade(shade) => shade.name().chars().next()?,
            _ => return None,
        };
        // On the same patch as its digit, so that it is plain whose sign it is.
        Some((sign, self.highlight(highlight).not_crossed_out()))
    }

    /// The sign in the corner of a cell with this role.
    pub fn badge(&self, role: Role) -> Option<char> {
        let lacks_colour = self.fill(role_tint(role)).is_none();
        match role {
            Role::Set(number) => Some(Role::set_letter(number)),
            Role::Fin => Some('f'),
            Role::Start => (lacks_colour || self.needs_signs).then_some(self.glyphs.start),
            Role::Pattern => lacks_colour.then_some(self.glyphs.involved),
            // The signs of their candidates say it already.
            Role::Target | Role::Solved => None,
        }
    }

    pub fn role_fill(&self, role: Role) -> Option<Color> {
        self.fill(role_tint(role))
    }

    /// The kind that a link is drawn as, which is never `StrongAsWeak`.
    pub fn drawn_as(&self, kind: LinkKind) -> LinkKind {
        match (kind, self.links) {
            (LinkKind::StrongAsWeak, LinkStyle::ByKind) => LinkKind::Strong,
            (LinkKind::StrongAsWeak, LinkStyle::ByUse) => LinkKind::Weak,
            _ => kind,
        }
    }

    pub fn link(&self, kind: LinkKind, is_current: bool) -> (LineSet, Style) {
        let (line_set, bright, earlier) = match self.drawn_as(kind) {
            LinkKind::Strong | LinkKind::StrongAsWeak => {
                (self.glyphs.strong, Tint::StrongLink, Tint::EarlierStrongLink)
            }
            LinkKind::Weak => (self.glyphs.weak, Tint::WeakLink, Tint::EarlierWeakLink),
            LinkKind::Sight => (self.glyphs.sight, Tint::SightLine, Tint::EarlierSightLine),
            LinkKind::Bond => (self.glyphs.bond, Tint::Text, Tint::Dim),
        };
        (line_set, if is_current { self.ink(bright).bold() } else { self.quiet(earlier) })
    }
}

const fn highlight_tint(highlight: Highlight) -> Tint {
    match highlight {
        Highlight::On => Tint::On,
        Highlight::Off => Tint::Off,
        Highlight::OneOf => Tint::OneOf,
        Highlight::Eliminated => Tint::Eliminated,
        Highlight::Placed => Tint::Placed,
        Highlight::Pattern => Tint::Pattern,
        Highlight::Extra => Tint::Extra,
        Highlight::Shade(Shade::Blue) => Tint::Blue,
        Highlight::Shade(Shade::Orange) => Tint::Orange,
        Highlight::Shade(Shade::Pink) => Tint::Pink,
        Highlight::Shade(Shade::Teal) => Tint::Teal,
    }
}

const fn role_tint(role: Role) -> Tint {
    const SETS: [Tint; 4] = [Tint::SetACell, Tint::SetBCell, Tint::SetCCell, Tint::SetDCell];
    match role {
        Role::Start => Tint::StartCell,
        Role::Target => Tint::TargetCell,
        Role::Solved => Tint::SolvedCell,
        Role::Pattern => Tint::PatternCell,
        Role::Fin => Tint::FinCell,
        Role::Set(number) => SETS[number as usize % SETS.len()],
    }
}
