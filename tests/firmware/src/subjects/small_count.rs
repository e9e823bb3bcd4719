//! Reading a `SmallMap` that is already filled.

use knight_distance::{Leaper, SmallMap};

use super::{Point, obstacle_courses};

#[unsafe(no_mangle)]
fn subject_map_distance(map: &SmallMap<8, 8>, from: Point) -> Option<u8> {
    map.distance(from).ok()
}

#[unsafe(no_mangle)]
fn subject_map_count(map: &SmallMap<8, 8>, from: Point) -> Option<u32> {
    map.count_paths(from).ok()
}

pub fn exercise() {
    let mut map = SmallMap::new(Leaper::KNIGHT);
    for (from, to, blocked) in obstacle_courses() {
        assert!(map.fill(&[to], &blocked.to_le_bytes()).is_ok());
        call!(subject_map_distance(&map, from));
        call!(subject_map_count(&map, from));
    }
}
