//! Publishing and reading World objects and observed values, through the C ABI.

use std::ffi::{CString, c_char, c_int};

use anyhow::{Result, ensure};
use gua_protocol::{
    ObservationProfile, WorldObjectTree, WorldQueryResult, WrappedChanges, WrappedSnapshot,
};
use gua_runtime::structs::*;
use gua_runtime::*;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::gauges::{cost_of_rounds, seconds};
use crate::report::Cost;

/// More than the JSON of one object, value or change.
const BYTES_OF_EACH: usize = 1_000;

/// Objects in a row, a unit apart. Each has two tags, two keys of state, and one observed value.
struct Cave {
    runtime: gua_runtime_t,
    /// Their ids, and the registrations of their values.
    bats: Vec<(CString, u64)>,
    position: f64,
    health: i64,
}

impl Cave {
    fn new(count: usize) -> Result<Self> {
        let runtime = gua_runtime_t::default();
        gua_runtime_set_world_object_tree_enabled(Some(&runtime), 1);
        let text = |bytes: &[u8]| gua_text_t { data: bytes.as_ptr(), size: bytes.len() };
        let register = |index| {
            let (id, mut registration) = (CString::new(format!("Level/Enemies/Bat{index}"))?, 0);
            // SAFETY: the texts and the registration outlive the call.
            unsafe {
                gua_runtime_observe_register_standing(
                    Some(&runtime),
                    GUA_OBSERVE_SOURCE_OBJECT,
                    text(id.as_bytes()),
                    text(b"health"),
                    0,
                    &mut registration,
                )
            };
            Ok((id, registration))
        };
        let bats = (0..count).map(register).collect::<Result<_>>()?;
        Ok(Self { runtime, bats, position: 0.0, health: 0 })
    }

    fn publish(&self) -> Result<()> {
        let runtime = Some(&self.runtime);
        let tags = [c"flying".as_ptr(), c"hostile".as_ptr()];
        let state = [c"armour", c"alarm"].map(|key| gua_world_state_value_v1_t {
            struct_size: size_of::<gua_world_state_value_v1_t>() as u32,
            key: key.as_ptr(),
            r#type: gua_protocol::WorldStateType::Number.code(),
            ..Default::default()
        });
        let mut object = gua_world_object_descriptor_v1_t {
            struct_size: size_of::<gua_world_object_descriptor_v1_t>() as u32,
            kind: c"enemy".as_ptr(),
            label: c"Cave bat".as_ptr(),
            space: GUA_WORLD_SPACE_3D,
            position_x: self.position,
            visible_to_player: 1,
            active: 1,
            tags: tags.as_ptr(),
            tag_count: tags.len() as u32,
            state_values: state.as_ptr(),
            state_value_count: state.len() as u32,
            ..Default::default()
        };
        let value = gua_value_t {
            struct_size: size_of::<gua_value_t>() as u32,
            value_type: GUA_VALUE_TYPE_INTEGER,
            scalar: gua_scalar_t { integer: self.health, ..Default::default() },
            ..Default::default()
        };
        // SAFETY: every pointer is to a literal, an id or a local, which outlive the calls.
        unsafe {
            gua_runtime_begin_world_frame(runtime, c"cave".as_ptr());
            for (id, registration) in &self.bats {
                object.id = id.as_ptr();
                object.position_y += 1.0;
                gua_runtime_register_world_object_v1(runtime, &object);
                let status = gua_runtime_observe_publish(runtime, *registration, &value, 1);
                ensure!(status == GUA_OBSERVE_OK, "a sample was refused");
            }
        }
        ensure!(gua_runtime_end_world_frame(runtime) == 1, "a World frame was refused");
        Ok(())
    }

    /// The cost of `copy` after each frame in which everything has changed, and its last document.
    fn reading<T: DeserializeOwned>(
        mut self,
        copy: impl Fn(Option<&gua_runtime_t>, *mut c_char, c_int) -> c_int,
    ) -> Result<(Cost, T)> {
        // It is touched now, so that its pages do not count as the library's.
        let mut buffer = std::hint::black_box(vec![1_u8; self.bats.len() * BYTES_OF_EACH]);
        let (size, mut needed) = (buffer.len().try_into()?, 0);
        let cost = cost_of_rounds(|| {
            (self.position, self.health) = (self.position + 0.5, self.health + 1);
            self.publish()?;
            seconds(|| {
                needed = copy(Some(&self.runtime), buffer.as_mut_ptr().cast(), size);
                ensure!((1..=size).contains(&needed), "no whole document was copied");
                Ok(())
            })
        })?;
        Ok((cost, serde_json::from_slice(&buffer[..needed as usize - 1])?))
    }
}

pub fn frame(count: usize, speed: f64) -> Result<Cost> {
    let mut cave = Cave::new(count)?;
    cost_of_rounds(|| {
        cave.position += speed;
        seconds(|| cave.publish())
    })
}

/// Every object is in reach, and the ten nearest to the middle one are wanted.
pub fn nearest(count: usize) -> Result<Cost> {
    let centre = format!("Level/Enemies/Bat{}", count / 2);
    let selector =
        json!({ "tag": "hostile", "relativeToObjectId": centre, "maxDistance": 1e6, "limit": 10 });
    let selector = CString::new(selector.to_string())?;
    let profile = ObservationProfile::Debug.code();
    // SAFETY: the selector is terminated, and `reading` lends a buffer of that size.
    let (cost, found): (_, WorldQueryResult) =
        Cave::new(count)?.reading(|runtime, buffer, size| unsafe {
            gua_runtime_find_world_objects_json(runtime, profile, selector.as_ptr(), buffer, size)
        })?;
    ensure!(found.matches.len() == 10, "wrong matches");
    Ok(cost)
}

pub fn tree(count: usize) -> Result<Cost> {
    // SAFETY: `reading` lends a buffer of that size.
    let (cost, tree): (_, WorldObjectTree) =
        Cave::new(count)?.reading(|runtime, buffer, size| unsafe {
            gua_runtime_copy_world_object_tree_json(runtime, buffer, size)
        })?;
    ensure!(tree.objects.len() == count, "an object is missing");
    Ok(cost)
}

pub fn snapshot(count: usize) -> Result<Cost> {
    let profile = ObservationProfile::Debug.code();
    // SAFETY: `reading` lends a buffer of that size.
    let (cost, snapshot): (_, WrappedSnapshot) =
        Cave::new(count)?.reading(|runtime, buffer, size| unsafe {
            gua_runtime_observe_copy_snapshot_json(runtime, profile, buffer, size)
        })?;
    ensure!(snapshot.document.entries.len() == count, "a value is missing");
    Ok(cost)
}

/// One subscriber reads each frame's changes, from a history that just holds them.
pub fn changes(count: usize) -> Result<Cost> {
    let (cave, mut subscription) = (Cave::new(count)?, 0);
    let (runtime, profile) = (Some(&cave.runtime), ObservationProfile::Debug.code());
    cave.publish()?;
    gua_runtime_observe_set_history_limits(runtime, count, count * BYTES_OF_EACH);
    // SAFETY: the subscription is a local.
    unsafe { gua_runtime_observe_subscribe(runtime, profile, &mut subscription) };
    // SAFETY: the buffer is as large as is said, here and in `reading`.
    let poll = |runtime: Option<&_>, buffer, size| unsafe {
        gua_runtime_observe_poll_json(runtime, subscription, buffer, size)
    };
    // Its first document is a snapshot.
    let mut snapshot = vec![0; count * BYTES_OF_EACH];
    poll(runtime, snapshot.as_mut_ptr(), snapshot.len().try_into()?);
    let (cost, changes): (_, WrappedChanges) = cave.reading(poll)?;
    ensure!(changes.document.events.len() == count, "a change was lost");
    Ok(cost)
}
