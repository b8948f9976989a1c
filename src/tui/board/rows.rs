//! Moves the gutters of a flat board from between idle rows to where an arrow has to cross from one row to the next.
//!
//! In one line such an arrow is only a head or a hook. In two it has a stem, which shows its kind.

use crate::explain::Outlook;
use crate::sort;

/// The lines of gutter under each row but the last. They add up to eight.
pub(super) fn gaps(outlook: &Outlook) -> [i32; 8] {
    let is_used = |row: usize| outlook.used.iter().any(|cell| cell.row() == row);
    let arrows = |gap: usize| outlook.short_arrows[gap].len();
    let mut needy: Vec<usize> = (0..8).filter(|&gap| arrows(gap) > 0).collect();
    sort::by_key(&mut needy, |&gap| std::cmp::Reverse(arrows(gap)));
    let mut gaps = [1; 8];
    for gap in needy {
        // A box's border stays, and no more than two rows close up together.
        let is_spare =
            |&gap: &usize| gap % 3 != 2 && !is_used(gap) && !is_used(gap + 1) && !gaps[gap / 3 * 3..][..2].contains(&0);
        let Some(spare) = (0..8).find(is_spare) else { break };
        gaps[spare] -= 1;
        gaps[gap] += 1;
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, CellSet};

    fn gaps_for(used: &[usize], crossed: &[usize]) -> [i32; 8] {
        let mut outlook = Outlook { used: used.iter().map(|&row| Cell::at(row, 0)).collect(), ..Outlook::default() };
        crossed.iter().for_each(|&gap| outlook.short_arrows[gap] = CellSet::only(Cell::at(gap, 0)));
        gaps(&outlook)
    }

    #[test]
    fn only_idle_rows_close_up_and_a_busy_board_stays_even() {
        assert_eq!(gaps_for(&[0, 1, 2], &[0, 1]), [2, 2, 1, 0, 1, 1, 0, 1]);
        assert_eq!(gaps_for(&[0, 2, 3, 4, 5, 6, 8], &[3]), [1; 8]);
    }
}
