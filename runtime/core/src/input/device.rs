//! What the adapter has been told, and what it must be told next.
//!
//! Nothing here knows why a hold began or ended. Expiry, disconnect, reset and release all just
//! change the holds, and whatever then differs from what the adapter was told is sent. That is why
//! no path can leave a key down.

use std::collections::VecDeque;

use gua_protocol::InputChange;
use hashbrown::{HashMap, HashSet};
use serde_json::Value;

use super::control::Control;
use super::holds::Holds;

#[derive(Default)]
pub(super) struct Device {
    /// A control that is absent is neutral.
    told: HashMap<Control, Told>,
    /// The controls that may differ from that.
    touched: VecDeque<Control>,
    is_touched: HashSet<Control>,
    /// By id.
    in_flight: HashMap<u64, Sent>,
    /// Their ids for each control, in the order in which they were handed over. None is empty.
    flights: HashMap<Control, Vec<u64>>,
}

#[derive(PartialEq)]
enum Told {
    Value(Value),
    /// A change failed or came late, so the game may have either value.
    Unknown,
}

pub(super) struct Sent {
    /// The request that is waiting for it.
    pub request_id: Option<u64>,
    control: Control,
    /// It was sent because the game's value was in doubt.
    is_second_try: bool,
    /// A later change to the control was completed first, so this one may have undone it.
    is_overtaken: bool,
}

pub(super) struct Difference {
    pub control: Control,
    pub change: InputChange,
    pub sensitive: bool,
    is_second_try: bool,
}

impl Device {
    pub fn touch(&mut self, control: &Control) {
        if self.is_touched.insert(control.clone()) {
            self.touched.push_back(control.clone());
        }
    }

    /// Has the control sent again, whatever its value.
    pub fn doubt(&mut self, control: &Control) {
        self.told.insert(control.clone(), Told::Unknown);
        self.touch(control);
    }

    pub fn is_up_to_date(&self, control: &Control, holds: &Holds) -> bool {
        match (self.told.get(control), holds.effective(control)) {
            (None, None) => true,
            (Some(Told::Value(told)), Some(hold)) => *told == hold.value,
            _ => false,
        }
    }

    pub fn has_news(&self, holds: &Holds) -> bool {
        self.touched.iter().any(|control| !self.is_up_to_date(control, holds))
    }

    /// From now on the adapter counts as told.
    pub fn next_difference(&mut self, holds: &Holds) -> Option<Difference> {
        let control = loop {
            let control = self.touched.pop_front()?;
            self.is_touched.remove(&control);
            if !self.is_up_to_date(&control, holds) {
                break control;
            }
        };
        let hold = holds.effective(&control);
        let told = match hold {
            Some(hold) => self.told.insert(control.clone(), Told::Value(hold.value.clone())),
            None => self.told.remove(&control),
        };
        let change = control.change_to(hold.map(|hold| &hold.value));
        let sensitive = hold.is_some_and(|hold| hold.sensitive);
        Some(Difference { control, change, sensitive, is_second_try: told == Some(Told::Unknown) })
    }

    pub fn send(&mut self, id: u64, request_id: Option<u64>, difference: &Difference) {
        let (control, is_second_try) = (difference.control.clone(), difference.is_second_try);
        self.flights.entry(control.clone()).or_default().push(id);
        self.in_flight.insert(id, Sent { request_id, control, is_second_try, is_overtaken: false });
    }

    /// The request that is waiting for this change.
    pub fn request_of(&self, id: u64) -> Option<u64> {
        self.in_flight.get(&id)?.request_id
    }

    /// Nobody waits any more for the changes of these requests.
    pub fn orphan(&mut self, is_gone: impl Fn(u64) -> bool) {
        for sent in self.in_flight.values_mut() {
            sent.request_id.take_if(|id| is_gone(*id));
        }
    }

    /// A failure that no request answers for is tried again, but only once: an adapter may be unable
    /// to apply the control at all.
    pub fn land(&mut self, id: u64, has_failed: bool) -> Option<Sent> {
        let sent = self.in_flight.remove(&id)?;
        let flights = self.flights.get_mut(&sent.control)?;
        for earlier in flights.iter().take_while(|it| **it != id) {
            self.in_flight.entry(*earlier).and_modify(|it| it.is_overtaken = true);
        }
        flights.retain(|it| *it != id);
        if flights.is_empty() {
            self.flights.remove(&sent.control);
        }
        if sent.is_overtaken || (has_failed && sent.request_id.is_none() && !sent.is_second_try) {
            self.doubt(&sent.control);
        }
        Some(sent)
    }
}
