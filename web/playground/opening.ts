/** The ways in for a maze: a drop, a paste, and the dialog with its options. */
import type { Board } from "./board.js";
import { element, field, onClick, setText } from "./dom.js";
import { read } from "./files.js";
import type { ReadOptions } from "./mazes.js";
import { explain, notify } from "./notice.js";
import { words } from "./strings.js";

function optionsInDialog(): ReadOptions {
  const text = (id: string): string | undefined => field(id).value || undefined;
  return {
    walls: text("read-walls"),
    start_mark: text("read-start"),
    target_mark: text("read-target"),
    base: text("read-base") === undefined ? undefined : +field("read-base").value as 0 | 1,
    outside: text("read-outside") as ReadOptions["outside"],
    costs: field("read-costs").checked,
    xy: field("read-xy").checked,
    all_starts: field("read-all").checked,
  };
}

export function acceptMazes(show: (board: Board) => void): void {
  const dialog = element<HTMLDialogElement>("opener"), form = element<HTMLFormElement>("open-form");
  let file: File | undefined, latest = 0;

  async function open(): Promise<void> {
    const turn = ++latest, name = file?.name;
    try {
      const { board, notes } = await read(file ?? new Blob([field("text").value]), optionsInDialog());
      if (turn !== latest) return;
      show(board);
      dialog.close();
      setText("open-error", "");
      notify([(words) => words.opened(name, board.rows, board.cols), ...notes], { offersOptions: true });
    } catch (error) {
      if (turn !== latest) return;
      setText("open-error", explain(error)(words()));
      element<HTMLDetailsElement>("options").open = true;
      notify([(words) => words.refused(name), explain(error)], { isError: true, offersOptions: true });
    }
  }

  function setSource(source: File | string): void {
    file = source instanceof File ? source : undefined;
    field("text").value = source instanceof File ? "" : source;
    setText("file-name", file?.name ?? "");
    setText("open-error", "");
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const source = data?.files[0] ?? data?.getData("text/plain");
    const isTyping = (event.target as Element).matches?.("textarea, [type=text], [type=number]");
    if (!source || (isTyping && !(source instanceof File))) return;
    event.preventDefault();
    // One file's options would misread the next.
    if (!dialog.open) form.reset();
    setSource(source);
    open();
  }

  onClick("open", () => (form.reset(), setSource(""), dialog.showModal()));
  onClick("reread", () => (element<HTMLDetailsElement>("options").open = true, dialog.showModal()));
  onClick("cancel", () => dialog.close());
  onClick("browse", () => field("file").click());
  field("text").addEventListener("input", () => file && setSource(field("text").value));
  field("file").addEventListener("change", () => {
    setSource(field("file").files![0]);
    field("file").value = "";
    open();
  });
  form.addEventListener("submit", (event) => (event.preventDefault(), open()));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
