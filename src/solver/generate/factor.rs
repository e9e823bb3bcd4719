//! Factors the 81 windows into the open window and a few rules.

use super::layout::{
    CLEARANCE, ENTRIES, NO_ROUTE, Near, Residual, Room, STRIDE, STRIP_ENTRIES, strip_index,
};
use super::placement::{Bfs, Placement, residuals, rooms};

/// Everything that the solver reads. `src/solver/table/mod.rs` describes the encoding.
pub struct Tables {
    pub open: [u8; ENTRIES],
    /// The entries of the open window that exceed their bound.
    pub exceptions: Vec<(Placement, u8)>,
    pub residuals: Vec<(Residual, u8)>,
    pub rules: Rules,
    /// The moves that an edge adds where it does not block the way.
    pub detour: u8,
    pub strip: [u8; STRIP_ENTRIES],
}

/// One bit a rule. A rule applies to an offset in every configuration made from
/// one of its rooms along and one of its rooms across.
#[derive(Default)]
pub struct Rules {
    /// Ends with one offset that has no rule, which stands for all later ones.
    pub offsets: Vec<u8>,
    pub along: [u8; Room::COUNT],
    pub across: [u8; Room::COUNT],
    /// The rules under which there is no route.
    pub blocking: u8,
    used: u8,
}

impl Tables {
    pub fn new(search: Bfs) -> Result<Tables, String> {
        let mut open = [0; ENTRIES];
        let (mut exceptions, mut rules) = (Vec::new(), Rules::default());
        for placement in Placement::open_window() {
            let moves = search(placement).ok_or("the open window has a gap")?;
            // Both ways round, so that the plane need not sort its offsets first.
            open[placement.near().index()] = moves;
            open[Near::new(placement.short, placement.long).index()] = moves;
            if u32::from(moves) != placement.bound() {
                exceptions.push((placement, moves));
            }
            rules.add(placement, |changed| search(changed) != Some(moves))?;
            rules.blocking |= rules.add(placement, |changed| search(changed).is_none())?;
        }

        let in_corner = Room { behind: 0, ahead: CLEARANCE.into() };
        let from_corner = search(Placement::open(1, 1).within(in_corner, in_corner));
        let detour = from_corner.ok_or("a corner is cut off")? - open[Near::new(1, 1).index()];

        let mut strip = [NO_ROUTE; STRIP_ENTRIES];
        for (long, short) in (0..STRIDE.into()).flat_map(|long| [(long, 0), (long, 1)]) {
            let two_ranks = Room { behind: 0, ahead: 1 - short };
            let placement = Placement::open(long, short).within(in_corner, two_ranks);
            strip[strip_index(long, short)] = search(placement).unwrap_or(NO_ROUTE);
        }

        let residuals =
            residuals().map(|residual| (residual, open[residual.near().index()])).collect();
        Ok(Tables { open, exceptions, residuals, rules, detour, strip })
    }
}

impl Rules {
    /// Adds rules for exactly the configurations in which `holds` is true of a
    /// offset, and returns their bits. Rooms along that go with the same rooms
    /// across share a rule.
    fn add(&mut self, open: Placement, holds: impl Fn(Placement) -> bool) -> Result<u8, String> {
        let mut added: Vec<(Vec<Room>, u8)> = Vec::new();
        for along in rooms() {
            let partners: Vec<Room> = rooms()
                .filter(|&across| {
                    let placement = open.within(along, across);
                    !placement.on_strip() && holds(placement)
                })
                .collect();
            if partners.is_empty() {
                continue;
            }
            let known = added.iter().find(|(known, _)| *known == partners);
            let rule = if let Some(&(_, rule)) = known {
                rule
            } else {
                let rule = self.start(open.near(), &partners)?;
                added.push((partners, rule));
                rule
            };
            self.along[along.index()] |= rule;
        }
        Ok(added.iter().map(|&(_, rule)| rule).sum())
    }

    /// Takes the next free bit for a rule about `offset`.
    fn start(&mut self, offset: Near, across: &[Room]) -> Result<u8, String> {
        let rule = self.used.checked_add(1).ok_or("the rules do not fit a byte")?;
        self.used |= rule;
        self.offsets.resize(self.offsets.len().max(offset.index() + 2), 0);
        self.offsets[offset.index()] |= rule;
        for room in across {
            self.across[room.index()] |= rule;
        }
        Ok(rule)
    }
}
