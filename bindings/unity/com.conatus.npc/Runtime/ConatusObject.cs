using System;
using System.Linq;
using Conatus.Hosting;
using UnityEngine;

namespace Conatus
{
    /// <summary>Makes its game object something that agents can use. The object follows it as it moves and turns.</summary>
    [AddComponentMenu("Conatus/Conatus Object"), DisallowMultipleComponent]
    public sealed class ConatusObject : ConatusThing
    {
        [Tooltip("The type of object: one of the names under [objects] in the scenario.")]
        [SerializeField, ScenarioName(Category.ObjectKind, IsRequired = true)] private string kind = "";
        [Tooltip("The agent that owns a new object. Others may use only its public offers.")]
        [SerializeField] private ConatusAgent startOwner;
        [Tooltip("Instead of Start Owner: the name of a group, or of an agent that the scenario spawns.")]
        [SerializeField] private string startOwnerName = "";

        /// <summary>Its kind, as the scenario names it. Set it before it joins.</summary>
        public string Kind { get => kind; set => kind = value; }

        /// <summary>Who owns a new object. Set it before it joins.</summary>
        public ConatusAgent StartOwner { get => startOwner; set => startOwner = value; }

        /// <summary>Or the name of an owner that the scenario lays out: an agent or a group. Set it before it joins.</summary>
        public string StartOwnerName { get => startOwnerName; set => startOwnerName = value; }

        /// <summary>What calls on the world know it by.</summary>
        public ObjectHandle Handle => Tie.Thing.AsObject;

        /// <summary>Whether agents may use it. Turning this off ends the actions at it, and keeps its stocks and owner.</summary>
        public bool EnabledInWorld { get => World.GetInfo(Handle).Enabled; set => World.SetEnabled(Handle, value); }

        /// <summary>How much of a stock it holds.</summary>
        public double GetStock(string stock) => World.GetStock(Handle, World.Scenario.FindStock(stock));

        /// <summary>Sets a stock, up to its <c>max</c>.</summary>
        public void SetStock(string stock, double amount) => World.SetStock(Handle, World.Scenario.FindStock(stock), amount);

        /// <summary>Reads its seats and its patrol path again. Call it after moving those, or scaling the object.</summary>
        public void Refresh()
        {
            Quaternion back = Quaternion.Inverse(transform.rotation);
            Vec3 Own(Vector3 point) => (back * (point - transform.position)).ToConatus();

            foreach (IGrouping<string, ConatusSlot> slot in Parts<ConatusSlot>().GroupBy(seat => seat.Slot ?? ""))
            {
                Vec3[] offsets = slot.Select(seat => Own(seat.transform.position)).ToArray();
                Vec3[] facings = slot.Select(seat => (back * seat.transform.forward).ToConatus()).ToArray();
                Try(slot.First(), () => World.SetSeats(Handle, slot.Key.Length == 0 ? SlotId.None : World.Scenario.FindSlot(slot.Key), offsets, facings));
            }
            foreach (ConatusPatrolPath path in Parts<ConatusPatrolPath>().Take(1))
                Try(path, () => World.SetPatrolPath(Handle, path.Points.Select(Own).ToArray()));
        }

        private protected override Tie NewTie(string uniqueKey) => new ObjectTie(this, kind, uniqueKey);

        private protected override void OnTied(bool isNew)
        {
            Refresh();
            if (isNew && startOwner != null && startOwner.IsInWorld)
                World.SetOwner(Handle, startOwner.Handle);
            else if (isNew && !string.IsNullOrEmpty(startOwnerName))
                Try(this, () => World.SetOwner(Handle, FindOwner()));
        }

        private PartyHandle FindOwner()
        {
            Handle agent = World.FindNamed(Sort.Agent, startOwnerName), group = World.FindNamed(Sort.Group, startOwnerName);
            if (agent.IsNull && group.IsNull)
                throw new InvalidOperationException($"the start owner of {name} is `{startOwnerName}`, but no agent or group has that name");
            return agent.IsNull ? group.AsGroup : (PartyHandle)agent.AsAgent;
        }

        /// <summary>Those under it, but for any that belong to another object there. It may be hidden itself.</summary>
        private T[] Parts<T>() where T : Component =>
            Array.FindAll(
                GetComponentsInChildren<T>(true),
                part => (part.gameObject == gameObject || part.gameObject.activeSelf) && part.GetComponentInParent<ConatusObject>(true) == this);
    }
}
