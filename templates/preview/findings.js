// Findings, listed with the worst first.

import { counted, element } from "./dom.js";

const SEVERITIES = ["error", "warning", "note"];

export const worstFirst = (findings) =>
  SEVERITIES.flatMap((severity) => findings.filter((each) => each.severity === severity));

export function showFindings(parent, findings, most) {
  // Left alone, an unchanged error is not read out again by a screen reader.
  const signature = JSON.stringify([findings.length, findings.slice(0, most)]);
  if (parent.signature === signature) return;
  parent.signature = signature;
  parent.replaceChildren(...findings.slice(0, most).map(describe));
  if (findings.length > most) {
    parent.append(element("p", "more", `…and ${counted(findings.length - most, "more finding")}.`));
  }
}

function describe({ severity, code, message, hint, file, line }) {
  const place = [file, line].filter((part) => part !== null).join(":");
  return element(
    "article",
    `finding ${severity}`,
    element(
      "p",
      "place",
      element("b", "", severity),
      element("span", "", place),
      element("span", "code", code),
    ),
    element("p", "message", message),
    element("p", "hint", hint),
  );
}
