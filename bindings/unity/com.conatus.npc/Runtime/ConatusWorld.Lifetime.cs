using System;
using System.Collections.Generic;
using System.Linq;
using Conatus.Hosting;
using Conatus.Level;
using UnityEngine;

namespace Conatus
{
    // Which worlds there are, and making and freeing the native one.
    public sealed partial class ConatusWorld
    {
        private static readonly List<ConatusWorld> Worlds = new List<ConatusWorld>();

        private Session session;
        private LevelParts parts;
        private BodyPool pool;
        [NonSerialized] private bool isClosed;
        [NonSerialized] private bool hasFailed;
#if UNITY_EDITOR
        // Unity carries private fields such as this one over a script reload.
        private byte[] savedForScriptReload;
#endif

        /// <summary>The worlds in the loaded scenes, also those that are paused by being disabled.</summary>
        public static IReadOnlyList<ConatusWorld> All => Worlds;

        internal Session Session
        {
            get
            {
                if (session == null && !isClosed && !hasFailed && this != null && Application.IsPlaying(this))
                    Open();
                Departures.SettleEarlierFrames();
                return session;
            }
        }

        internal LevelParts Parts => parts ??= new LevelParts(this);

        internal Departures Departures { get; } = new Departures();

        internal BodyPool Pool => pool ??= new BodyPool(this);

        internal static ConatusWorld NearestTo(Component component)
        {
            ConatusWorld best = component.GetComponentInParent<ConatusWorld>(true);
            if (best != null && !best.isClosed)
                return best;
            int Rank(ConatusWorld world) => (world.gameObject.scene == component.gameObject.scene ? 2 : 0) + (world.isActiveAndEnabled ? 1 : 0);
            best = null;
            foreach (ConatusWorld world in Worlds)
                best = best == null || Rank(world) > Rank(best) ? world : best;
            return best;
        }

        // Unity wakes a disabled component too.
        private void Awake() => Register();

        private void OnEnable() => Register();

        private void OnValidate()
        {
            // After a script reload, a disabled world gets neither of the above.
            if (Application.IsPlaying(this) && gameObject.activeInHierarchy)
                Register();
        }

        private void OnDisable() => session?.Halt();

        private void OnDestroy()
        {
            Worlds.Remove(this);
            Close(isForScriptReload: false);
        }

        private void Register()
        {
            // With scene reloading off, this very instance starts the next play too.
            (isClosed, hasFailed) = (false, false);
            if (!Worlds.Contains(this))
                Worlds.Add(this);
        }

        private void Open()
        {
            try
            {
                Source[] sources = Sources;
                if (sources.Length == 0)
                    throw new InvalidOperationException($"the Conatus world on {name} has no scenario");
                using Scenario scenario = Scenario.Load(sources);
                var options = new WorldOptions { Seed = (ulong)seed, Layout = useLayout, Threads = (uint)threads, AnyScenario = anyScenario };
                session = new Session(scenario, LogError, options);
                if (session.World.GetUpAxis().Y == 0)
                    Debug.LogWarning("The scenario has 2D points, whose second number is a height here. Add up = \"y\" at its top.", this);
                session.World.SetUpAxis(Vector3.up.ToConatus());
                session.Happened += happened => Happened?.Invoke(happened);
#if UNITY_EDITOR
                // The editor never unloads a native library, so a world that was not freed would stay for good.
                UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += CloseForScriptReload;
                if (savedForScriptReload is { Length: > 0 })
                    session.Load(savedForScriptReload);
                savedForScriptReload = null;
#endif
            }
            catch (Exception thrown)
            {
                hasFailed = true;
                LogError(thrown, null);
            }
        }

        private void Close(bool isForScriptReload)
        {
            isClosed = true;
            Tie[] ties = session?.Ties.ToArray() ?? Array.Empty<Tie>();
            session?.Dispose();
            parts?.Release();
            pool?.Clear();
            (session, parts, pool) = (null, null, null);
            foreach (Tie tie in ties)
                ((ConatusThing)tie.Body).LeaveClosingWorld(isForScriptReload);
#if UNITY_EDITOR
            savedForScriptReload = null;
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= CloseForScriptReload;
#endif
        }

#if UNITY_EDITOR
        private void CloseForScriptReload()
        {
            Departures.Settle();
            byte[] saved = session.Save();
            Close(isForScriptReload: true);
            savedForScriptReload = saved;
        }
#endif

        private void LogError(Exception thrown, Tie tie) => Debug.LogException(thrown, tie?.Body as Component ?? this);
    }
}
