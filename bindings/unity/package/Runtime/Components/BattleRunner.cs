using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>Steps a battle each frame, after your scripts' <c>Update</c> has sent its commands.</summary>
    [DefaultExecutionOrder(100)]
    public sealed class BattleRunner : MonoBehaviour
    {
        /// <summary>Null until <see cref="Play"/>.</summary>
        public Battle Battle { get; private set; }

        /// <summary>The battle's time. It runs on after the end, so that shake and trails can fade.</summary>
        public double Now { get; private set; }

        /// <summary>Takes a battle over, and disposes of the one before. Null stops.</summary>
        public void Play(Battle battle)
        {
            if (battle != Battle) Battle?.Dispose();
            Battle = battle;
            enabled = true;
            Now = battle?.Progress.Now ?? 0;
        }

        private void Update()
        {
            try
            {
                Battle?.Advance(Time.deltaTime);
            }
            catch (SonmatException)
            {
                // A fault would come again every frame.
                enabled = false;
                throw;
            }
            // A handler may have stopped it.
            if (Battle == null) return;
            var progress = Battle.Progress;
            Now = progress.Outcome == Outcome.None ? progress.Now : Now + Time.deltaTime;
        }

        private void OnDestroy() => Play(null);
    }
}
