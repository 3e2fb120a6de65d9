//! The adapter's side of game input: it counts frames, takes changes and completes them.
//!
//! A request ends when the game has processed every change that it caused. The next request for
//! the same control waits for that, so no press is undone before the game has seen it.

use gua_protocol::{AdapterInput, InputError};

use super::Input;
use super::control::Control;
use super::holds::{Hold, InputOwner, Phase};
use super::order::Order;
use super::queue::Queued;
use super::running::Running;

impl Input {
    /// Returns how many holds expired.
    pub fn tick(&mut self, elapsed_ms: f64) -> usize {
        self.ticks += 1;
        let expired = self.holds.tick(elapsed_ms);
        for hold in &expired {
            self.touch(&hold.control);
            if let Some(owner) = self.owners.get_mut(&hold.owner) {
                (owner.has_lease_expired, owner.has_lost_a_hold) = (true, true);
            }
        }
        self.running.stir_all();
        self.settle();
        expired.len()
    }

    /// The next change, and whether a request is waiting for it. What ends a hold comes first.
    pub fn take(&mut self) -> Option<(AdapterInput, bool)> {
        loop {
            if let Some(difference) = self.device.next_difference(&self.holds) {
                let waiting = self.running.user_of(&difference.control);
                let request_id = self.count_change(waiting);
                self.device.send(request_id, waiting, &difference);
                let input = AdapterInput {
                    request_id,
                    sensitive: difference.sensitive,
                    change: difference.change,
                };
                return Some((input, waiting.is_some()));
            }
            self.settle();
            if !self.device.has_news(&self.holds) {
                let (queued, order) = self.next_startable()?;
                if let Some(event) = self.start(queued, order) {
                    return Some((event, true));
                }
            }
        }
    }

    /// False if the change is not in flight. One that nobody waits for any more is accepted.
    pub fn complete(&mut self, id: u64, error: Option<i32>) -> bool {
        if let Some(event) = self.events.remove(&id) {
            self.conclude(event.owner, id, error.or(event.fault));
            return true;
        }
        let Some(sent) = self.device.land(id, error.is_some()) else {
            return self.orphaned_events.remove(&id);
        };
        if let Some(running) = sent.request_id.and_then(|id| self.running.get_mut(id)) {
            let id = running.id;
            running.changes_in_flight -= 1;
            running.error = running.error.or(error);
            running.has_reached_the_game = true;
            if running.is_hold && running.error.or(running.fault).is_none() {
                // Not only when it finishes: if it has expired, the earlier hold would come back.
                let (owner, controls) = (running.owner, running.controls.clone());
                self.end_replaced_holds(id, owner, &controls);
            }
            self.running.stir(id);
        }
        self.settle();
        true
    }

    pub fn note_handler_failure(&mut self, id: u64) {
        let waiting = self.device.request_of(id);
        let request = self.events.get_mut(&id).or_else(|| self.running.get_mut(waiting?));
        if let Some(request) = request {
            request.fault = Some(InputError::InvalidLease.code());
        }
    }

    /// Returns the change's id. A request's first has the request's own, as Gua's adapters expect.
    fn count_change(&mut self, waiting: Option<u64>) -> u64 {
        if let Some(running) = waiting.and_then(|id| self.running.get_mut(id)) {
            running.changes_in_flight += 1;
            if !std::mem::replace(&mut running.has_used_its_id, true) {
                return running.id;
            }
        }
        self.next_id()
    }

    /// The oldest request that need not wait. Those that are no longer valid fail on the way.
    fn next_startable(&mut self) -> Option<(Queued, Order)> {
        loop {
            let Queued { id, submission } = self.queue.first_awake()?;
            let (id, owner) = (*id, submission.owner);
            match self.order(submission) {
                Err(error) => {
                    self.queue.take_front(id);
                    self.conclude(owner, id, Some(error.code()));
                }
                Ok(order) => match self.obstacle(id, owner, &order) {
                    Some(control) => {
                        let holder = matches!(order, Order::Hold(..)).then_some(owner);
                        self.queue.park(id, control, holder);
                    }
                    None => return Some((self.queue.take_front(id)?, order)),
                },
            }
        }
    }

    /// A control that the request must wait for. Of several it is the last, as it will be free last.
    fn obstacle(&self, id: u64, owner: InputOwner, order: &Order) -> Option<Control> {
        // A timeline's release has nothing to end until the hold before it has begun.
        if let Order::Release(selection) = order
            && let Some(control) = self.queue.parked_hold(owner, selection, id)
        {
            return Some(control);
        }
        self.controls_of(owner, order).into_iter().rfind(|it| self.running.user_of(it).is_some())
    }

    pub(super) fn controls_of(&self, owner: InputOwner, order: &Order) -> Vec<Control> {
        match order {
            Order::Hold(control, _) | Order::Pulse(control, _) => vec![control.clone()],
            Order::Release(selection) => self.holds.selected(owner, selection),
            Order::Event(_) => Vec::new(),
        }
    }

    /// Changes the holds. An event has none to change, and is returned for the adapter.
    fn start(&mut self, Queued { id, submission }: Queued, order: Order) -> Option<AdapterInput> {
        let (owner, request) = (submission.owner, &submission.request);
        let controls = self.controls_of(owner, &order);
        controls.iter().for_each(|control| self.device.touch(control));
        let running = Running {
            id,
            owner,
            is_release: request.is_release(),
            is_hold: matches!(order, Order::Hold(..)),
            controls,
            error: None,
            fault: None,
            changes_in_flight: 0,
            has_reached_the_game: false,
            has_used_its_id: false,
        };

        let hold = |control, value, phase| Hold {
            owner,
            profile: submission.profile,
            request_id: id,
            control,
            value,
            sensitive: request.sensitive,
            remaining_ms: request.lease(),
            phase,
        };
        match order {
            Order::Hold(control, value) => self.holds.add(hold(control, value, Phase::Held)),
            Order::Pulse(control, value) => {
                self.holds.add(hold(control, value, Phase::Pulse { has_lasted_a_frame: false }));
            }
            Order::Release(_) => {
                let releasing = Phase::Releasing { request_id: id };
                for control in &running.controls {
                    self.holds.set_phase(control, |hold| hold.owner == owner, releasing);
                }
            }
            Order::Event(change) => {
                self.events.insert(id, running);
                return Some(AdapterInput { request_id: id, sensitive: request.sensitive, change });
            }
        }
        self.running.add(running);
        None
    }

    /// Ends the pulses that have been seen, and the requests that the game has processed.
    fn settle(&mut self) {
        while let Some(id) = self.running.next_stirred() {
            let Some(running) = self.running.get(id).filter(|it| self.is_processed(it)) else {
                continue;
            };
            match self.pulse_of(running).filter(|_| running.error.is_none()) {
                // That stirs the request again.
                Some(pulse) if pulse.phase == Phase::Pulse { has_lasted_a_frame: true } => {
                    let controls = running.controls.clone();
                    self.end_holds_on(&controls, |hold| hold.request_id == id);
                }
                Some(_) => {}
                None => self.finish(id),
            }
        }
    }

    fn is_processed(&self, running: &Running) -> bool {
        // Changes go out in this order, so the last control is the likeliest to be behind.
        running.changes_in_flight == 0
            && running.controls.iter().rev().all(|it| self.device.is_up_to_date(it, &self.holds))
    }

    fn pulse_of(&self, running: &Running) -> Option<&Hold> {
        self.holds
            .on(running.controls.first()?)
            .find(|hold| hold.request_id == running.id && matches!(hold.phase, Phase::Pulse { .. }))
    }

    fn finish(&mut self, id: u64) {
        let Some(Running { owner, is_hold, controls, error, fault, .. }) = self.running.remove(id)
        else {
            return;
        };
        controls.iter().for_each(|control| self.queue.wake(control));
        let releasing = Phase::Releasing { request_id: id };
        if error.is_some() {
            self.end_holds_on(&controls, |hold| hold.request_id == id);
            for control in &controls {
                self.holds.set_phase(control, |hold| hold.phase == releasing, Phase::Held);
                self.device.doubt(control);
            }
        } else if fault.is_some() {
            // Taking a release back would press the control a second time.
            self.end_holds_on(&controls, |hold| hold.request_id == id || hold.phase == releasing);
        } else if is_hold {
            self.end_replaced_holds(id, owner, &controls);
        } else {
            self.end_holds_on(&controls, |hold| hold.phase == releasing);
        }
        self.conclude(owner, id, error.or(fault));
    }

    /// A renewal replaces its owner's earlier hold only once it is known not to have failed.
    fn end_replaced_holds(&mut self, id: u64, owner: InputOwner, controls: &[Control]) {
        self.end_holds_on(controls, |hold| hold.owner == owner && hold.request_id != id);
    }

    fn end_holds_on(&mut self, controls: &[Control], is_over: impl Fn(&Hold) -> bool) {
        for control in controls {
            if self.holds.remove_on(control, &is_over) {
                self.touch(control);
            }
        }
    }
}
