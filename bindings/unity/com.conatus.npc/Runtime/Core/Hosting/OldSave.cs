using System;
using System.Collections.Generic;
using System.Linq;

namespace Conatus.Hosting
{
    /// <summary>Moves the things of a save from release 0.1 to text keys, each as its tie turns up.</summary>
    /// <remarks>That release keyed agents and objects by <see cref="GameKey.Of"/>, and dangers not at all.</remarks>
    internal sealed class OldSave
    {
        private readonly World world;
        private readonly Dictionary<GameKey, Handle> things = new Dictionary<GameKey, Handle>();
        private readonly Dictionary<string, int> namesakes = new Dictionary<string, int>();
        private readonly List<Handle> dangers = new List<Handle>();

        /// <summary>The saved heights of hosted agents. Those were of their bodies' origins, and are now of their feet.</summary>
        private readonly Dictionary<Handle, float> heights = new Dictionary<Handle, float>();

        internal OldSave(World world)
        {
            this.world = world;
            bool hasTextKeys = false;
            foreach (Handle thing in new[] { Sort.Agent, Sort.Object, Sort.Danger }.SelectMany(sort => world.List(sort)))
            {
                if (world.GetTextKey(thing).Length > 0)
                    hasTextKeys = true;
                else if (thing.Sort == Sort.Danger)
                    dangers.Add(thing);
                else if (KeyOf(thing) is GameKey key)
                    things[key] = thing;
            }
            foreach (Handle thing in things.Values)
            {
                if (thing.Sort == Sort.Agent && world.GetInfo(thing.AsAgent) is { Body: Body.Hosted } info)
                    heights[thing] = info.Location.Position.Y;
            }
            // In a newer save, a danger with no key is the scenario's own.
            if (hasTextKeys && things.Count == 0)
                dangers.Clear();
        }

        /// <summary>Gives a tie's key to its old thing, if there is one. A tie that has no key yet takes its old one.</summary>
        internal void Migrate(Tie tie)
        {
            if (things.Count + dangers.Count == 0 || !tie.MadeFor.IsNull || !world.FindByTextKey(tie.Key).IsNull)
                return;
            string old = Numbered(tie.OldKey ?? tie.Key);
            Handle thing = tie.Sort == Sort.Danger ? TakeDanger(tie) : things.Remove(GameKey.Of(old), out Handle keyed) ? keyed : default;
            if (thing.Sort != tie.Sort || !world.Contains(thing))
                return;
            if (tie.Key.Length == 0)
                tie.Key = old;
            world.SetTextKey(thing, tie.Key, tie.Placement != null);
            Vec3 at = world.GetLocation(thing).Position;
            if (tie is AgentTie { OldHeight: not 0 } agent && heights.Remove(thing, out float height) && Math.Abs(at.Y - height) < agent.OldHeight / 2)
                world.SetPosition(thing.AsAgent, new Vec3(at.X, at.Y - agent.OldHeight, at.Z));
        }

        private GameKey? KeyOf(Handle thing) =>
            thing.Sort == Sort.Agent
                ? world.GetInfo(thing.AsAgent) is { HasKey: true } agent ? agent.Key : (GameKey?)null
                : world.GetInfo(thing.AsObject) is { HasKey: true } placed ? placed.Key : (GameKey?)null;

        /// <summary>Ties with the same path were told apart by the order in which they joined.</summary>
        private string Numbered(string key)
        {
            int number = namesakes[key] = namesakes.GetValueOrDefault(key) + 1;
            return number == 1 ? key : FormattableString.Invariant($"{key} #{number}");
        }

        /// <summary>The nearest of the tie's kind that covers its body.</summary>
        private Handle TakeDanger(Tie tie)
        {
            Vec3 here = tie.Body.Position;
            Handle nearest = (
                from thing in dangers
                where world.Contains(thing)
                let info = world.GetInfo(thing.AsDanger)
                let metres = info.Location.Position.DistanceTo(here)
                where metres <= info.Radius && world.Scenario.NameOf(info.Kind) == tie.Kind
                where tie.Area.Length == 0 ? info.Location.Area == default : world.Scenario.NameOf(info.Location.Area) == tie.Area
                orderby metres
                select thing).FirstOrDefault();
            dangers.Remove(nearest);
            return nearest;
        }
    }
}
