use std::fmt;
use std::str::FromStr;

use crate::error::CheckError;
use crate::handouts::{HANDOUTS, Handout};

/// A lab that can be checked. It parses from its name and prints as that.
///
/// ```
/// let lab: lab_check::Lab = "squares".parse()?;
/// assert_eq!(lab.to_string(), "squares");
/// # Ok::<(), lab_check::CheckError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lab(usize);

impl Lab {
    /// Every lab. Later releases may have more.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..HANDOUTS.len()).map(Self)
    }

    pub(crate) fn handout(self) -> &'static Handout {
        HANDOUTS[self.0]
    }
}

impl FromStr for Lab {
    type Err = CheckError;

    fn from_str(name: &str) -> Result<Self, CheckError> {
        let lab = Self::all().find(|lab| lab.handout().judge.name == name);
        lab.ok_or_else(|| CheckError::UnknownLab(name.to_owned()))
    }
}

impl fmt::Display for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.handout().judge.name)
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lab({self})")
    }
}
