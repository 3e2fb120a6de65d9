//! The engine's prints and errors, as `logger.gd` gathers them. The engine logs from any thread, so
//! the script keeps them under a lock and the main thread fetches them here.

use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::LogLevel;

pub struct EngineLog {
    logger: Gd<Object>,
    /// It is read after each getter of each frame, and making a name is slow.
    script_error: StringName,
}

impl EngineLog {
    pub fn new(logger: Gd<Object>) -> Self {
        Self { logger, script_error: "script_error".into() }
    }

    pub fn forward_to(&self, runtime: &Runtime) {
        let lines: PackedStringArray = self.logger.clone().call("take_lines", &[]).to();
        for [level, message] in lines.as_slice().as_chunks().0 {
            let level = LogLevel::from_name(&level.to_string()).unwrap_or(LogLevel::Info);
            runtime.add_log(level, &message.to_string());
        }
    }

    /// The first script error on the main thread since the last call.
    pub fn take_script_error(&self) -> Option<String> {
        let error: GString = self.logger.get(&self.script_error).to();
        if error.is_empty() {
            return None;
        }
        self.logger.clone().set(&self.script_error, &"".to_variant());
        Some(error.to_string())
    }
}
