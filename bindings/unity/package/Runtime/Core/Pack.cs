using System;
using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>A game's rules, loaded and checked.</summary>
    public sealed unsafe partial class Pack : NativeObject
    {
        internal readonly PackHandle Handle;

        internal Pack(PackHandle handle) => Handle = handle;

        /// <summary>Loads a folder. A <see cref="Loader"/> loads from memory, and takes overrides.</summary>
        public static Pack Open(string folder)
        {
            using var loader = new Loader();
            return loader.Open(folder);
        }

        /// <summary>The same for the same rules, whatever their files' names, comments and labels.</summary>
        public ulong RulesHash
        {
            get
            {
                Check(sonmat_pack_rules_hash(Handle, out var hash));
                return hash;
            }
        }

        /// <summary>The messages of <c>sonmat check</c>, one to a line.</summary>
        public string Findings() =>
            Text((byte* to, nuint room, out nuint size) => sonmat_pack_check(Handle, to, room, out size));

        public Shape Shape(ShapeId id)
        {
            Check(sonmat_pack_shape(Handle, id, out var shape));
            return shape;
        }

        /// <summary>A setup with nobody in it.</summary>
        public Setup NewSetup()
        {
            Check(sonmat_setup_new(Handle, out var setup));
            return new Setup(setup);
        }

        /// <summary>One unit, team or trainer against another. Fighters have ids from 1, and side A comes first.</summary>
        public Setup Versus(string a, string b)
        {
            Check(sonmat_setup_versus(Handle, Utf8(a), Utf8(b), out var setup));
            return new Setup(setup);
        }

        /// <summary>The battle of a snapshot. One that is damaged, or from other rules, is refused.</summary>
        public Battle Restore(ReadOnlySpan<byte> snapshot)
        {
            fixed (byte* start = snapshot)
            {
                Check(sonmat_battle_restore(Handle, start, (nuint)snapshot.Length, out var battle));
                return new Battle(battle);
            }
        }

        /// <summary>Restores a snapshot, and reloads it if the tables have been edited since.</summary>
        public Battle RestoreEdited(ReadOnlySpan<byte> snapshot)
        {
            fixed (byte* start = snapshot)
            {
                Check(sonmat_battle_restore_edited(Handle, start, (nuint)snapshot.Length, out var battle));
                return new Battle(battle);
            }
        }

        /// <summary>A battle that sends a recording's commands to itself. A server calls <see cref="Setup.Verify"/> instead.</summary>
        public Battle Play(ReadOnlySpan<byte> recording)
        {
            fixed (byte* start = recording)
            {
                Check(sonmat_battle_play(Handle, start, (nuint)recording.Length, out var battle));
                return new Battle(battle);
            }
        }

        /// <summary>Its items, trainers, quests and maps, as JSON.</summary>
        public string Content() =>
            Text((byte* to, nuint room, out nuint size) => sonmat_pack_content(Handle, to, room, out size));

        /// <summary>A new game, with one of its starters.</summary>
        public Campaign NewCampaign(string player, string starter, ulong seed)
        {
            Check(sonmat_campaign_new(Handle, Utf8(player), Utf8(starter), seed, out var campaign));
            return new Campaign(campaign);
        }

        /// <summary>The campaign of a save.</summary>
        public Campaign Resume(ReadOnlySpan<byte> save)
        {
            fixed (byte* start = save)
            {
                Check(sonmat_campaign_resume(Handle, start, (nuint)save.Length, out var campaign));
                return new Campaign(campaign);
            }
        }

        private protected override void Free() => sonmat_pack_free(Handle);
    }
}
