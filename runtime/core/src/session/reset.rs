//! Starting a new epoch.

use std::time::Duration;

use gua_protocol::{ResetFlag, ResetOptions, ResetReport, ResetResult, limits};

use super::game::Game;
use crate::count;
use crate::observe::FrameKind;
use crate::tree::{Content, Stamp};

impl Game {
    /// An expected epoch of 0, which only the game itself can give, matches any.
    pub fn reset(&mut self, options: &ResetOptions, now: Duration) -> ResetReport {
        let Some(flags) = Flags::of(options) else {
            return ResetReport { result: ResetResult::InvalidArgument, ..nothing_found() };
        };
        let mut before = self.status();
        let (queued_input, running_input) = self.input.open_counts();
        before.pending_request_count += count(queued_input);
        before.in_flight_request_count += count(running_input);
        let mut report = ResetReport {
            previous_session_epoch: before.session_epoch,
            session_epoch: before.session_epoch,
            pending_request_count: before.pending_request_count,
            in_flight_request_count: before.in_flight_request_count,
            unconsumed_event_count: before.unconsumed_event_count,
            first_pending_action: before.first_pending_action,
            first_pending_node_id: before.first_pending_node_id,
            first_event_action: before.first_event_action,
            first_event_node_id: before.first_event_node_id,
            ..nothing_found()
        };
        if ![0, before.session_epoch].contains(&options.expected_session_epoch) {
            return ResetReport { result: ResetResult::StaleEpoch, ..report };
        }
        let loses_work = (flags.has(ResetFlag::Requests)
            && before.pending_request_count + before.in_flight_request_count > 0)
            || (flags.has(ResetFlag::Events) && before.unconsumed_event_count > 0);
        if options.strict == Some(true) && loses_work {
            return ResetReport { result: ResetResult::Dirty, ..report };
        }

        if flags.has(ResetFlag::Nodes) {
            report.discarded_node_count = before.node_count;
            self.full_tree.content = Content::empty();
            self.first_live_ticket = self.freshness.next_ticket();
        }
        if flags.has(ResetFlag::Requests) {
            report.discarded_pending_request_count = before.pending_request_count;
            report.discarded_in_flight_request_count = before.in_flight_request_count;
            self.queue.clear();
        }
        if flags.has(ResetFlag::Events) {
            report.discarded_event_count = before.unconsumed_event_count;
            self.unread_events.clear();
        }
        if flags.has(ResetFlag::History) {
            self.history.restart(now);
        }
        if flags.has(ResetFlag::Logs) {
            report.discarded_log_count = before.log_count;
            self.log.clear();
        }
        if flags.has(ResetFlag::Screenshot) {
            report.discarded_screenshot = before.has_screenshot;
            self.captures.stored = None;
        }

        if flags.has(ResetFlag::World) {
            report.discarded_world_object_count = before.world_object_count;
            self.observations.discard_frame(FrameKind::World);
            // The frame is lost, but shows that the next one is worth waiting for.
            if let Some(ticket) = self.world.open_ticket {
                self.freshness.note_world_published(ticket);
            }
        }

        if flags.has(ResetFlag::Clock) {
            self.clock.reset();
        }

        self.input.reset();
        report.session_epoch += 1;
        self.world.reset(report.session_epoch, flags.has(ResetFlag::World));
        self.observations.reset();
        self.full_tree.stamp = Stamp { epoch: report.session_epoch, frame: 0, revision: 0 };
        self.update_views();
        self.freshness.note_reset();
        self.captures.make_stale(self.tree.stamp);
        self.spatial.start_epoch(report.session_epoch);
        report
    }
}

#[derive(Clone, Copy)]
struct Flags(u32);

impl Flags {
    /// None if a bit or the version is unknown.
    fn of(options: &ResetOptions) -> Option<Self> {
        let all = ResetFlag::ALL.iter().copied().map(bit).sum::<u32>();
        let default = limits::DEFAULT_RESET_FLAGS as u32;
        let flags = options.flags.unwrap_or(default);
        // Each version of the flags added a part, which an older client could not name.
        let added_since = match options.flags_version {
            None => &[bit(ResetFlag::World), bit(ResetFlag::World) | bit(ResetFlag::Clock)][..],
            Some(1) => &[bit(ResetFlag::World)],
            Some(2) => &[],
            Some(_) => return None,
        };
        let meant = [default, all]
            .into_iter()
            .find(|mask| added_since.iter().any(|added| flags == mask & !added));
        (flags & !all == 0).then_some(Self(meant.unwrap_or(flags)))
    }

    fn has(self, flag: ResetFlag) -> bool {
        self.0 & bit(flag) != 0
    }
}

fn bit(flag: ResetFlag) -> u32 {
    flag.code().cast_unsigned()
}

fn nothing_found() -> ResetReport {
    ResetReport {
        result: ResetResult::Done,
        previous_session_epoch: 0,
        session_epoch: 0,
        pending_request_count: 0,
        in_flight_request_count: 0,
        unconsumed_event_count: 0,
        discarded_node_count: 0,
        discarded_pending_request_count: 0,
        discarded_in_flight_request_count: 0,
        discarded_event_count: 0,
        discarded_log_count: 0,
        discarded_world_object_count: 0,
        discarded_screenshot: false,
        first_pending_action: 0,
        first_pending_node_id: String::new(),
        first_event_action: 0,
        first_event_node_id: String::new(),
    }
}
