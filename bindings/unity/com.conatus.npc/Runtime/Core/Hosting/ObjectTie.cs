using System.Numerics;

namespace Conatus.Hosting
{
    /// <summary>Ties a body to an object, which follows it unless an agent is carrying it.</summary>
    public sealed class ObjectTie : Tie
    {
        private Vector3 position;
        private Quaternion rotation;

        /// <summary>For an object of one of the scenario's kinds.</summary>
        public ObjectTie(IBody body, string kind, string key) : base(body, kind, key) { }

        internal override Handle Attach(out bool isNew)
        {
            var options = new NewObject
            {
                Kind = World.Scenario.FindObjectKind(Kind),
                Name = Name,
                Location = Start,
                Rotation = Body.Rotation,
            };
            GameKey key = GameKey.Of(Key);
            isNew = World.Find(key).IsNull;
            ObjectHandle named = isNew ? FindUnclaimedByName(Sort.Object).AsObject : default;
            if (!named.IsNull && World.GetInfo(named) is { HasKey: false } laidOut && laidOut.Kind == options.Kind)
            {
                World.Move(named, options.Location, options.Rotation);
                World.SetKey(named, key);
            }
            ObjectHandle thing = World.FindOrPlaceObject(key, options, out _);
            if (!isNew)
            {
                ObjectInfo info = World.GetInfo(thing);
                (Body.Position, Body.Rotation) = (info.Location.Position, info.Rotation);
            }
            (position, rotation) = (Body.Position, Body.Rotation);
            return thing;
        }

        internal override void SendPose()
        {
            (Vector3 here, Quaternion turn) = (Body.Position, Body.Rotation);
            if (here == position && turn == rotation)
                return;
            ObjectInfo info = World.GetInfo(Thing.AsObject);
            if (!info.Carrier.IsNull)
                return;
            World.Move(Thing.AsObject, new Location(here, info.Location.Area), turn);
            (position, rotation) = (here, turn);
        }

        private protected override void ReleaseThing()
        {
            if (IsPersistent)
                World.Detach(Thing.AsObject);
            else
                World.Remove(Thing.AsObject);
        }
    }
}
