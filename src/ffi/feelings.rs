//! Emotions and relationships

calls! {
    /// An agent's emotion: from 0 to 1, or from -1 if it is `signed`.
    #[c = "agent_get_emotion", blueprint = "Daily lives|GetEmotion"]
    fn emotion(&World, agent: AgentHandle, emotion: EmotionId) -> level: f32
        = world.emotion(agent, emotion)?.level;

    /// Sets an emotion, which then fades. If it `spreads`, those who see the agent catch it.
    #[c = "agent_set_emotion", blueprint = "Daily lives|SetEmotion", input = 50]
    fn set_emotion(&mut World, agent: AgentHandle, emotion: EmotionId, level: f32);

    /// The level that an agent's emotion fades to.
    #[c = "agent_get_temperament", blueprint = "Daily lives|GetTemperament"]
    fn temperament(&World, agent: AgentHandle, emotion: EmotionId) -> level: f32
        = world.emotion(agent, emotion)?.temperament;

    /// Sets the level that an agent's emotion fades to.
    #[c = "agent_set_temperament", blueprint = "Daily lives|SetTemperament", input = 51]
    fn set_temperament(&mut World, agent: AgentHandle, emotion: EmotionId, level: f32);

    /// What one agent feels for another, from -1 to 1.
    #[c = "agent_get_relationship", blueprint = "Daily lives|GetRelationship"]
    fn relationship(&World, agent: AgentHandle, other: AgentHandle, relationship: RelationshipId)
        -> value: f32;

    /// Sets what one agent feels for another, from -1 to 1. What the other feels stays as it is.
    #[c = "agent_set_relationship", blueprint = "Daily lives|SetRelationship", input = 52]
    fn set_relationship(
        &mut World, agent: AgentHandle, other: AgentHandle, relationship: RelationshipId, value: f32
    );

    /// Those in this world for whom an agent feels otherwise than for a stranger.
    #[c = "agent_get_acquaintances", blueprint = "Daily lives|GetAcquaintances"]
    fn acquaintances(&World, agent: AgentHandle) -> others: [AgentHandle];
}
