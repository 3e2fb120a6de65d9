//! A frame of World objects and observed values, through the C ABI.

use std::ffi::CString;

use anyhow::{Result, ensure};
use gua_runtime::structs::*;
use gua_runtime::*;

use crate::gauges::{cost_of_rounds, seconds};
use crate::report::Cost;

/// Each object has two tags, two keys of state, and one observed value.
pub fn frame(count: usize, speed: f64) -> Result<Cost> {
    let runtime = gua_runtime_t::default();
    let runtime = Some(&runtime);
    let ids = (0..count).map(|index| CString::new(format!("Level/Enemies/Bat{index}")));
    let ids = ids.collect::<Result<Vec<_>, _>>()?;
    let text = |bytes: &[u8]| gua_text_t { data: bytes.as_ptr(), size: bytes.len() };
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
        ..Default::default()
    };

    let mut registrations = vec![0; count];
    // SAFETY: every pointer is to a literal, or to a local that outlives the calls.
    unsafe {
        for (id, registration) in ids.iter().zip(&mut registrations) {
            let (source, id, name) =
                (GUA_OBSERVE_SOURCE_OBJECT, text(id.as_bytes()), text(b"health"));
            gua_runtime_observe_register_standing(runtime, source, id, name, 0, registration);
        }
        let mut frame = || {
            object.position_x += speed;
            gua_runtime_begin_world_frame(runtime, c"cave".as_ptr());
            for (id, &registration) in ids.iter().zip(&registrations) {
                object.id = id.as_ptr();
                gua_runtime_register_world_object_v1(runtime, &object);
                let status = gua_runtime_observe_publish(runtime, registration, &value, 1);
                ensure!(status == GUA_OBSERVE_OK, "a sample was refused");
            }
            ensure!(gua_runtime_end_world_frame(runtime) == 1, "a World frame was refused");
            Ok(())
        };
        cost_of_rounds(|| seconds(&mut frame))
    }
}
