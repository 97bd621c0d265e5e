## The frame

title = Balance report
title-of = { $name }: balance report
report-location = Report: { $path }
doc-roster = Roster data
doc-scenarios = DPS scenarios
doc-tiers = Tiers and proposals
doc-validation = Validation
yes = yes
matchup =
    { $a } beats { $b } in { $rate } ± { $error } of { $runs } fights (95% interval).
    Won { $wins }, lost { $losses }, drawn { $draws } ({ $timeouts } at the time limit).
    A fight lasts { $seconds } s.

## Names that packs often use

role-warrior = Warrior
role-ranged = Ranged
role-mage = Mage
role-assassin = Assassin
role-support = Support
role-physical = Physical
role-caster = Caster
stat-strength = STR
stat-dexterity = DEX
stat-intelligence = INT
stat-constitution = CON
stat-wisdom = WIS
stat-main_stat = Main stat
stat-runes = Runes
stat-attack = Attack
stat-max_hp = HP
stat-max_mp = Mana
stat-mp = mana
stat-mana_regen = Mana regen
stat-max_ammo = Magazine
stat-ammo = ammo
source-basic = Basic attacks
source-dot = { $name } (DoT)
source-summon = { $name } (summon)

## Columns

col-rank = #
col-tier = Tier
col-character = Character
col-id = Id
col-role = Role
col-score = Score
col-basic = Basic
col-rotation = Rotation
col-burst = Burst
col-sheet-aside = (sheet)
col-sheet = Sheet
col-simulated = Simulated
col-base-damage = Base damage
col-skill = Skill
col-kind = Kind
col-rate = Rate
col-cast = Cast (s)
col-duration = Duration (s)
col-cooldown = Cooldown (s)
col-cost = Cost
col-rate-per-second = Rate a second
col-hits = Hits at (s)
col-description = Description
col-evidence = Attack or utility, by
col-swing = Swing
col-damage = Damage
col-cancel-at = Cancel at (s)
col-summon = Summon
col-life = Life (s)
col-cycle = Cycle (s)
col-attacks-in-cycle = Attacks a cycle
col-dot = DoT
col-applied-by = Applied by
col-total = Total
col-dps = DPS
col-difference = Difference
col-search-gain = Gain by search
col-main-cause = Main cause of the difference
col-at-hp = DPS at { $hp } HP
col-attacks-in-window = Attacks in the rotation
col-attacks-in-life = Attacks in its life
col-dps-while-out = DPS while out
col-dps-in-window = DPS over the rotation
col-success = Success
col-gain = Gain
col-weapon = Weapon
col-full-time = Full (s)
col-cancelled-time = Cancelled (s)
col-saving = Saving (s)
col-full-dps = Full DPS
col-cancelled-dps = Cancelled DPS
col-counted = Counted
col-ultimate = Ultimate
col-in-burst = In the burst
col-with = Burst with
col-without = Burst without
col-worth = Worth
col-worth-on-sheet = On the sheet
col-source = Source
col-sheet-uses = Sheet uses
col-time = Time (s)
col-sheet-dps = Sheet DPS
col-simulated-uses = Simulated uses
col-simulated-dps = Simulated DPS
col-over-median = × median
col-gap = Lead on next
col-utility = Utility
col-normalised = Normalised score
col-dps-tier = DPS tier
col-utility-tier = Utility tier
col-control = Control
col-survival = Survival
col-mobility = Mobility
col-team = Team
col-severity = Level
col-place = Where
col-message = What
col-remedy = Remedy
col-assumption = Assumed
col-value = Value
col-setting = Setting

## The first screen

ranking = Ranking
ranking-note = DPS is simulated, with the sheet's formula beside it. Tiers go by the simulated figures.
caveat-left-out = Not ranked, because of errors: { $ids }.
caveat-findings = The data has { $errors } { $errors ->
        [one] error
       *[other] errors
    } and { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }, which may change these figures. See the validation report.
caveat-duration = The data has no timings, so a duration of { $seconds } s is assumed for every skill.
unrated = Utility is not rated for { $names }, and counts as 0.
unrated-all = No character has a utility rating, so utility counts as 0.

## Roster data

stats = Stats
kits = Kits
kits-note = Rate a second = rate / (duration + cast time). Hits are timed from the end of the cast.
skills = Skills
descriptions = Descriptions
passives = Passives: { $names }.
combo = Basic attack: { $weapon }
combo-ranked = Basic attack: { $weapon } (ranked)
formula-basic = Sheet: { $damage } damage / { $time } s = { $dps } DPS.
formula-magazine = Sheet: { $damage } damage in { $shots } shots / { $time } s, with a reload of { $reload } s = { $dps } DPS.
held-for = { $seconds } (held)
hits-assumed = { $times } (assumed)
kind-attack = attack
kind-utility = utility
kind-reload = reload
kind-ultimate-attack = ultimate, attack
kind-ultimate-utility = ultimate, utility
kind-unused = left out
evidence-notify_name = rule 1, the notify's name: { $notify }
evidence-custom_name = rule 2, its custom name: { $notify }
evidence-notify_class = rule 3, its class: { $notify }
evidence-event_tag = rule 4, its event tag: { $notify }
evidence-visual_only = only { $notify }, which is no hit
evidence-rate = its rate
evidence-dot = its DoT
evidence-profile = the profile
evidence-none = no hit
summons = Summons
dots = DoTs
dots-note = Against a dummy with { $hp } max HP.

## DPS scenarios

dummy = a dummy with { $hp } max HP and no defence
dummy-unit = the unit { $id }
scenarios-note = The sheet is the closed formula that designers check by hand. The simulation fights { $dummy }, which never dies, with real cooldowns, mana, magazines, cancels, DoT ticks and summons.
scenario-basic = Basic DPS, { $seconds } s
scenario-rotation = Rotation DPS, { $seconds } s
scenario-burst = Burst DPS, { $seconds } s
method-basic = Sheet: base damage × the sum of the swings' rates / the combo's time. With a magazine: the damage of all shots / (their time + the reload).
method-rotation = Sheet: (skills + basic attacks in the time left + DoTs + summons) / { $seconds }. A skill is used floor(({ $seconds } − cast) / (cooldown + duration)) times, shortest cooldown first. The simulation searches for a better order.
method-burst = Sheet: (the ultimate + every skill once + basic attacks in the time left) / { $seconds }, best rate a second first, with mana ignored. The simulation pays mana, and uses a skill again when it is back.
dot-by-hp = DoTs by target HP
method-dot = Total damage / duration, as if always up.
summon-dps = Summon DPS
method-summon = Attacks = min(life, window) / cycle × attacks a cycle.
parry = Parries
method-parry = Rotation DPS when a share of { $count } parries succeed. On the sheet each success buys cut / (cooldown + duration) of a use. Rankings assume none.
cancels = Combo cancels
method-cancel = The next action may start at the end of a swing's cancel window.
cancel-not-opted-in = no: not in the profile
ultimates = What each ultimate is worth
ultimate-forced = yes: forced
ultimate-dropped = no: dropped
ultimate-idle = no: it deals nothing
workings = Character by character
workings-note = The arithmetic behind each figure, and why the simulation differs from the sheet.
workings-summary = rotation { $rotation }, burst { $burst }
formula-sum = Sheet: ({ $sum }) / { $seconds } s = { $dps } DPS.
budget = The sheet spends { $needed } { $resource } of { $pool } + { $regen } × { $seconds } s = { $available }.
budget-short = The sheet spends { $needed } { $resource } of { $pool } + { $regen } × { $seconds } s = { $available }: { $shortfall } short.
fought = Simulated: { $dps } DPS, { $difference } on the sheet, from { $runs } { $runs ->
        [one] fight
       *[other] fights
    }.
fought-opener = Opens with { $skills }.
fought-priority = Best of { $tried } orders: { $skills }, which is { $gain } on shortest cooldown first ({ $baseline }).
cause-first-cast = the first cast waits for no cooldown (uses: { $simulated }, not { $sheet })
cause-more-casts = used more often than the sheet allows (uses: { $simulated }, not { $sheet })
cause-resource = its cost cannot always be paid
cause-dropped = the best order leaves it out
cause-fewer-casts = it waits for other actions (uses: { $simulated }, not { $sheet })
cause-per-cast = buffs, stacks or the window's end change what its casts deal
cause-basics = skills leave them a different amount of time, and restart the combo
cause-passive = the passive has to build up
cause-edge = the window ends in the middle of a combo
cause-dot = it is not always up
cause-summon = it arrives after the cast, and attacks in whole hits
cause-not-on-sheet = the sheet does not count it

## Tiers

scores = Scores
method-score = Score = { $rotation } × rotation + { $burst } × burst + { $utility } × utility (0 to 20). That sum all but ignores utility, so the normalised score weighs each part as a share of the roster's best.
method-tiers = Tiers go by { $ranking } over the roster's median ({ $median }): OP from { $op }, S+ from { $splus }, S from { $s }, A from { $a }, B from { $b }, C below.

## Validation

findings = Messages
severity-error = error
severity-warning = warning
severity-note = note
assumptions = Assumptions
assumptions-note = These defaults shaped the figures. Set a key in the profile to replace one.
assumed-roles = With no role given, the highest of STR, DEX and INT decides
assumed-gear = Gear's attack, added to the main stat
assumed-runes = The runes' factor on base damage
assumed-mana_regen_runes = The runes' factor on mana regeneration
assumed-attack_keywords = Words that make a notify a hit
assumed-multiplier_is = How a hit's multiplier is written
assumed-leave_out = Montages left out of a skill's time
assumed-rate_is = What a skill's rate is for
assumed-cooldown_starts = When a cooldown starts
assumed-duration = Each skill's duration, in seconds
assumed-dots = What this DoT deals
cause-reload = the reload has to wait for its cooldown
