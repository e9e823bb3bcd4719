//! The `knight` command, run as a user runs it.

mod judges;
mod manual;
#[path = "../support/oracle.rs"]
#[expect(dead_code, reason = "shared with other tests")]
mod oracle;
mod pairs;
mod queries;
mod run;
mod streaming;
mod usage;
