// A query's results as tables that grow a row at a time, with pictures where the values are.
import { make } from "../dom.mjs";
import { copy } from "../notice.mjs";
import { count, shorten } from "../words.mjs";

/** @import { Field, Finding } from "../engine/query.mjs" */

const LONGEST_TEXT = 4000;
/** A longer value is awkward to select, and gets a button that copies it. */
const LONGEST_PLAIN = 80;
const BLOB_BYTES_SHOWN = 32;

/** @param {Uint8Array} bytes */
const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {() => string} whole */
const copier = (whole) => make("button", { onclick: () => copy(whole(), "Value") }, "Copy");

/** @param {Uint8Array} bytes */
function showBlob(bytes) {
  const start = hexOf(bytes.subarray(0, BLOB_BYTES_SHOWN));
  if (bytes.length <= BLOB_BYTES_SHOWN) return [`x'${start}'`];
  return [
    make("p", {}, `x'${start}…' (${bytes.length} bytes)`),
    copier(() => `x'${hexOf(bytes)}'`),
  ];
}

export class Results {
  #region;
  #edit;
  #table = make("table", {});
  /** @type {string[]} */
  #names = [];
  /** @type {WeakMap<Element, string>} The SVG of each box that has not yet been in view. */
  #unseen = new WeakMap();
  /** Hundreds of pictures at once would freeze the page, so each waits until it is in view. */
  #watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) this.#reveal(target);
  });

  /**
   * @param {HTMLElement} region
   * @param {(map: string, options?: string) => void} edit
   */
  constructor(region, edit) {
    this.#region = region;
    this.#edit = edit;
  }

  clear() {
    this.#watcher.disconnect();
    this.#region.replaceChildren();
  }

  /** @param {Finding} finding */
  add(finding) {
    if ("names" in finding) {
      this.#names = finding.names.map((name) => shorten(name, LONGEST_PLAIN));
      const head = make("tr", {}, ...this.#names.map((name) => make("th", { scope: "col" }, name)));
      this.#table = make("table", {}, make("thead", {}, head), make("tbody", {}));
      this.#region.append(this.#table);
    }
    const [body] = this.#table.tBodies;
    if ("row" in finding) body.append(make("tr", {}, ...finding.row.map(this.#cellOf)));
    const size = count(body.childElementCount, "row");
    let caption = `${size} so far`;
    if ("isCut" in finding) caption = finding.isCut ? `The first ${size}; there are more` : size;
    this.#table.createCaption().textContent = caption;
  }

  /** @type {(field: Field, column: number) => HTMLElement} */
  #cellOf = (field, column) => {
    const content = field.type === "blob" ? showBlob(field.value) : this.#showText(field.value);
    const cell = make("td", { className: field.type }, ...content);
    if (field.type === "map") {
      const onclick = () => this.#edit(field.value, field.options);
      cell.append(make("button", { onclick }, "Put on the board"));
    }
    cell.dataset.name = this.#names[column];
    return cell;
  };

  /** @param {string} text */
  #showText(text) {
    if (text.length <= LONGEST_PLAIN && !/\n|<svg/.test(text)) return [text];
    const copyButton = copier(() => text);
    if (/^(<\?xml[^>]*>\s*)?<svg[\s>]/.test(text)) {
      const box = make("div", { className: "picture" });
      this.#unseen.set(box, text);
      this.#watcher.observe(box);
      this.#table.className = "gallery";
      return [box, copyButton];
    }
    const shown = shorten(text, LONGEST_TEXT).replace(/^\n/, "");
    return [make(text.includes("\n") ? "pre" : "p", {}, shown), copyButton];
  }

  /**
   * In an <img>, an SVG can run no script and fetch nothing.
   * @param {Element} box
   */
  #reveal(box) {
    this.#watcher.unobserve(box);
    const svg = this.#unseen.get(box) ?? "";
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const image = make("img", { src, alt: "The picture that the query made" });
    image.onerror = () => image.replaceWith(make("pre", {}, shorten(svg, LONGEST_TEXT)));
    box.replaceChildren(image);
  }
}
