//! A game in progress: moves, marks, undo and the stages of a hint.
