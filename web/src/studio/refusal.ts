import type { Diagnostic } from "sonmat/lab";
import { words } from "../shared/words.ts";

const message = words({
  noData: ["None of those files is data that Sonmat reads.", "손맛이 읽을 수 있는 데이터 파일이 없습니다."],
  tooMuch: ["That is over {files} data files or {size} MiB.", "데이터 파일이 {files}개 또는 {size} MiB를 넘습니다."],
  several: [
    "That holds more than one game: “{first}” and “{second}”.",
    "게임이 둘 이상 들어 있습니다: “{first}”, “{second}”.",
  ],
  notAPatch: [
    "{file} is no patch, and a pack takes no profile.",
    "{file} 파일은 패치가 아니고, 팩에는 프로필을 쓰지 않습니다.",
  ],
  editedMeanwhile: [
    "The edits are no longer those that are listed here.",
    "여기에 보이는 목록 이후로 수정 내용이 바뀌었습니다.",
  ],
  gone: ["This browser does not have that work.", "이 브라우저에는 그 작업이 없습니다."],
  newerWork: ["This work was stored by a newer studio.", "더 새로운 버전의 스튜디오가 저장한 작업입니다."],
  noLab: ["The lab could not be loaded.", "랩을 불러오지 못했습니다."],
  died: [
    "The lab stopped twice on this data, perhaps for want of memory. {cause}",
    "이 데이터에서 랩이 두 번 멈췄습니다. 메모리가 부족할 수 있습니다. {cause}",
  ],
  hasErrors: ["Nothing was written, since the data has errors.", "데이터에 오류가 있어 아무것도 쓰지 않았습니다."],
  notAllowed: [
    "Nothing was written, since the browser did not allow it.",
    "브라우저가 허용하지 않아 아무것도 쓰지 않았습니다.",
  ],
  changedMeanwhile: [
    "Nothing was written: {file} in that folder is not as it was when you opened it.",
    "아무것도 쓰지 않았습니다. 폴더의 {file} 파일이 열었을 때와 다릅니다.",
  ],
  unwritable: ["Nothing was written, since {file} cannot be.", "{file} 파일에 쓸 수 없어 아무것도 쓰지 않았습니다."],
  partlyWritten: [
    "These could not be replaced, and any others were: {files}.",
    "다음 파일은 바꾸지 못했고 나머지는 바꿨습니다: {files}.",
  ],
});

const remedy = words({
  noData: [
    "Give the folder that has your CSV, Excel, JSON or T3D files. Unpack a zip first, and export .uasset files from the editor.",
    "CSV, 엑셀, JSON, T3D 파일이 있는 폴더를 골라 주세요. zip은 먼저 풀고, .uasset은 에디터에서 내보내야 합니다.",
  ],
  tooMuch: [
    "Give only the folder with the combat data, or use the command line.",
    "전투 데이터가 있는 폴더만 고르거나 명령줄을 사용하세요.",
  ],
  several: ["Give the folder of one of them.", "그중 한 폴더만 골라 주세요."],
  notAPatch: ["Drop a patch, or the folder of other data.", "패치 파일이나 다른 데이터 폴더를 끌어다 놓으세요."],
  editedMeanwhile: ["Close this, and press Save again.", "창을 닫고 저장을 다시 누르세요."],
  gone: [
    "Work stays in the browser in which it was done. Open its folder again, and drop its patch on the page.",
    "작업은 그 작업을 한 브라우저에만 남습니다. 폴더를 다시 열고 패치 파일을 끌어다 놓으세요.",
  ],
  newerWork: ["Reload the page to get that version.", "페이지를 새로 고쳐 최신 버전을 받으세요."],
  noLab: [
    "Check your connection, and try again. Your edits are kept.",
    "연결을 확인하고 다시 시도하세요. 수정 내용은 그대로 있습니다.",
  ],
  died: [
    "Your edits are kept. Try again, undo the last edit, or use the command line.",
    "수정 내용은 그대로 있습니다. 다시 시도하거나, 마지막 수정을 취소하거나, 명령줄을 사용하세요.",
  ],
  hasErrors: [
    "Fix those under Messages and open the folder again, or download a patch.",
    "메시지 탭의 오류를 고치고 폴더를 다시 열거나, 패치를 받으세요.",
  ],
  notAllowed: [
    "Allow it when the browser asks, or download the edited files.",
    "브라우저가 물을 때 허용하거나, 수정된 파일을 받으세요.",
  ],
  changedMeanwhile: [
    "Open the folder again. The studio will offer to bring your edits over.",
    "폴더를 다시 여세요. 수정 내용을 가져올지 물어봅니다.",
  ],
  unwritable: [
    "Make it writable, and close any program that has it open.",
    "쓰기 가능하게 바꾸고, 그 파일을 연 프로그램을 닫으세요.",
  ],
  partlyWritten: [
    "Close any program that has them open, and download the edited files.",
    "그 파일을 연 프로그램을 닫고, 수정된 파일을 받으세요.",
  ],
});

/** What the studio itself cannot do, in the shape of the lab's messages. It is worded when it is read, so that it follows the language. */
export class Refusal extends Error {
  constructor(
    private readonly reason: Parameters<typeof message>[0],
    private readonly values: Record<string, string | number> = {},
  ) {
    super(reason);
  }

  get diagnostics(): Diagnostic[] {
    return [{ severity: "error", code: "", message: message(this.reason, this.values), remedy: remedy(this.reason) }];
  }
}
