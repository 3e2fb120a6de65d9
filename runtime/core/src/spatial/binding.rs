//! A physics space together with the game's grant: what is advertised, and what is let in.

use std::collections::HashSet;

use gua_protocol::{
    Refusal, SpatialAdvertisement, SpatialBinding, SpatialBudgets, SpatialGrant, SpatialProfile,
    SpatialProvider, SpatialRegistration, limits, parse_fields,
};

use super::Refused;
use super::batch::{Batch, Query};
use super::geometry::{self, Extent};

/// Why a space was not bound. The earlier binding, if there is one, stays.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BindError {
    /// The document breaks its schema, or contradicts itself.
    #[error("the physics binding is not valid: {0}")]
    Invalid(String),
    /// The grant, or the runtime's profile, allows no query.
    #[error("physics queries were not granted: {0}")]
    NotAuthorized(&'static str),
}

#[derive(Clone)]
pub(super) struct Binding {
    pub registration: SpatialRegistration,
    pub grant: SpatialGrant,
    pub budgets: SpatialBudgets,
    pub is_lasting: bool,
}

impl Binding {
    pub fn new(document: SpatialBinding, session_epoch: u64) -> Result<Self, BindError> {
        let json = serde_json::to_value(document).unwrap_or_default();
        let document: SpatialBinding = parse_fields("SpatialBinding", json)
            .map_err(|error| BindError::Invalid(error.to_string()))?;
        let mut binding = Self {
            is_lasting: document.lasting_or_default(),
            registration: document.registration,
            grant: document.grant,
            budgets: document.budgets.unwrap_or(SpatialBudgets {
                max_queue_depth: crate::count(limits::DEFAULT_SPATIAL_QUEUE_DEPTH),
                query_deadline_ms: limits::DEFAULT_SPATIAL_DEADLINE_MS as f64,
                max_batch_work_time_ms: limits::DEFAULT_SPATIAL_WORK_MS as f64,
            }),
        };
        if binding.is_lasting {
            binding.grant.session_epoch = session_epoch;
        }
        if let Some(why) = binding.contradiction() {
            return Err(BindError::Invalid(why.to_owned()));
        }
        binding
            .withholding(session_epoch)
            .map_or(Ok(binding), |why| Err(BindError::NotAuthorized(why)))
    }

    fn contradiction(&self) -> Option<&'static str> {
        let SpatialRegistration { provider, policies, loaded_region, .. } = &self.registration;
        let defined: HashSet<_> = policies.iter().map(|policy| &policy.id).collect();
        let regions = policies.iter().map(|policy| policy.region);
        let mut regions = regions.chain(*loaded_region).chain([self.grant.region]);
        if defined.len() != policies.len() || defined != provider.policies.iter().collect() {
            Some("`policies` must define each of the provider's policies once")
        } else if !regions.all(|region| Extent::from(region).is_ordered()) {
            Some("a region's `min` must not be above its `max`")
        } else if !geometry::is_orthonormal(&provider.basis) || !geometry::is_unit(provider.up) {
            Some("`up` must be a unit vector, and `basis` three perpendicular ones")
        } else {
            None
        }
    }

    fn withholding(&self, session_epoch: u64) -> Option<&'static str> {
        if !self.grant.enabled {
            Some("the grant is not enabled")
        } else if !matches!(self.grant.profile, SpatialProfile::Testing | SpatialProfile::Debug) {
            Some("the grant's profile must be Testing or Debug")
        } else if self.grant.session_epoch != session_epoch {
            Some("the grant is for another session epoch")
        } else if self.granted_policies().next().is_none() {
            Some("the grant names none of the provider's policies")
        } else {
            None
        }
    }

    pub fn provider(&self) -> &SpatialProvider {
        &self.registration.provider
    }

    fn granted_policies(&self) -> impl Iterator<Item = &String> {
        self.provider().policies.iter().filter(|id| self.grant.policies.contains(id))
    }

    fn longest_deadline_ms(&self) -> f64 {
        self.provider().limits.max_deadline_ms.min(self.budgets.query_deadline_ms)
    }

    pub fn advertisement(&self) -> SpatialAdvertisement {
        let mut provider = self.provider().clone();
        provider.policies = self.granted_policies().cloned().collect();
        provider.limits.max_deadline_ms = self.longest_deadline_ms();
        SpatialAdvertisement {
            schema_version: SpatialAdvertisement::SCHEMA_VERSION.to_owned(),
            document_type: SpatialAdvertisement::DOCUMENT_TYPE.to_owned(),
            provider,
            budgets: self.budgets,
        }
    }

    /// The position of the query's policy, or why it is not authorized. An unknown policy and a
    /// forbidden one look the same.
    pub fn authorize(&self, query: &Query) -> Result<usize, &'static str> {
        let (request, policies) = (&query.request, &self.registration.policies);
        if request.session_epoch != self.grant.session_epoch {
            return Err("is for another session epoch");
        }
        if request.space_id != self.provider().space_id
            || request.space_epoch != self.provider().space_epoch
        {
            return Err("is for another space, or an earlier epoch of this one");
        }
        let position = policies.iter().position(|policy| policy.id == request.query_policy_id);
        let position = position.filter(|_| self.grant.policies.contains(&request.query_policy_id));
        let position = position.ok_or("names a policy that the game has not granted")?;
        let regions = [self.grant.region, policies[position].region];
        let is_inside = regions.into_iter().all(|region| query.extent.is_inside(region));
        is_inside.then_some(position).ok_or("reaches outside the region that the game has granted")
    }

    /// The position of each query's policy. The checks come in the order of Gua's errors.
    pub fn admit(&self, batch: &Batch) -> Result<Vec<usize>, Refused> {
        let refused = |query: &Query, code, why: &str| {
            Refused::new(code, format!("query {:?} {why}", query.request.query_id))
        };
        let policies = batch.queries.iter().map(|query| {
            self.authorize(query).map_err(|why| refused(query, Refusal::NotAuthorized, why))
        });
        let policies = policies.collect::<Result<_, _>>()?;
        let most = self.provider().limits.max_queries_per_batch;
        if batch.queries.len() > most as usize {
            let why = format!("a batch may have {most} queries");
            return Err(Refused::new(Refusal::SpatialRejected, why));
        }
        for query in &batch.queries {
            if let Some(name) = self.unsupported_by(query) {
                let why = format!("needs `{name}`, which the game does not offer");
                return Err(refused(query, Refusal::Unsupported, &why));
            }
            if let Some(why) = self.excess_of(query) {
                return Err(refused(query, Refusal::SpatialRejected, &why));
            }
        }
        Ok(policies)
    }

    fn unsupported_by(&self, Query { request, .. }: &Query) -> Option<&'static str> {
        let provider = self.provider();
        if !provider.operations.contains(&request.kind) {
            return Some(request.kind.name());
        }
        if !provider.consistencies.contains(&request.consistency) {
            return Some(request.consistency.name());
        }
        let shape = request.shape.as_ref()?.name();
        provider.shapes.iter().all(|offered| offered.name() != shape).then_some(shape)
    }

    fn excess_of(&self, Query { request, .. }: &Query) -> Option<String> {
        let (deadline, hits) = (self.longest_deadline_ms(), self.most_hits());
        if request.deadline_ms > deadline {
            return Some(format!("may have a `deadlineMs` of at most {deadline}"));
        }
        (request.max_hits? > hits).then(|| format!("may have a `maxHits` of at most {hits}"))
    }

    pub fn most_hits(&self) -> u32 {
        self.provider().limits.max_hits_per_query
    }
}
