//! The steps that make physics queries. A case writes only the geometry; the ids, the epochs and the
//! tags that every query repeats are filled in here.

use serde_json::{Value, json};

use crate::case::Expected;
use crate::failure::{Checked, failure};
use crate::session::Session;

/// What a result must repeat of its request.
const ECHOED: [&str; 6] = ["requestId", "sessionEpoch", "queryId", "spaceId", "spaceEpoch", "kind"];
const SUBMIT: &str = "query_spatial_batch";
/// More than a batch may hold, so that two batches share no `requestId`.
const IDS_PER_BATCH: u64 = 100;

/// The least scene in which a fixture grants queries, and so lists their capabilities.
pub(crate) fn granting_scene() -> Value {
    let region = json!({ "min": [0, 0, 0], "max": [1, 1, 1] });
    let policies = json!([{ "id": "any", "physicsLayers": [1] }]);
    let physics = json!({ "colliders": [], "policies": policies, "region": with_vectors(region) });
    json!({ "sceneVersion": 1, "widgets": [], "physics": physics })
}

impl Session<'_> {
    fn batch(&mut self, queries: &[Value], id: u64) -> Checked<Value> {
        let provider = self.call("get_spatial_info", &json!({}))?["provider"].take();
        let epoch = self.call("get_context_status", &json!({}))?["sessionEpoch"].take();
        let consistency = &provider["consistencies"][0];
        let queries = queries.iter().zip(0..).map(|(written, index)| {
            let has = |field| written.get(field).is_some();
            let kind = if has("delta") { "sweep" } else { "overlap" };
            let mut query = json!({
                "schemaVersion": "spatial-r1", "documentType": "request",
                "requestId": id * IDS_PER_BATCH + index, "queryId": format!("q{index}"),
                "sessionEpoch": epoch,
                "spaceId": provider["spaceId"], "spaceEpoch": provider["spaceEpoch"],
                "queryPolicyId": provider["policies"][0],
                "kind": if has("segment") { "raycast" } else { kind },
                "deadlineMs": provider["limits"]["maxDeadlineMs"], "consistency": consistency,
            });
            let written = with_vectors(self.variables.fill(written)?);
            for (name, value) in written.as_object().into_iter().flatten() {
                query[name] = value.clone();
            }
            Ok(query)
        });
        Ok(json!({
            "schemaVersion": "spatial-host-r1", "documentType": "batch", "batchId": id,
            "consistency": consistency, "queries": queries.collect::<Checked<Vec<_>>>()?,
        }))
    }

    /// Saves a batch of these queries, for a later step to submit.
    pub(super) fn save_batch(&mut self, queries: &[Value], id: u64, name: &str) -> Checked {
        let batch = self.batch(queries, id)?;
        self.variables.set(name, batch);
        Ok(())
    }

    /// Runs one query as Gua's clients do. It must complete, unless the batch is to be refused.
    pub(super) fn expect_query(&mut self, query: &Value, expected: &Expected) -> Checked {
        let batch = self.batch(std::slice::from_ref(query), 1)?;
        let reply = self.request(SUBMIT, &json!({ "batch": batch }))?;
        let receipt = Expected { expect: Some(Value::Null), error: expected.error.clone() };
        self.expect_reply(SUBMIT, reply, &receipt)?;
        if expected.error.is_some() {
            return Ok(());
        }
        let delivered = self.eventually(|this| {
            let result = this.call("poll_spatial_batch", &json!({ "batchId": 1 }))?;
            Ok(if result.is_null() { Err(failure("the batch did not finish")) } else { Ok(result) })
        })?;
        let request = &batch["queries"][0];
        let echo: Value = ECHOED.into_iter().map(|name| (name, request[name].clone())).collect();
        let item = json!({ "state": "completed", "requestId": echo["requestId"], "result": echo });
        self.variables.expect(
            "the batch",
            &json!({ "batchId": 1, "items": [item] }),
            &delivered,
        )?;
        let result = &delivered["items"][0]["result"];
        expected.expect.iter().try_for_each(|it| self.variables.expect("the result", it, result))
    }
}

/// `[1, 2, 3]` stands for a vector.
fn with_vectors(value: Value) -> Value {
    match value {
        Value::Array(parts) if parts.len() == 3 => ["x", "y", "z"].into_iter().zip(parts).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(name, member)| (name, with_vectors(member))).collect()
        }
        other => other,
    }
}
