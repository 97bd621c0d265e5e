import { words } from "../shared/words.ts";

export const say = words({
  otherLanguage: ["한국어", "English"],
  headline: ["One engine, three games", "엔진 하나, 게임 셋"],
  about: [
    "Every rule here runs in the same Rust engine that the balance lab measures. The games are only data.",
    "여기의 모든 규칙은 밸런스 랩이 측정하는 바로 그 Rust 엔진에서 돌아갑니다. 게임은 데이터일 뿐입니다.",
  ],
  studio: ["Studio", "스튜디오"],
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
  mend: [
    "Put this right in your files and save them. Then drop the folder here, or choose it again.",
    "파일에서 위 내용을 고치고 저장한 다음, 폴더를 여기에 끌어다 놓거나 다시 선택하세요.",
  ],
  newPack: [
    "On the command line, “sonmat check” lists a pack's faults, and “sonmat new mine” makes a pack to start from.",
    "명령줄에서 “sonmat check”는 팩의 문제를 보여 주고, “sonmat new mine”은 새 팩을 만들어 줍니다.",
  ],
  retry: ["Try again", "다시 시도"],
  home: ["Back to the games", "게임 목록으로 돌아가기"],
  noManifest: [
    "There is no {manifest} among these files. Give the folder that has it.",
    "이 파일들 중에 {manifest} 파일이 없습니다. 그 파일이 들어 있는 폴더를 골라 주세요.",
  ],
  tooMuch: [
    "That is over {files} files or {size} MiB. Give the pack's own folder.",
    "파일이 {files}개 또는 {size} MiB를 넘습니다. 팩이 들어 있는 폴더만 골라 주세요.",
  ],
  credits: ["Drawn with Phaser, and set in Galmuri: licences", "Phaser와 갈무리 글꼴을 사용합니다: 라이선스"],
});
