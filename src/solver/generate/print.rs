//! Lays tokens out as source that a person can read. `to_string` would give one long line.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// Tokens that stand on a line of their own, as a row of a table does.
pub fn line(tokens: TokenStream) -> TokenStream {
    TokenTree::from(Group::new(Delimiter::None, tokens)).into()
}

pub fn source(items: TokenStream) -> String {
    let (mut source, mut depth) = (String::new(), 0);
    for line in text(items, Some((';', "\n\n"))).lines().map(str::trim) {
        depth -= usize::from(line.starts_with([']', '}']));
        let doc = line.strip_prefix("#[doc = r\"").and_then(|doc| doc.strip_suffix("\"]"));
        source += &"    ".repeat(depth);
        source += &doc.map_or(format!("{line}\n"), |doc| format!("///{doc}\n"));
        depth += usize::from(line.ends_with(['[', '{']));
    }
    source
}

/// The tokens, with a break after each `end`.
fn text(tokens: TokenStream, end: Option<(char, &str)>) -> String {
    let mut out = String::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                let is_attribute = out.ends_with('#');
                let after_name = out.trim_end().ends_with(char::is_alphanumeric);
                let is_call = after_name && !out.ends_with("match ");
                if group.delimiter() == Delimiter::Parenthesis && is_call {
                    out.truncate(out.trim_end().len());
                }
                out += &grouped(&group);
                out += match group.delimiter() {
                    _ if is_attribute => "\n",
                    Delimiter::Brace => "\n\n",
                    _ => " ",
                };
            }
            TokenTree::Punct(mark) => {
                let joined = mark.spacing() == Spacing::Joint || "#<&-".contains(mark.as_char());
                if ",;:<>".contains(mark.as_char()) {
                    out.truncate(out.trim_end().len());
                }
                out.push(mark.as_char());
                out += match end {
                    Some((end, gap)) if end == mark.as_char() => gap,
                    _ if joined || out.ends_with("::") => "",
                    _ => " ",
                };
            }
            name => out.extend([name.to_string(), " ".into()]),
        }
    }
    out.trim_end().into()
}

fn grouped(group: &Group) -> String {
    let inner =
        text(group.stream(), (group.delimiter() == Delimiter::Brace).then_some((',', "\n")));
    match group.delimiter() {
        Delimiter::None => format!("\n{inner}"),
        Delimiter::Brace => format!("{{\n{inner}\n}}"),
        Delimiter::Bracket if inner.contains('\n') => format!("[{inner}\n]"),
        Delimiter::Bracket => format!("[{inner}]"),
        Delimiter::Parenthesis => format!("({inner})"),
    }
}
