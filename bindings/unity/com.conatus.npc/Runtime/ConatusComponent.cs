using System;
using System.Collections.Generic;
using UnityEngine;

namespace Conatus
{
    /// <summary>Something in a scene that joins a <see cref="ConatusWorld"/>.</summary>
    /// <remarks>It joins when it is first used, or else before time next passes, so a script can set it up after adding it.</remarks>
    public abstract class ConatusComponent : MonoBehaviour
    {
        private static readonly List<ConatusComponent> Waiting = new List<ConatusComponent>();

        [Tooltip("The world that it joins. If empty: the one on this game object or above it, or else the one in its scene, or else the first that is running.")]
        [SerializeField] private ConatusWorld world;
        [Tooltip("The area that it starts in. If empty: that of the Conatus Area that it is in, or else the scenario's first.")]
        [SerializeField, ScenarioName(Category.Area)] private string area = "";

        [NonSerialized] private bool isListed;
        [NonSerialized] private bool isWaiting;
        [NonSerialized] private ConatusWorld refusedBy;

        /// <summary>The world that it is in, or would join; else null. Set it before it joins.</summary>
        public ConatusWorld Home
        {
            get => Joined != null ? Joined : world != null ? world : ConatusWorld.NearestTo(this);
            set => world = value;
        }

        /// <summary>The area in which it starts. Set it before it joins.</summary>
        public string Area { get => area; set => area = value; }

        /// <summary>Its own area, or that of the <see cref="ConatusArea"/> that it is in. Empty for the first.</summary>
        internal string AreaName => !string.IsNullOrEmpty(area) || this is ConatusArea ? area ?? "" : ConatusArea.NameAround(this);

        /// <summary>The world that it has joined, without making it join.</summary>
        [field: NonSerialized]
        private protected ConatusWorld Joined { get; set; }

        internal static void JoinWaiting()
        {
            for (int index = 0; index < Waiting.Count; index++)
                Waiting[index].TryToJoin();
            ForgetThoseNotWaiting();
        }

        internal static void ForgetThoseNotWaiting() =>
            Waiting.RemoveAll(static it => !(it.isListed = it.isWaiting && it != null));

        /// <summary>A new scenario may have the names that the old one lacked.</summary>
        internal static void RetryRefused() => Waiting.ForEach(static it => it.refusedBy = null);

        internal void AwaitWorld()
        {
            (isWaiting, refusedBy, Joined) = (true, null, null);
            if (!isListed)
                Waiting.Add(this);
            isListed = true;
        }

        /// <summary>A mistake in one setting is logged, and the others still hold.</summary>
        internal static void Try(Component owner, Action give)
        {
            try
            {
                give();
            }
            catch (Exception refused) when (refused is ConatusException or InvalidOperationException)
            {
                Debug.LogException(refused, owner);
            }
        }

        private protected void StopWaiting() => isWaiting = false;

        /// <summary>A refusal is logged once. It tries again when the scenario changes, or another world is nearer.</summary>
        private protected void TryToJoin()
        {
            ConatusWorld home = isWaiting && this != null ? Home : null;
            if (home == null || home == refusedBy || home.Session == null)
                return;
            (isWaiting, Joined) = (false, home);
            try
            {
                Join(home);
            }
            catch (Exception thrown)
            {
                AwaitWorld();
                refusedBy = home;
                Debug.LogException(thrown, this);
            }
        }

        private protected abstract void Join(ConatusWorld home);
    }
}
