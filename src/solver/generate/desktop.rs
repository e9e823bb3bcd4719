//! The two further tables that spare a desktop its branches.

use super::layout::desktop::{
    COMPACT_ENTRIES, RANKS, THIN_COLUMNS, THIN_ROWS, Thin, compact_index, compact_offset,
    thin_column,
};
use super::layout::{NO_ROUTE, REACH, Room, STRIDE};
use super::placement::{Bfs, Placement, rooms};
use super::shape::COMPACT_SIDE;

pub struct Tables {
    pub compact: [u8; COMPACT_ENTRIES],
    pub thin: Thin,
}

impl Tables {
    pub fn new(search: Bfs) -> Result<Tables, String> {
        Ok(Tables { compact: compact(search)?, thin: thin(search)? })
    }
}

/// The distance of every offset on a compact board, clear of the edges.
fn compact(search: Bfs) -> Result<[u8; COMPACT_ENTRIES], String> {
    let mut table = [0; COMPACT_ENTRIES];
    for (long, short) in (0..COMPACT_SIDE).flat_map(|long| (0..=long).map(move |it| (long, it))) {
        let open = Placement::open(long, short);
        let moves = search(open).ok_or("the open board has a gap")?;
        if long > REACH.into() && u32::from(moves) != open.bound() {
            return Err(format!("far_entries_meet_the_bound is false for {open:?}"));
        }
        let both_ways = |offset: u32| [offset, offset.wrapping_neg()];
        for (x, y) in both_ways(long).into_iter().flat_map(|x| both_ways(short).map(|y| (x, y))) {
            table[compact_index(compact_offset(x, y))] = moves;
            table[compact_index(compact_offset(y, x))] = moves;
        }
    }
    Ok(table)
}

/// A row for each journey across a thin board.
fn thin(search: Bfs) -> Result<Thin, String> {
    let mut table =
        Thin { rows: [[[0; RANKS]; RANKS]; RANKS], entries: [[0; THIN_COLUMNS]; THIN_ROWS] };
    let rising = (0..RANKS).flat_map(|last| {
        (0..=last).flat_map(move |from| (from..=last).map(move |to| (last, from, to)))
    });
    for (row, (last, from, to)) in (0..).zip(rising) {
        let ranks = |count: usize| u32::try_from(count).expect("ranks are few");
        let across = Room { behind: ranks(from), ahead: ranks(last - to) };
        table.entries[usize::from(row)] = thin_row(search, ranks(to - from), across)?;
        table.rows[last][from][to] = row;
        table.rows[last][last - from][last - to] = row;
    }
    Ok(table)
}

/// Searches up to two whole strides in every room, and checks that the journeys which
/// share a column agree on its entry.
fn thin_row(search: Bfs, short: u32, across: Room) -> Result<[u8; THIN_COLUMNS], String> {
    let mut entries = [None; THIN_COLUMNS];
    for (length, along) in (0..3 * STRIDE).flat_map(|length| rooms().map(move |it| (length, it))) {
        let placement = Placement { long: length.into(), short, along, across };
        let entry = search(placement).map_or(NO_ROUTE, |moves| moves - 2 * (length / STRIDE));
        if *entries[thin_column(length.into(), along)].get_or_insert(entry) != entry {
            return Err(format!("a_stride_adds_two_moves is false for {placement:?}"));
        }
    }
    Ok(entries.map(|entry| entry.expect("every column has a journey")))
}
