//! The board as a picture.

mod svg;
#[cfg(test)]
mod tests;

pub use svg::svg;
