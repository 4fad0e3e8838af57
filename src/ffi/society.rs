//! Groups, ownership and links

calls! {
    /// The group of this name, added if there is none. The scenario's are there from the start.
    #[c = "group_find_or_add", blueprint = "Groups and jobs|FindOrAddGroup", input = 38]
    fn find_or_add_group(&mut World, name: &str) -> group: GroupHandle;

    /// Lets the members of `guests` use what `owner` owns, or stops them.
    #[c = "group_set_permission", blueprint = "Groups and jobs|SetPermission", input = 40]
    fn set_permission(&mut World, owner: GroupHandle, guests: GroupHandle, allowed: bool = true);

    /// What a group, or the groups of an agent, think of an agent or a group: from -1 to 1.
    #[c = "group_get_standing", blueprint = "Groups and jobs|GetStanding"]
    fn standing(&World, with: Party, whose: Party) -> standing: f32;

    /// Sets what a group thinks of an agent or of another group, from -1 to 1.
    #[c = "group_set_standing", blueprint = "Groups and jobs|SetStanding", input = 72]
    fn set_standing(&mut World, with: GroupHandle, whose: Party, standing: f32);

    /// The groups that an agent belongs to.
    #[c = "agent_get_groups", blueprint = "Groups and jobs|GetGroups"]
    fn groups(&World, agent: AgentHandle) -> groups: [GroupHandle] = world.groups_of(agent)?;

    /// Has an agent join a group, or leave it.
    #[c = "agent_set_member", blueprint = "Groups and jobs|SetMember", input = 39]
    fn set_member(&mut World, agent: AgentHandle, group: GroupHandle, member: bool = true);

    /// Gives an object to an agent, a group or, with null, nobody. Others get only its public offers.
    #[c = "object_set_owner", blueprint = "Groups and jobs|SetObjectOwner", input = 41]
    fn set_owner(&mut World, object: ObjectHandle, owner: Option<Party>);

    /// What an agent's link leads to; null if it is not set, or that does not exist.
    #[c = "agent_get_link", blueprint = "Groups and jobs|GetLink"]
    fn link(&World, agent: AgentHandle, link: LinkId) -> to: Option<Party>;

    /// Sets one of an agent's links or, with null, clears it.
    #[c = "agent_set_link", blueprint = "Groups and jobs|SetLink", input = 42]
    #[recorded_as = "set_link(agent: AgentHandle, link: LinkId, to: Option<Link>)"]
    fn set_link(&mut World, agent: AgentHandle, link: LinkId, to: Option<Party>)
        = world.set_link(agent, link, to.map(Link::To))?;

    /// Has a link lead to whatever bears a key, as soon as anything does.
    #[c = "agent_set_link_by_key", blueprint = "Groups and jobs|SetLinkByKey"]
    fn set_link_by_key(&mut World, agent: AgentHandle, link: LinkId, key: Key)
        = world.set_link(agent, link, Some(Link::ByKey(key)))?;
}
