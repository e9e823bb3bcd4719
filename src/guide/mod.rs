//! The manual. These modules exist only in the documentation.

/// A module for each page, whose text is the file of the same name.
///
/// A page links to another as `[text][c.md]`, and ends with `[c.md]: c.md`, so that the link works
/// in the file. Here every such name is defined first, as a module, and the first definition wins.
macro_rules! pages {
    ($($page:ident),*) => {
        macro_rules! links {
            () => {
                concat!($("[", stringify!($page), ".md]: crate::guide::", stringify!($page), "\n"),*)
            };
        }
        $(
            #[doc = links!()]
            #[doc = include_str!(concat!(stringify!($page), ".md"))]
            pub mod $page {}
        )*
    };
}

pages!(
    method, proof, routes, counting, obstacles, leapers, engines, embedding, c, arduino, tables,
    languages, command, solve, changelog
);

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
