using System;
using System.Runtime.InteropServices;

namespace Conatus
{
    // The calls of each frame. They make no garbage, and serve all their agents or none.
    public sealed unsafe partial class World
    {
        /// <summary>Says where each agent is within its area. A simulated body jumps there.</summary>
        public void SetPositions(ReadOnlySpan<AgentHandle> agents, ReadOnlySpan<Vec3> positions)
        {
            nuint count = CheckedCount(agents, positions.Length, nameof(positions));
            fixed (AgentHandle* handles = &MemoryMarshal.GetReference(agents))
            fixed (Vec3* start = &MemoryMarshal.GetReference(positions))
                Check(Native.conatus_agents_set_positions_strided(Live, handles, start, (nuint)sizeof(Vec3), count));
        }

        /// <summary>Says where one agent is within its area.</summary>
        public void SetPosition(AgentHandle agent, Vec3 position) =>
            Check(Native.conatus_agents_set_positions_strided(Live, &agent, &position, (nuint)sizeof(Vec3), 1));

        /// <summary>Says which way each agent faces.</summary>
        public void SetFacings(ReadOnlySpan<AgentHandle> agents, ReadOnlySpan<Vec3> facings)
        {
            nuint count = CheckedCount(agents, facings.Length, nameof(facings));
            fixed (AgentHandle* handles = &MemoryMarshal.GetReference(agents))
            fixed (Vec3* start = &MemoryMarshal.GetReference(facings))
                Check(Native.conatus_agents_set_facings(Live, handles, start, (nuint)sizeof(Vec3), count));
        }

        /// <summary>What each agent is doing now.</summary>
        public void GetIntents(ReadOnlySpan<AgentHandle> agents, Span<Intent> intents)
        {
            nuint count = CheckedCount(agents, intents.Length, nameof(intents));
            fixed (AgentHandle* handles = &MemoryMarshal.GetReference(agents))
            fixed (Intent* start = intents)
                Check(Native.conatus_agents_get_intents_strided(Live, handles, start, (nuint)sizeof(Intent), count));
        }

        /// <summary>What one agent is doing now. If that is nothing, the phase is <see cref="Phase.None"/>.</summary>
        public Intent GetIntent(AgentHandle agent)
        {
            Intent intent;
            Check(Native.conatus_agents_get_intents_strided(Live, &agent, &intent, (nuint)sizeof(Intent), 1));
            return intent;
        }

        /// <summary>Each agent as it is now. This is how to see where simulated bodies are.</summary>
        public void GetInfos(ReadOnlySpan<AgentHandle> agents, Span<AgentInfo> infos)
        {
            nuint count = CheckedCount(agents, infos.Length, nameof(infos));
            fixed (AgentHandle* handles = &MemoryMarshal.GetReference(agents))
            fixed (AgentInfo* start = infos)
                Check(Native.conatus_agents_get_infos(Live, handles, start, (nuint)sizeof(AgentInfo), count));
        }

        /// <summary>One agent as it is now.</summary>
        public AgentInfo GetInfo(AgentHandle agent)
        {
            AgentInfo info;
            Check(Native.conatus_agents_get_infos(Live, &agent, &info, (nuint)sizeof(AgentInfo), 1));
            return info;
        }

        /// <summary>Takes as many events as fit, oldest first, and gives the part that it filled. The rest go on waiting.</summary>
        public Span<WorldEvent> TakeEvents(Span<WorldEvent> buffer)
        {
            fixed (WorldEvent* start = buffer)
                return buffer.Slice(0, TakeEvents(start, buffer.Length));
        }

        /// <summary>Takes the oldest event, if one is waiting.</summary>
        public bool TryTakeEvent(out WorldEvent taken)
        {
            taken = default;
            fixed (WorldEvent* start = &taken)
                return TakeEvents(start, 1) == 1;
        }

        private static nuint CheckedCount(ReadOnlySpan<AgentHandle> agents, int length, string parameter) =>
            length >= agents.Length
                ? (nuint)agents.Length
                : throw new ArgumentException($"there are {agents.Length} agents, but only {length} {parameter}", parameter);

        private int TakeEvents(WorldEvent* start, int capacity)
        {
            nuint count;
            Check(Native.conatus_world_take_events_strided(Live, start, (nuint)sizeof(WorldEvent), (nuint)capacity, &count));
            return (int)count;
        }
    }
}
