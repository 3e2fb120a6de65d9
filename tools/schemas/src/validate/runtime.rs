//! What a schema cannot say. The runtime judges that, with the code that judges a game and its
//! clients; this module only finds the values to show it, and says where its complaints belong.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use gua_client::recording::{self, RecordingError};
use gua_core::{BindError, InputMapError, Request, Session, check_spatial_batch};
use gua_protocol::{
    EnumDefinitions, InputAction, Recording, SpatialBatch, SpatialRequest, limits, parse_fields,
};
use gua_spec::standalone::for_each_schema;
use gua_spec::{SchemaFile, Schemas, join_pointer, union_tag};
use serde_json::Value;

use super::{Fault, trees};
use crate::reading::{branches, items, members, referent};

/// Finds the faults of a value, with pointers from it. It may pass over one that breaks its schema.
type Judge = fn(&Value) -> Vec<Fault>;

const JUDGES: [(&str, Judge); 9] = [
    ("UiTree", trees::nodes),
    ("WorldObjectTree", trees::objects),
    ("InputActionMap", input_actions),
    ("InputActionMatches", input_actions),
    ("EnumDefinitions", enums),
    ("SpatialBatch", batch),
    ("SpatialRequest", query),
    ("SpatialBinding", binding),
    ("Recording", steps),
];

/// The definitions that have a judge, or can hold a value that has.
static WORTH_A_LOOK: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let mut references = Vec::new();
    for (name, schema) in Schemas::embedded().files().iter().flat_map(SchemaFile::definitions) {
        for_each_schema(&mut schema.clone(), &mut |keywords| {
            let target = keywords.get("$ref").and_then(|it| it.as_str()?.rsplit('/').next());
            references.extend(target.map(|target| (name, target.to_owned())));
        });
    }
    let mut found = HashSet::new();
    let mut next: Vec<_> = JUDGES.iter().map(|(name, _)| *name).collect();
    while let Some(name) = next.pop() {
        if found.insert(name) {
            next.extend(references.iter().filter(|it| it.1 == name).map(|it| it.0));
        }
    }
    found
});

/// Adds the runtime's complaints about `value`, a `definition` at `pointer`, and about all inside it.
pub(super) fn check(definition: &str, value: &Value, pointer: &str, faults: &mut Vec<Fault>) {
    if let Some((_, judge)) = JUDGES.iter().find(|(name, _)| *name == definition) {
        let placed =
            |fault: Fault| Fault { pointer: format!("{pointer}{}", fault.pointer), ..fault };
        faults.extend(judge(value).into_iter().map(placed));
    } else if WORTH_A_LOOK.contains(definition)
        && let Some(schema) = Schemas::embedded().definition(definition)
    {
        look_inside(schema, value, pointer, faults);
    }
}

fn look_inside(schema: &Value, value: &Value, pointer: &str, faults: &mut Vec<Fault>) {
    if let Some(definition) = referent(schema) {
        return check(definition, value, pointer, faults);
    }
    for (name, member) in members(value) {
        if let Some(field) = schema["properties"].get(name) {
            look_inside(field, member, &join_pointer(pointer, name), faults);
        }
    }
    if let Some(item_schema) = schema.get("items") {
        for (index, item) in items(value).iter().enumerate() {
            look_inside(item_schema, item, &join_pointer(pointer, index), faults);
        }
    }
    let tag = union_tag(schema);
    let is_the_variant = |branch: &&Value| match tag {
        Some(tag) => branch["properties"][tag]["const"] == value[tag],
        None => referent(branch)
            .filter(|name| WORTH_A_LOOK.contains(name))
            .and_then(|name| Schemas::embedded().validator(name))
            .is_some_and(|validator| validator.check(value).is_ok()),
    };
    if let Some(variant) = branches(schema).find(is_the_variant) {
        look_inside(variant, value, pointer, faults);
    }
}

/// Why any game would refuse this request, which has passed its schema.
pub(super) fn refusal(text: &str) -> Option<Fault> {
    let limit = limits::MAX_REQUEST_BYTES;
    if text.trim_ascii().len() > limit {
        let message = format!("is longer than a request may be, {limit} bytes");
        return Some(Fault::new("", message, "transport.request-limits"));
    }
    let message = format!("would be refused by any game: {}", Request::parse(text).refusal()?);
    Some(Fault::new("", message, "transport.field-errors"))
}

fn input_actions(map: &Value) -> Vec<Fault> {
    let read = |action: &Value| parse_fields("InputAction", action.clone()).ok();
    let actions: Option<Vec<InputAction>> = items(&map["actions"]).iter().map(read).collect();
    let actions = actions.unwrap_or_default();
    let context = map["context"].as_str().unwrap_or_default();
    match Session::default().publish_input_actions(context, &actions) {
        Err(InputMapError::BadAction { id, fault }) => {
            let index = actions.iter().rposition(|action| action.id == id).unwrap_or_default();
            vec![Fault::new(
                format!("/actions/{index}"),
                format!("is refused: {fault}"),
                "input.map",
            )]
        }
        _ => Vec::new(),
    }
}

fn enums(catalog: &Value) -> Vec<Fault> {
    let catalog = parse_fields::<EnumDefinitions>("EnumDefinitions", catalog.clone());
    let mut session = Session::default();
    let definitions = catalog.into_iter().flat_map(|catalog| catalog.enums).enumerate();
    let refused =
        definitions.filter_map(|(index, it)| session.register_enum(it).err().and(Some(index)));
    let message = "defines a type again, with other members";
    refused.map(|index| Fault::new(format!("/enums/{index}"), message, "observe.values")).collect()
}

fn batch(batch: &Value) -> Vec<Fault> {
    parse_fields("SpatialBatch", batch.clone()).ok().and_then(batch_fault).into_iter().collect()
}

/// The runtime takes queries only in batches.
fn query(query: &Value) -> Vec<Fault> {
    let in_batch = |query: SpatialRequest| SpatialBatch {
        schema_version: SpatialBatch::SCHEMA_VERSION.to_owned(),
        document_type: SpatialBatch::DOCUMENT_TYPE.to_owned(),
        batch_id: query.request_id,
        consistency: query.consistency,
        queries: vec![query],
    };
    let fault =
        parse_fields("SpatialRequest", query.clone()).ok().map(in_batch).and_then(batch_fault);
    fault.map(|fault| Fault { pointer: String::new(), ..fault }).into_iter().collect()
}

fn batch_fault(batch: SpatialBatch) -> Option<Fault> {
    let error = check_spatial_batch(batch).err()?;
    let placed = error.strip_prefix("`batch").and_then(|rest| rest.split_once("` "));
    let (pointer, message) = placed.unwrap_or(("", &error));
    Some(Fault::new(pointer, message, "spatial.requests"))
}

fn binding(binding: &Value) -> Vec<Fault> {
    let binding = parse_fields("SpatialBinding", binding.clone());
    match binding.map(|binding| Session::default().bind_spatial(binding, Duration::ZERO)) {
        Ok(Err(BindError::Invalid(why))) => {
            vec![Fault::new("", format!("contradicts itself: {why}"), "spatial.grant")]
        }
        _ => Vec::new(),
    }
}

fn steps(recording: &Value) -> Vec<Fault> {
    let read = parse_fields::<Recording>("Recording", recording.clone());
    match read.map(|_| recording::from_value(recording.clone())) {
        Ok(Err(RecordingError::BadStep { number, cause })) => {
            let (pointer, message) =
                (format!("/steps/{}", number - 1), format!("is refused: {cause}"));
            vec![Fault::new(pointer, message, "recording")]
        }
        _ => Vec::new(),
    }
}
