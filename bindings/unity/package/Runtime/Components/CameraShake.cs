using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>Sets this object's local position to the shake. Put it on a camera whose parent follows the action.</summary>
    [DefaultExecutionOrder(120)]
    public sealed class CameraShake : MonoBehaviour
    {
        public BattleRunner runner;

        [Tooltip("The player's setting: 1 is as designed, and 0 turns shake off."), Min(0)]
        public float scale = 1;

        private void LateUpdate()
        {
            var offset = runner != null && runner.Battle != null ? runner.Battle.Feel.Shake(runner.Now) * scale : default;
            transform.localPosition = new Vector3((float)offset.X, (float)offset.Y, 0);
        }
    }
}
