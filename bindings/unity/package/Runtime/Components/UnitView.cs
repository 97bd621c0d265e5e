using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>Puts this object where its unit is, and reports its body and weapons once they are animated.</summary>
    [DefaultExecutionOrder(110)]
    public sealed class UnitView : MonoBehaviour
    {
        public BattleRunner runner;

        [Tooltip("Turn it off if your own physics moves the unit.")]
        public bool followsUnit = true;

        public Transform leftHilt, leftTip, rightHilt, rightTip;

        public UnitId Unit { get; set; }

        public bool IsLive => runner != null && runner.Battle != null && Unit != UnitId.None;

        private void Update()
        {
            if (!IsLive || !followsUnit) return;
            foreach (ref readonly var unit in runner.Battle.Units())
            {
                if (unit.Id != Unit) continue;
                transform.SetPositionAndRotation(unit.Placement.Drawn.ToVector(), unit.Placement.Facing.ToRotation());
            }
        }

        private void LateUpdate()
        {
            if (!IsLive) return;
            runner.Battle.Feel.TrackBody(Unit, runner.Now, transform.position.ToPosition(), transform.forward.ToPoint());
            Track(Hand.Left, leftHilt, leftTip);
            Track(Hand.Right, rightHilt, rightTip);
        }

        private void Track(Hand hand, Transform hilt, Transform tip)
        {
            if (hilt == null || tip == null) return;
            runner.Battle.Feel.TrackWeapon(Unit, hand, runner.Now, hilt.position.ToPosition(), tip.position.ToPosition());
        }
    }
}
