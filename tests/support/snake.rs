//! Mazes with one route, which winds as much as it can.

use super::oracle::{self, Point};

/// A long route from near 0,0 on which no move is a short cut. With every other square blocked,
/// each of its squares is as far from the first as its place says.
pub fn snake(piece: Point, width: i32, height: i32) -> Vec<Point> {
    let leaps = oracle::leaps_of(piece);
    let index = |(x, y): Point| usize::try_from(y * width + x).unwrap();
    let around = |(x, y): Point| {
        let on_board = move |&(x, y): &Point| (0..width).contains(&x) && (0..height).contains(&y);
        leaps.iter().map(move |(a, b)| (x + a, y + b)).filter(on_board)
    };
    // For each square: how many of the route's it is a move from, and whether it has been tried.
    let mut squares = vec![(0, false); index((0, height))];
    let (mut route, mut longest, mut next) = (Vec::new(), Vec::new(), Some((0, 0)));
    loop {
        if let Some(square) = next {
            squares[index(square)].1 = true;
            around(square).for_each(|near| squares[index(near)].0 += 1);
            route.push(square);
        } else {
            if route.len() > longest.len() {
                // The two agree up to where the route last turned back to.
                let same = (0..longest.len()).rfind(|&place| longest[place] == route[place]);
                longest.truncate(same.unwrap_or(0));
                longest.extend(&route[longest.len()..]);
            }
            around(route.pop().unwrap()).for_each(|near| squares[index(near)].0 -= 1);
        }
        let Some(&head) = route.last() else { return longest };
        // Keeping low leaves the most room.
        let may_follow = |&square: &Point| squares[index(square)] == (1, false);
        next = around(head).filter(may_follow).min_by_key(|&(x, y)| (y, x));
    }
}
