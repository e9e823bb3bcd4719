//! A line on the terminal that shows long work going on.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::terminal;

const QUIET_START: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(200);
const ERASE_LINE: &str = "\r\x1b[K";

pub struct Progress {
    due: Instant,
    shown: bool,
}

impl Progress {
    /// Only where someone is watching, and the answers are not already on their screen.
    pub fn if_wanted() -> Option<Progress> {
        let wanted = terminal::takes_escapes(&io::stderr()) && !io::stdout().is_terminal();
        wanted.then(|| Progress { due: Instant::now() + QUIET_START, shown: false })
    }

    pub fn update(&mut self, answers: u64) {
        let now = Instant::now();
        if now >= self.due {
            (self.due, self.shown) = (now + INTERVAL, true);
            // Progress is not worth failing for.
            let _ = write!(io::stderr(), "{ERASE_LINE}knight: {answers} answers so far");
        }
    }

    pub fn erase(&mut self) {
        if std::mem::take(&mut self.shown) {
            let _ = write!(io::stderr(), "{ERASE_LINE}");
        }
    }
}
