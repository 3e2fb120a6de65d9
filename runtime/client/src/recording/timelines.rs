//! Timelines as separate presses and releases, which is all that Gua's format has, and back.

use std::collections::{BTreeMap, HashMap};

use gua_protocol::{GameInput, Timeline, TimelineStep, limits};

/// The controls that are down, each as the input that lets it go.
#[derive(Default)]
pub(super) struct Held(BTreeMap<String, GameInput>);

impl Held {
    pub fn apply(&mut self, input: &GameInput) {
        match (input, release_of(input)) {
            (GameInput::ReleaseAllGameInputs, _) => self.0.clear(),
            (_, Some(release)) if is_hold(input) => drop(self.0.insert(name(&release), release)),
            (_, Some(release)) => drop(self.0.remove(&name(&release))),
            (_, None) => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// For a hold or a release: the input that lets its control go.
fn release_of(input: &GameInput) -> Option<GameInput> {
    use GameInput::*;
    let pad = |index: Option<u32>| index.filter(|&index| index != 0);
    let lease_ms = None;
    Some(match input.clone() {
        SetGameInputAction { value, sensitive, .. }
            if value.is_string() || sensitive == Some(true) =>
        {
            return None;
        }
        SetGameInputAction { action_id, .. } | ReleaseGameInputAction { action_id } => {
            ReleaseGameInputAction { action_id }
        }
        KeyDown { code, .. } | KeyUp { code, .. } => KeyUp { code, lease_ms },
        PointerButtonDown { button, .. } | PointerButtonUp { button, .. } => {
            PointerButtonUp { button, lease_ms }
        }
        GamepadButtonDown { button, gamepad_index, .. }
        | GamepadButtonUp { button, gamepad_index, .. } => {
            GamepadButtonUp { button, gamepad_index: pad(gamepad_index), lease_ms }
        }
        SetGamepadAxis { axis, gamepad_index, .. } => {
            SetGamepadAxis { axis, value: 0.0, gamepad_index: pad(gamepad_index), lease_ms }
        }
        _ => return None,
    })
}

fn is_hold(input: &GameInput) -> bool {
    use GameInput::*;
    match input {
        SetGamepadAxis { value, .. } => *value != 0.0,
        SetGameInputAction { .. } | KeyDown { .. } => true,
        PointerButtonDown { .. } | GamepadButtonDown { .. } => true,
        _ => false,
    }
}

fn name(release: &GameInput) -> String {
    format!("{release:?}")
}

fn lease(input: &mut GameInput) -> Option<&mut Option<u32>> {
    use GameInput::*;
    match input {
        SetGameInputAction { lease_ms, .. }
        | KeyDown { lease_ms, .. }
        | PointerButtonDown { lease_ms, .. }
        | GamepadButtonDown { lease_ms, .. }
        | SetGamepadAxis { lease_ms, .. } => Some(lease_ms),
        _ => None,
    }
}

/// What a timeline gives a hold that names no lease. Sent alone, it would get a shorter one.
const TIMELINE_LEASE_MS: u32 = limits::MAX_LEASE_MS as u32;

/// The frame on which a timeline ends, if this is its last input.
pub(super) fn end_after(frame: u32, input: &GameInput) -> u32 {
    let is_release = release_of(input).is_some() && !is_hold(input);
    frame.saturating_add((!is_release && *input != GameInput::ReleaseAllGameInputs).into())
}

/// Every press and release of a timeline by frame, and the frame on which it ends.
pub(super) fn unfold(timeline: Timeline) -> (Vec<(u32, GameInput)>, u32) {
    let mut steps = timeline.steps;
    steps.sort_by_key(|step| step.frame);
    let mut end = timeline.frames.unwrap_or(0);
    let (mut inputs, mut releases) = (Vec::new(), Vec::<Option<(u32, GameInput)>>::new());
    let mut latest = HashMap::new();
    for TimelineStep { frame, mut input, frames } in steps {
        let last = frame.saturating_add(frames.unwrap_or(1));
        end = end.max(if frames.is_some() { last } else { end_after(frame, &input) });
        if let Some(release) = release_of(&input).filter(|_| is_hold(&input)) {
            // A hold that follows on from another takes over, with no release between.
            if let Some(earlier) = latest.insert(name(&release), releases.len()) {
                releases[earlier].take_if(|(released, _)| *released >= frame);
            }
            releases.push(frames.map(|_| (last, release)));
            lease(&mut input).map(|lease| lease.get_or_insert(TIMELINE_LEASE_MS));
        }
        inputs.push((frame, input));
    }
    let mut inputs: Vec<_> = releases.into_iter().flatten().chain(inputs).collect();
    inputs.sort_by_key(|(frame, _)| *frame);

    let mut held = Held::default();
    inputs.iter().for_each(|(_, input)| held.apply(input));
    inputs.extend(held.0.into_values().map(|release| (end, release)));
    (inputs, end)
}

/// The timeline of presses and releases that are in the order of their frames. A hold and its
/// release become one step.
pub(super) fn fold(inputs: Vec<(u32, GameInput)>) -> Timeline {
    let mut steps: Vec<Option<TimelineStep>> = Vec::new();
    // By control: where its hold is, and where the release is that was folded into it.
    let mut holds: HashMap<String, (usize, Option<(usize, TimelineStep)>)> = HashMap::new();
    let mut idle_until = None;
    let count = inputs.len();
    for (index, (frame, mut input)) in inputs.into_iter().enumerate() {
        lease(&mut input).map(|lease| lease.take_if(|lease| *lease == TIMELINE_LEASE_MS));
        let control = release_of(&input).as_ref().map(name);
        let (holds_it, is_finale) = (is_hold(&input), input == GameInput::ReleaseAllGameInputs);
        let mut step = Some(TimelineStep { frame, input, frames: None });
        match control {
            None if is_finale && index + 1 == count => (idle_until, step) = (Some(frame), None),
            None => {}
            Some(control) if holds_it => {
                // Folded, a release on this same frame would be skipped, and the game not see it.
                if let Some((hold, Some((place, release)))) = holds.insert(control, (index, None))
                    && release.frame == frame
                {
                    steps[hold].iter_mut().for_each(|hold| hold.frames = None);
                    steps[place] = Some(release);
                }
            }
            Some(control) => {
                if let Some((hold, folded @ None)) = holds.get_mut(&control)
                    && let Some(hold) = steps[*hold].as_mut().filter(|hold| hold.frame < frame)
                {
                    hold.frames = Some(frame - hold.frame);
                    *folded = step.take().map(|release| (index, release));
                }
            }
        }
        steps.push(step);
    }
    Timeline { steps: steps.into_iter().flatten().collect(), frames: idle_until }
}
