//! A replay's timing as an option: its default, and the message for a name that is none.

use std::str::FromStr;

use crate::ReplayTiming;

#[expect(clippy::derivable_impls, reason = "the enum is generated")]
impl Default for ReplayTiming {
    fn default() -> Self {
        Self::PreferConditions
    }
}

impl FromStr for ReplayTiming {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::from_name(name)
            .ok_or_else(|| format!("the timing is one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}
