//! The macro that gives agent, object, danger and portal nodes the methods that they share.

/// Gives a class what all four have. It needs the fields that are named here, and the methods
/// `thing_settings`, `joined` and `own_warnings`. An agent or an object also names the method that gives its `StartSettings`.
macro_rules! thing_node {
    ($class:ident, $handle:ident, $category:ident, $kind:ident $(, $start_settings:ident)?) => {
        impl ThingNode for $class {
            type Handle = conatus::$handle;

            fn join_state(&self) -> &JoinState {
                &self.join_state
            }

            fn properties(&self) -> CommonProperties<'_> {
                let Self { $kind: kind, key, start_area: area, persistent, .. } = self;
                CommonProperties { kind, key, area, persistent: *persistent }
            }
        }

        impl $class {
            fn attempt<T>(
                &self,
                call: impl FnOnce(&mut Session, crate::session::Thing) -> CallResult<T>,
            ) -> Option<T> {
                if self.is_due_to_join() {
                    self.enter(false);
                }
                self.with_thing(call)
            }

            fn enter(&self, is_asked: bool) -> bool {
                let start_settings = None $(.or(Some(self.$start_settings())))?;
                let has_joined = self.join_as(self.thing_settings(), start_settings.unwrap_or_default(), is_asked);
                if has_joined {
                    self.joined();
                }
                has_joined
            }

            /// Makes a call that gives a value. If it is refused, the value is the default.
            pub(super) fn ask<T: Default>(
                &self,
                call: impl FnOnce(&mut Session, conatus::$handle) -> CallResult<T>,
            ) -> T {
                self.attempt(|session, thing| call(session, thing.try_into()?)).unwrap_or_default()
            }

            /// Makes a call that changes something, and says whether it did.
            pub(super) fn act(
                &self,
                call: impl FnOnce(&mut Session, conatus::$handle) -> CallResult<()>,
            ) -> bool {
                self.ask(|session, handle| call(session, handle).map(|()| true))
            }
        }

        #[godot_api]
        impl INode for $class {
            // Not `ready`, which a script that extends the class would override.
            fn on_notification(&mut self, what: godot::classes::notify::NodeNotification) {
                use godot::classes::notify::NodeNotification::*;
                match what {
                    ENTER_TREE if in_editor() => {
                        self.base_mut().add_to_group(EVERY_NODE);
                        crate::identity::store_id(&self.base_mut(), false);
                    }
                    EDITOR_PRE_SAVE => crate::identity::store_id(&self.base_mut(), true),
                    READY if self.is_due_to_join() => _ = self.enter(false),
                    EXIT_TREE if !in_editor() => self.leave(),
                    _ => {}
                }
            }

            fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
                super::editor::check_again(&self.base());
                false
            }

            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                let kinds = (stringify!($kind), conatus::Category::$category);
                super::editor::suggest_names(&self.base(), property, kinds);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                let kinds = (stringify!($kind), conatus::Category::$category);
                let common = super::editor::warnings(self, kinds);
                crate::values::strings(common.into_iter().chain(self.own_warnings()))
            }
        }

        #[godot_api(secondary)]
        impl $class {
            /// Adds it to the nearest world. The node does so by itself when it is ready, so you
            /// need this only to bring it back after [method remove].
            #[func]
            fn join(&self) -> bool {
                self.enter(true)
            }

            /// For the addon's own use.
            #[func(gd_self)]
            fn _set_shown(this: Gd<Self>, is_shown: bool) {
                set_shown(&this, is_shown);
            }

            /// Removes it from the world, even if it is [member persistent]. The node stays in the
            /// tree, and loading an earlier save game brings its thing back.
            #[func]
            fn remove(&self) -> bool {
                self.attempt(Session::remove).is_some()
            }

            /// Returns true if it has joined a world and has not been removed.
            #[func]
            fn is_in_world(&self) -> bool {
                if self.is_due_to_join() {
                    self.enter(false);
                }
                self.is_joined()
            }

            /// Returns the world that it has joined, or null.
            #[func]
            fn get_world(&self) -> Option<Gd<crate::host::ConatusWorld>> {
                self.is_in_world();
                self.world()
            }

            /// Returns its id, which [signal ConatusWorld.happened] and the world's calls for
            /// crowds use. The id stays the same after a save and a load.
            #[func]
            fn get_id(&self) -> i64 {
                self.attempt(|_, thing| Ok(thing.id())).unwrap_or_default()
            }

            /// Returns the key that saves know it by: [member key] or, if that is empty, the key
            /// that was made for it.
            #[func]
            fn get_world_key(&self) -> GString {
                self.attempt(|s, thing| Ok(s.key_of(thing).into())).unwrap_or_default()
            }

            /// Returns its global position in the world: a [Vector2] in pixels, or a [Vector3] in
            /// metres.
            #[func]
            fn get_position(&self) -> Variant {
                self.attempt(|s, thing| Ok(s.space.point(s.position(thing)?))).unwrap_or_default()
            }

            /// Returns the name of the area that it is in.
            #[func]
            fn get_area(&self) -> GString {
                self.attempt(|s, thing| Ok(s.name(thing.info(&s.world)?.location.area)))
                    .unwrap_or_default()
            }

            /// Teleports it and its body to a global point or to a node. With an empty `area` it
            /// stays in its own. To make an agent walk somewhere, use [method ConatusAgent.command]
            /// with `go_to`.
            #[func]
            fn move_to(&self, position: Variant, #[opt(default = "")] area: GString) -> bool {
                self.attempt(|s, thing| s.teleport(thing, &position, &area)).is_some()
            }

            /// Returns true if it is inside the scenario's zone of this name.
            #[func]
            fn is_in_zone(&self, zone: GString) -> bool {
                let is_in = |s: &mut Session, thing: crate::session::Thing| {
                    Ok(s.world.is_in_zone(thing.info(&s.world)?.location, s.id(&zone)?)?)
                };
                self.attempt(is_in).unwrap_or_default()
            }
        }
    };
}
pub(super) use thing_node;
