//! Versioned, atomic saves.
