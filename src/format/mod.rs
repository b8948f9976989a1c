//! Reading and writing the notations of other Sudoku programs.
