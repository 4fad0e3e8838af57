//! The key of a node that has been given none: from the ids that the editor stores, or else its path.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use godot::prelude::*;

/// Metadata, which a leading underscore hides from the inspector.
const STORED_ID: &str = "_conatus_id";
/// A running `ConatusArea` puts its area's name on its parent.
const AREA: &str = "_conatus_area";
/// On a node whose name Godot made up: its number among such siblings of its class.
const NUMBER: &str = "_conatus_number";

thread_local! {
    /// In the editor, the node that has each id. A duplicate comes with the id of its original.
    static HOLDERS: RefCell<HashMap<String, InstanceId>> = RefCell::default();
}

fn meta(node: &Gd<Node>, name: &str) -> Option<String> {
    node.has_meta(name).then(|| node.get_meta(name).to_string())
}

fn ancestry(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |it| it.get_parent())
}

/// The top of the area's scene that a node is in, and the area's name.
pub fn area_around(node: &Gd<Node>) -> Option<(Gd<Node>, String)> {
    ancestry(node).find_map(|it| meta(&it, AREA).map(|name| (it, name)))
}

/// What a node lives on with, when that leaves the tree.
pub fn scene_around(node: &Gd<Node>) -> Option<Gd<Node>> {
    area_around(node).map(|(top, _)| top).or_else(|| current_scene_around(node))
}

fn current_scene_around(node: &Gd<Node>) -> Option<Gd<Node>> {
    node.get_tree_or_null()?.get_current_scene().filter(|scene| scene.is_ancestor_of(node))
}

/// A node's path for a message. In an area's scene, which may not be on show, that is from the scene's file.
pub fn whereabouts(node: &Gd<Node>) -> String {
    match area_around(node).filter(|(top, _)| !top.get_scene_file_path().is_empty()) {
        Some((top, _)) => format!("{}: {}", top.get_scene_file_path(), top.get_path_to(node)),
        None => node.get_path().to_string(),
    }
}

/// Whether it is saved in an area's scene, and so comes again whenever that is loaded.
pub fn is_placed(node: &Gd<Node>) -> bool {
    let mut owners = std::iter::successors(node.get_owner(), |it| it.get_owner());
    area_around(node).is_some_and(|(top, _)| owners.any(|it| it == top || it.is_ancestor_of(&top)))
}

/// A node's name, unless Godot made that up, as `@Node2D@57`. Its number counts the nodes that the
/// game has ever made, so the node's place among its like siblings stands in for it.
fn lasting_name(node: &Gd<Node>) -> String {
    let is_made_up = |it: &Gd<Node>| it.get_name().to_string().starts_with('@');
    let Some(parent) = node.get_parent().filter(|_| is_made_up(node)) else {
        return node.get_name().to_string();
    };
    let (class, mut number) = (node.get_class(), 0);
    let index = node.get_index_ex().include_internal(true).done();
    let earlier =
        (0..index).rev().filter_map(|at| parent.get_child_ex(at).include_internal(true).done());
    for sibling in earlier.filter(|it| it.get_class() == class && is_made_up(it)) {
        number += 1;
        // Counting on from the last is quicker, and gives no number twice after a sibling is freed.
        if let Some(last) = meta(&sibling, NUMBER).and_then(|it| it.parse::<i64>().ok()) {
            number += last;
            break;
        }
    }
    node.clone().set_meta(NUMBER, &number.to_variant());
    format!("@{class}[{number}]")
}

/// The node's key, and then those that it had before it got ids or an area, as an older save may know it.
pub fn keys_of(node: &Gd<Node>) -> Vec<String> {
    let mut keys = keys_by(node, lasting_name);
    // A save of format 1 has the names that Godot made up.
    let plain = keys_by(node, |it| it.get_name().to_string());
    keys.extend(Vec::from_iter(plain.into_iter().filter(|key| !keys.contains(key))));
    keys
}

fn keys_by(node: &Gd<Node>, name_of: fn(&Gd<Node>) -> String) -> Vec<String> {
    let path_from = |top: Option<&Gd<Node>>| {
        let line = ancestry(node).take_while(|it| Some(it) != top);
        let mut names = Vec::from_iter(line.map(|it| name_of(&it)));
        names.reverse();
        names.join("/")
    };
    let (area, scene) = (area_around(node), current_scene_around(node));
    let file = scene.as_ref().map(|it| it.get_scene_file_path()).unwrap_or_default();
    let mut keys = Vec::new();
    let (top, prefix) =
        area.clone().map_or((scene, file.to_string()), |(top, name)| (Some(top), name));
    let (mut parts, mut has_id, mut next) = (Vec::new(), false, Some(node.clone()));
    let is_below = |it: &Gd<Node>| top.as_ref().is_none_or(|top| top.is_ancestor_of(it));
    while let Some(it) = next.filter(is_below) {
        let stored = meta(&it, STORED_ID).zip(it.get_owner());
        has_id |= stored.is_some();
        next = stored.as_ref().map_or_else(|| it.get_parent(), |(_, owner)| Some(owner.clone()));
        parts.push(stored.map_or_else(|| name_of(&it), |(id, _)| id));
    }
    parts.reverse();
    keys.extend(has_id.then(|| format!("{prefix}:{}", parts.join("/"))));
    keys.extend(area.map(|(top, name)| format!("{name}:{}", path_from(Some(&top)))));
    keys.push(format!("{file}/{}", path_from(None)));
    keys
}

/// In the editor, has the edited scene hold an id for the node, or for the instance that it is in.
/// Unless `may_change`, it only notes who has the id now.
pub fn store_id(node: &Gd<Node>, may_change: bool) {
    let mut line = Vec::from_iter(std::iter::successors(Some(node.clone()), |it| it.get_owner()));
    let (Some(root), Some(mut holder)) = (line.pop(), line.pop()) else { return };
    HOLDERS.with_borrow_mut(|holders| {
        let is_taken = |id: &String| {
            let other = holders.get(id).and_then(|it| Gd::<Node>::try_from_instance_id(*it).ok());
            other.is_some_and(|it| {
                it != holder
                    && root.is_ancestor_of(&it)
                    && meta(&it, STORED_ID).as_ref() == Some(id)
            })
        };
        let id = match meta(&holder, STORED_ID).filter(|id| !is_taken(id)) {
            Some(id) => id,
            None if may_change => {
                let id = format!("{:016x}", RandomState::new().hash_one(holder.instance_id()));
                holder.set_meta(STORED_ID, &id.to_variant());
                id
            }
            None => return,
        };
        holders.insert(id, holder.instance_id());
    });
}
