// The manual's script. It replaces a lesson's picture with the lesson itself.

const english = {
  start: "Start the diagram",
  loading: "Loading the diagram…",
  failed: "The diagram could not run, so this is a picture of it.",
  mouse: "Drag the white rings. Click the diagram to use its keys; Tab or Esc leaves it.",
  touch: "Tap the diagram to use it. It is easier to read with your phone sideways.",
  turn: "Drag the white rings. Turn your phone sideways for a larger diagram.",
  enlarge: "Enlarge",
  close: "Close",
};
const japanese: typeof english = {
  start: "図を動かす",
  loading: "図を読み込んでいます…",
  failed: "図を実行できなかったため、画像を表示しています。",
  mouse: "白い輪をドラッグできます。図をクリックするとキーが使え、Tab か Esc で抜けられます。",
  touch: "図をタップすると操作できます。端末を横向きにすると読みやすくなります。",
  turn: "白い輪をドラッグできます。端末を横向きにすると図が大きくなります。",
  enlarge: "拡大",
  close: "閉じる",
};

const language = document.documentElement.lang;
const words = language === "ja" ? japanese : english;
const usesTouch = matchMedia("(pointer: coarse)").matches;

class LiveDiagram {
  readonly #hint = document.createElement("span");
  readonly #button = document.createElement("button");

  constructor(
    private readonly figure: HTMLElement,
    private readonly lesson: string,
  ) {
    const caption = document.createElement("figcaption");
    caption.append(this.#hint, this.#button);
    figure.append(caption);
    this.#hint.role = "status";
    this.#offerStart("");
    // The theme has keys of its own, such as P and N for the pages before and after.
    figure.addEventListener("keydown", (event) => {
      if (event.target instanceof HTMLCanvasElement) {
        event.stopPropagation();
      }
    });
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && this.#enlarged) {
        this.#enlarge(false);
      }
    };
    figure.addEventListener("keydown", closeOnEscape, { capture: true });
    // Until it is enlarged, fingers pass through the canvas, so that they still scroll the page.
    figure.addEventListener("click", (event) => {
      if (event.target instanceof HTMLImageElement && figure.dataset.state === "running") {
        this.#enlarge(true);
      }
    });
  }

  async start(): Promise<void> {
    const canvas = document.createElement("canvas");
    canvas.role = "application";
    canvas.ariaLabel = this.figure.querySelector("img")?.alt ?? "";
    this.figure.prepend(canvas);
    this.figure.dataset.state = "loading";
    this.#hint.textContent = words.loading;
    this.#button.onclick = null;
    const fail = (): void => {
      canvas.remove();
      this.#enlarge(false);
      this.#offerStart(words.failed);
    };
    try {
      const { startGame } = await import("../engine/tractrix.ts");
      const args = ["--language", language, "lesson", this.lesson];
      await startGame({ canvas, args, sound: false, onEnd: fail });
    } catch (error) {
      console.warn(error);
      fail();
      return;
    }
    this.figure.dataset.state = "running";
    this.#enlarge(false);
    this.#button.onclick = () => {
      this.#enlarge(!this.#enlarged);
    };
  }

  get #enlarged(): boolean {
    return this.figure.classList.contains("enlarged");
  }

  #offerStart(hint: string): void {
    this.figure.dataset.state = "picture";
    this.#hint.textContent = hint;
    this.#button.textContent = words.start;
    this.#button.onclick = () => void this.start();
  }

  #enlarge(on: boolean): void {
    this.figure.classList.toggle("enlarged", on);
    this.#button.textContent = on ? words.close : words.enlarge;
    this.#hint.textContent = usesTouch ? (on ? words.turn : words.touch) : words.mouse;
  }
}

// In a narrow window, the theme's buttons for the menu and for search are labels, which Tab skips.
for (const label of document.querySelectorAll<HTMLElement>("label.md-header__button")) {
  label.tabIndex = 0;
}

const figure = document.querySelector<HTMLElement>("figure[data-lesson]");
if (figure?.dataset.lesson) {
  const diagram = new LiveDiagram(figure, figure.dataset.lesson);
  const observer = new IntersectionObserver((changes) => {
    if (changes.some((change) => change.isIntersecting)) {
      observer.disconnect();
      void diagram.start();
    }
  });
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    observer.observe(figure);
  }
}
