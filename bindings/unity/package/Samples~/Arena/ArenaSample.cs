using System.Collections.Generic;
using Sonmat;
using Sonmat.Components;
using UnityEngine;

/// <summary>The hero, played by its policy, against the boss. Put this on an object in a new scene, and give it the pack.</summary>
public sealed class ArenaSample : MonoBehaviour
{
    public PackAsset pack;

    private readonly Dictionary<UnitId, GameObject> figures = new Dictionary<UnitId, GameObject>();
    private BattleRunner runner;
    private Material glow;

    private void Start()
    {
        glow = new Material(Shader.Find("Sprites/Default"));
        runner = gameObject.AddComponent<BattleRunner>();
        var trails = gameObject.AddComponent<TrailMesh>();
        (trails.runner, trails.material) = (runner, glow);

        var rig = new GameObject("Camera rig").transform;
        rig.SetPositionAndRotation(new Vector3(0, 14, -12), Quaternion.Euler(50, 0, 0));
        Camera.main.transform.SetParent(rig, false);
        Camera.main.gameObject.AddComponent<CameraShake>().runner = runner;

        using var rules = pack.Load();
        using var setup = rules.Versus("hero", "boss");
        var battle = setup.Start(seed: 1);
        battle.Events.Entered += entered => figures[entered.Unit] = NewFigure(entered.Unit);
        battle.Events.Fell += fell => Destroy(figures[fell.Unit]);
        battle.Events.Left += left => Destroy(figures[left.Unit]);
        battle.Events.Ended += ended => Debug.Log(ended.Outcome);
        runner.Play(battle);
    }

    private GameObject NewFigure(UnitId unit)
    {
        var figure = GameObject.CreatePrimitive(PrimitiveType.Capsule);
        var view = figure.AddComponent<UnitView>();
        (view.runner, view.Unit) = (runner, unit);
        (view.leftHilt, view.leftTip) = (Marker(figure, -0.5f, 0.3f), Marker(figure, -1, 1.6f));
        (view.rightHilt, view.rightTip) = (Marker(figure, 0.5f, 0.3f), Marker(figure, 1, 1.6f));
        var ghosts = figure.AddComponent<Afterimages>();
        (ghosts.body, ghosts.material) = (figure.GetComponent<Renderer>(), glow);
        return figure;
    }

    private static Transform Marker(GameObject figure, float aside, float ahead)
    {
        var marker = new GameObject("Weapon marker").transform;
        marker.SetParent(figure.transform, false);
        marker.localPosition = new Vector3(aside, 0, ahead);
        return marker;
    }

    private void OnDestroy() => Destroy(glow);
}
