use super::*;

#[test]
fn every_operator_accepts_one_value_and_refuses_another() {
    let table = json!([
        [{ "a": 1 }, { "a": 1.0, "b": 2 }, { "b": 1 }],
        [{}, { "a": 1 }, null],
        [[1, 2], [1, 2], [1, 2, 3]],
        [null, null, false],
        [{ "a": null }, { "a": null }, {}],
        [{ "a": { "$absent": true } }, {}, { "a": null }],
        [{ "a": { "$absent": false } }, { "a": false }, {}],
        [{ "a": { "$save": "x" } }, { "a": 0 }, {}],
        [{ "$is": { "a": 1 } }, { "a": 1 }, { "a": 1, "b": 2 }],
        [{ "$gt": 1 }, 2, 1],
        [{ "$gte": 1 }, 1, 0],
        [{ "$lt": 1 }, 0, 1],
        [{ "$lte": 1 }, 1, "0"],
        [{ "$gt": 1, "$lt": 3 }, 2, 3],
        [{ "$near": 10 }, 10.9, 8.9],
        [{ "$about": 1 }, 1.009, 0.98],
        [{ "$about": [1, 2, 3] }, { "x": 1, "y": 2, "z": 3.009 }, { "x": 1, "y": 2, "z": 3.02 }],
        [{ "$integer": true }, 3, 3.0],
        [{ "$contains": "b" }, "abc", ["b"]],
        [{ "$startsWith": "a" }, "ab", "ba"],
        [{ "$regex": "^a.c$" }, "abc", "abcd"],
        [{ "$mentions": "pin" }, [{ "a": "a pin" }], [{ "a": "pen" }]],
        [{ "$mentions": "a \"pin\"" }, ["is a \"pin\""], ["is a pin"]],
        [{ "$some": 1 }, [0, 1], []],
        [{ "$every": 1 }, [1, 1], [1, 0]],
        [{ "$length": { "$gt": 1 } }, [0, 0], [0]],
        [{ "$not": 1 }, 2, 1],
        [{ "$anyOf": [1, 2] }, 2, 3],
        [{ "$allOf": [{ "$some": 1 }, { "$some": 2 }] }, [2, 1], [1]],
        [{ "$json": { "a": 1 } }, "{\"a\":1}", "{\"a\":2}"],
        [{ "$sum": [1, 2] }, 3, 2],
        [{ "$sum": [i64::MAX, 1] }, i64::MAX.unsigned_abs() + 1, i64::MIN],
        [{ "$difference": [1, 0.25] }, 0.75, -0.75],
        [{ "$join": ["a", { "$repeat": ["b", 2] }, 1] }, "abb1", "ab1"],
        ["$5", "$5", "5"],
    ]);
    for row in table.as_array().unwrap() {
        let mut variables = Variables::default();
        assert!(variables.matches(&row[0], &row[1]).unwrap(), "{row}");
        assert!(!variables.matches(&row[0], &row[2]).unwrap(), "{row}");
    }
}

#[test]
fn a_saved_value_can_be_reached_into_and_added_to() {
    let mut variables = Variables::default();
    let tree = json!({ "revision": 4 });
    let save = json!({ "$save": "tree" });
    variables.expect("the tree", &save, &tree).unwrap();

    let next = json!({ "after": { "$sum": ["$tree/revision", 1] } });
    assert_eq!(variables.fill(&next).unwrap(), json!({ "after": 5 }));
    assert_eq!(variables.count(&json!({ "$difference": ["$tree/revision", 1] })).unwrap(), 3);
}

#[test]
fn a_search_saves_only_from_what_it_found() {
    let mut variables = Variables::default();
    let search = json!({ "$some": { "id": { "$save": "id" }, "role": "tab" } });
    let nodes = json!([{ "id": "audio", "role": "tab" }, { "id": "back", "role": "button" }]);
    variables.expect("the nodes", &search, &nodes).unwrap();

    assert_eq!(variables.text(&json!("$id")).unwrap(), "audio");
}

#[test]
fn a_mismatch_names_the_member_and_both_values() {
    let pattern = json!({ "state": { "checked": false } });
    let failure = Variables::default().expect("the node", &pattern, &json!({ "state": {} }));

    let message = failure.unwrap_err().message;
    assert_eq!(message, "the node: `state/checked` is absent, not false");
}

#[test]
fn a_slip_in_a_case_fails_it_even_under_a_negation() {
    let slips = json!([
        { "$nearly": 1 },
        "$unsaved",
        { "$gt": "a" },
        { "$absent": "true" },
        { "$integer": 1 },
        { "$about": [] },
        { "$sum": [1, 0], "$gt": 5 },
    ]);
    for slip in slips.as_array().unwrap() {
        let negated = json!({ "$not": slip });
        assert!(Variables::default().matches(&negated, &json!(1)).is_err(), "{slip}");
    }
}
