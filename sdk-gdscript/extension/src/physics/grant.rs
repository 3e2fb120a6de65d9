//! Reads what a game grants. A misspelt option is an error, as it could leave a filter wide open.

use godot::classes::{Engine, Viewport};
use godot::prelude::*;
use gua_host::protocol::{
    SpatialBinding, SpatialBudgets, SpatialEngine, SpatialPolicy, SpatialPrecision, SpatialRegion,
    SpatialRepresentation, parse_fields,
};

use super::setting;
use super::space::{Filter, to_wire};
use crate::wire;

/// Half the side of the default region. Out there, single precision still tells centimetres.
const REACH: real = 65536.0;
const LAYERS: u32 = u32::BITS;

pub struct Grant {
    pub binding: SpatialBinding,
    /// In the order of the binding's policies.
    pub filters: Vec<Filter>,
    pub viewport: Option<Gd<Viewport>>,
    pub is_manual: bool,
}

impl Grant {
    pub fn read(policies: &AnyDictionary, options: &AnyDictionary) -> Result<Self, String> {
        let known = ["region", "loaded_region", "viewport", "budgets", "manual"];
        let options = Options::new(options, &known)?;
        let everywhere = Aabb::new(Vector3::splat(-REACH), Vector3::splat(2.0 * REACH));
        let region = options.region("region")?.unwrap_or(to_region(everywhere));

        let (mut defined, mut filters, mut granted) = (Vec::new(), Vec::new(), Vec::new());
        let policies = if policies.is_empty() { &*default_policies() } else { policies };
        for (id, policy) in policies.iter_shared() {
            let id = id.stringify().to_string();
            let (filter, own_region, is_granted) =
                read_policy(&policy).map_err(|why| format!("in the policy {id:?}, {why}"))?;
            granted.extend(is_granted.then(|| id.clone()));
            defined.push(SpatialPolicy { id, revision: 1, region: own_region.unwrap_or(region) });
            filters.push(filter);
        }

        let mut binding = SpatialBinding::new(engine()?, precision(), defined, region);
        binding.grant.policies = granted;
        binding.registration.loaded_region = options.region("loaded_region")?.or(Some(region));
        let budgets = options.0.get("budgets").map(|budgets| read_budgets(&budgets));
        binding.budgets = budgets.transpose().map_err(|why| format!("in `budgets`, {why}"))?;
        Ok(Self {
            binding,
            filters,
            viewport: options.get("viewport")?,
            is_manual: options.get("manual")?.unwrap_or(false),
        })
    }
}

/// By way of the schema, which takes GDScript's `2.0` for an integer.
fn read_budgets(budgets: &Variant) -> Result<SpatialBudgets, String> {
    let json = wire::from_script(budgets).map_err(|why| why.to_string())?;
    parse_fields("SpatialBudgets", json).map_err(|why| why.to_string())
}

fn read_policy(policy: &Variant) -> Result<(Filter, Option<SpatialRegion>, bool), String> {
    let policy: AnyDictionary = policy.try_to().map_err(|_| "the value must be a Dictionary")?;
    let known = ["mask", "bodies", "areas", "back_faces", "exclude", "region", "granted"];
    let policy = Options::new(&policy, &known)?;
    let excluded = policy.get::<AnyArray>("exclude")?;
    let excluded = excluded.iter().flat_map(AnyArray::iter_shared).map(|rid| rid.try_to::<Rid>());
    let filter = Filter {
        mask: policy.get("mask")?.unwrap_or(u32::MAX),
        bodies: policy.get("bodies")?.unwrap_or(true),
        areas: policy.get("areas")?.unwrap_or(false),
        back_faces: policy.get("back_faces")?.unwrap_or(true),
        excluded: excluded.collect::<Result<_, _>>().map_err(|_| "`exclude` must hold RIDs")?,
    };
    Ok((filter, policy.region("region")?, policy.get("granted")?.unwrap_or(true)))
}

/// Every body, every area, and the bodies of each layer that the project has named.
fn default_policies() -> VarDictionary {
    let mut policies = vdict! {
        "bodies" => &VarDictionary::new(),
        "areas" => &vdict! { "bodies" => false, "areas" => true },
    };
    for layer in 0..LAYERS {
        let name = setting(&format!("layer_names/3d_physics/layer_{}", layer + 1)).stringify();
        if !name.is_empty() {
            policies.set(format!("layer:{name}").as_str(), &vdict! { "mask" => 1_u32 << layer });
        }
    }
    policies
}

fn engine() -> Result<SpatialEngine, String> {
    let backend = match setting("physics/3d/physics_engine").to_string().as_str() {
        // It would say "no hit" to everything.
        "Dummy" => return Err("the project's 3D physics engine is Dummy".to_owned()),
        "DEFAULT" => "GodotPhysics3D".to_owned(),
        name => name.to_owned(),
    };
    Ok(SpatialEngine {
        name: "Godot".to_owned(),
        version: Engine::singleton().get_version_info().get_or_nil("string").to_string(),
        backend,
        backend_version: "unknown".to_owned(),
    })
}

fn precision() -> SpatialPrecision {
    SpatialPrecision {
        representation: SpatialRepresentation::Binary32,
        reason: "real_t is a float".to_owned(),
        absolute_error: None,
    }
}

fn to_region(aabb: Aabb) -> SpatialRegion {
    SpatialRegion { min: to_wire(aabb.position), max: to_wire(aabb.end()) }
}

struct Options(AnyDictionary);

impl Options {
    fn new(given: &AnyDictionary, known: &[&str]) -> Result<Self, String> {
        let mut keys = given.keys_shared().map(|key| key.to_string());
        match keys.find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(format!("`{key}` is none of {}", known.join(", "))),
            None => Ok(Self(given.clone())),
        }
    }

    fn get<T: FromGodot>(&self, name: &str) -> Result<Option<T>, String> {
        let value = self.0.get(name).map(|value| value.try_to());
        value.transpose().map_err(|_| format!("`{name}` has the wrong type, or is out of range"))
    }

    fn region(&self, name: &str) -> Result<Option<SpatialRegion>, String> {
        Ok(self.get(name)?.map(to_region))
    }
}
