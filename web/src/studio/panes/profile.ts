import type { Suggestion } from "sonmat/lab";
import { el, fill, pickFile } from "../../shared/dom.ts";
import { faultList } from "../../shared/faults.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";

/** How an export is read: the suggested profile's questions, and the profile's text. */
export function profilePane(session: Session, takeFile: (file: File) => void): HTMLElement {
  const [pane, project] = [el("div", { class: "scroller padded profile" }), session.project];
  const text = el("textarea", { id: "profile-text", spellcheck: "false", rows: 24, wrap: "off" });
  /** Text that has been typed and not yet used must outlast a redraw. */
  let shown = "";

  const question = (
    { setting, question, candidates, guess }: Suggestion["undecided"][number],
    place: number,
  ): HTMLElement => {
    const { profile } = project.step;
    const answers = "answers" in profile ? profile.answers : {};
    const answer = (value: string): void => project.setProfile({ answers: { ...answers, [setting]: value } });
    const value = answers[setting] ?? guess ?? "";
    const input = el("input", {
      type: "text",
      id: `answer-${place}`,
      value,
      placeholder: say("leftOut"),
      onchange: () => answer(input.value),
    });
    const choice = (candidate: string, own: number): HTMLElement =>
      el(
        "button",
        {
          type: "button",
          id: `answer-${place}-${own}`,
          "aria-pressed": String(candidate === value),
          onclick: () => answer(candidate),
        },
        candidate || say("leaveOut"),
      );
    return el(
      "li",
      { class: answers[setting] !== undefined && "answered" },
      el("label", { for: input.id }, question),
      el("code", {}, setting),
      el("div", { class: "choices" }, ...[...candidates, ""].map(choice)),
      input,
    );
  };

  session.on(["data"], () => {
    const { profile, tables, diagnostics } = session.data ?? {};
    const [focused, questions] = [
      pane.contains(document.activeElement) && document.activeElement?.id,
      profile?.questions ?? [],
    ];
    if (shown !== (profile?.text ?? "")) text.value = profile?.text ?? "";
    shown = profile?.text ?? "";
    text.ariaLabel = say("profileText");
    const useFile = (): void => pickFile(".toml", takeFile);
    const errors = diagnostics?.filter(({ severity }) => severity === "error") ?? [];
    fill(
      pane,
      el("p", { class: "aside" }, say(questions.length > 0 ? "questionsAbout" : "profileAbout")),
      (tables?.length === 0 || errors.length > 0) && el("div", { class: "notice bad" }, faultList(errors.slice(0, 5))),
      el("ol", { class: "questions" }, ...questions.map(question)),
      el("h3", {}, say("profileText")),
      text,
      el(
        "div",
        { class: "actions" },
        el(
          "button",
          { type: "button", id: "use-profile", onclick: () => project.setProfile({ text: text.value }) },
          say("useText"),
        ),
        el("button", { type: "button", onclick: useFile }, say("useFile")),
      ),
    );
    if (focused) document.getElementById(focused)?.focus();
  });
  return pane;
}
