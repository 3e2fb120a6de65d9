//! What a socket cannot arrange: the moments between an engine's calls, and engines that lie.

use gua_core::{BindError, Bracket, Findings, Gate, Hit, PhysicsQuery, Probe};
use gua_protocol::{
    AdapterHook, SpatialBinding, SpatialBudgets, SpatialEngine, SpatialPolicy, SpatialPrecision,
    SpatialProfile, SpatialReason, SpatialRegion, SpatialRepresentation, SpatialShape, limits,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::table::*;

type Answer = Result<Findings, SpatialReason>;

fn cube(reach: f64) -> SpatialRegion {
    SpatialRegion { min: [-reach; 3].into(), max: [reach; 3].into() }
}

fn binding() -> SpatialBinding {
    let name = || "Test".to_owned();
    let engine =
        SpatialEngine { name: name(), version: name(), backend: name(), backend_version: name() };
    let representation = SpatialRepresentation::Binary32;
    let precision = SpatialPrecision { representation, reason: name(), absolute_error: None };
    let policy = SpatialPolicy { id: "walls".into(), revision: 3, region: cube(100.0) };
    let budgets = SpatialBudgets {
        max_queue_depth: 4,
        query_deadline_ms: 900.0,
        max_batch_work_time_ms: 9.0,
    };
    let binding = SpatialBinding::new(engine, precision, vec![policy], cube(100.0));
    SpatialBinding { budgets: Some(budgets), ..binding }
}

fn point(x: f64) -> Value {
    json!({ "x": x, "y": 0, "z": 0 })
}

fn ray(length: f64) -> Value {
    json!({ "kind": "raycast", "segment": { "from": point(0.0), "to": point(length) } })
}

fn sweep(length: f64) -> Value {
    let shape = json!({ "type": "sphere", "center": point(0.0), "radius": 1 });
    json!({ "kind": "sweep", "shape": shape, "delta": point(length) })
}

fn due_in(milliseconds: u32, mut query: Value) -> Value {
    query["deadlineMs"] = milliseconds.into();
    query
}

fn hit_at(x: f64) -> Hit {
    Hit { position: Some([x, 0.0, 0.0].into()), ..Hit::default() }
}

fn finding(hits: impl IntoIterator<Item = Hit>) -> Answer {
    Ok(Findings { hits: hits.into_iter().collect(), ..Findings::default() })
}

impl Table {
    fn granting() -> Self {
        let mut table = Self::new();
        table.bind(binding()).unwrap();
        table
    }

    fn bind(&mut self, binding: SpatialBinding) -> Result<(), BindError> {
        self.session.bind_spatial(binding, self.now)
    }

    fn batch(&self, id: u64, queries: &[Value]) -> Value {
        let provider = self.session.version().spatial.unwrap().provider;
        let queries = queries.iter().zip(0..).map(|(own, index)| {
            let mut query = json!({
                "schemaVersion": "spatial-r1", "documentType": "request", "requestId": id * 100 + index,
                "sessionEpoch": self.session.status().session_epoch, "queryId": index.to_string(),
                "spaceId": provider.space_id, "spaceEpoch": provider.space_epoch,
                "queryPolicyId": "walls", "deadlineMs": 900, "consistency": "bestEffort",
            });
            query.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
            query
        });
        json!({
            "schemaVersion": "spatial-host-r1", "documentType": "batch", "batchId": id,
            "consistency": "bestEffort", "queries": queries.collect::<Vec<_>>(),
        })
    }

    fn submit(&mut self, id: u64, queries: &[Value]) {
        self.ask(
            json!({ "id": 1, "type": "query_spatial_batch", "batch": self.batch(id, queries) }),
        );
    }

    fn begin_read(&mut self) {
        assert!(self.session.begin_physics_read(Some(7), self.now));
    }

    fn call(&mut self) -> Option<PhysicsQuery> {
        self.session.take_physics_query(self.now)
    }

    /// The engine takes a call, spends this long on it, and answers.
    fn answer(&mut self, milliseconds: u64, answer: Answer) -> bool {
        self.call().expect("there is no call");
        self.pass_ms(milliseconds);
        self.session.complete_physics_query(answer, self.now)
    }

    fn poll(&mut self, id: u64) -> Value {
        let result = self.ask(json!({ "id": 1, "type": "poll_spatial_batch", "batchId": id }));
        assert_valid("SpatialPoll", &result);
        result
    }

    /// Each item's outcome, or its state and reason.
    fn endings(&mut self, id: u64) -> Vec<String> {
        let result = self.poll(id);
        let ending = |item: &Value| match item["result"]["outcome"].as_str() {
            Some(outcome) => outcome.to_owned(),
            None => format!("{} {}", item["state"], item["reason"]).replace('"', ""),
        };
        result["items"].as_array().expect("it has not finished").iter().map(ending).collect()
    }

    fn info_refusal(&mut self) -> String {
        self.refusal(json!({ "id": 1, "type": "get_spatial_info" }))
    }
}

#[test]
fn only_an_enabled_testing_or_debug_grant_for_this_epoch_binds() {
    let spoilers: [fn(&mut SpatialBinding); 5] = [
        |it| it.grant.enabled = false,
        |it| it.grant.profile = SpatialProfile::Player,
        |it| it.grant.profile = SpatialProfile::PublicAgent,
        |it| it.grant.policies = vec!["other".into()],
        |it| (it.lasting, it.grant.session_epoch) = (None, 2),
    ];
    for spoil in spoilers {
        let (mut table, mut spoilt) = (Table::new(), binding());
        spoil(&mut spoilt);
        assert!(matches!(table.bind(spoilt), Err(BindError::NotAuthorized(_))));
        assert_eq!(table.info_refusal(), "unsupported");
    }
}

#[test]
fn a_binding_that_contradicts_itself_leaves_the_earlier_one() {
    let spoilers: [fn(&mut SpatialBinding); 4] = [
        |it| it.grant.region.min.x = 101.0,
        |it| it.grant.region.max.x = f64::NAN,
        |it| it.registration.provider.up.y = 2.0,
        |it| it.registration.provider.policies.push("undefined".into()),
    ];
    let mut table = Table::granting();
    let before = table.session.version();
    for spoil in spoilers {
        let mut spoilt = binding();
        spoil(&mut spoilt);
        assert!(matches!(table.bind(spoilt), Err(BindError::Invalid(_))));
    }
    assert_eq!(table.session.version(), before);
}

#[test]
fn a_player_never_gets_queries() {
    let mut table = Table::granting();
    table.session.restrict_to_player();
    table.client = table.session.connect(false);

    assert!(matches!(table.bind(binding()), Err(BindError::NotAuthorized(_))));
    assert_eq!(table.info_refusal(), "unsupported");
    assert!(!table.read("get_version").to_string().contains("spatial"));
}

#[test]
fn a_reset_ends_a_grant_that_does_not_last() {
    let mut table = Table::new();
    table.bind(SpatialBinding { lasting: None, ..binding() }).unwrap();
    table.reset_in_process(0);

    assert_eq!(table.info_refusal(), "not_authorized");
    table.client = table.session.connect(false);
    assert_eq!(table.info_refusal(), "unsupported");
}

#[test]
fn a_narrower_grant_takes_back_only_what_it_no_longer_allows() {
    let mut table = Table::granting();
    table.submit(1, &[ray(50.0), ray(5.0), ray(50.0), ray(5.0)]);
    table.begin_read();
    table.answer(0, finding([hit_at(40.0)]));
    table.answer(0, finding([]));
    let mut narrower = binding();
    narrower.grant.region = cube(10.0);
    table.bind(narrower).unwrap();
    table.answer(0, finding([]));

    let endings = ["failed not_authorized", "noHit", "notExecuted not_authorized", "noHit"];
    assert_eq!(table.endings(1), endings);
}

#[test]
fn a_new_space_takes_back_answers_and_leaves_failures_their_reasons() {
    let mut table = Table::granting();
    table.submit(1, &[ray(5.0), ray(5.0), ray(5.0)]);
    table.begin_read();
    table.answer(0, finding([]));
    table.answer(0, Err(SpatialReason::StaleSpace));
    table.session.renew_space(table.now);

    let gone =
        ["failed provider_unregistered", "failed stale_space", "notExecuted provider_unregistered"];
    assert_eq!(table.endings(1), gone);
    assert_eq!(table.session.version().spatial.unwrap().provider.space_epoch, 2);
}

#[test]
fn a_late_answer_is_thrown_away_whatever_it_says() {
    let mut table = Table::granting();
    table.submit(1, &[due_in(2, ray(5.0)), ray(5.0), due_in(1, ray(5.0))]);
    table.begin_read();
    assert!(!table.answer(2, Err(SpatialReason::Internal)));
    assert!(table.answer(0, finding([])));

    table.pass_ms(5000);
    assert_eq!(
        table.endings(1),
        ["failed deadline_exceeded", "noHit", "notExecuted deadline_exceeded"]
    );
}

#[test]
fn the_work_budget_keeps_what_was_finished_and_the_next_batch_waits_for_the_next_read() {
    let mut table = Table::granting();
    table.submit(1, &[ray(5.0), ray(5.0), ray(5.0)]);
    table.submit(2, &[ray(5.0)]);
    table.pass_ms(100);
    table.begin_read();
    table.answer(8, finding([]));
    table.answer(1, finding([]));

    assert_eq!(table.call(), None);
    assert_eq!(table.endings(1), ["noHit", "failed work_budget", "notExecuted work_budget"]);
    table.begin_read();
    table.answer(0, finding([]));
    assert_eq!(table.endings(2), ["noHit"]);
}

#[test]
fn an_engine_that_gives_no_answer_has_not_missed() {
    let mut table = Table::granting();
    table.submit(1, &[ray(5.0), sweep(5.0), ray(5.0)]);
    table.begin_read();
    table.call();
    table.answer(0, finding([]));
    table.session.end_physics_read(table.now);

    assert_eq!(
        table.endings(1),
        ["failed internal", "failed boundary_ended", "notExecuted boundary_ended"]
    );
}

#[test]
fn an_answer_to_a_cancelled_batch_does_not_reach_the_next_one_with_its_id() {
    let mut table = Table::granting();
    table.submit(1, &[ray(5.0), ray(5.0)]);
    table.begin_read();
    table.answer(0, finding([]));
    table.call();
    table.ask(json!({ "id": 1, "type": "cancel_spatial_batch", "batchId": 1 }));
    assert_eq!(table.endings(1), ["noHit", "failed cancelled"]);

    table.submit(1, &[ray(5.0), ray(5.0)]);
    assert!(!table.session.complete_physics_query(finding([]), table.now));
}

#[test]
fn a_sweep_is_cast_only_if_it_moves_and_starts_free() {
    let mut table = Table::granting();
    table.submit(1, &[sweep(5.0), sweep(0.0), sweep(5.0)]);
    table.begin_read();
    let mut answers =
        [finding([Hit::default()]), finding([]), finding([]), finding([])].into_iter();
    let mut casts = Vec::new();
    while let Some(query) = table.call() {
        casts.push(matches!(query.probe, Probe::Cast { .. }));
        table.session.complete_physics_query(answers.next().unwrap(), table.now);
    }
    assert_eq!(casts, [false, false, false, true]);
    assert_eq!(table.endings(1), ["initialOverlap", "clear", "clear"]);
}

#[test]
fn findings_that_cannot_be_true_fail_the_rest_of_the_batch() {
    let stopped =
        |free, touching| Findings { stop: Some(Bracket { free, touching }), ..Findings::default() };
    let lies = [
        finding([hit_at(2.0)]),
        Ok(stopped(0.6, 0.5)),
        Ok(stopped(0.5, f64::NAN)),
        Ok(Findings { hits: vec![hit_at(60.0)], ..stopped(0.5, 0.5) }),
        Ok(Findings { hits: vec![hit_at(f64::NAN)], ..stopped(0.5, 0.5) }),
    ];
    for lie in lies {
        let mut table = Table::granting();
        table.submit(1, &[sweep(5.0), ray(5.0)]);
        table.begin_read();
        table.answer(0, finding([]));
        table.answer(0, lie);
        assert_eq!(table.endings(1), ["failed internal", "notExecuted internal"]);
    }
}

#[test]
fn hits_are_sorted_named_once_and_kept_on_the_ray() {
    let mut table = Table::granting();
    table.submit(1, &[ray(5.0)]);
    table.begin_read();
    let of = |collider, x| Hit {
        collider: Some(collider),
        normal: Some([0.0, 3.0, 0.0].into()),
        ..hit_at(x)
    };
    table.answer(0, finding([of(81, 5.001), of(82, 3.0), of(82, 2.0)]));

    let hits = table.poll(1)["items"][0]["result"]["hits"].take();
    assert_eq!(
        [&hits[0]["distance"], &hits[1]["distance"], &hits[2]],
        [&json!(2.0), &json!(5.0), &Value::Null]
    );
    assert_eq!(hits[0]["normal"], json!({ "x": 0.0, "y": 1.0, "z": 0.0 }));
    assert_ne!(hits[0]["collisionRef"], hits[1]["collisionRef"]);
}

#[test]
fn a_hit_names_no_world_object_that_is_not_published() {
    let mut table = Table::granting();
    table.submit(1, &[ray(5.0)]);
    table.begin_read();
    table.answer(0, finding([Hit { world_object: Some("trap".into()), ..hit_at(1.0) }]));

    let hit = table.poll(1)["items"][0]["result"]["hits"][0].take();
    assert_eq!(hit["missing"]["worldObjectId"], "not_published");
}

#[test]
fn an_engine_gets_no_mirrored_basis() {
    let mut table = Table::granting();
    let (y, z) = (json!({ "x": 0, "y": 1, "z": 0 }), json!({ "x": 0, "y": 0, "z": -1 }));
    let basis = json!({ "x": point(1.0), "y": y, "z": z });
    let half = json!({ "x": 1, "y": 1, "z": 1 });
    let shape = json!({ "type": "box", "center": point(0.0), "halfExtents": half, "basis": basis });
    table.submit(1, &[json!({ "kind": "overlap", "shape": shape })]);
    table.begin_read();

    let probe = table.call().unwrap().probe;
    assert!(
        matches!(probe, Probe::Overlap { shape: SpatialShape::Box { basis, .. } } if basis.z.z == 1.0)
    );
}

#[test]
fn a_result_that_would_be_too_large_fails_its_last_queries() {
    let mut table = Table::granting();
    let named = |letter: &str| {
        let mut query = ray(5.0);
        query["queryId"] = letter.repeat(limits::MAX_SPATIAL_DOCUMENT_BYTES * 3 / 10).into();
        query
    };
    table.submit(1, &[named("a"), named("b")]);
    table.begin_read();
    table.answer(0, finding([]));
    table.answer(0, finding([]));
    assert_eq!(table.endings(1), ["noHit", "failed internal"]);
}

#[test]
fn run_replies_when_the_read_ends_or_a_reset_drops_its_batch() {
    let mut table = Table::granting();
    let run = json!({ "type": "run_spatial_batch", "batch": table.batch(1, &[ray(5.0)]) });
    table.send(run.clone());
    assert!(table.message().is_none() && table.session.is_awaited());
    table.begin_read();
    table.answer(0, finding([]));
    table.session.end_physics_read(table.now);
    assert_eq!(table.result()["items"][0]["result"]["sample"]["tick"], 7);

    table.send(run);
    table.reset_in_process(0);
    assert!(table.error().starts_with("stale: "));
}

#[test]
fn a_frozen_game_moves_only_for_a_batch_that_its_engine_cannot_run_between_frames() {
    let mut table = Table::granting();
    table.session.set_adapter_hooks(&[AdapterHook::EngineStep]);
    table.session.freeze();
    table.show(&[]);
    let gates = |table: &mut Table| [(); 2].map(|()| table.session.gate(table.now));
    for batch in [1, 2] {
        table.submit(batch, &[ray(5.0)]);
        assert_eq!(table.session.gate(table.now), Gate::Serve);
        table.begin_read();
        table.answer(0, finding([]));
    }
    assert_eq!(gates(&mut table), [Gate::Serve, Gate::Hold]);

    table.submit(3, &[ray(5.0)]);
    assert_eq!(gates(&mut table), [Gate::Serve, Gate::Run]);
    table.pass_ms(900);
    assert_eq!(table.session.gate(table.now), Gate::Hold);
}

fn any_answer() -> impl Strategy<Value = Answer> {
    let place = prop_oneof![8 => -0.05..5.05, 1 => Just(f64::INFINITY), 1 => Just(1e9)];
    let hit = (prop::option::of(place), -1..2_i32, any::<bool>(), prop::option::of(0..3_u64));
    let hit = hit.prop_map(|(x, y, is_inside, collider)| Hit {
        position: x.map(|x| [x, 0.0, 0.0].into()),
        normal: Some([0.0, y.into(), 0.0].into()),
        is_inside,
        collider,
        world_object: None,
    });
    let stop = (0.0..1.0, 0..2)
        .prop_map(|(free, gap)| Bracket { free, touching: free + f64::from(gap) / 8.0 });
    let findings =
        (prop::collection::vec(hit, 0..3), any::<bool>(), prop::option::weighted(0.3, stop));
    let findings =
        findings.prop_map(|(hits, sees_inside, stop)| Findings { hits, sees_inside, stop });
    prop::result::maybe_ok_weighted(
        0.85,
        findings,
        prop::sample::select(SpatialReason::ALL.to_vec()),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_an_engine_answers_the_result_is_valid_and_a_miss_only_if_it_missed(
        query in prop::sample::select(vec![ray(5.0), sweep(5.0), sweep(0.0)]),
        answers in prop::collection::vec(any_answer(), 2),
    ) {
        let mut table = Table::granting();
        table.submit(1, &[query]);
        table.begin_read();
        let mut has_missed = true;
        for answer in answers {
            if table.call().is_some() {
                has_missed &= answer.as_ref().is_ok_and(|it| it.hits.is_empty() && it.stop.is_none());
                table.session.complete_physics_query(answer, table.now);
            }
        }
        prop_assert_eq!(["noHit", "clear"].contains(&table.endings(1)[0].as_str()), has_missed);
    }
}
