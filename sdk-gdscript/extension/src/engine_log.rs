//! The engine's prints and errors, as `logger.gd` gathers them. The engine logs from any thread, so
//! the script keeps them under a lock and the main thread fetches them here.

use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::LogLevel;

pub struct EngineLog(pub Gd<Object>);

impl EngineLog {
    pub fn forward_to(&self, runtime: &Runtime) {
        let lines: PackedStringArray = self.take("take_lines");
        for [level, message] in lines.as_slice().as_chunks().0 {
            let level = LogLevel::from_name(&level.to_string()).unwrap_or(LogLevel::Info);
            runtime.add_log(level, &message.to_string());
        }
    }

    /// The first script error on the main thread since the last call.
    pub fn take_script_error(&self) -> Option<String> {
        let error: GString = self.take("take_script_error");
        (!error.is_empty()).then(|| error.to_string())
    }

    fn take<T: FromGodot>(&self, method: &str) -> T {
        self.0.clone().call(method, &[]).to()
    }
}
