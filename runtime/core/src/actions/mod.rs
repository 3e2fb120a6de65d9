//! UI actions: what may be asked, the one queue that holds it, and the record of what came of it.

mod failure;
mod history;
mod keys;
mod operation;
mod queue;
mod request;

use gua_protocol::{Action, ActionName, CommandKind};

pub(crate) use failure::Cause;
pub use failure::{ActionFailure, ActionReport};
pub(crate) use history::History;
pub(crate) use keys::key_press;
pub(crate) use operation::operation;
pub use queue::Withdrawal;
pub(crate) use queue::{Audience, OpenRequest, Queue};
pub use request::ActionRequest;

/// The action that a command queues, if it is one of the seven.
pub(crate) fn action_of(command: CommandKind) -> Option<Action> {
    Some(match command {
        CommandKind::ClickNode => Action::Click,
        CommandKind::FocusNode => Action::Focus,
        CommandKind::SetValue => Action::SetValue,
        CommandKind::SetChecked => Action::SetChecked,
        CommandKind::Select => Action::Select,
        CommandKind::Scroll => Action::Scroll,
        CommandKind::PressKey => Action::PressKey,
        _ => return None,
    })
}

pub(crate) fn name_of(action: Action) -> ActionName {
    ActionName::from_name(action.name()).expect("the spec names every action")
}
