mod drawing;
mod scenes;
mod walks;

pub use walks::sample_walks;
