using System;

namespace Sonmat
{
    /// <summary>
    /// A battle's events, raised in order after each step or command. A handler may send commands, whose events follow
    /// those that wait. If one throws, the later events come with the next step.
    /// </summary>
    public sealed partial class BattleEvents
    {
        private readonly Battle battle;
        private readonly Buffer<BattleEvent> read = new Buffer<BattleEvent>(16);
        private nuint raised;
        private bool isRaising;

        internal BattleEvents(Battle battle) => this.battle = battle;

        /// <summary>Every event, before the subscribers of its kind.</summary>
        public event Action<BattleEvent> Any;

        internal void Raise()
        {
            if (isRaising) return;
            isRaising = true;
            try
            {
                while (!battle.IsDisposed && (raised < read.Count || ReadMore()))
                {
                    ref var flat = ref read.Items[(int)raised++];
                    Any?.Invoke(flat);
                    RaiseTyped(flat);
                }
            }
            finally
            {
                isRaising = false;
            }
        }

        internal void Forget() => raised = read.Count;

        private unsafe bool ReadMore()
        {
            raised = 0;
            fixed (BattleEvent* start = read.Items)
            {
                battle.Check(Native.sonmat_battle_read_events(battle.Handle, start, read.Capacity, out read.Count));
            }
            return read.Count > 0;
        }
    }
}
