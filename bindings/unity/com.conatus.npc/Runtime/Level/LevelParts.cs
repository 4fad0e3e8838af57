using System;
using System.Collections.Generic;
using System.Linq;
using Conatus.Hosting;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Conatus.Level
{
    /// <summary>Gives a world its areas, walls, zones, doors and observers: when they change, and again after a load or a reload.</summary>
    internal sealed class LevelParts
    {
        private readonly ConatusWorld home;
        private readonly List<ConatusArea> areas = new List<ConatusArea>();
        private readonly List<ConatusObserver> observers = new List<ConatusObserver>();
        private readonly List<ConatusZone> zones = new List<ConatusZone>();

        /// <summary>The walls of one scene in one area are one piece, which stays when the scene is unloaded.</summary>
        private readonly Dictionary<ConatusWall, (string Scene, string Area)> walls = new Dictionary<ConatusWall, (string, string)>();
        private readonly HashSet<(string Scene, string Area)> changedPieces = new HashSet<(string, string)>();

        /// <summary>The pieces that have lost a wall. Whether that went with its scene shows only afterwards.</summary>
        private readonly HashSet<((string, string) Piece, Scene Scene)> lostWalls = new HashSet<((string, string), Scene)>();
        private bool haveAreasChanged = true;
        private bool haveZonesChanged;
        private bool hasHadAreas;
        private Scenario scenario;

        internal LevelParts(ConatusWorld home) => (this.home, Ground) = (home, new NavMeshGround(home));

        internal NavMeshGround Ground { get; }

        internal Doors Doors { get; } = new Doors();

        internal void Add(ConatusPart part)
        {
            if (part is ConatusArea area)
                areas.Add(area);
            else if (part is ConatusObserver observer)
                observers.Add(observer);
            else if (part is ConatusZone zone)
                zones.Add(zone);
            else if (part is ConatusDoor door)
                Doors.All.Add(door);
            else if (part is ConatusWall wall)
                walls[wall] = (wall.gameObject.scene.path ?? "", wall.AreaName);
            MarkChanged(part);
        }

        internal void Remove(ConatusPart part)
        {
            if (part is not ConatusWall)
                MarkChanged(part);
            if (part is ConatusArea area)
                areas.Remove(area);
            else if (part is ConatusObserver observer)
                observers.Remove(observer);
            else if (part is ConatusZone zone)
                zones.Remove(zone);
            else if (part is ConatusDoor door)
                Doors.All.Remove(door);
            else if (part is ConatusWall wall && walls.Remove(wall, out (string, string) piece))
                lostWalls.Add((piece, wall.gameObject.scene));
        }

        internal void MarkChanged(ConatusPart part)
        {
            if (part is ConatusWall wall && walls.TryGetValue(wall, out (string, string) piece))
                changedPieces.Add(piece);
            if (part is ConatusArea)
                Ground.MarkChanged();
            if (part is ConatusDoor)
                Doors.MarkChanged();
            haveZonesChanged |= part is ConatusZone;
            haveAreasChanged |= part is ConatusArea or ConatusObserver;
        }

        /// <summary>The world is closing, so they wait for the next.</summary>
        internal void Release()
        {
            foreach (ConatusPart part in areas.Concat<ConatusPart>(observers).Concat(zones).Concat(Doors.All).Concat(walls.Keys))
                part.AwaitWorld();
        }

        internal void Apply(Session session, bool usesNavMesh)
        {
            World world = session.World;
            // A load, a reload and a changed parameter each bring a new one.
            if (scenario != world.Scenario)
            {
                (haveAreasChanged, haveZonesChanged) = (true, true);
                changedPieces.UnionWith(walls.Values);
            }
            if (haveAreasChanged)
                GiveAreas(session);
            if (usesNavMesh)
                Ground.Apply(world, areas);
            if (changedPieces.Count + lostWalls.Count > 0)
                GiveWalls(world);
            for (int index = 0; haveZonesChanged && index < zones.Count; index++)
                Try(zones[index], static (zone, world) => zone.Give(world), world);
            (haveAreasChanged, haveZonesChanged, scenario) = (false, false, world.Scenario);
            Doors.Apply(world);

            session.Observers.Clear();
            for (int index = 0; index < observers.Count; index++)
                Try(observers[index], static (observer, session) => session.Observers.Add(observer.Read(session.World)), session);
        }

        private static void Try<TPart, T>(TPart part, Action<TPart, T> give, T argument) where TPart : Component
        {
            try
            {
                give(part, argument);
            }
            catch (Exception refused) when (refused is ConatusException or InvalidOperationException)
            {
                Debug.LogException(refused, part);
            }
        }

        private void GiveAreas(Session session)
        {
            hasHadAreas |= areas.Count > 0;
            session.LoadedAreas = hasHadAreas ? new HashSet<AreaId>() : null;
            session.BodyAreas.Clear();
            foreach (ConatusArea area in areas)
                Try(area, AddArea, session);
            for (uint id = 0; !hasHadAreas && observers.Count == 0 && id < Math.Max(1, session.World.Scenario.CountNames(Category.Area)); id++)
                session.BodyAreas.Add(new AreaId(id));

            static void AddArea(ConatusArea area, Session session)
            {
                AreaId id = area.AreaIn(session.World.Scenario);
                session.LoadedAreas.Add(id);
                if (!area.NearObserversOnly && !session.BodyAreas.Contains(id))
                    session.BodyAreas.Add(id);
            }
        }

        private void GiveWalls(World world)
        {
            ILookup<(string, string), ConatusWall> pieces = walls.ToLookup(it => it.Value, it => it.Key);
            changedPieces.RemoveWhere(piece => !pieces.Contains(piece));
            changedPieces.UnionWith(lostWalls.Where(it => it.Scene.isLoaded).Select(it => it.Piece));
            lostWalls.Clear();
            foreach ((string scene, string area) in changedPieces)
            {
                Vec3[] ends = pieces[(scene, area)].SelectMany(wall => wall.Ends()).Select(end => end.ToConatus()).ToArray();
                // Saves keep the number, so it must be the same in every run.
                uint piece = (uint)world.KeyFromText(scene).Low;
                Try(home, (_, world) => world.SetWalls(area.Length == 0 ? default : world.Scenario.FindArea(area), piece, ends), world);
            }
            changedPieces.Clear();
        }
    }
}
