//! Which code carries out which tool.

mod actions;
mod launching;
mod pictures;
mod playing;
mod queries;
mod recordings;

use anyhow::Result;

pub use self::launching::Launching;
pub use self::recordings::Recorder;
use crate::call::{Arguments, Call, Reply};
use crate::catalog::Handler;

pub fn run(handler: Handler, tool: &str, arguments: Arguments, call: &Call) -> Result<Reply> {
    match handler {
        Handler::Forward => forward(call, tool, &arguments),

        Handler::Launch => launching::launch(call, arguments),
        Handler::Restart => launching::restart(call, arguments),
        Handler::Stop => launching::stop(call),

        Handler::Outline => playing::outline(call, arguments),
        Handler::State => playing::state(call),
        Handler::Act => playing::act(call, arguments),
        Handler::Wait => playing::wait(call, arguments),
        Handler::Freeze => playing::freeze(call),
        Handler::Step => playing::step(call, arguments),
        Handler::Resume => playing::resume(call),
        Handler::Play => playing::play(call, arguments),

        Handler::NodeAction => Reply::json(&actions::on_node(call, tool, &arguments)?),
        Handler::Input => actions::input(call, tool, arguments),
        Handler::WaitForNode => Reply::json(&actions::wait_for_node(call, arguments)?),
        Handler::RunTest => actions::run_test(call, arguments),
        Handler::ClockRunFor => actions::run_clock(call, arguments),

        Handler::FindWorldObjects => queries::find_objects(call, arguments),
        Handler::WaitForWorldObject => queries::wait_for_object(call, arguments),
        Handler::ActionSearch => forward(call, tool, &queries::action_search(arguments)),
        Handler::QuerySpatialBatch => queries::spatial_batch(call, arguments),

        Handler::StartRecording => recordings::start(call),
        Handler::StopRecording => recordings::stop(call),
        Handler::SaveRecording => recordings::save(call, arguments),
        Handler::ReplayRecording => recordings::replay(call, arguments),

        Handler::Screenshot => pictures::screenshot(call, arguments),
        Handler::CompareScreenshot => pictures::compare(call, arguments),
        Handler::GetVisualArtifacts => pictures::artifacts(call, arguments),
    }
}

/// Gives the game's result as it came.
fn forward(call: &Call, command: &str, fields: &Arguments) -> Result<Reply> {
    Reply::json(&call.game()?.request_json(command, fields)?)
}
