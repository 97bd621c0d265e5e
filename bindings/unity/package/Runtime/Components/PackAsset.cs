using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>A pack's files inside an asset, so that it loads where there is no folder, as on Android.</summary>
    public sealed class PackAsset : ScriptableObject
    {
        [Serializable]
        private struct Entry
        {
            public string name;
            public byte[] bytes;
        }

        [SerializeField, HideInInspector] private List<Entry> files = new List<Entry>();

        public void Add(string path, byte[] bytes) => files.Add(new Entry { name = path, bytes = bytes });

        /// <summary>A loader with its files, for overrides.</summary>
        public Loader NewLoader()
        {
            var loader = new Loader();
            foreach (var file in files) loader.AddFile(file.name, file.bytes);
            return loader;
        }

        public Pack Load()
        {
            using var loader = NewLoader();
            return loader.Read();
        }
    }
}
