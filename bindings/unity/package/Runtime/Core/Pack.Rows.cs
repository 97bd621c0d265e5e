using static Sonmat.Native;

namespace Sonmat
{
    // Each of these searches or makes a string, so keep the answers.
    public sealed unsafe partial class Pack
    {
        /// <summary>The number of rows in a table. Their ids run from 1 to this.</summary>
        public uint Count(Table table)
        {
            Check(sonmat_pack_count(Handle, table, out var count));
            return count;
        }

        /// <summary>The id of the row with a name. Where there is none, the exception suggests one.</summary>
        public uint Find(Table table, string name)
        {
            Check(sonmat_pack_find(Handle, table, Utf8(name), out var id));
            return id;
        }

        public UnitKind FindUnit(string name) => (UnitKind)Find(Table.Units, name);
        public SkillId FindSkill(string name) => (SkillId)Find(Table.Skills, name);
        public StatusId FindStatus(string name) => (StatusId)Find(Table.Statuses, name);
        public StatId FindStat(string name) => (StatId)Find(Table.Stats, name);
        public ResourceId FindResource(string name) => (ResourceId)Find(Table.Resources, name);
        public TriggerId FindTrigger(string name) => (TriggerId)Find(Table.Triggers, name);
        public SignalId FindSignal(string name) => (SignalId)Find(Table.Signals, name);
        public HitRuleId FindHitRule(string name) => (HitRuleId)Find(Table.HitRules, name);
        public ShapeId FindShape(string name) => (ShapeId)Find(Table.Shapes, name);
        public ProjectileKind FindProjectile(string name) => (ProjectileKind)Find(Table.Projectiles, name);
        public ShakeId FindShake(string name) => (ShakeId)Find(Table.Shakes, name);
        public CueId FindCue(string name) => (CueId)Find(Table.Cues, name);

        /// <summary>What a row has in its <c>id</c> column.</summary>
        public string Name(Table table, uint id) =>
            Text((byte* to, nuint room, out nuint size) => sonmat_pack_name(Handle, table, id, to, room, out size));

        public string Name(Origin origin) => Name(origin.Table, origin.Id);
        public string Name(UnitKind id) => Name(Table.Units, (uint)id);
        public string Name(SkillId id) => Name(Table.Skills, (uint)id);
        public string Name(StatusId id) => Name(Table.Statuses, (uint)id);
        public string Name(StatId id) => Name(Table.Stats, (uint)id);
        public string Name(ResourceId id) => Name(Table.Resources, (uint)id);
        public string Name(TriggerId id) => Name(Table.Triggers, (uint)id);
        public string Name(SignalId id) => Name(Table.Signals, (uint)id);
        public string Name(HitRuleId id) => Name(Table.HitRules, (uint)id);
        public string Name(ShapeId id) => Name(Table.Shapes, (uint)id);
        public string Name(ProjectileKind id) => Name(Table.Projectiles, (uint)id);
        public string Name(ShakeId id) => Name(Table.Shakes, (uint)id);
        public string Name(CueId id) => Name(Table.Cues, (uint)id);

        /// <summary>What players call a unit, a skill or a status.</summary>
        public string Label(Table table, uint id, Language language) =>
            Text((byte* to, nuint room, out nuint size) =>
                sonmat_pack_label(Handle, table, id, language, to, room, out size));

        public string Label(UnitKind id, Language language) => Label(Table.Units, (uint)id, language);
        public string Label(SkillId id, Language language) => Label(Table.Skills, (uint)id, language);
        public string Label(StatusId id, Language language) => Label(Table.Statuses, (uint)id, language);

        public string Description(SkillId skill, Language language) =>
            Text((byte* to, nuint room, out nuint size) =>
                sonmat_pack_description(Handle, skill, language, to, room, out size));

        /// <summary>What your own assets call an animation, an effect or a sound.</summary>
        public string Asset(CueId cue) =>
            Text((byte* to, nuint room, out nuint size) => sonmat_pack_asset(Handle, cue, to, room, out size));

        public string StepName(HitRuleId rule, uint step) =>
            Text((byte* to, nuint room, out nuint size) => sonmat_pack_step_name(Handle, rule, step, to, room, out size));

        private string Text(Filling call) => this.ReadText(call);
    }
}
