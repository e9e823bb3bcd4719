//! The manual. These modules exist only in the documentation.

#[doc = include_str!("method.md")]
pub mod method {}

#[doc = include_str!("proof.md")]
pub mod proof {}

#[doc = include_str!("routes.md")]
pub mod routes {}

#[doc = include_str!("counting.md")]
pub mod counting {}

#[doc = include_str!("obstacles.md")]
pub mod obstacles {}

#[doc = include_str!("leapers.md")]
pub mod leapers {}

#[doc = include_str!("engines.md")]
pub mod engines {}

#[doc = include_str!("embedding.md")]
pub mod embedding {}

#[doc = include_str!("c.md")]
pub mod c {}

#[doc = include_str!("arduino.md")]
pub mod arduino {}

#[doc = include_str!("tables.md")]
pub mod tables {}

#[doc = include_str!("languages.md")]
pub mod languages {}

#[doc = include_str!("command.md")]
pub mod command {}

#[doc = include_str!("solve.md")]
pub mod solve {}

#[doc = include_str!("changelog.md")]
pub mod changelog {}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
