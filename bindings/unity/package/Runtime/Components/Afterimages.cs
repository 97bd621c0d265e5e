using System.Collections.Generic;
using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>Draws a unit's ghosts. A skinned body keeps the pose that it had as each appeared.</summary>
    [DefaultExecutionOrder(120), RequireComponent(typeof(UnitView))]
    public sealed class Afterimages : MonoBehaviour
    {
        [Tooltip("A SkinnedMeshRenderer, or a MeshRenderer.")]
        public Renderer body;

        [Tooltip("Transparent, and with a _Color, as Sprites/Default is.")]
        public Material material;

        public Color color = new Color(0.4f, 0.8f, 1, 0.6f);

        private static readonly int ColorProperty = Shader.PropertyToID("_Color");
        private readonly List<Baked> poses = new List<Baked>();
        private MaterialPropertyBlock block;
        private UnitView view;

        private sealed class Baked
        {
            public readonly Mesh Mesh = new Mesh();
            public double Instant;
            public int LastFrame;
        }

        private void Awake() => (view, block) = (GetComponent<UnitView>(), new MaterialPropertyBlock());

        private void LateUpdate()
        {
            if (!view.IsLive || body == null || material == null) return;
            var parameters = new RenderParams(material) { matProps = block, layer = gameObject.layer };
            var local = transform.worldToLocalMatrix * body.transform.localToWorldMatrix;
            foreach (ref readonly var ghost in view.runner.Battle.Feel.Ghosts(view.runner.Now))
            {
                if (ghost.Unit != view.Unit) continue;
                var mesh = body is SkinnedMeshRenderer skin ? PoseAt(ghost.Time, skin) : body.GetComponent<MeshFilter>().sharedMesh;
                var place = Matrix4x4.TRS(ghost.Position.ToVector(), ghost.Facing.ToRotation(), transform.lossyScale);
                block.SetColor(ColorProperty, new Color(color.r, color.g, color.b, color.a * (float)ghost.Alpha));
                for (int part = 0; part < mesh.subMeshCount; part++) Graphics.RenderMesh(parameters, mesh, part, place * local);
            }
        }

        private Mesh PoseAt(double instant, SkinnedMeshRenderer skin)
        {
            Baked found = null, spare = null;
            foreach (var pose in poses)
            {
                if (pose.LastFrame < Time.frameCount - 1) spare = pose;
                else if (pose.Instant == instant) found = pose;
            }
            if (found == null)
            {
                found = spare ?? new Baked();
                if (spare == null) poses.Add(found);
                found.Instant = instant;
                skin.BakeMesh(found.Mesh, true);
            }
            found.LastFrame = Time.frameCount;
            return found.Mesh;
        }

        private void OnDestroy()
        {
            foreach (var pose in poses) Destroy(pose.Mesh);
        }
    }
}
