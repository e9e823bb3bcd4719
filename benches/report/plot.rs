//! Time against distance, on logarithmic axes.

use std::fmt::{Error, Write};

/// Nanoseconds at 1, 10, 100 ... moves.
pub struct Series {
    pub name: &'static str,
    pub times: Vec<f64>,
}

/// The flat lines nearly coincide, so the first are thick enough to show beneath the others.
const PENS: [(&str, u8); 5] =
    [("#1f66c2", 8), ("#7cc4f0", 4), ("#d9731a", 2), ("#222222", 1), ("#a8326e", 2)];

fn x(power: f64) -> f64 {
    70.0 + 56.0 * power
}

fn y(power: f64) -> f64 {
    350.0 - 32.0 * power
}

pub fn svg(all: &[Series]) -> Result<String, Error> {
    let mut svg = String::new();
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="610" height="410" "#)?;
    writeln!(svg, r##"font-family="sans-serif" font-size="13" fill="#222222">"##)?;
    writeln!(svg, "<title>Time for one query against distance</title>")?;
    writeln!(svg, r##"<rect width="610" height="410" rx="8" fill="#fcfbf8"/>"##)?;
    for (power, name) in [(0.0, "1 ns"), (3.0, "1 µs"), (6.0, "1 ms"), (9.0, "1 s")] {
        let (left, right, y) = (x(0.0), x(9.0), y(power));
        writeln!(svg, r##"<path d="M{left} {y}H{right}" stroke="#d5d5d5"/>"##)?;
        writeln!(
            svg,
            r#"<text x="{}" y="{}" text-anchor="end">{name}</text>"#,
            left - 10.0,
            y + 4.0
        )?;
    }
    for (power, name) in
        (0..).zip(["1", "10", "10²", "10³", "10⁴", "10⁵", "10⁶", "10⁷", "10⁸", "10⁹"])
    {
        writeln!(
            svg,
            r#"<text x="{}" y="372" text-anchor="middle">{name}</text>"#,
            x(power.into())
        )?;
    }
    writeln!(svg, r#"<text x="{}" y="396" text-anchor="middle">moves apart</text>"#, x(4.5))?;
    for (index, (Series { name, times }, (colour, width))) in
        (0..).zip(all.iter().zip(PENS.iter().cycle()))
    {
        let pen = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        write!(svg, r#"<polyline {pen} points=""#)?;
        for (power, time) in (0..).zip(times) {
            write!(svg, "{},{:.1} ", x(power.into()), y(time.log10()))?;
        }
        writeln!(svg, r#""/>"#)?;
        let line = 210 + 19 * index;
        writeln!(
            svg,
            r#"<path d="M410 {line}h26" {pen}/><text x="444" y="{}">{name}</text>"#,
            line + 4
        )?;
    }
    Ok(svg + "</svg>\n")
}
