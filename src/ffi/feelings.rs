//! Emotions and relationships
//!
//! An emotion, such as fear, belongs to one agent and fades with time. A relationship, such as
//! liking, is what one agent feels for another.

calls! {
    /// Gets the level of an agent's emotion. It runs from 0 to 1, or from -1 to 1 if the emotion is
    /// `signed`.
    #[c = "agent_get_emotion", blueprint = "Daily lives|GetEmotion"]
    fn emotion(&World, agent: AgentHandle, emotion: EmotionId) -> level: f32
        = world.emotion(agent, emotion)?.level;

    /// Sets the level of an agent's emotion, which then fades. If the emotion `spreads`, agents
    /// that see this one catch it.
    #[c = "agent_set_emotion", blueprint = "Daily lives|SetEmotion", input = 50]
    fn set_emotion(&mut World, agent: AgentHandle, emotion: EmotionId, level: f32);

    /// Gets an agent's temperament for an emotion: the resting level to which the emotion fades.
    #[c = "agent_get_temperament", blueprint = "Daily lives|GetTemperament"]
    fn temperament(&World, agent: AgentHandle, emotion: EmotionId) -> level: f32
        = world.emotion(agent, emotion)?.temperament;

    /// Sets an agent's temperament for an emotion: the resting level to which the emotion fades.
    #[c = "agent_set_temperament", blueprint = "Daily lives|SetTemperament", input = 51]
    fn set_temperament(&mut World, agent: AgentHandle, emotion: EmotionId, level: f32);

    /// Gets what `agent` feels for `other`, from -1 to 1.
    #[c = "agent_get_relationship", blueprint = "Daily lives|GetRelationship"]
    fn relationship(&World, agent: AgentHandle, other: AgentHandle, relationship: RelationshipId)
        -> value: f32;

    /// Sets what `agent` feels for `other`, from -1 to 1. What the other feels in return does not
    /// change.
    #[c = "agent_set_relationship", blueprint = "Daily lives|SetRelationship", input = 52]
    fn set_relationship(
        &mut World, agent: AgentHandle, other: AgentHandle, relationship: RelationshipId, value: f32
    );

    /// Lists the agents in this world for which an agent feels something other than it does for a
    /// stranger.
    #[c = "agent_get_acquaintances", blueprint = "Daily lives|GetAcquaintances"]
    fn acquaintances(&World, agent: AgentHandle) -> others: [AgentHandle];
}
