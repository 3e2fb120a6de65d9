//! Sliders, number fields, scroll bars and progress bars.

use godot::classes::{ProgressBar, Range, Slider, SpinBox, TextureProgressBar};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::Description;

#[derive(Clone)]
pub struct AnyRange {
    pub base: Gd<Range>,
    handle: Handle,
}

/// What a player moves it by.
#[derive(Clone)]
enum Handle {
    Slider(Gd<Slider>),
    Spin(Gd<SpinBox>),
    Other,
    None,
}

impl AnyRange {
    pub fn new(base: Gd<Range>) -> Self {
        let handle = match_class! { base.clone(),
            slider @ Slider => Handle::Slider(slider),
            spin @ SpinBox => Handle::Spin(spin),
            _ @ ProgressBar => Handle::None,
            _ @ TextureProgressBar => Handle::None,
            _ => Handle::Other,
        };
        Self { base, handle }
    }

    pub fn read(&self) -> Description {
        let range = &self.base;
        let enabled = match &self.handle {
            Handle::Slider(slider) => slider.is_editable(),
            Handle::Spin(spin) => spin.is_editable(),
            Handle::Other => true,
            Handle::None => false,
        };
        let value = range.get_value();
        let finite = |number: f64| number.is_finite().then_some(number);
        let state = NodeState {
            range_value: finite(value),
            range_min: finite(range.get_min()).filter(|_| !range.is_lesser_allowed()),
            range_max: finite(range.get_max() - range.get_page())
                .filter(|_| !range.is_greater_allowed()),
            ..NodeState::default()
        };
        Description {
            value: Some(number_text(value)),
            enabled,
            state,
            ..Description::new(Role::Slider)
        }
    }

    pub fn may_have_changed(&self, state: &NodeState) -> bool {
        self.base.is_lesser_allowed() != state.range_min.is_none()
            || self.base.is_greater_allowed() != state.range_max.is_none()
    }
}

/// A range's number, without the dust that stepping leaves on it.
pub fn number_text(number: f64) -> String {
    format!("{number:.12e}").parse().unwrap_or(number).to_string()
}

#[cfg(test)]
mod tests {
    use super::number_text;

    #[test]
    fn numbers_read_as_a_person_would_write_them() {
        assert_eq!([50.0, 0.1 + 0.2, -1234.5].map(number_text), ["50", "0.3", "-1234.5"]);
    }
}
