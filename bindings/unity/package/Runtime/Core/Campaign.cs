using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>A game in progress: party, growth, world and quests. Its data is JSON.</summary>
    public sealed unsafe class Campaign : NativeObject
    {
        private readonly CampaignHandle handle;

        internal Campaign(CampaignHandle handle) => this.handle = handle;

        /// <summary>Carries out an order, and gives its news and its refusal.</summary>
        public string Order(string order)
        {
            Check(sonmat_campaign_order(handle, Utf8(order)));
            return Read(Topic.Answer);
        }

        /// <summary>Lets time pass in a real-time battle, and gives the news.</summary>
        public string Advance(double seconds)
        {
            Check(sonmat_campaign_advance(handle, seconds));
            return Read(Topic.Answer);
        }

        /// <summary>A topic. The subject is a creature's id for a sheet, and a quest's for its progress.</summary>
        public string Read(Topic topic, string subject = "") =>
            this.ReadText(
                (byte* to, nuint room, out nuint size) => sonmat_campaign_read(handle, topic, Utf8(subject), to, room, out size),
                guess: 1 << 10);

        /// <summary>The game as it stands, for <see cref="Pack.Resume"/>. The time is usually seconds since 1970.</summary>
        public byte[] Save(ulong time) =>
            this.ReadBytes((byte* to, nuint room, out nuint count) => sonmat_campaign_save(handle, time, to, room, out count));

        /// <summary>Lets it take debug orders from here on.</summary>
        public void AllowDebug() => Check(sonmat_campaign_allow_debug(handle));

        private protected override void Free() => sonmat_campaign_free(handle);
    }
}
