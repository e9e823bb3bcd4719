pub mod arithmetic;
pub mod reduce;
#[cfg(test)]
mod tests;
