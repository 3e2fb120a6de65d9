//! `GuaInput`, the class through which the addon's scripts offer game input, and use it.

use std::rc::Rc;

use godot::prelude::*;
use gua_host::protocol::{
    GameInput, InputActionSearch, InputError, InputGrant, InputKind, InputOperation,
    ObservationProfile,
};
use gua_host::{InputOwner, InputRequest, Submission};

use super::catalog;
use crate::session::Session;
use crate::wire::{self, member, profile, to_json};

const RAW: [InputGrant; 4] =
    [InputGrant::Keyboard, InputGrant::Pointer, InputGrant::Gamepad, InputGrant::Text];

#[derive(GodotClass)]
#[class(no_init)]
pub struct GuaInput {
    pub session: Rc<Session>,
}

#[godot_api]
impl GuaInput {
    /// `listener` gets an action's id and its new value.
    #[func]
    fn set_listener(&self, listener: Callable) {
        self.session.input.listener.replace(Some(listener));
    }

    /// Takes the arguments of `GuaAutoAdapter.configure_game_input_actions`. Returns why the earlier
    /// map stays, or nothing.
    #[func]
    fn publish_actions(&self, context: String, listed: AnyArray, for_players: bool) -> String {
        let entries: Result<Vec<_>, _> =
            listed.iter_shared().map(|it| catalog::read(&it)).collect();
        let published = entries.and_then(|entries| {
            let actions: Vec<_> = entries.iter().map(|it| it.action.clone()).collect();
            let runtime = &self.session.runtime;
            runtime.publish_input_actions(&context, &actions).map_err(|it| it.to_string())?;
            self.session.input.actions.borrow_mut().bind(entries);
            self.grant(&[InputGrant::Semantic], true, for_players);
            Ok(())
        });
        published.err().unwrap_or_default()
    }

    #[func]
    fn withdraw_actions(&self) {
        self.grant(&[InputGrant::Semantic], false, false);
    }

    #[func]
    fn grant_raw(&self, is_granted: bool, for_players: bool) {
        self.grant(&RAW, is_granted, for_players);
    }

    /// A sum of `InputGrant`s.
    #[func]
    fn grants(&self, as_player: bool) -> u32 {
        self.with(|session| session.input_grants(profile(as_player)))
    }

    #[func]
    fn action_value(&self, id: String) -> Variant {
        self.session.input.actions.borrow().value(&id)
    }

    /// Empty without the grant.
    #[func]
    fn actions_json(&self, as_player: bool) -> String {
        let actions = self.with(|session| session.input_actions(profile(as_player)));
        actions.map(|it| to_json(&it.all(false))).unwrap_or_default()
    }

    /// Takes the fields of `find_game_input_actions`. Empty without the grant, or if they are bad.
    #[func]
    fn find_json(&self, search: Variant, as_player: bool) -> String {
        let search = wire::from_script::<InputActionSearch>(&search).ok();
        let actions = self.with(|session| session.input_actions(profile(as_player)));
        actions
            .zip(search)
            .map(|(it, search)| to_json(&it.find(&search, false)))
            .unwrap_or_default()
    }

    #[func]
    fn add_owner(&self) -> i64 {
        self.with(|session| session.add_input_owner()).0.cast_signed()
    }

    #[func]
    fn remove_owner(&self, id: i64) -> bool {
        self.with(|session| session.remove_input_owner(owner(id)))
    }

    /// Takes a request as `GuaAutoAdapter.enqueue_game_input` does. Returns its id, or a negative
    /// `InputError`.
    #[func]
    fn enqueue(&self, request: VarDictionary) -> i64 {
        let submission = self.read_submission(&request).ok_or(InputError::InvalidArgument);
        let queued = submission.and_then(|it| self.with(|session| session.enqueue_input(it)));
        queued.map_or_else(|error| error.code().into(), u64::cast_signed)
    }

    #[func]
    fn state_json(&self, id: i64) -> String {
        to_json(&self.with(|session| session.input_state(owner(id))))
    }

    #[func]
    fn result_json(&self, id: i64, request_id: i64) -> String {
        to_json(&self.with(|session| session.take_input_result(owner(id), request_id as u64)))
    }
}

impl GuaInput {
    fn with<T>(&self, call: impl FnOnce(&mut gua_host::Session) -> T) -> T {
        self.session.runtime.with_session(|session, _| call(session))
    }

    /// Leaves the other kinds as they are.
    fn grant(&self, kinds: &[InputGrant], is_granted: bool, for_players: bool) {
        let mask = kinds.iter().fold(0, |mask, kind| mask | kind.code().cast_unsigned());
        let set = |grants: u32, is_set| if is_set { grants | mask } else { grants & !mask };
        let grants = &self.session.input.grants;
        let [debug, player] = grants.get();
        let [debug, player] = [set(debug, is_granted), set(player, for_players)];
        grants.set([debug, player]);
        self.with(|session| {
            session.grant_input(ObservationProfile::Debug, debug);
            session.grant_input(ObservationProfile::Player, player);
        });
    }

    /// None if a member is missing, or has the wrong type.
    fn read_submission(&self, members: &VarDictionary) -> Option<Submission> {
        let request = if members.contains_key("type") {
            InputRequest::of(&wire::from_script::<GameInput>(&members.to_variant()).ok()?)
        } else {
            let value = members.get("value").unwrap_or_default();
            InputRequest {
                kind: InputKind::from_code(member(members, "kind")?)?,
                operation: InputOperation::from_code(member(members, "operation")?)?,
                target: member(members, "target")?,
                value: wire::from_script(&value).ok()?,
                x: member(members, "x")?,
                y: member(members, "y")?,
                lease_ms: Some(member(members, "lease_ms")?).filter(|&ms| ms != 0),
                device_index: member(members, "device_index")?,
                sensitive: member(members, "sensitive")?,
                confirmed: member(members, "confirmed")?,
            }
        };
        let own_profile = self.with(|session| session.profile());
        let profile = if member(members, "as_player")? { profile(true) } else { own_profile };
        Some(Submission {
            owner: owner(member(members, "owner_id")?),
            profile,
            request,
            guard: None,
        })
    }
}

fn owner(id: i64) -> InputOwner {
    InputOwner(id.cast_unsigned())
}
