//! Where the C# types depart from the spec's, so that code written for Gua's SDK moves over.

/// Definitions that Gua's SDK knows by another name.
pub const RENAMED: [(&str, &str); 2] =
    [("Action", "ActionType"), ("CaptureResult", "ScreenshotAvailability")];

/// Records that are structs, because an adapter makes one for every node in every frame.
pub const STRUCTS: [&str; 1] = ["Bounds"];

/// Enums whose members are bits of a mask.
pub const FLAGS: [&str; 2] = ["Modifier", "ResetFlag"];

/// Enums that gain `None = 0`: the masks, and the error code of an action that succeeded.
pub const WITH_NONE: [&str; 3] = ["ActionError", "Modifier", "ResetFlag"];

/// The schema file whose types are in the namespace `Gua.Testing`, beside the options that take them.
pub const TESTING_MODULE: &str = "testing";
