using System.Linq;
using System.Numerics;

namespace Conatus.Hosting
{
    /// <summary>Ties a body to a danger, which follows it.</summary>
    /// <remarks>The world keeps no keys for dangers. So a tie takes over the nearest danger of its kind that
    /// covers the body and has no tie, and else adds one.</remarks>
    public sealed class DangerTie : Tie
    {
        private Vector3 position;
        private float radius;

        /// <summary>For a danger of one of the scenario's kinds.</summary>
        public DangerTie(IBody body, string kind, string key) : base(body, kind, key) { }

        /// <summary>In metres. Zero leaves it as it is, which at first is its kind's.</summary>
        public float Radius { get; set; }

        internal override Handle Attach(out bool isNew)
        {
            (DangerKindId kind, Location start) = (World.Scenario.FindDangerKind(Kind), Start);
            DangerHandle found = (
                from thing in World.List(Sort.Danger)
                let info = World.GetInfo(thing.AsDanger)
                let metres = info.Location.Position.DistanceTo(start.Position)
                where info.Kind == kind && info.Location.Area == start.Area && metres <= info.Radius
                where Session!.TieOf(thing) == null
                orderby metres
                select thing.AsDanger).FirstOrDefault();
            isNew = found.IsNull;
            DangerHandle danger = isNew ? World.AddDanger(kind, start) : found;
            (position, radius) = (World.GetInfo(danger).Location.Position, 0);
            return danger;
        }

        internal override void SendPose()
        {
            Vector3 here = Body.Position;
            if (here == position && Radius == radius)
                return;
            DangerInfo info = World.GetInfo(Thing.AsDanger);
            World.Move(Thing.AsDanger, new Location(here, info.Location.Area), Radius == 0 ? info.Radius : Radius);
            (position, radius) = (here, Radius);
        }

        private protected override void ReleaseThing()
        {
            if (!IsPersistent)
                World.Remove(Thing.AsDanger);
        }
    }
}
