//! Draws the board and a scene over it.
