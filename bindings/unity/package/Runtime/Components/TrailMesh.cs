using System.Collections.Generic;
using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>Draws all of a battle's weapon trails as one mesh.</summary>
    [DefaultExecutionOrder(120)]
    public sealed class TrailMesh : MonoBehaviour
    {
        public BattleRunner runner;

        [Tooltip("Two-sided, and with vertex colours, as Sprites/Default is.")]
        public Material material;

        public Color color = Color.white;

        private readonly List<Vector3> positions = new List<Vector3>();
        private readonly List<Vector2> uvs = new List<Vector2>();
        private readonly List<Color> colors = new List<Color>();
        private readonly List<int> triangles = new List<int>();
        private Mesh mesh;

        private void Awake()
        {
            mesh = new Mesh();
            mesh.MarkDynamic();
        }

        private void LateUpdate()
        {
            if (runner == null || runner.Battle == null || material == null) return;
            var ribbons = runner.Battle.Feel.Ribbons(runner.Now, out var vertices);
            if (ribbons.IsEmpty) return;
            positions.Clear();
            uvs.Clear();
            colors.Clear();
            triangles.Clear();
            foreach (ref readonly var vertex in vertices)
            {
                positions.Add(new Vector3(vertex.X, vertex.Y, vertex.Z));
                uvs.Add(new Vector2(vertex.U, vertex.V));
                colors.Add(new Color(color.r, color.g, color.b, color.a * vertex.Alpha));
            }
            foreach (ref readonly var ribbon in ribbons)
            {
                for (int index = 0; index + 2 < ribbon.VertexCount; index++)
                {
                    // Every other triangle of a strip is wound the other way.
                    int first = (int)ribbon.FirstVertex + index, flip = index % 2;
                    triangles.Add(first + flip);
                    triangles.Add(first + 1 - flip);
                    triangles.Add(first + 2);
                }
            }
            mesh.Clear();
            mesh.SetVertices(positions);
            mesh.SetUVs(0, uvs);
            mesh.SetColors(colors);
            mesh.SetTriangles(triangles, 0);
            Graphics.RenderMesh(new RenderParams(material) { layer = gameObject.layer }, mesh, 0, Matrix4x4.identity);
        }

        private void OnDestroy() => Destroy(mesh);
    }
}
