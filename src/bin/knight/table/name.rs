//! The function's name.

/// The keywords of C and C++ that cannot name a function.
const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char \
    class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit \
    continue decltype default delete do double dynamic_cast else enum explicit export extern false \
    float for friend goto if inline int long main mutable namespace new noexcept not not_eq nullptr \
    operator or or_eq private protected public register reinterpret_cast requires restrict return \
    short signed sizeof static static_assert static_cast struct switch template this thread_local \
    throw true try typedef typeid typename typeof union unsigned using virtual void volatile while \
    xor xor_eq";

/// The value of `--name`.
pub fn parse(text: &str) -> Result<String, String> {
    let legal = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !legal || text.starts_with(|c: char| c.is_ascii_digit()) || text.is_empty() {
        return Err("not a C identifier: use letters, digits and _, with no digit first".into());
    }
    let for_compilers = matches!(text.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
    if for_compilers || text.ends_with("_t") || KEYWORDS.split(' ').any(|keyword| keyword == text) {
        return Err("not a C identifier that is free: C or C++ reserves it".into());
    }
    Ok(text.into())
}
