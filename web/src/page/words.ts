import { words } from "../shared/words.ts";

export const say = words({
  otherLanguage: ["한국어", "English"],
  headline: ["One engine, three games", "엔진 하나, 게임 셋"],
  about: [
    "Every rule here runs in the same Rust engine that the balance lab measures. The games are only data.",
    "여기의 모든 규칙은 밸런스 랩이 측정하는 바로 그 Rust 엔진에서 돌아갑니다. 게임은 데이터일 뿐입니다.",
  ],
  creatures: ["Creatures", "크리처"],
  creaturesAbout: ["Catch and raise 100 species, in turns.", "100종의 크리처를 잡고 키우는 턴제 RPG."],
  arena: ["Arena", "아레나"],
  arenaAbout: ["Combos, hit-stop, trails and shake.", "콤보, 히트스톱, 검의 궤적과 화면 흔들림."],
  idle: ["Idle", "방치형"],
  idleAbout: ["An auto-battler in which every stat counts.", "모든 능력치가 의미 있는 자동 전투."],
  drop: [
    "Drop your own pack's folder on this page to play it. It stays in your browser.",
    "내 팩 폴더를 이 페이지에 끌어다 놓으면 바로 플레이합니다. 파일은 브라우저 밖으로 나가지 않습니다.",
  ],
  pick: ["Choose a folder", "폴더 선택"],
  loading: ["Loading…", "불러오는 중…"],
  faults: ["This pack cannot be played", "이 팩은 플레이할 수 없습니다"],
  warnings: ["This pack has warnings", "이 팩에는 경고가 있습니다"],
  play: ["Play it anyway", "그래도 플레이"],
  credits: ["Drawn with Phaser, and set in Galmuri: licences", "Phaser와 갈무리 글꼴을 사용합니다: 라이선스"],
});
