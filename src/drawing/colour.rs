//! Colours, and a theme's set of them.

use crate::config::{Choice, Tint};

/// Red, green and blue, and how much they cover what lies beneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    const BLACK: Self = Self::opaque([16, 17, 20]);
    const WHITE: Self = Self::opaque([255; 3]);

    pub const fn opaque(rgb: [u8; 3]) -> Self {
        Self { rgb, alpha: u8::MAX }
    }

    pub(super) fn with_opacity(self, opacity: f32) -> Self {
        Self { alpha: (opacity * 255.0) as u8, ..self }
    }

    /// The colour that lies this share of the way to the other.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        let part = |index: usize| f32::from(self.rgb[index]) * (1.0 - share) + f32::from(other.rgb[index]) * share;
        Self::opaque(std::array::from_fn(|index| part(index).round() as u8))
    }

    /// From 0 for black to 1 for white.
    fn luminance(self) -> f32 {
        let parts = self.rgb.into_iter().zip([0.2126, 0.7152, 0.0722]);
        parts.map(|(part, weight)| (f32::from(part) / 255.0).powf(2.2) * weight).sum()
    }

    /// The grey that is as bright.
    pub fn grey(self) -> Self {
        Self::opaque([(self.luminance().powf(1.0 / 2.2) * 255.0).round() as u8; 3])
    }

    /// The contrast ratio, from 1 to 21, much as the web's accessibility guidelines define it.
    pub fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    /// Whether black reads better on it than white.
    pub fn is_light(self) -> bool {
        self.contrast(Self::BLACK) > self.contrast(Self::WHITE)
    }

    /// Black or white, whichever reads better on it.
    pub fn ink(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }

    /// Moved towards black or white until it has this contrast with the paper.
    pub(super) fn legible_on(self, paper: Self, contrast: f32) -> Self {
        let ink = paper.ink();
        let mut steps = (0..8).map(|step| self.towards(ink, step as f32 / 8.0));
        steps.find(|colour| colour.contrast(paper) >= contrast).unwrap_or(ink)
    }
}

/// A colour for every tint.
#[derive(Clone, Debug)]
pub struct Colours([Colour; Tint::NAMED.len()]);

impl Colours {
    pub fn new(colour_of: impl Fn(Tint) -> Colour) -> Self {
        Self(std::array::from_fn(|index| colour_of(Tint::NAMED[index].1)))
    }
}

impl std::ops::Index<Tint> for Colours {
    type Output = Colour;

    fn index(&self, tint: Tint) -> &Colour {
        &self.0[tint as usize]
    }
}
