//! A picture in characters.

use std::fmt;

use super::{Picture, Subject, Tile, widest};

/// Columns grow to fit labels up to this long. Longer labels skip columns instead.
const WIDEST_COLUMN_LABEL: usize = 3;

pub struct Text<'a> {
    pub picture: &'a Picture<'a>,
    pub coloured: bool,
}

impl Text<'_> {
    fn tile(&self, f: &mut fmt::Formatter<'_>, tile: Tile, width: usize) -> fmt::Result {
        let mark = match (tile.number, &self.picture.subject) {
            (Some(number), _) => &number.to_string(),
            _ if tile.blocked => "#",
            (None, Subject::Map(_)) => "-",
            (None, Subject::Route(_)) if self.coloured => "",
            (None, Subject::Route(_)) => "·",
        };
        if self.coloured {
            let (ink, paper) = (tile.colour.ink().terminal_code(), tile.colour.terminal_code());
            write!(f, "\x1b[38;5;{ink};48;5;{paper}m{mark:>width$} \x1b[0m")
        } else {
            write!(f, "{mark:>width$} ")
        }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (picture, (columns, rows)) = (self.picture, self.picture.labels());
        let digits = picture.highest().to_string().len();
        let width = widest(&columns).min(WIDEST_COLUMN_LABEL).max(digits).max(2);
        let (margin, pitch) = (widest(&rows), width + 1);

        writeln!(f, "{}", picture.title)?;
        writeln!(f, "{:margin$} ┌{}┐", "", "─".repeat(pitch * columns.len()))?;
        let tiles = picture.tiles();
        let mut lines: Vec<_> = rows.iter().zip(tiles.chunks(columns.len())).collect();
        if !picture.setting.runs_down() {
            lines.reverse();
        }
        for (label, row) in lines {
            write!(f, "{label:>margin$} │")?;
            row.iter().try_for_each(|&tile| self.tile(f, tile, width))?;
            writeln!(f, "│")?;
        }

        // Where labels skip columns, each starts under a tick that marks its own.
        let every = (widest(&columns) + 1).div_ceil(pitch);
        let (mut edge, mut labels) = (String::new(), String::new());
        for (index, label) in columns.iter().enumerate() {
            let labelled = index % every == 0;
            edge += &"─".repeat(width - 1);
            edge += if labelled && every > 1 { "┬─" } else { "──" };
            if labelled {
                let start = index * pitch + width - if every > 1 { 1 } else { label.len() };
                labels = format!("{labels:start$}{label}");
            }
        }
        writeln!(f, "{:margin$} └{edge}┘", "")?;
        writeln!(f, "{:margin$}  {labels}", "")?;
        let (unreachable, blocked) = picture.oddities();
        if unreachable {
            writeln!(f, "{:margin$}  - is unreachable", "")?;
        }
        if blocked {
            writeln!(f, "{:margin$}  # is blocked", "")?;
        }
        Ok(())
    }
}
