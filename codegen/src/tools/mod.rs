//! The tools of `spec/tools.json`, for the MCP server and for WebMCP.
//!
//! A tool borrows its description and arguments from the command of its name, and says only what
//! differs. So a tool that passes a command through is one line there, and no code anywhere.

mod declaration;
mod flat;

use gua_spec::{Files, Spec, SpecError};
use heck::ToPascalCase;
use serde_json::{Map, Value, json};

use self::declaration::Tool;
use crate::output::{NOTICE, Output};
use crate::source::Source;

/// It names a secret in a recording, and a page makes none.
const NOT_ON_THE_WEB: &str = "secretKey";

/// Every tool, with a schema that refers to nothing else.
pub struct Tools(Vec<Tool>);

impl Tools {
    /// Reads `tools.json` among the spec's files.
    pub fn new(spec: &Spec, files: &Files) -> Result<Self, SpecError> {
        declaration::read(spec, files).map(Self)
    }

    /// The answer to `tools/list`, and the handler of each tool.
    pub fn rust(&self) -> Output {
        let listed = self.0.iter().map(|tool| {
            let mut listed = common_members(tool, tool.schema.clone());
            if tool.read_only {
                listed["annotations"] = json!({ "readOnlyHint": true });
            }
            listed
        });
        let list = json!({ "$comment": NOTICE, "tools": listed.collect::<Vec<_>>() });
        let mut output = Output::of("tools.json", format!("{list:#}\n"));
        output.add("handler.rs", self.handlers());
        output
    }

    fn handlers(&self) -> String {
        let mut variants = Vec::new();
        for variant in self.0.iter().map(|tool| tool.handler.to_pascal_case()) {
            if !variants.contains(&variant) {
                variants.push(variant);
            }
        }
        let mut source = Source::new("    ");
        source.line(format!("// {NOTICE}\n"));
        source.line("/// The code that carries out a tool.");
        source.line("#[derive(Debug, Clone, Copy, PartialEq, Eq)]");
        source.under("pub enum Handler {", |source| {
            variants.iter().for_each(|variant| source.line(format!("{variant},")));
        });
        source.line("}\n");
        source.line("/// The name of each tool, and its handler.");
        source.under("pub const HANDLERS: &[(&str, Handler)] = &[", |source| {
            for Tool { name, handler, .. } in &self.0 {
                source.line(format!("({name:?}, Handler::{}),", handler.to_pascal_case()));
            }
        });
        source.line("];");
        source.finish()
    }

    /// The tools that a page offers.
    pub fn typescript(&self) -> Output {
        let on_the_web = self.0.iter().filter(|tool| tool.web).map(|tool| {
            let mut schema = tool.schema.clone();
            if let Some(properties) = schema["properties"].as_object_mut() {
                properties.shift_remove(NOT_ON_THE_WEB);
            }
            let mut listed = common_members(tool, schema);
            if let Some((command, capability)) = &tool.command {
                listed["command"] = json!(command);
                listed["capability"] = json!(capability);
            }
            listed["readOnly"] = json!(tool.read_only);
            (tool.name.clone(), listed)
        });
        let tools = Value::from(on_the_web.collect::<Map<_, _>>());
        let text = format!(
            "// {NOTICE}\n\n{TYPESCRIPT_TOOL}\n\n\
             export const tools = {tools:#} satisfies Record<string, Tool>;\n\n\
             export type ToolName = keyof typeof tools;\n"
        );
        Output::of("tools.ts", text)
    }
}

const TYPESCRIPT_TOOL: &str = r#"export interface Tool {
  name: string;
  description: string;
  inputSchema: {
    type: "object";
    properties: Record<string, object>;
    required?: string[];
    additionalProperties: false;
  };
  /** The command of the protocol behind it. */
  command?: string;
  /** That command's capability. */
  capability?: string;
  readOnly: boolean;
}"#;

fn common_members(tool: &Tool, schema: Value) -> Value {
    json!({ "name": tool.name, "description": tool.description, "inputSchema": schema })
}
