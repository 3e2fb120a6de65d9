//! A recording as the source of a test. It keeps the delays that `skip_delays` keeps, and reads
//! secrets from the environment.

use gua_protocol::{Condition, GameInput, Interaction, Recording, Timeline, TimelineStep};
use serde_json::{Value, json};

use super::plan::{Deed, playable};
use super::{RecordingError, secret_variable};
use crate::snippet::{Language, csharp, python};
use crate::text::quoted;
use crate::timeline;

/// What a test needs beyond its steps.
#[derive(Debug, Clone, Default)]
pub struct ExportOptions {
    /// Any text; the test's name is made of its letters and digits.
    pub name: String,
    /// The Godot project that the test starts. With none, it is the one that pytest is configured
    /// with, or for C# the working folder.
    pub project: Option<String>,
}

/// Writes a test for NUnit or for pytest.
pub fn export(
    recording: &Recording,
    language: Language,
    options: &ExportOptions,
) -> Result<String, RecordingError> {
    let writer: &dyn Writer = match language {
        Language::CSharp => &CSharp,
        Language::Python => &Python,
        Language::Shell => return Err(RecordingError::NoTestLanguage),
    };
    let (mut lines, mut needs) = (Vec::new(), Needs::default());
    for next in playable(recording)? {
        match &next.condition {
            Some(condition) => lines.push(writer.expect(condition)),
            None if next.is_paced && next.delay_ms > 0 => lines.push(writer.sleep(next.delay_ms)),
            None => {}
        }
        lines.extend(writer.deed(&next.deed));
    }
    recording.steps.iter().filter_map(|step| step.arguments.as_ref()).for_each(|arguments| {
        match arguments["actionId"].as_str() {
            Some(id) if !needs.actions.contains(&quoted(id)) => needs.actions.push(quoted(id)),
            Some(_) => {}
            None => needs.raw_input |= arguments.as_object().is_some_and(|it| !it.is_empty()),
        }
    });
    let words = options.name.split(|it: char| !it.is_ascii_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let name = if name.is_empty() { "recording" } else { &name };
    Ok(writer.file(name, options.project.as_deref().map(quoted), &needs, &lines))
}

/// What the game must be started with.
#[derive(Default)]
struct Needs {
    /// Quoted.
    actions: Vec<String>,
    raw_input: bool,
}

trait Writer {
    fn expect(&self, condition: &Condition) -> String;
    fn sleep(&self, milliseconds: u64) -> String;
    fn deed(&self, deed: &Deed) -> Option<String>;
    fn file(&self, name: &str, project: Option<String>, needs: &Needs, lines: &[String]) -> String;
}

/// A recording's condition as the SDKs name its assertion, and that one's argument.
fn assertion(condition: &Condition, no: &str) -> (&'static str, String) {
    let argument = |is_on| if is_on { String::new() } else { no.to_owned() };
    match condition {
        Condition { text: Some(text), .. } => ("to_have_text", quoted(text)),
        Condition { value: Some(value), .. } => ("to_have_value", quoted(value)),
        Condition { checked: Some(is_on), .. } => ("to_be_checked", argument(*is_on)),
        Condition { focused: Some(is_on), .. } => ("to_be_focused", argument(*is_on)),
        Condition { enabled: Some(true), .. } => ("to_be_enabled", String::new()),
        Condition { enabled: Some(false), .. } => ("to_be_disabled", String::new()),
        Condition { visible: Some(false), .. } => ("to_be_hidden", String::new()),
        _ => ("to_be_visible", String::new()),
    }
}

/// The action that a step presses, or holds down, in the plainest way.
fn plain_action(step: &TimelineStep) -> Option<(&str, String)> {
    let (GameInput::PressGameInputAction { action_id, .. }
    | GameInput::SetGameInputAction { action_id, .. }) = &step.input
    else {
        return None;
    };
    let at = if step.frame > 0 { format!("@{}", step.frame) } else { String::new() };
    let hold = step.frames.map(|frames| format!("+{frames}")).unwrap_or_default();
    let cue = format!("{action_id}{at}{hold}");
    (timeline::cue(&cue).as_ref() == Ok(step)).then_some((action_id, cue))
}

fn indented(lines: &[String], indent: &str) -> String {
    lines.iter().flat_map(|line| line.lines()).flat_map(|line| [indent, line, "\n"]).collect()
}

/// A recording does not say what kind of value a secret is, so the test asks the game, as a replay
/// does.
const CSHARP_VALUE_FOR: &str = "
        private static async Task<GuaJsonValue> ValueForAsync(GuaInputControls input, string action, string secret)
        {
            var map = await input.GetActionsAsync();
            bool isJson = map.Actions.Exists(it => it.Id == action && it.ValueType != GuaInputValueType.Text);
            return isJson ? GuaJsonValue.Parse(secret) : GuaJsonValue.From(secret);
        }
";
const PYTHON_VALUE_FOR: &str = r#"def value_for(game: gua.Game, action: str, secret: str) -> Any:
    """A secret is JSON, unless its action takes text."""
    __tracebackhide__ = True  # pytest would print the arguments.
    actions = game.call("get_game_input_actions")["actions"]
    if any(it["id"] == action and it["valueType"] != "text" for it in actions):
        with contextlib.suppress(ValueError):
            return json.loads(secret)
    return secret


"#;

struct CSharp;

impl CSharp {
    fn secret(key: &str) -> String {
        format!("Secret({})", quoted(&secret_variable(key)))
    }

    fn secret_input(input: &Value) -> Option<String> {
        let secret = Self::secret(input["secretKey"].as_str()?);
        Some(match input["actionId"].as_str() {
            Some(id) => format!("await ValueForAsync(game.Input, {}, {secret})", quoted(id)),
            None => secret,
        })
    }

    fn timeline(timeline: &Timeline) -> String {
        let step = |step: &TimelineStep| {
            let at = if step.frame > 0 { format!(", at: {}", step.frame) } else { String::new() };
            let frames = step.frames.map(|it| format!(", frames: {it}")).unwrap_or_default();
            match (plain_action(step), step.frames) {
                (Some((action, _)), None) => format!("\n    .Press({}{at})", quoted(action)),
                (Some((action, _)), Some(_)) => {
                    format!("\n    .Hold({}{frames}{at})", quoted(action))
                }
                (None, _) => {
                    format!(
                        "\n    .Add({}{at}{frames})",
                        csharp::input(&step.input, Self::secret_input)
                    )
                }
            }
        };
        let start = timeline.frames.map_or("()".to_owned(), |it| format!(" {{ Frames = {it} }}"));
        format!("new GuaTimeline{start}{}", timeline.steps.iter().map(step).collect::<String>())
    }
}

impl Writer for CSharp {
    fn expect(&self, condition: &Condition) -> String {
        let node = csharp::locator(&condition.locator.clone().unwrap_or_default());
        let (method, argument) = assertion(condition, "false");
        format!("await {node}.{}Async({argument});", csharp::pascal_case(method))
    }

    fn sleep(&self, milliseconds: u64) -> String {
        format!("await Task.Delay({milliseconds});")
    }

    fn deed(&self, deed: &Deed) -> Option<String> {
        let call = match deed {
            Deed::Act { locator, action, secret } => {
                let call = match (action, secret) {
                    (Interaction::SetValue { .. }, Some(key)) => {
                        format!("SetValueAsync({}, sensitive: true)", Self::secret(key))
                    }
                    _ => csharp::call(action),
                };
                format!("{}.{call}", locator.as_ref().map_or("game".to_owned(), csharp::locator))
            }
            Deed::Input(input) => {
                format!("game.Input.SendAsync({})", csharp::input(input, Self::secret_input))
            }
            Deed::Play(timeline) => format!("game.Input.PlayAsync({})", Self::timeline(timeline)),
            Deed::Nothing | Deed::AtCoordinates => return None,
        };
        Some(format!("await {call};"))
    }

    fn file(&self, name: &str, project: Option<String>, needs: &Needs, lines: &[String]) -> String {
        let (name, body) = (csharp::pascal_case(name), indented(lines, "            "));
        let project = project.unwrap_or(quoted("."));
        let mut options = vec!["FixedFps = 60".to_owned()];
        if !needs.actions.is_empty() {
            options.push(format!("Actions = new[] {{ {} }}", needs.actions.join(", ")));
        }
        options.extend(needs.raw_input.then(|| "RawInput = true".to_owned()));
        let options = options.join(", ");
        let only_if = |used: &str, code| if body.contains(used) { code } else { "" };
        let (system, core) =
            (only_if("Secret(", "using System;\n"), only_if("Gua", "using Gua.Core;\n"));
        let value_for = only_if("ValueForAsync(", CSHARP_VALUE_FOR);
        let needs_testing = body.contains("GuaTimeline") || !value_for.is_empty();
        let testing = if needs_testing { "using Gua.Testing;\n" } else { "" };
        let secret = only_if(
            "Secret(",
            "\n        private static string Secret(string variable) =>\n            \
             Environment.GetEnvironmentVariable(variable) ?? \
             throw new InvalidOperationException($\"{variable} is not set.\");\n",
        );
        format!(
            "\
{system}using System.Threading.Tasks;
{core}{testing}using Gua.Testing.Godot;
using NUnit.Framework;

namespace Recordings
{{
    public static class Replay{name}
    {{
        [Test]
        public static async Task PlaysAsRecorded()
        {{
            var options = new GodotSceneTestHostOptions {{ {options} }};
            await using var host = await GodotSceneTestHost.LoadAsync({project}, options);
            var game = host.Context;

{body}        }}
{secret}{value_for}    }}
}}
"
        )
    }
}

struct Python;

impl Python {
    fn secret(key: &str) -> String {
        format!("os.environ[{}]", quoted(&secret_variable(key)))
    }

    fn secret_input(input: &Value) -> Option<String> {
        let secret = Self::secret(input["secretKey"].as_str()?);
        Some(match input["actionId"].as_str() {
            Some(id) => format!("value_for(game, {}, {secret})", quoted(id)),
            None => secret,
        })
    }

    fn timeline(timeline: &Timeline) -> String {
        let cues = timeline.steps.iter().map(|step| Some(quoted(&plain_action(step)?.1)));
        if let Some(cues) = cues.collect::<Option<Vec<_>>>().filter(|_| timeline.frames.is_none()) {
            return format!("game.play({})", cues.join(", "));
        }
        let line =
            |step| ["    ", &python::document(&json!(step), &Self::secret_input), ",\n"].concat();
        let steps: String = timeline.steps.iter().map(line).collect();
        let frames = timeline.frames.map(|it| format!(", \"frames\": {it}")).unwrap_or_default();
        format!("game.call(\"play_input\", {{\"steps\": [\n{steps}]{frames}}})")
    }
}

impl Writer for Python {
    fn expect(&self, condition: &Condition) -> String {
        let node = python::locator(&condition.locator.clone().unwrap_or_default());
        let (method, argument) = assertion(condition, "False");
        format!("gua.expect({node}).{method}({argument})")
    }

    fn sleep(&self, milliseconds: u64) -> String {
        format!("time.sleep({})", milliseconds as f64 / 1000.0)
    }

    fn deed(&self, deed: &Deed) -> Option<String> {
        Some(match deed {
            Deed::Act { locator, action, secret } => {
                let call = match (action, secret) {
                    (Interaction::SetValue { .. }, Some(key)) => {
                        format!("fill({}, sensitive=True)", Self::secret(key))
                    }
                    _ => python::call(action),
                };
                format!("{}.{call}", locator.as_ref().map_or("game".to_owned(), python::locator))
            }
            Deed::Input(input) => {
                format!("game.send_input({})", python::document(&json!(input), &Self::secret_input))
            }
            Deed::Play(timeline) => Self::timeline(timeline),
            Deed::Nothing | Deed::AtCoordinates => return None,
        })
    }

    fn file(&self, name: &str, project: Option<String>, needs: &Needs, lines: &[String]) -> String {
        let body = if lines.is_empty() { "    pass\n".to_owned() } else { indented(lines, "    ") };
        let used = [
            ("value_for(", "import contextlib\nimport json\n"),
            ("os.environ[", "import os\n"),
            ("time.sleep(", "import time\n"),
            ("value_for(", "from typing import Any\n"),
        ];
        let value_for = if body.contains("value_for(") { PYTHON_VALUE_FOR } else { "" };
        let mut imports: String =
            used.iter().filter(|(call, _)| body.contains(call)).map(|(_, line)| *line).collect();
        imports.extend((!imports.is_empty()).then_some('\n'));
        let mut options = Vec::from_iter(project.map(|project| format!("project={project}")));
        options.push("fixed_fps=60".to_owned());
        if !needs.actions.is_empty() {
            options.push(format!("actions=[{}]", needs.actions.join(", ")));
        }
        options.extend(needs.raw_input.then(|| "raw_input=True".to_owned()));
        let (options, name) = (options.join(", "), name.to_ascii_lowercase());
        format!(
            "\
{imports}import pytest

import gua


{value_for}@pytest.mark.gua({options})
def test_{name}(game: gua.Game) -> None:
{body}"
        )
    }
}
