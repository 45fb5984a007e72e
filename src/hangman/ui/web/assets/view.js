// Draws the server's pictures. All text goes in through textContent, so it stays text.

const BLANK = "_";

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// An element with nothing to say takes no room.
function fill(target, text) {
  if (target.textContent !== (text ?? "")) target.textContent = text ?? "";
  target.hidden = !text;
}

export class View {
  #labels = {};
  #board = null;
  #dismissed = "";
  #result = element("p", "", "hm-result");

  constructor(root) {
    this.root = root;
    this.parts = {};
    for (const part of root.querySelectorAll("[data-part]")) this.parts[part.dataset.part] = part;
    this.#result.dataset.testid = "result";
  }

  label(labels) {
    this.#labels = labels;
    for (const target of this.root.querySelectorAll("[data-label]")) {
      target.textContent = labels[target.dataset.label];
    }
    for (const target of this.root.querySelectorAll("[data-aria]")) {
      target.setAttribute("aria-label", labels[target.dataset.aria]);
      if ("placeholder" in target) target.placeholder = labels[target.dataset.aria];
    }
    if (this.#board) this.#drawKeys(this.#board);
  }

  draw(picture) {
    const { parts } = this;
    const notice = (picture.notices ?? []).join(" ");
    fill(parts.noticeText, notice);
    parts.notice.hidden = !notice || notice === this.#dismissed;
    parts.game.hidden = !picture.board;
    parts.card.hidden = Boolean(picture.board);
    if (picture.board) this.#drawRound(picture);
    else this.#drawCard(picture);
    this.#drawMenu(picture);
    this.#board = picture.board;
    if (picture.sheet) this.#openSheet(picture.sheet);
  }

  say(text) {
    // A new node, so that the same sentence twice is read twice.
    this.parts.spoken.replaceChildren(element("span", text));
  }

  dismissNotice() {
    this.#dismissed = this.parts.noticeText.textContent;
    this.parts.notice.hidden = true;
  }

  showSolveForm(isShown) {
    const { solveForm, tools } = this.parts;
    solveForm.hidden = !isShown;
    tools.hidden = isShown || this.#board?.status !== "playing";
  }

  #drawRound(picture) {
    const { parts } = this;
    const { board } = picture;
    const isNew = board.id !== this.#board?.id;
    const isOver = board.status !== "playing";
    parts.game.dataset.status = board.status;
    parts.drawing.textContent = board.drawing;
    parts.drawing.setAttribute("aria-label", board.drawingInWords);
    parts.lives.textContent = board.livesInWords;
    parts.hearts.replaceChildren(
      ...Array.from({ length: board.lives }, (_, n) =>
        element("i", "", n < board.livesLeft ? "" : "hm-spent"),
      ),
    );
    fill(parts.category, board.category);
    fill(parts.summary, picture.summary);
    fill(parts.clue, board.clue);
    parts.clue.lang = parts.keys.lang = board.lang;
    this.#drawWord(board, isNew);
    this.#drawKeys(board);
    this.#drawStatus(picture, isNew);
    for (const button of parts.tools.querySelectorAll("[data-hint]")) {
      button.disabled = !board.hints.includes(button.dataset.hint);
    }
    if (isNew || isOver) parts.solveForm.hidden = true;
    parts.tools.hidden = isOver || !parts.solveForm.hidden;
    parts.afterwards.hidden = !isOver;
    fill(parts.next, picture.next);
    parts.share.hidden = !picture.share;
    parts.share.dataset.copy = picture.share ?? "";
  }

  #drawWord(board, isNew) {
    const { word } = this.parts;
    const groups = [[]];
    board.cells.forEach((shown, n) => {
      if (shown === " ") return groups.push([]);
      const cell = element("span", shown ?? BLANK, shown ? "hm-cell" : "hm-cell hm-blank");
      if (shown && !isNew && !this.#board.cells[n]) cell.classList.add("hm-fresh");
      if (!shown && board.answer) cell.dataset.missed = board.answer[n];
      cell.style.setProperty("--place", n);
      groups.at(-1).push(cell);
    });
    word.replaceChildren(
      ...groups.flatMap((cells) => {
        const group = element("span", "", "hm-group");
        group.append(...cells);
        return [group, " "];
      }),
    );
    // The letters shrink until the longest word fits a line, and a phrase about three lines.
    const longest = Math.max(...groups.map((cells) => cells.length));
    word.style.setProperty("--across", Math.max(longest, board.cells.length / 2.2));
    word.setAttribute("aria-label", board.cellsInWords);
  }

  #drawKeys(board) {
    const { keys } = this.parts;
    const letters = Object.keys(board.keys);
    if (keys.textContent !== letters.join("")) {
      keys.replaceChildren(...letters.map((letter) => element("button", letter)));
    }
    letters.forEach((letter, n) => {
      const key = keys.children[n];
      const state = board.keys[letter];
      Object.assign(key.dataset, { key: letter, state });
      key.disabled = state !== "unused" || board.status !== "playing";
      key.setAttribute("aria-label", state === "unused" ? letter : `${letter}, ${this.#labels[state]}`);
    });
  }

  #drawStatus(picture, isNew) {
    const { message, aside, status } = this.parts;
    const { board } = picture;
    if (board.result) {
      fill(this.#result, board.result);
      if (!this.#result.isConnected) status.prepend(this.#result);
      fill(message, picture.prompt);
      message.dataset.mood = "";
      fill(aside, picture.share ?? board.hintsUsed);
      return;
    }
    this.#result.remove();
    if (picture.message || isNew || !picture.ack) {
      fill(message, picture.message ?? picture.prompt);
      message.dataset.mood = picture.mood ?? "";
    }
    fill(aside, board.wrongWords.map((word) => `✗ ${word}`).join("  "));
  }

  #drawCard(picture) {
    const { parts } = this;
    fill(parts.cardTitle, picture.error ?? picture.summary);
    fill(parts.cardText, picture.prompt);
    fill(parts.cardProblem, picture.message);
    parts.nicknameForm.hidden = picture.form !== "nickname";
    parts.wordForm.hidden = picture.form !== "word";
    parts.study.replaceChildren(
      ...(picture.study ?? []).flatMap(([word, clue]) => [
        element("dt", word),
        element("dd", clue ?? ""),
      ]),
    );
    // So that nothing of the last round stays in the page.
    this.#result.remove();
    parts.word.replaceChildren();
  }

  #drawMenu(picture) {
    const { menu, help, abandon, leave } = this.parts;
    // Any other screen would lead out of a class set, or of a challenge that is not over.
    const isGuest =
      picture.mode === "class" || (picture.mode === "challenge" && !picture.board.result);
    for (const button of menu.children) button.hidden = isGuest;
    help.hidden = Boolean(picture.error);
    fill(abandon, picture.abandon);
    leave.hidden = !picture.isDetour;
  }

  #openSheet(sections) {
    const { sheet, sheetText } = this.parts;
    sheetText.replaceChildren(
      ...Object.entries(sections).flatMap(([title, lines]) => {
        const list = element("ul");
        list.append(...lines.map((line) => element("li", line)));
        return [element("h2", title), list];
      }),
    );
    sheetText.firstChild.id = "hm-sheet-title";
    if (!sheet.open) sheet.showModal();
  }
}
