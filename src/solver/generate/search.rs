//! The breadth-first search from which every table value comes.

use super::placement::Placement;

/// Breadth-first search on the smallest board that holds the placement and its
/// clearances. A row of squares is a set of bits, so a whole row moves at once.
pub fn bfs(placement: Placement) -> Option<u8> {
    let Placement { long, short, along, across } = placement;
    let (x, y) = (along.behind, across.behind as usize);
    let (goal_x, goal_y) = (x + long, y + short as usize);
    let (width, height) = placement.sides();

    let mut reached = vec![0_u32; height as usize];
    reached[y] = 1 << x;
    let mut moves = 0;
    while reached[goal_y] & (1 << goal_x) == 0 {
        let mut next = reached.clone();
        for (y, row) in reached.iter().enumerate() {
            for (rise, run) in [(1, 2), (2, 1)] {
                let targets = ((row << run) | (row >> run)) & ((1 << width) - 1);
                if y >= rise {
                    next[y - rise] |= targets;
                }
                if y + rise < next.len() {
                    next[y + rise] |= targets;
                }
            }
        }
        if next == reached {
            return None;
        }
        reached = next;
        moves += 1;
    }
    Some(moves)
}
