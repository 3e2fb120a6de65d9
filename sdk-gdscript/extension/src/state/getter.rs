//! What a game says of one value: where to get it, how to take it, and who may see it.

use godot::prelude::*;
use gua_host::Visibility;
use gua_host::protocol::EnumDefinition;

use super::reading::{EnumType, Shape, elements, entries, text};

pub struct Getter {
    source: Source,
    pub shape: Shape,
    pub visibility: Visibility,
}

enum Source {
    /// The engine finds a plain name in half the time of a path.
    Property(Gd<Node>, StringName),
    Path(Gd<Node>, NodePath),
    Call(Callable),
}

impl Getter {
    /// `told` is a property's path, a callable, or a dictionary of options with one of those under
    /// `get`. By default it is the property called `name`. An error says what is wrong with it.
    pub fn new(node: Option<&Gd<Node>>, name: &str, told: &Variant) -> Result<Self, String> {
        let options = entries(told).unwrap_or_else(|| vec![("get".to_variant(), told.clone())]);
        let (mut get, mut members, mut type_name) = (name.to_variant(), None, None);
        let (mut visibility, mut is_set) = (Visibility::default(), false);
        for (key, value) in options {
            let key = key.stringify().to_string();
            let wrong_type = || format!("its option {key:?} has a value of the wrong type");
            let flag = || value.try_to::<bool>().map_err(|_| wrong_type());
            match key.as_str() {
                "get" => get = value,
                "allow_player" => visibility.allow_player = flag()?,
                "sensitive" => visibility.sensitive = flag()?,
                "set" => is_set = flag()?,
                "enum" => members = Some(members_of(&value).ok_or_else(wrong_type)?),
                "enum_type" => type_name = Some(text(&value).ok_or_else(wrong_type)?),
                // A misspelt "sensitive" must not publish the value.
                _ => return Err(format!("it has the unknown option {key:?}")),
            }
        }

        let (source, declared) = match (get.try_to::<Callable>(), node.zip(text(&get))) {
            (Ok(callable), _) => (Source::Call(callable), None),
            (_, Some((node, path))) => {
                let source = match path.contains([':', '/']) {
                    true => Source::Path(node.clone(), NodePath::from(&path)),
                    false => Source::Property(node.clone(), StringName::from(&path)),
                };
                (source, declared_enum(node, &path))
            }
            _ => return Err("it needs a callable, or a node and the name of a property".to_owned()),
        };
        let enum_type = match (members, type_name) {
            (None, None) => declared,
            (Some(members), None) => {
                Some(EnumType { name: format!("game.{}", identifier(name)), members })
            }
            (members, Some(name)) => Some(EnumType { name, members: members.unwrap_or_default() }),
        };
        Ok(Self { source, shape: Shape { is_set, enum_type }, visibility })
    }

    /// The enum type to register, unless the game has only named one that it registers itself.
    pub fn definition(&self) -> Option<EnumDefinition> {
        let EnumType { name, members } = self.shape.enum_type.as_ref()?;
        let members: Vec<_> = members.iter().map(|(name, _)| name.clone()).collect();
        (!members.is_empty()).then(|| EnumDefinition { enum_type: name.clone(), members })
    }

    /// Runs the game's code. None if what it belongs to has been freed.
    pub fn get(&self) -> Option<Variant> {
        match &self.source {
            Source::Property(node, name) => node.is_instance_valid().then(|| node.get(name)),
            Source::Path(node, path) => node.is_instance_valid().then(|| node.get_indexed(path)),
            Source::Call(callable) => callable.is_valid().then(|| callable.callv(&VarArray::new())),
        }
    }
}

/// From a GDScript enum, which is a dictionary, or from an array of names.
pub fn members_of(told: &Variant) -> Option<Vec<(String, i64)>> {
    match entries(told) {
        Some(entries) => {
            entries.iter().map(|(name, code)| Some((text(name)?, code.try_to().ok()?))).collect()
        }
        None => {
            elements(told)?.iter().zip(0..).map(|(name, code)| Some((text(name)?, code))).collect()
        }
    }
}

/// The type of a property such as `var mood: Mood`, if the node's own script defines it.
fn declared_enum(node: &Gd<Node>, property: &str) -> Option<EnumType> {
    let member = |info: &VarDictionary, key: &str| text(&info.get(key)?);
    let properties = node.get_script()?.get_script_property_list();
    let info =
        properties.iter_shared().find(|info| member(info, "name").as_deref() == Some(property))?;
    // Such as "Hero.Mood", or "res://hero.gd.Mood" in a script without a class name.
    let class = member(&info, "class_name")?;
    let (script, name) = class.rsplit_once('.')?;
    let script = script.trim_end_matches(".gd").rsplit('/').next()?;
    let members = members_of(&node.get(name)).filter(|members| !members.is_empty())?;
    Some(EnumType { name: format!("{}.{}", identifier(script), identifier(name)), members })
}

fn identifier(name: &str) -> String {
    let name = name.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    if name.starts_with(|first: char| !first.is_ascii_digit()) { name } else { format!("_{name}") }
}
