use gua_core::FrameError;
use gua_protocol::LogLevel;
use serde_json::json;

use crate::table::*;

#[test]
fn a_reset_discards_the_frame_that_was_being_built() {
    let mut table = Table::showing(&[button("a", "")]);
    table.begin();
    table.frames.register(&button("a", ""));
    table.reset_in_process(1);

    assert_eq!(table.end(), Err(FrameError::Reset));
    assert_eq!((table.session.tree().nodes().len(), table.log().len()), (0, 0));
    table.show(&[button("a", "")]);
    assert_eq!(table.session.tree().nodes().len(), 1);
}

#[test]
fn the_first_frame_of_an_epoch_is_revision_one_even_if_the_nodes_were_kept() {
    let mut table = Table::showing(&[button("a", "")]);
    table.reset_in_process(0);
    table.show(&[button("a", "")]);
    let stamp = table.session.tree().stamp();
    assert_eq!((stamp.epoch, stamp.frame, stamp.revision), (2, 1, 1));
}

#[test]
fn guas_own_error_texts_come_in_their_order() {
    let mut table = Table::new();
    let both_wrong =
        json!({ "type": "reset_context", "expectedSessionEpoch": 0, "flagsVersion": null });
    assert_eq!(table.refusal(both_wrong), "reset_context requires expectedSessionEpoch");
    let null_version =
        json!({ "type": "reset_context", "expectedSessionEpoch": 1, "flagsVersion": null });
    assert_eq!(
        table.refusal(null_version),
        "reset_context requires a supported flagsVersion when supplied"
    );
}

#[test]
fn the_default_reset_keeps_the_log_and_an_old_full_mask_does_not() {
    let mut table = Table::new();
    table.session.add_log(LogLevel::Info, "kept", table.now);
    let report = table.ask(json!({ "type": "reset_context", "expectedSessionEpoch": 1 }));
    assert_eq!(report["discardedLogCount"], 0);
    let report =
        table.ask(json!({ "type": "reset_context", "expectedSessionEpoch": 2, "flags": 63 }));
    assert_eq!(report["discardedLogCount"], 1);
}
