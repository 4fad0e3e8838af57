using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Conatus.Samples
{
    /// <summary>Builds a room with a tenant. Put it on an empty game object, give it the scenario, and play.</summary>
    public sealed class Apartment : MonoBehaviour
    {
        [Tooltip("home.conatus, from this folder.")]
        [SerializeField] private ConatusScenario scenario;

        private readonly List<NavMeshBuildSource> solids = new List<NavMeshBuildSource>();
        private NavMeshDataInstance mesh;
        private ConatusWorld world;
        private ConatusAgent tenant;
        private ConatusObject bed;
        private GameObject fire;
        private byte[] save;

        private void Start()
        {
            world = gameObject.AddComponent<ConatusWorld>();
            world.Scenarios.Add(scenario);

            AddSolid("Floor", new Vector3(0, -0.1f, 0), new Vector3(14, 0.2f, 10));
            AddSolid("Wall", new Vector3(0, 0.75f, 2), new Vector3(0.2f, 1.5f, 6));
            AddFurniture("table", new Vector3(4, 0.45f, -2));
            AddFurniture("sink", new Vector3(5, 0.45f, 3));
            var seat = new GameObject("Seat").AddComponent<ConatusSlot>();
            seat.transform.SetParent(AddFurniture("sofa", new Vector3(-4, 0.45f, -3)).transform);
            seat.transform.position = new Vector3(-4, 0, -2.4f);
            bed = AddFurniture("bed", new Vector3(-5, 0.45f, 3));
            var bounds = new Bounds(Vector3.zero, new Vector3(16, 6, 12));
            mesh = NavMesh.AddNavMeshData(
                NavMeshBuilder.BuildNavMeshData(NavMesh.GetSettingsByID(0), solids, bounds, Vector3.zero, Quaternion.identity));

            GameObject body = AddShape(PrimitiveType.Capsule, "Keith", new Vector3(-2, 1, 0));
            tenant = body.AddComponent<ConatusAgent>();
            tenant.Character = "tenant";
            body.AddComponent<ConatusDriver>();

            fire = AddShape(PrimitiveType.Sphere, "Fire", new Vector3(-3, 0.5f, -2));
            fire.SetActive(false);
            fire.AddComponent<ConatusDanger>().Kind = "fire";

            if (Camera.main != null)
                Camera.main.transform.SetPositionAndRotation(new Vector3(0, 11, -7), Quaternion.Euler(60, 0, 0));
        }

        // Buttons on the screen would need to know which input system the project uses.
        private void OnGUI()
        {
            if (tenant == null || !tenant.IsInWorld)
                return;
            Intent intent = tenant.Intent;
            GUILayout.Label($"Keith: {tenant.World.Scenario.NameOf(intent.Action)} ({intent.Phase})");
            GUILayout.Label("For things to try, right-click the title of the Apartment component in the inspector.");
        }

        [ContextMenu("Make him hungry")]
        private void MakeHungry() => tenant.SetNeed("hunger", 0.9f);

        [ContextMenu("Send him to bed")]
        private void SendToBed() => tenant.Command("sleep", bed.Target);

        [ContextMenu("Start a fire, or put it out")]
        private void ToggleFire() => fire.SetActive(!fire.activeSelf);

        [ContextMenu("Save")]
        private void Save() => save = world.Save();

        [ContextMenu("Load")]
        private void Load()
        {
            if (save is { Length: > 0 })
                world.Load(save);
        }

        private void OnDestroy() => NavMesh.RemoveNavMeshData(mesh);

        private ConatusObject AddFurniture(string kind, Vector3 position)
        {
            var furniture = AddSolid(kind, position, new Vector3(0.9f, 0.9f, 0.9f)).AddComponent<ConatusObject>();
            furniture.Kind = kind;
            return furniture;
        }

        private GameObject AddSolid(string label, Vector3 position, Vector3 size)
        {
            GameObject solid = AddShape(PrimitiveType.Cube, label, position);
            solid.transform.localScale = size;
            solids.Add(new NavMeshBuildSource { shape = NavMeshBuildSourceShape.Box, size = size, transform = Matrix4x4.Translate(position) });
            return solid;
        }

        private GameObject AddShape(PrimitiveType shape, string label, Vector3 position)
        {
            var made = GameObject.CreatePrimitive(shape);
            made.name = label;
            made.transform.SetParent(transform);
            made.transform.position = position;
            return made;
        }
    }
}
