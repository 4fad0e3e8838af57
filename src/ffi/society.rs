//! Groups, ownership and links
//!
//! A group is a household, a faction or a shop's staff. An agent or a group can own objects. A link
//! is a named reference from an agent to something, such as its home or its employer.

calls! {
    /// Finds the group that has a name, or adds it if there is none. The groups that the scenario
    /// defines exist from the start.
    #[c = "group_find_or_add", blueprint = "Groups and jobs|FindOrAddGroup", input = 38]
    fn find_or_add_group(&mut World, name: &str) -> group: GroupHandle;

    /// Allows the members of `guests` to use the objects that `owner` owns, or stops allowing it.
    #[c = "group_set_permission", blueprint = "Groups and jobs|SetPermission", input = 40]
    fn set_permission(&mut World, owner: GroupHandle, guests: GroupHandle, allowed: bool = true);

    /// Gets a reputation, from -1 to 1: what `group` thinks of the agent or group `about`.
    /// If `group` is an agent, the strongest feeling among that agent's groups counts.
    #[c = "group_get_standing", blueprint = "Groups and jobs|GetStanding"]
    fn standing(&World, group: Party, about: Party) -> standing: f32;

    /// Sets a reputation, from -1 to 1: what `group` thinks of the agent or group `about`.
    #[c = "group_set_standing", blueprint = "Groups and jobs|SetStanding", input = 72]
    fn set_standing(&mut World, group: GroupHandle, about: Party, standing: f32);

    /// Lists the groups that an agent belongs to.
    #[c = "agent_get_groups", blueprint = "Groups and jobs|GetGroups"]
    fn groups(&World, agent: AgentHandle) -> groups: [GroupHandle] = world.groups_of(agent)?;

    /// Adds an agent to a group, or takes it out.
    #[c = "agent_set_member", blueprint = "Groups and jobs|SetMember", input = 39]
    fn set_member(&mut World, agent: AgentHandle, group: GroupHandle, member: bool = true);

    /// Sets the agent or group that owns an object. With null, nobody owns it. Agents without the
    /// owner's permission can use only the object's public offers.
    #[c = "object_set_owner", blueprint = "Groups and jobs|SetObjectOwner", input = 41]
    fn set_owner(&mut World, object: ObjectHandle, owner: Option<Party>);

    /// Gets what one of an agent's links leads to. The result is null if the link is not set, or if
    /// the thing does not exist.
    #[c = "agent_get_link", blueprint = "Groups and jobs|GetLink"]
    fn link(&World, agent: AgentHandle, link: LinkId) -> to: Option<Party>;

    /// Points one of an agent's links at an agent, an object or a group. Null clears the link.
    #[c = "agent_set_link", blueprint = "Groups and jobs|SetLink", input = 42]
    #[recorded_as = "set_link(agent: AgentHandle, link: LinkId, to: Option<Link>)"]
    fn set_link(&mut World, agent: AgentHandle, link: LinkId, to: Option<Party>)
        = world.set_link(agent, link, to.map(Link::To))?;

    /// Points one of an agent's links at whatever has a key. The thing need not exist yet: the link
    /// leads to it as soon as it does, as when its level streams in.
    #[c = "agent_set_link_by_key", blueprint = "Groups and jobs|SetLinkByKey"]
    fn set_link_by_key(&mut World, agent: AgentHandle, link: LinkId, key: Key)
        = world.set_link(agent, link, Some(Link::ByKey(key)))?;
}
