//! Random frames and messages against simple models.

use std::collections::{BTreeSet, HashMap};

use gua_core::{ActionRequest, NodeView};
use gua_protocol::{Action, ActionError, CommandKind, Push, Selector, UiTree};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::table::*;

const IDS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

#[derive(Clone, Debug, PartialEq)]
struct Sketch {
    id: &'static str,
    parent: Option<&'static str>,
    label: &'static str,
    visible: bool,
}

/// Mostly valid forests in any order, and now and then a duplicate, an orphan or a cycle.
fn frame() -> impl Strategy<Value = Vec<Sketch>> {
    let traits = (any::<prop::sample::Index>(), select(&["x", "y"]), prop::bool::weighted(0.8));
    let ids = prop::sample::subsequence(&IDS, 0..=IDS.len());
    let forest = (ids, prop::collection::vec(traits, IDS.len())).prop_map(|(ids, traits)| {
        let sketch = |(index, (parent, label, visible)): (usize, (prop::sample::Index, _, _))| {
            let parent = ids[..index].get(parent.index(index + 1)).copied();
            Sketch { id: ids[index], parent, label, visible }
        };
        traits.into_iter().take(ids.len()).enumerate().map(sketch).collect::<Vec<_>>()
    });
    let stray = prop::option::weighted(0.15, (select(&IDS), select(&IDS)));
    (prop_oneof![forest.clone(), forest.prop_shuffle()], stray).prop_map(|(mut nodes, stray)| {
        nodes.extend(stray.map(|(id, parent)| Sketch {
            id,
            parent: Some(parent),
            label: "x",
            visible: true,
        }));
        nodes
    })
}

fn views(frame: &[Sketch]) -> Vec<NodeView<'static>> {
    let view = |it: &Sketch| NodeView {
        parent_id: it.parent,
        visible: it.visible,
        ..button(it.id, it.label)
    };
    frame.iter().map(view).collect()
}

/// None if the chain of parents breaks or never ends.
fn ancestors(frame: &[Sketch], node: &Sketch) -> Option<Vec<&'static str>> {
    let (mut chain, mut next) = (Vec::new(), node.parent);
    while let Some(id) = next {
        next = frame.iter().find(|it| it.id == id).filter(|_| chain.len() < frame.len())?.parent;
        chain.push(id);
    }
    Some(chain)
}

fn is_valid(frame: &[Sketch]) -> bool {
    frame.iter().map(|it| it.id).collect::<BTreeSet<_>>().len() == frame.len()
        && frame.iter().all(|it| ancestors(frame, it).is_some())
}

fn json_value() -> impl Strategy<Value = Value> {
    let words = select(&["a", "click", "button", "regex", "(", "", "Enter"]);
    let names =
        select(&["type", "id", "name", "match", "nth", "within", "locator", "value", "key"]);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-2..4).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        words.prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, move |inner| {
        prop::collection::vec((names.clone(), inner), 0..3).prop_map(Value::from_iter)
    })
}

#[derive(Clone, Debug)]
enum Step {
    Show(Vec<Sketch>),
    Click(&'static str),
    Take,
    TakeFor(&'static str),
    Complete(prop::sample::Index),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => frame().prop_map(Step::Show),
        3 => select(&IDS).prop_map(Step::Click),
        1 => Just(Step::Take),
        1 => select(&IDS).prop_map(Step::TakeFor),
        1 => any::<prop::sample::Index>().prop_map(Step::Complete),
    ]
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_tree_is_always_the_last_valid_frame(
        frames in prop::collection::vec((frame(), prop::bool::weighted(0.1)), 1..12),
    ) {
        let (mut table, mut last, mut revision) = (Table::new(), None, 0);
        for (frame, is_abandoned) in frames {
            if is_abandoned {
                table.begin();
                for view in views(&frame) {
                    table.frames.register(&view);
                }
                continue;
            }
            prop_assert_eq!(table.try_show(&views(&frame)).is_ok(), is_valid(&frame));
            if is_valid(&frame) && last.as_ref() != Some(&frame) {
                revision += 1;
                last = Some(frame);
            }
            let tree = table.session.tree();
            let from_scratch = Table::showing(&views(last.as_deref().unwrap_or_default()));
            prop_assert_eq!(tree.to_wire().nodes, from_scratch.session.tree().to_wire().nodes);
            prop_assert_eq!(tree.stamp().revision, revision);
            for id in IDS {
                prop_assert_eq!(tree.node(id), tree.nodes().find(|node| &*node.id == id));
            }
            let named = tree.query(&Selector { name: Some("x".into()), ..Selector::default() }).matches;
            let labelled = tree.nodes().filter(|node| &*node.label == "x").map(|node| &*node.id);
            prop_assert!(named.iter().map(|it| &it.id).eq(labelled));
        }
    }

    #[test]
    fn a_scope_holds_exactly_the_descendants(
        frame in frame().prop_filter("valid", |it| is_valid(it)),
        parent in select(&IDS),
    ) {
        let mut table = Table::showing(&views(&frame));
        let under = |roots: &[&str]| -> Vec<&Sketch> {
            let is_under = |it: &&Sketch| ancestors(&frame, it).unwrap().iter().any(|id| roots.contains(id));
            frame.iter().filter(is_under).collect()
        };

        let selector = Selector { parent_id: Some(parent.to_owned()), ..Selector::default() };
        let found: Vec<_> = table.session.tree().query(&selector).matches.into_iter().map(|it| it.id).collect();
        prop_assert_eq!(found, under(&[parent]).iter().map(|it| it.id).collect::<Vec<_>>());

        let hidden: Vec<_> = frame.iter().filter(|it| !it.visible).map(|it| it.id).collect();
        let shown = under(&[parent]).into_iter().filter(|it| it.visible && !under(&hidden).contains(it));
        let found = table.session.player_tree().query(&selector).matches;
        prop_assert!(found.iter().map(|it| &it.id).eq(shown.map(|it| it.id)));

        let roots: Vec<_> = frame.iter().filter(|it| it.label == "x" && it.visible).map(|it| it.id).collect();
        prop_assume!(!roots.is_empty());
        let count = under(&roots).iter().filter(|it| it.visible).count();
        table.send(json!({ "type": "wait", "until": { "locator": { "within": { "name": "x" } }, "count": count } }));
        prop_assert!(table.message().is_some_and(|reply| reply["ok"] == true));
    }

    #[test]
    fn a_tree_plus_its_pushes_is_the_later_tree(
        frames in prop::collection::vec((frame(), any::<bool>()), 1..12),
    ) {
        let mut table = Table::showing(&[]);
        let mut copy: UiTree = serde_json::from_value(table.read("subscribe_tree")).unwrap();
        for (frame, is_read) in frames {
            let _ = table.try_show(&views(&frame));
            if is_read {
                match table.message().map(|push| serde_json::from_value(push).unwrap()) {
                    Some(Push::TreeChanges { changes, .. }) => copy.apply(changes),
                    other => prop_assert_eq!(other, None),
                }
                prop_assert_eq!(&copy.nodes, &table.session.tree().to_wire().nodes);
            }
        }
    }

    #[test]
    fn every_accepted_request_gets_exactly_one_event(steps in prop::collection::vec(step(), 0..60)) {
        let mut table = Table::new();
        let (mut accepted, mut in_flight) = (HashMap::new(), Vec::new());
        for step in steps {
            match step {
                Step::Show(frame) => drop(table.try_show(&views(&frame))),
                Step::Click(id) => {
                    let receipt = table.session.enqueue(ActionRequest::new(Action::Click, id), table.now);
                    accepted.extend(receipt.map(|request_id| (request_id, id)));
                }
                Step::Take => in_flight.extend(table.take().map(|it| it.request_id)),
                Step::TakeFor(id) => {
                    in_flight.extend(table.session.take_request_for(Action::Click, id, table.now).map(|it| it.0));
                }
                Step::Complete(_) if in_flight.is_empty() => {}
                Step::Complete(which) => drop(table.session.complete_request(*which.get(&in_flight), Ok(""), table.now)),
            }
        }
        table.show(&[]);
        for id in in_flight {
            table.session.complete_request(id, Err(ActionError::Hidden.into()), table.now);
        }
        while let Some(event) = table.session.poll_event(0) {
            prop_assert_eq!(accepted.remove(&event.request_id), Some(&*event.node_id));
        }
        prop_assert!(accepted.is_empty());
    }

    #[test]
    fn any_request_gets_exactly_one_reply_that_fits_the_spec(
        kind in select(&CommandKind::ALL[..]),
        fields in prop::collection::vec(
            (select(&["nodeId", "name", "nameMatch", "key", "locator", "action", "until", "flags"]), json_value()),
            0..3,
        ),
    ) {
        let mut table = Table::showing(&[button("a", "a")]);
        let mut request = Value::from_iter(fields);
        (request["id"], request["type"]) = (json!(9), json!(kind.name()));
        table.send(request);
        table.pass_ms(1_000_000);

        let reply = table.message().unwrap();
        prop_assert_eq!(&reply["id"], 9);
        let command = gua_spec::Spec::embedded().catalog.command(kind.name()).unwrap();
        match reply["error"].as_str() {
            Some(error) => prop_assert!(
                command.errors.iter().any(|start| error.starts_with(start))
                    || ActionError::ALL.iter().any(|code| error.starts_with(code.name())),
                "{error}"
            ),
            None => assert_valid(&command.result, &reply["result"]),
        }
        prop_assert_eq!(table.message(), None);
    }
}
