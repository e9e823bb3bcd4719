//! The `knight` command, run as a user runs it.

mod compiled;
mod dialects;
mod drawn;
mod grids;
mod headers;
mod hints;
mod judges;
mod manual;
#[path = "../support/oracle.rs"]
#[expect(dead_code, reason = "shared with other tests")]
mod oracle;
mod origin;
mod pairs;
mod pieces;
mod printed;
mod queries;
mod run;
mod streaming;
mod table;
mod top;
mod usage;
mod y_axis;
