// The signatures of Unity's that the components use, so that they compile. Nothing here works.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object { public static void Destroy(Object target) { } }
    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => null; }
    public class Component : Object { public Transform transform; public GameObject gameObject; public T GetComponent<T>() => default; }
    public class MonoBehaviour : Component { public bool enabled; }
    public class Camera : Component { public static Camera main; }
    public class Renderer : Component { }
    public class SkinnedMeshRenderer : Renderer { public void BakeMesh(Mesh mesh, bool useScale) { } }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class Material : Object { public Material(Shader shader) { } }
    public class MaterialPropertyBlock { public void SetColor(int name, Color value) { } }
    public class Shader : Object { public static Shader Find(string name) => null; public static int PropertyToID(string name) => 0; }
    public static class Time { public static float deltaTime; public static int frameCount; }
    public static class Debug { public static void Log(object message) { } }
    public static class Graphics { public static void RenderMesh(in RenderParams parameters, Mesh mesh, int part, Matrix4x4 place) { } }
    public enum PrimitiveType { Capsule }

    public class GameObject : Object
    {
        public Transform transform;
        public int layer;
        public GameObject(string name) { }
        public static GameObject CreatePrimitive(PrimitiveType type) => null;
        public T AddComponent<T>() where T : Component => null;
        public T GetComponent<T>() => default;
    }

    public class Transform : Component
    {
        public Vector3 position, localPosition, forward, lossyScale;
        public Matrix4x4 worldToLocalMatrix, localToWorldMatrix;
        public void SetParent(Transform parent, bool worldPositionStays) { }
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) { }
    }

    public class Mesh : Object
    {
        public int subMeshCount;
        public void MarkDynamic() { }
        public void Clear() { }
        public void SetVertices(List<Vector3> vertices) { }
        public void SetUVs(int channel, List<Vector2> uvs) { }
        public void SetColors(List<Color> colors) { }
        public void SetTriangles(List<int> triangles, int part) { }
    }

    public struct Vector2 { public Vector2(float x, float y) { } }
    public struct Vector3 { public float x, y, z; public Vector3(float x, float y, float z) : this() { } }
    public struct Color { public static Color white; public float r, g, b, a; public Color(float r, float g, float b, float a) : this() { } }
    public struct RenderParams { public MaterialPropertyBlock matProps; public int layer; public RenderParams(Material material) : this() { } }

    public struct Quaternion
    {
        public static Quaternion identity;
        public static Quaternion LookRotation(Vector3 forward) => default;
        public static Quaternion Euler(float x, float y, float z) => default;
    }

    public struct Matrix4x4
    {
        public static Matrix4x4 identity;
        public static Matrix4x4 TRS(Vector3 position, Quaternion rotation, Vector3 scale) => default;
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) => default;
    }

    public class SerializeField : Attribute { }
    public class HideInInspector : Attribute { }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string extension) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext context); }

    public class AssetImportContext
    {
        public string assetPath;
        public void DependsOnSourceAsset(string path) { }
        public void AddObjectToAsset(string id, UnityEngine.Object asset) { }
        public void SetMainObject(UnityEngine.Object asset) { }
        public void LogImportWarning(string message) { }
        public void LogImportError(string message) { }
    }
}
