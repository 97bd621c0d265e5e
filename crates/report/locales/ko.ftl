## The frame

title = 밸런스 리포트
title-of = { $name } 밸런스 리포트
report-location = 리포트: { $path }
doc-roster = 기본 데이터
doc-scenarios = DPS 시나리오 비교분석
doc-tiers = 밸런스 티어 및 개선안
doc-validation = 검증 리포트
yes = 예
matchup =
    { $a } 대 { $b }: { $runs }판 중 승률 { $rate } ± { $error } (95% 신뢰구간).
    { $wins }승 { $losses }패 { $draws }무 (시간 초과 { $timeouts }판).
    평균 전투 시간은 { $seconds }초입니다.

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
col-message = 내용
col-remedy = 해결 방법
col-assumption = 가정
col-value = 값
col-setting = 설정 키

## The first screen

ranking = 종합 순위
ranking-note = DPS는 시뮬레이션 값이며, 옆에 시트 공식으로 계산한 값을 함께 적었습니다. 티어는 시뮬레이션 값으로 정합니다.
caveat-left-out = 오류 때문에 순위에서 빠진 캐릭터: { $ids }.
caveat-findings = 데이터에 오류 { $errors }건과 경고 { $warnings }건이 있어 수치가 달라질 수 있습니다. 검증 리포트를 확인하세요.
caveat-duration = 데이터에 시간 정보가 없어 모든 스킬의 지속 시간을 { $seconds }초로 가정했습니다.
unrated = 유틸리티 점수가 없어 0으로 계산한 캐릭터: { $names }.
unrated-all = 유틸리티 점수가 입력되지 않아 모두 0으로 계산했습니다.

## Roster data

stats = 스탯
kits = 캐릭터별 평타와 스킬
kits-note = 초당 배율 = 피해 배율 / (지속 시간 + 시전 시간). 타격 시점은 시전이 끝난 때부터 잽니다.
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

dummy = 최대 HP { $hp }, 방어력 0인 허수아비
dummy-unit = 유닛 { $id }
scenarios-note = 시트는 기획자가 손으로 검산하는 공식입니다. 시뮬레이션은 쿨타임, 마나, 탄창, 콤보 캔슬, DoT 틱, 소환체를 모두 적용해 실제로 싸운 결과입니다. 대상: { $dummy }(죽지 않음).
scenario-basic = 평타 DPS ({ $seconds }초)
scenario-rotation = 로테이션 DPS ({ $seconds }초)
scenario-burst = 버스트 DPS ({ $seconds }초)
method-basic = 시트: 기본 피해 × 동작별 피해 배율의 합 / 콤보 시간. 탄창이 있으면 전탄 피해 / (사격 시간 + 재장전 시간).
method-rotation = 시트: (스킬 + 남는 시간의 평타 + DoT + 소환체) / { $seconds }. 스킬은 쿨타임이 짧은 것부터 floor(({ $seconds } − 시전 시간) / (쿨타임 + 지속 시간))회 씁니다. 시뮬레이션은 더 나은 순서를 탐색합니다.
method-burst = 시트: (궁극기 + 모든 스킬 1회 + 남는 시간의 평타) / { $seconds }. 초당 배율이 높은 것부터 쓰고 마나는 무시합니다. 시뮬레이션은 마나를 소모하며, 쿨타임이 돌아온 스킬은 다시 씁니다.
dot-by-hp = 대상 HP별 DoT
method-dot = 총 피해 / 지속 시간. 항상 걸려 있다고 가정합니다.
summon-dps = 소환체 DPS
method-summon = 공격 횟수 = min(유지 시간, 측정 시간) / 공격 주기 × 주기당 공격 횟수.
parry = 패링
method-parry = 패링 { $count }회의 성공률에 따른 로테이션 DPS입니다. 시트에서는 성공할 때마다 스킬을 (감소 시간 / (쿨타임 + 지속 시간))회 더 씁니다. 순위에는 성공률 0%를 반영합니다.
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
fought = 시뮬레이션: { $dps } DPS (시트 대비 { $difference }, { $runs }판).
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
assumed-duration = 모든 스킬의 지속 시간(초)
assumed-dots = DoT의 피해량
cause-reload = 재장전 쿨타임을 기다려야 함
