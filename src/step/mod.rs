//! A step is a proof: typed evidence, and the conclusions that follow from it.

mod technique;

pub use technique::{Family, Technique, UnknownTechnique};
