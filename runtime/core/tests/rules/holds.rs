//! Random interleavings of owners, holds, expiries, resets and late completions, against a model.
//!
//! The adapter here is as awkward as one can be: it applies a change only when it completes it,
//! completes in any order, and may apply a change and still report that it failed.

use std::collections::{BTreeSet, HashMap};

use gua_core::{InputOwner, InputRequest, Submission};
use gua_protocol::{AdapterInput, InputChange, InputKind, InputOperation, ObservationProfile};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::arcade::*;
use crate::properties::seeded;

const KEYS: [&str; 2] = ["KeyA", "KeyW"];
const OWNERS: usize = 3;

#[derive(Clone, Debug)]
enum Step {
    Ask {
        owner: usize,
        operation: InputOperation,
        key: &'static str,
        lease_frames: u8,
    },
    Leave(usize),
    Reset,
    Tick,
    Take,
    Complete {
        which: Index,
        fails: bool,
    },
    /// The adapter catches up.
    Settle,
}

fn step() -> impl Strategy<Value = Step> {
    use InputOperation::{Down, Press, ReleaseAll, Up};
    let ask = (
        0..OWNERS,
        select(&[Down, Down, Down, Up, Press, ReleaseAll]),
        select(&KEYS),
        select(&[1_u8, 3, 200]),
    );
    prop_oneof![
        8 => ask.prop_map(|(owner, operation, key, lease_frames)| Step::Ask { owner, operation, key, lease_frames }),
        1 => (0..OWNERS).prop_map(Step::Leave),
        1 => Just(Step::Reset),
        3 => Just(Step::Tick),
        6 => Just(Step::Take),
        4 => (any::<Index>(), prop::bool::weighted(0.2)).prop_map(|(which, fails)| Step::Complete { which, fails }),
        2 => Just(Step::Settle),
    ]
}

struct Rig {
    arcade: Arcade,
    owners: [InputOwner; OWNERS],
    in_flight: Vec<AdapterInput>,
    /// Open requests, each with its owner.
    open: HashMap<u64, usize>,
}

impl Rig {
    fn new() -> Self {
        let mut arcade = Arcade::new();
        let owners = [(); OWNERS].map(|()| arcade.table.session.add_input_owner());
        Self { arcade, owners, in_flight: Vec::new(), open: HashMap::new() }
    }

    fn held_by(&self, owner: usize) -> BTreeSet<String> {
        let state = self.arcade.table.session.input_state(self.owners[owner]);
        state.held.into_iter().map(|hold| hold.target).collect()
    }

    fn take(&mut self) -> bool {
        let taken = self.arcade.table.session.take_input(self.arcade.table.now);
        taken.map(|input| self.in_flight.push(input)).is_some()
    }

    fn complete(&mut self, index: usize, fails: bool) {
        let input = self.in_flight.remove(index);
        assert!(matches!(input.change, InputChange::Key { .. }));
        self.arcade.apply(InputRequest::of_change(input.change));
        let table = &mut self.arcade.table;
        assert!(table.session.complete_input(input.request_id, fails.then_some(-6), table.now));
    }

    /// Runs frames that take no time until nothing is left to do.
    fn settle(&mut self) {
        loop {
            self.arcade.table.session.tick_input(0.0, self.arcade.table.now);
            while self.take() {}
            if self.in_flight.is_empty() && !self.arcade.table.session.is_awaited() {
                return;
            }
            while !self.in_flight.is_empty() {
                self.complete(0, false);
            }
        }
    }

    fn apply(&mut self, step: &Step) {
        let table = &mut self.arcade.table;
        match *step {
            Step::Ask { owner, operation, key, lease_frames } => {
                let kind = if operation == InputOperation::ReleaseAll {
                    InputKind::Cleanup
                } else {
                    InputKind::Keyboard
                };
                let lease_ms = Some(i64::from(lease_frames) * FRAME_MS as i64);
                let request = InputRequest { lease_ms, ..InputRequest::new(kind, operation, key) };
                let submission = Submission {
                    owner: self.owners[owner],
                    profile: ObservationProfile::Debug,
                    request,
                    guard: None,
                };
                self.open.insert(table.session.enqueue_input(submission).unwrap(), owner);
            }
            Step::Leave(owner) => {
                assert!(table.session.remove_input_owner(self.owners[owner]));
                self.owners[owner] = table.session.add_input_owner();
                self.open.retain(|_, it| *it != owner);
            }
            Step::Reset => {
                table.reset_in_process(0);
                self.open.clear();
            }
            Step::Tick => _ = table.session.tick_input(FRAME_MS, table.now),
            Step::Take => _ = self.take(),
            Step::Complete { .. } if self.in_flight.is_empty() => {}
            Step::Complete { ref which, fails } => {
                self.complete(which.index(self.in_flight.len()), fails)
            }
            Step::Settle => self.settle(),
        }
    }
}

/// Frames left on each hold, by owner and key.
type Model = HashMap<(usize, &'static str), u8>;

fn apply_to_model(model: &mut Model, step: &Step) {
    match *step {
        Step::Ask { owner, operation: InputOperation::Down, key, lease_frames } => {
            model.insert((owner, key), lease_frames);
        }
        Step::Ask { owner, operation: InputOperation::Up, key, .. } => {
            model.remove(&(owner, key));
        }
        Step::Ask { owner, operation: InputOperation::ReleaseAll, .. } | Step::Leave(owner) => {
            model.retain(|it, _| it.0 != owner)
        }
        Step::Reset => model.clear(),
        Step::Tick => model.retain(|_, frames| {
            *frames -= 1;
            *frames > 0
        }),
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn with_a_prompt_adapter_the_holds_are_exactly_the_models(steps in prop::collection::vec(step(), 0..80)) {
        let (mut rig, mut model) = (Rig::new(), Model::new());
        for step in &steps {
            rig.apply(step);
            rig.settle();
            apply_to_model(&mut model, step);
            for owner in 0..OWNERS {
                let expected = model.keys().filter(|it| it.0 == owner).map(|it| it.1.to_owned());
                prop_assert_eq!(rig.held_by(owner), expected.collect());
            }
            let down = BTreeSet::from_iter(rig.arcade.held.keys().map(String::as_str));
            prop_assert_eq!(down, model.keys().map(|it| it.1).collect());
        }
    }

    #[test]
    fn with_any_adapter_nothing_is_down_without_a_holder_and_nobody_releases_anothers_hold(
        steps in prop::collection::vec(step(), 0..80),
    ) {
        let mut rig = Rig::new();
        // It takes no further part, so nothing but a reset may end its hold.
        let bystander = rig.arcade.submit(serde_json::json!({ "type": "key_down", "code": "KeyW", "leaseMs": 60_000 }));
        rig.settle();
        prop_assert_eq!(&rig.arcade.poll(bystander)["succeeded"], true);
        let mut bystander_holds = true;

        for step in steps.iter().chain([&Step::Settle]) {
            rig.apply(step);
            bystander_holds &= !matches!(step, Step::Reset);
            prop_assert!(!bystander_holds || rig.arcade.held.contains_key("KeyW"));
            if matches!(step, Step::Settle) {
                let mut held: BTreeSet<_> = (0..OWNERS).flat_map(|owner| rig.held_by(owner)).collect();
                held.extend(bystander_holds.then(|| "KeyW".to_owned()));
                prop_assert_eq!(BTreeSet::from_iter(rig.arcade.held.keys().cloned()), held);
            }
        }
        for (&id, &owner) in &rig.open {
            prop_assert!(rig.arcade.table.session.input_result(rig.owners[owner], id).completed);
        }
    }
}
