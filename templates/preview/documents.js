// The sheets, the rulebook, and links to their PDFs.

import {
  byId,
  counted,
  createPicture,
  element,
  reconcile,
  setSize,
  setText,
  showPicture,
} from "./dom.js";

export const sheetsIn = (documents) =>
  documents.flatMap((each) => each.pages).filter((page) => page.side === "front").length;

export function showDocuments(panel, documents) {
  const createSection = () =>
    element(
      "section",
      "",
      element("h2", "", element("span"), element("small")),
      element("div", "spread"),
    );
  const createPage = () => element("figure", "", createPicture(), element("figcaption"));
  reconcile(panel, documents, createSection, (section, { key, kind, pages }) => {
    const [name, summary] = section.firstChild.children;
    setText(name, key);
    setText(summary, counted(pages.length, "page"));
    const update = (figure, page, index) => {
      const label = `Page ${index + 1}${kind === "sheets" ? `, ${page.side}` : ""}`;
      setSize(figure, page);
      showPicture(figure.firstChild, page.picture, `${key}: ${label}`);
      setText(figure.lastChild, label);
    };
    reconcile(section.lastChild, pages, createPage, update, (_, index) => index);
  });
}

// With an error in the game, `build` would write nothing, so there is nothing to download.
export function showDownloads(names, isRefused) {
  reconcile(
    byId("downloads"),
    names,
    () => element("a"),
    (link, name) => {
      if (isRefused) link.removeAttribute("href");
      else link.href = `/documents/${encodeURIComponent(name)}`;
      link.download = name;
      link.title = isRefused ? "Mend the errors first" : "";
      setText(link, `↓ ${name}`);
    },
    (name) => name,
  );
}
