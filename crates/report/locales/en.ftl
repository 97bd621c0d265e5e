## The frame

title = Balance report
title-of = { $name }: balance report
doc-roster = Roster data
doc-scenarios = DPS scenarios
doc-tiers = Tiers and proposals
doc-validation = Validation
yes = yes
matchup =
    { $a } beats { $b } in { $rate } ± { $error } of { $runs } fights (95% interval).
    Won { $wins }, lost { $losses }, drawn { $draws } ({ $timeouts } at the time limit).
    { $length }

## Names that packs often use

role-warrior = Warrior
role-ranged = Ranged
role-mage = Mage
role-assassin = Assassin
role-support = Support
role-tank = Tank
role-healer = Healer
role-dps = DPS
role-attacker = Attacker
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

## The studio

doc-overview = Overview
proposals-awaited = Looking for proposals…
open-source = Open it in the tables
open-fight = Watch
open-proposal = Try it
preview-score = DPS score
preview-worth = Worth to a party, in points of clear rate
preview-margin = Margin: the party's share of health at the end, less the enemy's
preview-some = { $shown } of { $count }: those that moved or stand out
preview-real = { $change } ± { $error } from the baseline: a real change
preview-noise = { $change } ± { $error } from the baseline: within noise

## A fight's log

log-start = { $a } against { $b }, seed { $seed }
log-wave = wave { $wave } of { $side } enters
log-hit = { $unit } hits { $target } with { $from } for { $damage }; { $hp } hp left
log-critical-hit = { $unit } hits { $target } with { $from } for { $damage }, critical; { $hp } hp left
log-heal = { $unit } heals { $target } with { $from } for { $change }
log-absorb = { $unit }'s { $status } absorbs { $damage }; { $value } left
log-revive = { $source } revives { $unit } with { $hp } hp
log-resist = { $unit } resists { $status }
log-redirect = { $target } takes the hit for { $unit }
log-negate = { $unit }'s { $from } does nothing to { $target }
log-no_room = there is no room for more of { $unit }'s { $from }
log-extra_turn = { $unit } gets an extra turn
log-miss = { $unit } misses { $target } with { $from }
log-dodge = { $target } dodges { $unit }'s { $from }
log-parry = { $target } parries { $unit }'s { $from }
log-launch = { $unit } launches { $projectile }
log-knock_back = { $unit } is knocked back by { $distance }
log-teleport = { $unit } teleports to { $position }
log-combo_end = { $unit }'s combo ends at { $count } hits
log-interrupt = { $unit }'s { $skill } is interrupted
log-cooldown_cut = { $unit }'s { $skill } comes back { $seconds } s sooner
log-resource = { $unit }'s { $resource } changes by { $change } to { $value }
log-status_apply = { $unit } gets { $status }
log-status-stacks = { $unit } gets { $status } x{ $stacks }
log-status_extend = { $unit }'s { $status } lasts { $seconds } s longer
log-status_end = { $unit } loses { $status }
log-summon = { $owner } summons { $unit }
log-round = round { $round }
log-skill_start = { $unit } uses { $skill }
log-turn_lost = { $unit } loses its turn: { $reason }
log-switch = { $to } takes the place of { $unit }
log-capture = { $unit } catches { $target }
log-capture-failed = { $target } breaks free
log-flee-failed = { $unit } cannot get away
log-fled = { $fled } runs away
log-leave = { $unit } leaves
log-fall = { $unit } falls
log-timed-out = time is up: a draw
log-both-fell = both sides fall: a draw
log-end = { $side } wins (side { $winner })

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
col-message = Detail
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

dummy = a dummy with { $hp } max HP
dummy-unit = the unit { $id }
scenarios-note = The sheet is the closed formula that designers check by hand. The simulation fights { $dummy } ({ $targets }), which never dies, with real cooldowns, mana, magazines, cancels, DoT ticks and summons.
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
fought = Simulated: { $dps } DPS over { $runs } fights. Difference from the sheet: { $difference }.
fought-opener = Opens with { $skills }.
fought-priority = Best of { $tried } orders: { $skills }. Gain over shortest cooldown first ({ $baseline }): { $gain }.
cause-first-cast = the first cast waits for no cooldown (uses: { $simulated }, not { $sheet })
cause-more-casts = used more often than the sheet allows (uses: { $simulated }, not { $sheet })
cause-resource = its cost cannot always be paid
cause-dropped = the best order leaves it out
cause-fewer-casts = used less often than on the sheet (uses: { $simulated }, not { $sheet })
cause-per-cast = each use deals another amount than on the sheet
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
doc-roles = Roles
assumed-mitigation = What defence does to a hit

## Outliers and proposals

verdict-even = Nobody is too strong or too weak.
verdict-strong = Too strong: { $names }.
verdict-weak = Too weak: { $names }.
verdict-strong-many = { $count } are too strong, led by { $names }.
verdict-weak-many = { $count } are too weak, starting with { $names }.
outliers = Outliers and proposed changes
proposals-note = Each is the smallest round change found that brings the character back among its peers, starting with any odd number that it has. It is checked on other seeds, with all the changes in place.
proposal-none = None of its own numbers helps.
proposal-short = This falls short, and is left out of the patch.
why-score = Scores { $ratio } × its peers
why-peers = { $what } { $change }% within its role
why-source = { $source }: { $share } of its rotation
runs-dry = Runs out of its resource
nerf = nerf
buff = buff
edits = What to edit
edits-note = The file proposals.toml holds these changes. Try them first with --patch proposals.toml.
col-why = Why
col-proposal = Proposed change
col-tier-after = After
col-resimulated = Simulated again
col-direction = Kind
col-address = Address
col-in-source = In the source

## Roles

roles-note = Strengths and weaknesses are figures 10% or more from the median of the role's other members. A role's own figures are its members' means.
no-role = No role
role-alone = It has one member, who is compared with the whole roster.
role-means = Its { $count } members average { $rotation } rotation and { $burst } burst DPS.
role-shares = All have: { $what }.
role-shares-style = All play alike: { $style }.
role-styles-differ = They differ in how they play.
role-side-by-side = Side by side
role-apart = What sets each apart
col-members = Members
col-attacks = Attack skills
col-mechanic = Core mechanic
col-strengths = Strengths
col-weaknesses = Weaknesses
col-style = Play style
col-notes = Notes
mechanic-summon = summons
mechanic-parry = parries
mechanic-stacking = a stacking passive
mechanic-charged = charged shots
mechanic-magazine = a magazine
mechanic-cancel = combo cancels
mechanic-dot = DoTs
mechanic-charges = skills on charges
mechanic-held = a held skill
mechanic-buff = a self-buff
style-attrition = wears enemies down over time
style-burst = strikes in bursts
style-basics = relies on basic attacks
style-skills = cycles through skills
quality-basic = Basic DPS
quality-rotation = Rotation DPS
quality-burst = Burst DPS
quality-health = HP
quality-utility = Utility

## Drawings and details

chart-ranking = Simulated DPS, by source
chart-sources = DPS by source
chart-cumulative = Cumulative damage
chart-cumulative-some = Cumulative damage of { $count }, from first to last
chart-timeline = Timeline (s)
key-basic = basic attacks
key-skill = skills
key-dot = DoTs
key-summon = summons
key-trigger = triggers
key-mark = sheet
key-whisker = 95% interval
key-hit = hit
key-cooldown = cooldown
key-buff = buff or status
key-resource = resource
uptimes = Uptime: { $list }
wasted-cooldown = Ready but unused (s): { $list }
wasted-resource = Lost while full: { $list }
source-rows = Source rows
col-file = File
col-source-row = Table and row
col-fields = Fields
focus = A closer look: { $name }
focus-summary = Tier { $tier }: number { $rank } of { $count }, with a score of { $score }.
col-scenario = Scenario
col-above = Next above
col-below = Next below
other-scenarios = Other targets
targets = { $count } { $count ->
        [one] target
       *[other] targets
    }
stat-defence = defence

## Checks

checks = Checks
check-passed = passed
check-failed = failed
check-found = expected { $expected }, found { $found }
check-expected = expected { $expected }
check-stats = Every character has stats, and every row can be read
check-basic_attack = Every character has a basic attack
check-ultimate = Every character has an ultimate
check-montages = Montage references resolve
check-durations = No duration is 0
check-descriptions = Every skill has a description
check-dots = DoT data are there
check-summons = Summon data are there
check-character_count = The roster's size
check-stat_total = Each character's stat total
check-ultimate_count = The number of ultimates
check-cast_time_count = The number of skills with a cast time
check-attacks = The named skills are attacks
check-utilities = The named skills are utilities
col-check = Check
col-result = Result
col-detail = Detail
col-rows = Rows concerned
and-more = and { $count } more

## The kinds of message. The messages themselves are in `crates/diagnostics/locales`.

code-unresolved-montage = A montage is not in the export
code-bad-montage = A montage cannot be read
code-missing-value = A value is missing
code-not-a-number = A value is not a number
code-out-of-range = A value is out of range
code-bad-row = A row cannot be read
code-duplicate-id = An id is used twice
code-broken-json = A file is not valid JSON
code-unknown-reference = A name matches nothing
code-unknown-owner = A skill's owner is unknown
code-unowned-skills = Some skills belong to nobody ranked
code-unmatched-join = A joined row is missing
code-missing-summon-data = A summon lacks data
code-missing-setting = A setting is missing
code-no-basic-attack = A character has no basic attack
code-no-hit = A swing has no hit
code-no-damage = A character deals no damage
code-zero-duration = Something takes no time
code-visual-only = An attack has only a visual notify
code-likely-held = A skill may be held
code-unused-cancel = A cancel window is not counted
code-assumed-duration = Durations are assumed
code-resource-shortfall = The sheet spends more than there is
code-never-cast = A skill is never used
code-left-out = A character is not ranked
code-unread-column = Nothing reads a column
code-unread-file = A file is not read
code-unmet-expectation = The data is not as the profile expects
code-unpayable-skill = A skill costs more than there can be
code-second-ultimate = Only one ultimate is used
code-too-large = A figure is too large to count
code-unused-skill = A skill is left out
code-guessed-encoding = The encoding is a guess
code-guessed-layout = A row's kind is a guess
code-skipped-rows = Rows that are not data
code-stray-cell = A row does not line up with its header
code-ambiguous-number = A number can be read in two ways
code-bad-literal = A literal is broken
code-missing-sequence = A sequence is missing
code-unmodelled-effect = A part of a gameplay effect is not modelled
code-missing-braces = A field lacks its braces
code-no-rows = A mapping takes no row
code-missing-curve = A curve is missing

## The smaller jobs

wrote-report = Report: { $path }
wrote-patch = Patch: { $path }
wrote-edited = Edited: { $path }
points = points
versus = { $a } against { $b }
measure-win_rate = Win rate
measure-draws = Draws
measure-timeouts = Draws by time-out
measure-seconds = Length (s)
measure-basic = Basic DPS
measure-rotation = Rotation DPS
measure-burst = Burst DPS
col-measure = Measure
col-before = Before
col-after = After
col-after-fresh = After, on fresh seeds
col-change = Change
col-relative = Relative
col-target = Target
col-overall = Overall
col-stat = Stat
more-rows = And { $count } more; --json has them all.
diff-title = Balance changes
diff-summary = Values changed: { $values }. Figures that moved: { $moved } of { $compared }; { $noise } more moved within noise.
diff-failed = Failed: a figure moved by more than { $limit }.
diff-passed = Passed: no figure moved by more than { $limit }.
diff-added = New characters: { $ids }.
diff-removed = Removed characters: { $ids }.
diff-effects = Figures
diff-tiers = Tiers
diff-values = Values
tune-verified = Found among { $count } settings, and confirmed on fresh seeds.
tune-unchanged = The present values need no change (settings tried: { $count }).
tune-unverified = The best of { $count } settings did not hold on fresh seeds. Try more --runs.
tune-unreachable = The target cannot be reached with these knobs, as far as { $count } settings show. This is the nearest result.
tune-jumped = The target is not met: the figure jumps over it (settings tried: { $count }). This is the nearest result.
tune-timed-out = The target is not met: most fights time out (settings tried: { $count }). Raise limits.seconds, or turn other knobs.
tune-jump = { $measure } jumps from { $before } to { $after } as { $path } goes from { $from } to { $to }. Try smaller steps, or another knob.
undecided-note = Some fights had no winner. Each counts as half a win, and not as a loss:
undecided = { $who }: { $draws } drawn ({ $timeouts } timed out)
weights-unchanged = With nothing changed
tune-changes = Changes
tune-side-effects = Side effects
matrix-title = Win rates, all against all
matrix-note = How often the row beats the column, in percent. Columns are numbered as the rows. Each side goes first in half of the fights.
matrix-dominated = Dominated
matrix-dominated-by = { $id }, by { $by }
matrix-none-dominated = Nobody is.
sweep-title = A sweep of { $path }
weights-stats = Stat weights: { $step } more of each
weights-skills = What each skill is worth: the result with it banned
weights-idle = No effect: { $stats }.
fought-once = Simulated: { $dps } DPS, in one fight. Difference from the sheet: { $difference }.
formula-swings = Each round of the combo: { $base } × ({ $rates }).
col-motion = Duration (s)
col-per-use = Damage a use
matrix-error = Each rate is within { $error }, with 95% confidence.
matrix-exact = These fights have no rolls, so the same side always wins.
caveat-checks = { $count } { $count ->
        [one] check
       *[other] checks
    } of the data failed. See the validation report.

## Duels, elements and trainers

doc-elements = Elements
doc-trainers = Trainers
league-stage = Stage { $stage }
standings-level = All are at level { $level }.
elements-note = The win rate is the mean of those who have the element, so it reflects their stats and skills too. Dealt is its mean multiplier against the roster, and taken is that of the roster's skills against it.
trainers-note = The player's party is as large as the trainer's: the starter, and others drawn anew for each fight from those that can be met by that level. All are at the expected level, evolved as far as it allows, pick their strongest skill, and use no items.
with-starter = With { $name }
why-offence = Its skills deal ×{ $times } by element
why-exposure = It takes ×{ $times } by element
matchup-rounds = A fight lasts { $length } rounds.
matchup-seconds = A fight lasts { $length } s.
col-win-rate = Win rate
col-element = Element
col-elements = Elements
col-offence = Dealt
col-exposure = Taken
col-trainer = Trainer
col-expected-level = Expected level
col-party = Party
col-rounds = Rounds
col-player-wins = The player wins
code-unknown-element = Missing element
code-evolution-cycle = Evolution cycle
code-skill-above-stage = Skill above its stage
code-evolution-jump = Evolution jumps
code-skill-without-holder = Nobody has the skill
code-unobtainable = Nobody can get it

## Yardsticks

measured-dps = Measured by DPS against a dummy that never strikes back, with each character in the best order of skills found. That cannot see healing, control, range or survival.
measured-duels = Measured by duels: each character fights its peers { $runs } times a pair, one against one. { $player } That cannot see what it does for a party.
measured-encounters = Measured by encounters: what each character adds to a party's clear rate, over { $fights } fights against { $encounters } { $encounters ->
        [one] enemy
       *[other] enemies
    }. { $player } That cannot see items, or another order of seats.
player-own = Everyone plays by their own policy, since no better one was found.
player-named = Parties play by the policy that each encounter names.
method-dps-tiers = The tier goes by real fights. For the DPS tier alone, the median { $ranking } is { $median }, and tiers start at these multiples: OP { $op }, S+ { $splus }, S { $s }, A { $a }, B { $b }.
scenarios-turns = With turns, a second is a round, so DPS is damage a round.
verdict-no-damage = Nobody deals any damage, so nobody can be judged. Check that the skills were read.
verdict-too-few = There are too few peers to judge anyone.
caveat-alone = Not judged, for want of peers to compare with: { $names }.
caveat-sampled = There are too many parties to fight all, so these have a sample: { $names }.
why-odd = { $name } is { $value }, where its peers have { $usual }
why-worth = Worth { $worth } points of clear rate
why-wins = Wins { $rate } of its duels
why-margin-more = Its parties end well ahead of others in health
why-margin-less = Its parties end well behind others in health
why-clear-rate = To keep its clear rate, or to bring it into the wanted band
proposal-limited = A larger change would move a clear rate too far.
proposal-blocked = Any change that helps would move a clear rate too far.
proposal-by-others = No change of its own is proposed.
proposals-skipped = Proposals were skipped.
number-rate = rate
number-cooldown = cooldown
number-duration = duration
cause-other = another cause, or chance

## Encounters

card-must-pick = Must-pick
card-dead-weight = Dead weight
card-wall = The wall
card-change = What to change
card-nobody = Nobody.
card-too-few = Too few peers to judge.
card-no-wall = None: most parties clear everything.
card-no-change = No character needs a change.
card-no-safe-change = No change was verified.
wall-rate = { $rate } of parties clear it
wall-spike = { $rate } clear it, after { $before } on { $name }
wall-level = Needs level { $needed }, and parties are { $level }
wall-no-level = No level is enough
spike = Spike
doc-encounters = Encounters
doc-characters = Characters
difficulty = Clear rate by level
at-level = Lv { $level }
shifts = Clear rates with the patch
all-parties = All parties
encounters-note = Times are medians. The level needed is the first with an even chance, or with the least clear rate that is wanted. A spike needs many more levels than the one before it, or is cleared far less often.
encounter-all = All { $parties } legal parties of { $size } fought, in { $runs } fights.
encounter-sampled = There are { $parties } legal parties of { $size }, and a sample of them fought { $runs } fights.
encounter-policy = They play by the policy { $policy }.
encounter-by-margin = Nearly all of them end the same way, so members are told apart by the margin: the party's share of its health at the end, less the enemy's.
best-parties = The best parties
best-parties-note = These figures are from fresh seeds, so luck in the search does not count.
own-teams = Your teams
builds = Builds
pairs = Worth more together
wipes = How wipes begin
meters = In a mean fight
replay-a-clear = To watch a clear:
standings-encounters = Worth is the clear rate of parties with a character, less that of parties without, in points and as a mean over the encounters. Tiers set it against those of the same role who could have its seat.
standings-duels = Tiers go by the win rate over the median of the peers. A draw is half a win. Dealt and taken are mean multipliers from the element chart.
league-levels = Levels { $low } to { $high }
peers = Compared with { $names }.
peers-none = It has no peers to be compared with.
duels = Duels
duels-replays = To watch it against { $best } and against { $worst }:
chart-worth = Worth, in points of clear rate
chart-margin = Worth, in points of margin
chart-win-rate = Win rate among peers (%)
chart-times = Length of a fight
chart-health = Mean health (%)
chart-damage = Damage in a fight, by skill
chart-healing = Healing and shields in a fight, by skill
key-kill = kill
key-wipe = wipe
key-percentiles = 10th to 90th percentile
key-others = others
unit-seconds = s
unit-rounds = rounds
col-encounter = Encounter
col-level = Level
col-clear-rate = Clear rate
col-wanted = Wanted
col-wipes = Wipes
col-timeouts = Time-outs
col-time-to-kill = Kill
col-time-to-wipe = Wipe
col-level-needed = Level needed
col-as-expected = As expected
col-member-worth = Worth
col-margin = Margin
col-with-it = Clears with it
col-replay = Command
col-opponent = Opponent
col-build = Build
col-pair = Pair
col-together = Gain (points)
col-share-of-wipes = Of wipes
col-falls-first = Falls first
col-falls-to = To
col-when = Time
col-length = Length
col-side = Side
col-unit = Unit
col-healing = Healing
col-absorbed = Shielded
col-damage-taken = Taken
col-falls = Falls
matchup-health = Side A ends with { $share } of its health.
measure-clear_rate = Clear rate
measure-margin = Margin
diff-unseen = Not fully measured: no figure moved by more than { $limit }, but some changes show in no figure.
diff-not-measured = Not measured
code-sampled-parties = Parties are sampled

doc-findings = Broken play
kind-endless-loop = Endless loop
kind-stun-lock = Stun lock
kind-unkillable = Unkillable
kind-dominant-skill = Dominant skill
kind-dead-skill = Dead skill
length-seconds = { $count } seconds
length-rounds = { $count } rounds
finding-endless-loop = { $units } can repeat { $skills } for ever, with no time passing.
finding-endless-loop-bare = A fight with { $units } runs into a loop in which no time passes.
finding-stun-lock = With { $skills }, { $units } can keep { $against } from acting for all of { $length }.
finding-stun-lock-bare = { $units } can keep { $against } from acting for all of { $length }.
finding-unkillable = { $units } cannot be killed: { $length } of attacks by { $against } do not even wear it down.
finding-dominant-skill = { $skills } makes every other skill of { $units } pointless: in { $decisions } searched decisions, best play needed no other.
finding-dead-skill = Best play has no use for { $skills }: { $units } did not need it in { $decisions } searched decisions.
advice-endless-loop = Give one step of the loop a cost that the loop does not pay back, a cooldown, or a condition.
advice-stun-lock = Make the effect shorter than its cooldown, or give the target a resistance or diminishing returns.
advice-unkillable = Look at its healing, shields and defence. A cost or a limit on uses lets damage get through in the end.
advice-dominant-skill = Give it a cooldown or a cost, or give the others something that it cannot do.
advice-dead-skill = Make it stronger or cheaper, or give it an occasion in which it is the best.
diff-findings = Failed: the change brings new broken play.
code-endless-loop = Endless loop
code-endless-fights = Fights that never end
caveat-endless = Some fights never end: they reach the time limit with both sides standing, so their figures say little.
caveat-best-play = Best play gains ten points or more for these, which their tiers do not count: { $names }. Give them a better policy, or raise analysis.search_effort.

doc-play = Careless to best
player-setting = Everyone plays by the policy { $name }.
player-competent = Each plays by the best policy that was found for it, which for { $count } is not its own.
play-duels = A character's win rate as only its own play changes. Careless play uses any skill at random. Competent play is what the tier rests on. Best play is the best that was found, by a search or otherwise.
play-encounters = The clear rate of parties with a character, as only its own play changes. Careless play uses any skill at random. Competent play is what the tier rests on. Best play is the best that was found, by a search or otherwise.
play-searched = A search played { $searched } of the { $characters } characters who have choices to make, in { $fights } fights and with { $rollouts } rollouts a decision. Better play than that may exist.
play-unsearched = No character was searched, so best play is the best of the cheap policies. Where fights are long, raise analysis.search_effort to search them.
chart-play-duels = Win rate, by how it is played
chart-play-encounters = Clear rate of its parties, by how it is played
key-competent = competent
key-range = careless to best
col-careless = Careless
col-own-policy = Own policy
col-competent = Competent
col-best-play = Best
col-played-by = Ranked by
col-best-by = Best by
col-searched = Searched fights

matrix-own = Everyone plays by their own policy.
matrix-metagame = The metagame
matrix-picked = Players who know these rates pick among { $picked } of the { $all }.
matrix-all-picked = None is clearly a bad pick.
matrix-never-picked = Never worth picking: { $ids }.
matrix-nash-note = The shares are the Nash equilibrium of greatest entropy: no pick beats that mix, and copies of one pick split its share.
matrix-beats = { $a } beats { $b }: { $rate }
chart-counters = What counters what
key-counters = An arrow points from the winner. Dots show the shares.
col-pick-share = Share
col-against-mix = Against the mix
col-countered-by = Countered by

note-all-fights = { $text } It may touch every fight.
note-fights = { $text } It touches: { $names }.
curve = The party's level, and the level that each fight needs
level-needed-by = { $name } needs
some-encounters = These are { $shown } of the { $count } encounters. The report lists them all under Encounters.
curve-given = Party's level
curve-order = Fights, in the game's order
