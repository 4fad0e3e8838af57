using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Conatus.Level
{
    /// <summary>Makes Unity's navigation mesh the ground of a world's loaded areas. An area that is unloaded keeps what it has.</summary>
    internal sealed class NavMeshGround
    {
        /// <summary>Each of Unity's types of area is one piece, from this number on, so that it can have its cost.</summary>
        private const uint FirstPiece = 1000;
        private const int AreaTypes = 32;
        private const float HighestCost = 1000;

        /// <summary>So many places are tried for a way that only Unity knows.</summary>
        private const int LinkSamples = 64;

        private readonly ConatusWorld home;
        private readonly Dictionary<string, List<Triangle>> byArea = new Dictionary<string, List<Triangle>>();
        private bool hasChanged = true;
        private bool hasMesh;
        private int scenesSeen;
        private World given;

        internal NavMeshGround(ConatusWorld home) => this.home = home;

        /// <summary>Links join parts of the mesh that are otherwise apart, so that it cannot be the ground.</summary>
        internal bool HasLinks { get; private set; }

        internal void MarkChanged() => hasChanged = true;

        internal void Apply(World world, List<ConatusArea> areas)
        {
            // Unity tells nobody of a mesh that is baked while the game runs.
            hasChanged |= scenesSeen != Scenes.Loads || (!hasMesh && NavMesh.SamplePosition(home.transform.position, out _, 1e4f, NavMesh.AllAreas));
            if (!hasChanged && given == world)
                return;
            try
            {
                Give(world, hasChanged ? Read(world.Scenario, areas) : byArea.Keys.ToArray());
            }
            catch (ConatusException refused)
            {
                Debug.LogError($"Conatus cannot take the navigation mesh as ground: {refused.Message}", home);
            }
            (hasChanged, scenesSeen, given) = (false, Scenes.Loads, world);
        }

        private static void SetPolygons(World world, AreaId area, List<Triangle> triangles)
        {
            ILookup<int, Triangle> types = triangles.ToLookup(it => it.Type);
            // The core's cheapest ground costs 1.
            float least = Math.Max(1e-3f, types.Select(it => NavMesh.GetAreaCost(it.Key)).DefaultIfEmpty(1).Min());
            for (int type = 0; type < AreaTypes; type++)
            {
                Vec3[] corners = types[type].SelectMany(it => new[] { it.A.ToConatus(), it.B.ToConatus(), it.C.ToConatus() }).ToArray();
                float cost = corners.Length == 0 ? 1 : Math.Clamp(NavMesh.GetAreaCost(type) / least, 1, HighestCost);
                world.SetPolygons(area, FirstPiece + (uint)type, corners, Enumerable.Repeat(3u, corners.Length / 3).ToArray(), cost);
            }
        }

        /// <summary>The triangulation leaves links out, so they show only as paths that Unity finds and the core does not.</summary>
        private static bool NeedsLinks(List<Triangle> triangles)
        {
            using Scenario empty = Scenario.FromText("characters.walker = {}");
            using var trial = new World(empty);
            trial.SetUpAxis(Vector3.up.ToConatus());
            SetPolygons(trial, default, triangles);
            Triangle[] bySize = triangles.OrderByDescending(it => it.Size).ToArray();
            Vector3 start = bySize[0].Middle;
            var path = new NavMeshPath();
            bool Leads(Vector3 from, Vector3 to) => NavMesh.CalculatePath(from, to, NavMesh.AllAreas, path) && path.status == NavMeshPathStatus.PathComplete;
            return bySize.Where((_, index) => index % (1 + (bySize.Length / LinkSamples)) == 0).Select(it => it.Middle).Any(end =>
                trial.FindRoute(start.ToConatus(), end.ToConatus()).Length == 0 && Vector3.Distance(start, end) > 1 && (Leads(start, end) || Leads(end, start)));
        }

        /// <summary>Gives the names of the areas whose ground it has read.</summary>
        private string[] Read(Scenario scenario, List<ConatusArea> areas)
        {
            NavMeshTriangulation mesh = NavMesh.CalculateTriangulation();
            var triangles = new List<Triangle>(mesh.areas.Length);
            for (int index = 0; index < mesh.areas.Length; index++)
                triangles.Add(new Triangle(mesh, index));
            hasMesh = triangles.Count > 0;

            Dictionary<string, List<Triangle>> shares = Share(triangles, scenario, areas);
            bool hadLinks = HasLinks;
            HasLinks = shares.Values.Distinct().Any(share => share.Count > 0 && NeedsLinks(share));
            if (HasLinks && !hadLinks)
            {
                Debug.LogWarning(
                    "Parts of the navigation mesh are joined only by links, so Conatus does not take it as ground: drivers use NavMeshAgents, and "
                    + "simulated agents go in straight lines. Put a Conatus Portal in place of each such link, or turn off Use Nav Mesh.",
                    home);
            }
            string[] read = shares.Keys.Where(name => shares[name].Count > 0).ToArray();
            foreach (string name in read)
                byArea[name] = HasLinks ? new List<Triangle>() : shares[name];
            return given == home.World ? read : byArea.Keys.ToArray();
        }

        /// <summary>With several areas loaded, a triangle belongs to the smallest that it is in. With none, all share one space.</summary>
        private static Dictionary<string, List<Triangle>> Share(List<Triangle> triangles, Scenario scenario, List<ConatusArea> areas)
        {
            string[] names = areas.Select(it => it.AreaName).Distinct().ToArray();
            if (names.Length <= 1)
                return (names.Length == 1 ? names : scenario.GetNames(Category.Area).DefaultIfEmpty("")).ToDictionary(name => name, _ => triangles);
            (string Name, Bounds Box)[] boxes = (
                from area in areas
                let box = area.Measure()
                where box != null
                orderby box.Value.size.x * box.Value.size.z
                select (area.AreaName, new Bounds(box.Value.center, box.Value.size + Vector3.up))).ToArray();
            Dictionary<string, List<Triangle>> shares = names.ToDictionary(name => name, _ => new List<Triangle>());
            foreach (Triangle triangle in triangles)
            {
                if (Array.Find(boxes, it => it.Box.Contains(triangle.Middle)).Name is string name)
                    shares[name].Add(triangle);
            }
            return shares;
        }

        private void Give(World world, string[] names)
        {
            // Polygons would put an area's waypoints out of use, and whoever laid those out meant them.
            var withWaypoints = new HashSet<AreaId>(world.List(Sort.Waypoint).Select(it => world.GetLocation(it.AsWaypoint).Area));
            foreach (string name in names.Where(name => name.Length == 0 || world.Scenario.GetNames(Category.Area).Contains(name)))
            {
                AreaId area = name.Length == 0 ? default : world.Scenario.FindArea(name);
                SetPolygons(world, area, withWaypoints.Contains(area) ? new List<Triangle>() : byArea[name]);
            }
        }

        private readonly struct Triangle
        {
            internal readonly Vector3 A, B, C;
            internal readonly int Type;

            internal Triangle(in NavMeshTriangulation mesh, int index) =>
                (A, B, C, Type) = (
                    mesh.vertices[mesh.indices[3 * index]], mesh.vertices[mesh.indices[(3 * index) + 1]], mesh.vertices[mesh.indices[(3 * index) + 2]],
                    mesh.areas[index]);

            internal Vector3 Middle => (A + B + C) / 3;

            internal float Size => Vector3.Cross(B - A, C - A).magnitude;
        }
    }
}
