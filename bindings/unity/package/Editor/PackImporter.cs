using System.IO;
using Sonmat.Components;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Sonmat.Editor
{
    /// <summary>Makes a <see cref="PackAsset"/> of the folder that a <c>.sonmat</c> file is in, and again at each edit.</summary>
    [ScriptedImporter(1, "sonmat")]
    public sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            var asset = ScriptableObject.CreateInstance<PackAsset>();
            var folder = Path.GetDirectoryName(context.assetPath);
            foreach (var path in Directory.GetFiles(folder, "*", SearchOption.AllDirectories))
            {
                // Excel keeps a locked `~$` file beside a workbook that is open.
                var isOurs = Path.GetExtension(path) is not (".meta" or ".sonmat") && Path.GetFileName(path)[0] is not ('.' or '~');
                if (!isOurs) continue;
                context.DependsOnSourceAsset(path.Replace('\\', '/'));
                asset.Add(Path.GetRelativePath(folder, path).Replace('\\', '/'), ReadShared(path));
            }
            context.AddObjectToAsset("pack", asset);
            context.SetMainObject(asset);
            try
            {
                using var pack = asset.Load();
                var findings = pack.Findings();
                if (findings.Length > 0) context.LogImportWarning(findings);
            }
            catch (SonmatException exception)
            {
                context.LogImportError(exception.Message);
            }
        }

        /// <summary>A table may still be open in a spreadsheet program.</summary>
        private static byte[] ReadShared(string path)
        {
            using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
            using var bytes = new MemoryStream();
            file.CopyTo(bytes);
            return bytes.ToArray();
        }
    }
}
