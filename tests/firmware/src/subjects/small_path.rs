//! A whole route around pieces, by `SmallPath`. Its peer is in `small_map`.

use knight_distance::{Leaper, SmallPath};

use super::{Point, ignore, on_every_course};

#[inline]
fn route<const SIDE: usize>(from: Point, to: Point, blocked: &[u8], light: fn(Point)) {
    let mut path = SmallPath::<SIDE, SIDE>::new(Leaper::KNIGHT);
    if path.fill(from, to, blocked).is_ok() {
        while let Ok(Some(next)) = path.next_move() {
            light(next);
        }
    }
}

#[unsafe(no_mangle)]
fn subject_small_path(from: Point, to: Point, blocked: &[u8; 8], light: fn(Point)) {
    route::<8>(from, to, blocked, light);
}

#[unsafe(no_mangle)]
fn subject_wide_path(from: Point, to: Point, blocked: &[u8; 32], light: fn(Point)) {
    route::<16>(from, to, blocked, light);
}

pub fn exercise() {
    on_every_course(|(from, to, blocked), larger| {
        call!(subject_small_path(from, to, &blocked.to_le_bytes(), ignore as fn(_)));
        if let Some((from, to, blocked)) = larger {
            call!(subject_wide_path(from, to, &blocked, ignore as fn(_)));
        }
    });
}
