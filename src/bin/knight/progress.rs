//! A line on the terminal that shows long work going on.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::terminal;

const QUIET_START: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(200);
const ERASE_LINE: &str = "\r\x1b[K";

pub struct Progress {
    due: Instant,
    shown: bool,
    /// Whether the results go to the screen too.
    shares_screen: bool,
}

impl Progress {
    /// Only where someone is watching.
    pub fn if_wanted() -> Option<Progress> {
        let (due, shares_screen) = (Instant::now() + QUIET_START, io::stdout().is_terminal());
        terminal::takes_escapes(&io::stderr()).then_some(Progress {
            due,
            shown: false,
            shares_screen,
        })
    }

    pub fn show(&mut self, state: impl Display) {
        let now = Instant::now();
        if now >= self.due {
            (self.due, self.shown) = (now + INTERVAL, true);
            // Progress is not worth failing for.
            let _ = write!(io::stderr(), "{ERASE_LINE}knight: {state}");
        }
    }

    /// Answers on the screen show their own progress.
    pub fn count_answers(&mut self, answers: u64) {
        if !self.shares_screen && answers > 0 {
            self.show(format_args!("{answers} answers so far"));
        }
    }

    pub fn make_way_for_results(&mut self) {
        if self.shares_screen {
            self.erase();
        }
    }

    pub fn erase(&mut self) {
        if std::mem::take(&mut self.shown) {
            let _ = write!(io::stderr(), "{ERASE_LINE}");
        }
    }
}
