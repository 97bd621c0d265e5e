## The frame

title = 밸런스 리포트
title-of = { $name } 밸런스 리포트
doc-roster = 기본 데이터
doc-scenarios = DPS 시나리오 비교분석
doc-tiers = 밸런스 티어 및 개선안
doc-validation = 검증 리포트
yes = 예
matchup =
    { $a } 대 { $b }: { $runs }판 중 승률 { $rate } ± { $error } (95% 신뢰구간).
    { $wins }승 { $losses }패 { $draws }무 (시간 초과 { $timeouts }판).
    { $length }

## Names that packs often use

role-warrior = 전사
role-ranged = 원거리
role-mage = 마법사
role-assassin = 암살자
role-support = 서포터
role-physical = 물리 딜러
role-caster = 마법 딜러
stat-strength = 힘
stat-dexterity = 민첩
stat-intelligence = 지능
stat-constitution = 체력
stat-wisdom = 지혜
stat-main_stat = 주 스탯
stat-runes = 룬 배율
stat-attack = 공격력
stat-max_hp = HP
stat-max_mp = 마나
stat-mp = 마나
stat-mana_regen = 마나 재생
stat-max_ammo = 탄창
stat-ammo = 탄약
source-basic = 평타
source-dot = { $name } (DoT)
source-summon = { $name } (소환체)

## Columns

col-rank = 순위
col-tier = 티어
col-character = 캐릭터
col-id = ID
col-role = 역할
col-score = 점수
col-basic = 평타
col-rotation = 로테이션
col-burst = 버스트
col-sheet-aside = (시트)
col-sheet = 시트
col-simulated = 시뮬레이션
col-base-damage = 기본 피해
col-skill = 스킬
col-kind = 분류
col-rate = 피해 배율
col-cast = 시전 시간(초)
col-duration = 지속 시간(초)
col-cooldown = 쿨타임(초)
col-cost = 소모
col-rate-per-second = 초당 배율
col-hits = 타격 시점(초)
col-description = 설명
col-evidence = 분류 근거
col-swing = 동작
col-damage = 피해
col-cancel-at = 캔슬 시점(초)
col-summon = 소환체
col-life = 유지 시간(초)
col-cycle = 공격 주기(초)
col-attacks-in-cycle = 주기당 공격 횟수
col-dot = DoT
col-applied-by = 부여 스킬
col-total = 총 피해
col-dps = DPS
col-difference = 차이
col-search-gain = 순서 탐색 이득
col-main-cause = 차이의 주요 원인
col-at-hp = HP { $hp } 대상 DPS
col-attacks-in-window = 로테이션 중 공격 횟수
col-attacks-in-life = 유지 시간 중 공격 횟수
col-dps-while-out = 소환 중 DPS
col-dps-in-window = 로테이션 평균 DPS
col-success = 성공률
col-gain = 증가
col-weapon = 무기
col-full-time = 원래 시간(초)
col-cancelled-time = 캔슬 시(초)
col-saving = 단축(초)
col-full-dps = 원래 DPS
col-cancelled-dps = 캔슬 시 DPS
col-counted = 반영 여부
col-ultimate = 궁극기
col-in-burst = 버스트에 포함
col-with = 사용 시 버스트
col-without = 미사용 시 버스트
col-worth = 득실
col-worth-on-sheet = 시트 기준 득실
col-source = 피해 출처
col-sheet-uses = 시트 횟수
col-time = 시간(초)
col-sheet-dps = 시트 DPS
col-simulated-uses = 시뮬레이션 횟수
col-simulated-dps = 시뮬레이션 DPS
col-over-median = 중앙값 대비
col-gap = 다음 순위와 차이
col-utility = 유틸리티
col-normalised = 정규화 점수
col-dps-tier = DPS 티어
col-utility-tier = 유틸리티 티어
col-control = 군중 제어
col-survival = 생존
col-mobility = 기동
col-team = 팀 기여
col-severity = 등급
col-place = 위치
col-message = 상세(영문)
col-remedy = 해결 방법
col-assumption = 가정
col-value = 값
col-setting = 설정 키

## The first screen

ranking = 종합 순위
ranking-note = DPS는 시뮬레이션 값이며, 옆에 시트 공식으로 계산한 값을 함께 적었습니다. 티어는 시뮬레이션 값으로 정합니다.
caveat-left-out = 오류 때문에 순위에서 빠진 캐릭터: { $ids }.
caveat-findings = 데이터에 오류 { $errors }건과 경고 { $warnings }건이 있어 수치가 달라질 수 있습니다. 검증 리포트를 확인하세요.
caveat-duration = 데이터에 시간 정보가 없어 모든 스킬의 동작 시간을 { $seconds }초로 가정했습니다.
unrated = 유틸리티 점수가 없어 0으로 계산한 캐릭터: { $names }.
unrated-all = 유틸리티 점수가 입력되지 않아 모두 0으로 계산했습니다.

## Roster data

stats = 스탯
kits = 캐릭터별 평타와 스킬
kits-note = 초당 배율 = 피해 배율 / (동작 시간 + 시전 시간). 타격 시점은 시전이 끝난 때부터 잽니다.
skills = 스킬
descriptions = 스킬 설명
passives = 패시브: { $names }.
combo = 평타: { $weapon }
combo-ranked = 평타: { $weapon } (순위에 반영)
formula-basic = 시트: 피해 { $damage } / { $time }초 = { $dps } DPS.
formula-magazine = 시트: { $shots }발 피해 { $damage } / { $time }초(재장전 { $reload }초 포함) = { $dps } DPS.
held-for = { $seconds } (홀드)
hits-assumed = { $times } (가정)
kind-attack = 공격
kind-utility = 유틸리티
kind-reload = 재장전
kind-ultimate-attack = 궁극기(공격)
kind-ultimate-utility = 궁극기(유틸리티)
kind-unused = 계산에서 제외
evidence-notify_name = 규칙 1, 노티파이 이름: { $notify }
evidence-custom_name = 규칙 2, 커스텀 속성의 이름: { $notify }
evidence-notify_class = 규칙 3, 노티파이 클래스: { $notify }
evidence-event_tag = 규칙 4, 이벤트 태그: { $notify }
evidence-visual_only = 연출용 노티파이({ $notify })만 있음
evidence-rate = 피해 배율
evidence-dot = DoT 부여
evidence-profile = 프로필 설정
evidence-none = 타격 없음
summons = 소환체
dots = DoT 비교
dots-note = 최대 HP { $hp }인 허수아비 기준입니다.

## DPS scenarios

dummy = 최대 HP { $hp }인 허수아비
dummy-unit = 유닛 { $id }
scenarios-note = 시트는 기획자가 손으로 검산하는 공식입니다. 시뮬레이션은 쿨타임, 마나, 탄창, 콤보 캔슬, DoT 틱, 소환체를 모두 적용해 실제로 싸운 결과입니다. 상대는 죽지 않는 { $dummy }입니다({ $targets }).
scenario-basic = 평타 DPS ({ $seconds }초)
scenario-rotation = 로테이션 DPS ({ $seconds }초)
scenario-burst = 버스트 DPS ({ $seconds }초)
method-basic = 시트: 기본 피해 × 동작별 피해 배율의 합 / 콤보 시간. 탄창이 있으면 전탄 피해 / (사격 시간 + 재장전 시간).
method-rotation = 시트: (스킬 + 남는 시간의 평타 + DoT + 소환체) / { $seconds }. 스킬은 쿨타임이 짧은 것부터 floor(({ $seconds } − 시전 시간) / (쿨타임 + 동작 시간))회 씁니다. 시뮬레이션은 더 나은 순서를 탐색합니다.
method-burst = 시트: (궁극기 + 모든 스킬 1회 + 남는 시간의 평타) / { $seconds }. 초당 배율이 높은 것부터 쓰고 마나는 무시합니다. 시뮬레이션은 마나를 소모하며, 쿨타임이 돌아온 스킬은 다시 씁니다.
dot-by-hp = 대상 HP별 DoT
method-dot = 총 피해 / 지속 시간. 항상 걸려 있다고 가정합니다.
summon-dps = 소환체 DPS
method-summon = 공격 횟수 = min(유지 시간, 측정 시간) / 공격 주기 × 주기당 공격 횟수.
parry = 패링
method-parry = 패링 { $count }회의 성공률에 따른 로테이션 DPS입니다. 시트에서는 성공할 때마다 스킬을 (감소 시간 / (쿨타임 + 동작 시간))회 더 씁니다. 순위에는 성공률 0%를 반영합니다.
cancels = 콤보 캔슬
method-cancel = 캔슬 구간이 끝나는 시점에 다음 동작을 시작할 수 있습니다.
cancel-not-opted-in = 아니요(프로필에 없음)
ultimates = 궁극기의 득실
ultimate-forced = 예(강제 사용)
ultimate-dropped = 아니요(제외)
ultimate-idle = 아니요(피해 없음)
workings = 캐릭터별 계산 과정
workings-note = 각 수치의 계산 과정과, 시뮬레이션이 시트와 다른 이유입니다.
workings-summary = 로테이션 { $rotation }, 버스트 { $burst }
formula-sum = 시트: ({ $sum }) / { $seconds }초 = { $dps } DPS.
budget = 시트 기준 { $resource } 소모량은 { $needed }, 가용량은 { $pool } + { $regen } × { $seconds }초 = { $available }입니다.
budget-short = 시트 기준 { $resource } 소모량은 { $needed }, 가용량은 { $pool } + { $regen } × { $seconds }초 = { $available }입니다. 부족량: { $shortfall }.
fought = 시뮬레이션: { $dps } DPS ({ $runs }판). 시트와의 차이: { $difference }.
fought-opener = 시작 순서: { $skills }.
fought-priority = { $tried }가지 순서 중 최선: { $skills }. 쿨타임이 짧은 순서({ $baseline }) 대비 { $gain }.
cause-first-cast = 첫 시전은 쿨타임을 기다리지 않음 ({ $sheet }회 → { $simulated }회)
cause-more-casts = 시트보다 더 자주 사용 ({ $sheet }회 → { $simulated }회)
cause-resource = 자원이 모자라 덜 사용
cause-dropped = 최선의 순서에서는 쓰지 않음
cause-fewer-casts = 다른 동작을 기다리느라 덜 사용 ({ $sheet }회 → { $simulated }회)
cause-per-cast = 버프, 중첩, 측정 종료 시점 때문에 회당 피해가 다름
cause-basics = 스킬을 쓰고 남는 시간이 다르고, 콤보가 처음부터 다시 시작됨
cause-passive = 패시브 중첩이 쌓이는 데 시간이 걸림
cause-edge = 콤보 도중에 측정이 끝남
cause-dot = 항상 걸려 있지는 않음
cause-summon = 소환에 시간이 걸리고, 공격 횟수가 정수로 끊김
cause-not-on-sheet = 시트에는 포함되지 않음

## Tiers

scores = 점수와 티어
method-score = 점수 = { $rotation } × 로테이션 + { $burst } × 버스트 + { $utility } × 유틸리티(0~20). 이 합에서는 유틸리티가 거의 반영되지 않으므로, 각 항목을 최고값 대비 비율로 바꾼 정규화 점수도 함께 보여 줍니다.
method-tiers = 티어는 { $ranking }의 중앙값({ $median }) 대비 배수로 정합니다: OP { $op } 이상, S+ { $splus } 이상, S { $s } 이상, A { $a } 이상, B { $b } 이상, 그 아래는 C.

## Validation

findings = 진단 메시지
severity-error = 오류
severity-warning = 경고
severity-note = 참고
assumptions = 가정한 값
assumptions-note = 아래 기본값이 수치에 영향을 주었습니다. 프로필에 해당 키를 적으면 바꿀 수 있습니다.
assumed-roles = 역할이 없으면 힘, 민첩, 지능 중 가장 높은 스탯으로 결정
assumed-gear = 주 스탯에 더하는 장비 공격력
assumed-runes = 기본 피해에 곱하는 룬 배율
assumed-mana_regen_runes = 마나 재생에 곱하는 룬 배율
assumed-attack_keywords = 타격으로 보는 노티파이 키워드
assumed-multiplier_is = 타격 배율의 표기 방식
assumed-leave_out = 시간 계산에서 빼는 몽타주
assumed-rate_is = 피해 배율의 적용 단위
assumed-cooldown_starts = 쿨타임이 시작되는 시점
assumed-duration = 모든 스킬의 동작 시간(초)
assumed-dots = DoT의 피해량
cause-reload = 재장전 쿨타임을 기다려야 함
doc-roles = 역할별 차별화
assumed-mitigation = 방어력에 따른 피해 배율

## Outliers and proposals

verdict-even = 지나치게 강하거나 약한 캐릭터가 없습니다.
verdict-strong = 너프 대상: { $names }.
verdict-weak = 버프 대상: { $names }.
verdict-strong-many = 너프 대상은 { $names } 등 { $count }명입니다.
verdict-weak-many = 버프 대상은 { $names } 등 { $count }명입니다.
outliers = 조정 대상과 개선안
proposals-note = 다음 티어에 안정적으로 들어가는 가장 작은 변경을 찾았습니다. 결과는 모든 개선안을 함께 적용해 다시 시뮬레이션한 값입니다.
proposal-none = 기본 조정 항목으로는 해결되지 않습니다.
proposal-short = 목표에는 못 미치며, 가장 가까운 결과입니다.
why-score = 점수가 중앙값의 { $ratio }배
why-peers = 같은 역할 대비 { $what } { $change }%
why-source = 로테이션 피해의 { $share }: { $source }
runs-dry = 자원 부족
knob-rate = 피해 배율 { $from } → { $to }
knob-summon_rate = 소환체 피해 배율 { $from } → { $to }
knob-cooldown = 쿨타임 { $from } → { $to }초
knob-duration = 소요 시간 { $from } → { $to }초
knob-ammo = 탄창 { $from } → { $to }발
nerf = 너프
buff = 버프
edits = 수정할 값
edits-note = 이 변경은 proposals.toml에 들어 있습니다. --patch proposals.toml로 먼저 시험해 볼 수 있습니다.
col-why = 원인
col-proposal = 개선안
col-tier-after = 변경 후
col-resimulated = 재시뮬레이션 결과
col-direction = 구분
col-address = 주소
col-in-source = 원본 데이터

## Roles

roles-note = 강점과 약점은 같은 역할의 다른 캐릭터 중앙값과 10% 이상 차이 나는 수치입니다. 역할의 수치는 소속 캐릭터의 평균입니다.
no-role = 역할 없음
role-alone = 소속 캐릭터가 한 명이므로 전체 캐릭터와 비교합니다.
role-means = { $count }명의 평균 DPS는 로테이션 { $rotation }, 버스트 { $burst }입니다.
role-shares = 공통 메커니즘: { $what }.
role-shares-style = 공통 플레이 스타일: { $style }.
role-styles-differ = 플레이 스타일은 서로 다릅니다.
role-side-by-side = 스탯과 DPS 비교
role-apart = 차별화 요소
col-members = 인원
col-attacks = 공격 스킬
col-mechanic = 핵심 메커니즘
col-strengths = 강점
col-weaknesses = 약점
col-style = 플레이 스타일
col-notes = 메모
mechanic-summon = 소환
mechanic-parry = 패링
mechanic-stacking = 중첩 패시브
mechanic-charged = 차지 샷
mechanic-magazine = 탄창
mechanic-cancel = 콤보 캔슬
mechanic-dot = DoT
mechanic-charges = 충전식 스킬
mechanic-held = 홀드 스킬
mechanic-buff = 자기 강화
style-attrition = 지속 피해로 압박
style-burst = 순간 화력 집중
style-basics = 평타 중심
style-skills = 스킬 순환 중심
quality-basic = 평타 DPS
quality-rotation = 로테이션 DPS
quality-burst = 버스트 DPS
quality-health = HP
quality-utility = 유틸리티

## Drawings and details

chart-ranking = 피해 출처별 시뮬레이션 DPS
chart-sources = 피해 출처별 DPS
chart-cumulative = 누적 피해
chart-cumulative-some = 누적 피해 (1위부터 최하위까지 { $count }명)
chart-timeline = 타임라인(초)
key-basic = 평타
key-skill = 스킬
key-dot = DoT
key-summon = 소환체
key-trigger = 발동 효과
key-mark = 시트
key-whisker = 95% 신뢰구간
key-hit = 타격
key-cooldown = 쿨타임
key-buff = 버프·상태
key-resource = 자원
uptimes = 유지율: { $list }
wasted-cooldown = 쿨타임이 돌고도 쓰지 못한 시간(초): { $list }
wasted-resource = 가득 차서 버려진 자원: { $list }
source-rows = 원본 데이터 행
col-file = 파일
col-source-row = 테이블과 행
col-fields = 필드
focus = 집중 분석: { $name }
focus-summary = { $tier } 티어, { $count }명 중 { $rank }위, 점수 { $score }.
col-scenario = 시나리오
col-above = 바로 위
col-below = 바로 아래
other-scenarios = 대상 조건별 비교
targets = 대상 { $count }명
stat-defence = 방어력

## Checks

checks = 검증 항목
check-passed = 통과
check-failed = 실패
check-found = 기대값 { $expected }, 실제 { $found }
check-expected = 기대값 { $expected }
check-stats = 모든 캐릭터에 스탯이 있고 모든 행을 읽을 수 있음
check-basic_attack = 모든 캐릭터에 평타가 있음
check-ultimate = 모든 캐릭터에 궁극기가 있음
check-montages = 몽타주 참조가 모두 유효함
check-durations = 동작 시간이 0인 스킬과 평타가 없음
check-descriptions = 모든 스킬에 설명이 있음
check-dots = DoT 데이터가 있음
check-summons = 소환체 데이터가 있음
check-character_count = 캐릭터 수
check-stat_total = 캐릭터별 스탯 합계
check-ultimate_count = 궁극기 수
check-cast_time_count = 시전 시간이 있는 스킬 수
check-attacks = 지정한 스킬이 공격으로 분류됨
check-utilities = 지정한 스킬이 유틸리티로 분류됨
col-check = 항목
col-result = 결과
col-detail = 상세
col-rows = 해당 행
and-more = 외 { $count }개

## What a message means, for readers of the report. The message itself is in English.

code-unresolved-montage = 몽타주를 찾을 수 없음
code-bad-montage = 몽타주를 읽을 수 없음
code-missing-value = 값이 없음
code-not-a-number = 숫자가 아닌 값
code-out-of-range = 범위를 벗어난 값
code-bad-row = 행을 읽을 수 없음
code-duplicate-id = ID 중복
code-broken-json = JSON 형식 오류
code-unknown-reference = 존재하지 않는 이름을 참조함
code-unknown-owner = 스킬의 소유 캐릭터를 알 수 없음
code-unowned-skills = 분석 대상이 아닌 스킬을 제외함
code-unmatched-join = 연결할 행이 없음
code-missing-summon-data = 소환체 데이터 부족
code-missing-setting = 설정 누락
code-no-basic-attack = 평타가 없음
code-no-hit = 타격이 없는 평타 동작
code-no-damage = 피해를 주지 못함
code-zero-duration = 동작 시간이 0임
code-visual-only = 연출용 노티파이만 있는 공격
code-likely-held = 홀드 스킬로 보임
code-unused-cancel = 반영되지 않은 캔슬 구간
code-assumed-duration = 동작 시간을 가정함
code-resource-shortfall = 시트 기준 자원 부족
code-never-cast = 한 번도 쓰지 못한 스킬
code-left-out = 순위에서 제외된 캐릭터
code-unread-column = 쓰이지 않는 열
code-unread-file = 읽지 않은 파일
code-unmet-expectation = 프로필의 기대값과 다름
code-unpayable-skill = 자원 최대치보다 비싼 스킬
code-second-ultimate = 궁극기를 하나만 사용함
code-too-large = 집계 한도를 넘는 수치
code-unused-skill = 계산에서 제외된 스킬
code-guessed-encoding = 인코딩을 추정함
code-guessed-layout = 행의 종류를 추정함
code-skipped-rows = 데이터가 아닌 행을 건너뜀
code-stray-cell = 행의 칸 수가 머리글과 맞지 않음
code-ambiguous-number = 두 가지로 읽히는 숫자
code-bad-literal = 구조체 표기 오류
code-missing-sequence = 애니메이션 시퀀스가 없음
code-missing-curve = 커브를 찾을 수 없음

## The smaller jobs

wrote-report = 리포트: { $path }
wrote-patch = 패치: { $path }
wrote-edited = 수정한 파일: { $path }
points = %p
versus = { $a } 대 { $b }
measure-win_rate = 승률
measure-draws = 무승부
measure-timeouts = 시간 초과 무승부
measure-seconds = 전투 시간(초)
measure-basic = 평타 DPS
measure-rotation = 로테이션 DPS
measure-burst = 버스트 DPS
col-measure = 지표
col-before = 변경 전
col-after = 변경 후
col-after-fresh = 변경 후(새 시드)
col-change = 변화
col-relative = 변화율
col-target = 목표
col-overall = 평균 승률
col-stat = 스탯
more-rows = 외 { $count }건. 전체는 --json으로 볼 수 있습니다.
diff-title = 밸런스 변화
diff-summary = 바뀐 값은 { $values }개입니다. 수치 { $compared }개 중 { $moved }개가 달라졌고, { $noise }개는 오차 범위 안에서만 움직였습니다.
diff-failed = 실패: { $limit }보다 크게 달라진 수치가 있습니다.
diff-passed = 통과: { $limit }보다 크게 달라진 수치가 없습니다.
diff-added = 추가된 캐릭터: { $ids }.
diff-removed = 삭제된 캐릭터: { $ids }.
diff-effects = 달라진 수치
diff-tiers = 티어 변화
diff-values = 바뀐 값
tune-verified = 조합 { $count }개 중에서 찾았고, 새 시드로 검증했습니다.
tune-unchanged = 현재 값을 바꿀 필요가 없습니다(조합 { $count }개 확인).
tune-unverified = 조합 { $count }개 중 최선의 결과가 새 시드에서 재현되지 않았습니다. --runs를 늘려 보세요.
tune-unreachable = 조합 { $count }개를 확인했지만 이 조정 항목으로는 목표에 도달할 수 없습니다. 가장 가까운 결과는 다음과 같습니다.
tune-jumped = 수치가 목표를 건너뛰어 목표를 맞추지 못했습니다(조합 { $count }개 확인). 가장 가까운 결과는 다음과 같습니다.
tune-timed-out = 전투 대부분이 시간 초과로 끝나 목표를 맞추지 못했습니다(조합 { $count }개 확인). limits.seconds를 늘리거나 다른 항목을 조정하세요.
tune-jump = { $path } 값이 { $from } → { $to }일 때 { $measure } 값이 { $before } → { $after }로 급변합니다. 간격을 줄이거나 다른 항목을 조정해 보세요.
undecided-note = 승자가 없는 전투가 있습니다. 이런 전투는 패배가 아니라 0.5승으로 계산합니다.
undecided = { $who }: 무승부 { $draws } (시간 초과 { $timeouts })
weights-unchanged = 변경 없음
tune-changes = 변경 내용
tune-side-effects = 부수 효과
matrix-title = 전체 상성표
matrix-note = 행이 열을 이기는 비율(%)입니다. 열 번호는 행의 순위와 같고, 선공은 절반씩 나눕니다.
matrix-dominated = 하위 호환
matrix-dominated-by = { $id } (상위 호환: { $by })
matrix-none-dominated = 없습니다.
sweep-title = { $path } 값에 따른 변화
weights-stats = 스탯 가중치: { $step } 올렸을 때
weights-skills = 스킬의 가치: 쓰지 못할 때의 결과
weights-idle = 영향 없음: { $stats }.
fought-once = 시뮬레이션: { $dps } DPS (1판). 시트와의 차이: { $difference }.
formula-swings = 콤보 1회 피해: { $base } × ({ $rates }).
col-motion = 동작 시간(초)
col-per-use = 회당 피해
matrix-error = 95% 신뢰수준에서 오차는 최대 { $error }입니다.
matrix-exact = 확률 요소가 없는 전투이므로 승패가 항상 같습니다.
caveat-checks = 검증 항목 { $count }개가 실패했습니다. 검증 리포트를 확인하세요.

## What to do about each kind of message. In English, the message's own remedy is shown.

remedy-unresolved-montage = 몽타주를 익스포트에 포함하거나 참조 경로를 고치세요. 해당 스킬은 계산에서 빠졌습니다.
remedy-bad-montage = 몽타주의 값을 고치거나 다시 익스포트하세요.
remedy-missing-value = 비어 있는 필드를 채우세요.
remedy-not-a-number = 필드에 숫자를 입력하세요.
remedy-out-of-range = 값을 허용 범위 안으로 고치세요.
remedy-bad-row = 행을 고치거나 테이블을 다시 익스포트하세요.
remedy-duplicate-id = 둘 중 하나의 이름을 바꾸거나 삭제하세요.
remedy-broken-json = 표시된 위치를 고치거나 파일을 다시 익스포트하세요.
remedy-unknown-reference = 이름의 철자를 확인하세요.
remedy-unknown-owner = 스킬의 소유 캐릭터를 고치거나, 프로필의 tables.skills.where로 제외하세요.
remedy-unowned-skills = 분석에 넣어야 할 스킬이 아니라면 그대로 두어도 됩니다.
remedy-unmatched-join = 연결할 행을 추가하거나, 프로필에서 해당 join을 optional로 지정하세요.
remedy-missing-summon-data = 블루프린트를 익스포트에 포함하거나, 프로필의 summon 설정에 유지 시간과 몽타주를 적으세요.
remedy-missing-setting = 프로필에 빠진 설정을 추가하세요.
remedy-no-basic-attack = 캐릭터의 평타 몽타주를 추가하세요. 지금은 스킬만으로 순위를 매깁니다.
remedy-no-hit = 타격 노티파이의 이름을 프로필의 notifies.attack_keywords에 추가하세요.
remedy-no-damage = 평타나 공격 스킬을 추가하세요.
remedy-zero-duration = 몽타주를 지정하거나 프로필에 동작 시간(duration)을 적으세요.
remedy-visual-only = 실제 타격 노티파이를 notifies.attack_keywords에 추가하거나, 프로필에서 attack을 직접 지정하세요.
remedy-likely-held = 홀드 스킬이 맞다면 프로필에 held 태그를 적으세요.
remedy-unused-cancel = 실제로 캔슬할 수 있다면 프로필의 cancel에 몽타주를 추가하세요.
remedy-assumed-duration = 몽타주를 익스포트하거나, tables.skills.duration을 필드로 계산하세요.
remedy-resource-shortfall = 자원이 떨어지면 시전을 멈추는 시뮬레이션 값을 기준으로 보세요.
remedy-never-cast = 스킬의 소모량과 사용 조건, 앞서 쓰는 스킬을 확인하세요.
remedy-left-out = 원인이 된 오류를 먼저 고치세요.
remedy-unread-column = 열 이름의 철자를 확인하세요. 메모용 열이라면 이름 앞에 #을 붙이세요.
remedy-unread-file = 분석에 필요한 파일이라면 지원하는 형식으로 다시 익스포트하세요.
remedy-unmet-expectation = 데이터나 프로필의 analysis.expects를 고치세요.
remedy-unpayable-skill = 소모량을 낮추거나 자원 최대치를 올리세요.
remedy-second-ultimate = 궁극기를 하나만 남기세요. 버스트에는 가장 강한 것만 씁니다.
remedy-too-large = 피해 배율과 스탯의 자릿수를 확인하세요.
remedy-unused-skill = 익스포트의 오류를 고친 뒤 다시 임포트하세요.
remedy-guessed-encoding = 글자가 깨져 보이면 [files] 아래에 encoding을 지정하거나 UTF-8로 저장하세요.
remedy-guessed-layout = [files] 아래의 header_row로 머리글 행을, first_row와 last_row로 데이터 행의 범위를 지정하세요.
remedy-skipped-rows = 데이터 행이 빠졌다면 [files] 아래에 header_row, first_row, last_row나 comments를 지정하세요.
remedy-stray-cell = 구분자가 들어간 칸을 따옴표로 묶거나, 열에 머리글을 붙이세요.
remedy-ambiguous-number = [files] 아래의 decimal로 소수점 기호를 지정하세요.
remedy-bad-literal = 괄호와 따옴표의 짝을 맞추세요.
remedy-missing-sequence = 타격 노티파이가 시퀀스에 있을 수 있습니다. 시퀀스도 함께 익스포트하세요.
remedy-missing-curve = 커브 테이블을 익스포트에 포함하거나 행 이름을 고치세요.

## Turn-based packs

turns-creatures = 크리처
turns-elements = 속성
turns-trainers = 트레이너
turns-findings = 오류와 경고
turns-outliers = 이상치와 조정안
turns-stage = { $stage }단계
turns-ranking-note = 각 크리처가 같은 진화 단계의 모든 상대와 자신의 행동 방침대로 1대1로 { $runs }판씩 싸웁니다. 티어는 단계 중앙값 대비 승률로 정합니다. 주는 배율과 받는 배율은 상성표에서 구한 평균입니다.
turns-level = 모두 { $level }레벨입니다.
turns-proposals-note = 승률을 가장 크게 움직이는 능력치부터 절반에서 두 배 사이로 바꾸고, 그래도 부족할 때만 다음 능력치를 바꿉니다. 마지막 열은 그 단계의 조정안을 모두 적용하고 새 시드로 다시 싸운 결과입니다. 조정안은 proposals.toml에 모두 들어 있습니다.
turns-elements-note = 승률은 그 속성을 가진 크리처의 평균이므로 능력치와 스킬의 영향도 섞여 있습니다. 주는 배율은 전체 크리처를 상대로 한 평균이고, 받는 배율은 전체 크리처의 스킬이 그 속성에 주는 평균입니다.
turns-trainers-note = 플레이어는 스타터를 포함해 트레이너와 같은 수의 크리처를 데리고 있으며, 나머지는 그 레벨까지 만날 수 있는 크리처 중에서 판마다 새로 뽑습니다. 모두 예상 레벨에 맞게 진화한 상태이고, 가장 강한 스킬을 고르며, 아이템은 쓰지 않습니다.
turns-with-starter = { $name } 선택 시
turns-why-stat = { $stat }: 단계 중앙값의 { $times }배
turns-why-offence = 상성으로 주는 피해 ×{ $times }
turns-why-exposure = 상성으로 받는 피해 ×{ $times }
turns-why-skills = 능력치와 상성은 중앙값에 가까우니 스킬을 살펴보세요
turns-no-change = 따로 바꿀 필요가 없습니다
turns-falls-short = 가장 가까운 결과이지만 목표에 못 미칩니다
matchup-rounds = 평균 전투 길이는 { $length }라운드입니다.
matchup-seconds = 평균 전투 시간은 { $length }초입니다.
col-stage = 단계
col-strongest = 최강
col-weakest = 최약
col-win-rate = 승률
col-element = 속성
col-elements = 속성
col-offence = 주는 배율
col-exposure = 받는 배율
col-best-against = 가장 유리한 상대
col-worst-against = 가장 불리한 상대
col-trainer = 트레이너
col-expected-level = 예상 레벨
col-party = 파티
col-rounds = 라운드
col-player-wins = 플레이어 승률
code-unknown-element = 상성표에 없는 속성
code-evolution-cycle = 진화가 순환함
code-skill-above-stage = 단계보다 높은 스킬
code-evolution-jump = 진화 폭이 지나치게 큼
code-skill-without-holder = 아무도 갖지 않은 스킬
code-unobtainable = 얻을 수 없는 크리처
remedy-unknown-element = 철자를 고치거나 상성표와 속성 표에 추가하세요.
remedy-evolution-cycle = 진화 계열이 어딘가에서 끝나게 하세요.
remedy-skill-above-stage = 다른 스킬을 주거나 stage를 지정하세요.
remedy-evolution-jump = 의도한 진화 대상이 맞는지 확인하세요.
remedy-skill-without-holder = 크리처나 아이템에 주거나 삭제하세요.
remedy-unobtainable = encounters에 추가하거나 ranked를 no로 하세요.
