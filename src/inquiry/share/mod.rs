//! A step for other people: as a forum post, or as a picture.

mod post;
mod svg;

pub use post::{annotations, post};
pub use svg::svg;
