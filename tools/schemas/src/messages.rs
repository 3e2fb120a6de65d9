//! Whole messages. The spec defines a command's fields and result apart from the envelope.

use gua_spec::catalog::Command;
use gua_spec::{Schemas, Spec};
use serde_json::{Map, Value, json};

use crate::reading::{items, members};

pub(crate) const REQUEST_HEADER: &str = "RequestHeader";
pub(crate) const SUCCESS_REPLY: &str = "SuccessReply";
pub(crate) const ERROR_REPLY: &str = "ErrorReply";
pub(crate) const PUSH: &str = "Push";

/// What the `type` of a request stands for: a command, or its guarded form.
pub(crate) struct Exchange<'a> {
    pub name: String,
    /// The definition of the request's fields.
    pub fields: &'a str,
    pub command: &'a Command,
}

pub(crate) fn exchanges(spec: &Spec) -> Vec<Exchange<'_>> {
    let mut all = Vec::new();
    for command in &spec.catalog.commands {
        all.push(Exchange { name: command.name.clone(), fields: &command.request, command });
        if let Some((name, fields)) = command.guarded_name().zip(command.guarded_request.as_ref()) {
            all.push(Exchange { name, fields, command });
        }
    }
    all
}

impl Exchange<'_> {
    pub fn request_name(&self) -> String {
        format!("{}.request", self.name)
    }

    pub fn reply_name(&self) -> String {
        format!("{}.reply", self.name)
    }

    /// The record of the fields, with the header's added: a closed record cannot be extended by
    /// reference. Its references are as in the file of the fields.
    pub fn request_schema(&self, schemas: &Schemas) -> Value {
        let mut request = definition(schemas, self.fields);
        let mut properties = Map::new();
        properties.insert("id".into(), reference(schemas, "MessageId"));
        properties.insert("type".into(), json!({ "const": self.name }));
        properties.extend(members(&request["properties"]).map(|(n, s)| (n.to_owned(), s.clone())));
        request["properties"] = properties.into();
        request["required"] = [&[json!("type")], items(&request["required"])].concat().into();
        request["description"] = self.command.description.as_str().into();
        request
    }

    /// Its references are as in the file of the envelope.
    pub fn reply_schema(&self, schemas: &Schemas) -> Value {
        let mut success = definition(schemas, SUCCESS_REPLY);
        success["properties"]["result"] = reference(schemas, &self.command.result);
        json!({
            "description": format!("The reply to `{}`.", self.name),
            "oneOf": [success, reference(schemas, ERROR_REPLY)],
        })
    }
}

fn definition(schemas: &Schemas, name: &str) -> Value {
    schemas.definition(name).cloned().unwrap_or_default()
}

fn reference(schemas: &Schemas, name: &str) -> Value {
    json!({ "$ref": schemas.reference(name) })
}
