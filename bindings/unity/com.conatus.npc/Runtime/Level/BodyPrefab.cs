using System;
using UnityEngine;

namespace Conatus
{
    /// <summary>A row of a world's table of bodies.</summary>
    [Serializable]
    public sealed class BodyPrefab
    {
        [Tooltip("A character or a kind of object, or the name of one agent or object.")]
        [SerializeField, ScenarioName(Category.Character, Category.ObjectKind, AllowsOthers = true, IsRequired = true)] private string name = "";
        [Tooltip("The prefab to spawn. If it has no Conatus Agent or Conatus Object, it is given one, and an agent is given a driver too.")]
        [SerializeField] private GameObject prefab;

        /// <summary>An empty row, as the inspector makes.</summary>
        public BodyPrefab() { }

        /// <summary>For a character or a kind of object, or for the agent or object of this name.</summary>
        public BodyPrefab(string name, GameObject prefab) => (this.name, this.prefab) = (name, prefab);

        /// <summary>What it is for.</summary>
        public string Name => name;

        /// <summary>What the bodies are copies of.</summary>
        public GameObject Prefab => prefab;
    }
}
