//! What the adapter has been told, and what it must be told next.
//!
//! Nothing here knows why a hold began or ended. Expiry, disconnect, reset and release all just
//! change the holds, and whatever then differs from what the adapter was told is sent. That is why
//! no path can leave a key down.

use std::collections::{HashMap, VecDeque};

use gua_protocol::InputChange;
use serde_json::Value;

use super::control::Control;
use super::holds::Holds;

#[derive(Default)]
pub(super) struct Device {
    /// A control that is absent is neutral.
    told: HashMap<Control, Told>,
    /// The controls that may differ from that.
    touched: VecDeque<Control>,
    /// In the order in which they were handed over.
    in_flight: Vec<Sent>,
}

#[derive(PartialEq)]
enum Told {
    Value(Value),
    /// A change failed or came late, so the game may have either value.
    Unknown,
}

pub(super) struct Sent {
    pub id: u64,
    /// The request that is waiting for it.
    pub request_id: Option<u64>,
    control: Option<Control>,
    /// A later change to the control was completed first, so this one may have undone it.
    is_overtaken: bool,
}

pub(super) struct Difference {
    pub control: Control,
    pub change: InputChange,
    pub sensitive: bool,
}

impl Device {
    pub fn touch(&mut self, control: &Control) {
        if !self.touched.contains(control) {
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
            if !self.is_up_to_date(&control, holds) {
                break control;
            }
        };
        let hold = holds.effective(&control);
        match hold {
            Some(hold) => self.told.insert(control.clone(), Told::Value(hold.value.clone())),
            None => self.told.remove(&control),
        };
        let change = control.change_to(hold.map(|hold| &hold.value));
        Some(Difference { control, change, sensitive: hold.is_some_and(|hold| hold.sensitive) })
    }

    pub fn send(&mut self, id: u64, request_id: Option<u64>, control: Option<Control>) {
        self.in_flight.push(Sent { id, request_id, control, is_overtaken: false });
    }

    pub fn is_in_flight(&self, is_it: impl Fn(&Sent) -> bool) -> bool {
        self.in_flight.iter().any(is_it)
    }

    /// Nobody waits any more for the changes of these requests.
    pub fn orphan(&mut self, is_gone: impl Fn(u64) -> bool) {
        for sent in &mut self.in_flight {
            sent.request_id.take_if(|id| is_gone(*id));
        }
    }

    pub fn land(&mut self, id: u64) -> Option<Sent> {
        let position = self.in_flight.iter().position(|sent| sent.id == id)?;
        let sent = self.in_flight.remove(position);
        if let Some(control) = &sent.control {
            for earlier in &mut self.in_flight[..position] {
                earlier.is_overtaken |= earlier.control.as_ref() == Some(control);
            }
            if sent.is_overtaken {
                self.doubt(control);
            }
        }
        Some(sent)
    }
}
