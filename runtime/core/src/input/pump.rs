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

/// A request that has left the queue and has no result yet.
pub(super) struct Running {
    pub id: u64,
    pub owner: InputOwner,
    is_release: bool,
    is_hold: bool,
    controls: Vec<Control>,
    /// Why the adapter could not apply a change.
    error: Option<i32>,
    /// It could, but the game's handler failed.
    fault: Option<i32>,
    has_reached_the_game: bool,
    has_used_its_id: bool,
}

impl Running {
    /// Its error if it must end now. A press that the game has had lacks only its release.
    pub fn error_if_cut_short(&self, otherwise: Option<i32>) -> Option<i32> {
        let is_done = self.is_release || self.has_reached_the_game;
        self.error.or(self.fault).or(otherwise.filter(|_| !is_done))
    }
}

impl Input {
    /// Returns how many holds expired.
    pub fn tick(&mut self, elapsed_ms: f64) -> usize {
        self.ticks += 1;
        let expired = self.holds.tick(elapsed_ms);
        for hold in &expired {
            self.device.touch(&hold.control);
            if let Some(owner) = self.owners.get_mut(&hold.owner) {
                (owner.has_lease_expired, owner.has_lost_a_hold) = (true, true);
            }
        }
        self.settle();
        expired.len()
    }

    /// The next change, and whether a request is waiting for it. What ends a hold comes first.
    pub fn take(&mut self) -> Option<(AdapterInput, bool)> {
        loop {
            if let Some(difference) = self.device.next_difference(&self.holds) {
                let waiting =
                    self.running.iter().find(|it| it.controls.contains(&difference.control));
                let waiting = waiting.map(|running| running.id);
                let request_id = self.id_for_change(waiting);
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
        if let Some(running) = self.running.iter_mut().find(|it| Some(it.id) == sent.request_id) {
            running.error = running.error.or(error);
            running.has_reached_the_game = true;
            if running.is_hold && running.error.or(running.fault).is_none() {
                // Not only when it finishes: if it has expired, the earlier hold would come back.
                let (id, owner, controls) = (running.id, running.owner, running.controls.clone());
                self.end_replaced_holds(id, owner, &controls);
            }
        }
        self.settle();
        true
    }

    pub fn note_handler_failure(&mut self, id: u64) {
        let is_waiting = |running: &&mut Running| {
            self.device.is_in_flight(|sent| sent.id == id && sent.request_id == Some(running.id))
        };
        let request = self.events.get_mut(&id).or_else(|| self.running.iter_mut().find(is_waiting));
        if let Some(request) = request {
            request.fault = Some(InputError::InvalidLease.code());
        }
    }

    /// A request's first change carries the request's own id, as Gua's adapters would expect.
    fn id_for_change(&mut self, waiting: Option<u64>) -> u64 {
        let running =
            self.running.iter_mut().find(|it| Some(it.id) == waiting && !it.has_used_its_id);
        match running {
            Some(running) => {
                running.has_used_its_id = true;
                running.id
            }
            None => self.next_id(),
        }
    }

    /// The oldest request that need not wait. Those that are no longer valid fail on the way.
    fn next_startable(&mut self) -> Option<(Queued, Order)> {
        // A timeline's release has nothing to end until the hold before it has begun.
        let mut waiting_holds = Vec::new();
        let mut id = 0;
        loop {
            let Queued { id: next, submission } = self.queue.front_after(id)?;
            let owner = submission.owner;
            id = *next;
            match self.order(submission) {
                Err(error) => {
                    self.queue.take_front(id);
                    self.conclude(owner, id, Some(error.code()));
                }
                Ok(Order::Release(selection))
                    if waiting_holds
                        .iter()
                        .any(|(it, control)| *it == owner && selection.includes(control)) => {}
                Ok(order)
                    if self.controls_of(owner, &order).iter().any(|it| self.is_in_use(it)) =>
                {
                    if let Order::Hold(control, _) = order {
                        waiting_holds.push((owner, control));
                    }
                }
                Ok(order) => return Some((self.queue.take_front(id)?, order)),
            }
        }
    }

    fn is_in_use(&self, control: &Control) -> bool {
        self.running.iter().any(|running| running.controls.contains(control))
    }

    pub(super) fn controls_of(&self, owner: InputOwner, order: &Order) -> Vec<Control> {
        match order {
            Order::Hold(control, _) | Order::Pulse(control, _) => vec![control.clone()],
            Order::Release(selection) => {
                let held = self
                    .holds
                    .all
                    .iter()
                    .filter(|hold| hold.owner == owner)
                    .map(|hold| &hold.control);
                held.filter(|control| selection.includes(control)).cloned().collect()
            }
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
            Order::Hold(control, value) => self.holds.all.push(hold(control, value, Phase::Held)),
            Order::Pulse(control, value) => {
                self.holds.all.push(hold(
                    control,
                    value,
                    Phase::Pulse { has_lasted_a_frame: false },
                ));
            }
            Order::Release(selection) => {
                let is_selected =
                    |hold: &&mut Hold| hold.owner == owner && selection.includes(&hold.control);
                for hold in self.holds.all.iter_mut().filter(is_selected) {
                    hold.phase = Phase::Releasing { request_id: id };
                }
            }
            Order::Event(change) => {
                self.events.insert(id, running);
                return Some(AdapterInput { request_id: id, sensitive: request.sensitive, change });
            }
        }
        self.running.push(running);
        None
    }

    /// Ends the pulses that have been seen, and the requests that the game has processed.
    fn settle(&mut self) {
        for running in std::mem::take(&mut self.running) {
            let is_its_pulse = |hold: &Hold| {
                hold.request_id == running.id && matches!(hold.phase, Phase::Pulse { .. })
            };
            let is_processed = |input: &Self| {
                !input.device.is_in_flight(|sent| sent.request_id == Some(running.id))
                    && running
                        .controls
                        .iter()
                        .all(|it| input.device.is_up_to_date(it, &input.holds))
            };
            if is_processed(self) && running.error.is_none() {
                self.end_holds(|hold| {
                    is_its_pulse(hold) && hold.phase == Phase::Pulse { has_lasted_a_frame: true }
                });
            }
            let is_pulsing = running.error.is_none() && self.holds.all.iter().any(is_its_pulse);
            if is_processed(self) && !is_pulsing {
                self.finish(running);
            } else {
                self.running.push(running);
            }
        }
    }

    fn finish(&mut self, Running { id, owner, is_hold, controls, error, fault, .. }: Running) {
        let releasing = Phase::Releasing { request_id: id };
        if error.is_some() {
            self.end_holds(|hold| hold.request_id == id);
            for hold in self.holds.all.iter_mut().filter(|hold| hold.phase == releasing) {
                hold.phase = Phase::Held;
            }
            controls.iter().for_each(|control| self.device.doubt(control));
        } else if fault.is_some() {
            // Taking a release back would press the control a second time.
            self.end_holds(|hold| hold.request_id == id || hold.phase == releasing);
        } else if is_hold {
            self.end_replaced_holds(id, owner, &controls);
        } else {
            self.end_holds(|hold| hold.phase == releasing);
        }
        self.conclude(owner, id, error.or(fault));
    }

    /// A renewal replaces its owner's earlier hold only once it is known not to have failed.
    fn end_replaced_holds(&mut self, id: u64, owner: InputOwner, controls: &[Control]) {
        self.end_holds(|hold| {
            hold.owner == owner && hold.request_id != id && controls.contains(&hold.control)
        });
    }
}
